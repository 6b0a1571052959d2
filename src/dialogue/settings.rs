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
    /// Those words are "Anna" to "Hector", as in the Laws' rules for blind players.
    pub german_files: bool,
    /// Pieces are "White's" and "Black's", and not "your" and "my".
    pub colours: bool,
    /// No diagram unless asked for.
    pub blindfold: bool,
    /// The diagram even with a screen reader, for those with some sight.
    pub keeps_diagram: bool,
    /// Rules are taught and threats pointed out during play.
    pub guide: bool,
    /// Moves in words. Unless the user has said, that goes with the screen reader, phonetic files and the guide.
    pub words: Option<bool>,
    /// Each move names the square that it starts from.
    pub from_squares: bool,
    /// The user's own move is said back.
    pub echo: bool,
    /// Each of the user's moves waits for a yes.
    pub confirm_moves: bool,
    /// Each new attack is announced. Unless the user has said, that goes with the screen reader.
    pub alerts: Option<bool>,
    /// Ask before a blunder stands.
    pub coach: bool,
    pub teasing: bool,
    pub think_longer: bool,
    /// Pause before a hard move, as a person would.
    pub pace: bool,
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
            german_files: false,
            colours: false,
            blindfold: false,
            keeps_diagram: false,
            guide: false,
            words: None,
            from_squares: false,
            echo: true,
            confirm_moves: false,
            alerts: None,
            coach: false,
            teasing: true,
            think_longer: false,
            pace: false,
            match_level: false,
            level: None,
            persona: None,
        }
    }
}

impl Settings {
    pub fn moves_in_words(&self) -> bool {
        self.words.unwrap_or(self.screen_reader || self.phonetic || self.guide)
    }

    /// A learner who can see it picks up notation beside the words, unless they have asked for words.
    pub fn adds_notation(&self) -> bool {
        self.guide && self.words.is_none() && !self.screen_reader && !self.phonetic
    }

    pub fn announces_attacks(&self) -> bool {
        self.alerts.unwrap_or(self.screen_reader)
    }

    /// Whether the board is drawn unasked.
    pub fn draws_board(&self) -> bool {
        !self.blindfold && (!self.screen_reader || self.keeps_diagram)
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
