//! Fits the evaluation's network to what the named terms miss in scored positions, and prints the new
//! `src/engine/eval/network/weights.bin`. Run it after any change to those terms.
//!
//! ```text
//! cargo run --release --features tools --example network -- positions.txt > weights.bin
//! ```

#[path = "../common/adam.rs"]
mod adam;
#[path = "../common/labelled.rs"]
mod labelled;
mod model;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

use chessbot::chess::{Color, Position};
use chessbot::tools::engine::trace::Inputs;
use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use labelled::Samples;
use model::{Learner, Sample};

const BATCH: usize = 2048;

#[derive(Parser)]
struct Arguments {
    #[arg(required = true)]
    positions: Vec<PathBuf>,
    /// Weights to start from, in place of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 16)]
    epochs: usize,
    /// The first step size, which falls steadily to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Weights shrink by this share of the step size at each step, so that rare inputs don't learn accidents
    #[arg(long, default_value_t = 0.8)]
    decay: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { positions, from, epochs, rate, decay, seed } = Arguments::parse();
    let Samples { mut training, held_out } = labelled::read(&positions, sample)?;
    let named = held_out.iter().map(|sample| (sample.inputs.named_value, sample.label));
    eprintln!(
        "{} positions to fit; held-out error of the named terms {:.3}",
        training.len(),
        labelled::mean_error(named)
    );

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut learner = match from {
        Some(path) => {
            let bytes = std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            Learner::resume(&bytes).ok_or_else(|| format!("{}: not this network's weights", path.display()))?
        }
        None => Learner::new(&mut rng),
    };
    let batches = training.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        training.shuffle(&mut rng);
        for (index, batch) in training.chunks(BATCH).enumerate() {
            let progress = (epoch * batches + index) as f32 / (epochs * batches) as f32;
            learner.study(batch, rate * (1.0 - progress), decay);
        }
        let [fitted, unseen] = [&training[..held_out.len()], &held_out].map(|samples| learner.mean_error(samples));
        eprintln!("epoch {}: error {fitted:.3} fitted, {unseen:.3} held out", epoch + 1);
    }
    Ok(io::stdout().write_all(&learner.weights_file())?)
}

fn sample(position: &Position, chance: f32) -> Option<Sample> {
    let label = if position.turn() == Color::White { chance } else { 1.0 - chance };
    Some(Sample { inputs: Inputs::of(position)?, label })
}
