//! The geometry of castling, the same for standard chess and Chess960.

use super::{Bitboard, Color, Position, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    Kingside,
    Queenside,
}

impl Wing {
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The wing that a square is on, seen from the king.
    #[inline]
    pub fn of(king: Square, square: Square) -> Self {
        if square.file() > king.file() { Self::Kingside } else { Self::Queenside }
    }

    #[inline]
    pub fn king_target(self, rank: u8) -> Square {
        Square::new(if self == Self::Kingside { 6 } else { 2 }, rank)
    }

    #[inline]
    pub fn rook_target(self, rank: u8) -> Square {
        Square::new(if self == Self::Kingside { 5 } else { 3 }, rank)
    }

    pub fn name(self) -> &'static str {
        if self == Self::Kingside { "kingside" } else { "queenside" }
    }
}

/// The squares crossed and the one arrived on.
#[inline]
fn path(from: Square, to: Square) -> Bitboard {
    attacks::between(from, to) | to.bitboard()
}

impl Position {
    /// The rook with which a side keeps the right to castle on a wing.
    pub(crate) fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        (self.castling_rooks() & self.by_color(color))
            .into_iter()
            .find(|&rook| Wing::of(self.king(color), rook) == wing)
    }

    /// The men in the way of the side to move castling with a rook.
    #[inline]
    pub(super) fn castling_obstacles(&self, rook: Square) -> Bitboard {
        let king = self.king(self.turn());
        let wing = Wing::of(king, rook);
        let needed = path(king, wing.king_target(king.rank())) | path(rook, wing.rook_target(king.rank()));
        needed & self.occupied().without(king).without(rook)
    }

    /// A square of the king's way that is attacked, and its attacker.
    #[inline]
    pub(super) fn castling_danger(&self, rook: Square) -> Option<(Square, Square)> {
        let king = self.king(self.turn());
        // In Chess960 the rook itself can be what shields the king's new square.
        let occupied = self.occupied().without(king).without(rook);
        path(king, Wing::of(king, rook).king_target(king.rank()))
            .into_iter()
            .find_map(|square| Some((square, self.attackers(square, !self.turn(), occupied).first()?)))
    }
}
