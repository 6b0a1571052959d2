//! The program around the library: arguments, prompt, drawing and JSON lines. Nothing else uses stdin or stdout.

mod args;
mod bench;
mod board;
mod completion;
mod explain;
mod flag;
mod games;
mod graph;
mod insights;
mod interrupt;
mod lines;
mod model;
mod output;
mod palette;
mod perft;
mod personas;
mod picture;
mod play;
mod probe;
mod prompt;
mod puzzles;
mod review;
mod screen;
#[cfg(unix)]
mod terminate;
mod uci;
mod waiting;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
#[cfg(feature = "tools")]
pub(crate) use uci::parse_uci_line;

use clap::{CommandFactory, Parser};

use args::{Arguments, Command};

/// How a command ends. An error is printed as it is, so it has to make sense to the user.
type Finish = Result<(), Box<dyn Error>>;

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_output(error.as_ref()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            if error.is::<interrupt::Interrupted>() { interrupt::INTERRUPTED_STATUS.into() } else { ExitCode::FAILURE }
        }
    }
}

fn dispatch(Arguments { command, play, common }: Arguments) -> Finish {
    match command {
        None => play::run(play, &common),
        Some(Command::Uci) => uci::run(None),
        Some(Command::Bench) => bench::run(),
        Some(Command::Personas(personas)) => personas.run(&common),
        Some(Command::Explain(explain)) => explain.run(&common),
        Some(Command::Review(review)) => review.run(&common),
        Some(Command::AddPuzzles(puzzles)) => puzzles.run(&common),
        Some(Command::Insights(insights)) => insights.run(&common),
        Some(Command::Games) => games::run(&common),
        Some(Command::Perft(perft)) => perft.run(),
        Some(Command::Completions { shell }) => print_completions(shell),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Finish {
    // Gathered first, because the generator panics if its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "chessbot", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// A reader that stops listening, as `head` does, is no failure of ours.
fn is_closed_output(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
