//! Exact play against a lone king, from tables that are computed when first needed.

pub(super) mod lone_king;
mod retrograde;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use self::retrograde::Table;
use super::score::{DRAW, Score, Value, mated_in, mating_in};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

const FIFTY_MOVES: usize = 100;

/// What the attacker has beside the king.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Force {
    Queen,
    Rook,
    Pawn,
    TwoBishops,
    BishopAndKnight,
}

static TABLES: [OnceLock<Table>; 5] = [const { OnceLock::new() }; 5];

impl Force {
    fn of(position: &Position, attacker: Color) -> Option<Self> {
        let men = position.by_color(attacker).without(position.king(attacker));
        let mut roles = men.into_iter().filter_map(|square| position.role_at(square));
        match (roles.next()?, roles.next(), roles.next()) {
            (Role::Queen, None, _) => Some(Self::Queen),
            (Role::Rook, None, _) => Some(Self::Rook),
            (Role::Pawn, None, _) => Some(Self::Pawn),
            (Role::Bishop, Some(Role::Bishop), None) => Some(Self::TwoBishops),
            (Role::Bishop, Some(Role::Knight), None) | (Role::Knight, Some(Role::Bishop), None) => {
                Some(Self::BishopAndKnight)
            }
            _ => None,
        }
    }

    fn roles(self) -> &'static [Role] {
        match self {
            Self::Queen => &[Role::Queen],
            Self::Rook => &[Role::Rook],
            Self::Pawn => &[Role::Pawn],
            Self::TwoBishops => &[Role::Bishop, Role::Bishop],
            Self::BishopAndKnight => &[Role::Bishop, Role::Knight],
        }
    }

    fn table(self) -> &'static Table {
        TABLES[self as usize].get_or_init(|| match self {
            Self::Pawn => Table::solve(self.roles(), &[Self::Queen.table(), Self::Rook.table()]),
            _ => Table::solve(self.roles(), &[]),
        })
    }
}

/// The most men for which a search from `root` should consult the tables.
///
/// Those with four men take a noticeable moment to compute, so they wait until the game has really reached such an
/// ending and `can_wait`.
pub(super) fn men_covered(root: &Position, can_wait: bool) -> u32 {
    let force = lone_king::attacker(root).and_then(|attacker| Force::of(root, attacker));
    if force.is_some_and(|force| can_wait || TABLES[force as usize].get().is_some()) { 4 } else { 3 }
}

/// The result with best play, for the side to move, if the tables cover the position.
pub fn exact_score(position: &Position) -> Option<Score> {
    probe(position, 0, men_covered(position, true)).map(Score::from_value)
}

/// The exact value of a position at `ply`, if it has too little material to mate or is in a table of up to `men` men.
#[inline]
pub(super) fn probe(position: &Position, ply: usize, men: u32) -> Option<Value> {
    let without_lowest = |men: u64, _| men & men.wrapping_sub(1);
    if (0..4).fold(position.occupied().0, without_lowest) == 0 { probe_few_men(position, ply, men) } else { None }
}

fn probe_few_men(position: &Position, ply: usize, men: u32) -> Option<Value> {
    if position.is_insufficient_material() {
        return Some(DRAW);
    }
    if position.occupied().count() > men || position.castling_rooks().any() {
        return None;
    }
    let attacker = lone_king::attacker(position)?;
    Force::of(position, attacker)?;
    let Some(plies) = plies_to_mate(position, attacker) else { return Some(DRAW) };
    // A mate that the fifty-move rule might forestall is left to the search.
    (position.halfmove_clock() as usize + plies <= FIFTY_MOVES)
        .then(|| if position.turn() == attacker { mating_in(ply + plies) } else { mated_in(ply + plies) })
}

/// The quickest mate against the longest defence, from a position that [`probe`] has called a mate.
pub(super) fn mating_line(mut position: Position) -> Vec<Move> {
    let Some(attacker) = lone_king::attacker(&position) else { return Vec::new() };
    let mut line = Vec::new();
    for left in (0..plies_to_mate(&position, attacker).unwrap_or(0)).rev() {
        let keeps_pace = |&mv: &Move| plies_to_mate(&position.play(mv), attacker) == Some(left);
        let Some(mv) = position.legal_moves().into_iter().find(keeps_pace) else { break };
        line.push(mv);
        position = position.play(mv);
    }
    line
}

/// `None` for a draw, or for material that has no table. The tables hold only the defender's turns.
fn plies_to_mate(position: &Position, attacker: Color) -> Option<usize> {
    if position.turn() == attacker {
        let after = |mv| plies_to_mate(&position.play(mv), attacker);
        return position.legal_moves().into_iter().filter_map(after).min().map(|plies| plies + 1);
    }
    let force = Force::of(position, attacker)?;
    let mut men = position.by_color(attacker).without(position.king(attacker));
    let first = position.pieces(attacker, force.roles()[0]).first()?;
    men = men.without(first);

    // In the tables the attacker is White and its first bishop stands on a light square; reflections make that so.
    let upright = |square: Square| Square::new(square.file(), square.rank_for(attacker));
    let mirrored = force.roles()[0] == Role::Bishop && !Bitboard::LIGHT.contains(upright(first));
    let place = |square: Square| Square::from_index(upright(square).index() ^ if mirrored { 7 } else { 0 });
    let squares = [position.king(attacker), first].into_iter().chain(men).map(place);
    force.table().moves_to_mate(squares, place(position.king(!attacker))).map(|moves| 2 * moves)
}
