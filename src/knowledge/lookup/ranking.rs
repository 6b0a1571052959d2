//! How well each sample question matches the one asked.

use super::index::{INDEX, IndexedEntry, Sample, Slot};
use super::question::{Question, Term};
use super::vocabulary::{Class, Concept};

/// Shares of a concept's weight, by where it was found.
const IN_WRONG_ROLE: f32 = 0.4;
const IN_THE_HEADING: f32 = 0.7;
const RELATED: f32 = 0.6;
const IN_ANOTHER_SAMPLE: f32 = 0.5;
const IN_THE_TEXT: f32 = 0.35;
/// The share of its weight that a sample loses for a concept that the question lacks.
const MISSING: f32 = 0.8;
const SAME_FORM_BONUS: f32 = 0.5;
/// For each two concepts that follow one another in both.
const SAME_ORDER_BONUS: f32 = 0.15;
const UNKNOWN_WORD_WEIGHT: f32 = 1.0;

/// Concepts from earlier in the conversation, which may stand in for a question's missing subject.
#[derive(Default)]
pub struct Background {
    pub concepts: Vec<Concept>,
    /// The share of its weight that such a concept earns.
    pub credit: f32,
    /// The pronoun stands where a target would: "can a pawn take it?".
    pub is_target: bool,
}

pub struct Match {
    pub entry: &'static IndexedEntry,
    pub sample: &'static Sample,
    /// For each slot of the sample.
    pub fillings: Vec<Filling>,
    /// The question's concepts that fill no slot.
    pub additions: Vec<Concept>,
    pub score: f32,
    /// The share of the question that the entry accounts for.
    pub coverage: f32,
    /// The share of the sample that the question supplies.
    completeness: f32,
}

impl Match {
    pub fn confidence(&self) -> f32 {
        (self.coverage * self.completeness).sqrt().min(1.0)
    }

    /// Whether the question fits only with the help of what was said before.
    pub fn needs_background(&self) -> bool {
        let mut slots = self.sample.slots.iter().zip(&self.fillings);
        slots.any(|(slot, filling)| !slot.is_optional && matches!(filling, Filling::FromBackground(_)))
    }
}

/// How a question supplies one slot of a sample.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    Exact(Concept),
    WrongRole(Concept),
    Related(Concept),
    FromBackground(Concept),
    Missing,
}

/// Pairs a sample's slots with the question's terms, and then with the background's, using each once.
/// Gives how each slot was filled, and the terms left over.
fn pair(sample: &Sample, question: &Question, background: &Background) -> (Vec<Filling>, Vec<Concept>) {
    let mut spare_terms = question.terms.clone();
    let mut spare_background = background.concepts.clone();
    let mut fillings = vec![Filling::Missing; sample.slots.len()];
    let mut fill = |take: &mut dyn FnMut(&Slot) -> Option<Filling>| {
        for (filling, slot) in fillings.iter_mut().zip(&sample.slots).filter(|(it, _)| **it == Filling::Missing) {
            *filling = take(slot).unwrap_or(Filling::Missing);
        }
    };
    fill(&mut |slot| {
        let fits = |term: &Term| slot.choices.contains(&term.concept) && term.is_target == slot.is_target;
        spare_terms.iter().position(fits).map(|at| Filling::Exact(spare_terms.remove(at).concept))
    });
    fill(&mut |slot| {
        let fits = |term: &Term| slot.choices.contains(&term.concept);
        spare_terms.iter().position(fits).map(|at| Filling::WrongRole(spare_terms.remove(at).concept))
    });
    fill(&mut |slot| {
        let fits = |concept: &Concept| {
            slot.choices.contains(concept)
                && (slot.is_target == background.is_target || INDEX.vocabulary.role(*concept).is_none())
        };
        spare_background.iter().position(fits).map(|at| Filling::FromBackground(spare_background.remove(at)))
    });
    fill(&mut |slot| {
        let fits = |term: &Term| INDEX.vocabulary.related(term.concept).contains(&slot.choices[0]) && !slot.is_optional;
        spare_terms.iter().position(fits).map(|at| Filling::Related(spare_terms.remove(at).concept))
    });
    (fillings, spare_terms.iter().map(|term| term.concept).collect())
}

/// The samples of some entries, the nearest first.
pub fn rank(
    question: &Question,
    background: &Background,
    entries: impl Iterator<Item = &'static IndexedEntry>,
) -> Vec<Match> {
    let compared = |entry: &'static IndexedEntry| {
        entry.samples.iter().map(move |sample| compare(question, background, entry, sample))
    };
    let mut matches: Vec<Match> = entries.flat_map(compared).collect();
    matches.sort_by(|a, b| b.score.total_cmp(&a.score));
    matches
}

fn compare(
    question: &Question,
    background: &Background,
    entry: &'static IndexedEntry,
    sample: &'static Sample,
) -> Match {
    let (fillings, additions) = pair(sample, question, background);
    let (mut shared, mut lent, mut missing) = (0.0, 0.0, 0.0);
    for (slot, &filling) in sample.slots.iter().zip(&fillings) {
        match filling {
            Filling::Exact(concept) => shared += weight(concept),
            Filling::WrongRole(concept) => shared += IN_WRONG_ROLE * weight(concept),
            Filling::Related(concept) => {
                shared += RELATED * weight(concept);
                missing += (1.0 - RELATED) * slot.class.weight();
            }
            Filling::FromBackground(_) | Filling::Missing if slot.is_optional => {}
            Filling::FromBackground(concept) => lent += background.credit * weight(concept),
            Filling::Missing => missing += slot.class.weight(),
        }
    }
    let nearby: f32 = additions.iter().map(|&concept| share_nearby(entry, concept) * weight(concept)).sum();
    let asked = question.terms.iter().map(|term| weight(term.concept)).sum::<f32>()
        + UNKNOWN_WORD_WEIGHT * question.unknown_words as f32;
    let form_bonus = if sample.form() == question.form { SAME_FORM_BONUS } else { 0.0 };
    // The background only completes a match: alone it would answer anything with the last lesson.
    let lent = lent.min(2.0 * shared);
    Match {
        entry,
        sample,
        score: shared + lent + nearby + form_bonus + SAME_ORDER_BONUS * shared_pairs(question, sample)
            - MISSING * missing,
        coverage: (shared + nearby) / asked,
        completeness: (shared + lent) / (shared + lent + missing).max(Class::Light.weight()),
        fillings,
        additions,
    }
}

fn shared_pairs(question: &Question, sample: &Sample) -> f32 {
    let is_shared = |terms: &&[Term]| {
        let fits = |slots: &[Slot]| slots.iter().zip(*terms).all(|(slot, term)| slot.choices.contains(&term.concept));
        sample.slots.windows(2).any(fits)
    };
    question.terms.windows(2).filter(is_shared).count() as f32
}

fn weight(concept: Concept) -> f32 {
    INDEX.vocabulary.class(concept).weight()
}

fn share_nearby(entry: &IndexedEntry, concept: Concept) -> f32 {
    if entry.headings.contains(&concept) {
        IN_THE_HEADING
    } else if entry.asked.binary_search(&concept).is_ok() {
        IN_ANOTHER_SAMPLE
    } else if entry.said.binary_search(&concept).is_ok() {
        IN_THE_TEXT
    } else {
        0.0
    }
}
