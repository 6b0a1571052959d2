//! A line of text to requests.
//!
//! The `lexer` gives each word a meaning and `clause` groups the words. The `grammar` reads any move that is named,
//! the `guard` says whether it is meant, and `play` puts the two together. Whatever is not a move goes to the
//! `classifier` for its intent and to `intent` for the details. `reading` holds the order of it all.

mod answer;
mod classifier;
mod clause;
mod context;
mod conviction;
mod cues;
mod gist;
mod grammar;
mod guard;
mod intent;
mod lexer;
mod lexicon;
mod meaning;
mod mention;
mod pasted;
mod play;
mod polar;
mod premise;
mod reading;
mod request;
mod side;
#[cfg(test)]
mod tests;
mod verdict;
mod written;

pub use context::{Asked, Context, Focus};
pub use mention::{Described, Men};
pub use polar::asks_yes_or_no;
pub use premise::{Premise, Slant};
pub use reading::read;
pub use request::*;
