//! Turns games that Lichess has analysed into quiet positions for `tune` and `network`: `FEN;centipawns`, for White.
//!
//! ```text
//! cargo run --release --features tools --example positions -- games.jsonl > positions.txt
//! ```

#[path = "common/games.rs"]
mod games;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use chessbot::chess::{Color, Position};
use chessbot::tools::engine::{Score, is_noisy, named_value, see};
use clap::Parser;
use serde::Deserialize;

/// Mates, and scores that only say "won", are held to this.
const GREATEST_SCORE: i32 = 2000;
/// A move that shifts the winning chance by this many points has allowed a tactic, or missed one.
const SWING: f64 = 12.0;
/// A move that shifts it by less than this was about the best.
const STEADY: f64 = 3.0;
const LONGEST_EXCHANGE: u32 = 8;

#[derive(Parser)]
struct Arguments {
    games: PathBuf,
}

#[derive(Deserialize)]
struct Record {
    san: String,
    /// For White, after each move.
    evals: Vec<i32>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut seen = HashSet::new();
    for record in games::read::<Record>(&Arguments::parse().games)? {
        for (position, centipawns) in quiet_positions(&record) {
            let fen = position.fen();
            let without_counters = fen.rsplitn(3, ' ').last().unwrap_or_default();
            if seen.insert(without_counters.to_owned()) {
                writeln!(out, "{fen};{centipawns}")?;
            }
        }
    }
    Ok(out.flush()?)
}

/// The search finds tactics for itself, so a score that rests on one would teach the evaluation only noise.
fn quiet_positions(record: &Record) -> Vec<(Position, i32)> {
    let plies: Vec<_> = games::replay(&record.san).zip(record.evals.iter().copied()).collect();
    let shift = |from, to| {
        let [from, to] = [from, to].map(|centipawns| Score::from_centipawns(centipawns).winning_chance());
        (from - to).abs()
    };
    let quiet = plies.array_windows().filter_map(|&[(_, earlier), ((_, position), score), ((mv, next), later)]| {
        if position.is_check() || position.halfmove_clock() >= 40 {
            return None;
        }
        let (_, settled) = settle(&position, i32::MIN + 1, i32::MAX, LONGEST_EXCHANGE);
        let is_forcing = is_noisy(&position, mv) || next.is_check();
        let hides_tactic = shift(earlier, score) >= SWING || is_forcing && shift(score, later) < STEADY;
        let is_usable = if settled == position { !hides_tactic } else { explains(&settled, score) };
        is_usable.then_some((settled, score.clamp(-GREATEST_SCORE, GREATEST_SCORE)))
    });
    quiet.collect()
}

/// Whether playing out the captures has led to about the score, and so was probably the right line.
fn explains(settled: &Position, score: i32) -> bool {
    let value = named_value(settled);
    let for_white = if settled.turn() == Color::White { value } else { -value };
    let gap = for_white.winning_chance() - Score::from_centipawns(score).winning_chance();
    !settled.is_check() && gap.abs() < 2.5 * SWING
}

/// The value and the position once the captures that pay have been made.
fn settle(position: &Position, alpha: i32, beta: i32, plies: u32) -> (i32, Position) {
    let mut best = (named_value(position).centipawns(), *position);
    if best.0 >= beta || plies == 0 {
        return best;
    }
    let noisy = position.legal_moves().into_iter().filter(|&mv| is_noisy(position, mv));
    let mut captures: Vec<_> = noisy.map(|mv| (see(position, mv), mv)).filter(|&(gain, _)| gain >= 0).collect();
    captures.sort_by_key(|&(gain, _)| Reverse(gain));
    for after in captures.into_iter().filter_map(|(_, mv)| position.try_play(mv)) {
        let (value, end) = settle(&after, -beta, -alpha.max(best.0), plies - 1);
        if -value > best.0 {
            best = (-value, end);
        }
        if best.0 >= beta {
            break;
        }
    }
    best
}
