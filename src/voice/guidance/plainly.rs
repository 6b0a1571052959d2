//! Moves, facts and rules in words that need no chess.

use crate::{
    chess::{Move, Position},
    insight::{Fact, Kind},
    knowledge::Topic,
    voice::{Speaker, Speech, phrasebook::NEUTRAL},
};

/// In plies. A longer line is not told move by move.
const LONGEST_TOLD: usize = 5;

impl Speaker<'_> {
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
    pub(super) fn plain_fact(&mut self, fact: &Fact) {
        let is_line = matches!(fact.kind(), Kind::Line | Kind::WinsMaterial | Kind::Mate) || fact.kind().is_threat();
        if is_line && fact.line().len() <= LONGEST_TOLD {
            self.say(if fact.kind().is_threat() { "plain.if_ignored" } else { "plain.might_go" }, &[]);
            let mut position = *fact.position();
            for &mv in fact.line() {
                self.plain_move(&position, mv, false);
                position = position.play(mv);
            }
        }
        let mut keys = [fact.kind().name(), fact.kind().public_name()].map(|name| format!("plain.{name}")).into_iter();
        match keys.find(|key| NEUTRAL.contains_key(key)) {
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
            let has = |name| NEUTRAL.contains_key(&format!("plain.{name}"));
            assert!(has(kind.name()) || has(kind.public_name()), "{kind:?}");
        }
    }
}
