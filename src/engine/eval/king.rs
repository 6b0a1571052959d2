//! The king: its pawn cover, and the danger from the enemy's pieces.

use super::control::Control;
use super::feature::Feature;
use super::pieces::square_index;
use super::tally::Tally;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::engine::geometry::{distance, files_from_edge, rank_for, ranks, whole_files};

/// Shelter and storm rows tell this many ranks apart; a pawn further off counts as on the last of them.
const SHELTER_RANKS: usize = 6;

#[inline(always)]
pub(super) fn count_shelter(position: &Position, color: Color, tally: &mut impl Tally) {
    let king = position.king(color);
    let in_front = ranks(color, rank_for(color, king) as u32, 7);
    let (ours, theirs) = (position.pieces(color, Role::Pawn), position.pieces(!color, Role::Pawn));
    let middle = king.file().clamp(1, 6);
    for index in middle - 1..=middle + 1 {
        let row = SHELTER_RANKS * files_from_edge(Square::new(index, 0));
        let shield = nearest_rank(color, ours & in_front & Bitboard::file(index));
        let storm = nearest_rank(color, theirs & in_front & Bitboard::file(index));
        tally.add(color, Feature::Shelter, row + shield, 1);
        tally.add_if(color, Feature::DangerOpenFiles, 0, shield == 0);
        if shield != 0 && storm == shield + 1 {
            tally.add(color, Feature::BlockedStorm, storm, 1);
        } else {
            tally.add(color, Feature::Storm, row + storm, 1);
        }
    }

    let lacks = |pawns: Bitboard| usize::from((pawns & Bitboard::file(king.file())).is_empty());
    if let Some(kind) = (lacks(ours) + 2 * lacks(theirs)).checked_sub(1) {
        tally.add(color, Feature::KingFile, kind, 1);
    }
    tally.add(color, Feature::KingSquare, square_index(color, king), 1);
    tally.add(color, Feature::KingFromPawns, 0, steps_to_nearest(king, ours | theirs));
}

/// The rank of the pawn nearest to `color`'s side of the board, or 0 where there is none.
fn nearest_rank(color: Color, pawns: Bitboard) -> usize {
    pawns.into_iter().map(|pawn| rank_for(color, pawn)).min().map_or(0, |rank| rank.min(SHELTER_RANKS - 1))
}

fn steps_to_nearest(king: Square, pawns: Bitboard) -> i32 {
    if (attacks::king(king) & pawns).any() {
        return 1;
    }
    pawns.into_iter().map(|pawn| distance(king, pawn)).min().unwrap_or(0) as i32
}

/// The danger to `color`'s king, beyond the attackers that were counted with the pieces.
#[inline(always)]
pub(super) fn count_danger(
    position: &Position,
    color: Color,
    ours: &Control,
    theirs: &Control,
    tally: &mut impl Tally,
) {
    let king = position.king(color);
    let weak = theirs.any & !ours.twice & (!ours.any | ours.by(Role::King) | ours.by(Role::Queen));
    let open = !position.by_color(!color);
    let safe = open & (!ours.any | (weak & theirs.twice));

    let obstacles = position.occupied() ^ position.pieces(color, Role::Queen);
    let (diagonals, lines) = (attacks::bishop(king, obstacles), attacks::rook(king, obstacles));
    let checks = [
        attacks::knight(king) & theirs.by(Role::Knight),
        diagonals & theirs.by(Role::Bishop),
        lines & theirs.by(Role::Rook),
        (diagonals | lines) & theirs.by(Role::Queen) & !ours.by(Role::Queen),
    ];
    for (kind, squares) in checks.into_iter().enumerate() {
        let times = i32::from((squares & safe).any()) + i32::from((squares & safe).several());
        tally.add(color, Feature::DangerSafeCheck, kind, times);
    }
    tally.add_each(color, Feature::DangerUnsafeCheck, 0, (checks[0] | checks[1] | checks[2]) & open & !safe);
    tally.add_each(color, Feature::DangerWeakSquares, 0, weak & ours.king_zone);
    tally.add_each(color, Feature::DangerGuards, 0, ours.by_minors() & ours.king_zone);
    let wing = whole_files(ours.king_zone) & ranks(color, 0, 3);
    tally.add(color, Feature::DangerWing, 0, ((wing & theirs.any).count() + (wing & theirs.twice).count()) as i32);
    tally.add_each(color, Feature::DangerWing, 1, wing & ours.any);
    let rights = position.castling_rooks() & position.by_color(color);
    tally.add_if(color, Feature::CastlingRights, usize::from(rights.several()), rights.any());
    tally.add_if(color, Feature::DangerNoQueen, 0, position.pieces(!color, Role::Queen).is_empty());
    tally.add(color, Feature::DangerBase, 0, 1);
}
