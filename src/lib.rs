//! A chess opponent you can talk to.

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
