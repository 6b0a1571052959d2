//! The static evaluation: named features, each with a middlegame and an endgame weight, blended by the material left.
//!
//! The modules below only count features into a [`Tally`]. One walk over the board therefore serves the search (a
//! sum), explanations (a sum for each [`Term`]) and the tuner (the counts themselves). It is inlined whole, so that
//! colours and weights become constants.

mod control;
mod feature;
mod king;
mod passed;
mod pawns;
mod pieces;
mod scale;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(feature = "tools")]
pub mod trace;
mod weights;

pub use terms::{Term, terms};

use self::control::Control;
use self::feature::Feature;
use self::pawns::Structure;
use self::tally::{Sum, Tally, Tapered};
use super::endgame::lone_king;
use super::hardware::with_bit_counting;
use super::score::{Score, Value};
use crate::chess::{Color, Position, Role};

/// The phase of the starting material; bare kings and pawns are 0.
const FULL_PHASE: i32 = 24;
const CACHE_SLOTS: usize = 1 << 13;

/// How the position stands for the side to move, without looking ahead.
pub fn evaluate(position: &Position) -> Score {
    Score::from_value(value_with(position, PawnEntry::new(position, 0)))
}

/// Evaluates for the search, remembering the work that depends on pawns and kings alone.
pub(super) struct Evaluator {
    cache: Box<[PawnEntry; CACHE_SLOTS]>,
}

impl Evaluator {
    pub(super) fn new() -> Self {
        Self { cache: super::boxed_array(PawnEntry::default()) }
    }

    pub(super) fn value(&mut self, position: &Position) -> Value {
        let kings = position.king(Color::White).index() * 64 + position.king(Color::Black).index();
        let key = position.pawn_hash() ^ (kings as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let entry = &mut self.cache[key as usize % CACHE_SLOTS];
        if entry.key != key {
            *entry = PawnEntry::new(position, key);
        }
        with_bit_counting(
            #[inline(always)]
            || value_with(position, *entry),
        )
    }
}

#[derive(Clone, Copy, Default)]
struct PawnEntry {
    key: u64,
    structure: Structure,
    sum: Sum,
}

impl PawnEntry {
    fn new(position: &Position, key: u64) -> Self {
        let mut sum = Sum::default();
        let structure = count_pawns_and_kings(position, &mut sum);
        Self { key, structure, sum }
    }
}

#[inline(always)]
fn value_with(position: &Position, PawnEntry { structure, mut sum, .. }: PawnEntry) -> Value {
    let for_white = if let Some(value) = lone_king::value(position) {
        value
    } else {
        count_pieces(position, &structure, &mut sum);
        blend(position, sum.total())
    };
    for_white * sign(position.turn())
}

fn count_pawns_and_kings(position: &Position, tally: &mut impl Tally) -> Structure {
    let structure = Structure::of(position);
    for color in Color::ALL {
        pawns::count(position, &structure, color, tally);
        king::count_shelter(position, color, tally);
        passed::count_races(position, &structure, color, tally);
    }
    structure
}

#[inline(always)]
fn count_pieces(position: &Position, structure: &Structure, tally: &mut impl Tally) {
    let mut control = Color::ALL.map(|color| Control::of_pawns_and_king(position, color));
    pieces::count(position, structure, Color::White, &mut control, tally);
    pieces::count(position, structure, Color::Black, &mut control, tally);
    count_contacts(position, structure, Color::White, &control, tally);
    count_contacts(position, structure, Color::Black, &control, tally);
    tally.add(position.turn(), Feature::Tempo, 0, 1);
}

/// The features that need to know all that both sides attack.
#[inline(always)]
fn count_contacts(
    position: &Position,
    structure: &Structure,
    color: Color,
    control: &[Control; 2],
    tally: &mut impl Tally,
) {
    let (ours, theirs) = (&control[color.index()], &control[(!color).index()]);
    king::count_danger(position, color, ours, theirs, tally);
    threats::count(position, color, ours, theirs, tally);
    passed::count_paths(position, structure, color, ours, theirs, tally);
}

#[inline(always)]
fn blend(position: &Position, total: Tapered) -> Value {
    let leader = if total.endgame() >= 0 { Color::White } else { Color::Black };
    let endgame = total.endgame() * scale::winnable(position, leader) / scale::FULL;
    taper(total.middlegame(), endgame, phase(position))
}

fn taper(middlegame: i32, endgame: i32, phase: i32) -> Value {
    (middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE
}

#[inline(always)]
fn phase(position: &Position) -> i32 {
    let minors = position.by_role(Role::Knight) | position.by_role(Role::Bishop);
    let phase = minors.count() + 2 * position.by_role(Role::Rook).count() + 4 * position.by_role(Role::Queen).count();
    (phase as i32).min(FULL_PHASE)
}

const fn sign(color: Color) -> i32 {
    match color {
        Color::White => 1,
        Color::Black => -1,
    }
}
