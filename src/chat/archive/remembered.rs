//! The settings and the profile, each written only when it has changed.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    dialogue::{Profile, Settings},
    store::{Store, StoreError},
};

pub struct Remembered {
    settings: Kept<Settings>,
    profile: Kept<Profile>,
    /// A flag switched the screen reader on, which is for this run only.
    screen_reader_flag: bool,
}

impl Remembered {
    pub fn new(screen_reader_flag: bool) -> Self {
        Self { settings: Kept::new("settings"), profile: Kept::new("profile"), screen_reader_flag }
    }

    /// Reads both documents, and gives what was wrong with either.
    pub fn load(&mut self, store: &Store) -> Vec<StoreError> {
        [self.settings.reload(store).err(), self.profile.reload(store).err()].into_iter().flatten().collect()
    }

    pub fn settings(&self) -> Settings {
        let mut settings = self.settings.stored.clone();
        settings.screen_reader |= self.screen_reader_flag;
        settings
    }

    pub fn profile(&self) -> Profile {
        self.profile.stored.clone()
    }

    /// The settings, if another running copy has written them since they were last seen.
    pub fn newer_settings(&mut self, store: &Store) -> Option<Settings> {
        self.settings.reload(store).ok()?.map(|_| self.settings())
    }

    /// The profile, if another running copy has written it since it was last seen.
    pub fn newer_profile(&mut self, store: &Store) -> Option<Profile> {
        self.profile.reload(store).ok()?
    }

    pub fn save(&mut self, store: &Store, settings: &Settings, profile: &Profile) -> Result<(), StoreError> {
        let mut settings = settings.clone();
        self.screen_reader_flag &= settings.screen_reader;
        if self.screen_reader_flag {
            settings.screen_reader = self.settings.stored.screen_reader;
        }
        self.settings.save(store, &settings).and(self.profile.save(store, profile))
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
