//! Saving and loading. The chat does the reading and writing, and reports back here.

use super::{Dialogue, Effect, Pending, Reply, Results, Side, Sitting, Statement};
use crate::{
    chess::{Color, Ending, Game, Position, pgn::Count},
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
    LoadedOneOf {
        number: usize,
        total: Count,
        plies: usize,
    },
    /// How a loaded game ended, with the winner's name if it gives one, and the cause if the board shows it.
    RecordedResult {
        winner: Option<Color>,
        name: Option<String>,
        ending: Option<Ending>,
    },
    /// A paste that comes line by line is not whole yet.
    Reading,
    NoMovesPasted,
    NoFileOpen,
    NoEarlierGame,
    NoLinks,
    /// A folder was named that holds no PGN file, or several.
    Folder {
        folder: String,
        first: Vec<String>,
        total: usize,
    },
    Saved(String),
    CanResume,
    SavingIsOff,
    Exported(String),
    ConfirmOverwrite(String),
    /// Whether to write into a file of several games: over the one numbered, or at the end.
    ConfirmAdding {
        file: String,
        games: usize,
        replaced: Option<usize>,
    },
    ExportedAs {
        file: String,
        number: usize,
    },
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
                    reply.say(ShelfNews::Loaded { plies: 0 });
                    self.replace_game(self.sitting_with(Game::new(position)), reply);
                }
                Err(error) => reply.say(ShelfNews::Failed(error.to_string())),
            },
            LoadRequest::Pgn(text) => self.read_paste(&text, false, reply),
            from_disk => reply.effects.push(Effect::Load(from_disk)),
        }
    }

    /// A game from elsewhere. The user takes the side to move, so that the bot changes nothing unasked.
    pub(super) fn sitting_with(&self, game: Game) -> Sitting {
        let side = self.sitting.side.filter(|&side| side == Side::Both).unwrap_or(Side::Color(game.position().turn()));
        self.sitting.successor(game, Some(side))
    }

    pub fn list_games(&mut self, list: ShelfNews, reply: &mut Reply) {
        reply.say(list);
        self.pending = Some(Pending::GameNumber);
    }

    pub fn confirm_export(&mut self, file: String, question: ShelfNews, reply: &mut Reply) {
        reply.say(question);
        self.pending = Some(Pending::Overwrite(file));
    }
}
