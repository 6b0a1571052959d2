//! Extensions and reductions: more depth for the moves that matter, less for those that probably don't.

use super::Searcher;
use super::node::{Candidate, Kind, Node, Window};
use crate::chess::{Move, Position};
use crate::engine::exchange::is_noisy;
use crate::engine::score::{Value, is_mate};

/// Reductions are added up in these parts of a ply.
const PLY: i32 = 1024;
const MOST_DOUBLE_EXTENSIONS: u8 = 6;

/// Base-two logarithms in sixteenths, straight between the powers of two. Whole numbers give the same search anywhere.
const LOG: [i32; 64] = {
    let mut log = [0; 64];
    let mut n = 1;
    while n < 64 {
        let whole = (n as i32).ilog2();
        log[n] = 16 * (whole as i32 - 1) + ((16 * n as i32) >> whole);
        n += 1;
    }
    log
};

pub(super) enum Extension {
    Plies(i32),
    /// Even without this move the node is worth at least beta.
    Refuted(Value),
}

impl Searcher<'_> {
    /// Singular extension: if every other move is clearly worse than the table's, the position hangs on that one.
    pub(super) fn extension(&mut self, node: &Node, mv: Move) -> Extension {
        let &Node { ply, depth, window, kind, .. } = node;
        let worth_testing = depth >= 6 && node.excluded.is_none() && (ply as i32) < 2 * self.root_depth;
        let Some(entry) = node.entry.filter(|entry| {
            worth_testing
                && entry.mv == Some(mv)
                && entry.is_lower_bound()
                && entry.depth >= depth - 3
                && !is_mate(entry.value)
        }) else {
            return Extension::Plies(0);
        };

        let threshold = entry.value - 2 * depth;
        let without = Node {
            depth: (depth - 1) / 2,
            window: Window::at(threshold),
            kind: if kind == Kind::Cut { Kind::Cut } else { Kind::All },
            excluded: Some(mv),
            ..*node
        };
        let others = self.search_moves(&without).value;
        if others < threshold {
            let may_double = kind != Kind::Principal && self.frames[ply].double_extensions < MOST_DOUBLE_EXTENSIONS;
            Extension::Plies(1 + i32::from(may_double && others < threshold - 28))
        } else if threshold >= window.beta {
            Extension::Refuted(threshold)
        } else {
            Extension::Plies(-i32::from(entry.value >= window.beta || kind == Kind::Cut))
        }
    }

    /// Late move reduction: the later a move comes and the worse its record, the shallower its first search.
    pub(super) fn reduction(&self, node: &Node, candidate: &Candidate, child: &Position) -> i32 {
        let first_reduced = 1 + usize::from(node.kind == Kind::Principal) + usize::from(node.ply == 0);
        if node.depth < 3 || candidate.index < first_reduced || !candidate.is_late {
            return 0;
        }
        let expects_capture = node.remembered().is_some_and(|mv| is_noisy(node.position, mv));
        let adjustments = [
            (node.kind == Kind::Cut, 1400),
            (!node.improving, 600),
            (expects_capture, 700),
            (self.frames[node.ply + 1].cutoffs > 3, 700),
            (node.was_pv, -900),
            (!candidate.is_quiet, -900),
            (!child.checkers().is_empty(), -1000),
            (self.frames[node.ply].killer == Some(candidate.mv), -900),
        ];
        let adjustment: i32 = adjustments.into_iter().map(|(applies, parts)| i32::from(applies) * parts).sum();
        ((base_parts(node.depth, candidate.index) + adjustment - candidate.history / 9) / PLY).max(0)
    }
}

/// The usual reduction for the `index`th move, in plies.
pub(super) fn base_reduction(depth: i32, index: usize) -> i32 {
    base_parts(depth, index) / PLY
}

fn base_parts(depth: i32, index: usize) -> i32 {
    750 + LOG[(depth as usize).min(63)] * LOG[(index + 1).min(63)] * 13 / 16
}

/// A node that should have a best move and has none in the table is new, and a shallower search will find it one.
pub(super) fn unexplored_reduction(node: &Node) -> i32 {
    i32::from(node.depth >= 4 && node.kind != Kind::All && node.remembered().is_none())
}

/// A reduced move that beat alpha by a wide `margin` is searched again a ply deeper than usual.
pub(super) fn surprise(margin: Value, depth: i32) -> i32 {
    i32::from(margin > 70 + 4 * depth)
}
