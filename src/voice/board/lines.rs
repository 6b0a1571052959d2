//! Wording what lies along a line.

use crate::{
    chess::{Bitboard, Position, Role, Square},
    voice::{Speaker, slots},
};

impl Speaker<'_> {
    pub(super) fn diagonal(&mut self, position: &Position, squares: Bitboard) {
        let Some((from, to)) = squares.first().zip(squares.last()) else { return };
        let men = self.in_order(position, squares);
        let key = if men.is_empty() { "board.diagonal.empty" } else { "board.diagonal" };
        self.new_line();
        self.say(key, slots![from = self.square(from), to = self.square(to), men = men]);
    }

    pub(super) fn sight(&mut self, position: &Position, from: Square, pieces: Bitboard, clear_to: Bitboard) {
        let is_lined_up = position.role_at(from).is_none_or(|role| role == Role::King);
        self.relation(if is_lined_up { "board.in_line" } else { "board.sees" }, position, from.bitboard(), pieces);
        if clear_to.any() {
            self.say("board.clear_to", slots![squares = self.squares(clear_to, "and")]);
        }
    }

    pub(super) fn line_to(&mut self, position: &Position, from: Square, to: Square, obstacles: Option<Bitboard>) {
        let key = match obstacles {
            None => "board.line.none",
            Some(Bitboard::EMPTY) => "board.line.clear",
            Some(_) => "board.line.blocked",
        };
        let obstacles = obstacles.unwrap_or(Bitboard::EMPTY);
        self.mark(from.bitboard() | to.bitboard() | obstacles);
        let [piece, target, others] = [from.bitboard(), to.bitboard(), obstacles].map(|it| self.pieces(position, it));
        self.say(key, slots![piece = piece, target = target, others = others]);
    }
}
