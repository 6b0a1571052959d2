//! `chessbot uci`: the Universal Chess Interface. This thread keeps reading while another searches.

mod command;
mod options;
mod thinking;

use std::io;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::command::{Command, Go};
use self::options::{Options, Setting};
use self::thinking::{Player, Question, Thinking};
use super::{Finish, lines, output::print_line};
use crate::chess::Game;
use crate::engine::Engine;
use crate::persona::printable;

/// Speaks UCI until `quit` or the end of the input. `first_line` is one that has already been read.
pub fn run(first_line: Option<String>) -> Finish {
    let mut session = Session::new();
    let mut input = io::stdin().lock();
    for line in first_line.map(Ok).into_iter().chain(std::iter::from_fn(|| lines::read_line(&mut input).transpose())) {
        match Command::parse(&line?) {
            Some(Command::Quit) => return Ok(session.stop()?),
            Some(command) => session.obey(command)?,
            None => {}
        }
    }
    Ok(session.settle()?)
}

/// Reads a line as far as can be done without searching or printing.
#[cfg(feature = "tools")]
pub fn parse_uci_line(line: &str) {
    match Command::parse(line) {
        Some(Command::Position(setup)) => [false, true].into_iter().for_each(|chess960| _ = setup.game(chess960)),
        Some(Command::SetOption { name, value }) => _ = Options::default().set(&name, &value),
        _ => {}
    }
}

struct Session {
    options: Options,
    /// `None` after a `position` that was refused: a move for the one before it would be worse than none.
    game: Option<Game>,
    /// With the search thread while there is one, and made afresh if there is none when needed.
    player: Option<Player>,
    thinking: Option<Thinking>,
}

impl Session {
    fn new() -> Self {
        Self { options: Options::default(), game: Some(Game::default()), player: None, thinking: None }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Identify => identify(),
            Command::IsReady => print_line("readyok"),
            Command::NewGame => self.forget(),
            Command::SetOption { name, value } => match self.options.set(&name, &value) {
                Ok(Setting::Hash | Setting::ClearHash | Setting::Seed) => self.forget(),
                Ok(_) => Ok(()),
                Err(problem) => inform(&problem),
            },
            Command::Position(setup) => {
                let game = setup.game(self.options.is_on(Setting::Chess960));
                self.game = game.as_ref().ok().cloned();
                game.map_or_else(|problem| inform(&problem), |_| Ok(()))
            }
            Command::Go(go) => self.go(go),
            Command::PonderHit => self.ponder_hit(),
            Command::Stop | Command::Quit => self.stop(),
        }
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        self.settle()?;
        let Some(game) = self.game.clone() else {
            inform(&"there is no valid position to search")?;
            return print_line("bestmove 0000");
        };
        self.think(Question { game, go, options: self.options.clone() })
    }

    fn think(&mut self, question: Question) -> io::Result<()> {
        let player = self.player.take().unwrap_or_else(|| self.new_player());
        self.thinking = Some(Thinking::start(player, question)?);
        Ok(())
    }

    /// The expected move was played. The search starts again on the clock, and the table gives back the time spent.
    fn ponder_hit(&mut self) -> io::Result<()> {
        let Some(thinking) = self.thinking.take_if(|thinking| thinking.question().go.ponder) else { return Ok(()) };
        let mut question = thinking.question().clone();
        question.go.ponder = false;
        self.player = Some(thinking.cancel()?);
        self.think(question)
    }

    fn stop(&mut self) -> io::Result<()> {
        self.thinking.iter().for_each(Thinking::stop);
        self.settle()
    }

    /// Lets a search finish, or stops it if it never would.
    fn settle(&mut self) -> io::Result<()> {
        if let Some(thinking) = self.thinking.take() {
            self.player = Some(thinking.finish()?);
        }
        Ok(())
    }

    fn forget(&mut self) -> io::Result<()> {
        self.settle()?;
        self.player = None;
        Ok(())
    }

    fn new_player(&self) -> Player {
        let rng = match self.options.number(Setting::Seed) {
            0 => rand::make_rng(),
            seed => Xoshiro256PlusPlus::seed_from_u64(seed.into()),
        };
        Player { engine: Engine::new(self.options.number(Setting::Hash) as usize), rng }
    }
}

fn identify() -> io::Result<()> {
    print_line(concat!("id name chessbot ", env!("CARGO_PKG_VERSION")))?;
    print_line("id author the chessbot authors")?;
    Setting::ALL.iter().try_for_each(|setting| print_line(&setting.declaration()))?;
    print_line("uciok")
}

fn inform(problem: &dyn std::fmt::Display) -> io::Result<()> {
    print_line(&format!("info string {}", printable(&problem.to_string())))
}
