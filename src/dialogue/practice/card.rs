//! A position that the user got wrong, kept to be set again.

use serde::{Deserialize, Serialize};

use super::Schedule;
use crate::{
    chess::{Game, Move, Position},
    insight::{Cause, Explanation, ReviewedMove, Verdict, difficulty, themes},
    knowledge::puzzle::{Puzzle, Themes},
};

/// With a lower winning chance than this after the best move, there was nothing left to save.
const HOPELESS: f64 = 15.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    fen: String,
    /// The other side's move and the solution, in coordinates.
    moves: String,
    rating: u16,
    themes: Themes,
    /// The user's move, if it comes from a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<String>,
    #[serde(flatten)]
    pub(super) schedule: Schedule,
}

impl Card {
    /// `None` for an error that makes a poor puzzle: one with nothing definite to find, or in a game already lost.
    /// A piece or a mate let go is always worth another look.
    pub fn of_mistake(game: &Game, error: &ReviewedMove) -> Option<Self> {
        let fault = error.fault.as_ref()?;
        let is_definite = error.grade.verdict == Verdict::Blunder
            || error.grade.verdict == Verdict::Mistake && fault.cause != Cause::Positional;
        if !(fault.is_grave() || is_definite && error.chance_at_best() >= HOPELESS) {
            return None;
        }
        Self::of_better_move(&game.up_to(error.ply), error.mv, &fault.better)
    }

    /// `None` if no move has led to the board.
    pub fn of_better_move(board: &Game, played: Move, better: &Explanation) -> Option<Self> {
        let (&start, last) = board.plies().next_back()?;
        let solution = [better.mv];
        let (rating, themes) = (difficulty(board.position(), &solution), themes(better, &solution));
        let puzzle = Puzzle::new(start, vec![last, better.mv], rating, themes)?;
        Some(Self { played: Some(board.position().uci(played)), ..Self::of_puzzle(&puzzle) })
    }

    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Self {
        let (fen, moves) = puzzle.text();
        Self { fen, moves, rating: puzzle.rating, themes: puzzle.themes, played: None, schedule: Schedule::default() }
    }

    /// `None` if its file has been edited into nonsense.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::of_text(&self.fen, &self.moves, self.rating, self.themes)
    }

    pub(super) fn played(&self, position: &Position) -> Option<Move> {
        position.parse_uci(self.played.as_ref()?)
    }

    /// Two reviews of one game may not agree on the best move.
    pub(super) fn is_same_position(&self, other: &Self) -> bool {
        self.fen == other.fen && self.moves.split(' ').next() == other.moves.split(' ').next()
    }
}
