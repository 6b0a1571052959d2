//! Choosing the next puzzle.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::{Puzzle, Record, Themes};
use crate::chess::Color;

/// Ratings this close to the one wanted are all as good as it.
const AS_GOOD: u16 = 60;
/// A puzzle is repeated sooner than a new one is taken from further away than this.
const NEAR: u16 = 200;

#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub rating: u16,
    pub themes: Themes,
    /// The side that solves it.
    pub side: Option<Color>,
    /// The rating was asked for, so it matters more than whether the puzzle is new.
    pub is_rating_firm: bool,
}

impl Wanted {
    pub fn is_near(&self, rating: u16) -> bool {
        rating.abs_diff(self.rating) <= NEAR
    }

    /// The puzzle that fits best, and its id. `seen` has the ids of those set before, the latest last.
    pub fn choose(
        &self,
        records: impl Iterator<Item = Record>,
        seen: &[u32],
        rng: &mut impl Rng,
    ) -> Option<(u32, Puzzle)> {
        let recency: HashMap<u32, usize> = seen.iter().copied().zip(1..).collect();
        let mut fitting: Vec<Record> = records.filter(|record| record.themes().has_all(self.themes)).collect();
        fitting.sort_by_cached_key(|record| {
            let distance = record.rating().abs_diff(self.rating);
            let beyond = if self.is_rating_firm { distance.saturating_sub(1) / NEAR } else { 0 };
            (beyond, recency.get(&record.id()).copied(), distance.max(AS_GOOD), rng.random::<u32>())
        });
        let mut puzzles = fitting.iter().filter_map(|record| Some((record.id(), record.puzzle()?)));
        puzzles.find(|(_, puzzle)| self.side.is_none_or(|side| side == puzzle.position().turn()))
    }
}
