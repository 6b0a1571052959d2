//! Choosing among the written answers.

use super::classifier::Opinion;
use super::index::{INDEX, IndexedEntry};
use super::question::Question;
use super::ranking::{self, Background, Match};
use super::vocabulary::Class;
use super::{Answer, Found, Wish, verdict};

/// So many of the classifier's answers have their samples compared.
const CANDIDATES: usize = 12;
/// What a point of a sample's score counts for, against the logarithm of the classifier's probability.
const SAMPLE_SAY: f32 = 0.35;
/// The same for a sample that has just the concepts of the question.
const EXACT_BONUS: f32 = 2.0;
const EXACT: f32 = 0.995;
/// With this probability for one answer, a question without a pronoun is complete in itself.
const COMPLETE: f32 = 0.5;

/// The answer to the question as it stands, unless it fits one better with a subject from the background.
pub fn best_entry(question: &Question, background: &Background) -> Option<Found> {
    let opinion = Opinion::of(question);
    let alone = standing_alone(question, &opinion);
    // "Do I have to?" needs the last subject, and "how do I move?" doesn't.
    let is_complete = !question.leans_back && opinion.best_chance() * opinion.asks_for_lesson >= COMPLETE;
    let names_subject =
        !question.leans_back || question.terms.iter().any(|it| INDEX.vocabulary.topic(it.concept).is_some());
    match (alone, if is_complete { None } else { leaning_back(question, background) }) {
        (Some(alone), Some(leaning)) if alone.confidence > leaning.confidence && names_subject => Some(alone),
        (alone, leaning) => leaning.or(alone),
    }
}

fn standing_alone(question: &Question, opinion: &Opinion) -> Option<Found> {
    question.terms.first()?;
    let candidates = opinion.likeliest(CANDIDATES).into_iter().map(|number| INDEX.entry(number));
    let mut ranked = ranking::rank(question, &Background::default(), candidates);
    let merit = |it: &Match| {
        let bonus = if it.confidence() >= EXACT { EXACT_BONUS } else { 0.0 };
        opinion.chance(it.entry.number).ln() + SAMPLE_SAY * it.score + bonus
    };
    let chosen = ranked.iter().max_by(|a, b| merit(a).total_cmp(&merit(b)))?.entry.number;
    ranked.retain(|it| it.entry.number == chosen);
    let confidence = (opinion.chance(chosen) * opinion.asks_for_lesson).max(ranked.first()?.confidence());
    found(question.clone(), &ranked, confidence)
}

/// The classifier knows nothing of what "it" stands for, so here the samples alone decide.
fn leaning_back(question: &Question, background: &Background) -> Option<Found> {
    background.concepts.first()?;
    let vocabulary = &INDEX.vocabulary;
    // An entry that shares only "what" or "move" with a question about something can't win, and they are most of them.
    let has_subject = question.terms.iter().any(|term| vocabulary.class(term.concept) == Class::Subject);
    let telling = question.terms.iter().filter(|term| !has_subject || vocabulary.class(term.concept) > Class::Common);
    let is_relevant = |entry: &&IndexedEntry| telling.clone().any(|it| entry.asked.binary_search(&it.concept).is_ok());
    let entries = (0..INDEX.entry_count()).map(|number| INDEX.entry(number));
    let mut ranked = ranking::rank(question, background, entries.filter(is_relevant));
    let best = ranked.first().filter(|best| best.needs_background())?;
    let (chosen, confidence, mut resolved) = (best.entry.number, best.confidence(), question.clone());
    resolved.adopt(background.concepts.iter().copied().filter(|&concept| best.sample.has(concept)));
    ranked.retain(|it| it.entry.number == chosen);
    found(resolved, &ranked, confidence)
}

/// `ranked` holds the samples of the chosen answer.
fn found(question: Question, ranked: &[Match], confidence: f32) -> Option<Found> {
    let IndexedEntry { topic, entry, .. } = *ranked.first()?.entry;
    let (verdict, wish) = (verdict::verdict(&question, ranked, confidence), Wish::of(&question));
    Some(Found { topic, answer: Answer::Written(entry), verdict, confidence, wish, question })
}
