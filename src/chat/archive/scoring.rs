//! The score and the rating. They are worked out from the saved games, so the two can never disagree.

use std::{collections::HashMap, time::SystemTime};

use jiff::Timestamp;

use crate::{
    chess::Game,
    dialogue::{GameResult, Profile, Scorecard},
    store::{Entry, SavedGame, Shelf, Store},
};

#[derive(Default)]
pub struct Scores {
    /// The saved games as last read; with no store, those finished in this run.
    shelf: Shelf,
    /// When the finished games had last changed, as of that reading. `None` if they must be read again.
    read_at: Option<Option<SystemTime>>,
    /// The moves of the games that have been looked into, by when each ended.
    games: HashMap<Timestamp, Game>,
}

impl Scores {
    pub fn scorecard(&mut self, store: Option<&Store>, profile: &Profile) -> Scorecard {
        if let Some(store) = store {
            let changed = store.finished_games_changed();
            if self.read_at.replace(changed) != Some(changed) {
                self.shelf = store.shelf();
            }
        }
        let mut scorecard = profile.opening_score.clone();
        // A game with no time of ending is already in the opening score.
        let is_remembered = |ended: Timestamp| Some(ended.as_microsecond()) > profile.forgotten_at;
        let mut latest = HashMap::new();
        for entry in self.shelf.counted().into_iter().filter(|entry| entry.ended.is_some_and(is_remembered)) {
            let Entry { level, assisted, plies, .. } = *entry;
            scorecard.add(GameResult { persona_id: &entry.persona_id, level, won: entry.won(), assisted, plies });
            latest.insert(&entry.persona_id, entry);
        }
        for (persona_id, entry) in latest {
            let Some((ended, side)) = entry.ended.zip(entry.side) else { continue };
            let known = self.games.get(&ended).cloned();
            if let Some(game) = known.or_else(|| Some(store?.open_game(&entry.path).ok()?.0.game)) {
                self.games.entry(ended).or_insert_with(|| game.clone());
                scorecard.last_games.insert(persona_id.clone(), (side, game));
            }
        }
        scorecard
    }

    pub fn add(&mut self, finished: &SavedGame) {
        self.shelf.games.push(Entry::of(finished));
        self.games.extend(finished.ended.map(|ended| (ended, finished.game.clone())));
        self.read_at = None;
    }

    pub fn withdraw(&mut self, ended: Timestamp) {
        self.shelf.games.retain(|entry| entry.ended != Some(ended));
        self.read_at = None;
    }

    /// Now, or later if a wrong clock has dated a game in the future.
    pub fn after_every_game(&self) -> Timestamp {
        self.shelf.games.iter().filter_map(|entry| entry.ended).fold(Timestamp::now(), Timestamp::max)
    }
}
