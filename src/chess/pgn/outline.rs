//! What the reader sees in a piece of text, for telling a pasted game from a sentence, and a whole one from a part.

use super::draft::Mark;
use super::split::Splitter;
use super::words::Parts;
use super::{Problem, Tags, letters};
use crate::chess::Position;

/// The first game in a text, or the text itself if it holds none. No move has been checked.
#[derive(Debug, Default)]
pub struct Outline {
    pub tags: Tags,
    /// The words of the main line, moves or not.
    pub words: Vec<String>,
    /// A move number stands before the first of them.
    pub is_numbered: bool,
    /// That number is White's first.
    pub is_from_start: bool,
    /// Other words came before the game.
    pub has_title: bool,
    pub has_glyphs: bool,
    /// It has comments, variations or closing words.
    pub has_asides: bool,
    /// It stops inside a comment or a variation.
    pub is_open: bool,
    /// It has reached its result.
    pub is_ended: bool,
    /// Words or tags follow it.
    pub has_more: bool,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut splitter = Splitter::new(text.as_bytes());
        let mut has_title = false;
        let mut draft = loop {
            match splitter.next_stretch(true) {
                Ok((draft, true)) if !draft.is_game() && !draft.is_ended && draft.problem.is_none() => has_title = true,
                Ok((draft, _)) => break draft,
                Err(_) => return Self::default(),
            }
        };
        let marks = draft.marks.take().unwrap_or_default();
        let is_glyph = |(_, mark): &(usize, Mark)| matches!(mark, Mark::Glyph(_));
        Self {
            words: draft.moves.split_terminator(' ').map(str::to_owned).collect(),
            is_numbered: draft.first_number.is_some(),
            is_from_start: draft.first_number.is_some_and(|number| Parts::of(&number).opens_game()),
            has_title: has_title || draft.had_title,
            has_glyphs: marks.iter().any(is_glyph),
            has_asides: !marks.iter().all(is_glyph),
            is_open: draft.open_variations > 0 || draft.problem == Some(Problem::UnclosedComment),
            is_ended: draft.is_ended,
            has_more: splitter.next_stretch(false).is_ok_and(|(next, _)| !next.moves.is_empty() || next.is_game()),
            tags: draft.tags,
        }
    }

    pub fn has_foreign_letters(&self) -> bool {
        letters::first_foreign(&self.borrowed_words()).is_some()
    }

    /// The words in standard notation, if they can all be played from here.
    pub fn moves_from(&self, position: &Position) -> Option<Vec<String>> {
        let (game, _) = letters::play(position, &self.borrowed_words()).ok()?;
        Some(game.plies().map(|(before, mv)| before.san(mv)).collect())
    }

    fn borrowed_words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}
