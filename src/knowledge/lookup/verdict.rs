//! Whether to open with "Yes" or "No".
//!
//! An entry's text is true by itself, so leaving the verdict out costs little, while a wrong one misleads. It is given
//! only where the question asks what a sample asks and adds nothing that could change the answer, or where the
//! classifier has no doubt.

use super::classifier;
use super::form::Form;
use super::index::{INDEX, Slot};
use super::question::Question;
use super::ranking::{Filling, Match};
use super::vocabulary::{Class, Concept};
use super::words;

/// "He says that pawns can retreat. Is he lying?" turns the verdict round.
const DENIALS: &[&str] = &["lying", "liar", "rubbish", "nonsense", "myth", "mistaken", "false", "untrue", "fibbing"];

/// A sample this close to the best is as likely to be the one meant.
const NEAR_TIE: f32 = 0.45;
/// A sample may trail the best by this much and still give the verdict.
const SLACK: f32 = 2.0;
/// The classifier withholds a sample's verdict if it gives it less than this chance, and needs none above the second.
const DOUBTED: f32 = 0.3;
const BEYOND_DOUBT: f32 = 0.93;
/// How sure the choice of answer must be, for the classifier alone to give its verdict.
const SURE_ANSWER: f32 = 0.8;
/// What is forbidden stays forbidden under further conditions, so "no" needs less of the question accounted for.
const COVERAGE_FOR_YES: f32 = 0.72;
const COVERAGE_FOR_NO: f32 = 0.64;
const COVERAGE_FOR_CLASSIFIER: f32 = 0.5;

/// A question that leaves a word of the sample unsaid must add next to nothing in its place.
const COVERAGE_FOR_ELLIPSIS: f32 = 0.82;

/// `ranked` holds the samples of the chosen answer, and `confidence` is the confidence in that choice.
pub fn verdict(question: &Question, ranked: &[Match], confidence: f32) -> Option<bool> {
    let answer = ranked.first().filter(|_| question.form == Form::YesOrNo)?.entry.number;
    if question.stems.iter().any(|stem| DENIALS.iter().any(|word| words::stem(word) == stem)) {
        return None;
    }
    let chance = |yes: bool| classifier::chance_of_verdict(question, answer, yes);
    let by_classifier = || {
        let is_plain = confidence >= SURE_ANSWER && !question.mentions(&["or", "not"]) && is_near(&ranked[0]);
        [true, false].into_iter().find(|&yes| is_plain && chance(yes) >= BEYOND_DOUBT)
    };
    let is_telling = question.terms.iter().any(|term| INDEX.vocabulary.class(term.concept) > Class::Common);
    // The samples can't tell "different colours" from "the same colour".
    let contrasts = !question.inverted && question.stems.iter().any(|stem| stem == "different");
    let needed = if is_telling && !contrasts { DOUBTED } else { BEYOND_DOUBT };
    by_sample(question, ranked).map_or_else(by_classifier, |yes| (chance(yes) >= needed).then_some(yes))
}

/// The sample has a telling word of the question, accounts for much of the rest, and has no piece in another role.
fn is_near(nearest: &Match) -> bool {
    let is_telling =
        |filling: &Filling| matches!(*filling, Filling::Exact(it) if INDEX.vocabulary.class(it) > Class::Common);
    nearest.coverage >= COVERAGE_FOR_CLASSIFIER
        && nearest.fillings.iter().any(is_telling)
        && !nearest.fillings.iter().any(|filling| matches!(filling, Filling::WrongRole(_)))
}

fn by_sample(question: &Question, ranked: &[Match]) -> Option<bool> {
    let best = ranked.first()?;
    let within = |margin: f32| ranked.iter().take_while(move |other| other.score >= best.score - margin);
    let settled = |candidate: &Match| settled_by(candidate, question);
    let yes = within(SLACK).find_map(settled)?;
    let is_contested = within(NEAR_TIE).any(|other| settled(other) == Some(!yes));
    (!is_contested).then_some(yes != question.inverted)
}

fn settled_by(candidate: &Match, question: &Question) -> Option<bool> {
    let yes = candidate.sample.verdict?;
    let mut additions = candidate.additions.iter().copied().filter(|&concept| !candidate.sample.has(concept));
    let is_same_question = supplies_sample(candidate)
        && !offers_a_choice(candidate, question)
        && additions.all(|concept| is_harmless(concept, candidate))
        && !stretches_thin_sample(candidate)
        && candidate.coverage >= if yes { COVERAGE_FOR_YES } else { COVERAGE_FOR_NO };
    is_same_question.then_some(yes)
}

/// Every piece has its right role, and at most one common word such as "move" is left unsaid.
fn supplies_sample(candidate: &Match) -> bool {
    let lacks = |(slot, filling): (&Slot, &Filling)| match filling {
        Filling::WrongRole(_) | Filling::Related(_) => Some(Class::Subject),
        Filling::Missing if !slot.is_optional && slot.class > Class::Light => Some(slot.class),
        _ => None,
    };
    let lacking: Vec<Class> = candidate.sample.slots.iter().zip(&candidate.fillings).filter_map(lacks).collect();
    lacking.is_empty() || (lacking == [Class::Common] && candidate.coverage >= COVERAGE_FOR_ELLIPSIS)
}

/// A sample with one telling word, such as "can I resign?", is inside too many other questions to answer for them.
fn stretches_thin_sample(candidate: &Match) -> bool {
    let slots = || candidate.sample.slots.iter().zip(&candidate.fillings).filter(|(slot, _)| !slot.is_optional);
    let is_foreign = |&concept: &Concept| {
        INDEX.vocabulary.class(concept) > Class::Light && candidate.entry.asked.binary_search(&concept).is_err()
    };
    slots().filter(|(slot, _)| slot.class > Class::Common).count() < 2
        && (candidate.additions.iter().any(is_foreign)
            || slots().any(|(slot, filling)| slot.class > Class::Light && *filling == Filling::Missing))
}

/// "Is it a win or a draw?" has no yes or no, but "can it go backwards or sideways?" has, if one sample covers both.
fn offers_a_choice(candidate: &Match, question: &Question) -> bool {
    let is_filled_twice =
        |slot: &Slot| question.terms.iter().filter(|term| slot.choices.contains(&term.concept)).count() > 1;
    question.mentions(&["or"])
        && !candidate.sample.has_named("or")
        && !candidate.sample.slots.iter().any(is_filled_twice)
}

/// Whether a concept that the sample lacks leaves its verdict standing.
fn is_harmless(concept: Concept, candidate: &Match) -> bool {
    let asked_with = |verdict| candidate.entry.samples.iter().any(|s| s.verdict == verdict && s.has(concept));
    let agrees = asked_with(candidate.sample.verdict);
    let disagrees = asked_with(candidate.sample.verdict.map(|yes| !yes));

    match INDEX.vocabulary.class(concept) {
        // "Should I avoid trades?" is not "should I trade?".
        _ if INDEX.vocabulary.name(concept) == "stop" => false,
        Class::Ignored | Class::Light | Class::Common => true,
        // A detail that no sample has, such as "loss", can undo a yes far more easily than a no.
        Class::Detail if candidate.sample.verdict == Some(true) => {
            agrees || !disagrees && candidate.entry.said.binary_search(&concept).is_ok()
        }
        Class::Plain | Class::Detail => agrees || !disagrees,
        Class::Subject => agrees || candidate.entry.headings.contains(&concept),
        Class::Operator => false,
    }
}
