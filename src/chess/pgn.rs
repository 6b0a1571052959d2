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

mod error;
mod lexer;
mod reader;
mod source;
mod split;
mod tags;
#[cfg(test)]
mod tests;
mod writer;

pub use error::{PgnError, Problem};
pub use reader::{Reader, Record, read_nth};
pub use tags::Tags;
pub use writer::{Annotation, movetext, write, write_annotated};
