//! Keeps the game on the board, and what is remembered of the user, on disk.

mod browsing;
mod remembered;
mod scoring;
mod slot;

use std::path::{Path, PathBuf};

pub use browsing::Opened;
use jiff::Timestamp;
use remembered::Remembered;
use scoring::Scores;
use slot::Slot;

use super::Options;
use crate::{
    chess::pgn,
    dialogue::{Clock, Dialogue, Practice, Preference, Profile, Reply, Scorecard, Settings, ShelfNews, Sitting},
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
    scores: Scores,
    /// The last failure to save, so that it is told once and not with every move.
    failure: Option<String>,
}

impl Archive {
    pub fn open(options: &Options, notes: &mut Reply) -> (Self, Settings, Profile) {
        let store = options.home.as_ref().map(Store::new);
        store.iter().for_each(Store::clear_stale_files);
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
            scores: Scores::default(),
            failure: None,
        };
        (archive, settings, profile)
    }

    pub fn is_on(&self) -> bool {
        self.store.is_some()
    }

    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    pub fn practice(&self) -> Practice {
        self.remembered.practice()
    }

    pub fn persona_folder(&self) -> Option<PathBuf> {
        self.store.as_ref().map(Store::persona_folder)
    }

    pub fn game_path(&self) -> Option<&Path> {
        self.current.file.path()
    }

    pub fn scorecard(&mut self, profile: &Profile) -> Scorecard {
        self.scores.scorecard(self.store.as_ref(), profile)
    }

    /// Takes in what another running copy has recorded, so that neither overwrites the other's. Tells whether that
    /// copy was asked to forget the user.
    pub fn refresh(&mut self, dialogue: &mut Dialogue) -> bool {
        if let Some(settings) = self.store.as_ref().and_then(|store| self.remembered.newer_settings(store)) {
            dialogue.settings = settings;
        }
        let forgotten_at = dialogue.profile.forgotten_at;
        if let Some(profile) = self.store.as_ref().and_then(|store| self.remembered.newer_profile(store)) {
            dialogue.profile = profile;
        }
        if let Some(practice) = self.store.as_ref().and_then(|store| self.remembered.newer_practice(store)) {
            dialogue.practice = practice;
        }
        let is_forgotten = dialogue.profile.forgotten_at > forgotten_at;
        if is_forgotten {
            dialogue.user_name = dialogue.profile.name.clone();
        }
        dialogue.scorecard = self.scorecard(&dialogue.profile);
        is_forgotten
    }

    /// Puts whatever has changed on disk.
    pub fn keep(&mut self, dialogue: &Dialogue, persona: &Persona, reply: &mut Reply) {
        let game = self.save(&dialogue.sitting, false, dialogue, persona);
        let Some(store) = &self.store else { return };
        let documents = self.remembered.save(store, dialogue);
        self.note_failure(game.and(documents), reply);
    }

    /// For what changes while a turn is being worded. The next turn tries again after a failure, and tells of it.
    pub fn keep_profile(&mut self, dialogue: &Dialogue) {
        if let Some(store) = &self.store {
            _ = self.remembered.save(store, dialogue);
        }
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
        // Not even a new name or level rewrites a finished game, since the score is read from it.
        if !sitting.worth_saving || self.current.finished.as_ref() == Some(&sitting.game) {
            return Ok(());
        }
        if self.current.finished.is_some() {
            self.current.move_to_copy();
        }
        self.current.ended = (sitting.is_over() && !sitting.is_from_elsewhere).then(Timestamp::now);
        let saved = SavedGame { abandoned, ..self.saved_game(sitting, dialogue, persona) };
        if let Some(store) = &self.store {
            store.save_game(&mut self.current.file, &saved)?;
        }
        if sitting.is_over() {
            self.scores.add(&saved);
            self.current.finished = Some(saved.game);
        }
        Ok(())
    }

    /// The game that has just ended goes on in its own file, and its result no longer counts.
    pub fn withdraw_ending(&mut self) {
        if let Some(ended) = self.current.ended {
            self.scores.withdraw(ended);
            self.current.reopen();
        }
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
        let mut next = self.incoming.take().unwrap_or_else(Slot::new);
        // The game on the board was opened again, and has been saved since it was read.
        if next.file.path().is_some() && next.file.path() == self.game_path() {
            next.file = self.current.file.clone();
        }
        self.current = next;
    }

    fn saved_game(&self, sitting: &Sitting, dialogue: &Dialogue, persona: &Persona) -> SavedGame {
        let saved_clock = |Clock { control, remaining, .. }| SavedClock {
            initial: control.base,
            increment: control.increment,
            remaining,
        };
        SavedGame {
            game: sitting.game.clone(),
            original: sitting.original.as_ref().map(|original| original.game.clone()),
            side: sitting.user_color(),
            level: sitting.level,
            persona_id: persona.id.clone(),
            persona_name: persona.name.clone(),
            user_name: dialogue.user_name.clone(),
            assisted: sitting.assisted,
            abandoned: false,
            clock: sitting.clock.map(saved_clock),
            started: self.current.started,
            id: Some(self.current.id.clone()),
            ended: self.current.ended,
        }
    }

    pub fn tags(&self, dialogue: &Dialogue, persona: &Persona) -> pgn::Tags {
        self.saved_game(&dialogue.sitting, dialogue, persona).tags()
    }

    /// Erases on disk what the dialogue has just forgotten, and says how far that went.
    pub fn forget(&mut self, dialogue: &mut Dialogue) -> Preference {
        dialogue.profile.forgotten_at = Some(self.scores.after_every_game().as_microsecond());
        let Some(store) = &self.store else { return Preference::ForgottenForThisRun };
        store.clear_stale_files();
        let erased = self.remembered.erase(store, dialogue);
        let failures = erased.into_iter().chain([store.erase_history(), store.erase_digests()]).filter_map(Result::err);
        let causes: Vec<String> = failures.map(|error| error.to_string()).collect();
        if causes.is_empty() { Preference::Forgotten } else { Preference::ForgottenExcept(causes) }
    }
}

/// A folder of damaged files is worth a few notes, not a flood.
fn report(problems: impl IntoIterator<Item = StoreError>, notes: &mut Reply) {
    problems.into_iter().take(3).for_each(|problem| notes.say(ShelfNews::Warning(problem.to_string())));
}
