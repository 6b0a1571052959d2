//! The game so far, in words.

use super::{Speaker, Speech, analysis::score, naming::counted, naming::number, review::percent, slots};
use crate::{
    chess::{Move, Position},
    dialogue::Retrospect,
    insight::{Fact, GameStage, Verdict},
};

/// More moves than this are counted and not listed.
const MOST_LISTED: usize = 6;

impl Speaker<'_> {
    pub(super) fn retrospect(&mut self, retrospect: &Retrospect) {
        match retrospect {
            Retrospect::Travels(position, piece, path) => {
                let key = if path.is_empty() { "retrospect.unmoved" } else { "retrospect.travels" };
                let way = Speech::join(path.iter().chain([piece]).map(|&it| self.square(it).into()), " to ");
                self.say(key, slots![piece = self.piece(position, *piece), times = times(path.len()), way = way]);
            }
            &Retrospect::Stirred { position, pieces, have_moved } => {
                let key = match (have_moved, pieces.any()) {
                    (true, true) => "retrospect.moved_ones",
                    (true, false) => "retrospect.none_moved",
                    (false, true) => "retrospect.unmoved_ones",
                    (false, false) => "retrospect.all_moved",
                };
                self.mark(pieces);
                self.say(key, slots![pieces = self.pieces(&position, pieces)]);
            }
            Retrospect::Occasions(all) => {
                let key = if all.len() > MOST_LISTED { "retrospect.occasions.latest" } else { "retrospect.occasions" };
                let moves = self.list_of_moves(&all[all.len().saturating_sub(MOST_LISTED)..]);
                self.say(key, slots![times = times(all.len()), moves = moves]);
            }
            Retrospect::Since(_, moves) if moves.is_empty() => self.say("retrospect.always", &[]),
            Retrospect::Since(position, moves) => {
                self.say("retrospect.since", slots![moves = self.line(position, moves)])
            }
            Retrospect::Errors(side, errors) => {
                let kinds = [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy].into_iter().filter_map(|kind| {
                    let of_kind: Vec<_> = errors.iter().filter(|it| it.2 == kind).map(|it| (it.0, it.1)).collect();
                    let count = match (of_kind.len(), kind) {
                        (0, _) => return None,
                        (1, _) => format!("one {}", kind.name()),
                        (count, Verdict::Inaccuracy) => format!("{} inaccuracies", number(count as u32)),
                        (count, _) => counted(count as u32, kind.name()),
                    };
                    let more = if of_kind.len() > MOST_LISTED { ", among others" } else { "" };
                    let moves = self.list_of_moves(&of_kind[..of_kind.len().min(MOST_LISTED)]);
                    Some(Speech::join([format!("{count} (").into(), moves, format!("{more})").into()], ""))
                });
                let kinds = Speech::list(kinds.collect::<Vec<_>>(), "and");
                self.say("retrospect.errors", slots![who_has = self.who_has(*side), errors = kinds]);
            }
            Retrospect::Faultless => self.say("retrospect.faultless", &[]),
            Retrospect::Habit(review, side) => review.habit(*side).iter().for_each(|habit| self.habit(*side, habit)),
            Retrospect::NoPattern(worst) => {
                self.say("retrospect.no_pattern", slots![number = worst.before.fullmove_number().to_string()]);
                self.reviewed_move(worst);
            }
            Retrospect::Accuracy { side, stage, accuracy, stages, end } => {
                let name = |stage: GameStage| <&str>::from(stage);
                let (whose, figure) = (self.whose(*side), percent(*accuracy));
                let each = stages.iter().map(|&(stage, it)| format!("{} in the {}", percent(it), name(stage)).into());
                let key = match (stage, stages.len()) {
                    (Some(_), _) => "retrospect.accuracy.stage",
                    (None, 2..) => "retrospect.accuracy.stages",
                    (None, _) => "retrospect.accuracy",
                };
                let (stage, stages) = (stage.map_or("", name), Speech::list(each, "and"));
                self.say(key, slots![whose = whose, accuracy = figure, stage = stage, stages = stages]);
                if let &Some((number, standing)) = end {
                    let (number, us) = (number.to_string(), self.whom(*side));
                    self.say("retrospect.stage_end", slots![number = number, score = score(standing), us = us]);
                }
            }
            Retrospect::NoStage(stage) => self.say("retrospect.no_stage", slots![stage = <&str>::from(*stage)]),
            Retrospect::Traded(piece, position, moves) => {
                self.say("retrospect.traded", slots![piece = self.owned(*piece), line = self.line(position, moves)]);
            }
            Retrospect::NeverTaken(position, pieces) => {
                self.claim(&Fact::occupancy(position, *pieces));
                self.say("retrospect.never_taken", slots![pieces = self.pieces(position, *pieces)]);
            }
            Retrospect::Lost { piece, capture, rescue } => {
                let key = if rescue.is_some() { "retrospect.lost.avoidable" } else { "retrospect.lost" };
                let named = rescue.map(|(position, mv, played)| [mv, played].map(|it| self.numbered(&position, it)));
                let [rescue, played] = named.unwrap_or_default();
                let capture = self.numbered(&capture.0, capture.1);
                self.say(key, slots![piece = self.owned(*piece), capture = capture, rescue = rescue, played = played]);
            }
            Retrospect::Saves(position, mv) => self.say("retrospect.saves", slots![move = self.mv(position, *mv)]),
            Retrospect::NothingMissed(side) => self.say("retrospect.none_missed", slots![who = self.who(*side)]),
            Retrospect::Missed(played, better) => {
                let position = &better.position;
                let (played, chance) = (self.numbered(position, *played), self.mv(position, better.mv));
                self.say("retrospect.missed", slots![played = played, better = chance]);
                self.merits("explain.named", better);
            }
            &Retrospect::Cost { position, mv, best, played } => {
                let key = if score(best) == score(played) { "retrospect.no_cost" } else { "retrospect.cost" };
                let (mv, us) = (self.mv(&position, mv), self.whom(position.turn()));
                self.say(key, slots![move = mv, us = us, best = score(best), played = score(played)]);
            }
            &Retrospect::OnlyLegal { position, mv, is_past } => {
                self.say("retrospect.only_legal", slots![move = self.mv(&position, mv), is = is(is_past)]);
            }
            &Retrospect::Alternative { position, mv, other, verdict, is_past } => {
                let key = match verdict {
                    Verdict::Best => "retrospect.other_best",
                    Verdict::Good => "retrospect.other_good",
                    _ => "retrospect.other_bad",
                };
                self.claim(&Fact::bare_move(&position, other));
                let article = if verdict == Verdict::Inaccuracy { "an" } else { "a" };
                let (mv, other) = (self.mv(&position, mv), self.mv(&position, other));
                let verdict = format!("{article} {}", verdict.name());
                self.say(key, slots![move = mv, other = other, verdict = verdict, is = is(is_past)]);
            }
            &Retrospect::Change { side, number, then, now } => self.say(
                "retrospect.change",
                slots![number = number.to_string(), us = self.whom(side), then = score(then), now = score(now)],
            ),
        }
    }

    fn list_of_moves(&self, moves: &[(Position, Move)]) -> Speech {
        Speech::list(moves.iter().map(|(position, mv)| self.numbered(position, *mv)), "and")
    }
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", number(count as u32)),
    }
}

fn is(is_past: bool) -> &'static str {
    if is_past { "was" } else { "is" }
}
