//! One stored document, written only when it has changed.

use serde::{Serialize, de::DeserializeOwned};

use crate::store::{Store, StoreError};

pub struct Kept<T> {
    name: &'static str,
    /// What the disk was last seen to hold.
    stored: T,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    pub fn new(name: &'static str) -> Self {
        Self { name, stored: T::default() }
    }

    pub fn stored(&self) -> &T {
        &self.stored
    }

    /// What the disk holds, if that is news: at the start, or after another copy of the program has written.
    pub fn reload(&mut self, store: &Store) -> Result<Option<T>, StoreError> {
        let news = store.load::<T>(self.name)?.filter(|found| *found != self.stored);
        self.stored = news.clone().unwrap_or_else(|| self.stored.clone());
        Ok(news)
    }

    pub fn save(&mut self, store: &Store, value: &T) -> Result<(), StoreError> {
        if *value != self.stored {
            store.save(self.name, value)?;
            self.stored = value.clone();
        }
        Ok(())
    }
}
