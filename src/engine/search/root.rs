//! Iterative deepening: each search orders the moves for the next, and there is always an answer in hand.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use super::budget::Doubt;
use super::history::{Context, threats};
use super::node::{Kind, Node, Window};
use super::picker::Picker;
use super::{MAX_PLY, Searcher};
use crate::chess::Move;
use crate::engine::endgame;
use crate::engine::exchange::is_noisy;
use crate::engine::limits::{Analysis, Line};
use crate::engine::score::{INFINITY, MATE, Score, Value, is_mate};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 28;
const FIRST_ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_MARGIN: Value = 20;
/// A mate is taken to be the quickest once the search is this much deeper than it is long.
const MATE_CONFIRMATION: i32 = 8;

#[derive(Clone)]
struct RootMove {
    mv: Move,
    /// From the last search in which it led, as is `line`.
    value: Value,
    line: Vec<Move>,
    nodes: u64,
}

impl Searcher<'_> {
    pub(super) fn deepen(&mut self, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.task.limits;
        let mut moves = self.root_moves();
        let wanted = limits.lines.max(1).min(moves.len());
        let mut leaders = moves[..wanted].to_vec();
        let (mut finished, mut agreement) = (0, 0);

        while !moves.is_empty() && finished < limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.root_depth = finished as i32 + 1;
            let (last_move, last_value) = (leaders[0].mv, leaders[0].value);
            for rank in 0..wanted {
                self.aspire(&mut moves[rank..]);
            }
            if self.aborted {
                // A move that took the lead in the unfinished iteration is the best known, but has no rank among others.
                if wanted == 1 {
                    leaders[0].clone_from(&moves[0]);
                }
                break;
            }
            moves[..wanted].sort_by_key(|root| Reverse(root.value));
            leaders.clone_from_slice(&moves[..wanted]);
            finished += 1;
            report(&self.analysis(&leaders, finished));

            agreement = if moves[0].mv == last_move { agreement + 1 } else { 0 };
            let effort_on_best = moves[0].nodes as f64 / self.nodes as f64;
            let doubt = Doubt { agreement, effort_on_best, fall: last_value - moves[0].value };
            if self.is_main && self.is_done(&leaders, moves.len(), &doubt) {
                break;
            }
        }
        self.analysis(&leaders, finished)
    }

    fn root_moves(&mut self) -> Vec<RootMove> {
        let (position, only) = (self.task.position, &self.task.limits.only);
        let is_restricted = only.iter().any(|&mv| position.is_legal(mv));
        let remembered = self.task.table.probe(position.hash(), 0).and_then(|entry| entry.mv);
        let value = self.memory.evaluator.value(position);
        let mut picker = Picker::all(remembered, None, Context::default());
        std::iter::from_fn(|| picker.next(position, &self.memory.history))
            .filter(|mv| !is_restricted || only.contains(mv))
            .map(|mv| RootMove { mv, value, line: vec![mv], nodes: 0 })
            .collect()
    }

    fn is_done(&self, leaders: &[RootMove], choices: usize, doubt: &Doubt) -> bool {
        let limits = self.task.limits;
        let is_forced = choices == 1 && limits.clock.is_some();
        let is_settled = |root: &RootMove| self.root_depth >= MATE - root.value.abs() + MATE_CONFIRMATION;
        let has_mates = !limits.is_endless() && leaders.iter().all(is_settled);
        is_forced || has_mates || self.is_out_of_budget() || !self.task.budget.allows_another_iteration(doubt)
    }

    /// Brings the best of `moves` to the front. The value seldom strays far from the last, so a narrow window about
    /// that is tried first, and widened as often as it proves wrong.
    fn aspire(&mut self, moves: &mut [RootMove]) {
        let expected = moves[0].value;
        let mut margin = ASPIRATION_MARGIN + expected.abs() / 16;
        let mut window = Window { alpha: expected - margin, beta: expected + margin };
        if self.root_depth < FIRST_ASPIRATION_DEPTH {
            window = Window::FULL;
        }
        let mut depth = self.root_depth;
        while !self.aborted {
            if is_mate(window.alpha) || is_mate(window.beta) {
                (window, depth) = (Window::FULL, self.root_depth);
            }
            let value = self.search_root(moves, depth, window);
            if value <= window.alpha {
                window = Window { alpha: value - margin, beta: window.alpha.midpoint(window.beta) };
                depth = self.root_depth;
            } else if value >= window.beta {
                window.beta = value + margin;
                // The move is good; how good can be learnt more cheaply.
                depth = (depth - 1).max(self.root_depth - 3).max(1);
            } else {
                break;
            }
            margin += margin / 2;
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], depth: i32, mut window: Window) -> Value {
        let position = self.task.position;
        let eval = self.raw_eval(position, None).map(|raw| self.corrected(position, 0, raw));
        let improving = self.enter(0, eval);
        self.frames[0].threats = threats(position);
        let kind = Kind::Principal;
        let node =
            Node { position, ply: 0, depth, window, kind, entry: None, eval, improving, was_pv: true, excluded: None };
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (mv, nodes_before) = (moves[index].mv, self.nodes);
            let candidate = self.candidate(&node, mv, index, !is_noisy(position, mv));
            let value = self.search_move(&node, &candidate, 0, window);
            moves[index].nodes += self.nodes - nodes_before;
            if self.aborted {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                self.extend_line(0, mv);
                // Beyond the window the line is cut short, so a mate waits for the search that spells it out.
                moves[index].value = if value >= window.beta && is_mate(value) { window.beta } else { value };
                moves[index].line = self.lines[0].to_vec();
                moves[..=index].rotate_right(1);
                if value >= window.beta {
                    break;
                }
            }
        }
        best
    }

    fn analysis(&self, leaders: &[RootMove], depth: u32) -> Analysis {
        let line = |root: &RootMove| {
            let (score, mut moves) = (Score::from_value(root.value), root.line.clone());
            if score.plies_to_mate().is_some_and(|plies| plies > moves.len()) {
                let end = moves.iter().fold(*self.task.position, |position, &mv| position.play(mv));
                moves.extend(endgame::mating_line(end));
            }
            Line { score, moves }
        };
        Analysis {
            lines: leaders.iter().map(line).collect(),
            depth,
            nodes: self.nodes + self.task.helper_nodes.load(Relaxed),
            elapsed: self.task.budget.elapsed(),
        }
    }
}
