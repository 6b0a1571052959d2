//! Making the moves that people chose as likely as possible under a model.

use std::array::from_fn;
use std::fmt;

use chessbot::tools::engine::cues::Options;
use chessbot::tools::engine::preference::{Model, add, chances, dot};
use rand::{Rng, RngExt};

use crate::adam::Adam;

const BATCH: usize = 512;
/// Weights shrink by this share of the rate at each step, so that rare cues don't learn accidents.
const DECAY: f32 = 0.03;
/// Unlikely moves are many and teach little, so they are sampled: one each time their chances add up to this much.
const WORTH_A_STEP: f32 = 0.01;
/// Dozens of settings are summed in each position, so each takes smaller steps than a cue.
const SETTING_PACE: f32 = 0.25;
/// About the slope that one decision gives, so that a rare cue doesn't leap each time it is seen.
const DAMPING: f32 = 0.05;

/// A position's legal moves, and the one that a person chose.
pub struct Decision {
    pub options: Options,
    /// The preferences that the model adds to.
    pub earlier: Vec<f32>,
    pub chosen: usize,
    pub rating: u16,
}

pub struct Learner<M> {
    pub model: M,
    /// For the cues' rows, and for the rest.
    adams: [Adam; 2],
}

/// How well a model foresees a set of decisions.
pub struct Marks {
    surprise: f64,
    favourite_played: f64,
}

impl<const UNITS: usize, const SETTINGS: usize, const CUES: usize> Learner<Model<UNITS, SETTINGS, CUES>> {
    const ROWS: usize = Model::<UNITS, SETTINGS, CUES>::ROWS;

    pub fn new(rng: &mut impl Rng) -> Self {
        let size = |row| match row {
            _ if row < CUES => 0.08,
            _ if row == CUES + 2 * SETTINGS + 1 => 0.3,
            _ => 0.005,
        };
        let rows = (0..Self::ROWS).map(|row| from_fn(|_| size(row) * rng.random_range(-1.0..1.0))).collect();
        Self { model: Model { rows }, adams: [CUES, Self::ROWS - CUES].map(|rows| Adam::new(rows * UNITS, DAMPING)) }
    }

    pub fn study(&mut self, decisions: &[Decision], rate: f32) {
        for batch in decisions.chunks(BATCH) {
            let (mut gradient, mut pooled) = (vec![[0.0; UNITS]; Self::ROWS], 0.0);
            batch.iter().for_each(|decision| self.add_gradient(decision, &mut gradient, &mut pooled));
            let (cues, context) = self.model.rows.split_at_mut(CUES);
            self.adams[0].step(cues.as_flattened_mut(), gradient[..CUES].as_flattened(), rate, DECAY);
            self.adams[1].step(context.as_flattened_mut(), gradient[CUES..].as_flattened(), rate * SETTING_PACE, DECAY);
        }
    }

    pub fn examine(&self, decisions: &[Decision]) -> Marks {
        let mut marks = Marks { surprise: 0.0, favourite_played: 0.0 };
        for decision in decisions {
            let odds = decision.chances(self.model.preferences(&decision.options, decision.rating));
            let chosen = odds[decision.chosen];
            marks.surprise -= f64::from(chosen).ln() / decisions.len() as f64;
            marks.favourite_played += f64::from(odds.iter().all(|&other| other <= chosen)) / decisions.len() as f64;
        }
        marks
    }

    fn add_gradient(&self, decision: &Decision, gradient: &mut [[f32; UNITS]], pooled: &mut f32) {
        let Options { setting, moves } = &decision.options;
        let [thresholds, weights] = self.model.context(setting, decision.rating);
        let units: Vec<_> = moves.iter().map(|cues| self.model.units(cues, &thresholds)).collect();
        let odds = decision.chances(units.iter().map(|units| dot(units, &weights)).collect());
        let mut context = [[0.0; UNITS]; 2];
        for (index, (cues, units)) in moves.iter().zip(&units).enumerate() {
            let mut excess = odds[index] - f32::from(index == decision.chosen);
            if (0.0..WORTH_A_STEP).contains(&excess) {
                *pooled += excess;
                excess = if *pooled >= WORTH_A_STEP { WORTH_A_STEP } else { 0.0 };
                *pooled -= excess;
            }
            if excess != 0.0 {
                let active = from_fn(|unit| if units[unit] > 0.0 { excess * weights[unit] } else { 0.0 });
                cues.slots().for_each(|slot| add(&mut gradient[slot], &active, 1.0));
                add(&mut context[0], &active, 1.0);
                add(&mut context[1], units, excess);
            }
        }
        for (row, times) in Model::<UNITS, SETTINGS, CUES>::context_rows(setting, decision.rating) {
            (0..2).for_each(|half| add(&mut gradient[row + half], &context[half], times));
        }
    }

    pub fn weights_file(&self) -> Vec<u8> {
        let row = |row: &[f32; UNITS]| {
            let step = row.iter().fold(f32::EPSILON, |greatest, weight| weight.abs().max(greatest)) / 127.0;
            step.to_le_bytes().into_iter().chain(row.map(|weight| ((weight / step).round() as i8).cast_unsigned()))
        };
        self.model.rows.iter().flat_map(row).collect()
    }
}

impl Decision {
    fn chances(&self, mut preferences: Vec<f32>) -> Vec<f32> {
        preferences.iter_mut().zip(&self.earlier).for_each(|(preference, earlier)| *preference += earlier);
        chances(preferences)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "log loss {:.3}, favourite played {:.1}%", self.surprise, 100.0 * self.favourite_played)
    }
}
