//! Playing below full strength.

use std::sync::atomic::AtomicBool;

use rand::{Rng, RngExt};

use super::{Choice, Engine, Limits, Style, see};
use crate::chess::Game;

pub(super) fn choose(
    engine: &mut Engine,
    game: &Game,
    rating: u16,
    style: &Style,
    limits: &Limits,
    rng: &mut impl Rng,
    stop: &AtomicBool,
) -> Option<Choice> {
    let position = game.position();
    let limits = Limits { depth: Some(u32::from(rating / 400)), lines: 8, ..limits.clone() };
    let mut analysis = engine.search(position, &game.hashes_before(game.moves().len()), &limits, stop);
    let blur = i32::from(2600 - rating) / 12;
    analysis.lines.sort_by_cached_key(|line| {
        let taste = (style.greedy * see(position, line.moves[0]) as f32 / 10.0) as i32;
        rng.random_range(0..blur) - line.score.centipawns() - taste
    });
    Some(Choice { mv: analysis.best_move()?, analysis })
}
