//! The dice of a card's `{{roll}}` macro.

use std::num::NonZeroU32;

use rand::{Rng, RngExt};

const MOST_DICE: u32 = 100;

pub(super) struct Dice {
    count: u32,
    sides: NonZeroU32,
    bonus: i32,
}

impl Dice {
    /// Reads `6`, `d6`, `2d6` and `2d6+1`.
    pub fn parse(formula: &str) -> Option<Self> {
        let formula = formula.to_ascii_lowercase().replace(' ', "");
        let (dice, bonus) = formula.split_at(formula.find(['+', '-']).unwrap_or(formula.len()));
        let (count, sides) = dice.split_once('d').unwrap_or(("", dice));
        Some(Self {
            count: if count.is_empty() { 1 } else { count.parse().ok().filter(|n| (1..=MOST_DICE).contains(n))? },
            sides: sides.parse().ok()?,
            bonus: if bonus.is_empty() { 0 } else { bonus.parse().ok()? },
        })
    }

    pub fn roll(&self, rng: &mut impl Rng) -> i64 {
        (0..self.count).map(|_| i64::from(rng.random_range(1..=self.sides.get()))).sum::<i64>() + i64::from(self.bonus)
    }
}
