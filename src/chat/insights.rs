//! Going through all of a player's games, for the chat and for `chessbot insights`.

mod games;
mod names;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU8, Ordering};

pub use games::{Games, GamesError};
use jiff::civil::DateTime;

use super::{
    Chat,
    files::{fail, shown},
};
use crate::{
    dialogue::{Insights, InsightsNews, Reply},
    insight::{Career, Digest, Effort, Outing},
    language::{ReportPart, ReportRequest},
    store::{self, Store},
};

/// So many games wait in memory to be analysed. It is also the most that the chat analyses before it answers.
const BATCH: usize = 100;
/// So many digests are kept in memory when they can't be kept on disk. No more games are analysed then.
const MOST_UNSAVED: usize = 1000;

/// Games are analysed from the last in this order to the first: by date, then by number.
type Order = (Option<DateTime>, usize);

/// The analysis done so far, so that no game needs it twice.
#[derive(Default)]
pub struct Digests {
    unsaved: HashMap<u64, Digest>,
}

impl Digests {
    fn find(&self, store: Option<&Store>, fingerprint: u64, nodes: Option<u64>) -> Option<Digest> {
        let saved = || store?.load_digest(fingerprint).ok()?;
        self.unsaved.get(&fingerprint).cloned().or_else(saved).filter(|it| it.is_as_deep_as(nodes))
    }

    /// Gives the reason if it could not be saved.
    fn keep(&mut self, store: Option<&Store>, fingerprint: u64, digest: Digest) -> Option<String> {
        let saved = store.map(|store| store.save_digest(fingerprint, &digest));
        if !matches!(saved, Some(Ok(()))) {
            self.unsaved.insert(fingerprint, digest);
        }
        saved?.err().map(|error| error.to_string())
    }
}

/// One run through some games.
pub struct Survey<'a> {
    pub games: &'a Games,
    pub store: Option<&'a Store>,
    pub digests: &'a mut Digests,
    pub effort: &'a Effort<'a>,
    /// The most games to analyse afresh.
    pub limit: usize,
}

impl Survey<'_> {
    /// Analyses the newest games first, and then adds up all that have been done, now or before. So a run that is
    /// stopped still has a report, and the next goes on from there.
    pub fn run(mut self) -> Result<Insights, GamesError> {
        let (file, player) = self.games.file_and_player().unzip();
        let mut insights = Insights { file, player, ..Insights::default() };
        let mut before = None;
        while self.may_go_on(&insights) {
            let (batch, waiting) = self.next_batch(before)?;
            let wanted = self.limit.min(insights.newly_analysed + waiting);
            before = batch.keys().next().copied();
            for outing in batch.into_values().rev() {
                // An earlier game of the batch may have had the same moves.
                if self.may_go_on(&insights) && self.known(&outing).is_none() {
                    let percent = 100 * insights.newly_analysed / wanted;
                    self.effort.progress.store(percent.max(1) as u8, Ordering::Relaxed);
                    self.analyse(&outing, &mut insights);
                }
            }
            if waiting <= BATCH {
                break;
            }
        }
        let mut career = Career::default();
        let unreadable = self.games.each(|outing| {
            career.count(&outing);
            self.known(&outing).inspect(|digest| career.add(&outing, digest));
        })?;
        Ok(Insights { career, unreadable, ..insights })
    }

    fn may_go_on(&self, insights: &Insights) -> bool {
        let has_room = self.digests.unsaved.len() < MOST_UNSAVED;
        has_room && insights.newly_analysed < self.limit && !self.effort.stop.load(Ordering::Relaxed)
    }

    /// The newest games that come `before` and are still to be analysed, and how many such there are in all.
    fn next_batch(&self, before: Option<Order>) -> Result<(BTreeMap<Order, Outing>, usize), GamesError> {
        let (mut batch, mut waiting) = (BTreeMap::new(), 0);
        self.games.each(|outing| {
            let order = (outing.date, outing.number);
            if before.is_none_or(|before| order < before) && self.known(&outing).is_none() {
                waiting += 1;
                batch.insert(order, outing);
                if batch.len() > BATCH {
                    batch.pop_first();
                }
            }
        })?;
        Ok((batch, waiting))
    }

    fn known(&self, outing: &Outing) -> Option<Digest> {
        self.digests.find(self.store, store::fingerprint(&outing.game), self.effort.nodes)
    }

    fn analyse(&mut self, outing: &Outing, insights: &mut Insights) {
        let effort = Effort { progress: &AtomicU8::new(0), ..*self.effort };
        let Some(digest) = Digest::of(&outing.game, &effort) else { return };
        let failure = self.digests.keep(self.store, store::fingerprint(&outing.game), digest);
        insights.not_saved = insights.not_saved.take().or(failure);
        insights.newly_analysed += 1;
    }
}

impl Chat {
    pub(super) fn look_at_games(&mut self, request: ReportRequest, reply: &mut Reply) {
        let Some(games) = self.games_for(&request, reply) else { return };
        // Results are only counted.
        let limit = if matches!(request.part, ReportPart::Openings(_)) { 0 } else { BATCH };
        let (store, effort) = (self.archive.store(), &self.dialogue.effort());
        let survey =
            games.and_then(|games| Survey { games: &games, store, digests: &mut self.digests, effort, limit }.run());
        match survey {
            Ok(insights) => self.dialogue.report_insights(insights, request.part, reply),
            Err(GamesError::Player { file, wanted, names }) => {
                reply.say(InsightsNews::WhichPlayer { file: shown(&file), wanted, names: names.clone() });
                self.dialogue.await_player(file, names, request.part);
            }
            Err(error) => fail(error, reply),
        }
    }

    /// With none named, they are the games last looked at, or else the saved ones.
    fn games_for(&self, request: &ReportRequest, reply: &mut Reply) -> Option<Result<Games, GamesError>> {
        let (last_file, last_player) =
            self.dialogue.last_games_looked_at().filter(|_| !request.is_of_saved_games).unzip();
        let file = match &request.file {
            Some(file) => Some(self.file_to_load(file, reply)?),
            None => last_file.map(ToOwned::to_owned),
        };
        let player = request.player.as_deref().or(last_player.flatten().filter(|_| file.as_deref() == last_file));
        match (file, self.archive.store()) {
            (Some(file), _) => Some(Games::in_file(file, player)),
            (None, Some(store)) if player.is_none() => Some(Ok(Games::saved(store, &self.dialogue.profile))),
            (None, _) => {
                reply.say(InsightsNews::NameAFile);
                None
            }
        }
    }
}
