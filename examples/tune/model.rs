//! The evaluation in floating point, and its gradient.

use chessbot::tools::engine::trace::{DANGER_ENDGAME_DIVISOR, DANGER_SQUARE_DIVISOR, Trace, Use};

use crate::labelled;

const SQUARE_DIVISOR: f32 = DANGER_SQUARE_DIVISOR as f32;
const ENDGAME_DIVISOR: f32 = DANGER_ENDGAME_DIVISOR as f32;
/// Danger to White's king counts against White.
const DANGER_SIGNS: [f32; 2] = [-1.0, 1.0];

/// By slot: middlegame, endgame.
pub type Weights = Vec<[f32; 2]>;

/// A position; the numbers are all for White.
pub struct Sample {
    pub trace: Trace,
    /// The winning chance that the evaluation should give.
    pub label: f32,
}

struct Evaluation {
    value: f32,
    /// What a point of middlegame, and of endgame, adds to the value.
    shares: [f32; 2],
    danger: [[f32; 2]; 2],
}

pub fn mean_error(weights: &Weights, samples: &[Sample]) -> f64 {
    labelled::mean_error(samples.iter().map(|sample| (evaluate(weights, &sample.trace).value, sample.label)))
}

pub fn add_gradient(weights: &Weights, sample: &Sample, gradient: &mut Weights) {
    let Evaluation { value, shares, danger } = evaluate(weights, &sample.trace);
    let slope = labelled::slope(value, sample.label);
    let [middlegame, endgame] = shares.map(|share| share * slope);
    spread(&sample.trace.linear, [middlegame, endgame], gradient);
    for ((uses, [early, late]), sign) in sample.trace.danger.iter().zip(danger).zip(DANGER_SIGNS) {
        let rates = [middlegame * 2.0 * early / SQUARE_DIVISOR, endgame * f32::from(late > 0.0) / ENDGAME_DIVISOR];
        spread(uses, rates.map(|rate| sign * rate), gradient);
    }
}

fn evaluate(weights: &Weights, trace: &Trace) -> Evaluation {
    let [mut middlegame, mut endgame] = sum(weights, &trace.linear);
    let danger = trace.danger.each_ref().map(|uses| sum(weights, uses).map(|danger| danger.max(0.0)));
    for ([early, late], sign) in danger.into_iter().zip(DANGER_SIGNS) {
        middlegame += sign * early * early / SQUARE_DIVISOR;
        endgame += sign * late / ENDGAME_DIVISOR;
    }
    let shares = [trace.phase, (1.0 - trace.phase) * trace.winnable[usize::from(endgame < 0.0)]];
    Evaluation { value: middlegame * shares[0] + endgame * shares[1], shares, danger }
}

fn sum(weights: &Weights, uses: &[Use]) -> [f32; 2] {
    uses.iter().fold([0.0; 2], |sum, &(slot, times)| {
        [0, 1].map(|phase| sum[phase] + weights[usize::from(slot)][phase] * f32::from(times))
    })
}

fn spread(uses: &[Use], rates: [f32; 2], gradient: &mut Weights) {
    for &(slot, times) in uses {
        let slope = &mut gradient[usize::from(slot)];
        *slope = [0, 1].map(|phase| slope[phase] + rates[phase] * f32::from(times));
    }
}
