//! What analysis has said of the board in view, for follow-up questions.

use super::Dialogue;
use crate::chess::Move;
use crate::insight::{Kind, Moment};

#[derive(Default)]
pub struct Consultation {
    pub hints_given: u8,
    /// The moves that the coach has asked about.
    pub queried: Vec<Move>,
    /// The expected play last shown, and where it starts.
    pub thread: Option<(Moment, Vec<Move>)>,
    /// The point of the bot's last remark, which outlasts the position.
    pub last_point: Option<Kind>,
}

impl Consultation {
    pub fn board_changed(&mut self) {
        *self = Consultation { last_point: self.last_point, ..Consultation::default() };
    }
}

impl Dialogue {
    /// Starts the clock on a question, whose praise is measured against the user's rating or else the level's.
    pub(super) fn begin_analysis(&mut self) {
        self.analyst.set_rating(self.scorecard.rating.map(|it| it.estimate).or(self.sitting.level.rating()));
        self.analyst.begin_question();
    }

    /// Help with a game under way keeps it out of the user's rating.
    pub(super) fn note_help(&mut self) {
        self.sitting.assisted |= !self.sitting.is_over();
    }
}
