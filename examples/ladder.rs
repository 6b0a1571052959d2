//! Plays one level against another, to check that the levels are in order and that a style leaves the strength alone.
//!
//! ```text
//! cargo run --release --features tools --example ladder -- normal easy --games 100
//! cargo run --release --features tools --example ladder -- easy easy --style '{"attacking": 1}'
//! ```

use std::fmt;
use std::sync::atomic::AtomicBool;

use chessbot::chess::{Color, Game};
use chessbot::tools::engine::{Engine, Level, Limits, Style, see};
use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Both sides open like a strong club player, which varies the games and leaves them about level.
const OPENING_PLIES: usize = 4;
const STYLED_PLIES: usize = 60;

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

/// What a style should show in, counted over the moves before the ending.
#[derive(Default)]
struct Habits {
    moves: u32,
    checks: u32,
    gains: u32,
    exchanges: u32,
    advances: u32,
}

impl Habits {
    fn note(&mut self, game: &Game, side: Color) {
        let (positions, moves) = (game.positions(), game.moves());
        let is_capture = |ply: usize| positions[ply].san(moves[ply]).contains('x');
        for ply in (0..moves.len().min(STYLED_PLIES)).filter(|&ply| positions[ply].turn() == side) {
            let (before, mv) = (positions[ply], moves[ply]);
            let takes_back = ply > 0 && is_capture(ply - 1) && moves[ply - 1].to() == mv.to();
            self.moves += 1;
            self.checks += u32::from(before.try_play(mv).is_some_and(|after| after.is_check()));
            let gain = (is_capture(ply) && !takes_back).then(|| see(&before, mv));
            self.gains += u32::from(gain.is_some_and(|gain| gain > 0));
            self.exchanges += u32::from(gain == Some(0));
            self.advances += u32::from((side == Color::White) == (mv.to().rank() > 3));
        }
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [checks, gains, exchanges, advances] = [self.checks, self.gains, self.exchanges, self.advances]
            .map(|count| 100.0 * f64::from(count) / f64::from(self.moves));
        write!(
            f,
            "{checks:.1}% checks, {gains:.1}% material taken, {exchanges:.1}% exchanges begun, {advances:.1}% into the other half"
        )
    }
}

fn main() {
    let Arguments { first, second, games, style, nodes, seed } = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let player = |level, style| Player { engine: Engine::new(4), level, style };
    let (mut points, mut habits) = (Vec::new(), [Habits::default(), Habits::default()]);
    for side in Color::ALL.into_iter().cycle().take(games) {
        let mut players = [player(first, style), player(second, Style::default())];
        if side == Color::Black {
            players.reverse();
        }
        let game = play(players, &Limits::nodes(nodes), &mut rng);
        habits[0].note(&game, side);
        habits[1].note(&game, !side);
        points
            .push(game.outcome().and_then(|outcome| outcome.winner()).map_or(0.5, |winner| f64::from(winner == side)));
    }
    println!("{first} against {second}: {}", summary(&points));
    println!("first player: {}\nsecond player: {}", habits[0], habits[1]);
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
