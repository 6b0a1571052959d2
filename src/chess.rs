//! The Laws of Chess, for standard chess and Chess960, and the formats that record it.
//!
//! ```
//! use chessbot::chess::{Ending, Game};
//!
//! let mut game = Game::default();
//! for san in ["f3", "e5", "g4", "qh4"] {
//!     game.play(game.position().parse_san(san)?)?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.ending()), Some(Ending::Checkmate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod attacks;
mod bitboard;
mod blockade;
mod board;
mod castling;
mod dead;
mod fen;
mod game;
pub(crate) mod loose_fen;
mod material;
mod movegen;
mod moves;
pub(crate) mod notation;
mod outcome;
pub(crate) mod packed;
pub(crate) mod pattern;
pub mod pgn;
mod piece;
mod position;
pub(crate) mod refusal;
mod san;
mod setup;
mod square;
mod zobrist;

pub use bitboard::Bitboard;
pub(crate) use castling::Wing;
pub use fen::{FenError, FenRepair};
pub use game::{Game, PlayError};
pub use moves::{Move, MoveList};
pub use notation::SanError;
pub use outcome::{Ending, Outcome};
pub(crate) use pattern::{MovePattern, Resolution};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub(crate) use refusal::Refusal;
pub use setup::ImpossiblePosition;
pub use square::{ParseSquareError, Square};
