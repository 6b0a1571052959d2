//! A game with everything that its file says of it.

use super::notes::Notes;
use super::writer::{self, Annotation};
use super::{Record, Tags};
use crate::chess::Game;

/// The tags that tell how a game ended, and so don't hold once its moves have changed.
const OF_THE_END: [&str; 8] = [
    "Result",
    "Termination",
    "PlyCount",
    "CurrentPosition",
    "EndDate",
    "EndTime",
    "WhiteRatingDiff",
    "BlackRatingDiff",
];

/// A [`Record`] with its comments, glyphs, clock times and variations. Displaying it gives its PGN.
///
/// ```
/// use chessbot::chess::pgn::Reader;
///
/// let game = Reader::new("1. e4! {best by test} (1. d4) e5 1-0".as_bytes()).nth_annotated(1)?;
/// assert!(game.to_string().ends_with("1. e4 $1 { best by test } (1. d4) 1... e5 1-0\n"));
/// # Ok::<(), chessbot::chess::pgn::PgnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotated {
    pub(super) record: Record,
    pub(super) notes: Notes,
}

impl From<Record> for Annotated {
    fn from(record: Record) -> Self {
        Self { record, notes: Notes::default() }
    }
}

impl Annotated {
    /// The tags and the main line.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The tags, to change.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.record.tags
    }

    /// Adds the first annotation to the first move, and so on, keeping the notes that are there.
    pub fn annotate(&mut self, annotations: &[Annotation]) {
        self.notes.add(&self.record.game, annotations);
    }

    /// The record of `game`, which is this one after moves were made or taken back. Where it took another turn, the
    /// line that it left becomes a variation.
    pub(crate) fn played_on(&self, game: &Game) -> Self {
        let (old, mut notes) = (&self.record.game, self.notes.clone());
        if old.positions() == game.positions() {
            return Self { record: Record { tags: self.record.tags.clone(), game: game.clone() }, notes };
        }
        let shared = old.moves().iter().zip(game.moves()).take_while(|(old, new)| old == new).count();
        notes.keep_up_to(shared);
        if shared < old.moves().len().min(game.moves().len()) {
            notes.variation(shared + 1, writer::bracketed(writer::moves_from(old, shared, &self.notes)));
        } else if shared == old.moves().len() && self.record.result() != "*" {
            notes.comment(shared, &format!("Recorded result: {}", self.record.result()));
        }
        let still_holds = |&(name, _): &(&str, &str)| !OF_THE_END.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        Self {
            record: Record { tags: self.record.tags.iter().filter(still_holds).collect(), game: game.clone() },
            notes,
        }
    }
}

impl std::fmt::Display for Annotated {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&writer::write_noted(&self.record.tags, &self.record.game, &self.notes))
    }
}
