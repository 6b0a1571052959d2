//! Plays the engine against itself and prints quiet positions for `tune` and `network`: `FEN;centipawns`, for White.
//!
//! ```text
//! cargo run --release --features tools --example selfplay -- --games 5000 > positions.txt
//! ```

use std::io::{self, BufWriter, Write};
use std::sync::atomic::AtomicBool;

use chessbot::chess::{Color, Game, Move, Position};
use chessbot::tools::engine::{Engine, Level, Limits, Score, Style, WINNING_CHANCE_SLOPE, is_noisy, see};
use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

/// An opening further from level than this teaches nothing, in centipawns.
const MOST_LOPSIDED_OPENING: i32 = 450;
/// A game is adjudicated after this many plies in a row that are decided, or dead level.
const PLIES_TO_ADJUDICATE: usize = 6;
const DECIDED: i32 = 1000;
const DEAD_LEVEL: i32 = 12;
const EARLIEST_DRAW: usize = 70;
/// How much of a position's label comes from the next position's.
const HINDSIGHT: f64 = 0.8;
/// Keeps the label of a decided game finite.
const LEAST_CHANCE: f64 = 0.001;

#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    games: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 1200)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Ply {
    position: Position,
    mv: Move,
    /// For White.
    score: Score,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    let mut engine = Engine::new(2);
    let mut out = BufWriter::new(io::stdout().lock());
    let games = std::iter::repeat_with(|| play(&mut engine, random_opening(&mut rng), arguments.nodes, &mut rng));
    for (plies, result) in games.flatten().take(arguments.games) {
        for (ply, label) in plies.iter().zip(labels(&plies, result)).filter(|(ply, _)| is_quiet(ply)) {
            writeln!(out, "{};{label:.0}", ply.position.fen())?;
        }
        out.flush()?;
    }
    Ok(())
}

/// Centipawns for each ply: its score blended with the later ones and the result (Sutton's λ-return), since the rest
/// of the game shows what a short search missed.
fn labels(plies: &[Ply], result: f32) -> Vec<f64> {
    let mut labels = vec![0.0; plies.len()];
    let mut chance = f64::from(result);
    for (ply, label) in plies.iter().zip(&mut labels).rev() {
        chance = (1.0 - HINDSIGHT) * ply.score.winning_chance() / 100.0 + HINDSIGHT * chance;
        let held = chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        *label = (held / (1.0 - held)).ln() / WINNING_CHANCE_SLOPE;
    }
    labels
}

/// A few moves that give nothing away at once, and now and then one that does, so that material gets out of balance.
fn random_opening(rng: &mut impl Rng) -> Game {
    let mut game = Game::default();
    for _ in 0..rng.random_range(6..12) {
        let position = *game.position();
        let weight = |&mv: &Move| if see(&position, mv) < 0 { 1 } else { 4 };
        let Ok(mv) = position.legal_moves().choose_weighted(rng, weight).copied() else { break };
        if game.play(mv).is_err() {
            break;
        }
    }
    game
}

/// The game's plies and White's points; `None` if the opening was too lopsided.
fn play(engine: &mut Engine, mut game: Game, nodes: u64, rng: &mut impl Rng) -> Option<(Vec<Ply>, f32)> {
    let (limits, stop) = (Limits::nodes(nodes), AtomicBool::new(false));
    let mut plies = Vec::new();
    loop {
        game.claim_draw();
        if let Some(outcome) = game.outcome() {
            return Some((plies, outcome.winner().map_or(0.5, |winner| f32::from(winner == Color::White))));
        }
        let choice = engine.choose_move(&game, Level::MAX, &Style::default(), &limits, rng, &stop)?;
        let (position, score) = (*game.position(), choice.analysis.lines.first()?.score);
        if plies.is_empty() && score.centipawns().abs() > MOST_LOPSIDED_OPENING {
            return None;
        }
        plies.push(Ply {
            position,
            mv: choice.mv,
            score: if position.turn() == Color::White { score } else { -score },
        });
        if let Some(result) = adjudicate(&plies) {
            return Some((plies, result));
        }
        game.play(choice.mv).ok()?;
    }
}

fn adjudicate(plies: &[Ply]) -> Option<f32> {
    let scores = plies.last_chunk::<PLIES_TO_ADJUDICATE>()?.each_ref().map(|ply| ply.score.centipawns());
    if scores.iter().all(|&score| score >= DECIDED) {
        Some(1.0)
    } else if scores.iter().all(|&score| score <= -DECIDED) {
        Some(0.0)
    } else {
        (plies.len() >= EARLIEST_DRAW && scores.iter().all(|score| score.abs() <= DEAD_LEVEL)).then_some(0.5)
    }
}

/// The evaluation is only asked about positions with no capture pending, and knows nothing of the fifty-move rule.
fn is_quiet(Ply { position, mv, score }: &Ply) -> bool {
    !position.is_check() && !is_noisy(position, *mv) && score.mate_in().is_none() && position.halfmove_clock() < 40
}
