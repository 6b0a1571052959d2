//! Fits one of the two models of people's choices, and prints its new file for `src/engine/human/`. The second builds
//! on the first, so put `instinct.bin` in place before fitting `reflection.bin`.
//!
//! ```text
//! cargo run --release --features tools --example preferences -- instinct games.jsonl --test other.jsonl > instinct.bin
//! ```

#[path = "../common/adam.rs"]
mod adam;
#[path = "../common/games.rs"]
mod games;
mod learning;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

use chessbot::chess::{Color, Position};
use chessbot::tools::engine::preference::{INSTINCT, Instinct, Reflection, chances};
use chessbot::tools::engine::{Engine, MIDDLING, Past, first_sight, second_look};
use clap::{Parser, ValueEnum};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde::Deserialize;

use learning::{Decision, Learner};

const INSTINCT_RATE: f32 = 0.0025;
/// So many games' decisions are shuffled together.
const GAMES_AT_ONCE: usize = 500;
const REFLECTION_RATE: f32 = 0.004;
const REFLECTION_EPOCHS: usize = 6;
/// A game that starts from a FEN has few earlier moves or none, so the models must learn to do without.
const RECALLED: [usize; 13] = [0, 1, ALL, ALL, ALL, ALL, ALL, 1, ALL, ALL, ALL, ALL, ALL];
const ALL: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Stage {
    /// One pass, through the files in order
    Instinct,
    /// Needs a search for each move, and only a thousand games or so
    Reflection,
}

#[derive(Parser)]
struct Arguments {
    stage: Stage,
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Games that only judge the fit; may be given more than once
    #[arg(long)]
    test: Vec<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Deserialize)]
struct Record {
    white: u16,
    black: u16,
    #[serde(alias = "moves")]
    san: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { stage, games, test, seed } = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut records: Vec<Record> = Vec::new();
    for path in &games {
        let start = records.len();
        records.extend(games::read(path)?);
        records[start..].shuffle(&mut rng);
    }
    let tests: Vec<Vec<Record>> = test.iter().map(|path| games::read(path)).collect::<Result<_, _>>()?;
    let tests: Vec<_> = tests.iter().map(|records| decisions(records, stage, &[ALL])).collect();
    let file = match stage {
        Stage::Instinct => fit_instinct(&records, &tests, &mut rng),
        Stage::Reflection => fit_reflection(decisions(&records, stage, &RECALLED), &tests, &mut rng),
    };
    Ok(io::stdout().write_all(&file)?)
}

fn fit_instinct(records: &[Record], tests: &[Vec<Decision>], rng: &mut impl Rng) -> Vec<u8> {
    let mut learner = Learner::<Instinct>::new(rng);
    let (rounds, mut studied) = (records.len().div_ceil(GAMES_AT_ONCE), 0);
    for (round, records) in records.chunks(GAMES_AT_ONCE).enumerate() {
        let mut decisions = decisions(records, Stage::Instinct, &RECALLED);
        decisions.shuffle(rng);
        learner.study(&decisions, INSTINCT_RATE * (1.0 - round as f32 / rounds as f32));
        studied += decisions.len();
        if (rounds - 1 - round) % 25 == 0 {
            tests.iter().for_each(|test| eprintln!("after {studied} decisions: {}", learner.examine(test)));
        }
    }
    learner.weights_file()
}

fn fit_reflection(mut decisions: Vec<Decision>, tests: &[Vec<Decision>], rng: &mut impl Rng) -> Vec<u8> {
    let mut learner = Learner::<Reflection>::new(rng);
    for epoch in 0..REFLECTION_EPOCHS {
        decisions.shuffle(rng);
        learner.study(&decisions, REFLECTION_RATE * (1.0 - epoch as f32 / REFLECTION_EPOCHS as f32));
    }
    eprintln!("{} decisions fitted: {}", decisions.len(), learner.examine(&decisions));
    tests.iter().for_each(|test| eprintln!("{} held out: {}", test.len(), learner.examine(test)));
    learner.weights_file()
}

/// Every move for which there was a choice, each in turn with as many earlier plies as `recalled` says.
fn decisions(records: &[Record], stage: Stage, recalled: &[usize]) -> Vec<Decision> {
    let (mut engine, mut decisions) = (Engine::new(1), Vec::new());
    for record in records {
        let (moves, mut positions): (Vec<_>, Vec<_>) = games::replay(&record.san).unzip();
        positions.insert(0, Position::default());
        for (ply, &played) in moves.iter().enumerate() {
            let legal = positions[ply].legal_moves();
            let Some(chosen) = legal.iter().position(|&mv| mv == played).filter(|_| legal.len() > 1) else { continue };
            let rating = if positions[ply].turn() == Color::White { record.white } else { record.black };
            let start = ply.saturating_sub(recalled[decisions.len() % recalled.len()]);
            let past = Past { positions: &positions[start..=ply], moves: &moves[start..ply] };
            let (mut options, mut earlier) = (first_sight(&mut engine, past), Vec::new());
            if stage == Stage::Reflection {
                earlier = INSTINCT.preferences(&options, rating);
                options = second_look(&mut engine, past, &chances(INSTINCT.preferences(&options, MIDDLING)));
            }
            decisions.push(Decision { options, earlier, chosen, rating });
        }
    }
    decisions
}
