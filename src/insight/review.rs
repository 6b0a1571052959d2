//! A whole game gone over: a verdict on every move, and what they add up to.

mod accuracy;

mod habit;
mod hindsight;
mod outline;
mod stage;
mod survey;
#[cfg(test)]
mod tests;

pub use habit::{Habit, Weakness};
pub use outline::{Phase, Standing};
pub use stage::GameStage;
pub use survey::Effort;

use super::{Fault, Grade, Verdict};
use crate::chess::{Color, Game, Move, Position};
use crate::engine::{Line, Score};

const MOMENTS: usize = 3;
const LAPSES: usize = 3;
/// How many times more an error counts if the game never swung back.
const LASTING_WEIGHT: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// One for each move of the game.
    pub moves: Vec<ReviewedMove>,
    /// For White.
    start_score: Score,
    /// The best line of each position.
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct ReviewedMove {
    pub ply: usize,
    pub before: Position,
    pub mv: Move,
    pub grade: Grade,
    /// For White, after the move.
    pub score: Score,
    /// Present exactly when the verdict is an error.
    pub fault: Option<Fault>,
}

impl ReviewedMove {
    pub fn mover(&self) -> Color {
        self.before.turn()
    }

    /// A side's winning chance after the move.
    pub fn chance(&self, color: Color) -> f64 {
        color.pick(self.score, -self.score).winning_chance()
    }

    /// Whether the piece that moved is then lost: an error of its own, whatever chance was missed with it.
    fn gives_piece_away(&self) -> bool {
        let capture = self.fault.as_ref().and_then(|fault| fault.dropped_piece.as_ref()?.line().last());
        capture.is_some_and(|capture| capture.to() == self.mv.to())
    }

    /// The mover's winning chance with the best move.
    pub fn chance_at_best(&self) -> f64 {
        (self.chance(self.mover()) + self.grade.lost).min(100.0)
    }
}

impl Review {
    /// A side's winning chance before the first move.
    pub fn chance_at_start(&self, color: Color) -> f64 {
        color.pick(self.start_score, -self.start_score).winning_chance()
    }

    pub fn moves_by(&self, color: Color) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |reviewed| reviewed.mover() == color)
    }

    pub fn count(&self, color: Color, verdict: Verdict) -> usize {
        self.moves_by(color).filter(|reviewed| reviewed.grade.verdict == verdict).count()
    }

    /// The errors that decided the game, in the order played. A `student` hears of their own, and one of the other's.
    pub fn moments(&self, student: Option<Color>) -> Vec<&ReviewedMove> {
        let mut errors = self.serious_errors(student);
        errors.sort_by(|a, b| self.importance(b).total_cmp(&self.importance(a)));
        errors.truncate(MOMENTS);
        if let Some(student) = student {
            let gifts = self.moves_by(!student).filter(|reviewed| reviewed.grade.verdict >= Verdict::Mistake);
            errors.extend(gifts.max_by(|a, b| self.importance(a).total_cmp(&self.importance(b))));
        }
        errors.sort_by_key(|reviewed| reviewed.ply);
        errors
    }

    /// The [`moments`](Self::moments) and the [`lapses`](Self::lapses), in the order played.
    pub fn told(&self, student: Option<Color>) -> Vec<&ReviewedMove> {
        let mut told = [self.moments(student), self.lapses(student)].concat();
        told.sort_by_key(|reviewed| reviewed.ply);
        told
    }

    /// The first mates and pieces let go in a one-sided game, other than the [`moments`](Self::moments).
    pub fn lapses(&self, student: Option<Color>) -> Vec<&ReviewedMove> {
        let moments = self.moments(student);
        let is_untold = |error: &&ReviewedMove| moments.iter().all(|moment| moment.ply != error.ply);
        let lapses = self.distinct_errors(student).into_iter().filter(|error| error.grade.is_lapse());
        lapses.filter(is_untold).take(LAPSES).collect()
    }

    /// The serious errors and the lapses, in the order played.
    pub fn worth_retrying(&self, by: Option<Color>) -> Vec<&ReviewedMove> {
        let mut errors = [self.serious_errors(by), self.lapses(by)].concat();
        errors.sort_by_key(|error| error.ply);
        errors.dedup_by_key(|error| error.ply);
        errors
    }

    /// One side's mistakes and blunders, or both sides', in the order played; failing those, the inaccuracies.
    pub fn serious_errors(&self, by: Option<Color>) -> Vec<&ReviewedMove> {
        let errors = self.distinct_errors(by);
        let is_serious = |reviewed: &&ReviewedMove| reviewed.grade.verdict >= Verdict::Mistake;
        if errors.iter().any(is_serious) { errors.into_iter().filter(is_serious).collect() } else { errors }
    }

    /// The same chance missed on two turns running is one error, the worse of the two.
    fn distinct_errors(&self, by: Option<Color>) -> Vec<&ReviewedMove> {
        let is_overshadowed = |error: &ReviewedMove| {
            let turns_beside = [error.ply.checked_sub(2), Some(error.ply + 2)].into_iter().flatten();
            !error.gives_piece_away()
                && turns_beside.filter_map(|ply| self.moves.get(ply)).any(|other| {
                    other.grade.best == error.grade.best
                        && (other.grade.lost, error.ply) > (error.grade.lost, other.ply)
                })
        };
        let errors = self.moves.iter().filter(|reviewed| reviewed.fault.is_some());
        errors.filter(|error| by.is_none_or(|color| error.mover() == color) && !is_overshadowed(error)).collect()
    }

    fn importance(&self, error: &ReviewedMove) -> f64 {
        let halfway_back = error.chance(error.mover()) + error.grade.lost / 2.0;
        let lasted = self.moves[error.ply..].iter().all(|later| later.chance(error.mover()) < halfway_back);
        error.grade.lost * if lasted { LASTING_WEIGHT } else { 1.0 }
    }
}
