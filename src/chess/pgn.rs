//! Portable Game Notation: read as programs and people really save it, and written strictly.
//!
//! ```
//! use chessbot::chess::pgn;
//!
//! let record = pgn::read_nth("1.f3 e5 2.g4?? {oops} Qh4#".as_bytes(), 1)?;
//! assert_eq!(record.game.moves().len(), 4);
//! assert!(pgn::write(&record.tags, &record.game).ends_with("1. f3 e5 2. g4 Qh4# 0-1\n"));
//! # Ok::<(), pgn::PgnError>(())
//! ```

mod annotated;
mod branches;
mod draft;
mod error;
mod letters;
mod lexer;
mod notes;
mod outline;
mod reader;
mod source;
mod split;
mod tags;
#[cfg(test)]
mod tests;
mod words;
mod writer;

pub use annotated::Annotated;
pub(crate) use branches::Branches;
pub use error::{PgnError, Problem};
pub(crate) use outline::Outline;
pub(crate) use reader::Count;
pub use reader::{Reader, Record, read_nth};
pub use tags::Tags;
pub use writer::{Annotation, movetext, write, write_annotated};
