//! What a search is asked for, and what it answers.

use std::time::Duration;

use super::score::Score;
use crate::chess::Move;

/// When a search ends and what it looks at. The first limit reached ends it; with none it runs until stopped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Limits {
    /// Plies.
    pub depth: Option<u32>,
    /// With this set the search uses one thread, so that its result repeats exactly.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// The mover's clock, of which the search takes a sensible share.
    pub clock: Option<Clock>,
    /// How many of the best moves get a line and an exact score.
    pub lines: usize,
    /// The moves to choose among; all of them if none of these is legal.
    pub only: Vec<Move>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: None, nodes: None, time: None, clock: None, lines: 1, only: Vec::new() }
    }
}

impl Limits {
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// Whether nothing but the stop flag would end the search.
    pub fn is_endless(&self) -> bool {
        self.depth.is_none() && self.nodes.is_none() && self.time.is_none() && self.clock.is_none()
    }
}

/// One side's clock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
    /// Moves until more time is added; `None` if this is all there will be.
    pub moves_to_go: Option<u32>,
}

/// Expected play, and how it stands for the side that starts it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// Never empty. When the score is a mate, it ends in that mate.
    pub moves: Vec<Move>,
}

/// What a search found.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Best first; empty only when there is no legal move.
    pub lines: Vec<Line>,
    /// The deepest iteration that was finished.
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
