//! The lessons' files and one answer in them. The build script and the program share this file, so they number the
//! answers alike.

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

/// One specific answer, with samples of the questions that it answers.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// True by itself, and after the "Yes." or "No." of any of its questions.
    pub say: String,
    /// The figures of the bot's last search follow it.
    #[serde(default)]
    pub with_last_search: bool,
    #[serde(default)]
    open: Vec<String>,
    #[serde(default)]
    yes_to: Vec<String>,
    #[serde(default)]
    no_to: Vec<String>,
}

impl Entry {
    /// Each sample question, with its yes or no if it has one.
    pub(super) fn questions(&self) -> impl Iterator<Item = (&str, Option<bool>)> {
        [(&self.open, None), (&self.yes_to, Some(true)), (&self.no_to, Some(false))]
            .into_iter()
            .flat_map(|(questions, verdict)| questions.iter().map(move |question| (question.as_str(), verdict)))
    }
}
