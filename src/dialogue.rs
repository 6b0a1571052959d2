//! The state of the conversation, and what to do next. No I/O and no prose.

mod settings;

pub use settings::{Settings, Verbosity};
