//! Answering about the board of an exercise or a puzzle while the game waits.

use std::mem;

use super::{Dialogue, Pending, Side, Sitting};
use crate::{
    chess::{Game, Move},
    language::Focus,
};

impl Dialogue {
    /// Lets the rest of the dialogue answer as if `board` were the game. If it asked which move was meant, `choices`
    /// are the candidates: no question is left open, to be answered on the real board.
    pub(super) fn on_side_board<T>(
        &mut self,
        board: &Game,
        side: Option<Side>,
        choices: &mut Vec<Move>,
        answer: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let stand_in = Sitting::new(board.clone(), side, self.sitting.level);
        let real = mem::replace(&mut self.sitting, stand_in);
        let answered = answer(self);
        self.sitting = real;
        if let Some(Pending::WhichMove(moves)) = self.pending.take() {
            *choices = moves;
        }
        answered
    }

    /// "It", "why?" and "and then?" meant something on the board that has just been put away.
    pub(super) fn change_board_in_view(&mut self) {
        self.focus = Focus { topic: self.focus.topic, ..Focus::default() };
        self.consultation.board_changed();
    }
}
