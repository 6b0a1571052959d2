//! Explanations and verdicts in words.

use crate::insight::{Cause, Concession, Explanation, Fact, Fault, Grade, Judgement, Kind, Respect, Verdict};
use crate::voice::{Speaker, Speech, slots};

/// A reply lighter than this doesn't show what was wrong with a move.
const TELLING_REPLY: u8 = 44;
/// A point lighter than this doesn't show why one move is better than another.
const TELLING_POINT: u8 = 16;
/// In plies: the longest mate given in full, and how much is given of a longer one.
const LONGEST_SHOWN: usize = 11;
const START_SHOWN: usize = 5;

/// Whether a move has been played or is only being considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    Past,
    Present,
    /// It could have been played.
    Forgone,
}

impl Tense {
    pub(super) fn is(self) -> &'static str {
        match self {
            Tense::Past => "was",
            Tense::Present => "is",
            Tense::Forgone => "would have been",
        }
    }
}

impl Speaker<'_> {
    /// What a move does and what it leads to, beginning with the move.
    pub fn explanation(&mut self, explanation: &Explanation) {
        self.merits("explain.named", explanation);
        self.expected_play(explanation);
    }

    /// "The best move is ...", and why.
    pub fn best_move(&mut self, best: &Explanation) {
        self.say("explain.best", slots![move = self.mv(&best.position, best.mv)]);
        self.merits("explain.it", best);
        self.expected_play(best);
    }

    /// The verdict on a move, with its merits or with what is wrong and what is better.
    pub fn judgement(&mut self, judgement: &Judgement, tense: Tense) {
        self.verdict_with_reasons(judgement, tense);
        judgement.revision.iter().for_each(|revision| self.revision(revision));
    }

    fn verdict_with_reasons(&mut self, judgement: &Judgement, tense: Tense) {
        let Judgement { grade, played, fault, praise, .. } = judgement;
        if played.points.first().is_some_and(|point| point.kind() == Kind::OnlyMove) {
            return self.explanation(played);
        }
        self.verdict(played, *grade, fault.as_ref(), tense);
        if let Some(fault) = fault {
            return self.fault(fault, tense);
        }
        self.merits("explain.it", played);
        praise.iter().for_each(|praise| self.praise(praise));
        if tense == Tense::Present {
            self.expected_play(played);
        }
        if let Some(best) = grade.best.filter(|_| grade.is_noticeably_worse()) {
            self.say("verdict.preferred", slots![better = self.mv(&played.position, best), is = tense.is()]);
        }
    }

    pub(super) fn verdict(&mut self, played: &Explanation, grade: Grade, fault: Option<&Fault>, tense: Tense) {
        // In a game all but decided, the scale calls even the loss of a rook slight.
        let is_understated = fault
            .is_some_and(|fault| !grade.verdict.is_error() || grade.verdict == Verdict::Inaccuracy && fault.is_grave());
        if fault.is_some() {
            self.claim(&played.first_step());
        }
        let name = match grade.verdict {
            _ if is_understated => "careless",
            Verdict::Good if played.is_hopeless() => "hopeless",
            verdict => verdict.name(),
        };
        self.say(&format!("verdict.{name}"), slots![move = self.mv(&played.position, played.mv), is = tense.is()]);
    }

    /// The bot's account of its own move. It owns up to a mistake rather than invent a plan.
    pub(super) fn own_reasons(&mut self, judgement: &Judgement) {
        let played = &judgement.played;
        match &judgement.fault {
            Some(fault) if judgement.grade.verdict >= Verdict::Mistake || fault.cause != Cause::Positional => {
                self.point("explain.named", played);
                self.say("verdict.own_error", slots![move = self.mv(&played.position, played.mv)]);
                self.fault(fault, Tense::Past);
            }
            Some(fault) => {
                self.point("explain.named", played);
                self.say("verdict.own_inaccuracy", slots![better = self.mv(&played.position, fault.better.mv)]);
            }
            None => self.explanation(played),
        }
        judgement.revision.iter().for_each(|revision| self.revision(revision));
    }

    /// What is wrong with a move that has just been named, and what is better.
    pub fn fault(&mut self, fault: &Fault, tense: Tense) {
        if matches!(fault.cause, Cause::MissesMate | Cause::MissesGain) && !fault.better.points.is_empty() {
            self.point("fault.misses", &fault.better);
            return self.consequences(&fault.better);
        }
        self.harm(fault);
        self.better(fault, tense);
    }

    /// What is wrong with a move that has just been named.
    pub fn harm(&mut self, fault: &Fault) {
        let Some(reply) = &fault.reply else { return self.drawback(fault) };
        match (fault.cause, &reply.outcome) {
            (Cause::AllowsMate, Some(mate)) if mate.line().len() == 1 => self.point("fault.allows_mate_at_once", reply),
            (Cause::AllowsMate, Some(mate)) => self.mate("fault.allows_mate", mate),
            (Cause::HangsPiece, Some(gain)) if gain.line().len() == 1 => {
                let does = self.does(&fault.drawback);
                self.state("fault.hangs", gain, slots![does = does, reply = self.mv(&reply.position, reply.mv)]);
            }
            (Cause::HangsPiece, Some(gain)) => {
                self.drawback(fault);
                self.loss(gain);
            }
            (Cause::AllowsTactic, Some(gain)) if gain.line().len() == 1 && fault.is_taken_back => {
                self.state("fault.taken_back", gain, slots![reply = self.mv(&reply.position, reply.mv)]);
            }
            (Cause::AllowsTactic, Some(gain)) => {
                if reply.points.iter().any(|fact| fact.kind() != Kind::Recapture) {
                    self.point("fault.allows", reply);
                }
                self.sequel(reply);
                self.loss(gain);
            }
            _ => {
                self.drawback(fault);
                if let Some(line) = &fault.dropped_piece {
                    self.state("fault.drops", line, &[]);
                } else {
                    self.slow_harm(fault, reply);
                }
            }
        }
    }

    /// Where nothing is forced: the telling reply, and what the expected play costs.
    fn slow_harm(&mut self, fault: &Fault, reply: &Explanation) {
        let has_answer = reply.points.first().is_some_and(is_telling);
        if has_answer {
            self.point(if fault.drawback.is_some() { "fault.answer" } else { "fault.allows" }, reply);
        }
        let is_told = has_answer || fault.drawback.is_some();
        let is_free_move = |fact: &Fact| fact.kind().weight() >= TELLING_POINT && !is_forced(fact);
        match &fault.concession {
            Some(concession @ Concession::Material(_)) => self.concession(concession, fault),
            // What the better move would have won is then the reason.
            _ if fault.forgone.is_some() => {}
            Some(concession) if !is_told || fault.is_costly => self.concession(concession, fault),
            _ if is_told => {}
            _ if reply.points.first().is_some_and(is_free_move) => self.point("fault.gives_time", reply),
            _ => {
                let (low, high) = (super::score(-reply.score), super::score(fault.better.score));
                let better = self.mv(&fault.better.position, fault.better.mv);
                self.state("fault.unexplained", &reply.expected, slots![low = low, high = high, better = better]);
            }
        }
    }

    fn concession(&mut self, concession: &Concession, fault: &Fault) {
        match concession {
            Concession::Material(loss) => self.state("fault.likely_loss", loss, &[]),
            Concession::Gives { line, asset } => {
                let (has, asset) = (self.who_has(asset.side()), self.fact("has", asset));
                self.state("fault.concedes", line, slots![other_has = has, asset = asset]);
            }
            Concession::Loses { line, asset } => {
                let (has, asset) = (self.who_has(asset.side()), self.fact("has", asset));
                self.state("fault.forfeits", line, slots![mover_has = has, asset = asset]);
            }
            &Concession::Ground { ref line, respect } => {
                let (better, respect) = (self.mv(&fault.better.position, fault.better.mv), self.respect(respect));
                self.state("fault.loses_ground", line, slots![respect = respect, better = better]);
            }
        }
    }

    pub(super) fn respect(&mut self, respect: Respect) -> Speech {
        self.phrase(&format!("respect.{}", <&str>::from(respect)), &[])
    }

    fn drawback(&mut self, fault: &Fault) {
        if fault.drawback.is_some() {
            let does = self.does(&fault.drawback);
            self.say("explain.it", slots![does = does]);
        }
    }

    fn loss(&mut self, gain: &Fact) {
        let promotes = gain.haul().is_some_and(|haul| haul.promoted.is_some());
        self.state(if promotes { "explain.wins" } else { "fault.loses" }, gain, &[]);
    }

    /// "Better was ...", with what it does that the move at fault doesn't.
    pub fn better(&mut self, fault: &Fault, tense: Tense) {
        let better = &fault.better;
        let mv = self.mv(&better.position, better.mv);
        let tense = if tense == Tense::Forgone { Tense::Past } else { tense };
        if let Some(mate) = better.outcome.as_ref().filter(|_| better.mates() && better.is_combination()) {
            return self.state("fault.better_mates", mate, slots![move = mv]);
        }
        self.edge_of_better(fault, mv, tense);
        fault.forgone.iter().for_each(|gain| self.state("fault.likely_gain", gain, &[]));
    }

    fn edge_of_better(&mut self, fault: &Fault, mv: Speech, tense: Tense) {
        let better = &fault.better;
        // A slight point is told only for want of a better reason.
        let has_other_reason = fault.is_avoidable || fault.forgone.is_some();
        let is_told = |point: &&Fact| point.kind().weight() >= TELLING_POINT || !has_other_reason;
        let Some(point) = fault.difference.as_ref().filter(is_told) else {
            self.claim(&better.first_step());
            let key =
                if fault.is_avoidable && fault.forgone.is_none() { "fault.better_avoids" } else { "fault.better_bare" };
            return self.say(key, slots![move = mv, is = tense.is()]);
        };
        if point.mv().is_none() {
            self.claim(&better.first_step());
        }
        let does = self.does([point]);
        self.say("fault.better", slots![move = mv, does = does, is = tense.is()]);
        // A bare check is no reason; what it wins is.
        if point.kind() == Kind::Check && better.is_combination() {
            self.consequences(better);
        }
    }

    /// What a move does, in a sentence with the slots `move` and `does`, and what it leads to.
    pub(in crate::voice) fn merits(&mut self, key: &str, explanation: &Explanation) {
        match self.point_for_beginner(explanation).filter(|_| matches!(key, "explain.it" | "explain.named")) {
            Some(point) => {
                if key != "explain.it" {
                    self.plain_move(&explanation.position, explanation.mv, false);
                }
                self.claim(&explanation.first_step());
                self.plain_fact(point);
            }
            None => self.point(key, explanation),
        }
        self.consequences(explanation);
    }

    /// What the move itself does, in a sentence with the slots `move` and `does`.
    pub(super) fn point(&mut self, key: &str, explanation: &Explanation) {
        let mv = self.mv(&explanation.position, explanation.mv);
        if explanation.points.is_empty() {
            self.claim(&explanation.first_step());
            if explanation.outcome.is_none() {
                self.say("explain.no_point", slots![move = mv]);
            }
            return;
        }
        let is_told = |(rank, fact): &(usize, &Fact)| *rank < 2 || fact.kind().is_motif();
        let mut told: Vec<&Fact> =
            explanation.points.iter().enumerate().filter(is_told).map(|(_, fact)| fact).collect();
        // A move takes something before it does anything else.
        told.sort_by_key(|fact| (!fact.kind().is_capture(), !matches!(fact.kind(), Kind::Sacrifice | Kind::Check)));
        if told.iter().all(|fact| fact.mv().is_none()) {
            self.claim(&explanation.first_step());
        }
        let does = self.does(told);
        self.say(key, slots![move = mv, does = does]);
    }

    fn consequences(&mut self, explanation: &Explanation) {
        self.sequel(explanation);
        let Some(outcome) = explanation.outcome.as_ref() else { return };
        let key = match outcome.haul() {
            _ if outcome.line().len() == 1 && !explanation.points.is_empty() && is_self_evident(explanation) => return,
            None => return self.mate("explain.mates", outcome),
            Some(_) if self.scene.settings.guide && outcome.line().len() > 1 => "plain.pays_off",
            Some(haul) if haul.regained => "explain.wins_back",
            Some(haul) if haul.net() != haul.amount => "explain.wins_on_balance",
            Some(_) => "explain.wins",
        };
        self.state(key, outcome, &[]);
    }

    fn mate(&mut self, key: &str, mate: &Fact) {
        if mate.line().len() <= LONGEST_SHOWN {
            return self.state(key, mate, &[]);
        }
        self.state(
            "explain.long_mate",
            mate,
            slots![opening = self.line(mate.position(), &mate.line()[..START_SHOWN])],
        );
    }

    fn sequel(&mut self, explanation: &Explanation) {
        let (Some(first), Some(outcome)) = (explanation.sequel.first(), &explanation.outcome) else { return };
        if outcome.line().len() > LONGEST_SHOWN {
            return;
        }
        let (Some(mv), &[_, reply, ..]) = (first.mv(), outcome.line()) else { return };
        let after = explanation.position.play(explanation.mv);
        let key = if after.play(reply) == *first.position() { "explain.sequel" } else { "explain.finish" };
        let does = self.does(explanation.sequel.iter().take(2));
        self.say(key, slots![reply = self.mv(&after, reply), move = self.mv(first.position(), mv), does = does]);
    }

    fn expected_play(&mut self, explanation: &Explanation) {
        // A guess at the next moves is more than a beginner can follow.
        if explanation.outcome.is_none() && explanation.expected.line().len() > 1 && !self.scene.settings.guide {
            self.state("explain.expected", &explanation.expected, &[]);
        }
    }

    /// The bot's word on its own move: a sentence made for the point if there is a fresh one, or else a general one.
    pub(super) fn own_remark(&mut self, explanation: &Explanation) {
        if self.scene.settings.guide {
            return self.point_for_beginner(explanation).into_iter().for_each(|point| self.plain_remark(point));
        }
        if let [point] = &explanation.points[..] {
            let slots = self.slots_of(point);
            if self.maybe_remark(&format!("remark.{}", point.kind().name()), &slots) {
                return self.claim(point);
            }
        }
        self.point("remark.own", explanation);
    }
}

fn is_telling(fact: &Fact) -> bool {
    fact.kind().weight() >= TELLING_REPLY && !is_forced(fact)
}

/// A reply of this kind only answers the move.
fn is_forced(fact: &Fact) -> bool {
    use Kind::*;
    matches!(
        fact.kind(),
        Recapture | EscapesCheck | BlocksCheck | OnlyMove | Escape | Castle | Offer | PawnTrade | Trade
    )
}

/// A mate in one, or the taking of a free piece, needs no line to show what it achieves.
fn is_self_evident(explanation: &Explanation) -> bool {
    explanation.points.iter().any(|fact| {
        fact.kind().is_checkmate() || matches!(fact.kind(), Kind::TakesHanging | Kind::Capture | Kind::Promotion)
    })
}
