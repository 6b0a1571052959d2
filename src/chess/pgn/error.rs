//! Why a PGN could not be read.

use std::io;

use super::draft::{MOST_NOTE_MEGABYTES, MOST_PLIES};
use crate::chess::{FenError, SanError};

/// A failure to read a game. The caller knows the file's name, and adds it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PgnError {
    /// The input failed or is not text; nothing more can be read from it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// One game, counted from 1, is faulty; those after it can still be read.
    #[error("game {number}: {problem}")]
    Game { number: usize, problem: Problem },
    #[error("no chess game was found in it")]
    Empty,
    #[error("there is no game {wanted}: the last is game {count}")]
    NoSuchGame { wanted: usize, count: usize },
}

/// What is wrong with one game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// `label` is the move number, as in `12.` or `12...`.
    #[error("can't play {label} {}, because {cause}", written.escape_debug())]
    Move { label: String, written: String, cause: SanError },
    /// As `Move`, in a game written with another language's piece letters.
    #[error("can't play {label} {} with {language} piece letters, because {cause}", written.escape_debug())]
    ForeignMove { label: String, written: String, language: &'static str, cause: SanError },
    #[error("can't tell which piece the letter {letter} of {} means; the English letters are K, Q, R, B and N", written.escape_debug())]
    PieceLetter { written: String, letter: char },
    #[error("{label} is a pass (a null move), which the rules don't allow")]
    NullMove { label: String },
    #[error("its FEN tag is wrong: {0}")]
    Fen(#[from] FenError),
    #[error("the variant {0} is not supported, only standard chess and Chess960")]
    Variant(String),
    #[error("a comment opened with {{ is never closed")]
    UnclosedComment,
    #[error("a variation opened with ( is never closed")]
    UnclosedVariation,
    #[error("a ) closes a variation that was never opened")]
    UnopenedVariation,
    #[error("a tag opened with [ is not closed on its line")]
    UnclosedTag,
    #[error("it has more than {MOST_PLIES} half-moves")]
    TooLong,
    #[error("its comments and variations take more than {MOST_NOTE_MEGABYTES} MB")]
    TooManyNotes,
}
