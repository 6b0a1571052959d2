//! Judging positions against a lone king that are beyond the tables.

use crate::chess::{Bitboard, Color, Position, Role, Square};
use crate::engine::geometry::{centrality, distance, promotion_square};
use crate::engine::score::{DRAW, Value};

/// More than any positional advantage, so that the search heads for a certain win.
const CERTAIN_WIN: Value = 2000;
const POINTS_A_PAWN: Value = 280;

/// The side that faces a lone king.
#[inline]
pub(in crate::engine) fn attacker(position: &Position) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| !position.by_color(!color).several())
}

/// For White, where one king is alone and pawns don't decide the matter: drive it to the edge and close in.
#[inline]
pub(in crate::engine) fn value(position: &Position) -> Option<Value> {
    let attacker = attacker(position)?;
    if !can_force_mate(position, attacker) {
        return position.by_role(Role::Pawn).is_empty().then_some(DRAW);
    }
    if position.is_stalemate() {
        return Some(DRAW);
    }
    let (ours, theirs) = (position.king(attacker), position.king(!attacker));
    let cornering = match position.by_role(Role::Bishop).single() {
        Some(bishop) if position.material(attacker) == 6 => 80 * nearness_to_corner(theirs, bishop),
        _ => 40 * (6 - centrality(theirs) as Value),
    };
    let closeness = 24 * (7 - distance(ours, theirs) as Value);
    let value = CERTAIN_WIN + POINTS_A_PAWN * position.material(attacker) + cornering + closeness;
    Some(attacker.pick(value, -value))
}

/// Whether `color`'s pieces can mate a lone king without its help, and without promoting.
pub(in crate::engine) fn can_force_mate(position: &Position, color: Color) -> bool {
    let own = |role| position.pieces(color, role);
    let bishops = own(Role::Bishop);
    (own(Role::Queen) | own(Role::Rook)).any()
        || (bishops.any() && own(Role::Knight).any())
        || ((bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any())
        || own(Role::Knight).count() > 2
}

/// Bishop and knight mate only in a corner that the bishop can reach. From 0, on the other long diagonal, to 7.
fn nearness_to_corner(king: Square, bishop: Square) -> Value {
    let file = if bishop.is_light() { 7 - king.file() } else { king.file() };
    Value::from((file + king.rank()).abs_diff(7))
}

/// Rook's pawns can't win against a king in their corner, even with a bishop, unless that can attack the corner.
pub(in crate::engine) fn holds_the_corner(position: &Position, attacker: Color) -> bool {
    let pawns = position.pieces(attacker, Role::Pawn);
    let Some(corner) = pawns.first().map(|pawn| promotion_square(attacker, pawn)) else { return false };
    let is_useless =
        |square: Square| position.role_at(square) == Some(Role::Bishop) && square.is_light() != corner.is_light();
    matches!(corner.file(), 0 | 7)
        && (pawns & !Bitboard::file(corner.file())).is_empty()
        && distance(position.king(!attacker), corner) <= 1
        && (position.by_color(attacker) & !pawns).without(position.king(attacker)).into_iter().all(is_useless)
}
