//! At the tips, captures are played out, since a position can't be judged in the middle of an exchange.

use super::node::{Best, Window, nears_fifty_moves};
use super::picker::Picker;
use super::pruning::best_estimate;
use super::table::{Bound, Entry};
use super::{MAX_PLY, Searcher};
use crate::chess::{Bitboard, Move, Position};
use crate::engine::exchange::see_reaches;
use crate::engine::score::{DRAW, MATE_THRESHOLD, Value, mated_in};

/// What a capture may gain beyond the material.
const POSITIONAL_MARGIN: Value = 210;

impl Searcher<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, window: Window, is_pv: bool) -> Value {
        self.lines[ply].clear();
        if let Some(value) = self.known_value(position, ply) {
            return value;
        }
        if ply >= MAX_PLY - 1 {
            return self.memory.evaluator.value(position);
        }
        self.memory.correction.prefetch(position, self.context(ply));
        let entry = self.task.table.probe(position.hash(), ply);
        if let Some(entry) = entry.filter(|entry| !is_pv && entry.settles(window.beta) && !nears_fifty_moves(position))
        {
            return entry.value;
        }

        // Nobody has to capture, so out of check the position is worth at least its evaluation.
        let raw_eval = self.raw_eval(position, entry);
        let standing = raw_eval.map(|raw| best_estimate(self.corrected(position, ply, raw), entry));
        let best = match standing {
            Some(value) if value >= window.beta && entry.is_some() => return value,
            Some(value) if value >= window.beta => Best { value, mv: None },
            _ => self.search_captures(position, ply, window, is_pv, standing, entry.and_then(|entry| entry.mv)),
        };
        if !self.aborted {
            let bound = if best.value >= window.beta { Bound::Lower } else { Bound::Upper };
            let (eval, was_pv) = (raw_eval.unwrap_or(DRAW), entry.is_some_and(|entry| entry.was_pv));
            let entry = Entry { mv: best.mv, value: best.value, eval, depth: 0, bound, was_pv };
            self.task.table.store(position.hash(), ply, entry);
        }
        best.value
    }

    /// In check, `standing` is `None` and every move is tried until one escapes mate.
    fn search_captures(
        &mut self,
        position: &Position,
        ply: usize,
        mut window: Window,
        is_pv: bool,
        standing: Option<Value>,
        remembered: Option<Move>,
    ) -> Best {
        let mut best = Best { value: standing.unwrap_or(mated_in(ply)), mv: None };
        window.alpha = window.alpha.max(best.value);
        (self.frames[ply].eval, self.frames[ply].threats) = (None, Bitboard::EMPTY);
        let mut picker = Picker::all(remembered, None, self.context(ply));
        loop {
            if best.value > -MATE_THRESHOLD {
                picker.keep_sound_noisy();
            }
            let Some(mv) = picker.next(position, &self.memory.history) else { return best };
            // Far behind, an even exchange is no help.
            if let Some(hope) = standing.map(|value| value + POSITIONAL_MARGIN)
                && hope <= window.alpha
                && !see_reaches(position, mv, 1)
            {
                best.value = best.value.max(hope);
                continue;
            }
            let child = self.play(position, mv);
            let value =
                self.descend(position, Some(mv), ply, |this| -this.quiesce(&child, ply + 1, window.flipped(), is_pv));
            best.value = best.value.max(value);
            if value > window.alpha {
                (best.mv, window.alpha) = (Some(mv), value);
                if is_pv {
                    self.extend_line(ply, mv);
                }
            }
            if value >= window.beta || self.aborted {
                return best;
            }
        }
    }
}
