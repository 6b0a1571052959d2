//! A task's board, and how the user has fared on it.

use serde::Serialize;

use crate::chess::{Color, Game, Move, Position};

pub struct Attempt {
    pub board: Game,
    /// How many of the board's plies had been made when the task was set.
    root: usize,
    /// The user's colour, at the foot of the board.
    pub seat: Color,
    /// The pieces are spoken of as White's and Black's, not as yours and mine.
    pub is_impersonal: bool,
    pub state: State,
    /// Wrong moves and hints since the last right move.
    pub misses: u8,
    pub hints: u8,
    /// At any point there was a hint, or a question that took analysis to answer.
    pub is_helped: bool,
    /// At any point a move was wrong, or was given away.
    pub has_slipped: bool,
    /// It was finished and has been started again, so its result should not count.
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Open,
    Solved,
    Failed,
}

impl Attempt {
    /// The user has the side to move.
    pub fn new(board: Game) -> Self {
        Self {
            root: board.moves().len(),
            seat: board.position().turn(),
            board,
            is_impersonal: false,
            state: State::Open,
            misses: 0,
            hints: 0,
            is_helped: false,
            has_slipped: false,
            is_repeat: false,
        }
    }

    pub fn impersonal(self, is_impersonal: bool) -> Self {
        Self { is_impersonal, ..self }
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    /// Both sides' moves since the task was set.
    pub fn moves(&self) -> &[Move] {
        &self.board.moves()[self.root..]
    }

    /// Makes a legal move on the task's board.
    pub fn play(&mut self, mv: Move) {
        _ = self.board.record(mv);
    }

    pub(super) fn start_again(&mut self) {
        let fresh = Self::new(self.board.up_to(self.root));
        *self = Self { seat: self.seat, is_impersonal: self.is_impersonal, is_repeat: true, ..fresh };
    }
}
