//! Passed pawns: how far they have come, who is near them, and what stands in their way.

use super::control::Control;
use super::feature::Feature;
use super::pawns::Structure;
use super::tally::Tally;
use crate::chess::{Color, Position, Role, Square};
use crate::engine::geometry::{ahead, distance, files_from_edge, promotion_square, rank_for, ranks};

/// Beyond this a king is simply far away.
const FAR: usize = 5;

/// The features that depend on pawns and kings alone.
#[inline(always)]
pub(super) fn count_races(position: &Position, structure: &Structure, color: Color, tally: &mut impl Tally) {
    for stop in structure.passed(color).forward(color) {
        let rank = rank_for(color, stop) - 1;
        let steps = |king| distance(position.king(king), stop).min(FAR) as i32;
        tally.add(color, Feature::Passed, rank, 1);
        tally.add(color, Feature::PassedFile, 0, files_from_edge(stop) as i32);
        tally.add(color, Feature::PassedOwnKing, rank, steps(color));
        tally.add(color, Feature::PassedEnemyKing, rank, steps(!color));
    }
}

#[inline(always)]
pub(super) fn count_paths(
    position: &Position,
    structure: &Structure,
    color: Color,
    ours: &Control,
    theirs: &Control,
    tally: &mut impl Tally,
) {
    for pawn in structure.passed(color) & ranks(color, 3, 6) {
        let (here, rank) = (pawn.bitboard(), rank_for(color, pawn));
        let (stop, path, behind) = (here.forward(color), ahead(color, here), ahead(!color, here));
        if (stop & position.occupied()).is_empty() {
            let obstacles = theirs.any | position.by_color(!color);
            tally.add_if(color, Feature::PassedSafeStep, rank, (stop & obstacles).is_empty());
            tally.add_if(color, Feature::PassedFreePath, rank, (path & obstacles).is_empty());
            tally.add_if(color, Feature::PassedEscorted, rank, (stop & ours.any).any());
        } else {
            tally.add(color, Feature::PassedBlocked, rank, 1);
        }
        tally.add_if(color, Feature::RookBehindPassed, 0, (behind & position.pieces(color, Role::Rook)).any());
    }
    if !crate::engine::has_pieces(position, !color) {
        let wins_the_race = structure.passed(color).into_iter().any(|pawn| outruns_king(position, color, pawn));
        tally.add_if(color, Feature::Unstoppable, 0, wins_the_race);
    }
}

/// The rule of the square.
fn outruns_king(position: &Position, color: Color, pawn: Square) -> bool {
    let pawn_moves = (7 - rank_for(color, pawn)).min(5);
    let king_moves = distance(position.king(!color), promotion_square(color, pawn));
    pawn_moves + usize::from(position.turn() != color) < king_moves
}
