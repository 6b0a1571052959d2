//! The puzzles that the user has added: a header, and then records of one size, which this module doesn't look into.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Store, StoreError, disk};

/// Followed by the format, in a little-endian `u32`.
const MAGIC: &[u8; 16] = b"chessbot puzzles";
const FORMAT: u32 = 1;
const HEADER_BYTES: u64 = 20;

impl Store {
    /// Replaces the added puzzles with what `write` writes. If it fails, they stay as they were.
    pub fn replace_puzzles<E: From<StoreError>>(
        &self,
        write: impl FnOnce(&mut dyn FnMut(&[u8]) -> Result<(), StoreError>) -> Result<(), E>,
    ) -> Result<(), E> {
        let path = self.puzzle_file();
        open(&path)?;
        let staged =
            fs::create_dir_all(&self.home).and_then(|()| disk::stage(&path)).map_err(StoreError::writing(&path))?;
        let mut out = BufWriter::new(staged.as_file());
        let mut append = |bytes: &[u8]| out.write_all(bytes).map_err(StoreError::writing(&path));
        append(MAGIC)?;
        append(&FORMAT.to_le_bytes())?;
        write(&mut append)?;
        let flushed = out.into_inner().map(drop).map_err(io::Error::from);
        Ok(flushed.and_then(|()| disk::commit(staged, &path)).map_err(StoreError::writing(&path))?)
    }

    /// At most `most` records in a row, from the place that `pick` chooses among so many.
    pub fn some_puzzles(
        &self,
        record_bytes: u64,
        most: u64,
        pick: impl FnOnce(u64) -> u64,
    ) -> Result<Vec<u8>, StoreError> {
        let path = self.puzzle_file();
        let Some(mut file) = open(&path)? else { return Ok(Vec::new()) };
        let read = || {
            let count = file.metadata()?.len().saturating_sub(HEADER_BYTES) / record_bytes;
            file.seek(SeekFrom::Start(HEADER_BYTES + record_bytes * pick(count.saturating_sub(most) + 1)))?;
            let mut bytes = Vec::with_capacity((count.min(most) * record_bytes) as usize);
            file.take(most * record_bytes).read_to_end(&mut bytes).map(|_| bytes)
        };
        read().map_err(StoreError::reading(&path))
    }

    fn puzzle_file(&self) -> PathBuf {
        self.home.join("puzzles.bin")
    }
}

/// `None` if there is no such file.
fn open(path: &Path) -> Result<Option<File>, StoreError> {
    let mut file = match File::open(path) {
        Err(error) if disk::is_absent(&error) => return Ok(None),
        opened => opened.map_err(StoreError::reading(path))?,
    };
    let (mut magic, mut format) = ([0; MAGIC.len()], [0; 4]);
    if file.read_exact(&mut magic).and_then(|()| file.read_exact(&mut format)).is_err() || magic != *MAGIC {
        return Err(StoreError::damaged(path, "it is not a file of puzzles"));
    }
    match u32::from_le_bytes(format) {
        ..=FORMAT => Ok(Some(file)),
        format => Err(StoreError::Newer { path: path.to_owned(), format }),
    }
}
