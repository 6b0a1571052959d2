//! The opponent as company: greetings, small talk, mood and callbacks.

mod callback;
mod mood;

pub use callback::Callback;
pub use mood::{Mood, MoodChange};

use crate::language::SmallTalk;

#[derive(Clone, Debug, PartialEq)]
pub enum Company {
    /// `asks_side` where the user has yet to choose a colour.
    Greeting {
        standing: Option<Standing>,
        asks_side: bool,
    },
    SmallTalk {
        kind: SmallTalk,
        heard: String,
        mood: Mood,
    },
    /// Whether the persona may tease from now on.
    Teasing(bool),
    /// What might be added to a move, if the turn has room for it.
    Afterthought {
        mood: Option<MoodChange>,
        callback: Option<Callback>,
    },
}

/// The score between the user and this persona, in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub users_halves: u32,
    pub bots_halves: u32,
}
