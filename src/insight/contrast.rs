//! The point of a move by contrast: what is possible with it and not without it, and what it has that another lacks.

use super::board::profit;
use super::step::Step;
use super::{Analyst, Explanation, Fact, Kind, Moment};
use crate::chess::{Move, Position, Role};
use crate::engine::Score;

/// Centipawns. A move that would gain the other side less than this isn't worth preventing.
const WORTH_PREVENTING: i32 = 35;

/// The mover's next move in the expected line, if it was impossible or lost material before this one.
pub(super) fn prepares(step: &Step) -> Option<Fact> {
    let [reply, next, ..] = *step.rest else { return None };
    let (again, then) = (step.after.pass()?, step.after.play(reply));
    let is_plan = step.after.victim(reply).is_none() && !then.is_check() && then.victim(next).is_none();
    let works = |position: &Position| position.is_legal(next) && profit(position, next) >= 0;
    let is_new = next.from() != step.to() && !step.before.is_check() && !works(&step.before);
    (is_plan && is_new && !next.is_castle() && again.mover(next) != Role::King && works(&again) && works(&then))
        .then(|| Fact::of_line(Kind::Prepares, &again, &[next]))
}

impl Analyst {
    /// The quiet move that the other side would choose after a pass, if it is now impossible or loses material.
    pub(super) fn prevents(&mut self, moment: &Moment, step: &Step, score: Score) -> Option<Fact> {
        if step.after.is_check() || step.victim().is_some() {
            return None;
        }
        let passed = moment.passed()?;
        let (board, wish) = (passed.position(), self.check(&passed));
        let &mv = wish.moves.first()?;
        let works = |position: &Position| position.is_legal(mv) && profit(position, mv) >= 0;
        let matters = wish.score.centipawns() + score.centipawns() >= WORTH_PREVENTING;
        let is_quiet = board.victim(mv).is_none() && mv.to() != step.to();
        let is_stopped = works(board) && !works(&step.after) && step.rest.first() != Some(&mv);
        (matters && is_quiet && is_stopped).then(|| Fact::of_line(Kind::Prevents, board, &[mv]).by(step.side))
    }
}

impl Explanation {
    /// The weightiest thing that this move does and another move from the same position doesn't.
    pub(super) fn point_over(&self, other: &Explanation) -> Option<Fact> {
        let is_shared = |fact: &Fact| other.all_points.iter().any(|theirs| do_the_same(fact, theirs));
        self.points.iter().chain(&self.all_points).find(|fact| !is_shared(fact)).cloned()
    }
}

fn do_the_same(one: &Fact, other: &Fact) -> bool {
    use Kind::*;
    let guards = |kind| matches!(kind, Defend | Shield | Reinforce | Protects | PawnChain);
    let hits = |kind| matches!(kind, Attack | Pressure);
    let answers_check = |kind| matches!(kind, BlocksCheck | EscapesCheck);
    let develops = |kind| matches!(kind, Development | LongDiagonal);
    let (a, b) = (one.kind(), other.kind());
    let target = |fact: &Fact| fact.squares().first().copied();
    let next = |fact: &Fact| fact.line().first().copied();
    let file = |fact: &Fact| fact.mv().map(Move::to).map(|to| to.file());
    match a {
        _ if answers_check(a) => answers_check(b),
        _ if develops(a) => develops(b),
        OpenFile | HalfOpenFile => a == b && file(one) == file(other),
        _ if a.is_capture() => b.is_capture() && target(one) == target(other),
        _ if guards(a) => guards(b) && target(one) == target(other),
        _ if hits(a) => (a == b || b == Attack) && target(one) == target(other),
        _ => a == b && target(one) == target(other) && next(one) == next(other),
    }
}
