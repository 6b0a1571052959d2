//! Fits the model of people's move preferences, and prints the new `src/engine/human/preference.txt`.
//!
//! The games are JSON lines such as `{"white": 1450, "black": 1502, "moves": "e2e4 c7c5 g1f3"}`.
//!
//! ```text
//! cargo run --release --features tools --example preferences -- games.jsonl > preference.txt
//! ```

#[path = "../common/adam.rs"]
mod adam;
mod learning;

use std::error::Error;
use std::path::PathBuf;

use chessbot::chess::{Color, Game};
use chessbot::tools::engine::{Engine, moves_with_cues};
use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Deserialize;

use learning::{Decision, Learner};

/// One game in this many only judges the fit.
const HELD_OUT: usize = 10;

#[derive(Parser)]
struct Arguments {
    games: PathBuf,
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Deserialize)]
struct Record {
    white: u16,
    black: u16,
    moves: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let mut engine = Engine::new(1);
    for (index, line) in std::fs::read_to_string(&arguments.games)?.lines().enumerate() {
        let decisions = decisions(&mut engine, line).map_err(|error| format!("line {}: {error}", index + 1))?;
        if index % HELD_OUT == 0 { &mut held_out } else { &mut training }.extend(decisions);
    }
    eprintln!("{} decisions to fit, {} held out", training.len(), held_out.len());

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    let mut learner = Learner::new(&mut rng);
    for epoch in 0..arguments.epochs {
        learner.study(&training, 1.0 - epoch as f32 / arguments.epochs as f32, &mut rng);
        eprintln!("epoch {}: held out {}", epoch + 1, learner.examine(&held_out));
    }
    eprintln!("fitted {}", learner.examine(&training));
    print!("{}", learner.model());
    Ok(())
}

/// Every move of a game for which there was a choice.
fn decisions(engine: &mut Engine, line: &str) -> Result<Vec<Decision>, Box<dyn Error>> {
    let record: Record = serde_json::from_str(line)?;
    let (mut game, mut decisions) = (Game::default(), Vec::new());
    for text in record.moves.split_whitespace() {
        let played = game.position().parse_uci(text).ok_or_else(|| format!("{text} is not legal"))?;
        let (moves, options): (Vec<_>, Vec<_>) = moves_with_cues(engine, &game).into_iter().unzip();
        if let Some(chosen) = moves.iter().position(|&mv| mv == played).filter(|_| moves.len() > 1) {
            let rating = if game.position().turn() == Color::White { record.white } else { record.black };
            decisions.push(Decision { options, chosen, rating });
        }
        // People sometimes play on in a position that is already drawn.
        if game.play(played).is_err() {
            break;
        }
    }
    Ok(decisions)
}
