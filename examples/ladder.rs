//! Plays one level against another, to check that the levels are in order and that a style leaves the strength alone.
//!
//! ```text
//! cargo run --release --features tools --example ladder -- normal easy --games 100
//! cargo run --release --features tools --example ladder -- easy easy --style '{"attacking": 1}'
//! ```

use std::sync::atomic::AtomicBool;

use chessbot::chess::{Color, Game};
use chessbot::tools::engine::{Engine, Level, Limits, Style};
use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Both sides open like a strong club player, which varies the games and leaves them about level.
const OPENING_PLIES: usize = 4;

#[derive(Parser)]
struct Arguments {
    first: Level,
    second: Level,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The first player's style, as JSON
    #[arg(long, default_value = "{}", value_parser = |json: &str| serde_json::from_str::<Style>(json))]
    style: Style,
    /// The most nodes a move; only `max` wants more than the default
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Player {
    engine: Engine,
    level: Level,
    style: Style,
}

fn main() {
    let Arguments { first, second, games, style, nodes, seed } = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let player = |level, style| Player { engine: Engine::new(4), level, style };
    let mut points = Vec::new();
    for side in Color::ALL.into_iter().cycle().take(games) {
        let mut players = [player(first, style), player(second, Style::default())];
        if side == Color::Black {
            players.reverse();
        }
        let outcome = play(players, &Limits::nodes(nodes), &mut rng).outcome();
        points.push(outcome.and_then(|outcome| outcome.winner()).map_or(0.5, |winner| f64::from(winner == side)));
    }
    println!("{first} against {second}: {}", summary(&points));
}

fn play(mut players: [Player; 2], limits: &Limits, rng: &mut impl Rng) -> Game {
    let mut game = Game::default();
    while game.outcome().is_none() && !game.claim_draw() {
        let ply = game.moves().len();
        let Player { engine, level, style } = &mut players[ply % 2];
        let level = if ply < OPENING_PLIES { Level::HARD } else { *level };
        let choice = engine.choose_move(&game, level, style, limits, rng, &AtomicBool::new(false));
        game.play(choice.expect("a game that isn't over has a move").mv).expect("the engine's moves are legal");
    }
    game
}

/// Wins, draws, losses, and the score with its 95% margin.
fn summary(points: &[f64]) -> String {
    let [wins, draws, losses] = [1.0, 0.5, 0.0].map(|result| points.iter().filter(|&&point| point == result).count());
    let games = points.len() as f64;
    let score = points.iter().sum::<f64>() / games;
    let margin = 1.96 * points.iter().map(|point| (point - score).powi(2)).sum::<f64>().sqrt() / games;
    format!("+{wins} ={draws} -{losses}, {:.0}% ± {:.0}", 100.0 * score, 100.0 * margin)
}
