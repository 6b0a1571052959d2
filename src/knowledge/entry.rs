//! The lessons' files, and one answer in them.

use serde::Deserialize;

pub(super) const FILES: &[&str] = &[
    include_str!("lessons/board.yaml"),
    include_str!("lessons/pieces.yaml"),
    include_str!("lessons/check.yaml"),
    include_str!("lessons/special_moves.yaml"),
    include_str!("lessons/endings.yaml"),
    include_str!("lessons/records.yaml"),
    include_str!("lessons/tactics.yaml"),
    include_str!("lessons/strategy.yaml"),
    include_str!("lessons/endgames.yaml"),
    include_str!("lessons/improving.yaml"),
];

/// One specific answer.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// True by itself, and after the "Yes." or "No." of any of its questions.
    pub say: String,
    /// The figures of the bot's last search follow it.
    #[serde(default)]
    pub with_last_search: bool,
}
