//! What is true of one board, worked out by functions that know nothing of the conversation.

mod advice;
mod board;
mod fate;
mod finding;
mod flight;
mod legality;
mod lines;
mod opinions;
mod people;
pub mod position;
mod query;
mod reach;
mod remedy;
mod report;
mod rescue;
mod retrospect;
mod sight;
#[cfg(test)]
mod tests;

pub use advice::hint;
pub use board::Observation;
pub use fate::Fate;
pub use finding::{Blank, Finding};
pub use flight::Flight;
pub use legality::{Legality, loss};
pub use lines::compare_lines;
pub use people::{Estimate, Merit, People, Share};
pub use query::{Exception, Query, Slots};
pub use remedy::{Remedy, refusal};
pub use report::{lesson_for, report};
pub use rescue::salvage;
pub use retrospect::{Retrospect, change, errors};

use super::Statement;
use crate::{
    chess::{Move, Refusal, Square},
    insight::{Analyst, Fact, Moment},
    language::{Aspect, MoveDescription},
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
    /// The moves of this board that were listed, for "the second one".
    pub listed: Vec<Move>,
    /// The line shown, for "and then?".
    pub line: Option<(Moment, Vec<Move>)>,
    /// The move that was asked about, for "why not?".
    pub attempt: Option<MoveDescription>,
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

    pub fn counted_as_help(self) -> Self {
        Self { is_help: true, ..self }
    }
}

/// `None` if the question has a part that the answer would pass over.
pub fn answer(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    let is_over = query.game.outcome().is_some();
    let answer = match query.aspect {
        Aspect::Evaluate | Aspect::Level if is_over => board::result(query),
        Aspect::Likely | Aspect::Difficulty => people::answer(query, analyst)?,
        Aspect::Sight => sight::answer(query)?,
        Aspect::Fate => fate::answer(query),
        _ if flight::is_wanted(query) => flight::answer(query),
        Aspect::Moved => retrospect::moved(query),
        Aspect::Weakened => position::answer(query, analyst)?,
        aspect if is_over && matches!(aspect.intent(), "hint" | "threats") => {
            return Some(Answer::of(None, Blank::GameOver));
        }
        _ => board::answer(query)
            .or_else(|| legality::answer(query).map(|it| flight::with_pin_warning(query, it)))
            .or_else(|| opinions::answer(query, analyst))
            .or_else(|| position::evaluate_ending(query, analyst))
            .or_else(|| advice::answer(query, analyst))
            .or_else(|| position::answer(query, analyst))?,
    };
    Some(answer).filter(|_| !query.has_slot_passed_over())
}
