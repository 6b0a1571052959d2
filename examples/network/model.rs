//! The network in floating point, its gradient, and rounding it to the engine's whole numbers.

use std::array::from_fn;

use chessbot::tools::engine::network::{
    CENTIPAWNS_A_POINT, FEATURE_UNITS, GREATEST_OUTPUT, MAN_INPUTS, SATURATION, UNITS,
};
use chessbot::tools::engine::trace::{FULL_PHASE, Feature, Inputs};
use rand::{Rng, RngExt};

use crate::adam::Adam;
use crate::labelled;

/// An output weight of 1 is worth this many centipawns.
const OUTPUT_SCALE: f32 = 200.0;
const POINTS: f32 = OUTPUT_SCALE / CENTIPAWNS_A_POINT as f32;
/// Each man's row is its own plus one that it shares with its kind on that rank, and one with its kind anywhere.
/// What is learnt on one square then carries over to the others.
const SHARINGS: [usize; 3] = [1, 8, 64];
/// About the slope that one position gives, so that a rare input doesn't leap each time it is seen.
const DAMPING: f32 = 3e-4;

type Row = [f32; UNITS];
type FeatureRow = [f32; 2 * FEATURE_UNITS];

pub struct Sample {
    pub inputs: Inputs,
    /// The winning chance of the side to move.
    pub label: f32,
}

#[derive(Clone)]
struct Weights {
    men: Vec<Row>,
    features: Vec<FeatureRow>,
    biases: Row,
    /// For the middlegame and the endgame: the side to move, then the other.
    outputs: [[Row; 2]; 2],
}

impl Weights {
    fn filled(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            men: (0..MAN_INPUTS).map(|_| from_fn(|_| weight())).collect(),
            features: (0..Feature::SLOTS).map(|_| from_fn(|_| weight())).collect(),
            biases: from_fn(|_| weight()),
            outputs: from_fn(|_| from_fn(|_| from_fn(|_| weight()))),
        }
    }

    /// Each side's units, before they are squared.
    fn units(&self, inputs: &Inputs) -> [Row; 2] {
        let features = inputs.features.each_ref().map(|uses| {
            let mut sums: FeatureRow = [0.0; _];
            uses.iter().for_each(|&(slot, times)| add(&mut sums, &self.features[usize::from(slot)], times.into()));
            sums
        });
        from_fn(|side| {
            let mut sums = self.biases;
            inputs.men[side].iter().for_each(|&input| add(&mut sums, &self.men[usize::from(input)], 1.0));
            add(&mut sums, &features[side][..FEATURE_UNITS], 1.0);
            add(&mut sums, &features[1 - side][FEATURE_UNITS..], 1.0);
            sums.map(|sum| sum.clamp(0.0, 1.0))
        })
    }

    fn outputs_at(&self, phase: f32) -> [Row; 2] {
        let [middlegame, endgame] = &self.outputs;
        from_fn(|side| from_fn(|unit| phase * middlegame[side][unit] + (1.0 - phase) * endgame[side][unit]))
    }

    fn add_gradient(&self, Sample { inputs, label }: &Sample, gradient: &mut Self) {
        let (units, outputs) = (self.units(inputs), self.outputs_at(inputs.phase));
        let slope = labelled::slope(value(inputs, &units, &outputs), *label) * inputs.share * OUTPUT_SCALE;
        let slopes: [Row; 2] = from_fn(|side| {
            let (units, outputs) = (&units[side], &outputs[side]);
            from_fn(|unit| if units[unit] < 1.0 { 2.0 * slope * units[unit] * outputs[unit] } else { 0.0 })
        });
        for side in 0..2 {
            let squares = units[side].map(|unit| unit * unit);
            add(&mut gradient.outputs[0][side], &squares, slope * inputs.phase);
            add(&mut gradient.outputs[1][side], &squares, slope * (1.0 - inputs.phase));
            add(&mut gradient.biases, &slopes[side], 1.0);
            inputs.men[side].iter().for_each(|&input| add(&mut gradient.men[usize::from(input)], &slopes[side], 1.0));
            let both: FeatureRow = from_fn(|unit| slopes[side ^ (unit / FEATURE_UNITS)][unit % FEATURE_UNITS]);
            for &(slot, times) in &inputs.features[side] {
                add(&mut gradient.features[usize::from(slot)], &both, times.into());
            }
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32], row: &[f32], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += times * value);
}

fn value(inputs: &Inputs, units: &[Row; 2], outputs: &[Row; 2]) -> f32 {
    // Separate sums, since the compiler may not reorder one long one.
    let mut lanes = [0.0; 16];
    for (units, outputs) in units.as_flattened().chunks_exact(16).zip(outputs.as_flattened().chunks_exact(16)) {
        lanes = from_fn(|lane| lanes[lane] + units[lane] * units[lane] * outputs[lane]);
    }
    inputs.named_value + inputs.share * OUTPUT_SCALE * lanes.iter().sum::<f32>()
}

pub struct Learner {
    /// Its men's rows are the sums of `shared`.
    weights: Weights,
    shared: [(Vec<Row>, Adam); SHARINGS.len()],
    /// For the features, the biases and the outputs.
    adams: [Adam; 3],
}

impl Learner {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut weights = Weights::filled(|| rng.random_range(-0.02..0.02));
        weights.biases.fill(0.25);
        let rows = SHARINGS.map(|sharing| weights.men.iter().step_by(sharing).copied().collect());
        Self::with(weights, rows)
    }

    /// Goes on from a [`weights_file`](Self::weights_file); `None` if it has another shape.
    pub fn resume(bytes: &[u8]) -> Option<Self> {
        let mut weights = Weights::filled(|| 0.0);
        let mut by_phase = [[[0.0; UNITS]; 2]; FULL_PHASE as usize + 1];
        let Weights { men, features, biases, .. } = &mut weights;
        let inputs = men.iter_mut().flatten().chain(features.iter_mut().flatten()).chain(biases);
        let outputs = by_phase.iter_mut().flatten().flatten().map(|weight| (weight, POINTS));
        let mut rest = bytes;
        for (weight, scale) in inputs.map(|weight| (weight, f32::from(SATURATION))).chain(outputs) {
            let number;
            (number, rest) = rest.split_first_chunk()?;
            *weight = f32::from(i16::from_le_bytes(*number)) / scale;
        }
        weights.outputs = [by_phase[FULL_PHASE as usize], by_phase[0]];

        // The widest sharing takes the mean of its men's rows, the next the mean of what is left, and so on.
        let (mut left, mut rows) = (weights.men.clone(), SHARINGS.map(|_| Vec::new()));
        for (rows, sharing) in rows.iter_mut().zip(SHARINGS).rev() {
            for group in left.chunks_mut(sharing) {
                let mut mean = [0.0; UNITS];
                group.iter().for_each(|row| add(&mut mean, row, 1.0 / sharing as f32));
                group.iter_mut().for_each(|row| add(row, &mean, -1.0));
                rows.push(mean);
            }
        }
        rest.is_empty().then(|| Self::with(weights, rows))
    }

    fn with(weights: Weights, rows: [Vec<Row>; SHARINGS.len()]) -> Self {
        let shared = rows.map(|rows| {
            let adam = Adam::new(rows.len() * UNITS, DAMPING);
            (rows, adam)
        });
        Self {
            weights,
            shared,
            adams: [2 * FEATURE_UNITS * Feature::SLOTS, UNITS, 4 * UNITS].map(|count| Adam::new(count, DAMPING)),
        }
    }

    pub fn study(&mut self, batch: &[Sample], rate: f32, decay: f32) {
        let (weights, mut gradient) = (&mut self.weights, Weights::filled(|| 0.0));
        batch.iter().for_each(|sample| weights.add_gradient(sample, &mut gradient));

        weights.men.fill([0.0; UNITS]);
        for ((rows, adam), sharing) in self.shared.iter_mut().zip(SHARINGS) {
            let mut slopes = vec![[0.0; UNITS]; rows.len()];
            (0..MAN_INPUTS).for_each(|input| add(&mut slopes[input / sharing], &gradient.men[input], 1.0));
            adam.step(rows.as_flattened_mut(), slopes.as_flattened(), rate, decay);
            (0..MAN_INPUTS).for_each(|input| add(&mut weights.men[input], &rows[input / sharing], 1.0));
        }
        let [features, biases, outputs] = &mut self.adams;
        features.step(weights.features.as_flattened_mut(), gradient.features.as_flattened(), rate, decay / 2.0);
        biases.step(&mut weights.biases, &gradient.biases, rate, 0.0);
        let output_weights = weights.outputs.as_flattened_mut().as_flattened_mut();
        outputs.step(output_weights, gradient.outputs.as_flattened().as_flattened(), rate, decay / 2.0);
        let greatest = f32::from(GREATEST_OUTPUT) / POINTS;
        output_weights.iter_mut().for_each(|weight| *weight = weight.clamp(-greatest, greatest));
    }

    pub fn mean_error(&self, samples: &[Sample]) -> f64 {
        labelled::mean_error(samples.iter().map(|Sample { inputs, label }| {
            (value(inputs, &self.weights.units(inputs), &self.weights.outputs_at(inputs.phase)), *label)
        }))
    }

    pub fn weights_file(&self) -> Vec<u8> {
        let Weights { men, features, biases, .. } = &self.weights;
        let inputs = [men.as_flattened(), features.as_flattened(), biases].concat();
        let outputs = (0..=FULL_PHASE).flat_map(|phase| self.weights.outputs_at(phase as f32 / FULL_PHASE as f32));
        let scaled = inputs.into_iter().map(|weight| weight * f32::from(SATURATION));
        let scaled = scaled.chain(outputs.flatten().map(|weight| weight * POINTS));
        scaled.flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}
