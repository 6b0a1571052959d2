//! What a position is worth: `Score` for the outside, `Value` inside the search.

use std::fmt;
use std::ops::Neg;

/// The search's bare number: centipawns, or a distance to mate counted down from [`MATE`].
pub(super) type Value = i32;

pub(super) const DRAW: Value = 0;
pub(super) const MATE: Value = 32_000;
pub(super) const INFINITY: Value = MATE + 1;
/// Every value this large is a mate: there is room for the longest line followed by the longest table mate.
pub(super) const MATE_THRESHOLD: Value = MATE - 256;

/// What [`Score::centipawns`] gives for a mate, and never quite reaches otherwise.
const MATE_CENTIPAWNS: i32 = 10_000;
/// Lichess's, and so the scale to which the evaluation is fitted.
pub const WINNING_CHANCE_SLOPE: f64 = 0.003_682_08;

pub(super) const fn mating_in(plies: usize) -> Value {
    MATE - plies as Value
}

pub(super) const fn mated_in(plies: usize) -> Value {
    -mating_in(plies)
}

pub(super) const fn is_mate(value: Value) -> bool {
    value.abs() >= MATE_THRESHOLD
}

/// How good a position is for the side to move: centipawns, or a forced mate. Greater is better.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    pub const DRAW: Self = Self(DRAW);
    /// The side to move has been checkmated.
    pub const CHECKMATED: Self = Self(-MATE);

    pub fn from_centipawns(centipawns: i32) -> Self {
        Self(centipawns.clamp(1 - MATE_CENTIPAWNS, MATE_CENTIPAWNS - 1))
    }

    pub(super) fn from_value(value: Value) -> Self {
        if is_mate(value) { Self(value) } else { Self::from_centipawns(value) }
    }

    /// Hundredths of a pawn; any mate counts as a hundred pawns.
    pub fn centipawns(self) -> i32 {
        self.0.clamp(-MATE_CENTIPAWNS, MATE_CENTIPAWNS)
    }

    /// Moves until mate: positive when the side to move gives it, negative when it suffers it, 0 when it already has.
    pub fn mate_in(self) -> Option<i32> {
        self.plies_to_mate().map(|plies| plies.div_ceil(2) as i32 * self.0.signum())
    }

    pub(super) fn plies_to_mate(self) -> Option<usize> {
        is_mate(self.0).then(|| (MATE - self.0.abs()) as usize)
    }

    /// The same outcome for the side that has just moved, as it stood before that move.
    pub fn a_ply_earlier(self) -> Self {
        Self(if is_mate(self.0) && is_mate(self.0.abs() - 1) { self.0.signum() - self.0 } else { -self.0 })
    }

    /// The side to move's chance of winning, from 0 to 100, as Lichess's analysis would put it.
    pub fn winning_chance(self) -> f64 {
        100.0 / (1.0 + (-WINNING_CHANCE_SLOPE * f64::from(self.0.clamp(-1000, 1000))).exp())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// As chess sites write it: `+0.35`, `-1.20`, `#3`, `#-2`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mate_in() {
            Some(moves) => write!(f, "#{moves}"),
            None => write!(f, "{:+.2}", f64::from(self.0) / 100.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mates_are_counted_in_moves() {
        let moves = |value| Score::from_value(value).mate_in();
        assert_eq!([mating_in(1), mating_in(5), mated_in(2), mated_in(0)].map(moves), [1, 3, -1, 0].map(Some));
        assert_eq!(moves(900), None);
    }

    #[test]
    fn a_quicker_mate_is_better_and_any_mate_beats_material() {
        let rising = [mated_in(2), mated_in(8), -20_000, 0, 20_000, mating_in(9), mating_in(1)].map(Score::from_value);
        assert!(rising.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn winning_chance_follows_lichess() {
        assert_eq!(Score::DRAW.winning_chance(), 50.0);
        assert!((Score::from_centipawns(300).winning_chance() - 75.1).abs() < 0.1);
        assert!((-1000..=1000).map(|it| Score::from_centipawns(it).winning_chance()).is_sorted_by(|a, b| a < b));
        assert_eq!(Score::CHECKMATED.winning_chance(), Score::from_centipawns(-1000).winning_chance());
    }
}
