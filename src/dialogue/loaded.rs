//! Games that come from a file or a paste, and what their record says.

use std::{path::PathBuf, sync::Arc};

use super::{Dialogue, Reply, ShelfNews, Sitting, Statement};
use crate::{
    chess::{
        Color, Ending,
        pgn::{Annotated, Count, PgnError, Reader},
    },
    dialogue::answers::{Answer, Query},
    language::Aspect,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    Paste(Arc<str>),
}

/// Which game of how many.
#[derive(Clone, Debug)]
pub struct Place {
    pub source: Source,
    pub number: usize,
    pub total: Count,
}

/// A game as it was read, whatever has been played or taken back since.
#[derive(Clone, Debug)]
pub struct Original {
    pub game: Annotated,
    /// `None` for one that has come back off the shelf.
    pub place: Option<Place>,
}

impl Original {
    pub fn read(mut reader: Reader, source: Source, number: usize) -> Result<Self, PgnError> {
        let game = reader.nth_annotated(number)?;
        Ok(Self { game, place: Some(Place { source, number, total: reader.total() }) })
    }

    /// What to say on loading it. An end that the board shows is told when the board is.
    pub fn announce(&self, reply: &mut Reply) {
        let game = &self.game.record().game;
        let plies = game.moves().len();
        reply.say(match self.place.as_ref().filter(|place| place.total != Count::Exactly(1)) {
            Some(&Place { number, total, .. }) => ShelfNews::LoadedOneOf { number, total, plies },
            None => ShelfNews::Loaded { plies },
        });
        reply.statements.extend(self.result().filter(|_| game.outcome().is_none()).map(Statement::from));
    }

    fn result(&self) -> Option<ShelfNews> {
        let record = self.game.record();
        let winner = Color::ALL.into_iter().find(|color| record.result() == color.pick("1-0", "0-1"));
        let name = winner.and_then(|color| record.tags.known(color.pick("White", "Black"))).map(str::to_owned);
        let ending = record.game.outcome().map(|outcome| outcome.ending());
        // One off the shelf may have ended in play here, between others than the players that it names.
        let is_recorded = self.place.is_some() || record.tags.known("Result").is_some();
        (is_recorded && record.result() != "*").then_some(ShelfNews::RecordedResult { winner, name, ending })
    }
}

impl Sitting {
    /// The game as it was read, if that is still just what is on the board.
    pub fn untouched_original(&self) -> Option<&Original> {
        self.original.as_deref().filter(|original| original.game.record().game == self.game)
    }

    pub fn place(&self) -> Option<&Place> {
        self.original.as_ref()?.place.as_ref()
    }

    /// Who won a loaded game, in its players' names. A draw on the board is better told by its cause.
    pub(super) fn recorded_result(&self) -> Option<ShelfNews> {
        let is_drawn_on_board = self.game.outcome().is_some_and(|outcome| outcome.ending() != Ending::Checkmate);
        self.untouched_original().filter(|_| !is_drawn_on_board)?.result()
    }
}

impl Dialogue {
    /// Looking through files loses nothing, so only then is a game under way left without asking.
    pub fn open_game(&mut self, original: Original, reply: &mut Reply) {
        let old = self.sitting.untouched_original().and_then(|old| old.place.as_ref());
        let is_browsing = old.zip(original.place.as_ref()).is_some_and(|(old, new)| {
            old.source == new.source || matches!((&old.source, &new.source), (Source::File(_), Source::File(_)))
        });
        let sitting = self.sitting_for(original, reply);
        if is_browsing { self.begin(sitting, false, reply) } else { self.replace_game(sitting, reply) }
    }

    /// With `has_the_board`, any game under way is just the earlier lines of this paste, and gives way to the whole.
    pub fn read_paste(&mut self, text: &str, has_the_board: bool, reply: &mut Reply) {
        self.pending = None;
        match Original::read(Reader::of_text(text), Source::Paste(text.into()), 1) {
            Ok(original) if has_the_board && self.sitting.is_under_way() => {
                let whole = Sitting { worth_saving: self.sitting.worth_saving, ..self.sitting_for(original, reply) };
                self.swap_sitting(whole, reply);
                self.take_up_game(reply);
            }
            Ok(original) => {
                let sitting = self.sitting_for(original, reply);
                self.replace_game(sitting, reply);
            }
            Err(error) => reply.say(ShelfNews::Failed(error.to_string())),
        }
    }

    fn sitting_for(&self, original: Original, reply: &mut Reply) -> Sitting {
        original.announce(reply);
        let sitting = self.sitting_with(original.game.record().game.clone());
        Sitting { original: Some(Arc::new(original)), ..sitting }
    }

    /// How a loaded game ended, if that is what is asked and its record says.
    pub(super) fn recorded_result(&self, query: &Query) -> Option<Answer> {
        let news = self.sitting.recorded_result().filter(|_| query.game.moves() == self.game().moves())?;
        let ShelfNews::RecordedResult { winner, ending, .. } = news else { return None };
        let holds = match query.aspect {
            Aspect::Checkmate => ending == Some(Ending::Checkmate),
            Aspect::Result => query.side.is_none() || query.side == winner,
            _ => return None,
        };
        Some(Answer::of(holds, news))
    }
}
