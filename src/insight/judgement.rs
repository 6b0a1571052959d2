//! How good a move is, by Lichess's thresholds, and why.

use super::drawbacks::{left_hanging, positional_drawback};
use super::lapse::{dropped_piece, mildest_verdict};
use super::outcome::mating_side;
use super::outlook::{concession, likely_gain, settled_lead};
use super::step::Step;
use super::{Analyst, Concession, Explanation, Fact, Kind, Moment, Praise, Revision, profit};
use crate::chess::{Move, Position};
use crate::engine::Line;
use crate::knowledge::openings;

/// Points of winning chance. Less is within the search's noise.
const NOTICEABLE_LOSS: f64 = 3.5;
/// Centipawns. Beyond this, more or less material is all one.
const ROUT: i32 = 1300;
/// How much of a main line is relied on without a fresh look.
const TRUSTED_PLIES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// For a move other than the best, from the points of winning chance that it loses.
    pub fn for_loss(lost: f64) -> Verdict {
        match lost {
            15.0.. => Verdict::Blunder,
            10.0.. => Verdict::Mistake,
            5.0.. => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }

    /// For the first move of `played`, beside a better one. Both lines start from `position`.
    pub(super) fn beside(position: &Position, best: &Line, played: &Line) -> Verdict {
        Verdict::for_loss(chance_lost(best, played)).max(mildest_verdict(position, best, played))
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        }
    }

    pub fn is_error(self) -> bool {
        self >= Verdict::Inaccuracy
    }
}

fn chance_lost(best: &Line, played: &Line) -> f64 {
    (best.score.winning_chance() - played.score.winning_chance()).max(0.0)
}

/// A verdict without its reasons.
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub verdict: Verdict,
    /// Points of winning chance, from 0 to 100.
    pub lost: f64,
    /// The best move, if it is another.
    pub best: Option<Move>,
}

impl Grade {
    /// Whether so many points of winning chance are more than the search's noise.
    pub fn is_noticeable(points: f64) -> bool {
        points >= NOTICEABLE_LOSS
    }

    /// Whether the move loses enough for the best to be worth mentioning, even if it is no error.
    pub fn is_noticeably_worse(&self) -> bool {
        self.lost >= NOTICEABLE_LOSS
    }

    /// Whether it is an error only for a mate or a piece, in a game so one-sided that the chances hardly change.
    pub fn is_lapse(&self) -> bool {
        self.verdict.is_error() && !Verdict::for_loss(self.lost).is_error()
    }

    /// Whether `mv` is an error where the best move would have taken a piece, for a pawn at most.
    fn leaves_a_piece(&self, position: &Position, mv: Move) -> bool {
        self.verdict.is_error()
            && self.best.is_some_and(|best| profit(position, best) - profit(position, mv).max(0) >= 2)
    }

    pub fn is_noticeably_worse_than(&self, other: &Grade) -> bool {
        self.lost - other.lost >= NOTICEABLE_LOSS
    }
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub grade: Grade,
    pub played: Explanation,
    /// What is wrong with the move, if it is an error or loses something in a game already decided.
    pub fault: Option<Fault>,
    pub praise: Option<Praise>,
    /// What this takes back of an earlier verdict or recommendation.
    pub revision: Option<Revision>,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    /// What the move itself spoils.
    pub drawback: Option<Fact>,
    /// The move is a capture, and the best answer takes the piece that made it.
    pub is_taken_back: bool,
    /// The expected answer as far as the capture of a piece that the better move would have kept.
    pub dropped_piece: Option<Fact>,
    /// The other side's best answer.
    pub reply: Option<Explanation>,
    /// What the move costs in the long run, where nothing is forced.
    pub concession: Option<Concession>,
    /// It is a mistake or worse, which one reply or one drawback doesn't account for.
    pub is_costly: bool,
    pub better: Explanation,
    /// What the better move does that this one doesn't.
    pub difference: Option<Fact>,
    /// The material that the better move should bring in the long run, where nothing is forced.
    pub forgone: Option<Fact>,
    /// The better move doesn't suffer the same mate, loss or concession.
    pub is_avoidable: bool,
}

impl Fault {
    /// Whether a mate or at least a piece hangs on it.
    pub fn is_grave(&self) -> bool {
        matches!(self.cause, Cause::AllowsMate | Cause::MissesMate)
            || self.dropped_piece.is_some()
            || self.reply.as_ref().is_some_and(|reply| reply.gain() >= 3)
    }

    fn is_unexplained(&self) -> bool {
        self.cause == Cause::Positional && self.dropped_piece.is_none()
    }
}

/// The main thing wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    AllowsMate,
    /// The reply just takes something.
    HangsPiece,
    /// The reply wins material by a tactic or an exchange.
    AllowsTactic,
    MissesMate,
    MissesGain,
    AllowsStalemate,
    Positional,
}

impl Analyst {
    /// The best move. `None` if the game is over.
    pub fn recommend(&mut self, moment: &Moment) -> Option<Move> {
        self.study(moment).moves.first().copied()
    }

    /// The best of some legal moves.
    pub fn best_among(&mut self, moment: &Moment, moves: Vec<Move>) -> Option<Move> {
        if moves.len() <= 1 {
            return moves.first().copied();
        }
        let best = self.recommend(moment).filter(|best| moves.contains(best));
        best.or_else(|| self.check_moves(moment, moves).moves.first().copied())
    }

    /// Grades a legal move. The searches before and after it are shared with the moves on either side.
    pub fn grade(&mut self, moment: &Moment, mv: Move) -> Grade {
        let mut before = self.study(moment);
        let Some(&best) = before.moves.first().filter(|&&best| best != mv) else {
            return Grade { verdict: Verdict::Best, lost: 0.0, best: None };
        };
        let played = self.follow(moment, mv);
        if played.moves.len() == 1 && mating_side(played.score) == Some(true) {
            return Grade { verdict: Verdict::Best, lost: 0.0, best: None };
        }
        if Verdict::beside(moment.position(), &before, &played).is_error() && mating_side(before.score).is_none() {
            // The move was searched a ply further than its rival, so blame waits for an equal look at both.
            before = self.follow(moment, best);
        }
        let verdict = match Verdict::beside(moment.position(), &before, &played) {
            // A moment's search doesn't overrule opening theory.
            Verdict::Inaccuracy if openings::is_respectable(moment.position(), mv) => Verdict::Good,
            verdict => verdict,
        };
        Grade { verdict, lost: chance_lost(&before, &played), best: Some(best) }
    }

    /// Grades a legal move and finds the reasons.
    pub fn judge(&mut self, moment: &Moment, mv: Move) -> Judgement {
        self.reconsider(moment, mv);
        let mut judgement = self.weigh(moment, mv);
        let (verdict, better) = (judgement.grade.verdict, judgement.fault.as_ref().map(|fault| fault.better.mv));
        if verdict == Verdict::Best {
            judgement.praise = self.praise(moment, &judgement.played);
        }
        Judgement { revision: self.opinions.give(moment, mv, verdict, better), ..judgement }
    }

    /// A move that proves clearly better than the search's choice takes its place.
    fn reconsider(&mut self, moment: &Moment, mv: Move) {
        let before = self.study(moment);
        let Some(&best) = before.moves.first().filter(|&&best| best != mv && before.score.mate_in().is_none()) else {
            return;
        };
        let played = self.follow(moment, mv);
        let beats = |rival: &Line| Verdict::for_loss(chance_lost(&played, rival)).is_error();
        if played.score.mate_in().is_none() && beats(&before) && beats(&self.follow(moment, best)) {
            self.remember(moment, played);
        }
    }

    /// The grade and the reasons, without noting that a verdict has been given.
    pub fn weigh(&mut self, moment: &Moment, mv: Move) -> Judgement {
        let grade = self.grade(moment, mv);
        let played = self.explain(moment, mv);
        let is_suspect = grade.verdict.is_error() || self.is_careless(moment, &played);
        let fault = grade.best.filter(|_| is_suspect).map(|best| self.fault(moment, &played, best, grade));
        let fault = fault.filter(|fault| grade.verdict.is_error() || fault.cause != Cause::Positional);
        Judgement { grade, played, fault, praise: None, revision: None }
    }

    /// In a game that is all but decided, even losing a rook barely changes the winning chance.
    fn is_careless(&mut self, moment: &Moment, played: &Explanation) -> bool {
        let best = self.study(moment).score;
        match (mating_side(best), mating_side(played.score)) {
            (Some(_), _) => false,
            (None, Some(mates)) => !mates && best.centipawns() > -ROUT,
            (None, None) => best.centipawns().clamp(-ROUT, ROUT) - played.score.centipawns().clamp(-ROUT, ROUT) >= 350,
        }
    }

    fn fault(&mut self, moment: &Moment, played: &Explanation, best: Move, grade: Grade) -> Fault {
        let then = moment.after(played.mv);
        let (answer, better) = (self.study(&then), self.explain(moment, best));
        let fault = self.fault_along(moment, played, &answer, better);
        if !fault.is_unexplained() {
            return fault;
        } else if grade.verdict < Verdict::Mistake {
            let mut lines = [self.follow(moment, played.mv).moves, self.follow(moment, best).moves];
            lines.iter_mut().for_each(|line| line.truncate(TRUSTED_PLIES));
            return with_outlook(fault, moment, played, &lines);
        }
        // A large swing nearly always has a definite cause, in what the move allows or else in what it misses.
        let deep_answer = self.study_deeply(&then);
        let allowed = self.fault_along(moment, played, &deep_answer, fault.better.clone());
        if !allowed.is_unexplained() {
            return allowed;
        }
        let rest = self.study_deeply(&moment.after(best));
        let line = Line { score: rest.score.a_ply_earlier(), moves: [&[best], &rest.moves[..]].concat() };
        let better = self.explain_line(moment, best, &line);
        let fault =
            if better.wins_something() { self.fault_along(moment, played, &deep_answer, better) } else { allowed };
        if !fault.is_unexplained() {
            return fault;
        }
        // Failing that, it shows in what the two lines come to.
        let lines =
            [[&[played.mv], &deep_answer.moves[..]].concat(), line.moves].map(|it| self.played_out(moment, &it));
        with_outlook(Fault { is_costly: true, ..fault }, moment, played, &lines)
    }

    /// The fault that shows when a move meets `answer`.
    fn fault_along(&mut self, moment: &Moment, played: &Explanation, answer: &Line, better: Explanation) -> Fault {
        let (then, best) = (moment.after(played.mv), better.mv);
        let reply = answer.moves.first().map(|&mv| self.explain_line(&then, mv, answer).into_punishment());
        let step = Step::new(moment.position(), played.mv, &answer.moves);
        let hanging = left_hanging(&step);
        let loss = reply.as_ref().map_or(0, Explanation::gain);
        // A pawn that a quiet move picks up later is seldom what makes it the better move.
        let is_pointed = better.gain() >= 2 || better.position.victim(best).is_some() && step.victim().is_none();
        let missed = if is_pointed { better.gain() - played.gain() } else { 0 };
        let cause = match &reply {
            None => Cause::AllowsStalemate,
            Some(reply) if reply.mates() => Cause::AllowsMate,
            _ if better.mates() && !played.mates() && loss < 3 => Cause::MissesMate,
            _ if missed > loss && missed > 0 => Cause::MissesGain,
            _ if loss > 0 && hanging.is_some() => Cause::HangsPiece,
            _ if loss > 0 => Cause::AllowsTactic,
            _ => Cause::Positional,
        };
        let drawback = match cause {
            Cause::HangsPiece => hanging,
            Cause::AllowsStalemate => Some(step.fact(Kind::Stalemate)),
            Cause::Positional if then.is_repetition() => Some(step.fact(Kind::Repetition)),
            Cause::Positional => hanging.or_else(|| positional_drawback(&step)),
            _ => None,
        };
        let is_taken_back = step.victim().is_some() && step.rest.first().is_some_and(|reply| reply.to() == step.to());
        let best_line = self.follow(moment, best);
        let played_line = Line { score: -answer.score, moves: [&[played.mv], &answer.moves[..]].concat() };
        let dropped_piece = dropped_piece(moment.position(), &best_line, &played_line)
            .map(|replies| Fact::of_line(Kind::Line, then.position(), replies));
        let lead = |line: &Line| settled_lead(moment.position(), &line.moves, step.side);
        let is_avoidable = match cause {
            Cause::AllowsMate => mating_side(best_line.score) != Some(false),
            Cause::HangsPiece | Cause::AllowsTactic => lead(&best_line) >= lead(&played_line) + loss,
            _ => dropped_piece.is_some(),
        };
        Fault {
            cause,
            drawback,
            is_taken_back,
            dropped_piece,
            reply,
            concession: None,
            is_costly: false,
            difference: better.point_over(played),
            better,
            forgone: None,
            is_avoidable,
        }
    }

    /// The fault in a move that a coach would query: a blunder with something definite to be found, a mistake on which
    /// a mate or a piece hangs, or any error that leaves a piece untaken.
    /// Most moves are cleared at a glance; the rest get the same look as any question about them would.
    pub fn blunder(&mut self, moment: &Moment, mv: Move) -> Option<Fault> {
        let glance = self.at_a_glance(|analyst| analyst.grade(moment, mv));
        if glance.verdict < Verdict::Mistake && !glance.leaves_a_piece(moment.position(), mv) {
            return None;
        }
        let Judgement { grade, fault, .. } = self.weigh(moment, mv);
        let is_serious =
            |fault: &Fault| grade.verdict == Verdict::Blunder || grade.verdict == Verdict::Mistake && fault.is_grave();
        let leaves_a_piece = grade.leaves_a_piece(moment.position(), mv);
        let fault = fault.filter(|fault| leaves_a_piece || is_serious(fault) && fault.cause != Cause::Positional)?;
        self.opinions.give(moment, mv, grade.verdict, None);
        Some(fault)
    }
}

/// Adds what comes of the expected play after the move at fault, and after the better one.
fn with_outlook(fault: Fault, moment: &Moment, played: &Explanation, [worse, better]: &[Vec<Move>; 2]) -> Fault {
    let (position, side) = (moment.position(), moment.position().turn());
    let worth = fault.better.score.centipawns() - played.score.centipawns();
    let concession = concession(moment, worse, better, worth);
    let gains_more = settled_lead(position, better, side) > settled_lead(position, worse, side);
    let forgone = likely_gain(position, better, moment.baseline(), side, worth)
        .filter(|_| gains_more && !matches!(concession, Some(Concession::Material(_))));
    Fault { is_avoidable: concession.is_some(), concession, forgone, ..fault }
}
