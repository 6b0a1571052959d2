//! From a question in the user's words to the specific answer.
//!
//! A classifier that has learnt from many wordings proposes answers. Their sample questions, matched concept by concept,
//! settle a close call and the yes or no, and let a question lean on the one before. Questions with endless variants,
//! such as the meaning of a move or the worth of some pieces, are worked out instead.

mod choice;
mod classifier;
mod features;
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
/// In words. A longer question usually holds whatever its pronoun stands for.
const SHORT: usize = 8;
/// With this confidence a written answer can win over one that is worked out.
const SURE: f32 = 0.7;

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

impl Wish {
    fn of(question: &Question) -> Self {
        let wishes = [("exercise", Self::Exercise), ("example", Self::Example)];
        wishes.into_iter().find(|(name, _)| question.mentions(&[name])).map_or(Self::Nothing, |(_, wish)| wish)
    }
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

/// The best answer to a question, if any shares a concept with it. `previous` is what "it" may refer to.
pub fn lookup(text: &str, previous: Option<Topic>) -> Option<Found> {
    let subjects = previous.and_then(|topic| INDEX.vocabulary.named(topic.id()));
    answer(text, Question::read(text, &INDEX.vocabulary), subjects.into_iter().collect())
}

/// The probability that a line is a question for the lessons, and no move, command or small talk.
pub fn sounds_like_lesson(text: &str) -> f32 {
    classifier::Opinion::of(&Question::read(text, &INDEX.vocabulary)).asks_for_lesson
}

/// Whether a question is only about something said before: "is it good for beginners?".
pub fn points_back(text: &str) -> bool {
    let question = Question::read(text, &INDEX.vocabulary);
    question.leans_back
        && question.terms.iter().all(|term| INDEX.vocabulary.class(term.concept) != Class::Subject)
        && question.stems.len() <= SHORT
}

/// The first lesson that the text calls by one of its names.
pub fn topic_named_in(text: &str) -> Option<Topic> {
    Question::read(text, &INDEX.vocabulary).terms.iter().find_map(|term| INDEX.vocabulary.topic(term.concept))
}

impl Found {
    /// Whether the question has its lesson's name in it. Pieces and gambits are in the names of openings too.
    pub fn is_asked_by_name(&self) -> bool {
        let mut named = self.question.terms.iter().filter_map(|term| INDEX.vocabulary.topic(term.concept));
        named.any(|topic| topic == self.topic && topic.role().is_none() && topic.id() != "gambit")
    }

    /// The answer to the next question, which may lean on this one: "and the bishop?", "can it go back?".
    pub fn follow_up(&self, text: &str) -> Option<Self> {
        let vocabulary = &INDEX.vocabulary;
        let next = Question::read(text, vocabulary);
        let question = self.question.with_subject_of(&next, vocabulary).unwrap_or(next);
        let mut asked_about = self.question.terms.iter().map(|term| term.concept);
        let first_named = asked_about.find(|&concept| vocabulary.topic(concept).is_some());
        let mut subjects: Vec<Concept> = vocabulary.named(self.topic.id()).into_iter().chain(first_named).collect();
        subjects.dedup();
        answer(text, question, subjects)
    }
}

fn answer(text: &str, question: Question, earlier_subjects: Vec<Concept>) -> Option<Found> {
    let background = background(&question, earlier_subjects);
    let written = choice::best_entry(&question, &background);
    let worked_out = reckoning::values(text, &question, &background).or_else(|| reckoning::notation(text, &question));
    match (worked_out, written) {
        (Some(worked_out), Some(written)) if !outranks(&written, &worked_out) => Some(worked_out),
        (worked_out, written) => written.or(worked_out),
    }
}

/// "Is it bad to start with the rook pawns?" names two pieces and weighs neither, and "does O-O mean castling?" has an
/// entry that knows the yes or no.
fn outranks(written: &Found, worked_out: &Found) -> bool {
    let is_sure = written.confidence >= SURE;
    match worked_out.answer {
        // A move or a square by itself.
        _ if written.question.stems.len() == 1 => false,
        Answer::Values(_) => is_sure && worked_out.verdict.is_none() && written.topic != worked_out.topic,
        Answer::Moves(_) => written.verdict.is_some() || is_sure && !written.topic.id().starts_with("notation"),
        Answer::TimeControl { .. } => written.verdict.is_some(),
        _ => {
            worked_out.verdict.is_none() && (written.verdict.is_some() || is_sure && written.topic != worked_out.topic)
        }
    }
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
