//! What a kind of piece may do, found by trying it on a board.

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub role: Role,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Move(Direction),
    Capture { victim: Option<Role>, direction: Option<Direction> },
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backwards,
    Sideways,
    Diagonally,
    Straight,
}

impl Direction {
    fn leads(self, from: Square, to: Square) -> bool {
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        match self {
            Self::Backwards => to.rank() < from.rank(),
            Self::Sideways => ranks == 0,
            Self::Diagonally => files == ranks,
            Self::Straight => files == 0 || ranks == 0,
        }
    }
}

impl Trial {
    pub fn succeeds(self) -> bool {
        let from = Square::new(3, 3);
        let ring = attacks::king(from);
        Bitboard::ALL.without(from).into_iter().any(|to| match self.deed {
            Deed::Move(direction) => direction.leads(from, to) && self.reaches(from, to, &[]),
            Deed::Capture { victim, direction } => {
                let victim = (to, Color::Black, victim.unwrap_or(Role::Knight));
                direction.is_none_or(|it| it.leads(from, to)) && self.reaches(from, to, &[victim])
            }
            Deed::Jump => {
                self.reaches(from, to, &Vec::from_iter(ring.into_iter().map(|it| (it, Color::White, Role::Knight))))
            }
        })
    }

    /// Whether the move is legal with only the kings and some others on the board. No board has a king to be taken.
    fn reaches(self, from: Square, to: Square, others: &[(Square, Color, Role)]) -> bool {
        let mut pieces = [&[(from, Color::White, self.role)], others].concat();
        for (square, color) in [(Square::new(7, 0), Color::White), (Square::new(0, 7), Color::Black)] {
            if !pieces.iter().any(|&(_, owner, role)| (owner, role) == (color, Role::King)) {
                pieces.push((square, color, Role::King));
            }
        }
        let letter = |square| match pieces.iter().find(|it| it.0 == square) {
            Some(&(_, color, role)) => crate::chess::Piece { color, role }.letter(),
            None => '1',
        };
        let rank = |rank| (0..8).map(|file| letter(Square::new(file, rank))).collect::<String>();
        let fen = format!("{} w", Vec::from_iter((0..8).rev().map(rank)).join("/"));
        fen.parse::<Position>().is_ok_and(|board| !board.moves_between(from.bitboard(), to.bitboard()).is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};
    use crate::chess::Role::*;

    fn able(deed: Deed) -> Vec<Role> {
        Role::ALL.into_iter().filter(|&role| Trial { role, deed }.succeeds()).collect()
    }

    #[test]
    fn the_board_says_which_pieces_can() {
        let taking = |victim, direction| able(Deed::Capture { victim, direction });
        assert_eq!(able(Deed::Jump), [Knight]);
        assert_eq!(able(Deed::Move(Backwards)), [Knight, Bishop, Rook, Queen, King]);
        assert_eq!(able(Deed::Move(Sideways)), [Rook, Queen, King]);
        assert_eq!(taking(None, Some(Diagonally)), [Pawn, Bishop, Queen, King]);
        assert_eq!(taking(None, Some(Straight)), [Rook, Queen, King]);
        assert_eq!(taking(Some(Queen), None), Role::ALL);
        assert_eq!(taking(Some(King), None), []);
    }
}
