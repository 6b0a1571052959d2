//! The search thread, and what it prints.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, JoinHandle};

use rand::rngs::Xoshiro256PlusPlus;

use super::command::Go;
use super::options::{Options, Setting};
use crate::chess::{Game, Move, Position};
use crate::cli::output::print_line;
use crate::engine::{Analysis, Engine, Limits, STACK_BYTES, Style};

/// What lasts from one search to the next.
pub struct Player {
    pub engine: Engine,
    pub rng: Xoshiro256PlusPlus,
}

#[derive(Clone)]
pub struct Question {
    pub game: Game,
    pub go: Go,
    pub options: Options,
}

struct Shared {
    question: Question,
    stop: AtomicBool,
    /// No `bestmove` is wanted.
    cancelled: AtomicBool,
}

/// A search in progress.
pub struct Thinking {
    shared: Arc<Shared>,
    thread: JoinHandle<io::Result<Player>>,
}

impl Thinking {
    pub fn start(mut player: Player, question: Question) -> io::Result<Self> {
        let shared = Arc::new(Shared { question, stop: false.into(), cancelled: false.into() });
        let theirs = Arc::clone(&shared);
        let thread =
            thread::Builder::new().stack_size(STACK_BYTES).spawn(move || player.answer(&theirs).map(|()| player))?;
        Ok(Self { shared, thread })
    }

    pub fn question(&self) -> &Question {
        &self.shared.question
    }

    pub fn stop(&self) {
        self.shared.stop.store(true, SeqCst);
        self.thread.thread().unpark();
    }

    /// Waits for the answer, first asking for it if the search would never end by itself.
    pub fn finish(self) -> io::Result<Player> {
        if self.question().go.is_endless() {
            self.stop();
        }
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Ends the search without an answer.
    pub fn cancel(self) -> io::Result<Player> {
        self.shared.cancelled.store(true, SeqCst);
        self.stop();
        self.finish()
    }
}

impl Player {
    fn answer(&mut self, Shared { question, stop, cancelled }: &Shared) -> io::Result<()> {
        let position = question.game.position();
        let analysis = self.analyse(question, stop);
        report(position, &analysis)?;
        while question.go.is_endless() && !stop.load(SeqCst) {
            thread::park();
        }
        if cancelled.load(SeqCst) {
            return Ok(());
        }
        let moves = analysis.lines.first().map(|line| coordinates(position, &line.moves)).unwrap_or_default();
        print_line(&match moves.as_slice() {
            [] => "bestmove 0000".to_owned(),
            [best] => format!("bestmove {best}"),
            [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
        })
    }

    fn analyse(&mut self, Question { game, go, options }: &Question, stop: &AtomicBool) -> Analysis {
        let (position, level) = (game.position(), options.level());
        let lines = options.number(Setting::MultiPv) as usize;
        let limits = Limits { lines, ..go.limits(position, options.move_overhead()) };
        self.engine.set_threads(options.number(Setting::Threads) as usize);
        if level.rating().is_some() {
            let choice = self.engine.choose_move(game, level, &Style::default(), &limits, &mut self.rng, stop);
            let mut analysis = choice.map(|choice| choice.analysis).unwrap_or_default();
            analysis.lines.truncate(lines);
            return analysis;
        }
        let mut show = |analysis: &Analysis| {
            if report(position, analysis).is_err() {
                stop.store(true, SeqCst);
            }
        };
        self.engine.search_reporting(position, &game.hashes_before(game.moves().len()), &limits, stop, &mut show)
    }
}

fn report(position: &Position, analysis: &Analysis) -> io::Result<()> {
    if analysis.lines.is_empty() {
        return print_line(if position.is_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    let Analysis { depth, nodes, elapsed, .. } = analysis;
    let effort = format!("nodes {nodes} nps {} time {}", analysis.nodes_per_second(), elapsed.as_millis());
    analysis.lines.iter().zip(1..).try_for_each(|(line, rank)| {
        let score = match line.score.mate_in() {
            Some(moves) => format!("mate {moves}"),
            None => format!("cp {}", line.score.centipawns()),
        };
        let moves = coordinates(position, &line.moves).join(" ");
        print_line(&format!("info depth {depth} multipv {rank} score {score} {effort} pv {moves}"))
    })
}

/// Only the way castling is written depends on the position, and that is the same all through a game.
fn coordinates(position: &Position, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&mv| position.uci(mv)).collect()
}
