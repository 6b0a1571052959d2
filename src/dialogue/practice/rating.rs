//! The user's puzzle rating: Elo's, with long steps while little is known.

use serde::{Deserialize, Serialize};

const FIRST_FACTOR: f64 = 160.0;
const SETTLED_FACTOR: f64 = 24.0;
/// After so many puzzles the steps are half as long as at first.
const HALVING: f64 = 6.0;
const LOWEST: f64 = 400.0;
const HIGHEST: f64 = 3200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRating {
    pub estimate: u16,
    pub tried: u32,
    pub solved: u32,
}

impl PuzzleRating {
    pub fn starting_at(estimate: u16) -> Self {
        Self { estimate, tried: 0, solved: 0 }
    }

    pub fn after(self, puzzle: u16, is_solved: bool) -> Self {
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(puzzle) - f64::from(self.estimate)) / 400.0));
        let factor = (FIRST_FACTOR / (1.0 + f64::from(self.tried) / HALVING)).max(SETTLED_FACTOR);
        let estimate = f64::from(self.estimate) + factor * (f64::from(u8::from(is_solved)) - expected);
        Self {
            estimate: estimate.round().clamp(LOWEST, HIGHEST) as u16,
            tried: self.tried.saturating_add(1),
            solved: self.solved.saturating_add(is_solved.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_where_the_solver_starts_to_fail() {
        for strength in [700, 1500, 2200] {
            let next = |rating: PuzzleRating, _| rating.after(rating.estimate, rating.estimate < strength);
            let settled = (0..30).fold(PuzzleRating::starting_at(1500), next);
            assert!(settled.estimate.abs_diff(strength) < 50, "{settled:?}");
        }
    }
}
