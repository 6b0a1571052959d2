//! Playing an ending out: whether a move keeps the result, and the most stubborn answer to it.
//!
//! Against a lone king the tables give both. With more men it is the search, whose verdicts are not proofs.

mod positions;
mod step;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use positions::drill_position;
pub use step::DrillStep;

use super::{Analyst, Fact, Moment, quiet::opposition, step::Step, technique::TECHNIQUES};
use crate::chess::{Color, Ending, Game, Move, Position, Role};
use crate::engine::{Score, exact_score};
use crate::knowledge::{Drill, Goal};

/// Centipawns. In the rook endings the search scores the wins above this, and the draws below.
const DECISIVE: i32 = 340;
/// A draw that has been held for this many moves has been shown.
const MOVES_TO_HOLD: usize = 15;

/// Where a drill stands for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Alive,
    Achieved(Achievement),
    ThrownAway(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Mated,
    Converted,
    Drawn(Ending),
    PawnWon,
    HeldLongEnough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The Laws end it, or allow a claim.
    Ended(Ending),
    /// The quickest mate would now come too late for the fifty-move rule.
    TooSlow,
    ByTheTables,
    ByTheSearch,
}

impl Analyst {
    /// `board` began with the user to move. Either side may be to move now.
    pub fn prospect(&mut self, drill: Drill, board: &Game) -> Prospect {
        let (user, position, goal) = (board.start().turn(), board.position(), drill.goal());
        let outcome = board.outcome().map(|it| (it.winner(), it.ending()));
        match outcome.or(board.claimable_draw().map(|ending| (None, ending))) {
            Some((Some(winner), _)) if winner == user => return Prospect::Achieved(Achievement::Mated),
            Some((None, ending)) if goal == Goal::Hold => return Prospect::Achieved(Achievement::Drawn(ending)),
            Some((_, ending)) => return Prospect::ThrownAway(Loss::Ended(ending)),
            None => {}
        }
        let for_user = |score: Score| if position.turn() == user { score } else { -score };
        let exact = exact_score(position).map(for_user);
        if exact.is_none() && goal != Goal::Hold && exact_score(&position.with_fresh_clock()).is_some() {
            return Prospect::ThrownAway(Loss::TooSlow);
        }
        let keeps = |score: Score| {
            if goal == Goal::Hold { score.centipawns() > -DECISIVE } else { score.centipawns() >= DECISIVE }
        };
        let moment = Moment::of(board);
        match exact {
            Some(score) if !keeps(score) => return Prospect::ThrownAway(Loss::ByTheTables),
            // Blame waits for a second, longer look.
            None if !keeps(for_user(self.study(&moment).score))
                && !keeps(for_user(self.study_deeply(&moment).score)) =>
            {
                return Prospect::ThrownAway(Loss::ByTheSearch);
            }
            _ => {}
        }
        match goal {
            Goal::Convert if is_converted(position, user) => Prospect::Achieved(Achievement::Converted),
            Goal::Hold if position.pieces(!user, Role::Pawn).is_empty() && position.material_lead(user) >= 0 => {
                Prospect::Achieved(Achievement::PawnWon)
            }
            Goal::Hold if board.moves().len().div_ceil(2) >= MOVES_TO_HOLD => {
                Prospect::Achieved(Achievement::HeldLongEnough)
            }
            _ => Prospect::Alive,
        }
    }

    /// The move to play or to advise. Of those that the tables find equal, it is the one that tries hardest.
    pub fn drill_move(&mut self, board: &Game) -> Option<Move> {
        let position = board.position();
        if exact_score(position).is_none() {
            return self.recommend(&Moment::of(board));
        }
        position.legal_moves().into_iter().max_by_key(|&mv| {
            let after = position.play(mv);
            let repeats = board.positions().iter().filter(|it| it.hash() == after.hash()).count();
            (Reverse(exact_score(&after).unwrap_or(Score::DRAW)), effort(&after, repeats))
        })
    }
}

/// By the tables, for the side to move.
pub fn moves_to_mate(position: &Position) -> Option<u32> {
    exact_score(position)?.mate_in()?.try_into().ok()
}

/// The named technique that a move is a step of.
pub fn technique(position: &Position, mv: Move) -> Option<Fact> {
    let step = Step::new(position, mv, &[]);
    let is_king_move = position.mover(mv) == Role::King;
    step.facts(&TECHNIQUES).into_iter().next().or_else(|| opposition(&step).filter(|_| is_king_move))
}

/// How well the side that has just moved is trying. With a pawn it keeps that safe, leaves the other side a way to go
/// wrong, and comes forward. Without, it stays in the pawn's way.
fn effort(position: &Position, repeats: usize) -> [i32; 4] {
    let side = !position.turn();
    let king = position.king(side);
    let Some(pawn) = position.by_role(Role::Pawn).first() else {
        return [i32::from(position.material(side) == 0 && position.is_insufficient_material()), 0, 0, 0];
    };
    if position.material(side) == 0 {
        let stop = pawn.shifted((!side).forward());
        return [0, -i32::from(king.distance(stop)), -i32::from(king.file().abs_diff(stop.file())), 0];
    }
    let loses = |mv| exact_score(&position.play(mv)) > Some(Score::DRAW);
    let has_trap = position.legal_moves().into_iter().any(loses);
    let progress = pawn.rank_for(side) + 2 * king.rank_for(side) + 2 * (7 - king.distance(pawn));
    [i32::from(!can_capture(position)), -(repeats as i32), has_trap.into(), progress.into()]
}

fn can_capture(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| position.victim(mv).is_some())
}

/// The user is a whole queen ahead, or has a queen or a rook against a lone king, and nothing can be taken back.
fn is_converted(position: &Position, user: Color) -> bool {
    let can_retake = position.turn() != user && can_capture(position);
    let has_nothing = position.material(!user) == 0 && position.material(user) >= Role::Rook.value();
    let is_queen_up = position.material_lead(user) >= Role::Queen.value();
    (has_nothing || is_queen_up) && !can_retake
}
