//! A chess opponent you can talk to.

mod chat;
pub mod chess;
pub mod cli;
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
