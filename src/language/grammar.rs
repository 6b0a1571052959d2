//! The move grammar: words to a `Draft` of a move, and a draft to the patterns that it can mean.
//!
//! The grammar reads any move that is named. Whether the user means to play it is for `commitment` to say.

mod area;
mod draft;
mod idiom;
mod narrowing;
mod parser;
mod patterns;
mod phrase;
mod place;
mod prepare;
mod settling;

pub use self::{
    area::Area,
    draft::{Draft, Taking},
    phrase::{Phrase, wing_of},
};
use super::{Context, lexer::Token};
use crate::chess::{Bitboard, Color, Game, Move, Position, Role, Square};

/// Where words are spoken from: whose move is meant, and in which position.
#[derive(Clone, Copy)]
pub struct Perspective<'a> {
    pub game: &'a Game,
    pub position: &'a Position,
    /// Whose men "my" means.
    pub seat: Color,
    pub mover: Color,
    /// The man that "it" means.
    pub focus: Option<Square>,
    /// The move just hinted at or asked about.
    pub proposed: Option<Move>,
    /// The move has been made already, so "the knight on f3" may be where it went.
    pub is_past: bool,
}

impl<'a> Perspective<'a> {
    /// The user's next move.
    pub(super) fn now(context: &Context<'a>) -> Self {
        let Context { game, seat, focus, .. } = *context;
        Self {
            game,
            position: game.position(),
            seat,
            mover: game.position().turn(),
            focus: focus.piece,
            proposed: focus.mv,
            is_past: false,
        }
    }

    /// A move of the side to move in some position of a game.
    pub fn of(game: &'a Game, position: &'a Position, seat: Color) -> Self {
        Self { game, position, seat, mover: position.turn(), focus: None, proposed: None, is_past: false }
    }

    /// The mover has a pawn one step from promoting.
    fn may_promote(&self) -> bool {
        (self.position.pieces(self.mover, Role::Pawn) & Bitboard::rank(self.mover.rank(6))).any()
    }

    pub(super) fn parse(&self, tokens: &[Token]) -> Draft {
        parser::parse(tokens, self)
    }

    /// Every man or set of men that the words name, in order.
    pub(super) fn phrases(&self, tokens: &[Token]) -> Vec<Phrase> {
        let words = prepare::meanings(tokens, self);
        let (mut rest, mut found) = (words.as_slice(), Vec::new());
        while !rest.is_empty() {
            match phrase::read(&mut rest, self) {
                Some(phrase) => found.push(phrase),
                None => rest = &rest[1..],
            }
        }
        found
    }

    /// The first square, rank, file or wing that the words name.
    pub(super) fn region(&self, tokens: &[Token]) -> Option<Bitboard> {
        let words = prepare::meanings(tokens, self);
        (0..words.len()).find_map(|start| place::region(&mut &words[start..], self))
    }
}
