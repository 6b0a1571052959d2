//! A line of text to requests.
//!
//! The `lexer` gives each word a meaning and `clause` groups the words. The `grammar` reads any move that is named,
//! the `guard` says whether it is meant, `play` puts the two together, and `verdict` weighs that with the
//! `classifier`'s view of the whole line. Whatever is not a move gets its intent from the classifier and its details
//! from `intent`. `reading` holds the order of it all.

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
mod narration;
mod pasted;
mod path;
mod play;
mod polar;
mod premise;
mod reading;
mod request;
mod side;
#[cfg(test)]
mod tests;
mod time_control;
mod verdict;
mod written;

pub use context::{Asked, Context, Focus};
pub use mention::{Described, Men};
pub use path::{Files, read_with_files};
pub use polar::asks_yes_or_no;
pub use premise::{Premise, Slant};
pub use reading::read;
pub use request::*;
pub use written::is_move as is_written_move;
