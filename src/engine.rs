//! Choosing a move: search, evaluation, endgames, level and style.

mod endgame;
mod eval;
mod exchange;
mod geometry;
mod hardware;
mod human;
mod level;
mod limits;
mod score;
mod search;
mod style;
#[cfg(test)]
mod testing;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::Rng;

#[cfg(feature = "tools")]
pub use self::{
    eval::{named_value, network, trace},
    exchange::{is_noisy, see},
    human::noticing::{Past, first_sight},
    human::{checking::second_look, cues, popularity::MIDDLING, preference},
    score::WINNING_CHANCE_SLOPE,
};
pub use endgame::exact_score;
pub use eval::{Term, evaluate, terms};
pub use human::popularity::{Popularity, move_chances};
pub use level::Level;
pub use limits::{Analysis, Clock, Limits, Line};
pub use score::Score;
pub use search::STACK_BYTES;
pub use style::Style;

use self::eval::Evaluator;
use self::human::Deliberation;
use self::search::{Glance, Memory, Table, Task};
use crate::chess::{Color, Game, Move, Position, Role};

/// How long full strength thinks when it is given no limit.
const FULL_STRENGTH_TIME: Duration = Duration::from_millis(1200);

/// Far more than a glance needs, except in composed positions where the captures never end.
const MOST_GLANCE_NODES: u64 = 30_000;

/// The search, and what it remembers from one move to the next.
pub struct Engine {
    hash_megabytes: usize,
    threads: usize,
    /// Made by the first search, as are the memories.
    table: Option<Table>,
    memories: Vec<Memory>,
}

/// A move to play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub mv: Move,
    /// What was seen while choosing. Its first line starts with `mv`, which below full strength may not be the best.
    pub analysis: Analysis,
}

impl Engine {
    pub fn new(hash_megabytes: usize) -> Self {
        Self { hash_megabytes, threads: 1, table: None, memories: Vec::new() }
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Searches at full strength. `earlier` holds the hashes of the game's previous positions, oldest first.
    pub fn search(&mut self, position: &Position, earlier: &[u64], limits: &Limits, stop: &AtomicBool) -> Analysis {
        self.search_reporting(position, earlier, limits, stop, &mut |_| ())
    }

    /// As [`search`](Self::search), with a `report` after each iteration.
    pub fn search_reporting(
        &mut self,
        position: &Position,
        earlier: &[u64],
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let threads = if limits.nodes.is_some() { 1 } else { self.threads };
        let (table, main, helpers) = self.prepare(threads);
        Task::new(position, earlier, limits, table, stop).run(main, helpers, report)
    }

    /// The move that a player of this level and style would make; `None` if there is no legal move.
    ///
    /// With endless `limits` the level takes the time that suits a conversation.
    pub fn choose_move(
        &mut self,
        game: &Game,
        level: Level,
        style: &Style,
        limits: &Limits,
        rng: &mut impl Rng,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        if let Some(rating) = level.rating() {
            return Deliberation { engine: self, game, limits, stop }.choose(rating, style, rng);
        }
        let time = if limits.is_endless() { Some(FULL_STRENGTH_TIME) } else { limits.time };
        let earlier = game.hashes_before(game.moves().len());
        let analysis = self.search(game.position(), &earlier, &Limits { time, ..limits.clone() }, stop);
        Some(Choice { mv: analysis.best_move()?, analysis })
    }

    fn glance(&mut self, position: &Position, earlier: &[u64]) -> Vec<Glance> {
        let (table, main, _) = self.prepare(1);
        Task::new(position, earlier, &Limits::nodes(MOST_GLANCE_NODES), table, &AtomicBool::new(false)).glance(main)
    }

    fn evaluator(&mut self) -> &mut Evaluator {
        &mut self.prepare(1).1.evaluator
    }

    /// The table, and the memories of the main thread and its helpers.
    fn prepare(&mut self, threads: usize) -> (&Table, &mut Memory, &mut [Memory]) {
        let table = self.table.get_or_insert_with(|| Table::new(self.hash_megabytes));
        table.begin_search();
        if self.memories.len() < threads {
            self.memories.resize_with(threads, Memory::new);
        }
        let (main, helpers) = self.memories[..threads].split_at_mut(1);
        (table, &mut main[0], helpers)
    }
}

/// Whether `color` has more than a king and pawns.
fn has_pieces(position: &Position, color: Color) -> bool {
    (position.by_color(color) & !position.by_role(Role::Pawn)).several()
}

/// An array that is never on the stack, even while it is made.
fn boxed_array<T: Clone, const N: usize>(element: T) -> Box<[T; N]> {
    vec![element; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}
