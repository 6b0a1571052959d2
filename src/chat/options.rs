//! How a chat is to start, and why it might not.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU8},
    },
};

use crate::chess::{FenError, pgn::PgnError};

/// The choices made before a chat starts. The default keeps nothing on disk and asks for a colour.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The user's side. With `None` the bot asks.
    pub side: Option<SideOption>,
    pub start: Start,
    /// A level's name or a rating, as for `--level`.
    pub level: Option<String>,
    /// A persona's name, or the path of a persona file or character card.
    pub persona: Option<String>,
    /// The user's name.
    pub name: Option<String>,
    /// Fixes every random choice.
    pub seed: Option<u64>,
    /// Limits each search by nodes in place of time. With a seed, a conversation repeats exactly.
    pub nodes: Option<u64>,
    /// The moment whose date says what practice is due. With `None` it is the present.
    pub now: Option<std::time::SystemTime>,
    /// The folder for saved games, settings and the profile. With `None` none is read or written.
    pub home: Option<PathBuf>,
    /// Whether lines may name files to load or export. Leave it off for users who don't own the machine.
    pub file_access: bool,
    /// A language model to play the character, through [`Chat::embellish`](super::Chat::embellish).
    pub model: Option<crate::voice::model::ModelServer>,
    /// Moves in words, and no diagrams.
    pub screen_reader: bool,
    /// Raise it from another thread to cut a search short, and lower it again before the next line.
    pub stop: Arc<AtomicBool>,
    /// While a review runs, another thread can read here what percentage of it is done.
    pub progress: Arc<AtomicU8>,
}

/// What the user plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SideOption {
    White,
    Black,
    Random,
    /// The user moves for both sides, and the bot referees.
    Both,
}

/// Where play begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// A new game. Unless a side is given, an unfinished one is offered first.
    #[default]
    New,
    /// The latest unfinished game, if there is one.
    Resume,
    Fen(String),
    /// The end of a game in a file, counting from 1.
    Pgn {
        file: PathBuf,
        game: usize,
    },
}

/// Why a chat could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    #[error("{}: {source}", file.display())]
    Pgn { file: PathBuf, source: PgnError },
    #[error("{0}")]
    Level(String),
    #[error("{0}")]
    Persona(String),
}
