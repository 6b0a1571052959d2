//! What can be taught: lessons, the opening book and puzzles.
//!
//! The words are YAML beside the code, read when first needed.

mod answer;
mod drill;
mod entry;
mod example;
mod glossary;
mod lesson;
mod name;
pub mod openings;
pub mod puzzle;
pub mod repertoire;
mod trial;
mod values;
mod written_move;

pub use answer::Answer;
pub use drill::{Drill, Goal};
pub use entry::Entry;
pub use example::{Example, Exercise};
pub use glossary::Definition;
#[cfg(test)]
pub use glossary::undefined_words;
pub use lesson::{AnswerId, Topic};
pub use trial::{Deed, Direction, Trial};
pub use values::{Army, Valuation};
pub use written_move::{Annotation, Motion, WrittenMove};
