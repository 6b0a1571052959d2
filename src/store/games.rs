//! Saving, opening and exporting one game.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{SavedGame, Store, StoreError, disk};

/// Ties a game to its file. The default is a game that has none yet.
#[derive(Clone, Debug, Default)]
pub struct GameFile(Option<Known>);

/// A file as we last saw it. If it has changed since, it is someone else's now.
#[derive(Clone, Debug)]
struct Known {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Known {
    fn is_unchanged(&self) -> bool {
        disk::read(&self.path).is_ok_and(|bytes| bytes.as_ref() == Some(&self.bytes))
    }
}

impl GameFile {
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref().map(|known| known.path.as_path())
    }
}

impl Store {
    /// Puts the game safely on disk; saving an unchanged game costs nothing. If anyone else has changed its file, as
    /// when two copies resume one game, that file is left to them and `file` becomes a new one.
    pub fn save_game(&self, file: &mut GameFile, game: &SavedGame) -> Result<(), StoreError> {
        let text = game.to_pgn();
        if file.0.as_ref().is_some_and(|known| known.bytes == text.as_bytes()) {
            return Ok(());
        }
        let path = self.write_game(file, game, &text).map_err(StoreError::writing(&self.games_folder()))?;
        *file = GameFile(Some(Known { path, bytes: text.into_bytes() }));
        Ok(())
    }

    /// A saved game, and the handle that saves it to the same file again.
    pub fn open_game(&self, path: &Path) -> Result<(SavedGame, GameFile), StoreError> {
        let bytes = read_existing(path)?;
        let game = SavedGame::from_pgn(&bytes, path)?;
        Ok((game, GameFile(Some(Known { path: path.to_owned(), bytes }))))
    }

    fn write_game(&self, file: &GameFile, game: &SavedGame, text: &str) -> io::Result<PathBuf> {
        let folder = if game.is_in_progress() { self.unfinished_folder() } else { self.games_folder() };
        fs::create_dir_all(&folder)?;
        let lock = disk::lock(&self.games_folder())?;
        let Some(known) = file.0.as_ref().filter(|known| lock.is_some() && known.is_unchanged()) else {
            let path = unused_path(&folder, game)?;
            return disk::create(&path, text).map(|()| path);
        };
        // In this order, a crash in between never leaves a game in progress outside the unfinished folder.
        let is_in_place = known.path.parent() == Some(&folder);
        let path = if is_in_place { known.path.clone() } else { unused_path(&folder, game)? };
        if is_in_place {
            disk::replace(&path, text)?;
        } else if game.is_in_progress() {
            disk::rename(&known.path, &path)?;
            disk::replace(&path, text)?;
        } else {
            disk::replace(&known.path, text)?;
            disk::rename(&known.path, &path)?;
        }
        Ok(path)
    }
}

pub(super) fn read_existing(path: &Path) -> Result<Vec<u8>, StoreError> {
    disk::read(path).and_then(|bytes| bytes.ok_or(ErrorKind::NotFound.into())).map_err(StoreError::reading(path))
}

/// Named by the time alone, so that no user's text reaches a path.
fn unused_path(folder: &Path, game: &SavedGame) -> io::Result<PathBuf> {
    let stem = game.started.strftime("%Y-%m-%d-%H%M%S");
    let mut path = folder.join(format!("{stem}.pgn"));
    let mut copy = 1;
    while path.try_exists()? {
        copy += 1;
        path.set_file_name(format!("{stem}-{copy}.pgn"));
    }
    Ok(path)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// Fail with [`StoreError::Exists`], so that the user can be asked.
    Refuse,
    Overwrite,
}

/// Writes a file of the user's own choosing.
pub fn export(path: &Path, text: &str, if_exists: IfExists) -> Result<(), StoreError> {
    let written = match if_exists {
        IfExists::Refuse => disk::create(path, text),
        IfExists::Overwrite if path.exists() && !path.is_file() => Err(io::Error::other("it is not an ordinary file")),
        IfExists::Overwrite => disk::replace_in_kind(path, text),
    };
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => StoreError::Exists { path: path.to_owned() },
        _ => StoreError::writing(path)(error),
    })
}
