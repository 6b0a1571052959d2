//! The user's preferences, which last from run to run.

use serde::{Deserialize, Serialize};

use crate::{engine::Level, language::PieceStyle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub verbosity: Verbosity,
    /// Letters in place of figurines on the board.
    pub letters: bool,
    pub pieces: PieceStyle,
    /// Moves in words, and no diagram unless asked for.
    pub screen_reader: bool,
    /// Files as "alpha" to "hotel", which speech engines don't confuse.
    pub phonetic: bool,
    pub blindfold: bool,
    /// Ask before a blunder stands.
    pub coach: bool,
    pub teasing: bool,
    pub think_longer: bool,
    /// Start each game at the user's estimated rating.
    pub match_level: bool,
    /// The level last chosen in chat.
    pub level: Option<Level>,
    /// The id of the opponent last chosen in chat.
    pub persona: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            verbosity: Verbosity::Normal,
            letters: false,
            pieces: PieceStyle::Picture,
            screen_reader: false,
            phonetic: false,
            blindfold: false,
            coach: false,
            teasing: true,
            think_longer: false,
            match_level: false,
            level: None,
            persona: None,
        }
    }
}

/// How much the bot says with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verbosity {
    /// The moves alone.
    Silent,
    /// Only what matters: captures, checks and threats.
    Brief,
    Normal,
    Full,
}

impl Verbosity {
    pub(super) fn less(self) -> Self {
        if self > Self::Brief { Self::Brief } else { Self::Silent }
    }

    pub(super) fn more(self) -> Self {
        if self < Self::Normal { Self::Normal } else { Self::Full }
    }
}
