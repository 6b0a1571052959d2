//! Which of the saved games count towards the user's score.

use std::collections::HashSet;

use super::{Entry, Shelf, Standing};

/// The user's results against the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Entry {
    /// Whether the user won a finished game; `None` for a draw.
    pub fn won(&self) -> Option<bool> {
        match self.standing {
            Standing::WonBy(winner) => Some(self.side == Some(winner)),
            Standing::Drawn | Standing::Unfinished => None,
        }
    }
}

impl Shelf {
    /// The games finished against the bot, in the order in which they ended. Of a game and its copies, only the first.
    pub fn counted(&self) -> Vec<&Entry> {
        let is_result = |entry: &&Entry| entry.standing != Standing::Unfinished && entry.was_played_here;
        let mut games: Vec<&Entry> = self.games.iter().filter(is_result).collect();
        games.sort_by_key(|entry| (entry.ended, &entry.path));
        let mut seen = HashSet::new();
        games.retain(|entry| seen.insert(&entry.id) && entry.side.is_some());
        games
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for entry in self.counted() {
            match entry.won() {
                Some(true) => tally.wins += 1,
                Some(false) => tally.losses += 1,
                None => tally.draws += 1,
            }
        }
        tally
    }
}
