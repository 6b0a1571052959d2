//! Moves, facts and rules in words that need no chess.

use crate::{
    chess::{Move, Position},
    insight::{Explanation, Fact, Kind},
    knowledge::Topic,
    voice::{Speaker, Speech, phrasebook::NEUTRAL},
};

/// In plies. A longer line is not told move by move.
const LONGEST_TOLD: usize = 5;

fn plain_key(kind: Kind) -> Option<String> {
    [kind.name(), kind.public_name()]
        .map(|name| format!("plain.{name}"))
        .into_iter()
        .find(|it| NEUTRAL.contains_key(it))
}

impl Speaker<'_> {
    /// In a guided game, the weightiest point of a move that has an everyday wording.
    pub(in crate::voice) fn point_for_beginner<'e>(&self, explanation: &'e Explanation) -> Option<&'e Fact> {
        explanation.points.iter().find(|fact| self.scene.settings.guide && plain_key(fact.kind()).is_some())
    }

    /// The same words after every other move would soon be dull, so each is said seldom.
    pub(in crate::voice) fn plain_remark(&mut self, fact: &Fact) {
        let Some(key) = plain_key(fact.kind()) else { return };
        let slots = [self.slots_of(fact), vec![("mover", self.who(fact.side()).into())]].concat();
        if self.maybe_remark(&key, &slots) {
            self.claim(fact);
        }
    }

    /// A topic with no everyday wording falls back on its introduction.
    pub(super) fn simply(&mut self, topic: Topic) {
        let key = format!("simply.{}", topic.id());
        if NEUTRAL.contains_key(&key) { self.say(&key, &[]) } else { self.sentence(topic.introduction().say.as_str()) }
    }

    pub(super) fn slots_of_move(&self, before: &Position, mv: Move) -> Vec<(&'static str, Speech)> {
        let owned = |square| before.piece_at(square).map(|piece| self.owned(piece)).unwrap_or_default();
        let rook = mv.wing().map_or(mv.to(), |wing| wing.rook_target(mv.from().rank()));
        vec![
            ("piece", owned(mv.from()).into()),
            ("victim", owned(mv.victim_square()).into()),
            ("from", self.square(mv.from()).into()),
            ("to", self.square(mv.destination()).into()),
            ("taken_on", self.square(mv.victim_square()).into()),
            ("rook_square", self.square(rook).into()),
            ("new", mv.promotion().map_or("", |role| role.name()).into()),
        ]
    }

    pub(in crate::voice) fn plain_move(&mut self, before: &Position, mv: Move, is_played: bool) {
        let kind = match before.victim(mv) {
            Some(_) => "capture",
            None if mv.is_castle() => "castle",
            None => "move",
        };
        let tense = if is_played { "did" } else { "would" };
        self.say(&format!("plain.{tense}.{kind}"), &self.slots_of_move(before, mv));
    }

    /// A fact with no everyday wording is a quiet move's, and is called just that.
    pub(in crate::voice) fn plain_fact(&mut self, fact: &Fact) {
        let is_line = matches!(fact.kind(), Kind::Line | Kind::WinsMaterial | Kind::Mate) || fact.kind().is_threat();
        if is_line && fact.line().len() <= LONGEST_TOLD {
            self.say(if fact.kind().is_threat() { "plain.if_ignored" } else { "plain.might_go" }, &[]);
            let mut position = *fact.position();
            for &mv in fact.line() {
                self.plain_move(&position, mv, false);
                position = position.play(mv);
            }
        }
        match plain_key(fact.kind()) {
            Some(key) => self.state(&key, fact, &[("mover", self.who(fact.side()).into())]),
            None if fact.mv().is_some_and(|mv| fact.position().victim(mv).is_none()) => self.say("plain.quiet", &[]),
            None => self.say("plain.other", &[]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_of_the_course_can_be_put_simply() {
        for topic in Topic::course() {
            assert!(NEUTRAL.contains_key(&format!("simply.{}", topic.id())), "{}", topic.id());
        }
    }

    #[test]
    fn every_tactic_can_be_put_plainly() {
        for kind in Kind::ALL.iter().filter(|kind| kind.is_motif()) {
            assert!(plain_key(*kind).is_some(), "{kind:?}");
        }
    }
}
