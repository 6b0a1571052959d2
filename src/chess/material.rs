//! Counting material, and when too little is left to mate.

use super::{Bitboard, Color, Position, Role};

impl Role {
    /// How many of these a side begins with.
    pub(crate) const fn at_start(self) -> u32 {
        [8, 2, 2, 2, 1, 1][self.index()]
    }
}

impl Position {
    /// One side's men in pawns, the king left out.
    pub(crate) fn material(&self, color: Color) -> i32 {
        let men = Role::ALL.into_iter().filter(|&role| role != Role::King);
        men.map(|role| role.value() * self.pieces(color, role).count() as i32).sum()
    }

    /// By how many pawns' worth a side is ahead.
    pub(crate) fn material_lead(&self, color: Color) -> i32 {
        self.material(color) - self.material(!color)
    }

    /// Whether neither side has the men to mate by any series of legal moves.
    #[inline]
    pub(crate) fn is_insufficient_material(&self) -> bool {
        !self.has_mating_material(Color::White) && !self.has_mating_material(Color::Black)
    }

    /// Whether a side could still mate, given the other's help. Where the men stand is left to `dead`.
    #[inline]
    pub(crate) fn has_mating_material(&self, color: Color) -> bool {
        let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| self.by_role(role));
        let own = self.by_color(color) & !kings;
        if (own & (pawns | rooks | queens)).any() {
            true
        } else if (own & knights).any() {
            // A lone knight needs the enemy king hemmed in by a man that can't take the knight, as a queen always could.
            own.several() || (self.by_color(!color) & !kings & !queens).any()
        } else {
            let on_both_colours = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            own.any() && (on_both_colours || (pawns | knights).any())
        }
    }
}
