//! The moves and men that a line speaks of.

use crate::chess::{Bitboard, Color, Game, Move, MovePattern, Position, Refusal, Resolution, Role};

/// A move as the user described it: its readings, the likeliest first.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveDescription(pub Vec<MovePattern>);

impl MoveDescription {
    pub fn resolve(&self, position: &Position) -> Resolution {
        MovePattern::resolve_first(&self.0, position)
    }

    /// Every legal move that fits, or why there is none.
    pub fn fitting(&self, position: &Position) -> Result<Vec<Move>, Refusal> {
        match self.resolve(position) {
            Resolution::Move(mv) => Ok(vec![mv]),
            Resolution::Several(moves) | Resolution::NeedsPromotion(moves) => Ok(moves),
            Resolution::Refused(refusal) => Err(refusal),
        }
    }

    /// The latest ply of a game that fits, by one side or either.
    pub fn find_in(&self, game: &Game, by: Option<Color>) -> Option<usize> {
        game.plies().rposition(|(before, mv)| {
            by.is_none_or(|color| before.turn() == color) && self.0.iter().any(|it| it.candidates(before).contains(&mv))
        })
    }
}

impl From<MovePattern> for MoveDescription {
    fn from(pattern: MovePattern) -> Self {
        Self(vec![pattern])
    }
}

impl From<Move> for MoveDescription {
    fn from(mv: Move) -> Self {
        MovePattern::exactly(mv).into()
    }
}

/// Some men, as in "my knights" or "the pawn on e4". `None` says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceFilter {
    pub color: Option<Color>,
    pub role: Option<Role>,
    pub on: Bitboard,
}

impl PieceFilter {
    pub const ANY: Self = Self { color: None, role: None, on: Bitboard::ALL };

    pub fn find(self, position: &Position) -> Bitboard {
        let of_color = self.color.map_or(position.occupied(), |color| position.by_color(color));
        self.on & of_color & self.role.map_or(Bitboard::ALL, |role| position.by_role(role))
    }

    /// Whose pieces are meant, where the words name a side or a single square.
    pub fn occupant(self, position: &Position) -> Option<Color> {
        self.color.or_else(|| Some(position.piece_at(self.on.single()?)?.color))
    }
}
