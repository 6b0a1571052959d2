//! A game with all that is needed to go on with it, as standard PGN with a few tags of our own.

use std::path::Path;
use std::time::Duration;

use jiff::{Timestamp, civil::DateTime};

use super::{GameFile, StoreError, original};
use crate::chess::pgn::{self, Annotated, PgnError, Record, Tags};
use crate::chess::{Color, Ending, Game, Outcome};
use crate::engine::Level;

const FORMAT: u32 = 1;
const DATE_AND_TIME: &str = "%Y.%m.%d %H:%M:%S";
/// The endings that the board doesn't show.
const DECLARED: [Ending; 5] =
    [Ending::Resignation, Ending::Timeout, Ending::Agreement, Ending::ThreefoldRepetition, Ending::FiftyMoves];

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub game: Game,
    /// The tags and notes of a game that was loaded from a file or a paste.
    pub original: Option<Annotated>,
    /// The user's colour; `None` if they move for both sides.
    pub side: Option<Color>,
    pub level: Level,
    pub persona_id: String,
    pub persona_name: String,
    pub user_name: Option<String>,
    /// The user had hints or took moves back.
    pub assisted: bool,
    /// The user left it for another game. It stays on the shelf, but is not offered at the next start.
    pub abandoned: bool,
    pub clock: Option<SavedClock>,
    /// In local time.
    pub started: DateTime,
    /// Shared by a game and its copies, of which only one counts.
    pub id: Option<String>,
    /// When it ended in play here.
    pub ended: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedClock {
    pub initial: Duration,
    pub increment: Duration,
    /// White's time, then Black's.
    pub remaining: [Duration; 2],
}

impl SavedGame {
    /// The tags that mean something to other programs: for showing or exporting the game with `pgn::write`.
    pub fn tags(&self) -> Tags {
        let user = self.user_name.as_deref().unwrap_or("Player");
        let player = |color: Color| if self.side == Some(!color) { self.persona_name.as_str() } else { user };
        let date = self.started.strftime("%Y.%m.%d").to_string();
        let mut tags = Tags::from_iter([
            ("Event", "Casual game"),
            ("Site", "chessbot"),
            ("Date", &date),
            ("Round", "-"),
            ("White", player(Color::White)),
            ("Black", player(Color::Black)),
        ]);
        if let Some(clock) = self.clock {
            tags.set("TimeControl", &format!("{}+{}", clock.initial.as_secs(), clock.increment.as_secs()));
        }
        tags
    }

    /// The id for this game and its copies, as opened from a file.
    pub fn id_in(&self, file: &GameFile) -> String {
        self.id.clone().unwrap_or_else(|| id_from_file(file.path().unwrap_or(Path::new("")), self.game.moves().len()))
    }

    pub(super) fn is_in_progress(&self) -> bool {
        self.game.outcome().is_none() && !self.abandoned
    }

    pub(super) fn to_pgn(&self) -> String {
        let yes = |flag: bool| flag.then(|| "yes".to_owned());
        let own = [
            ("Time", Some(self.started.strftime("%H:%M:%S").to_string())),
            ("PlyCount", Some(self.game.moves().len().to_string())),
            ("ChessbotFormat", Some(FORMAT.to_string())),
            ("ChessbotSide", Some(self.side.map_or("both", Color::name).to_owned())),
            ("ChessbotLevel", Some(self.level.to_string())),
            ("ChessbotPersona", Some(self.persona_id.clone())),
            ("ChessbotPersonaName", Some(self.persona_name.clone())),
            ("ChessbotUser", self.user_name.clone()),
            ("ChessbotAssisted", yes(self.assisted)),
            ("ChessbotAbandoned", yes(self.abandoned)),
            ("ChessbotClock", self.clock.map(SavedClock::to_tag)),
            ("ChessbotEnding", self.game.outcome().map(|outcome| outcome.ending().code().to_owned())),
            ("ChessbotEnded", self.ended.map(|ended| ended.to_string())),
            ("ChessbotGame", self.id.clone()),
        ];
        let mut tags = self.tags();
        for (name, value) in own {
            if let Some(value) = value {
                tags.set(name, &value);
            }
        }
        match &self.original {
            Some(loaded) => original::to_pgn(loaded.played_on(&self.game), tags),
            None => pgn::write(&tags, &self.game),
        }
    }

    pub(super) fn from_pgn(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        // The format comes first: a newer one may hold moves that this release can't read.
        let tags = read_tags(bytes, path)?;
        let header = Header { tags: &tags, path };
        let whole = pgn::Reader::new(bytes).nth_annotated(1).map_err(|error| unreadable(path, error))?;
        let record = whole.record().clone();
        if record.game.moves().len() != header.plies()? {
            return Err(StoreError::damaged(path, "its moves don't add up to its PlyCount tag"));
        }
        Ok(SavedGame {
            game: header.ended(record)?,
            original: original::found_in(whole),
            side: header.side()?,
            level: header.level()?,
            persona_id: header.persona_id()?,
            persona_name: header.persona_name()?,
            user_name: tags.get("ChessbotUser").map(str::to_owned),
            assisted: header.assisted(),
            abandoned: tags.get("ChessbotAbandoned").is_some(),
            clock: header.optional("ChessbotClock", SavedClock::from_tag)?,
            started: header.started()?,
            id: header.id(),
            ended: header.time_ended()?,
        })
    }
}

impl SavedClock {
    fn to_tag(self) -> String {
        let [white, black] = self.remaining;
        [self.initial, self.increment, white, black].map(|time| time.as_millis().to_string()).join(" ")
    }

    fn from_tag(value: &str) -> Option<Self> {
        let times = value.split(' ').map(|millis| millis.parse().ok().map(Duration::from_millis));
        let [initial, increment, white, black] = times.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(SavedClock { initial, increment, remaining: [white, black] })
    }
}

/// Stands in for the id of a game that was saved without one.
pub(super) fn id_from_file(path: &Path, plies: usize) -> String {
    format!("{}+{plies}", path.file_stem().unwrap_or_default().to_string_lossy())
}

/// The tags of a stored game, if it is in a format that we know.
pub(super) fn read_tags(bytes: &[u8], path: &Path) -> Result<Tags, StoreError> {
    let read = pgn::Reader::new(bytes).next_tags().unwrap_or(Err(PgnError::Empty));
    let tags = read.map_err(|error| unreadable(path, error))?;
    match (Header { tags: &tags, path }).required("ChessbotFormat", |value| value.parse().ok())? {
        format if format > FORMAT => Err(StoreError::Newer { path: path.to_owned(), format }),
        _ => Ok(tags),
    }
}

fn unreadable(path: &Path, error: PgnError) -> StoreError {
    match error {
        PgnError::Game { problem, .. } => StoreError::damaged(path, problem),
        other => StoreError::damaged(path, other),
    }
}

/// Typed access to a stored game's tags.
pub(super) struct Header<'a> {
    pub tags: &'a Tags,
    pub path: &'a Path,
}

impl Header<'_> {
    pub fn side(&self) -> Result<Option<Color>, StoreError> {
        self.required("ChessbotSide", |value| match value {
            "both" => Some(None),
            _ => Color::ALL.into_iter().find(|color| color.name() == value).map(Some),
        })
    }

    pub fn level(&self) -> Result<Level, StoreError> {
        self.required("ChessbotLevel", |value| value.parse().ok())
    }

    pub fn plies(&self) -> Result<usize, StoreError> {
        self.required("PlyCount", |value| value.parse().ok())
    }

    pub fn persona_name(&self) -> Result<String, StoreError> {
        self.text("ChessbotPersonaName")
    }

    pub fn persona_id(&self) -> Result<String, StoreError> {
        self.text("ChessbotPersona")
    }

    pub fn id(&self) -> Option<String> {
        self.tags.get("ChessbotGame").map(str::to_owned)
    }

    pub fn time_ended(&self) -> Result<Option<Timestamp>, StoreError> {
        self.optional("ChessbotEnded", |value| value.parse().ok())
    }

    pub fn assisted(&self) -> bool {
        self.tags.get("ChessbotAssisted").is_some()
    }

    pub fn started(&self) -> Result<DateTime, StoreError> {
        let time = self.text("Time")?;
        self.required("Date", |date| DateTime::strptime(DATE_AND_TIME, format!("{date} {time}")).ok())
    }

    pub fn winner(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|color| self.tags.get("Result") == Some(color.pick("1-0", "0-1")))
    }

    fn ended(&self, Record { mut game, .. }: Record) -> Result<Game, StoreError> {
        let declared = |code: &str| DECLARED.into_iter().find(|ending| ending.code() == code);
        let ending = match game.outcome() {
            None => self.optional("ChessbotEnding", declared)?,
            Some(_) => self.tags.get("ChessbotEnding").and_then(declared),
        };
        if let Some(ending) = ending {
            game.restore_ending(Outcome::new(self.winner(), ending));
        }
        Ok(game)
    }

    fn text(&self, name: &str) -> Result<String, StoreError> {
        self.required(name, |value| Some(value.to_owned()))
    }

    fn required<T>(&self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, StoreError> {
        self.optional(name, parse)?.ok_or_else(|| StoreError::damaged(self.path, format!("it has no {name} tag")))
    }

    fn optional<T>(&self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, StoreError> {
        let wrong = || StoreError::damaged(self.path, format!("its {name} tag makes no sense"));
        self.tags.get(name).map(|value| parse(value).ok_or_else(wrong)).transpose()
    }
}
