//! Adding up features.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::feature::Feature;
use super::sign;
use super::weights::fitted;
use crate::chess::{Bitboard, Color};

/// A danger of `d` costs `d * d / DANGER_SQUARE_DIVISOR` in the middlegame.
pub const DANGER_SQUARE_DIVISOR: i32 = 512;
/// A danger of `d` costs `d / DANGER_ENDGAME_DIVISOR` in the endgame.
pub const DANGER_ENDGAME_DIVISOR: i32 = 8;
/// Keeps the square of a freak position's danger within a [`Tapered`].
const GREATEST_DANGER: i32 = 1200;

/// A middlegame and an endgame value in one word, so that a single addition adds both.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tapered(i32);

impl Tapered {
    const fn new(middlegame: i32, endgame: i32) -> Self {
        Self((endgame << 16) + middlegame)
    }

    pub(super) const fn middlegame(self) -> i32 {
        self.0 as i16 as i32
    }

    pub(super) const fn endgame(self) -> i32 {
        // A negative middlegame value has borrowed one from the upper half.
        (self.0 + 0x8000) >> 16
    }
}

impl Add for Tapered {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Tapered {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Tapered {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times)
    }
}

static WEIGHTS: [Tapered; Feature::SLOTS] = {
    let mut weights = [Tapered(0); Feature::SLOTS];
    let mut row = 0;
    while row < Feature::ALL.len() {
        let feature = Feature::ALL[row];
        let mut index = 0;
        while index < fitted(feature).len() {
            let (middlegame, endgame) = fitted(feature)[index];
            weights[feature.slot(index)] = Tapered::new(middlegame as i32, endgame as i32);
            index += 1;
        }
        row += 1;
    }
    weights
};

/// Receives the features of a position.
pub(super) trait Tally {
    /// `color` has the `index`th kind of `feature`, `times` over.
    fn add(&mut self, color: Color, feature: Feature, index: usize, times: i32);

    #[inline(always)]
    fn add_if(&mut self, color: Color, feature: Feature, index: usize, present: bool) {
        self.add(color, feature, index, i32::from(present));
    }

    #[inline(always)]
    fn add_each(&mut self, color: Color, feature: Feature, index: usize, squares: Bitboard) {
        self.add(color, feature, index, squares.count() as i32);
    }
}

/// The weighted sum of features, for White.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sum {
    linear: Tapered,
    danger: [Tapered; 2],
}

impl Sum {
    pub(super) fn total(&self) -> Tapered {
        let [white, black] = self.danger.map(danger_cost);
        self.linear - white + black
    }
}

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, color: Color, feature: Feature, index: usize, times: i32) {
        let weight = WEIGHTS[feature.slot(index)] * times;
        if feature.is_danger() {
            self.danger[color.index()] += weight;
        } else {
            self.linear += weight * sign(color);
        }
    }
}

/// One attacker is a nuisance and three are a mating attack, so the cost is more than their sum.
fn danger_cost(danger: Tapered) -> Tapered {
    let middlegame = danger.middlegame().clamp(0, GREATEST_DANGER);
    Tapered::new(middlegame * middlegame / DANGER_SQUARE_DIVISOR, danger.endgame().max(0) / DANGER_ENDGAME_DIVISOR)
}
