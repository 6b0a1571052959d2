//! A chess opponent you can talk to: it plays, explains its moves and teaches the rules, offline.
//!
//! [`Chat`] is the front door: give it the user's lines, and show what comes back. [`chess`] holds the rules.
//!
//! ```
//! use chessbot::{Chat, Options};
//!
//! let (mut chat, greeting) = Chat::start(Options::default())?;
//! println!("{}", greeting.text());
//! for line in ["white", "knight to f3", "why?"] {
//!     let turn = chat.say(line);
//!     println!("{}\n{}", turn.board().unwrap_or_default(), turn.text());
//! }
//! assert_eq!(chat.game().moves().len(), 2);
//! # Ok::<(), chessbot::StartError>(())
//! ```

mod chat;
pub mod chess;
pub mod cli;
mod decoding;
mod dialogue;
mod engine;
mod insight;
mod knowledge;
mod language;
mod persona;
mod store;
#[cfg(feature = "tools")]
pub mod tools;
mod voice;

pub use chat::{Chat, Options, PlayedMove, Player, SideOption, Start, StartError, Turn};
pub use voice::model::{ModelServer, ModelUrlError};
