//! The shallowest of looks at every move, good or bad: what a player sees before starting to calculate.

use super::node::{Kind, Window};
use super::{Memory, Searcher, Task};
use crate::chess::Move;
use crate::engine::{endgame, score::Score};

/// Scores are for the side that makes the move.
pub(in crate::engine) struct Glance {
    pub(in crate::engine) mv: Move,
    /// Once the captures are over.
    pub(in crate::engine) at_once: Score,
    /// The same, after the best `reply` of any kind.
    pub(in crate::engine) after_reply: Score,
    pub(in crate::engine) reply: Option<Move>,
}

impl Task<'_> {
    pub(in crate::engine) fn glance(mut self, memory: &mut Memory) -> Vec<Glance> {
        // A glance has no clock, so it never waits for a table to be built.
        self.table_men = endgame::men_covered(self.position, false);
        let mut searcher = Searcher::new(&self, memory, true);
        let position = self.position;
        let glance_at = |mv| {
            let child = position.play(mv);
            let [at_once, after_reply] = [0, 1].map(|depth| {
                let search = |this: &mut Searcher| -this.search(&child, 1, depth, Window::FULL, Kind::Principal);
                Score::from_value(searcher.descend(position, Some(mv), 0, search))
            });
            Glance { mv, at_once, after_reply, reply: searcher.lines[1].first().copied() }
        };
        position.legal_moves().into_iter().map(glance_at).collect()
    }
}
