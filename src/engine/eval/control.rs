//! The squares that each side attacks, gathered while its pieces are counted.

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

pub(super) struct Control {
    by_role: [Bitboard; 6],
    pub(super) any: Bitboard,
    pub(super) twice: Bitboard,
    /// The squares about this side's own king.
    pub(super) king_zone: Bitboard,
}

impl Control {
    #[inline(always)]
    pub(super) fn of_pawns_and_king(position: &Position, color: Color) -> Self {
        let king = position.king(color);
        let none = Bitboard::EMPTY;
        let mut control = Self { by_role: [none; 6], any: none, twice: none, king_zone: zone(king) };
        let ahead = position.pieces(color, Role::Pawn).forward(color);
        control.include(Role::Pawn, ahead.east());
        control.include(Role::Pawn, ahead.west());
        control.include(Role::King, attacks::king(king));
        control
    }

    pub(super) fn include(&mut self, role: Role, attacked: Bitboard) {
        self.twice |= self.any & attacked;
        self.any |= attacked;
        self.by_role[role.index()] |= attacked;
    }

    pub(super) fn by(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    pub(super) fn by_minors(&self) -> Bitboard {
        self.by(Role::Knight) | self.by(Role::Bishop)
    }
}

/// Nine squares, moved in from the edge so that a king in the corner has as large a zone as any other.
fn zone(king: Square) -> Bitboard {
    let middle = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6));
    attacks::king(middle) | middle.bitboard()
}
