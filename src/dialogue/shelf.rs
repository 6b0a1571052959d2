//! Saving and loading. The chat does the reading and writing, and reports back here.

use super::{Dialogue, Effect, Pending, Reply, Results, Side, Statement};
use crate::{
    chess::{Color, Game, Position, pgn},
    engine::Level,
    language::LoadRequest,
};

/// A saved game, as the user would know it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub date: String,
    pub opponent: String,
    pub level: Level,
    /// `None` if the user moved for both sides.
    pub side: Option<Color>,
    pub plies: usize,
    pub result: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShelfNews {
    OfferResume(Listing),
    Resumed(Level),
    /// The latest games, how many there are in all, and the user's score in them.
    List {
        latest: Vec<Listing>,
        total: usize,
        score: Results,
    },
    Empty,
    NothingUnfinished,
    NoSuchGame(usize),
    Loaded {
        plies: usize,
    },
    Saved(String),
    SavingIsOff,
    Exported(String),
    ConfirmOverwrite(String),
    /// The cause, in the words of the error.
    Failed(String),
    Warning(String),
    NotSaved(String),
    NoFileAccess,
}

impl Dialogue {
    pub(super) fn save(&mut self, file: Option<String>, reply: &mut Reply) {
        self.sitting.worth_saving |= file.is_none();
        reply.effects.push(file.map_or(Effect::Save, |file| Effect::Export { file, overwrite: false }));
    }

    pub(super) fn load(&mut self, wanted: LoadRequest, reply: &mut Reply) {
        match wanted {
            LoadRequest::Fen(fen) => match Position::from_fen(&fen) {
                Ok((position, repairs)) => {
                    reply.statements.extend(repairs.into_iter().map(Statement::Repaired));
                    self.bring_in(Game::new(position), reply);
                }
                Err(error) => reply.say(ShelfNews::Failed(error.to_string())),
            },
            LoadRequest::Pgn(text) => match pgn::read_nth(text.as_bytes(), 1) {
                Ok(record) => self.bring_in(record.game, reply),
                Err(error) => reply.say(ShelfNews::Failed(error.to_string())),
            },
            from_disk => reply.effects.push(Effect::Load(from_disk)),
        }
    }

    /// A game from elsewhere. The user takes the side to move, so that the bot changes nothing unasked.
    pub fn bring_in(&mut self, game: Game, reply: &mut Reply) {
        reply.say(ShelfNews::Loaded { plies: game.moves().len() });
        let side = self.sitting.side.filter(|&side| side == Side::Both).unwrap_or(Side::Color(game.position().turn()));
        self.replace_game(self.sitting.successor(game, Some(side)), reply);
    }

    pub fn list_games(&mut self, list: ShelfNews, reply: &mut Reply) {
        reply.say(list);
        self.pending = Some(Pending::GameNumber);
    }

    pub fn confirm_overwrite(&mut self, file: String, reply: &mut Reply) {
        reply.say(ShelfNews::ConfirmOverwrite(file.clone()));
        self.pending = Some(Pending::Overwrite(file));
    }
}
