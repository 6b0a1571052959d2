//! Internals for the tools in `examples/`. Nothing here is a promise of compatibility.

/// The search, the evaluation and the levels.
pub mod engine {
    pub use crate::engine::*;
}

/// Puzzles, and the analysis that finds and rates them.
pub mod puzzles {
    pub use crate::insight::{Analyst, Budget, DIFFICULTY_TERMS, Moment, difficulty, difficulty_terms, themes};
    pub use crate::knowledge::puzzle::{Puzzle, Record, Theme};
}

/// A line as the model reads it.
pub use crate::language::Line;

pub mod parsers;
