//! All the saved games.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::{Timestamp, civil::DateTime};

use super::games::read_existing;
use super::saved_game::{Header, id_from_file, read_tags};
use super::{GameFile, SavedGame, Store, StoreError, disk};
use crate::chess::Color;
use crate::engine::Level;

#[derive(Debug, Default)]
pub struct Shelf {
    /// The most recently played first.
    pub games: Vec<Entry>,
    /// Files that could not be listed.
    pub problems: Vec<StoreError>,
}

/// What the tags say of one saved game. `Store::open_game` reads its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    pub started: DateTime,
    /// The user's colour; `None` if they moved for both sides.
    pub side: Option<Color>,
    pub opponent: String,
    pub level: Level,
    pub plies: usize,
    pub standing: Standing,
    pub assisted: bool,
    pub persona_id: String,
    /// Shared by a game and its copies.
    pub id: String,
    pub ended: Option<Timestamp>,
    /// It isn't a game that was already over when it was loaded.
    pub was_played_here: bool,
}

impl Entry {
    /// What the shelf would say of a game that has no file.
    pub fn of(saved: &SavedGame) -> Self {
        let outcome = saved.game.outcome();
        Self {
            path: PathBuf::new(),
            started: saved.started,
            side: saved.side,
            opponent: saved.persona_name.clone(),
            level: saved.level,
            plies: saved.game.moves().len(),
            standing: outcome.map_or(Standing::Unfinished, |it| it.winner().map_or(Standing::Drawn, Standing::WonBy)),
            assisted: saved.assisted,
            persona_id: saved.persona_id.clone(),
            id: saved.id_in(&GameFile::default()),
            ended: saved.ended,
            was_played_here: saved.ended.is_some(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unfinished,
    Drawn,
    WonBy(Color),
}

impl Standing {
    /// As PGN writes it.
    pub fn result(self) -> &'static str {
        match self {
            Standing::Unfinished => "*",
            Standing::Drawn => "1/2-1/2",
            Standing::WonBy(winner) => winner.pick("1-0", "0-1"),
        }
    }
}

impl Store {
    pub fn shelf(&self) -> Shelf {
        let mut shelf = Shelf::default();
        for path in latest_first(&[self.games_folder(), self.unfinished_folder()], &mut shelf.problems) {
            match read_entry(&path) {
                Ok(entry) => shelf.games.push(entry),
                Err(problem) => shelf.problems.push(problem),
            }
        }
        shelf
    }

    /// When a finished game last came or went. It is far cheaper to ask than to read the shelf.
    pub fn finished_games_changed(&self) -> Option<SystemTime> {
        self.games_folder().metadata().and_then(|folder| folder.modified()).ok()
    }

    /// The game in progress that was played last, and the bad files met on the way to it.
    pub fn latest_unfinished(&self) -> (Option<(SavedGame, GameFile)>, Vec<StoreError>) {
        let mut problems = Vec::new();
        for path in latest_first(&[self.unfinished_folder()], &mut problems) {
            match self.open_game(&path) {
                Ok(opened) if opened.0.is_in_progress() => return (Some(opened), problems),
                Ok(_) => {}
                Err(problem) => problems.push(problem),
            }
        }
        (None, problems)
    }
}

fn latest_first(folders: &[PathBuf], problems: &mut Vec<StoreError>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for folder in folders {
        match fs::read_dir(folder) {
            Ok(listing) => files.extend(listing.flatten().filter_map(|file| dated_game_file(file.path()))),
            Err(error) if disk::is_absent(&error) => {}
            Err(error) => problems.push(StoreError::reading(folder)(error)),
        }
    }
    files.sort_unstable_by(|a, b| b.cmp(a));
    files.into_iter().map(|(_, path)| path).collect()
}

fn dated_game_file(path: PathBuf) -> Option<(SystemTime, PathBuf)> {
    let metadata = path.extension().filter(|&extension| extension == "pgn").and_then(|_| path.metadata().ok())?;
    metadata.is_file().then(|| (metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH), path))
}

fn read_entry(path: &Path) -> Result<Entry, StoreError> {
    let tags = read_tags(&read_existing(path)?, path)?;
    let header = Header { tags: &tags, path };
    let undecided = if tags.get("Result") == Some("1/2-1/2") { Standing::Drawn } else { Standing::Unfinished };
    let (id, ended, plies) = (header.id(), header.time_ended()?, header.plies()?);
    Ok(Entry {
        path: path.to_owned(),
        started: header.started()?,
        side: header.side()?,
        opponent: header.persona_name()?,
        level: header.level()?,
        plies,
        standing: header.winner().map_or(undecided, Standing::WonBy),
        assisted: header.assisted(),
        persona_id: header.persona_id()?,
        was_played_here: ended.is_some() || id.is_none(),
        id: id.unwrap_or_else(|| id_from_file(path, plies)),
        ended,
    })
}
