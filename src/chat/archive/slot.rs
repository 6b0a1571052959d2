//! Where the game on the board is kept, and whether that file may still change.

use std::hash::{BuildHasher, RandomState};

use jiff::{Timestamp, ZonedDateTime, civil::DateTime};

use crate::{
    chess::Game,
    store::{GameFile, SavedGame},
};

pub struct Slot {
    pub file: GameFile,
    pub started: DateTime,
    /// Shared with every copy of the game.
    pub id: String,
    /// When the game ended in play, during this run.
    pub ended: Option<Timestamp>,
    /// The finished game that has been kept here. Anything else must go to another file.
    pub finished: Option<Game>,
}

impl Slot {
    pub fn new() -> Self {
        let id = format!("{:016x}", RandomState::new().hash_one(Timestamp::now()));
        Self { file: GameFile::default(), started: ZonedDateTime::now().datetime(), id, ended: None, finished: None }
    }

    pub fn of(saved: &SavedGame, file: GameFile) -> Self {
        let finished = saved.game.outcome().map(|_| saved.game.clone());
        Self { id: saved.id_in(&file), file, started: saved.started, ended: None, finished }
    }

    /// Leaves the finished game's file alone from now on.
    pub fn move_to_copy(&mut self) {
        self.file = GameFile::default();
        self.reopen();
    }

    /// Lets the file change again.
    pub fn reopen(&mut self) {
        (self.finished, self.ended) = (None, None);
    }
}
