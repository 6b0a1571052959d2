//! Internals for the tools in `examples/`. Nothing here is a promise of compatibility.

/// The search, the evaluation and the levels.
pub mod engine {
    pub use crate::engine::*;
}

/// A line as the model reads it.
pub use crate::language::Line;

pub mod parsers;
