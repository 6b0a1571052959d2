//! A chess opponent you can talk to.

pub mod chess;
mod engine;
mod persona;
