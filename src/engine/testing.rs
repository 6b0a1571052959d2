//! Positions for tests.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::chess::Position;

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// The positions of random games, in order.
pub fn wandering_positions(count: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let next = |position: &Position| match position.legal_moves().choose(&mut rng) {
        Some(&mv) if position.fullmove_number() < 80 => Some(position.play(mv)),
        _ => Some(Position::default()),
    };
    std::iter::successors(Some(Position::default()), next).take(count).collect()
}
