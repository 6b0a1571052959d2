//! What is true of one board, worked out by functions that know nothing of the conversation.

pub mod position;
mod query;

pub use query::{Exception, Query, Slots};

use super::Statement;
use crate::{
    chess::{Move, Refusal, Square},
    insight::{Analyst, Fact, Moment},
};

/// What was found, and what a follow-up may point at.
#[derive(Default)]
pub struct Answer {
    /// Whether the aspect holds, in the sense of its label. The question's own form and polarity make a yes or a no of it.
    pub holds: Option<bool>,
    pub statements: Vec<Statement>,
    /// The piece that "it" now means.
    pub piece: Option<Square>,
    /// The move of this board that "play it" or "why?" now means.
    pub mv: Option<Move>,
    /// The line shown, for "and then?".
    pub line: Option<(Moment, Vec<Move>)>,
    pub illegal: Option<Refusal>,
    /// It tells the user what to play, so the game is no longer unaided.
    pub is_help: bool,
}

impl Answer {
    pub fn of(holds: impl Into<Option<bool>>, statement: impl Into<Statement>) -> Self {
        Self { holds: holds.into(), statements: vec![statement.into()], ..Self::default() }
    }

    pub fn say(&mut self, statement: impl Into<Statement>) {
        self.statements.push(statement.into());
    }

    /// Lists a fact that another statement puts into words.
    pub fn claim(&mut self, fact: Option<Fact>) {
        self.statements.extend(fact.map(Statement::Claim));
    }

    pub fn as_help(self) -> Self {
        Self { is_help: true, ..self }
    }
}

/// `None` if the question has a part that the answer would pass over.
pub fn answer(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    let _ = (query, analyst);
    None
}
