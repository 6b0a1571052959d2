//! Learns, while searching, how far the static evaluation errs in positions that look alike, and makes up for it.

use super::history::Context;
use crate::chess::{Color, Position, Role};
use crate::engine::score::Value;
use crate::engine::{boxed_array, hardware};

const INDEX_BITS: u32 = 14;
const SLOTS: usize = 1 << INDEX_BITS;
const LIMIT: i32 = 1024;
/// Positions are alike if they share their pawns, White's pieces, Black's pieces, their kings and minor pieces, or
/// the last two moves.
const LIKENESSES: usize = 5;
const SHARES: [i32; LIKENESSES] = [6, 4, 4, 3, 4];
const SHARE_DIVISOR: i32 = 80;

pub(super) struct Correction {
    /// For each likeness, by slot and then the side to move.
    errors: [Box<[[i16; 2]; SLOTS]>; LIKENESSES],
}

impl Correction {
    pub(super) fn new() -> Self {
        Self { errors: std::array::from_fn(|_| boxed_array([0; 2])) }
    }

    /// These counters are seldom in the cache, and can arrive while the position is evaluated.
    #[inline]
    pub(super) fn prefetch(&self, position: &Position, context: Context) {
        self.errors.iter().zip(slots(position, context)).for_each(|(errors, slot)| hardware::prefetch(&errors[slot]));
    }

    pub(super) fn of(&self, position: &Position, context: Context) -> Value {
        let (slots, turn) = (slots(position, context), position.turn().index());
        let share = |likeness: usize| SHARES[likeness] * i32::from(self.errors[likeness][slots[likeness]][turn]);
        (0..LIKENESSES).map(share).sum::<i32>() / SHARE_DIVISOR
    }

    /// A search to `depth` found the position worth `error` more than its corrected evaluation.
    pub(super) fn learn(&mut self, position: &Position, context: Context, depth: i32, error: Value) {
        let bonus = (error * depth / 8).clamp(-LIMIT / 4, LIMIT / 4);
        for (errors, slot) in self.errors.iter_mut().zip(slots(position, context)) {
            let counter = &mut errors[slot][position.turn().index()];
            *counter += (bonus - i32::from(*counter) * bonus.abs() / LIMIT) as i16;
        }
    }
}

#[inline(always)]
fn slots(position: &Position, context: Context) -> [usize; LIKENESSES] {
    let pawns = position.by_role(Role::Pawn);
    let pieces = |color| (position.by_color(color) & !pawns).0;
    let minors = position.by_role(Role::Knight) | position.by_role(Role::Bishop) | position.by_role(Role::King);
    let step = |back: usize| context.preceding[back].map_or(0, |step| step.index() as u64 + 1);
    [position.pawn_hash(), pieces(Color::White), pieces(Color::Black), minors.0, step(0) << 10 | step(1)]
        .map(|bits| ((bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - INDEX_BITS)) as usize)
}
