//! What each side would do if it could move twice, and what can simply be taken.

use super::board::{attackers, hanging_pieces, profit, victim_square, winning_capture, with_turn, worth_on};
use super::outcome::mating_side;
use super::step::Step;
use super::structure::officers;
use super::{Analyst, Fact, Kind, Moment};
use crate::chess::{Bitboard, Color, Move, Position, Square};
use crate::engine::Score;

/// In centipawns: a capture made at once is the same threat if it is no worse than this.
const HASTE_COST: i32 = 75;
/// A threat that takes longer to carry out is a plan.
const LONGEST_THREAT: usize = 5;
const MOST_HANGING: usize = 3;

/// Everything that one side has against the other.
#[derive(Clone, Debug)]
pub struct Threats {
    /// The side that makes the threats.
    pub by: Color,
    /// The check that the other side is in; its squares are the checking pieces.
    pub check: Option<Fact>,
    /// The best of the threats: a mate or a gain.
    pub main: Option<Fact>,
    /// The other side's pieces that can be won, the greatest loss first.
    pub hanging: Vec<Fact>,
}

impl Threats {
    /// A longer list of loose pieces is more than anyone can act on.
    pub fn keep_the_worst(&mut self) {
        self.hanging.truncate(MOST_HANGING);
    }

    pub fn is_mate(&self) -> bool {
        self.main.as_ref().is_some_and(|main| matches!(main.kind(), Kind::MateThreat | Kind::Mate))
    }

    pub fn are_any(&self) -> bool {
        self.check.is_some() || self.main.is_some() || !self.hanging.is_empty()
    }

    /// Drops what doesn't concern some men. Checks and mates concern the king, which stands on `king`.
    pub fn keep_those_to(&mut self, men: Bitboard, king: Square) {
        let concerns = |main: &Fact| match main.haul() {
            None => men.contains(king),
            Some(_) => main.line().iter().step_by(2).any(|mv| men.contains(mv.victim_square())),
        };
        self.check.take_if(|_| !men.contains(king));
        self.main.take_if(|main| !concerns(main));
        self.hanging.retain(|fact| fact.squares().iter().any(|&square| men.contains(square)));
    }
}

impl Fact {
    /// Those of some men of `owner` that are attacked, if any are.
    pub fn attacked(position: &Position, owner: Color, men: Bitboard) -> Option<Fact> {
        let attacked = men.filter(|square| attackers(position, square, !owner).any());
        attacked.any().then(|| Fact::of_position(Kind::Attacked, position, !owner).on(attacked))
    }
}

impl Analyst {
    pub fn threats(&mut self, moment: &Moment, by: Color) -> Threats {
        let position = moment.position();
        let is_checking = position.is_check() && position.turn() != by;
        let check = is_checking.then(|| Fact::of_position(Kind::InCheck, position, by).on(position.checkers()));
        let Some(board) = with_turn(position, by) else {
            // A side in check can't pass, so only the attacks on its dearer or unguarded pieces are certain.
            let is_forked = |&square: &Square| {
                let cheapest = attackers(position, square, by).into_iter().map(|from| worth_on(position, from)).min();
                let is_unguarded = attackers(position, square, !by).is_empty();
                cheapest.is_some_and(|cheapest| is_unguarded || cheapest < worth_on(position, square))
            };
            let forked = officers(position, !by).into_iter().filter(is_forked);
            let hanging = Fact::attacked(position, !by, forked.collect()).into_iter().collect();
            return Threats { by, check, main: None, hanging };
        };
        let free = if position.turn() == by { moment.clone() } else { Moment::new(board) };
        let line = self.study(&free);
        let main = self.outcome(&free, &line).map(|outcome| outcome.fact);
        let main = if position.turn() == by { main } else { main.and_then(as_threat) };
        let mut hanging = hanging_pieces(position, !by);
        hanging.retain(|&square| winning_capture(&board, square).is_some_and(|(mv, _)| !self.is_bait(&free, mv)));
        let hanging = hanging.into_iter().map(|square| Fact::of_position(Kind::Hanging, position, by).on([square]));
        Threats { by, check, main, hanging: hanging.collect() }
    }

    /// Whether a capture that looks profitable is answered by a mate or a greater gain.
    fn is_bait(&mut self, moment: &Moment, capture: Move) -> bool {
        let then = moment.after(capture);
        let reply = self.at_a_glance(|analyst| analyst.study(&then));
        let was_fine = crate::engine::evaluate(moment.position()).centipawns() - 150 > -reply.score.centipawns();
        let punishment = self.at_a_glance(|analyst| analyst.outcome(&then, &reply));
        let is_related = reply.moves.first().is_some_and(|&mv| {
            let passed = moment.position().pass();
            !passed.is_some_and(|passed| passed.is_legal(mv) && profit(&passed, mv) > 0)
        });
        was_fine
            && is_related
            && punishment.is_some_and(|outcome| outcome.fact.haul().is_none_or(|haul| !haul.regained))
    }

    /// What the side not to move would win if the side to move passed.
    pub(super) fn threat(&mut self, moment: &Moment) -> Option<Fact> {
        let passed = moment.passed()?;
        let mut line = self.check(&passed);
        // The search is in no hurry to take what can't get away, but the capture is what is threatened.
        let board = passed.position();
        let is_slow = line.moves.first().is_some_and(|&it| board.victim(it).is_none() && !board.play(it).is_check());
        let put_off = line.moves.get(2).copied().filter(|&it| is_slow && board.is_legal(it) && profit(board, it) > 0);
        if let Some(capture) = put_off {
            let at_once = self.check_moves(&passed, vec![capture]);
            if at_once.score.centipawns() + HASTE_COST >= line.score.centipawns() {
                line = at_once;
            }
        }
        as_threat(self.outcome(&passed, &line)?.fact)
    }

    /// The threat that a move makes, if it wasn't there before and is more than the attack that anyone can see.
    pub(super) fn new_threat(&mut self, moment: &Moment, step: &Step) -> Option<Fact> {
        let mv = step.mv;
        if step.victim().is_some() && step.rest.first().is_some_and(|reply| reply.to() == mv.to()) {
            return None;
        }
        let threat = self.threat(&moment.after(mv))?;
        let (before, &first) = (moment.position(), threat.line().first()?);
        let is_plain_capture =
            threat.kind() == Kind::Threat && (threat.line().len() <= 2 || profit(threat.position(), first) > 0);
        let is_pawn_run = threat.haul().is_some_and(|haul| haul.promoted.is_some()) && first.promotion().is_none();
        if (is_plain_capture || is_pawn_run) && first.from() == mv.to() {
            return None;
        }
        let was_there = if before.is_legal(first) {
            let earlier = self.check_moves(moment, vec![first]);
            threat.kind() == Kind::Threat && profit(before, first) > 0 || self.outcome(moment, &earlier).is_some()
        } else {
            // Nothing was legal but answering the check, so only the moved piece's threats are surely new.
            before.is_check() && first.from() != mv.to()
        };
        (!was_there).then_some(threat)
    }

    /// The threat that a move puts an end to.
    pub(super) fn threat_parried(&mut self, moment: &Moment, step: &Step, score: Score) -> Option<Fact> {
        if step.after.is_check() || mating_side(score) == Some(false) {
            return None;
        }
        let threat = self.threat(moment)?;
        let &first = threat.line().first()?;
        let then = moment.after(step.mv);
        let persists = step.after.is_legal(first) && {
            let again = self.check_moves(&then, vec![first]);
            let still_takes = victim_square(&step.after, first).is_some() && profit(&step.after, first) > 0;
            threat.kind() == Kind::Threat && still_takes || self.outcome(&then, &again).is_some()
        };
        let is_mate = threat.kind() == Kind::MateThreat;
        let kind = if is_mate { Kind::StopsMate } else { Kind::StopsThreat };
        let is_relevant = is_mate || step.rest.first().is_none_or(|&reply| profit(&step.after, reply) <= 0);
        (!persists && is_relevant).then(|| Fact::of_line(kind, threat.position(), &[first]).by(step.side))
    }
}

fn as_threat(outcome: Fact) -> Option<Fact> {
    let kind = if outcome.kind() == Kind::Mate { Kind::MateThreat } else { Kind::Threat };
    (outcome.line().len() <= LONGEST_THREAT).then(|| outcome.recast(kind))
}
