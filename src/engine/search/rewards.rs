//! What the search teaches the histories.

use super::Searcher;
use super::history::{Quiet, bonus};
use super::node::{Best, Kind, Node};
use crate::chess::Move;
use crate::engine::exchange::is_noisy;
use crate::engine::score::Value;

/// About what having the move is worth to both sides together, which any quiet move seems to lose.
const TEMPO: Value = 70;

impl Searcher<'_> {
    /// Raises the move that refuted the position, and lowers those that were tried in vain.
    pub(super) fn reward_cutoff(&mut self, node: &Node, mv: Move, failures: &[Move]) {
        let (position, context, bonus) = (node.position, self.context(node.ply), bonus(node.depth));
        let history = &mut self.memory.history;
        let (is_quiet, quiet) = (!is_noisy(position, mv), |mv| Quiet::of(position, mv, context.threats));
        self.frames[node.ply].cutoffs += 1;
        if is_quiet {
            self.frames[node.ply].killer = Some(mv);
            history.reward_quiet(quiet(mv), context, bonus);
        } else {
            history.reward_noisy(position, mv, bonus);
        }
        for &failure in failures {
            if is_noisy(position, failure) {
                history.reward_noisy(position, failure, -bonus);
            } else if is_quiet {
                history.reward_quiet(quiet(failure), context, -bonus);
            }
        }
    }

    /// A quiet move that was expected to be refuted, and was not, is better than its record.
    pub(super) fn reward_unanswered(&mut self, node: &Node, best: Best) {
        if let Some(quiet) = self.frames[node.ply - 1].quiet
            && node.kind != Kind::All
            && best.value <= node.window.alpha
        {
            let context = self.context(node.ply - 1);
            self.memory.history.reward_quiet(quiet, context, bonus(node.depth.max(1)) / 2);
        }
    }

    /// A quiet move that raised the evaluation here will probably do so in similar positions.
    pub(super) fn reward_improvement(&mut self, ply: usize) {
        let (before, after) = (self.frames[ply - 1], self.frames[ply].eval);
        if let (Some(quiet), Some(before), Some(after)) = (before.quiet, before.eval, after) {
            self.memory.history.reward_anywhere(quiet, (4 * (TEMPO - after - before)).clamp(-400, 400));
        }
    }
}
