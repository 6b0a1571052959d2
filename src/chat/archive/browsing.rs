//! Finding, listing and opening the games on the shelf.

use jiff::civil::DateTime;

use super::{Archive, Slot, report};
use crate::{
    dialogue::{Clock, Listing, Original, Reply, Results, ShelfNews, Side, Sitting},
    language::TimeControl,
    store::{Entry, GameFile, SavedGame, StoreError},
};

/// The chat lists this many games; `chessbot games` lists them all.
const LISTED: usize = 10;

/// A game off the shelf.
pub struct Opened {
    pub sitting: Sitting,
    pub persona_id: String,
    pub user_name: Option<String>,
}

impl Archive {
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
            let id = Some(saved.id_in(&file));
            let saved = store.save_game(&mut file, &SavedGame { abandoned: true, id, ..saved });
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
        self.incoming = Some(Slot::of(&saved, file));
        let mut sitting = Sitting::new(saved.game, Some(saved.side.map_or(Side::Both, Side::Color)), saved.level);
        sitting.assisted = saved.assisted;
        sitting.is_from_elsewhere &= saved.id.is_some() && saved.ended.is_none();
        sitting.worth_saving = !sitting.is_over() && !saved.abandoned;
        sitting.clock = saved.clock.map(|it| Clock {
            remaining: it.remaining,
            timed_plies: sitting.game.moves().len(),
            ..Clock::new(TimeControl { base: it.initial, increment: it.increment })
        });
        sitting.original = saved.original.map(|game| Original { game, place: None }.into());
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
