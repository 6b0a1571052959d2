//! Pawn structure.

use super::feature::Feature;
use super::pieces::square_index;
use super::tally::Tally;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::engine::geometry::{ahead, beside, files_from_edge, rank_for, ranks, whole_files};

/// What the pawns mean for the pieces, for each colour.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Structure {
    passed: [Bitboard; 2],
    outposts: [Bitboard; 2],
    files: [Bitboard; 2],
}

impl Structure {
    pub(super) fn of(position: &Position) -> Self {
        let mut structure = Self::default();
        for color in Color::ALL {
            let (ours, theirs) = (position.pieces(color, Role::Pawn), position.pieces(!color, Role::Pawn));
            let their_paths = ahead(!color, theirs);
            let their_reach = beside(their_paths);
            structure.passed[color.index()] = ours & !(their_paths | their_reach | ahead(!color, ours));
            structure.outposts[color.index()] = attacks::pawns(color, ours) & ranks(color, 3, 5) & !their_reach;
            structure.files[color.index()] = whole_files(ours);
        }
        structure
    }

    pub(super) fn passed(&self, color: Color) -> Bitboard {
        self.passed[color.index()]
    }

    /// Advanced squares that a pawn guards and no enemy pawn can ever attack.
    pub(super) fn outposts(&self, color: Color) -> Bitboard {
        self.outposts[color.index()]
    }

    /// The files on which `color` has a pawn.
    pub(super) fn files(&self, color: Color) -> Bitboard {
        self.files[color.index()]
    }
}

#[inline(always)]
pub(super) fn count(position: &Position, structure: &Structure, color: Color, tally: &mut impl Tally) {
    let (ours, theirs) = (position.pieces(color, Role::Pawn), position.pieces(!color, Role::Pawn));
    let unopposed = ours & !ahead(!color, theirs);
    let isolated = ours & !beside(structure.files(color));
    let doubled = ours & ahead(!color, ours);
    let left_behind = ours & !isolated & !beside(ours | ahead(color, ours));
    let backward = left_behind & (attacks::pawns(!color, theirs) | theirs).forward(!color);

    for pawn in ours {
        tally.add(color, Feature::Material, Role::Pawn.index(), 1);
        tally.add(color, Feature::PawnSquare, square_index(color, pawn), 1);
    }
    for pawn in isolated {
        tally.add(color, Feature::Isolated, files_from_edge(pawn), 1);
    }
    for pawn in doubled {
        tally.add(color, Feature::Doubled, usize::from(isolated.contains(pawn)), 1);
    }
    for pawn in backward {
        tally.add(color, Feature::Backward, 0, 1);
        tally.add_if(color, Feature::ExposedWeakness, 0, unopposed.contains(pawn));
    }
    tally.add_each(color, Feature::ExposedWeakness, 0, isolated & unopposed);
    for pawn in ours & beside(ours) {
        tally.add(color, Feature::Phalanx, rank_for(color, pawn), 1);
    }
    for pawn in ours & attacks::pawns(color, ours) {
        tally.add(color, Feature::Supported, rank_for(color, pawn), 1);
    }
    for pawn in unopposed & !doubled & !structure.passed(color) {
        tally.add_if(color, Feature::Candidate, rank_for(color, pawn), is_candidate(color, pawn, ours, theirs));
    }
}

/// Whether a pawn on a half-open file has the helpers to force its way past the pawns that watch it.
fn is_candidate(color: Color, pawn: Square, ours: Bitboard, theirs: Bitboard) -> bool {
    let here = pawn.bitboard();
    let sentries = theirs & beside(ahead(color, here));
    let helpers = ours & (beside(here) | attacks::pawn(!color, pawn));
    helpers.count() >= sentries.count()
}
