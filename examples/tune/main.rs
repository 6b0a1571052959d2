//! Fits the evaluation's weights to positions from `selfplay`, starting from the present ones, and prints the new
//! `src/engine/eval/weights.rs`.
//!
//! ```text
//! cargo run --release --features tools --example tune -- positions.txt > weights.rs
//! ```

#[path = "../common/adam.rs"]
mod adam;
mod model;
mod source;

use std::error::Error;
use std::path::PathBuf;

use chessbot::tools::engine::trace::{Feature, Trace, fitted};
use clap::Parser;

use adam::Adam;
use model::{Sample, Weights, logistic};

/// One position in this many, taken from the end so that whole games are left out, only judges the fit.
const HELD_OUT: usize = 10;
const BATCH: usize = 16_384;

#[derive(Parser)]
struct Arguments {
    #[arg(required = true)]
    positions: Vec<PathBuf>,
    #[arg(long, default_value_t = 40)]
    epochs: usize,
    /// How much of a label is the game's result; the rest is the search's score, which is less noisy but biased
    #[arg(long, default_value_t = 0.4)]
    result_share: f32,
    /// The cost of moving a weight, which keeps rare features from following noise
    #[arg(long, default_value_t = 0.002)]
    stiffness: f32,
    /// The cost of moving neighbouring weights of a table differently
    #[arg(long, default_value_t = 0.006)]
    smoothness: f32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut samples = Vec::new();
    for path in &arguments.positions {
        for line in std::fs::read_to_string(path)?.lines() {
            samples.extend(read_sample(line).map_err(|error| format!("{}: {line}: {error}", path.display()))?);
        }
    }
    if samples.len() < HELD_OUT {
        return Err("too few positions".into());
    }
    let start: Weights =
        Feature::ALL.iter().flat_map(|&feature| fitted(feature)).map(|&(mg, eg)| [mg.into(), eg.into()]).collect();
    let slope = fit_slope(&samples);
    for sample in &mut samples {
        let searched = logistic(slope * sample.score);
        sample.label = searched + arguments.result_share * (sample.result - searched);
    }

    let (training, held_out) = samples.split_at(samples.len() - samples.len() / HELD_OUT);
    let weights = descend(&start, training, slope, &arguments);
    eprintln!("{} positions, slope {slope:.5}", samples.len());
    for (name, weights) in [("before", &start), ("after", &weights)] {
        let [fitted, unseen] = [training, held_out].map(|samples| model::mean_error(weights, samples, slope));
        eprintln!("error {name}: {fitted:.6} fitted, {unseen:.6} held out");
    }
    print!("{}", source::weights_file(&weights));
    Ok(())
}

fn read_sample(line: &str) -> Result<Option<Sample>, Box<dyn Error>> {
    let [fen, score, result] = line.split(';').collect::<Vec<_>>()[..] else { return Err("not three fields".into()) };
    let (score, result) = (score.parse()?, result.parse()?);
    Ok(Trace::of(&fen.parse()?).map(|trace| Sample { trace, score, result, label: result }))
}

/// The slope at which the scores best predict the results. Holding it fixed keeps the weights on their scale.
fn fit_slope(samples: &[Sample]) -> f32 {
    let error = |slope: f32| -> f64 {
        samples.iter().map(|sample| f64::from(logistic(slope * sample.score) - sample.result).powi(2)).sum()
    };
    let slopes = (20..100u8).map(|step| f32::from(step) * 1e-4).map(|slope| (error(slope), slope));
    slopes.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, slope)| slope)
}

fn descend(start: &Weights, samples: &[Sample], slope: f32, arguments: &Arguments) -> Weights {
    let mut weights = start.clone();
    let mut adam = Adam::new(2 * Feature::SLOTS);
    let neighbours = source::neighbouring_slots();
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..arguments.epochs {
        let rate = 1.0 - 0.95 * epoch as f32 / arguments.epochs as f32;
        for batch in 0..batches {
            let mut gradient = vec![[0.0; 2]; Feature::SLOTS];
            for sample in samples[batch..].iter().step_by(batches) {
                model::add_gradient(&weights, sample, slope, &mut gradient);
            }
            for phase in 0..2 {
                let moved = |slot: usize| (weights[slot][phase] - start[slot][phase]) / batches as f32;
                for (slot, slope) in gradient.iter_mut().enumerate() {
                    slope[phase] += arguments.stiffness * moved(slot);
                }
                for &(a, b) in &neighbours {
                    let strain = arguments.smoothness * (moved(a) - moved(b));
                    gradient[a][phase] += strain;
                    gradient[b][phase] -= strain;
                }
            }
            adam.step(weights.as_flattened_mut(), gradient.as_flattened(), rate);
        }
    }
    weights
}
