//! One player's games, from a file or from the shelf, read one at a time and as often as needed.

use std::fs::File;
use std::path::{Path, PathBuf};

use jiff::civil::{Date, DateTime, Time};

use super::names::Names;
use crate::{
    chess::{
        Color,
        pgn::{PgnError, Reader, Record, Tags},
    },
    dialogue::Profile,
    insight::Outing,
    store::{Entry, Store},
};

pub enum Games {
    File {
        path: PathBuf,
        player: String,
    },
    /// Each with its number on the shelf.
    Saved {
        store: Store,
        entries: Vec<(usize, Entry)>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum GamesError {
    #[error("{}: {source}", file.display())]
    Pgn { file: PathBuf, source: PgnError },
    #[error("{} is not a plain file, and the games have to be read more than once", .0.display())]
    NotAFile(PathBuf),
    #[error("{}: the games don't name their players", .0.display())]
    Nameless(PathBuf),
    /// The name wanted isn't there, or none was and no name is the commonest. `names` are the commonest few.
    #[error("{}: choose a player with --player, such as {}", file.display(), names.join(" or "))]
    Player { file: PathBuf, wanted: Option<String>, names: Vec<String> },
}

impl Games {
    /// Those of the player named, or else of the name that comes up most.
    pub fn in_file(path: PathBuf, wanted: Option<&str>) -> Result<Self, GamesError> {
        let (mut reader, mut names, mut is_empty) = (open(&path)?, Names::looking_for(wanted), true);
        while let Some(tags) = reader.next_tags() {
            is_empty = false;
            match tags {
                Ok(tags) => Color::ALL.into_iter().filter_map(|it| player(&tags, it)).for_each(|it| names.add(it)),
                Err(PgnError::Game { .. }) => {}
                Err(source) => return Err(GamesError::Pgn { file: path, source }),
            }
        }
        match (names.chosen(), names.commonest()) {
            (Some(player), _) => Ok(Self::File { path, player }),
            _ if is_empty => Err(GamesError::Pgn { file: path, source: PgnError::Empty }),
            (None, names) if names.is_empty() => Err(GamesError::Nameless(path)),
            (None, names) => Err(GamesError::Player { file: path, wanted: wanted.map(str::to_owned), names }),
        }
    }

    /// Those that count towards the user's score: finished against the bot, and not since forgotten.
    pub fn saved(store: &Store, profile: &Profile) -> Self {
        let shelf = store.shelf();
        let is_remembered = |it: &&Entry| {
            profile.forgotten_at.is_none() || it.ended.map(|ended| ended.as_microsecond()) > profile.forgotten_at
        };
        let numbered = |entry: &Entry| Some((1 + shelf.games.element_offset(entry)?, entry.clone()));
        let entries = shelf.counted().into_iter().filter(is_remembered).filter_map(numbered).collect();
        Self::Saved { store: store.clone(), entries }
    }

    pub(super) fn file_and_player(&self) -> Option<(PathBuf, String)> {
        match self {
            Self::File { path, player } => Some((path.clone(), player.clone())),
            Self::Saved { .. } => None,
        }
    }

    /// Gives the number of games that could not be read.
    pub(super) fn each(&self, mut visit: impl FnMut(Outing)) -> Result<usize, GamesError> {
        let mut unreadable = 0;
        match self {
            Self::File { path, player } => {
                for (number, record) in (1..).zip(open(path)?) {
                    match record {
                        Ok(record) => outing_in_file(number, record, player).into_iter().for_each(&mut visit),
                        Err(PgnError::Game { .. }) => unreadable += 1,
                        Err(source) => return Err(GamesError::Pgn { file: path.clone(), source }),
                    }
                }
            }
            Self::Saved { store, entries } => {
                for (number, entry) in entries {
                    saved_outing(store, *number, entry).map_or_else(|| unreadable += 1, &mut visit);
                }
            }
        }
        Ok(unreadable)
    }
}

fn open(path: &Path) -> Result<Reader<'static>, GamesError> {
    if path.exists() && !path.is_file() {
        return Err(GamesError::NotAFile(path.to_owned()));
    }
    let file = File::open(path).map_err(|error| GamesError::Pgn { file: path.to_owned(), source: error.into() })?;
    Ok(Reader::new(file))
}

fn player(tags: &Tags, color: Color) -> Option<&str> {
    tags.known(color.pick("White", "Black")).map(str::trim)
}

fn outing_in_file(number: usize, record: Record, name: &str) -> Option<Outing> {
    let is_theirs =
        |&color: &Color| player(&record.tags, color).is_some_and(|it| it.to_lowercase() == name.to_lowercase());
    let color = Color::ALL.into_iter().find(is_theirs)?;
    let points = match record.result() {
        "1-0" => Some(color.pick(1.0, 0.0)),
        "0-1" => Some(color.pick(0.0, 1.0)),
        "1/2-1/2" => Some(0.5),
        _ => None,
    };
    let (opponent, date) = (player(&record.tags, !color).map(str::to_owned), date(&record.tags));
    Some(Outing { number, game: record.game, color, points, opponent, date })
}

fn date(tags: &Tags) -> Option<DateTime> {
    let day = ["UTCDate", "Date"].into_iter().find_map(|tag| Date::strptime("%Y.%m.%d", tags.get(tag)?).ok())?;
    let time = ["UTCTime", "Time"].into_iter().find_map(|tag| Time::strptime("%H:%M:%S", tags.get(tag)?).ok());
    Some(day.to_datetime(time.unwrap_or(Time::midnight())))
}

fn saved_outing(store: &Store, number: usize, entry: &Entry) -> Option<Outing> {
    Some(Outing {
        number,
        game: store.open_game(&entry.path).ok()?.0.game,
        color: entry.side?,
        points: Some(entry.won().map_or(0.5, f64::from)),
        opponent: Some(entry.opponent.clone()),
        date: Some(entry.started),
    })
}
