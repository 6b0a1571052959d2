//! What will become of a passed pawn.

use super::{Element, Note, owner};
use crate::chess::{Bitboard, Move, Position, Square};
use crate::insight::board::{attackers, is_hanging, positions_along, victim_square};
use crate::insight::structure::{ahead_of, file_of};
use crate::insight::{Analyst, Moment};

/// In plies. Beyond this, expected play is guesswork.
const HORIZON: usize = 12;

impl Analyst {
    /// Whether it queens or falls in the expected play, or else what holds it up.
    pub fn prospects(&mut self, moment: &Moment, pawn: Square) -> Note {
        let main_line = self.study(moment).moves;
        let mut line = self.played_out(moment, &main_line);
        line.truncate(HORIZON);
        prospects_along(moment.position(), pawn, &line)
    }
}

fn prospects_along(position: &Position, pawn: Square, line: &[Move]) -> Note {
    let (side, positions, mut at) = (owner(position, pawn), positions_along(position, line), pawn);
    for (ply, &mv) in line.iter().enumerate() {
        let ends = |element: Element| element.about(position, pawn, []).along(&line[..=ply]).into();
        if victim_square(&positions[ply], mv) == Some(at) {
            return ends(Element::LikelyFalls);
        } else if mv.from() == at && mv.promotion().is_some() && !is_hanging(&positions[ply + 1], mv.to()) {
            return ends(Element::LikelyQueens);
        } else if mv.from() == at {
            at = mv.to();
        }
    }
    let path = file_of(pawn) & ahead_of(side, pawn);
    let blockers = path & position.by_color(!side);
    // A rook behind the pawn sees through it as it goes.
    let behind = attackers(position, pawn, !side) & file_of(pawn);
    let watchers = path.into_iter().fold(behind, |all, it| all | attackers(position, it, !side)) & !blockers;
    let list = |element: Element, men: Bitboard| men.any().then(|| element.about(position, pawn, men));
    let obstacles = [list(Element::PathBlocked, blockers), list(Element::PathWatched, watchers)];
    Element::HeldUp.about(position, pawn, []).because(obstacles.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(fen: &str, moves: &str) -> Vec<&'static str> {
        let start: Position = fen.parse().unwrap();
        let play = |at: &mut Position, san| at.parse_san(san).ok().inspect(|&mv| *at = at.play(mv));
        let line: Vec<Move> = moves.split_whitespace().scan(start, play).collect();
        let note = prospects_along(&start, "a6".parse().unwrap(), &line);
        [&note.fact].into_iter().chain(&note.reasons).map(|it| it.kind().name()).collect()
    }

    #[test]
    fn a_pawn_queens_only_if_the_queen_survives() {
        assert_eq!(told("8/7k/P7/8/8/8/8/K7 w", "a7 Kg6 a8=Q"), ["likely_queens"]);
        assert_eq!(told("7r/7k/P7/8/8/8/8/K7 w", "a7 Kg6 a8=Q Rxa8"), ["likely_falls"]);
    }

    #[test]
    fn what_holds_it_up_is_named() {
        assert_eq!(told("8/n6k/P7/8/8/8/8/K7 w", "Kb2"), ["held_up", "path_blocked"]);
        assert_eq!(told("8/7k/P7/8/r7/8/8/7K w", "Kg2"), ["held_up", "path_watched"]);
        assert_eq!(told("8/7k/P7/8/8/8/8/7K w", "Kg2"), ["held_up"]);
    }
}
