//! Positions with a score for White, as `positions` and `selfplay` write them, and the cost of misjudging one.

use std::error::Error;
use std::path::PathBuf;

use chessbot::chess::Position;
use chessbot::tools::engine::WINNING_CHANCE_SLOPE;

const SLOPE: f32 = WINNING_CHANCE_SLOPE as f32;
/// An error in the chance counts by its square up to here, and then only in proportion: it is mostly a hidden tactic.
const OUTLIER: f32 = 0.1;
/// One position in this many, from the end of the first file so that whole games are left out, only judges the fit.
const HELD_OUT: usize = 20;

pub struct Samples<T> {
    pub training: Vec<T>,
    pub held_out: Vec<T>,
}

/// `sample` is given each position and White's winning chance, from 0 to 1.
pub fn read<T>(paths: &[PathBuf], sample: impl Fn(&Position, f32) -> Option<T>) -> Result<Samples<T>, Box<dyn Error>> {
    let mut samples = Samples { training: Vec::new(), held_out: Vec::new() };
    for path in paths {
        let text = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        for line in text.lines() {
            let (position, chance) = parse(line).map_err(|error| format!("{}: {line}: {error}", path.display()))?;
            samples.training.extend(sample(&position, chance));
        }
        if samples.held_out.is_empty() {
            let count = samples.training.len();
            samples.held_out = samples.training.split_off(count - count / HELD_OUT);
        }
    }
    if samples.held_out.is_empty() { Err("too few positions".into()) } else { Ok(samples) }
}

fn parse(line: &str) -> Result<(Position, f32), Box<dyn Error>> {
    let (fen, centipawns) = line.split_once(';').ok_or("no score")?;
    Ok((fen.parse()?, chance(centipawns.parse()?)))
}

fn chance(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-SLOPE * centipawns).exp())
}

/// The cost's slope by the value (Huber's loss on the winning chance).
pub fn slope(centipawns: f32, label: f32) -> f32 {
    let chance = chance(centipawns);
    (chance - label).clamp(-OUTLIER, OUTLIER) * chance * (1.0 - chance) * SLOPE
}

/// How far values are from their labels on average, in points of winning chance.
pub fn mean_error(values_and_labels: impl ExactSizeIterator<Item = (f32, f32)>) -> f64 {
    let count = values_and_labels.len() as f64;
    100.0 * values_and_labels.map(|(value, label)| f64::from((chance(value) - label).abs())).sum::<f64>() / count
}
