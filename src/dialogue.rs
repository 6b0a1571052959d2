//! The state of the conversation, and what to do next. No I/O and no prose.

mod company;
mod settings;

pub use company::{Callback, Company, Mood, MoodChange, Standing};
pub use settings::{Settings, Verbosity};
