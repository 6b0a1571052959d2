//! Which answer a question sounds like, and whether it sounds like a yes or a no. `build.rs` fits the weights.

use super::{
    features::{self, VERDICTS},
    index::INDEX,
    question::Question,
};
use crate::linear::Weights;

static ANSWER_WEIGHTS: Weights = Weights(include_bytes!(concat!(env!("OUT_DIR"), "/answers.bin")));
static VERDICT_WEIGHTS: Weights = Weights(include_bytes!(concat!(env!("OUT_DIR"), "/verdicts.bin")));
/// The words of everything learnt from, separated by spaces.
pub const WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/question_words.txt"));

pub struct Opinion {
    /// For each answer by its number, supposing that the line asks for one. Each is above zero.
    chances: Vec<f32>,
    /// The probability that it does, and is no move, command or small talk.
    pub asks_for_lesson: f32,
}

impl Opinion {
    pub fn of(question: &Question) -> Self {
        let features = features::for_answer(question, &INDEX.vocabulary);
        let mut chances = ANSWER_WEIGHTS.probabilities(&features, INDEX.entry_count() + 1);
        chances.pop();
        chances.iter_mut().for_each(|chance| *chance = chance.max(f32::MIN_POSITIVE));
        let asks_for_lesson: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= asks_for_lesson);
        Self { chances, asks_for_lesson }
    }

    pub fn chance(&self, answer: usize) -> f32 {
        self.chances[answer]
    }

    pub fn best_chance(&self) -> f32 {
        self.chances.iter().copied().fold(0.0, f32::max)
    }

    /// The numbers of so many answers, in no order.
    pub fn likeliest(&self, count: usize) -> Vec<usize> {
        let mut answers: Vec<usize> = (0..self.chances.len()).collect();
        answers.select_nth_unstable_by(count, |&a, &b| self.chances[b].total_cmp(&self.chances[a]));
        answers.truncate(count);
        answers
    }
}

/// The probability that the reply to a question is this yes or no, followed by the answer with that number.
pub fn chance_of_verdict(question: &Question, answer: usize, yes: bool) -> f32 {
    let features = features::for_verdict(question, answer, &INDEX.vocabulary);
    let chances = VERDICTS.into_iter().zip(VERDICT_WEIGHTS.probabilities(&features, VERDICTS.len()));
    chances.filter(|&(verdict, _)| verdict == Some(yes != question.inverted)).map(|(_, chance)| chance).sum()
}
