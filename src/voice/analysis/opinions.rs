//! Praise, and changes of mind.

use crate::insight::{Praise, Revision};
use crate::voice::{Speaker, slots};

impl Speaker<'_> {
    /// A compliment on the move just named.
    pub(super) fn praise(&mut self, Praise { fact, rating }: &Praise) {
        let round_rating = (u32::from(*rating) + 50) / 100 * 100;
        self.state(&format!("praise.{}", fact.kind().name()), fact, slots![rating = round_rating.to_string()]);
    }

    /// The finest move of a game.
    pub(in crate::voice) fn highlight(&mut self, praise: &Praise) {
        let (position, Some(mv)) = (praise.fact.position(), praise.fact.mv()) else { return };
        let number = position.fullmove_number().to_string();
        self.say("praise.highlight", slots![number = number, move = self.mv(position, mv)]);
        self.praise(praise);
    }

    /// That the verdict just given is not the one given before.
    pub(super) fn revision(&mut self, revision: &Revision) {
        self.say("revision.deeper", &[]);
        self.changes(revision);
    }

    /// Where a review departs from what was said during the game.
    pub(in crate::voice) fn revisions(&mut self, revisions: &[Revision]) {
        self.say("revision.hindsight", &[]);
        revisions.iter().for_each(|revision| self.changes(revision));
    }

    fn changes(&mut self, Revision { position, mv, verdicts, best }: &Revision) {
        let number = position.fullmove_number().to_string();
        if let Some((was, now)) = verdicts {
            let [was, now] = [was, now].map(|it| self.phrase(&format!("revision.as.{}", it.name()), &[]));
            let mv = self.mv(position, *mv);
            self.say("revision.verdict", slots![number = number.clone(), move = mv, was = was, now = now]);
        }
        if let &Some((was, now)) = best {
            self.say(
                "revision.best",
                slots![number = number, was = self.mv(position, was), now = self.mv(position, now)],
            );
        }
    }
}
