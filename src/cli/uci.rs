//! `chessbot uci`: the Universal Chess Interface. This thread keeps reading while another searches.

mod command;
mod options;
mod player;
mod thinking;

use std::io;

use self::command::{Command, Go};
use self::options::{Options, Setting};
use self::player::{Player, Question};
use self::thinking::Thinking;
use super::{Finish, lines, output::print_line};
use crate::chess::Game;
use crate::persona::printable;

/// Whether a first line comes from a chess program. Arena tries `xboard` before `uci`.
pub fn is_opening(line: &str) -> bool {
    matches!(line.trim(), "uci" | "xboard")
}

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
    /// The next search is to remember nothing of those before it.
    starts_afresh: bool,
    /// With the search thread while there is one.
    player: Option<Player>,
    thinking: Option<Thinking>,
}

impl Session {
    fn new() -> Self {
        let game = Some(Game::default());
        Self { options: Options::default(), game, starts_afresh: false, player: None, thinking: None }
    }

    /// Waits only for searches that have been told to stop, so that the next line is always read.
    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Identify => identify(),
            Command::IsReady => print_line("readyok"),
            Command::NewGame => self.forget(),
            Command::SetOption { name, value } => match self.options.set(&name, &value) {
                Ok(Setting::Hash | Setting::ClearHash | Setting::Seed) => self.forget(),
                Ok(Setting::SyzygyPath) if !["", "<empty>"].contains(&value.as_str()) => {
                    inform(&"SyzygyPath is unused: chessbot reads no tablebases")
                }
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
        let starts_afresh = std::mem::take(&mut self.starts_afresh);
        let question = Question { game: self.game.clone(), go, options: self.options.clone(), starts_afresh };
        let thinking = match self.thinking.take() {
            Some(thinking) => thinking,
            None => Thinking::start(self.player.take())?,
        };
        self.thinking.insert(thinking).ask(question);
        Ok(())
    }

    fn ponder_hit(&mut self) -> io::Result<()> {
        self.thinking.iter_mut().for_each(Thinking::ponder_hit);
        Ok(())
    }

    fn stop(&mut self) -> io::Result<()> {
        self.thinking.iter().for_each(Thinking::stop);
        self.settle()
    }

    /// Lets the searches finish, or stops one that never would.
    fn settle(&mut self) -> io::Result<()> {
        if let Some(thinking) = self.thinking.take() {
            self.player = thinking.finish()?;
        }
        Ok(())
    }

    fn forget(&mut self) -> io::Result<()> {
        self.starts_afresh = true;
        Ok(())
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
