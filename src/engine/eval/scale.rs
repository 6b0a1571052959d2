//! Drawish material: endings where being ahead is not enough.

use crate::chess::{Bitboard, Color, Position, Role};
use crate::engine::endgame::lone_king::holds_the_corner;

/// The whole of an endgame advantage.
pub const FULL: i32 = 128;

/// How much of `leader`'s endgame advantage can be turned into a win, out of [`FULL`].
#[inline(always)]
pub(super) fn winnable(position: &Position, leader: Color) -> i32 {
    let pawns = position.pieces(leader, Role::Pawn).count() as i32;
    if pawns == 0 {
        return without_pawns(force(position, leader), force(position, !leader));
    }
    if has_opposite_bishops(position) {
        let nothing_else = (position.occupied() ^ position.by_role(Role::Pawn)).count() == 4;
        return if nothing_else { 28 + 10 * pawns } else { 76 + 8 * pawns }.min(FULL);
    }
    if pawns > 3 {
        return FULL;
    }
    if holds_the_corner(position, leader) {
        return 0;
    }
    let (ours, theirs) = (force(position, leader), force(position, !leader));
    if ours == 0 || ours - theirs > 2 {
        FULL
    } else if pawns == 1 && theirs >= 3 {
        // The defender can give up a piece for the last pawn.
        72
    } else {
        80 + 10 * pawns + if is_on_both_wings(position.by_role(Role::Pawn)) { 14 } else { 0 }
    }
}

/// It takes more than an extra minor piece to win without pawns.
fn without_pawns(ours: i32, theirs: i32) -> i32 {
    if ours < 5 {
        0
    } else if ours - theirs <= 3 {
        20
    } else if ours == 6 {
        // Two minor pieces against pawns.
        48
    } else {
        FULL
    }
}

/// The worth of `color`'s pieces, in pawns.
#[inline(always)]
fn force(position: &Position, color: Color) -> i32 {
    let worth = |role: Role| position.pieces(color, role).count() as i32 * role.value();
    [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].into_iter().map(worth).sum()
}

fn has_opposite_bishops(position: &Position) -> bool {
    let bishops = position.by_role(Role::Bishop);
    [Bitboard::LIGHT, !Bitboard::LIGHT, position.by_color(Color::White)]
        .into_iter()
        .all(|half| (bishops & half).single().is_some())
}

fn is_on_both_wings(pawns: Bitboard) -> bool {
    const QUEENSIDE: Bitboard = Bitboard(0x0F0F_0F0F_0F0F_0F0F);
    (pawns & QUEENSIDE).any() && (pawns & !QUEENSIDE).any()
}
