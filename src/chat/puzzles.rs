//! Puzzles from Lichess's download: adding them a row at a time, and drawing on them.

mod unpacking;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU8, Ordering},
};

use super::{Chat, files::shown};
use crate::{
    dialogue::{PracticeNews, Reply, ShelfNews},
    knowledge::puzzle::{Puzzle, RECORD_BYTES, Record},
    language::PuzzleRequest,
    persona::printable,
    store::{Store, StoreError},
};

/// So many of the added puzzles are looked through for each one set. Lichess's are in no order of rating or theme.
const SAMPLE: u64 = 40_000;
/// In bytes. Lichess's longest rows have about 400.
const LONGEST_ROW: u64 = 4096;
/// A file with no puzzle in so many rows is of some other kind.
const PATIENCE: u64 = 1000;
const ROWS_BETWEEN_REPORTS: u64 = 4096;

#[derive(Debug, thiserror::Error)]
pub enum AddError {
    #[error("can't read {}: {}", shown(file), printable(&source.to_string()))]
    Read { file: PathBuf, source: io::Error },
    #[error("{} has no puzzles in Lichess's columns (PuzzleId, FEN, Moves, Rating and so on)", shown(.0))]
    NoPuzzles(PathBuf),
    #[error("I was stopped, so no puzzles were added")]
    Stopped,
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Added {
    pub added: u64,
    pub left_out: u64,
}

impl From<Added> for PracticeNews {
    fn from(Added { added, left_out }: Added) -> Self {
        Self::Added { added, left_out }
    }
}

/// Whether a file's name is that of a table, packed or not.
pub(super) fn is_table(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    [".csv", ".csv.gz", ".csv.zst"].iter().any(|ending| name.ends_with(ending))
}

/// Puts a file's puzzles in place of any added before. After a failure those stay.
pub fn add_puzzles(store: &Store, path: &Path, stop: &AtomicBool, percent: &AtomicU8) -> Result<Added, AddError> {
    let unreadable = |source| AddError::Read { file: path.to_owned(), source };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut rows = BufReader::new(unpacking::unpacked(&file).map_err(unreadable)?);
    let (mut count, mut row) = (Added::default(), Vec::new());
    store.replace_puzzles(|append| {
        while (count.added > 0 || count.left_out < PATIENCE) && read_row(&mut rows, &mut row).map_err(unreadable)? {
            let text = String::from_utf8_lossy(&row);
            match Puzzle::of_row(&text).as_ref().and_then(Record::of) {
                Some(record) => append(&record.0).map(|()| count.added += 1)?,
                None if text.trim().is_empty() || text.contains("PuzzleId") => {}
                None => count.left_out += 1,
            }
            if stop.load(Ordering::Relaxed) {
                return Err(AddError::Stopped);
            }
            if count.added.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                let done = (&file).stream_position().ok().and_then(|at| (100 * at).checked_div(size));
                percent.store(done.unwrap_or(0).min(100) as u8, Ordering::Relaxed);
            }
        }
        if count.added == 0 { Err(AddError::NoPuzzles(path.to_owned())) } else { Ok(()) }
    })?;
    Ok(count)
}

/// Tells whether there was one. A longer row than any real one comes in pieces, none of which is a puzzle.
fn read_row(rows: &mut impl BufRead, row: &mut Vec<u8>) -> io::Result<bool> {
    row.clear();
    Ok(rows.take(LONGEST_ROW).read_until(b'\n', row)? > 0)
}

impl Chat {
    pub(super) fn add_puzzles(&mut self, path: &Path, reply: &mut Reply) {
        let Some(store) = self.archive.store() else { return reply.say(ShelfNews::SavingIsOff) };
        let means = self.dialogue.means();
        match add_puzzles(store, path, &means.stop, &means.progress) {
            Ok(added) => reply.say(PracticeNews::from(added)),
            Err(error) => reply.say(ShelfNews::Failed(error.to_string())),
        }
    }

    pub(super) fn set_puzzle(&mut self, request: PuzzleRequest, reply: &mut Reply) {
        let pick = |places| self.dialogue.pick_at_random(places);
        let sample = self.archive.store().map(|store| store.some_puzzles(RECORD_BYTES as u64, SAMPLE, pick));
        let added = sample.transpose().unwrap_or_else(|error| {
            reply.say(ShelfNews::Warning(error.to_string()));
            None
        });
        self.dialogue.set_puzzle(request, &added.unwrap_or_default(), reply);
    }
}
