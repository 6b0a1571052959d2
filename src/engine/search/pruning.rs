//! Positions and moves that are not worth their search. Each test is a bet, lost rarely enough to pay in depth.

use super::Searcher;
use super::depth::base_reduction;
use super::history::Context;
use super::node::{Candidate, Kind, Node, Window};
use super::picker::Picker;
use super::table::{Bound, Entry};
use crate::engine::exchange::see_reaches;
use crate::engine::has_pieces;
use crate::engine::score::{Value, is_mate};

/// The evaluation is on Lichess's scale, where material is worth about twice what an exchange counts it as.
const VALUE_OF_MATERIAL: Value = 2;

impl Searcher<'_> {
    /// A value for the node, if one can be had without searching its moves.
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<Value> {
        if node.kind == Kind::Principal || is_mate(node.window.beta) {
            return None;
        }
        let eval = node.eval?;
        let estimate = best_estimate(eval, node.entry);
        reverse_futility(node, estimate)
            .or_else(|| self.null_move(node, estimate))
            .or_else(|| self.probable_cut(node, eval))
    }

    /// A position that is still too good after passing is too good; except with only pawns, where passing may be best.
    fn null_move(&mut self, node: &Node, estimate: Value) -> Option<Value> {
        let &Node { position, ply, depth, window, .. } = node;
        let just_passed = self.frames[ply - 1].step.is_none();
        if depth < 3 || estimate < window.beta || just_passed || !has_pieces(position, position.turn()) {
            return None;
        }
        let passed = position.pass()?;
        let depth = depth - 4 - depth / 3 - ((estimate - window.beta) / 240).min(3);
        let value = self.descend(position, None, ply, |this| {
            -this.search(&passed, ply + 1, depth, window.flipped(), node.kind.child())
        });
        (value >= window.beta).then_some(if is_mate(value) { window.beta } else { value })
    }

    /// A capture that wins by a wide margin in a shallow search would almost surely win in a deep one.
    fn probable_cut(&mut self, node: &Node, eval: Value) -> Option<Value> {
        let &Node { position, ply, depth, .. } = node;
        let threshold = node.window.beta + 280 - 70 * i32::from(node.improving);
        let known_to_fail = |entry: Entry| entry.depth >= depth - 3 && entry.value < threshold;
        if depth < 5 || is_mate(threshold) || node.entry.is_some_and(known_to_fail) {
            return None;
        }
        let window = Window::at(threshold).flipped();
        let mut picker = Picker::all(node.remembered(), None, Context::default());
        picker.keep_sound_noisy();
        while let Some(mv) = picker.next(position, &self.memory.history) {
            if !see_reaches(position, mv, (threshold - eval) / VALUE_OF_MATERIAL) {
                continue;
            }
            let child = self.play(position, mv);
            let value = self.descend(position, Some(mv), ply, |this| {
                let quick = -this.quiesce(&child, ply + 1, window, false);
                if quick < threshold {
                    quick
                } else {
                    -this.search(&child, ply + 1, depth - 4, window, node.kind.child())
                }
            });
            if value >= threshold {
                return Some(value);
            }
        }
        None
    }
}

/// A searched value is a better guess than the static one, where its bound points the right way.
pub(super) fn best_estimate(eval: Value, entry: Option<Entry>) -> Value {
    let is_useful = |entry: &Entry| entry.bound != Bound::None && entry.settles(eval) && !is_mate(entry.value);
    entry.filter(is_useful).map_or(eval, |entry| entry.value)
}

/// So far ahead that the few plies left are unlikely to bring the value back down to beta.
fn reverse_futility(node: &Node, estimate: Value) -> Option<Value> {
    let margin = (105 * (node.depth - i32::from(node.improving))).max(35);
    (node.depth <= 8 && estimate - margin >= node.window.beta).then(|| estimate.midpoint(node.window.beta))
}

/// Whether to skip this move; `picker` may be told to skip the remaining quiet moves too.
pub(super) fn skips(node: &Node, candidate: &Candidate, alpha: Value, picker: &mut Picker) -> bool {
    let position = node.position;
    if !has_pieces(position, position.turn()) {
        return false;
    }
    if is_too_late(node, candidate) {
        picker.skip_quiet();
    }
    if !candidate.is_quiet {
        return candidate.is_late && node.depth <= 8 && !see_reaches(position, candidate.mv, -95 * node.depth);
    }
    let likely_depth = (node.depth - base_reduction(node.depth, candidate.index) + candidate.history / 8192).max(0);
    if is_futile(node, likely_depth, alpha) && !position.play(candidate.mv).is_check() {
        picker.skip_quiet_but_checks();
        return true;
    }
    has_bad_record(node, candidate) || !see_reaches(position, candidate.mv, -22 * likely_depth * likely_depth - 10)
}

/// With good ordering, a quiet move this far down the list is hardly ever the best.
fn is_too_late(node: &Node, candidate: &Candidate) -> bool {
    candidate.index as i32 >= (3 + node.depth * node.depth) / (2 - i32::from(node.improving))
}

/// So far behind that a quiet move won't catch up, unless it mates.
fn is_futile(node: &Node, depth: i32, alpha: Value) -> bool {
    depth <= 7 && !is_mate(alpha) && node.eval.is_some_and(|eval| eval + 150 + 130 * depth <= alpha)
}

fn has_bad_record(node: &Node, candidate: &Candidate) -> bool {
    node.depth <= 4 && candidate.history < -3000 * node.depth
}
