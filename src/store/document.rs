//! Settings and the like: one JSON file each, with a format version.

use std::fs;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError, disk};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Document<T> {
    format: u32,
    data: T,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

impl Store {
    /// The document called `name`, or `None` if it was never saved.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let path = self.document_path(name);
        let Some(bytes) = disk::read(&path).map_err(StoreError::reading(&path))? else { return Ok(None) };
        // Editors on Windows add a byte-order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let damaged = |error| StoreError::damaged(&path, error);
        let Version { format } = serde_json::from_slice(json).map_err(damaged)?;
        if format > FORMAT {
            return Err(StoreError::Newer { path, format });
        }
        let document: Document<T> = serde_json::from_slice(json).map_err(damaged)?;
        Ok(Some(document.data))
    }

    /// Replaces the document called `name`, unless the one on disk is damaged or from a newer release.
    pub fn save<T: Serialize + DeserializeOwned>(&self, name: &str, data: &T) -> Result<(), StoreError> {
        self.load::<T>(name)?;
        let path = self.document_path(name);
        let write = || {
            let json = serde_json::to_string_pretty(&Document { format: FORMAT, data })?;
            fs::create_dir_all(path.parent().unwrap_or(&self.home))?;
            disk::replace(&path, &(json + "\n"))
        };
        write().map_err(StoreError::writing(&path))
    }

    fn document_path(&self, name: &str) -> PathBuf {
        self.home.join(name).with_extension("json")
    }
}
