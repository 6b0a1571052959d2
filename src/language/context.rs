//! What a line is read against: the game, the bot's open question, and what was last spoken of.

use super::{Described, Request};
use crate::chess::{Color, Game, Move, Square};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The board that moves are made on: the game, or the side board of an exercise.
    pub game: &'a Game,
    /// Whose men "my" means. White before a side is chosen; the side to move when the user plays both.
    pub seat: Color,
    pub asked: Asked<'a>,
    pub focus: &'a Focus,
}

/// The kind of answer that the bot is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked<'a> {
    Nothing,
    Side,
    YesOrNo,
    /// One of these moves, in the order offered. They may differ only in the promotion.
    Which(&'a [Move]),
    /// A game's number, the shelf having just been listed.
    GameNumber,
    /// An opponent's name, the personas having just been listed.
    Persona,
    /// Word to go on, the clock being paused.
    GoOn,
}

/// What "it", "that" and an elliptical follow-up refer to.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// The man last moved or spoken of, of either side.
    pub piece: Option<Square>,
    /// A move that can be made now and was just hinted at or asked about: "ok, play that".
    pub mv: Option<Move>,
    /// The move that the last turn refused or said could be made: "why not?", "can I?".
    pub attempt: Option<Described>,
    /// The id of the lesson last used.
    pub topic: Option<&'static str>,
    /// The last request of the previous line.
    pub request: Option<Request>,
}
