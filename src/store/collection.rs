//! A user's file of several games, to which one is written without touching the others.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{IfExists, StoreError, export};
use crate::chess::pgn::{Annotated, PgnError, Reader};
use crate::decoding;

/// The file is held in memory to be written anew in one piece.
const LARGEST_MEGABYTES: u64 = 128;

pub struct Collection {
    path: PathBuf,
    text: String,
    /// Where each game stands in the text, faulty ones too.
    spans: Vec<Range<usize>>,
}

impl Collection {
    /// `None` if there is no such file, or it has at most one game. A file whose games can't be counted is an error.
    pub fn open(path: &Path) -> Result<Option<Self>, StoreError> {
        if !path.is_file() {
            return Ok(None);
        }
        let collection = Self::read(path).map_err(StoreError::writing(path))?;
        Ok(Some(collection).filter(|it| it.games() > 1))
    }

    fn read(path: &Path) -> io::Result<Self> {
        if path.metadata()?.len() > LARGEST_MEGABYTES << 20 {
            return Err(io::Error::other("it is too large to add a game to"));
        }
        let bytes = fs::read(path)?;
        let text = decoding::decode(&bytes)?;
        if text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(&bytes).is_err() {
            return Err(io::Error::other("it has letters that would be lost, as it mixes encodings"));
        }
        let mut reader = Reader::of_text(&text);
        let spans: Result<_, PgnError> = std::iter::from_fn(|| reader.next_span()).collect();
        drop(reader);
        Ok(Self { path: path.to_owned(), spans: spans.map_err(io::Error::other)?, text })
    }

    pub fn games(&self) -> usize {
        self.spans.len()
    }

    /// Whether the game of this number, from 1, is that one.
    pub fn holds(&self, number: usize, game: &Annotated) -> bool {
        Reader::of_text(&self.text).nth_annotated(number).is_ok_and(|found| found == *game)
    }

    /// Writes the file again, in UTF-8, with `game` in the place of the one numbered, or else at the end.
    pub fn write(mut self, game: &str, replaced: Option<usize>) -> Result<(), StoreError> {
        let line_end = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let game = game.trim_end().replace('\n', line_end);
        match replaced.and_then(|number| self.spans.get(number.checked_sub(1)?)) {
            Some(span) => self.text.replace_range(span.clone(), &game),
            None => self.text = [self.text.trim_end(), line_end, line_end, &game, line_end].concat(),
        }
        export(&self.path, &self.text, IfExists::Overwrite)
    }
}
