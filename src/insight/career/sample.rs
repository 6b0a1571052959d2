//! Running counts, and whether two of them differ by more than chance.

use std::ops::{Add, Sub};

use serde::Serialize;

/// Nothing is concluded from fewer games.
const FEWEST: u32 = 5;

/// The mean and the spread of some figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: u32,
    sum: f64,
    sum_of_squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }

    pub(super) fn is_enough(&self) -> bool {
        self.count >= FEWEST
    }

    /// Whether its mean is above the other's by so many standard errors. The spread is that of both together, so a
    /// short run of equal results proves no more than it should.
    pub(super) fn exceeds(&self, other: &Self, errors: f64) -> bool {
        let (own, others) = (f64::from(self.count), f64::from(other.count));
        let (count, sum) = (own + others, self.sum + other.sum);
        let variance = (self.sum_of_squares + other.sum_of_squares - sum * sum / count).max(0.0) / (count - 1.0);
        let margin = errors * (variance / own + variance / others).sqrt();
        self.is_enough() && other.is_enough() && self.sum / own - other.sum / others > margin + 1e-6
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    pub(super) fn record(&mut self, points: f64) {
        *match points {
            1.0.. => &mut self.wins,
            0.5.. => &mut self.draws,
            _ => &mut self.losses,
        } += 1;
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Each game's points, from 0 to 1.
    pub fn sample(&self) -> Sample {
        let (wins, draws) = (f64::from(self.wins), f64::from(self.draws));
        Sample { count: self.games(), sum: wins + draws / 2.0, sum_of_squares: wins + draws / 4.0 }
    }
}

impl Add for Results {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, draws: self.draws + other.draws, losses: self.losses + other.losses }
    }
}

/// The results without some of their number.
impl Sub for Results {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self { wins: self.wins - part.wins, draws: self.draws - part.draws, losses: self.losses - part.losses }
    }
}
