//! The user's results and rating, as a run of finished games adds up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    chess::{Color, Game},
    engine::Level,
};

/// A game given up sooner than this shows nothing of anyone's strength.
const FEWEST_RATED_PLIES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scorecard {
    /// By persona id.
    pub results: BTreeMap<String, Results>,
    pub rating: Option<Rating>,
    /// By persona id, the latest game and the user's colour in it.
    #[serde(skip)]
    pub last_games: BTreeMap<String, (Color, Game)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// An estimate on the levels' own scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub estimate: u16,
    pub games: u32,
}

/// One finished game against the bot.
#[derive(Clone, Copy, Debug)]
pub struct GameResult<'a> {
    pub persona_id: &'a str,
    pub level: Level,
    /// `None` is a draw.
    pub won: Option<bool>,
    pub assisted: bool,
    pub plies: usize,
}

impl Scorecard {
    pub fn add(&mut self, game: GameResult) {
        let results = self.results.entry(game.persona_id.to_owned()).or_default();
        let count = match game.won {
            Some(true) => &mut results.wins,
            Some(false) => &mut results.losses,
            None => &mut results.draws,
        };
        *count = count.saturating_add(1);
        if !game.assisted && game.plies >= FEWEST_RATED_PLIES {
            self.rate(game.level, game.won);
        }
    }

    /// The level nearest the user's estimated rating, in round figures.
    pub fn matching_level(&self) -> Option<Level> {
        self.rating.map(|rating| Level::from_rating(rating.estimate.saturating_add(5) / 10 * 10))
    }

    /// Elo's update, from the first opponent's rating, in steps that shrink as the games add up.
    /// Full strength has no rating, so games against it are left out.
    fn rate(&mut self, opponent: Level, won: Option<bool>) {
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
        let mut scorecard = Scorecard::default();
        scorecard.rate(Level::EASY, Some(true));
        assert_eq!(scorecard.rating, Some(Rating { estimate: 1100, games: 1 }));
        for game in 0..60 {
            scorecard.rate(Level::NORMAL, Some(game % 2 == 0));
        }
        assert!(scorecard.rating.unwrap().estimate.abs_diff(1400) < 40, "{:?}", scorecard.rating);
    }
}
