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
const RESULT_SHARE: f64 = 0.15;

#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    games: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 2500)]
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
        for Ply { position, score, .. } in plies.iter().filter(|ply| is_quiet(ply)) {
            writeln!(out, "{};{:.0}", position.fen(), label(*score, result))?;
        }
        out.flush()?;
    }
    Ok(())
}

/// The centipawns that stand for a blend of the search's score, which is steady but biased, and the game's result.
fn label(score: Score, result: f32) -> f64 {
    let chance = (1.0 - RESULT_SHARE) * score.winning_chance() / 100.0 + RESULT_SHARE * f64::from(result);
    (chance / (1.0 - chance)).ln() / WINNING_CHANCE_SLOPE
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
