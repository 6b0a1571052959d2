//! What the bot remembers of the user from run to run.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{chess::Move, engine::Level};

/// A game given up sooner than this shows nothing of anyone's strength.
pub const FEWEST_RATED_PLIES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Option<String>,
    /// The user's results, by persona id.
    pub results: BTreeMap<String, Results>,
    pub rating: Option<Rating>,
    /// The special moves that the user has had explained.
    pub explained: BTreeSet<Special>,
    /// The id of the lesson that the course goes on with.
    pub next_lesson: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    /// `None` is a draw.
    pub(super) fn add(&mut self, won: Option<bool>) {
        let count = match won {
            Some(true) => &mut self.wins,
            Some(false) => &mut self.losses,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

/// An estimate on the levels' own scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub estimate: u16,
    pub games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    Castling,
    EnPassant,
    Promotion,
}

impl Special {
    pub(super) fn of(mv: Move) -> Option<Self> {
        if mv.is_castle() {
            Some(Self::Castling)
        } else if mv.is_en_passant() {
            Some(Self::EnPassant)
        } else {
            mv.promotion().map(|_| Self::Promotion)
        }
    }
}

impl Profile {
    /// The level nearest the user's estimated rating, in round figures.
    pub fn matching_level(&self) -> Option<Level> {
        self.rating.map(|rating| Level::from_rating(rating.estimate.saturating_add(5) / 10 * 10))
    }

    /// Elo's update, from the first opponent's rating, in steps that shrink as the games add up.
    /// Full strength has no rating, so games against it are left out.
    pub(super) fn rate(&mut self, opponent: Level, won: Option<bool>) {
        let Some(opponent) = opponent.rating() else { return };
        let Rating { estimate, games } = self.rating.unwrap_or(Rating { estimate: opponent, games: 0 });
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(opponent) - f64::from(estimate)) / 400.0));
        let step = (800.0 / (f64::from(games) + 2.0)).max(40.0);
        let estimate = f64::from(estimate) + step * (won.map_or(0.5, f64::from) - expected);
        self.rating = Some(Rating { estimate: estimate.round().max(100.0) as u16, games: games.saturating_add(1) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_settles_where_results_are_even() {
        let mut profile = Profile::default();
        profile.rate(Level::EASY, Some(true));
        assert_eq!(profile.rating, Some(Rating { estimate: 1100, games: 1 }));
        for game in 0..60 {
            profile.rate(Level::NORMAL, Some(game % 2 == 0));
        }
        assert!(profile.rating.unwrap().estimate.abs_diff(1400) < 40, "{:?}", profile.rating);
    }
}
