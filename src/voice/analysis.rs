//! Facts, explanations and verdicts in words.

mod facts;
mod moves;

pub use moves::Tense;
