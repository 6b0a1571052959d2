//! A chess opponent you can talk to.

pub mod chess;
mod dialogue;
mod engine;
mod language;
mod persona;
mod voice;
