//! The chat's dealings with the store: this game's file, the shelf, the settings and the profile.

use std::path::{Path, PathBuf};

use jiff::{ZonedDateTime, civil::DateTime};

use super::{Options, kept::Kept};
use crate::{
    chess::pgn,
    dialogue::{Clock, Dialogue, Listing, Profile, Reply, Results, Settings, ShelfNews, Side, Sitting},
    language::TimeControl,
    persona::Persona,
    store::{Entry, GameFile, SavedClock, SavedGame, Store, StoreError},
};

/// The chat lists this many games; `chessbot games` lists them all.
const LISTED: usize = 10;

pub struct Archive {
    /// `None` when nothing is to be read or written.
    store: Option<Store>,
    pub file_access: bool,
    current: Slot,
    /// Where the game about to be put on the board is kept, if it comes from the shelf.
    incoming: Option<Slot>,
    unfinished: Option<(SavedGame, GameFile)>,
    /// The shelf as last listed, so that its numbers hold while games are saved.
    listed: Vec<PathBuf>,
    settings: Kept<Settings>,
    profile: Kept<Profile>,
    /// A flag switched the screen reader on, which is for this run only.
    screen_reader_flag: bool,
    /// The last failure to save, so that it is told once and not with every move.
    failure: Option<String>,
}

/// Where one game is kept.
struct Slot {
    file: GameFile,
    started: DateTime,
}

impl Slot {
    fn new() -> Self {
        Self { file: GameFile::default(), started: ZonedDateTime::now().datetime() }
    }
}

/// A game off the shelf.
pub struct Opened {
    pub sitting: Sitting,
    pub persona_id: String,
    pub user_name: Option<String>,
}

impl Archive {
    pub fn open(options: &Options, notes: &mut Reply) -> (Self, Settings, Profile) {
        let mut archive = Self {
            store: options.home.as_ref().map(Store::new),
            file_access: options.file_access,
            current: Slot::new(),
            incoming: None,
            unfinished: None,
            listed: Vec::new(),
            settings: Kept::new("settings"),
            profile: Kept::new("profile"),
            screen_reader_flag: options.screen_reader,
            failure: None,
        };
        if let Some(store) = &archive.store {
            report(
                [archive.settings.reload(store).err(), archive.profile.reload(store).err()].into_iter().flatten(),
                notes,
            );
        }
        let (mut settings, profile) = (archive.settings.stored().clone(), archive.profile.stored().clone());
        settings.screen_reader |= options.screen_reader;
        (archive, settings, profile)
    }

    pub fn is_on(&self) -> bool {
        self.store.is_some()
    }

    pub fn persona_folder(&self) -> Option<PathBuf> {
        self.store.as_ref().map(Store::persona_folder)
    }

    pub fn game_path(&self) -> Option<&Path> {
        self.current.file.path()
    }

    /// Takes in results that another running copy has recorded, so that neither overwrites the other's.
    pub fn refresh(&mut self, dialogue: &mut Dialogue) {
        if let Some(Ok(Some(profile))) = self.store.as_ref().map(|store| self.profile.reload(store)) {
            dialogue.profile = profile;
        }
    }

    /// Puts whatever has changed on disk.
    pub fn keep(&mut self, dialogue: &Dialogue, persona: &Persona, reply: &mut Reply) {
        let Some(store) = self.store.clone() else { return };
        let mut settings = dialogue.settings.clone();
        self.screen_reader_flag &= settings.screen_reader;
        if self.screen_reader_flag {
            settings.screen_reader = self.settings.stored().screen_reader;
        }
        let game = self.save(&dialogue.sitting, false, dialogue, persona);
        let documents = self.settings.save(&store, &settings).and(self.profile.save(&store, &dialogue.profile));
        self.note_failure(game.and(documents), reply);
    }

    fn note_failure(&mut self, saved: Result<(), StoreError>, reply: &mut Reply) {
        let failure = saved.err().map(|error| error.to_string());
        if let Some(cause) = failure.clone().filter(|_| failure != self.failure) {
            reply.say(ShelfNews::NotSaved(cause));
        }
        self.failure = failure;
    }

    /// Whether this game is safely on disk. After a failure, the next one is told afresh.
    pub fn save_now(&mut self, dialogue: &Dialogue, persona: &Persona, reply: &mut Reply) -> bool {
        self.failure = None;
        let saved = self.save(&dialogue.sitting, false, dialogue, persona);
        self.note_failure(saved, reply);
        self.failure.is_none() && self.game_path().is_some()
    }

    fn save(
        &mut self,
        sitting: &Sitting,
        abandoned: bool,
        dialogue: &Dialogue,
        persona: &Persona,
    ) -> Result<(), StoreError> {
        let Some(store) = self.store.as_ref().filter(|_| sitting.worth_saving) else { return Ok(()) };
        let saved = SavedGame { abandoned, ..self.saved_game(sitting, dialogue, persona) };
        store.save_game(&mut self.current.file, &saved)
    }

    /// Saves a game that has left the board, and makes room for the one that replaced it.
    pub fn set_aside(
        &mut self,
        old: &Sitting,
        abandoned: bool,
        dialogue: &Dialogue,
        persona: &Persona,
        reply: &mut Reply,
    ) {
        let saved = self.save(old, abandoned, dialogue, persona);
        self.note_failure(saved, reply);
        self.current = self.incoming.take().unwrap_or_else(Slot::new);
    }

    fn saved_game(&self, sitting: &Sitting, dialogue: &Dialogue, persona: &Persona) -> SavedGame {
        let saved_clock = |Clock { control, remaining }| SavedClock {
            initial: control.base,
            increment: control.increment,
            remaining,
        };
        SavedGame {
            game: sitting.game.clone(),
            side: sitting.user_color(),
            level: sitting.level,
            persona_id: persona.id.clone(),
            persona_name: persona.name.clone(),
            user_name: dialogue.user_name.clone(),
            assisted: sitting.assisted,
            abandoned: false,
            clock: sitting.clock.map(saved_clock),
            started: self.current.started,
        }
    }

    pub fn pgn(&self, dialogue: &Dialogue, persona: &Persona) -> String {
        pgn::write(&self.tags(dialogue, persona), dialogue.game())
    }

    pub fn tags(&self, dialogue: &Dialogue, persona: &Persona) -> pgn::Tags {
        self.saved_game(&dialogue.sitting, dialogue, persona).tags()
    }

    /// Looks for the latest game in progress other than the one on the board.
    pub fn find_unfinished(&mut self, notes: &mut Reply) -> Option<Listing> {
        let (found, problems) = self.store.as_ref()?.latest_unfinished();
        report(problems, notes);
        self.unfinished = found.filter(|(_, file)| file.path() != self.game_path());
        self.unfinished.as_ref().map(|(saved, _)| Listing {
            date: date(saved.started),
            opponent: saved.persona_name.clone(),
            level: saved.level,
            side: saved.side,
            plies: saved.game.moves().len(),
            result: "*",
        })
    }

    /// The game just found, as the first of a chat.
    pub fn take_unfinished(&mut self) -> Option<Opened> {
        let opened = self.open_unfinished()?;
        self.current = self.incoming.take()?;
        Some(opened)
    }

    /// The game just found, to replace the one on the board.
    pub fn open_unfinished(&mut self) -> Option<Opened> {
        self.unfinished.take().map(|(saved, file)| self.bring_in(saved, file))
    }

    /// It stays on the shelf, but is not offered again.
    pub fn decline_unfinished(&mut self, reply: &mut Reply) {
        if let (Some(store), Some((saved, mut file))) = (&self.store, self.unfinished.take()) {
            let saved = store.save_game(&mut file, &SavedGame { abandoned: true, ..saved });
            self.note_failure(saved, reply);
        }
    }

    /// `None` if there is no game of that number.
    pub fn open_numbered(&mut self, number: usize) -> Option<Result<Opened, StoreError>> {
        if self.listed.is_empty() {
            self.list(&mut Reply::default());
        }
        let path = self.listed.get(number.checked_sub(1)?)?;
        let opened = self.store.as_ref()?.open_game(path);
        Some(opened.map(|(saved, file)| self.bring_in(saved, file)))
    }

    fn bring_in(&mut self, saved: SavedGame, file: GameFile) -> Opened {
        self.incoming = Some(Slot { file, started: saved.started });
        let mut sitting = Sitting::new(saved.game, Some(saved.side.map_or(Side::Both, Side::Color)), saved.level);
        sitting.assisted = saved.assisted;
        sitting.clock = saved.clock.map(|it| Clock {
            control: TimeControl { base: it.initial, increment: it.increment },
            remaining: it.remaining,
        });
        Opened { sitting, persona_id: saved.persona_id, user_name: saved.user_name }
    }

    /// `None` if the shelf is empty.
    pub fn list(&mut self, notes: &mut Reply) -> Option<ShelfNews> {
        let shelf = self.store.as_ref()?.shelf();
        let tally = shelf.tally();
        let score = Results { wins: tally.wins as u32, draws: tally.draws as u32, losses: tally.losses as u32 };
        report(shelf.problems, notes);
        self.listed = shelf.games.iter().map(|entry| entry.path.clone()).collect();
        let latest: Vec<Listing> = shelf.games.iter().take(LISTED).map(listing).collect();
        (!latest.is_empty()).then_some(ShelfNews::List { latest, total: shelf.games.len(), score })
    }

    /// The lines typed at the prompt are part of what is remembered of the user.
    pub fn forget_typed_lines(&self) {
        if let Some(store) = &self.store {
            // If there is no such file, there is nothing to forget.
            let _ = std::fs::remove_file(store.history_file());
        }
    }
}

/// A folder of damaged files is worth a few notes, not a flood.
fn report(problems: impl IntoIterator<Item = StoreError>, notes: &mut Reply) {
    problems.into_iter().take(3).for_each(|problem| notes.say(ShelfNews::Warning(problem.to_string())));
}

fn date(started: DateTime) -> String {
    started.strftime("%-d %B %Y").to_string()
}

fn listing(entry: &Entry) -> Listing {
    Listing {
        date: date(entry.started),
        opponent: entry.opponent.clone(),
        level: entry.level,
        side: entry.side,
        plies: entry.plies,
        result: entry.standing.result(),
    }
}
