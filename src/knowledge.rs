//! What can be taught: lessons, the way from a question to its answer, and the opening book.
//!
//! The words are YAML beside the code, read when first needed.

mod entry;
mod example;
mod lesson;
mod lookup;
pub mod openings;
mod values;
mod written_move;

pub use entry::Entry;
pub use example::{Example, Exercise};
pub use lesson::{AnswerId, Topic};
pub use lookup::{Answer, Found, Wish, lookup, points_back, sounds_like_lesson, topic_named_in};
pub use values::{Army, Valuation};
pub use written_move::{Annotation, Motion, WrittenMove};
