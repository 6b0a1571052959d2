//! Fits the weights of the named terms to scored positions, starting from the present ones, and prints the new
//! `src/engine/eval/weights.rs`.
//!
//! ```text
//! cargo run --release --features tools --example tune -- positions.txt > weights.rs
//! ```

#[path = "../common/adam.rs"]
mod adam;
#[path = "../common/labelled.rs"]
mod labelled;
mod model;
mod source;

use std::error::Error;
use std::path::PathBuf;

use chessbot::tools::engine::trace::{Feature, Trace, fitted};
use clap::Parser;

use adam::Adam;
use labelled::Samples;
use model::{Sample, Weights};

const BATCH: usize = 8192;

#[derive(Parser)]
struct Arguments {
    #[arg(required = true)]
    positions: Vec<PathBuf>,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The cost of moving a weight, which keeps rare features from following noise
    #[arg(long, default_value_t = 0.0002)]
    stiffness: f32,
    /// The cost of moving neighbouring weights of a table differently
    #[arg(long, default_value_t = 0.001)]
    smoothness: f32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let sample = |position: &_, label| Some(Sample { trace: Trace::of(position)?, label });
    let Samples { training, held_out } = labelled::read(&arguments.positions, sample)?;
    let start: Weights =
        Feature::ALL.iter().flat_map(|&feature| fitted(feature)).map(|&(mg, eg)| [mg.into(), eg.into()]).collect();
    let weights = descend(&start, &training, &arguments);
    eprintln!("{} positions to fit, {} held out", training.len(), held_out.len());
    for (name, weights) in [("before", &start), ("after", &weights)] {
        eprintln!("held-out error {name}: {:.3}", model::mean_error(weights, &held_out));
    }
    print!("{}", source::weights_file(&weights));
    Ok(())
}

fn descend(start: &Weights, samples: &[Sample], arguments: &Arguments) -> Weights {
    let mut weights = start.clone();
    let mut adam = Adam::new(2 * Feature::SLOTS, 1e-12);
    let neighbours = source::neighbouring_slots();
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..arguments.epochs {
        for batch in 0..batches {
            let rate = 2.0 * (1.0 - (epoch * batches + batch) as f32 / (arguments.epochs * batches) as f32);
            let mut gradient = vec![[0.0; 2]; Feature::SLOTS];
            for sample in samples[batch..].iter().step_by(batches) {
                model::add_gradient(&weights, sample, &mut gradient);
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
            adam.step(weights.as_flattened_mut(), gradient.as_flattened(), rate, 0.0);
        }
    }
    weights
}
