//! The score sheet and the diagram.

use super::{Dialogue, Effect, Notice, Observation, Preference, Reply, Statement};
use crate::{
    chess::{Color, Game, Move, Position},
    language::{RecordRequest, ScreenQuestion},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Recollection {
    NoSuchMove,
    NoMovesYet,
    /// Nobody, or not that side, has made the move described.
    NeverPlayed(Option<Color>),
    Played(Position, Move),
    LastRecorded(Position, Move),
    Moves(Position, Vec<Move>),
    /// What is left of a supposed line.
    Supposed(Position, Vec<Move>),
    MoveNumber(u32),
    /// A FEN or a PGN.
    Record(String),
    Diagram {
        game: Game,
        from: Color,
    },
    /// The game up to the ply being looked at.
    Stepped {
        game: Game,
        from: Color,
        at_end: bool,
    },
}

impl Dialogue {
    pub(super) fn give_record(&mut self, request: RecordRequest, reply: &mut Reply) {
        let (game, in_view) = (self.game(), self.board_in_view().0.position());
        match request {
            RecordRequest::Fen => reply.say(Recollection::Record(in_view.fen())),
            RecordRequest::Pgn => reply.effects.push(Effect::ShowPgn),
            RecordRequest::MoveNumber => reply.say(Recollection::MoveNumber(in_view.fullmove_number())),
            RecordRequest::Moves(_) if game.moves().is_empty() => reply.say(Recollection::NoMovesYet),
            RecordRequest::Moves(latest) => {
                let plies = latest.map_or(usize::MAX, |moves| 2 * moves.max(1) as usize);
                let first = game.moves().len().saturating_sub(plies);
                reply.say(Recollection::Moves(game.positions()[first], game.moves()[first..].to_vec()));
            }
        }
    }

    pub fn say_last_move(&self, reply: &mut Reply) {
        if let Some((before, mv)) = self.game().plies().next_back() {
            // The moves of a loaded game were neither the user's nor the bot's.
            let is_loaded = self.sitting.untouched_original().is_some_and(|original| original.place.is_some());
            reply.say(if is_loaded {
                Recollection::LastRecorded(*before, mv)
            } else {
                Recollection::Played(*before, mv)
            });
        }
    }

    pub(super) fn say_turn(&self, reply: &mut Reply) {
        reply.say(match self.game().outcome() {
            Some(_) => Notice::GameIsOver.into(),
            None => Statement::Board(self.position(), Observation::Turn),
        });
    }

    pub(super) fn say_sides(&self, reply: &mut Reply) {
        reply.say(self.sitting.side.map_or(Notice::AskSide.into(), Statement::Sides));
    }

    pub(super) fn say_clock(&self, reply: &mut Reply) {
        reply.say(self.sitting.clock.map_or(Preference::NoClock.into(), Statement::Clock));
    }

    pub(super) fn explain_screen(&self, question: ScreenQuestion, reply: &mut Reply) {
        let (game, from) = self.board_in_view();
        reply.say(Statement::Screen(question, Box::new(game.clone()), from));
    }

    pub(super) fn show_board(&mut self, flip: bool, reply: &mut Reply) {
        self.sitting.flipped ^= flip;
        let (game, from) = self.board_in_view();
        reply.say(Recollection::Diagram { game: game.clone(), from });
    }
}
