//! Principal variation search. `root` deepens it, `node` is its recursion, `pruning` and `depth` decide what to
//! leave out and what to look at longer, and `quiescence` plays out the captures at its tips.

mod budget;
mod correction;
mod depth;
mod glance;
mod history;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod rewards;
mod root;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use arrayvec::ArrayVec;

pub(super) use self::glance::Glance;
pub(super) use self::table::Table;

use self::budget::Budget;
use self::correction::Correction;
use self::history::{Context, History, Quiet, Step};
use super::endgame;
use super::eval::Evaluator;
use super::exchange::is_noisy;
use super::limits::{Analysis, Limits};
use super::score::{DRAW, MATE_THRESHOLD, Value};
use crate::chess::{Bitboard, Move, Position};

const MAX_PLY: usize = 128;
/// The clock and the stop flag are looked at once in this many nodes.
const POLL_INTERVAL: u64 = 1024;
/// The first iteration may overrun the limits by this many nodes, so that even the briefest search has real scores.
const FIRST_ITERATION_GRACE: u64 = 30_000;
const FIFTY_MOVES: usize = 100;
/// Enough for the deepest line in an unoptimised build.
pub const STACK_BYTES: usize = 8 << 20;

/// What one thread has learnt, kept from move to move.
pub(super) struct Memory {
    history: History,
    correction: Correction,
    pub(super) evaluator: Evaluator,
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { history: History::new(), correction: Correction::new(), evaluator: Evaluator::new() }
    }
}

/// One search, as all its threads see it.
pub(super) struct Task<'a> {
    position: &'a Position,
    earlier: &'a [u64],
    limits: &'a Limits,
    table: &'a Table,
    stop: &'a AtomicBool,
    budget: Budget,
    /// The endgame tables are consulted up to this many men.
    table_men: u32,
    /// The main thread has its answer, so the others can end.
    finished: AtomicBool,
    helper_nodes: AtomicU64,
}

impl<'a> Task<'a> {
    pub(super) fn new(
        position: &'a Position,
        earlier: &'a [u64],
        limits: &'a Limits,
        table: &'a Table,
        stop: &'a AtomicBool,
    ) -> Self {
        let budget = Budget::new(limits);
        let table_men = endgame::men_covered(position, limits.clock.is_none_or(|clock| clock.remaining.as_secs() >= 1));
        Self {
            position,
            earlier,
            limits,
            table,
            stop,
            budget,
            table_men,
            finished: false.into(),
            helper_nodes: 0.into(),
        }
    }

    /// Every thread searches the same tree. The helpers' only product is the table entries that speed the main one.
    pub(super) fn run(&self, main: &mut Memory, helpers: &mut [Memory], report: &mut dyn FnMut(&Analysis)) -> Analysis {
        std::thread::scope(|scope| {
            for memory in helpers {
                let help = || Searcher::new(self, memory, false).deepen(&mut |_| ());
                // A thread that the system refuses only makes the search slower.
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help).ok();
            }
            let analysis = Searcher::new(self, main, true).deepen(report);
            self.finished.store(true, Relaxed);
            analysis
        })
    }
}

/// What the search keeps about each position on the line that it is following.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// `None` in check.
    eval: Option<Value>,
    /// The move being tried; `None` for a pass.
    step: Option<Step>,
    /// The same, if it is quiet.
    quiet: Option<Quiet>,
    /// The squares that the opponent attacks.
    threats: Bitboard,
    killer: Option<Move>,
    /// Beta cutoffs at this ply lately.
    cutoffs: u32,
    /// Double extensions on the way here.
    double_extensions: u8,
}

/// One thread's search.
struct Searcher<'a> {
    task: &'a Task<'a>,
    memory: &'a mut Memory,
    is_main: bool,
    frames: [Frame; MAX_PLY + 2],
    /// The best line found from each ply.
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
    /// The hashes of the game's positions and then of the line's, up to the parent of the current node.
    path: Vec<u64>,
    /// How much of `path` lies before a pass, and so can't truly be repeated.
    last_pass: usize,
    nodes: u64,
    root_depth: i32,
    /// Once set, every value is meaningless and the recursion only unwinds.
    aborted: bool,
}

impl<'a> Searcher<'a> {
    fn new(task: &'a Task<'a>, memory: &'a mut Memory, is_main: bool) -> Self {
        Self {
            task,
            memory,
            is_main,
            frames: [Frame::default(); MAX_PLY + 2],
            lines: vec![ArrayVec::new(); MAX_PLY + 1],
            path: task.earlier.to_vec(),
            last_pass: 0,
            nodes: 0,
            root_depth: 0,
            aborted: false,
        }
    }

    /// Searches the position after `mv`, or after a pass, by `search`; the value is for the side that moved.
    #[inline(always)]
    fn descend(
        &mut self,
        position: &Position,
        mv: Option<Move>,
        ply: usize,
        search: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        self.count_node();
        let frame = &mut self.frames[ply];
        frame.step = mv.map(|mv| Step::of(position, mv));
        frame.quiet = mv.filter(|&mv| !is_noisy(position, mv)).map(|mv| Quiet::of(position, mv, frame.threats));
        self.path.push(position.hash());
        let last_pass = self.last_pass;
        if mv.is_none() {
            self.last_pass = self.path.len();
        }
        let value = search(self);
        self.last_pass = last_pass;
        self.path.pop();
        value
    }

    #[inline(always)]
    fn play(&self, position: &Position, mv: Move) -> Position {
        self.task.table.prefetch(position.likely_hash_after(mv));
        position.play(mv)
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) || self.nodes >= self.task.budget.nodes {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        let task = self.task;
        if !self.is_main {
            task.helper_nodes.fetch_add(POLL_INTERVAL, Relaxed);
            self.aborted |= task.finished.load(Relaxed);
        } else if self.root_depth > 1 || self.nodes > FIRST_ITERATION_GRACE {
            self.aborted |= self.is_out_of_budget();
        }
    }

    fn is_out_of_budget(&self) -> bool {
        self.nodes >= self.task.budget.nodes || self.task.stop.load(Relaxed) || self.task.budget.is_past_deadline()
    }

    /// The value of a position that needs no search: drawn by rule, or in the endgame tables.
    fn known_value(&self, position: &Position, ply: usize) -> Option<Value> {
        let clock = position.halfmove_clock() as usize;
        if clock >= FIFTY_MOVES && (position.checkers().is_empty() || !position.legal_moves().is_empty()) {
            return Some(DRAW);
        }
        if self.is_repetition(position.hash(), clock, ply) {
            return Some(DRAW);
        }
        endgame::probe(position, ply, self.task.table_men)
    }

    /// What can be repeated once within the search can be repeated again; the game's own positions must come twice.
    fn is_repetition(&self, hash: u64, reversible_plies: usize, ply: usize) -> bool {
        let mut seen = false;
        for back in (4..=reversible_plies.min(self.path.len() - self.last_pass)).step_by(2) {
            if self.path[self.path.len() - back] == hash {
                if back <= ply || seen {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// The static evaluation `raw`, mended by experience and fading as the fifty-move draw nears.
    fn corrected(&self, position: &Position, ply: usize, raw: Value) -> Value {
        let faded = raw * (256 - (position.halfmove_clock() as Value).min(FIFTY_MOVES as Value)) / 256;
        (faded + self.memory.correction.of(position, self.context(ply))).clamp(1 - MATE_THRESHOLD, MATE_THRESHOLD - 1)
    }

    #[inline(always)]
    fn context(&self, ply: usize) -> Context {
        let step = |back| self.frames[ply.checked_sub(back)?].step;
        Context { preceding: [step(1), step(2), step(4)], threats: self.frames[ply].threats }
    }

    /// The best line from `ply` is now `mv` and the line that was found after it.
    fn extend_line(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend(rest.iter().copied());
        }
    }
}
