//! How likely people are to play each move.

use super::checking::second_look;
use super::cues::Options;
use super::noticing::{Past, first_sight};
use super::preference::{INSTINCT, REFLECTION, chances};
use crate::chess::{Game, Move};
use crate::engine::{Engine, Level};

/// The rating whose instinct stands for everyone's when a move is looked at again.
pub const MIDDLING: u16 = 1500;
const RATING_STEP: usize = 100;

/// The chance that a person of a rating plays each legal move, likeliest first. It takes a few milliseconds.
pub fn move_chances(game: &Game, rating: u16) -> Vec<(Move, f32)> {
    Popularity::of(game).chances(rating)
}

/// A position's moves as people see them, ready to be asked about at any rating.
pub struct Popularity {
    moves: Vec<Move>,
    first_sight: Options,
    second_look: Options,
}

impl Popularity {
    /// No earlier search colours it, so the same game always gives the same chances.
    pub fn of(game: &Game) -> Self {
        Self::seen_by(&mut Engine::new(1), game)
    }

    pub(super) fn seen_by(engine: &mut Engine, game: &Game) -> Self {
        let past = Past::of(game);
        let first_sight = first_sight(engine, past);
        let second_look = second_look(engine, past, &chances(INSTINCT.preferences(&first_sight, MIDDLING)));
        Self { moves: game.position().legal_moves().to_vec(), first_sight, second_look }
    }

    /// Every legal move, likeliest first. A rating outside [`Level::RATINGS`] counts as the nearest within them.
    pub fn chances(&self, rating: u16) -> Vec<(Move, f32)> {
        let rating = rating.clamp(*Level::RATINGS.start(), *Level::RATINGS.end());
        let instinct = INSTINCT.preferences(&self.first_sight, rating);
        let reflection = REFLECTION.preferences(&self.second_look, rating);
        let preferences = instinct.into_iter().zip(reflection).map(|(first, second)| first + second).collect();
        let mut moves: Vec<_> = self.moves.iter().copied().zip(chances(preferences)).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves
    }

    pub fn chance(&self, mv: Move, rating: u16) -> f32 {
        self.chances(rating).into_iter().find(|&(other, _)| other == mv).map_or(0.0, |(_, chance)| chance)
    }

    /// The rating from which half of players or more choose a move; `None` if the strongest don't.
    pub fn rating_to_find(&self, mv: Move) -> Option<u16> {
        let downwards = Level::RATINGS.rev().step_by(RATING_STEP);
        downwards.take_while(|&rating| self.chance(mv, rating) >= 0.5).last()
    }
}
