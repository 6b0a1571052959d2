//! The settings, the profile and the practice, each written only when it has changed.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    dialogue::{Dialogue, Practice, Profile, Settings},
    store::{Store, StoreError},
};

pub struct Remembered {
    settings: Kept<Settings>,
    profile: Kept<Profile>,
    practice: Kept<Practice>,
    /// A flag switched the screen reader on, which is for this run only.
    screen_reader_flag: bool,
}

impl Remembered {
    pub fn new(screen_reader_flag: bool) -> Self {
        Self {
            settings: Kept::new("settings"),
            profile: Kept::new("profile"),
            practice: Kept::new("practice"),
            screen_reader_flag,
        }
    }

    /// Reads the documents, and gives what was wrong with any.
    pub fn load(&mut self, store: &Store) -> Vec<StoreError> {
        [self.settings.reload(store).err(), self.profile.reload(store).err(), self.practice.reload(store).err()]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn settings(&self) -> Settings {
        let mut settings = self.settings.stored.clone();
        settings.screen_reader |= self.screen_reader_flag;
        settings
    }

    pub fn profile(&self) -> Profile {
        self.profile.stored.clone()
    }

    pub fn practice(&self) -> Practice {
        self.practice.stored.clone()
    }

    /// The practice, if another running copy has written it since it was last seen.
    pub fn newer_practice(&mut self, store: &Store) -> Option<Practice> {
        self.practice.reload(store).ok()?
    }

    /// The settings, if another running copy has written them since they were last seen.
    pub fn newer_settings(&mut self, store: &Store) -> Option<Settings> {
        self.settings.reload(store).ok()?.map(|_| self.settings())
    }

    /// The profile, if another running copy has written it since it was last seen.
    pub fn newer_profile(&mut self, store: &Store) -> Option<Profile> {
        self.profile.reload(store).ok()?
    }

    pub fn save(&mut self, store: &Store, dialogue: &Dialogue) -> Result<(), StoreError> {
        let Dialogue { settings, profile, practice, .. } = dialogue;
        let settings = self.without_flag(settings);
        let is_changed =
            settings != self.settings.stored || *profile != self.profile.stored || *practice != self.practice.stored;
        // Another copy may have been told to forget while this one was thinking. The next turn takes that in.
        let is_forgotten = |on_disk: Profile| on_disk.forgotten_at > profile.forgotten_at;
        if !is_changed || store.load(self.profile.name).ok().flatten().is_some_and(is_forgotten) {
            return Ok(());
        }
        self.settings
            .save(store, &settings)
            .and(self.profile.save(store, profile))
            .and(self.practice.save(store, practice))
    }

    /// Writes the documents whatever they were last seen to hold, and gives how each went.
    pub fn erase(&mut self, store: &Store, dialogue: &Dialogue) -> [Result<(), StoreError>; 3] {
        let Dialogue { settings, profile, practice, .. } = dialogue;
        self.practice.stored = practice.clone();
        (self.settings.stored, self.profile.stored) = (self.without_flag(settings), profile.clone());
        [
            store.save(self.settings.name, &self.settings.stored),
            store.save(self.profile.name, profile),
            store.save(self.practice.name, practice),
        ]
    }

    fn without_flag(&mut self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        self.screen_reader_flag &= settings.screen_reader;
        if self.screen_reader_flag {
            settings.screen_reader = self.settings.stored.screen_reader;
        }
        settings
    }
}

struct Kept<T> {
    name: &'static str,
    /// What the disk was last seen to hold.
    stored: T,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    fn new(name: &'static str) -> Self {
        Self { name, stored: T::default() }
    }

    /// What the disk holds, if that is news: at the start, or after another copy of the program has written.
    fn reload(&mut self, store: &Store) -> Result<Option<T>, StoreError> {
        let news = store.load::<T>(self.name)?.filter(|found| *found != self.stored);
        self.stored = news.clone().unwrap_or_else(|| self.stored.clone());
        Ok(news)
    }

    fn save(&mut self, store: &Store, value: &T) -> Result<(), StoreError> {
        if *value != self.stored {
            store.save(self.name, value)?;
            self.stored = value.clone();
        }
        Ok(())
    }
}
