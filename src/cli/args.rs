//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::engine::Level;

const EXAMPLES: &str = "\
Examples:
  chessbot                                 Play; the bot asks which colour you want
  chessbot --side black --level easy       Take Black against a gentle opponent
  chessbot --resume                        Go on with your last unfinished game
  chessbot --pgn club.pgn --game 3         Play on from the third game of a file
  chessbot --screen-reader                 Moves in words, and no diagrams
  chessbot explain e4                      Say what a move does
  chessbot review club.pgn                 Find the moments that decided a game
  chessbot insights export.pgn             Find the mistakes that you keep making

In a game, type moves (\"Nf3\", \"knight to f3\") or just ask (\"why?\", \"help\").
Games and settings are kept in your data folder, or in CHESSBOT_HOME if that is set.";

/// A chess opponent you can talk to: it plays, explains its moves and teaches the rules, offline.
#[derive(Parser)]
#[command(name = "chessbot", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go over the games of a PGN file: accuracy, the deciding moments and better moves
    Review(super::review::ReviewGames),
    /// Find what one player's games have in common: results, accuracy and the mistakes that recur
    Insights(super::insights::PlayerInsights),
    /// List your saved games
    Games,
    /// Add Lichess's puzzle download to the puzzles that come with the program
    AddPuzzles(super::puzzles::AddPuzzles),
    /// Speak the Universal Chess Interface, for chess GUIs and lichess-bot
    Uci,
    /// Search a fixed set of positions, and print the nodes and the speed
    Bench,
    /// List the opponents, or check one that you have written
    Personas(super::personas::Personas),
    /// Say what a move does and how good it is, or find the best move and say why
    Explain(super::explain::Explain),
    /// Count the positions reached by every legal sequence of DEPTH half-moves
    Perft(super::perft::Perft),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  chessbot completions bash > ~/.local/share/bash-completion/completions/chessbot"
    )]
    Completions { shell: clap_complete::Shell },
}

/// The options of a chat.
#[derive(Args)]
#[command(next_help_heading = "Playing")]
pub struct Play {
    /// Your colour; with "both" you move for both sides and the bot referees
    #[arg(long, ignore_case = true)]
    pub side: Option<SideArgument>,
    /// The bot's strength: newbie, easy, normal, hard, master, max, or a rating
    #[arg(long, value_name = "NAME|RATING")]
    pub level: Option<Level>,
    /// Your opponent: a name from `chessbot personas`, a persona file or a character card
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    pub persona: Option<String>,
    /// What the bot calls you, and your name in saved games
    #[arg(long)]
    pub name: Option<String>,
    /// Go on with the latest unfinished game
    #[arg(long, conflicts_with_all = ["fen", "pgn", "no_save"])]
    pub resume: bool,
    /// Start from this position
    #[arg(long, conflicts_with = "pgn")]
    pub fen: Option<String>,
    /// Play on from the end of a game in this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub pgn: Option<PathBuf>,
    /// Which game of the --pgn file, counting from 1
    #[arg(long, value_name = "N", requires = "pgn")]
    pub game: Option<NonZeroUsize>,
    /// An OpenAI-compatible server whose model adds small talk in character
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    pub llm: Option<String>,
    /// The model to ask the --llm server for
    #[arg(long, value_name = "NAME")]
    pub model: Option<String>,
    /// How long to wait for each of the model's replies [default: 15]
    #[arg(long, value_name = "SECONDS")]
    pub llm_timeout: Option<f64>,
    /// How much the model may be sent, with its reply [default: 2048]
    #[arg(long, value_name = "TOKENS")]
    pub llm_context: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SideArgument {
    White,
    Black,
    Random,
    Both,
}

/// The options that any command takes.
#[derive(Args)]
#[command(next_help_heading = "Output and repeatability")]
pub struct Common {
    /// ASCII only, with no colour
    #[arg(long, global = true)]
    pub plain: bool,
    /// Linear text: moves in words, and no diagram unless asked for
    #[arg(long, global = true)]
    pub screen_reader: bool,
    /// One JSON object a line, for other programs
    #[arg(long, global = true)]
    pub json: bool,
    /// Fix every random choice
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Limit each search by nodes instead of time; with --seed, a chat repeats exactly
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Read and write no saved game, setting or history
    #[arg(long, global = true)]
    pub no_save: bool,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Arguments::command().debug_assert();
    }
}
