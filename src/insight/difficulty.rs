//! How hard a solution is to find, as a rating on the scale of Lichess's puzzles.

use std::ops::RangeInclusive;

use crate::chess::{Game, Move, Position};
use crate::engine::Popularity;

pub const TERMS: usize = 6;
/// What each of [`terms`] adds to the rating. `examples/puzzles` fits them to Lichess's puzzle database (CC0).
const WEIGHTS: [f64; TERMS] = [1600.0, 303.0, 117.0, -528.0, -358.0, -250.0];
const RATINGS: RangeInclusive<f64> = 400.0..=3000.0;
/// The players whose choices tell most: what surprises a beginner, and what escapes a club player.
const BEGINNER: u16 = 600;
const CLUB_PLAYER: u16 = 1500;
/// No legal move is counted as less likely than this.
const LEAST_CHANCE: f64 = 1e-4;

/// The rating at which about half of solvers would find all their moves of a solution.
pub fn difficulty(position: &Position, solution: &[Move]) -> u16 {
    let rating: f64 = terms(position, solution).iter().zip(WEIGHTS).map(|(term, weight)| term * weight).sum();
    (rating.clamp(*RATINGS.start(), *RATINGS.end()) / 10.0).round() as u16 * 10
}

/// A constant; how surprising the whole solution is, and its follow-up alone; the chance that a club player would play
/// it all; whether it mates; and whether it starts with a check.
pub fn terms(position: &Position, solution: &[Move]) -> [f64; TERMS] {
    let (mut game, mut surprises, mut chance) = (Game::new(*position), Vec::new(), 1.0);
    for (ply, &mv) in solution.iter().enumerate() {
        if ply % 2 == 0 {
            let popularity = Popularity::of(&game);
            surprises.push(-f64::from(popularity.chance(mv, BEGINNER)).clamp(LEAST_CHANCE, 1.0).ln());
            chance *= f64::from(popularity.chance(mv, CLUB_PLAYER));
        }
        _ = game.record(mv);
    }
    let surprise_from = |first: usize| surprises.iter().skip(first).sum::<f64>().abs().sqrt();
    let is_check = game.positions().get(1).is_some_and(Position::is_check);
    let is_mate = game.position().is_checkmate();
    [1.0, surprise_from(0), surprise_from(1), chance, is_mate.into(), is_check.into()]
}
