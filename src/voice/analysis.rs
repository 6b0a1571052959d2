//! Facts, explanations and verdicts in words.

mod advice;
mod coaching;
mod facts;
mod lines;
mod moves;
mod opinions;
mod people;
mod position;
#[cfg(test)]
mod tests;

pub(super) use coaching::score;
pub use moves::Tense;

use super::{Speaker, slots};
use crate::chess::Move;
use crate::dialogue::{Blank, Finding};
use crate::insight::{Fact, Judgement};

impl Speaker<'_> {
    pub(super) fn finding(&mut self, finding: &Finding) {
        match finding {
            Finding::OwnRemark(remark) => self.own_remark(remark),
            Finding::NamedRemark(remark) => self.point("remark.named", remark),
            Finding::UsersRemark(remark) => self.point("remark.yours", remark),
            Finding::RefereesRemark(remark) => self.point("remark.referee", remark),
            Finding::OwnReasons(judgement) => self.own_reasons(judgement),
            Finding::Reasons(explanation) => self.explanation(explanation),
            Finding::Rejected { rejected, played, was_better } => self.rejected(rejected, *played, *was_better),
            Finding::Judged(judgement) => self.judgement(judgement, Tense::Past),
            Finding::Forgone(judgement) => self.judgement(judgement, Tense::Forgone),
            Finding::Considered(judgement) => self.judgement(judgement, Tense::Present),
            Finding::Compared(judgements) => self.comparison(judgements),
            Finding::LinesCompared { lines, best } => self.lines_compared(lines, *best),
            Finding::Slip(slip) => self.slip(slip),
            Finding::Annotated(steps) => self.annotated(steps),
            Finding::NoThreat(judgement) => self.no_threat(judgement),
            Finding::FirstChoice { best, is_past } => {
                self.first_choice(best, if *is_past { Tense::Past } else { Tense::Present })
            }
            Finding::Continued(line, shown) => self.continuation(line, *shown),
            Finding::Standing(assessment) => self.assessment(assessment),
            Finding::Threatened(threats) => self.threats(threats),
            Finding::Safe(position, men, attacked) => self.safety(position, *men, attacked.as_ref()),
            Finding::Idea(best) => self.idea(best),
            Finding::PieceToMove(position, mv) => self.piece_to_move(position, *mv),
            Finding::Best(best) => self.best_move(best),
            Finding::Next(best) => self.point("explain.next", best),
            Finding::SingledOut { position, mv, is_worst } => {
                let key = if *is_worst { "verdict.worst" } else { "verdict.finest" };
                self.say(key, slots![whose = self.whose(position.turn()), move = self.numbered(position, *mv)]);
            }
            Finding::People(people) => self.people(people),
            Finding::NoErrors(side) => self.say("verdict.no_errors", slots![who_has = self.who_has(*side)]),
            Finding::Caution(position, mv, fault) => self.caution(position, *mv, fault),
            Finding::NoMoveYet(side) => self.say("analysis.no_move_yet", slots![mover_has = self.who_has(*side)]),
            Finding::Blank(blank) => self.say(key_of(*blank), &[]),
        }
    }

    /// Why the bot passed a move over.
    fn rejected(&mut self, rejected: &Judgement, played: Move, was_better: bool) {
        let option = &rejected.played;
        if rejected.fault.is_some() && !was_better {
            return self.judgement(rejected, Tense::Forgone);
        }
        let key = if was_better { "verdict.was_better" } else { "verdict.as_good" };
        self.say(key, slots![move = self.mv(&option.position, option.mv), played = self.mv(&option.position, played)]);
        self.merits("explain.named", option);
    }

    /// Moves side by side, the best first.
    fn comparison(&mut self, judgements: &[Judgement]) {
        let [best, next, ..] = judgements else { return };
        let is_close =
            !next.grade.is_noticeably_worse_than(&best.grade) && next.fault.is_some() == best.fault.is_some();
        let key = match (&best.fault, is_close) {
            (Some(_), _) => "compare.all_bad",
            (None, true) => "compare.level",
            (None, false) => "compare.prefer",
        };
        self.say(key, slots![move = self.mv(&best.played.position, best.played.mv)]);
        for (rank, Judgement { played, fault, grade, .. }) in judgements.iter().enumerate() {
            match fault {
                Some(fault) => {
                    self.verdict(played, *grade, Some(fault), Tense::Present);
                    self.harm(fault);
                }
                None => self.merits(if rank == 0 && !is_close { "explain.it" } else { "explain.named" }, played),
            }
        }
        if let Some(fault) = &best.fault {
            self.better(fault, Tense::Present);
        }
        judgements.iter().flat_map(|it| &it.revision).for_each(|revision| self.revision(revision));
    }

    fn continuation(&mut self, line: &Fact, shown: usize) {
        let (old, new) = line.line().split_at(shown);
        let reached = old.iter().fold(*line.position(), |position, &mv| position.play(mv));
        let key = if old.is_empty() { "continue.from_here" } else { "continue.line" };
        self.state(key, line, slots![old = self.line(line.position(), old), more = self.line(&reached, new)]);
    }
}

fn key_of(blank: Blank) -> &'static str {
    match blank {
        Blank::GameOver => "analysis.game_over",
        Blank::NoMate => "hint.no_mate",
        Blank::WhichMove => "analysis.which_move",
        Blank::WhichPiece => "analysis.which_piece",
        Blank::EndOfLine => "continue.over",
        Blank::NoLine => "line.none",
        Blank::FarEnough => "continue.far",
    }
}
