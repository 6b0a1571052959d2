//! Attacks on enemy men, made or a move away.

use super::control::Control;
use super::feature::Feature;
use super::tally::Tally;
use crate::chess::{Bitboard, Color, Position, Role, attacks};
use crate::engine::geometry::ranks;

/// Pawn to queen.
const TARGET_ROLES: usize = 5;

#[inline(always)]
pub(super) fn count(position: &Position, color: Color, ours: &Control, theirs: &Control, tally: &mut impl Tally) {
    let targets = position.by_color(!color) & !position.by_role(Role::King);
    let pieces = targets & !position.by_role(Role::Pawn);
    let held = theirs.by(Role::Pawn) | (theirs.twice & !ours.twice);

    for square in targets & ours.any & (pieces | !theirs.by(Role::Pawn)) {
        let Some(role) = position.role_at(square).map(Role::index) else { continue };
        let guarded_role = role + TARGET_ROLES * usize::from(held.contains(square));
        tally.add_if(color, Feature::PawnThreat, role, ours.by(Role::Pawn).contains(square));
        tally.add_if(color, Feature::MinorThreat, guarded_role, ours.by_minors().contains(square));
        tally.add_if(color, Feature::RookThreat, guarded_role, ours.by(Role::Rook).contains(square));
        tally.add_if(color, Feature::KingThreat, 0, (ours.by(Role::King) & !held).contains(square));
        tally.add_if(color, Feature::Hanging, role.min(1), !theirs.any.contains(square));
    }

    let safe_pushes = pawn_pushes(position, color) & !theirs.by(Role::Pawn) & (ours.any | !theirs.any);
    tally.add_each(color, Feature::PawnPushThreat, 0, attacks::pawns(color, safe_pushes) & pieces);
    tally.add_each(color, Feature::Restriction, 0, theirs.any & !held & ours.any);

    let safe = !(position.pieces(color, Role::Pawn) | held);
    for queen in position.pieces(!color, Role::Queen) {
        let by_knight = attacks::knight(queen) & ours.by(Role::Knight);
        let by_slider = (attacks::bishop(queen, position.occupied()) & ours.by(Role::Bishop))
            | (attacks::rook(queen, position.occupied()) & ours.by(Role::Rook));
        tally.add_if(color, Feature::QueenHarassment, 0, (by_knight & safe).any());
        tally.add_if(color, Feature::QueenHarassment, 1, (by_slider & safe & ours.twice).any());
    }
}

fn pawn_pushes(position: &Position, color: Color) -> Bitboard {
    let empty = !position.occupied();
    let single = position.pieces(color, Role::Pawn).forward(color) & empty;
    single | ((single & ranks(color, 2, 2)).forward(color) & empty)
}
