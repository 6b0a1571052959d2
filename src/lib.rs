//! A chess opponent you can talk to.

pub mod chess;
mod dialogue;
pub mod cli;
mod engine;
mod language;
mod persona;
mod voice;
mod store;
