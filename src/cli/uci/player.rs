//! One search, and what it prints.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::command::Go;
use super::inform;
use super::options::{Options, Setting};
use crate::chess::{Game, Move, Position};
use crate::cli::output::print_line;
use crate::engine::{Analysis, Engine, Limits, Score, Style};

/// Centipawns by which a side must be ahead to win as often as not.
const DRAW_MARGIN: i32 = 100;

/// What lasts from one search to the next.
pub struct Player {
    engine: Engine,
    rng: Xoshiro256PlusPlus,
}

/// A `go`, with the position and options as they stood when it was read.
#[derive(Clone)]
pub struct Question {
    pub game: Option<Game>,
    pub go: Go,
    pub options: Options,
    pub starts_afresh: bool,
}

impl Player {
    pub fn new(options: &Options) -> Self {
        let rng = match options.number(Setting::Seed) {
            0 => rand::make_rng(),
            seed => Xoshiro256PlusPlus::seed_from_u64(seed.into()),
        };
        Self { engine: Engine::new(options.number(Setting::Hash) as usize), rng }
    }

    /// Searches, printing `info` lines, and gives the `bestmove` line for when it is due.
    pub fn answer(&mut self, Question { game, go, options, .. }: &Question, stop: &AtomicBool) -> io::Result<String> {
        let Some(game) = game else {
            inform(&"there is no valid position to search")?;
            return Ok(best_move(&[]));
        };
        let analysis = self.analyse(game, go, options, stop);
        report(game.position(), &analysis, options)?;
        Ok(best_move(&analysis.lines.first().map(|line| coordinates(game.position(), &line.moves)).unwrap_or_default()))
    }

    fn analyse(&mut self, game: &Game, go: &Go, options: &Options, stop: &AtomicBool) -> Analysis {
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
            if report(position, analysis, options).is_err() {
                stop.store(true, SeqCst);
            }
        };
        self.engine.search_reporting(position, &game.hashes_before(game.moves().len()), &limits, stop, &mut show)
    }
}

fn best_move(line: &[String]) -> String {
    match line {
        [] => "bestmove 0000".to_owned(),
        [best] => format!("bestmove {best}"),
        [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
    }
}

fn report(position: &Position, analysis: &Analysis, options: &Options) -> io::Result<()> {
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
        let wdl = if options.is_on(Setting::ShowWdl) { wdl(line.score) } else { String::new() };
        let moves = coordinates(position, &line.moves).join(" ");
        print_line(&format!("info depth {depth} multipv {rank} score {score}{wdl} {effort} pv {moves}"))
    })
}

/// Only the way castling is written depends on the position, and that is the same all through a game.
fn coordinates(position: &Position, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&mv| position.uci(mv)).collect()
}

/// Wins, draws and losses in a thousand games: the curve of winning chances, moved apart to make room for draws.
fn wdl(score: Score) -> String {
    let wins = |score: Score| match score.mate_in() {
        Some(moves) => 1000 * u32::from(moves > 0),
        None => (10.0 * Score::from_centipawns(score.centipawns() - DRAW_MARGIN).winning_chance()) as u32,
    };
    let (won, lost) = (wins(score), wins(-score));
    format!(" wdl {won} {} {lost}", 1000_u32.saturating_sub(won + lost))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wins_draws_and_losses_make_a_thousand() {
        for centipawns in (-3000..=3000).step_by(7) {
            let shown = wdl(Score::from_centipawns(centipawns));
            let shares: Vec<u32> = shown.split(' ').filter_map(|word| word.parse().ok()).collect();
            assert_eq!(shares.iter().sum::<u32>(), 1000, "{shown}");
            assert!(centipawns.abs() < 10 || (shares[0] > shares[2]) == (centipawns > 0), "{shown}");
        }
    }
}
