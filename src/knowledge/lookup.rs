//! From a question in the user's words to the specific answer.
//!
//! The question and the lessons' sample questions are both reduced to concepts, and the nearest sample wins. Questions
//! with endless variants, such as the meaning of a move or the worth of some pieces, are worked out instead.

mod form;
mod index;
mod question;
mod ranking;
mod reckoning;
#[cfg(test)]
mod tests;
mod verdict;
mod vocabulary;
pub(super) mod words;

use index::INDEX;
use question::Question;
use ranking::Background;
use vocabulary::{Class, Concept};

use super::{Entry, Topic, Valuation, WrittenMove};
use crate::chess::Square;

/// What the last subject earns in a question that points back at it, and in one that merely might.
const CREDIT_WITH_PRONOUN: f32 = 0.95;
const CREDIT_WITHOUT_PRONOUN: f32 = 0.3;
const SURE_LEANING: f32 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Written(&'static Entry),
    Moves(Vec<WrittenMove>),
    Square(Square),
    Values(Valuation),
    TimeControl { minutes: u32, increment: u32 },
}

/// What the user wants beside the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Nothing,
    /// "Show me a fork."
    Example,
    /// "Let me try castling."
    Exercise,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub topic: Topic,
    pub answer: Answer,
    /// The yes or no, where the question has one and it is certain.
    pub verdict: Option<bool>,
    /// From 0 to 1. A question that the lessons were written for scores above a half.
    pub confidence: f32,
    pub wish: Wish,
    question: Question,
}

/// A question as it was put.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub text: String,
    /// How likely it is to be about each main lesson, by id, as far as that is known. `other` stands for the rest.
    pub leanings: Vec<(&'static str, f32)>,
}

impl From<&str> for Query {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), leanings: Vec::new() }
    }
}

impl Query {
    /// "An isolated queen's pawn" holds the name of an opening, and is about pawns all the same.
    pub fn is_surely_of_a_lesson(&self) -> bool {
        self.leanings.iter().any(|&(id, chance)| chance > SURE_LEANING && !["other", "gambit"].contains(&id))
    }

    fn leaning_to(&self, topic: Topic) -> f32 {
        let chance_of = |id: &str| self.leanings.iter().find(|(lesson, _)| *lesson == id).map(|&(_, chance)| chance);
        topic.id().split('.').next().and_then(chance_of).or_else(|| chance_of("other")).unwrap_or(0.0)
    }
}

/// The best answer to a question, if any shares a concept with it. `previous` is what "it" may refer to.
pub fn lookup(query: &Query, previous: Option<Topic>) -> Option<Found> {
    let subjects = previous.and_then(|topic| INDEX.vocabulary.named(topic.id()));
    answer(query, Question::read(&query.text, &INDEX.vocabulary), subjects.into_iter().collect())
}

/// The first lesson that the text calls by one of its names.
pub fn topic_named_in(text: &str) -> Option<Topic> {
    Question::read(text, &INDEX.vocabulary).terms.iter().find_map(|term| INDEX.vocabulary.topic(term.concept))
}

impl Found {
    /// The answer to the next question, which may lean on this one: "and the bishop?", "can it go back?".
    pub fn follow_up(&self, query: &Query) -> Option<Self> {
        let vocabulary = &INDEX.vocabulary;
        let next = Question::read(&query.text, vocabulary);
        let question = self.question.with_subject_of(&next, vocabulary).unwrap_or(next);
        let mut asked_about = self.question.terms.iter().map(|term| term.concept);
        let first_named = asked_about.find(|&concept| vocabulary.topic(concept).is_some());
        let mut subjects: Vec<Concept> = vocabulary.named(self.topic.id()).into_iter().chain(first_named).collect();
        subjects.dedup();
        answer(query, question, subjects)
    }
}

fn answer(query: &Query, question: Question, earlier_subjects: Vec<Concept>) -> Option<Found> {
    let text = &query.text;
    let background = background(&question, earlier_subjects);
    let written = best_entry(&question, &background, query);
    // "Does O-O mean castling?" has its own entry, which knows the yes or no.
    let is_settled = written.as_ref().is_some_and(|found| found.verdict.is_some());
    let notation = if is_settled { None } else { reckoning::notation(text, &question) };
    reckoning::values(text, &question, &background).or(notation).or(written)
}

/// A question that names its own piece borrows no other, and one that names its own lesson needs a pronoun to borrow.
fn background(question: &Question, mut concepts: Vec<Concept>) -> Background {
    let vocabulary = &INDEX.vocabulary;
    let names_actor = question.terms.iter().any(|term| !term.is_target && vocabulary.role(term.concept).is_some());
    let has_subject = question.terms.iter().any(|term| vocabulary.class(term.concept) == Class::Subject);
    concepts.retain(|&concept| !(names_actor && !question.pronoun_is_target && vocabulary.role(concept).is_some()));
    let credit = match (question.leans_back, has_subject) {
        (true, _) => CREDIT_WITH_PRONOUN,
        (false, false) => CREDIT_WITHOUT_PRONOUN,
        (false, true) => return Background::default(),
    };
    Background { concepts, credit, is_target: question.pronoun_is_target }
}

fn best_entry(question: &Question, background: &Background, query: &Query) -> Option<Found> {
    // The wording alone says little about a question that leans on the last.
    let is_standalone = background.credit < CREDIT_WITH_PRONOUN || background.concepts.is_empty();
    let ranked = ranking::rank(question, background, |topic| if is_standalone { query.leaning_to(topic) } else { 0.0 });
    let best = ranked.first()?;
    let mut resolved = question.clone();
    resolved.adopt(background.concepts.iter().copied().filter(|&concept| best.sample.has(concept)));
    Some(Found {
        topic: best.entry.topic,
        answer: Answer::Written(best.entry.entry),
        verdict: verdict::verdict(question, &ranked),
        confidence: best.confidence(),
        wish: question.wish(),
        question: resolved,
    })
}
