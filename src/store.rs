//! Games and settings on disk. A file that can't be understood is reported and never overwritten.

mod collection;
mod digests;
mod disk;
mod document;
mod error;
mod games;
mod original;
mod puzzles;
mod saved_game;
mod scores;
mod shelf;
#[cfg(test)]
mod tests;

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use collection::Collection;
pub use digests::fingerprint;
pub use error::StoreError;
pub use games::{GameFile, IfExists, export};
pub use saved_game::{SavedClock, SavedGame};
pub use scores::Tally;
pub use shelf::{Entry, Shelf, Standing};

/// `CHESSBOT_HOME`, or else our folder among the platform's data folders. `None` if the user has no home.
pub fn default_home() -> Option<PathBuf> {
    match env::var_os("CHESSBOT_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => Some(etcetera::choose_base_strategy().ok()?.data_dir().join("chessbot")),
    }
}

/// The folder that holds everything we keep. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    home: PathBuf,
}

impl Store {
    pub fn new(home: impl Into<PathBuf>) -> Self {
        Store { home: home.into() }
    }

    /// Where users put personas of their own.
    pub fn persona_folder(&self) -> PathBuf {
        self.home.join("personas")
    }

    /// Where the prompt keeps the lines typed.
    pub fn history_file(&self) -> PathBuf {
        self.home.join("history.txt")
    }

    pub fn erase_history(&self) -> Result<(), StoreError> {
        let path = self.history_file();
        disk::remove(&path).map_err(StoreError::writing(&path))
    }

    /// Clears away the temporary files of runs that were killed in mid-save.
    pub fn clear_stale_files(&self) {
        [&self.home, &self.games_folder(), &self.unfinished_folder()].into_iter().for_each(|it| disk::clear_stale(it));
    }

    fn games_folder(&self) -> PathBuf {
        self.home.join("games")
    }

    /// Games in progress are kept apart, so that start-up doesn't slow down as the shelf fills.
    fn unfinished_folder(&self) -> PathBuf {
        self.games_folder().join("unfinished")
    }
}
