//! What analysis found in each game, in a small file named after the game's moves.

use std::fs;

use serde::{Serialize, de::DeserializeOwned};

use super::{Store, StoreError, disk};
use crate::chess::Game;

const FOLDER: &str = "insights";

/// The same for the same moves from the same start, in any file and any release: their 64-bit FNV-1a hash.
pub fn fingerprint(game: &Game) -> u64 {
    let words = [game.start().fen()].into_iter().chain(game.plies().map(|(before, mv)| before.uci(mv)));
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    words.fold(0xcbf2_9ce4_8422_2325, |hash, word| word.bytes().fold(hash, step))
}

fn name(fingerprint: u64) -> String {
    format!("{FOLDER}/{fingerprint:016x}")
}

impl Store {
    pub fn load_digest<T: DeserializeOwned>(&self, fingerprint: u64) -> Result<Option<T>, StoreError> {
        self.load(&name(fingerprint))
    }

    pub fn save_digest<T: Serialize + DeserializeOwned>(&self, fingerprint: u64, digest: &T) -> Result<(), StoreError> {
        self.save(&name(fingerprint), digest)
    }

    pub fn erase_digests(&self) -> Result<(), StoreError> {
        let folder = self.home.join(FOLDER);
        match fs::remove_dir_all(&folder) {
            Err(error) if !disk::is_absent(&error) => Err(StoreError::writing(&folder)(error)),
            _ => Ok(()),
        }
    }
}
