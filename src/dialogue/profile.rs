//! What the bot remembers of the user from run to run.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Scorecard, Wager, company::UserFacts};
use crate::chess::Move;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Option<String>,
    /// What the saved games are added to: the score from those that don't say when they ended.
    #[serde(flatten)]
    pub opening_score: Scorecard,
    /// When the user last asked to be forgotten, in microseconds since 1970. Games that ended before it don't count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forgotten_at: Option<i64>,
    /// The special moves that the user has had explained.
    pub explained: BTreeSet<Special>,
    /// The ids of the lessons that the guide has given during play.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub taught: BTreeSet<String>,
    /// The id of the lesson that the course goes on with.
    pub next_lesson: Option<String>,
    #[serde(skip_serializing_if = "UserFacts::is_empty")]
    pub facts: UserFacts,
    /// The opening words of the anecdotes that the user has heard, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tales: Vec<String>,
    /// The latest, open or settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wager: Option<Wager>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    Castling,
    EnPassant,
    Promotion,
}

impl Special {
    pub(super) fn of(mv: Move) -> Option<Self> {
        if mv.is_castle() {
            Some(Self::Castling)
        } else if mv.is_en_passant() {
            Some(Self::EnPassant)
        } else {
            mv.promotion().map(|_| Self::Promotion)
        }
    }
}
