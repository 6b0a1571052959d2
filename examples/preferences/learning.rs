//! Making the moves that people chose as likely as possible under the model.

use std::fmt;

use chessbot::tools::engine::Cues;
use chessbot::tools::engine::preference::{
    Model, OUTPUT_RATING_ROW, OUTPUT_ROW, RATING_ROW, ROWS, Row, UNITS, strength,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::adam::Adam;

const BATCH: usize = 128;
const RATE: f32 = 0.004;
/// Weights shrink by this share of the rate at each step, so that rare cues don't learn accidents.
const DECAY: f32 = 0.05;

/// A position's legal moves, and the one that a person chose.
pub struct Decision {
    pub options: Vec<Cues>,
    pub chosen: usize,
    pub rating: u16,
}

pub struct Learner {
    model: Model,
    adam: Adam,
}

/// How well the model foresees a set of decisions.
pub struct Marks {
    surprise: f64,
    favourite_played: f64,
}

impl Learner {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut random_row = |size: f32| std::array::from_fn(|_| rng.random_range(-size..size));
        let rows = (0..ROWS).map(|row| random_row(if row == OUTPUT_ROW { 0.5 } else { 0.05 })).collect();
        Self { model: Model { rows }, adam: Adam::new(ROWS * UNITS) }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// One pass over the decisions, at `pace` times the full rate.
    pub fn study(&mut self, decisions: &[Decision], pace: f32, rng: &mut impl Rng) {
        let mut order: Vec<_> = decisions.iter().collect();
        order.shuffle(rng);
        for batch in order.chunks(BATCH) {
            let mut gradient = vec![[0.0; UNITS]; ROWS];
            batch.iter().for_each(|decision| self.add_gradient(decision, &mut gradient));
            let weights = self.model.rows.as_flattened_mut();
            self.adam.step(weights, gradient.as_flattened(), RATE * pace);
            weights.iter_mut().for_each(|weight| *weight *= 1.0 - DECAY * RATE * pace);
        }
    }

    pub fn examine(&self, decisions: &[Decision]) -> Marks {
        let mut marks = Marks { surprise: 0.0, favourite_played: 0.0 };
        for decision in decisions {
            let odds = self.probabilities(decision);
            let chosen = odds[decision.chosen];
            marks.surprise -= f64::from(chosen).ln() / decisions.len() as f64;
            marks.favourite_played += f64::from(odds.iter().all(|&other| other <= chosen)) / decisions.len() as f64;
        }
        marks
    }

    fn probabilities(&self, Decision { options, rating, .. }: &Decision) -> Vec<f32> {
        let preferences: Vec<_> = options.iter().map(|cues| self.model.preference(cues, *rating)).collect();
        let greatest = preferences.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<_> = preferences.iter().map(|preference| (preference - greatest).exp()).collect();
        let total: f32 = odds.iter().sum();
        odds.iter().map(|odds| odds / total).collect()
    }

    fn add_gradient(&self, decision: &Decision, gradient: &mut [Row]) {
        let strength = strength(decision.rating);
        let outputs = self.model.outputs(strength);
        for (index, (cues, probability)) in decision.options.iter().zip(self.probabilities(decision)).enumerate() {
            let excess = probability - f32::from(index == decision.chosen);
            let units = self.model.units(cues, strength);
            add(&mut gradient[OUTPUT_ROW], &units, excess);
            add(&mut gradient[OUTPUT_RATING_ROW], &units, excess * strength);
            let active = std::array::from_fn(|unit| if units[unit] > 0.0 { outputs[unit] } else { 0.0 });
            add(&mut gradient[RATING_ROW], &active, excess * strength);
            cues.slots().for_each(|slot| add(&mut gradient[slot], &active, excess));
        }
    }
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += times * value);
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "log loss {:.3}, favourite played {:.1}%", self.surprise, 100.0 * self.favourite_played)
    }
}
