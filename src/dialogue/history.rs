//! Questions about the moves so far, and stepping through them.

use super::{Dialogue, Effect, Reply};
use crate::{
    chess::{Color, Game, Move, Position},
    language::{HistoryQuestion, Step},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Recollection {
    NoSuchMove,
    NoMovesYet,
    Played(Position, Move),
    LastRecorded(Position, Move),
    Moves(Position, Vec<Move>),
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
    pub(super) fn answer_history(&mut self, question: HistoryQuestion, reply: &mut Reply) {
        let game = self.game();
        match question {
            HistoryQuestion::Fen => reply.say(Recollection::Record(game.position().fen())),
            HistoryQuestion::Pgn => reply.effects.push(Effect::ShowPgn),
            HistoryQuestion::MoveNumber => reply.say(Recollection::MoveNumber(game.position().fullmove_number())),
            _ if game.moves().is_empty() => reply.say(Recollection::NoMovesYet),
            HistoryQuestion::Moves(latest) => {
                let plies = latest.map_or(usize::MAX, |moves| 2 * moves.max(1) as usize);
                let first = game.moves().len().saturating_sub(plies);
                reply.say(Recollection::Moves(game.positions()[first], game.moves()[first..].to_vec()));
            }
            HistoryQuestion::Last(by) => {
                let ply = by.map_or(game.moves().len().checked_sub(1), |color| game.last_ply_by(color));
                self.recall(ply.into_iter().collect(), reply);
            }
            HistoryQuestion::Numbered { number, by } => {
                let wanted =
                    |it: &Position| it.fullmove_number() == number && by.is_none_or(|color| it.turn() == color);
                self.recall((0..game.moves().len()).filter(|&ply| wanted(&game.positions()[ply])).collect(), reply);
            }
            HistoryQuestion::Step(step) => self.step(step, reply),
        }
    }

    fn recall(&self, plies: Vec<usize>, reply: &mut Reply) {
        if plies.is_empty() {
            reply.say(Recollection::NoSuchMove);
        }
        for ply in plies {
            reply.say(Recollection::Played(self.game().positions()[ply], self.game().moves()[ply]));
        }
    }

    pub(super) fn say_last_move(&self, reply: &mut Reply) {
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

    fn step(&mut self, step: Step, reply: &mut Reply) {
        let mut game = self.game().clone();
        let end = game.moves().len();
        let ply = match step {
            Step::Start => 0,
            Step::Next => self.sitting.cursor.map_or(1, |ply| end.min(ply + 1)),
            Step::Previous => self.sitting.cursor.unwrap_or(end).saturating_sub(1),
            Step::ToMove(number) => {
                game.plies().position(|(it, _)| it.fullmove_number() >= number).map_or(end, |ply| ply + 1)
            }
        };
        (ply..end).for_each(|_| _ = game.undo());
        self.sitting.cursor = Some(ply);
        reply.say(Recollection::Stepped { game, from: self.sitting.viewpoint(), at_end: ply == end });
    }
}
