//! Choosing a move: search, evaluation, endgames, level and style.

mod level;
mod style;

pub use level::{Level, LevelError};
pub use style::Style;
