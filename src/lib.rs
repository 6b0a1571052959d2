//! A chess opponent you can talk to.

mod engine;
pub mod chess;
