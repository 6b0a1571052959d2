//! Keeps the game on the board, and what is remembered of the user, on disk.

mod browsing;
mod remembered;

use std::path::{Path, PathBuf};

pub use browsing::Opened;
use jiff::{ZonedDateTime, civil::DateTime};
use remembered::Remembered;

use super::Options;
use crate::{
    chess::pgn,
    dialogue::{Clock, Dialogue, Profile, Reply, Settings, ShelfNews, Sitting},
    persona::Persona,
    store::{GameFile, SavedClock, SavedGame, Store, StoreError},
};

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
    remembered: Remembered,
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

impl Archive {
    pub fn open(options: &Options, notes: &mut Reply) -> (Self, Settings, Profile) {
        let store = options.home.as_ref().map(Store::new);
        let mut remembered = Remembered::new(options.screen_reader);
        report(store.iter().flat_map(|store| remembered.load(store)), notes);
        let (settings, profile) = (remembered.settings(), remembered.profile());
        let archive = Self {
            store,
            file_access: options.file_access,
            current: Slot::new(),
            incoming: None,
            unfinished: None,
            listed: Vec::new(),
            remembered,
            failure: None,
        };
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

    /// Takes in what another running copy has recorded, so that neither overwrites the other's.
    pub fn refresh(&mut self, dialogue: &mut Dialogue) {
        if let Some(settings) = self.store.as_ref().and_then(|store| self.remembered.newer_settings(store)) {
            dialogue.settings = settings;
        }
        if let Some(profile) = self.store.as_ref().and_then(|store| self.remembered.newer_profile(store)) {
            dialogue.profile = profile;
        }
    }

    /// Puts whatever has changed on disk.
    pub fn keep(&mut self, dialogue: &Dialogue, persona: &Persona, reply: &mut Reply) {
        let Some(store) = self.store.clone() else { return };
        let game = self.save(&dialogue.sitting, false, dialogue, persona);
        let documents = self.remembered.save(&store, &dialogue.settings, &dialogue.profile);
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
        let saved_clock = |Clock { control, remaining, .. }| SavedClock {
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
