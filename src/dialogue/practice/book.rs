//! What is remembered of the user's practice from run to run.

use serde::{Deserialize, Serialize};

use super::{Card, Day, Progress, Schedule, rating::PuzzleRating};
use crate::dialogue::training::Preparation;

/// Beyond these the oldest go, and of the cards first those that are learnt.
const MOST_CARDS: usize = 1000;
const MOST_SEEN: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    rating: Option<PuzzleRating>,
    /// The oldest first.
    cards: Vec<Card>,
    /// The last day on which the user was told that some are due.
    reminded: Option<Day>,
    /// The ids of the puzzles that have been set, the latest last.
    seen: Vec<u32>,
    #[serde(skip_serializing_if = "Preparation::is_empty")]
    pub openings: Preparation,
}

impl Practice {
    /// Tells whether the card is new. One that is known already keeps its schedule.
    pub fn add(&mut self, mut card: Card, due: Day) -> bool {
        if self.cards.iter().any(|known| known.is_same_position(&card)) {
            return false;
        }
        if self.cards.len() >= MOST_CARDS {
            self.cards.remove(self.cards.iter().position(|it| it.schedule.due().is_none()).unwrap_or(0));
        }
        card.schedule = Schedule::due_on(due);
        self.cards.push(card);
        true
    }

    /// Notes how a card went, and gives its new schedule.
    pub(super) fn record(&mut self, card: &Card, is_known: bool, today: Day) -> Option<Schedule> {
        let kept = self.cards.iter_mut().find(|known| known.is_same_position(card))?;
        kept.schedule.record(is_known, today);
        Some(kept.schedule)
    }

    /// The longest overdue first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = &Card> + use<'_> {
        let mut due: Vec<&Card> =
            self.cards.iter().filter(|card| card.schedule.is_due(today) && card.puzzle().is_some()).collect();
        due.sort_by_key(|card| card.schedule.due());
        due.into_iter()
    }

    /// Cards and missed opening lines together.
    pub fn count_due(&self, today: Day) -> usize {
        self.due(today).count() + self.openings.due_days().filter(|&due| due <= today).count()
    }

    /// How long until a card that is not due yet is.
    pub(super) fn days_to_next(&self, today: Day) -> Option<u32> {
        let later = self
            .cards
            .iter()
            .filter_map(|card| card.schedule.due())
            .chain(self.openings.due_days())
            .filter(|&due| due > today);
        later.min().map(|due| today.days_until(due))
    }

    /// How many are due, unless that is none or has been told today. Most starts never need the date.
    pub(super) fn remind(&mut self, today: impl FnOnce() -> Day) -> Option<usize> {
        let today = (!self.cards.is_empty() || self.openings.due_days().next().is_some())
            .then(today)
            .filter(|&today| self.reminded != Some(today))?;
        Some(self.count_due(today)).filter(|&due| due > 0).inspect(|_| self.reminded = Some(today))
    }

    pub(super) fn rating(&self) -> Option<u16> {
        self.rating.map(|rating| rating.estimate)
    }

    /// Gives the new rating. `start` stands in for the old one the first time.
    pub(super) fn rate(&mut self, start: u16, puzzle: u16, is_solved: bool) -> u16 {
        self.rating.insert(self.rating.unwrap_or(PuzzleRating::starting_at(start)).after(puzzle, is_solved)).estimate
    }

    pub(super) fn seen(&self) -> &[u32] {
        &self.seen
    }

    /// Tells whether the puzzle is new to the user.
    pub(super) fn see(&mut self, id: u32) -> bool {
        let is_new = !self.seen.contains(&id);
        self.seen.retain(|&other| other != id);
        self.seen.push(id);
        self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
        is_new
    }

    pub(super) fn progress(&self, today: Day) -> Progress {
        let learnt = self.cards.iter().filter(|card| card.schedule.due().is_none()).count();
        Progress {
            rating: self.rating,
            learning: self.cards.len() - learnt + self.openings.due_days().count(),
            learnt,
            due: self.count_due(today),
            days_to_next: self.days_to_next(today),
        }
    }
}
