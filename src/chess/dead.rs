//! Whether a side could still mate by any series of legal moves. It is taken that it could, until proven otherwise.

use super::{Color, Position, blockade::Blockade};

/// How far and how wide the proof follows moves. One move that leaves a mate possible ends it, so it is seldom long.
const MOST_PLIES: u32 = 6;
const MOST_POSITIONS: u32 = 400;

impl Position {
    /// Whether neither side can ever mate.
    pub(crate) fn is_dead(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.can_never_mate(color))
    }

    /// Whether a side has too little material, is walled off, or comes to that whatever is played.
    pub(crate) fn can_never_mate(&self, color: Color) -> bool {
        self.proves_no_mate(color, MOST_PLIES, &mut { MOST_POSITIONS })
    }

    fn proves_no_mate(&self, color: Color, plies: u32, positions_left: &mut u32) -> bool {
        let moves = self.legal_moves();
        if moves.is_empty() {
            return !self.is_check() || self.turn() == color;
        }
        if !self.has_mating_material(color) || Blockade::of(self).is_some_and(|wall| !wall.allows_mate_by(color)) {
            return true;
        }
        if plies == 0 || *positions_left == 0 {
            return false;
        }
        *positions_left -= 1;
        moves.into_iter().all(|mv| self.play(mv).proves_no_mate(color, plies - 1, positions_left))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::chess::{Piece, Role, Square};

    fn position(fen: &str) -> Position {
        fen.parse().unwrap()
    }

    #[test]
    fn walls_and_forced_endings_are_dead() {
        for (fen, why) in [
            ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w", "a bare wall"),
            ("4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 b", "three pawns close the board"),
            ("4k3/1p6/8/1p1p1p1p/1P1P1P1P/8/3P4/4K3 w", "spare pawn moves lead nowhere"),
            ("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w", "each bishop is behind its own pawns"),
            ("7k/8/8/8/8/8/1q6/K7 w", "the queen must be taken"),
        ] {
            assert!(position(fen).is_dead(), "{why}");
        }
    }

    #[test]
    fn what_only_looks_locked_is_alive() {
        for (fen, why) in [
            ("4k3/8/8/1p1p4/1P1P4/8/8/4K3 w", "the kings walk round"),
            ("8/8/4K3/1p1p1p1p/1P1P1P1P/8/8/4k3 w", "the kings are behind the enemy pawns"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", "the bishop takes a pawn"),
            ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/R3K3 w", "the rook has a file"),
            ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/N3K3 w", "a knight jumps"),
            ("4k3/8/8/1p1p1p1p/1P1P1P1P/8/P7/4K3 w", "a pawn breaks"),
            ("4k3/8/8/p1p1p1p1/PpP1P1P1/1P6/8/4K3 b - a3", "en passant"),
            ("7k/8/8/8/8/8/r7/K7 w", "the rook need not be taken"),
        ] {
            assert!(!position(fen).is_dead(), "{why}");
        }
    }

    #[test]
    fn one_side_may_be_unable_to_mate_while_the_other_can() {
        let must_take_the_queen = position("7k/8/8/8/8/7P/1q6/K7 w");
        assert!(must_take_the_queen.can_never_mate(Color::Black) && !must_take_the_queen.can_never_mate(Color::White));
    }

    /// Rammed pawns on most files, and a few men dropped anywhere.
    fn random_wall(rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
        let mut men = Vec::new();
        let rank = rng.random_range(1..6);
        for file in (rng.random_range(0..2)..8).step_by(rng.random_range(2..4)) {
            men.extend(
                Color::ALL.map(|color| (Piece { color, role: Role::Pawn }, Square::new(file, rank + color.pick(0, 1)))),
            );
        }
        let extra = [Role::Pawn, Role::Bishop, Role::Bishop, Role::Knight][rng.random_range(0..4)];
        let extra = Piece { color: Color::ALL[rng.random_range(0..2)], role: extra };
        for piece in Color::ALL.map(|color| Piece { color, role: Role::King }).into_iter().chain([extra]) {
            men.push((piece, Square::from_index(rng.random_range(0..64))));
        }
        Position::from_men(men, Color::White)
    }

    #[test]
    fn no_position_called_dead_has_a_mate_anywhere_beyond_it() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let dead: Vec<_> = (0..3000).filter_map(|_| random_wall(&mut rng)).filter(Position::is_dead).collect();
        assert!(dead.len() > 20, "{}", dead.len());
        for start in dead {
            let (mut seen, mut open) = (HashSet::new(), vec![start]);
            while let Some(position) = open.pop() {
                assert!(!position.is_checkmate(), "{start:?} leads to {position:?}");
                let next = position.legal_moves().into_iter().map(|mv| position.play(mv));
                open.extend(next.filter(|next| seen.insert(next.hash())));
            }
        }
    }
}
