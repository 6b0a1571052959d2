//! The recursion: one position, searched to a depth within a window.

use arrayvec::ArrayVec;

use super::depth::Extension;
use super::history::threats;
use super::picker::Picker;
use super::table::{Bound, Entry};
use super::{MAX_PLY, Searcher};
use crate::chess::{Move, Position};
use crate::engine::exchange::is_noisy;
use crate::engine::score::{DRAW, INFINITY, MATE_THRESHOLD, Value, is_mate, mated_in, mating_in};

/// The values that matter: at or below `alpha` a move is no better than one in hand, and at or above `beta` the
/// opponent would avoid the position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether the value reaches `threshold`, which is far cheaper than finding it.
    pub(super) fn at(threshold: Value) -> Self {
        Self { alpha: threshold - 1, beta: threshold }
    }

    /// The same question from the opponent's side.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What a node is expected to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the best line, and so searched with most care.
    Principal,
    /// One move will refute it.
    Cut,
    /// No move will be good enough.
    All,
}

impl Kind {
    /// What its children are, when they are searched with a null window.
    pub(super) fn child(self) -> Self {
        if self == Self::Cut { Self::All } else { Self::Cut }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) window: Window,
    pub(super) kind: Kind,
    pub(super) entry: Option<Entry>,
    /// The corrected static evaluation; `None` in check.
    pub(super) eval: Option<Value>,
    /// The evaluation is better than at our last move.
    pub(super) improving: bool,
    /// On a principal variation, now or earlier.
    pub(super) was_pv: bool,
    /// A move left out, to see how good the others are.
    pub(super) excluded: Option<Move>,
}

impl Node<'_> {
    pub(super) fn remembered(&self) -> Option<Move> {
        self.entry?.mv
    }
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// How many moves came before it.
    pub(super) index: usize,
    pub(super) is_quiet: bool,
    /// It came after the table's move and the sound captures.
    pub(super) is_late: bool,
    pub(super) history: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Best {
    pub(super) value: Value,
    /// `None` if no move beat alpha.
    pub(super) mv: Option<Move>,
}

impl Best {
    fn bound(self, beta: Value) -> Bound {
        match self.mv {
            _ if self.value >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        }
    }
}

impl Searcher<'_> {
    pub(super) fn search(&mut self, position: &Position, ply: usize, depth: i32, window: Window, kind: Kind) -> Value {
        if depth <= 0 || ply >= MAX_PLY - 1 {
            return self.quiesce(position, ply, window, kind == Kind::Principal);
        }
        self.lines[ply].clear();
        if let Some(value) = self.known_value(position, ply) {
            return value;
        }
        // No line from here can beat a mate already found nearer the root.
        let window = Window { alpha: window.alpha.max(mated_in(ply)), beta: window.beta.min(mating_in(ply + 1)) };
        if window.alpha >= window.beta {
            return window.alpha;
        }

        self.memory.correction.prefetch(position, self.context(ply));
        let entry = self.task.table.probe(position.hash(), ply);
        if let Some(entry) = entry
            && kind != Kind::Principal
            && entry.depth >= depth
            && entry.settles(window.beta)
            && !nears_fifty_moves(position)
        {
            return entry.value;
        }

        let raw_eval = self.raw_eval(position, entry);
        let eval = raw_eval.map(|raw| self.corrected(position, ply, raw));
        let improving = self.enter(ply, eval);
        let was_pv = kind == Kind::Principal || entry.is_some_and(|entry| entry.was_pv);
        let depth = depth.min(MAX_PLY as i32);
        let mut node = Node { position, ply, depth, window, kind, entry, eval, improving, was_pv, excluded: None };
        if let (None, Some(eval)) = (entry, raw_eval) {
            // Most nodes are pruned, and would otherwise be evaluated anew in every iteration.
            let entry = Entry { mv: None, value: DRAW, eval, depth: 0, bound: Bound::None, was_pv };
            self.task.table.store(position.hash(), ply, entry);
            self.reward_improvement(ply);
        }
        if let Some(value) = self.prune_node(&node) {
            return value;
        }
        self.frames[ply].threats = threats(position);
        node.depth -= super::depth::unexplored_reduction(&node);

        let best = self.search_moves(&node);
        if !self.aborted {
            self.remember(&node, best, raw_eval);
            self.reward_unanswered(&node, best);
        }
        best.value
    }

    /// `None` in check, where standing still is no option.
    pub(super) fn raw_eval(&mut self, position: &Position, entry: Option<Entry>) -> Option<Value> {
        let known = entry.map(|entry| entry.eval);
        position.checkers().is_empty().then(|| known.unwrap_or_else(|| self.memory.evaluator.value(position)))
    }

    /// Prepares the frames for a node, and says whether its evaluation is improving.
    pub(super) fn enter(&mut self, ply: usize, eval: Option<Value>) -> bool {
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 1].double_extensions = self.frames[ply].double_extensions;
        self.frames[ply + 2].cutoffs = 0;
        let before = [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].eval);
        eval.is_some_and(|now| before.is_none_or(|before| now > before))
    }

    pub(super) fn search_moves(&mut self, node: &Node) -> Best {
        let &Node { position, ply, mut window, .. } = node;
        let mut picker = Picker::all(node.remembered(), self.frames[ply].killer, self.context(ply));
        let mut best = Best { value: -INFINITY, mv: None };
        let mut failures = ArrayVec::<Move, 32>::new();
        let mut seen = 0;

        while let Some(mv) = picker.next(position, &self.memory.history) {
            if Some(mv) == node.excluded {
                continue;
            }
            let candidate = self.candidate(node, mv, seen, picker.is_past_sound_noisy());
            seen += 1;
            // Until some move escapes mate none is skipped, so that a mate is never claimed falsely.
            if best.value > -MATE_THRESHOLD && super::pruning::skips(node, &candidate, window.alpha, &mut picker) {
                continue;
            }
            let extension = match self.extension(node, mv) {
                Extension::Plies(plies) => plies,
                Extension::Refuted(value) => return Best { value, mv: None },
            };
            let value = self.search_move(node, &candidate, extension, window);
            if self.aborted {
                return Best { value: DRAW, mv: None };
            }

            best.value = best.value.max(value);
            if value > window.alpha {
                (best.mv, window.alpha) = (Some(mv), value);
                if node.kind == Kind::Principal {
                    self.extend_line(ply, mv);
                }
                if value >= window.beta {
                    self.reward_cutoff(node, mv, &failures);
                    break;
                }
            } else {
                failures.try_push(mv).ok();
            }
        }
        if seen == 0 {
            best.value = value_without_moves(node);
        }
        best
    }

    pub(super) fn candidate(&self, node: &Node, mv: Move, index: usize, is_late: bool) -> Candidate {
        let is_quiet = !is_noisy(node.position, mv);
        let history = if is_quiet {
            self.memory.history.of_quiet(node.position, mv, self.context(node.ply))
        } else {
            self.memory.history.of_noisy(node.position, mv)
        };
        Candidate { mv, index, is_quiet, is_late, history }
    }

    /// The first move gets the whole window. The rest need only be shown worse, by a null window and at less depth,
    /// and are searched again if they turn out better.
    pub(super) fn search_move(&mut self, node: &Node, candidate: &Candidate, extension: i32, window: Window) -> Value {
        let child = self.play(node.position, candidate.mv);
        let (ply, mut depth) = (node.ply + 1, node.depth - 1 + extension);
        self.frames[ply].double_extensions = self.frames[node.ply].double_extensions + u8::from(extension > 1);
        self.descend(node.position, Some(candidate.mv), node.ply, |this| {
            if candidate.index > 0 || node.kind != Kind::Principal {
                let scout = Window::at(window.alpha + 1).flipped();
                let reduced = (depth - this.reduction(node, candidate, &child)).max(depth.min(1));
                let kind = if reduced < depth { Kind::Cut } else { node.kind.child() };
                let mut value = -this.search(&child, ply, reduced, scout, kind);
                if value > window.alpha && reduced < depth {
                    depth += super::depth::surprise(value - window.alpha, depth);
                    value = -this.search(&child, ply, depth, scout, node.kind.child());
                }
                if value <= window.alpha || node.kind != Kind::Principal {
                    return value;
                }
            }
            -this.search(&child, ply, depth, window.flipped(), Kind::Principal)
        })
    }

    fn remember(&mut self, node: &Node, best: Best, raw_eval: Option<Value>) {
        let Best { value, mv } = best;
        let (position, depth, bound) = (node.position, node.depth, best.bound(node.window.beta));
        let entry = Entry { mv, value, eval: raw_eval.unwrap_or(DRAW), depth, bound, was_pv: node.was_pv };
        self.task.table.store(position.hash(), node.ply, entry);

        // The evaluation isn't meant to foresee captures, so those are not its errors.
        if let Some(eval) = node.eval
            && entry.settles(eval)
            && !is_mate(value)
            && mv.is_none_or(|mv| !is_noisy(position, mv))
        {
            self.memory.correction.learn(position, self.context(node.ply), depth, value - eval);
        }
    }
}

fn value_without_moves(node: &Node) -> Value {
    match (node.excluded, node.eval) {
        (Some(_), _) => node.window.alpha,
        (None, Some(_)) => DRAW,
        (None, None) => mated_in(node.ply),
    }
}

/// The table doesn't know the fifty-move count, so its values can't be trusted when the count matters.
pub(super) fn nears_fifty_moves(position: &Position) -> bool {
    position.halfmove_clock() >= 90
}
