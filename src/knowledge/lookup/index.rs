//! The lessons' sample questions, as concepts to be matched.

use std::sync::{LazyLock, OnceLock};

use super::classifier;
use super::form::Form;
use super::question::{self, Question, Term};
use super::vocabulary::{Class, Concept, Vocabulary};
use super::words;
use crate::chess::Role;
use crate::knowledge::{Entry, Topic};

pub static INDEX: LazyLock<Index> = LazyLock::new(Index::build);

pub struct Index {
    pub vocabulary: Vocabulary,
    /// Each entry with its lesson. Its samples are read when it is first a candidate.
    entries: Vec<(Topic, &'static Entry, OnceLock<IndexedEntry>)>,
}

pub struct IndexedEntry {
    /// Its place in the index, which is its label in the classifiers.
    pub number: usize,
    pub topic: Topic,
    pub entry: &'static Entry,
    pub samples: Vec<Sample>,
    /// The concepts that name its lesson and that lesson's parent.
    pub headings: Vec<Concept>,
    /// The concepts of all its samples and headings, sorted.
    pub asked: Vec<Concept>,
    /// The concepts of its text, sorted.
    pub said: Vec<Concept>,
}

/// One way of asking for an entry.
pub struct Sample {
    pub slots: Vec<Slot>,
    pub verdict: Option<bool>,
}

/// One word of a sample: `rook`, `rook|bishop`, or `(rook)` if it may be left out.
pub struct Slot {
    pub choices: Vec<Concept>,
    pub is_target: bool,
    pub is_optional: bool,
    pub class: Class,
}

impl Sample {
    pub fn form(&self) -> Form {
        if self.verdict.is_some() { Form::YesOrNo } else { Form::Open }
    }

    pub fn has_named(&self, name: &str) -> bool {
        INDEX.vocabulary.named(name).is_some_and(|concept| self.has(concept))
    }

    pub fn has(&self, concept: Concept) -> bool {
        self.slots.iter().any(|slot| slot.choices.contains(&concept))
    }
}

impl Vocabulary {
    pub fn topic(&self, concept: Concept) -> Option<Topic> {
        Topic::numbered(self.lesson(concept)?)
    }

    pub fn role(&self, concept: Concept) -> Option<Role> {
        self.topic(concept)?.role()
    }
}

impl Question {
    /// Whether it has any of the concepts with these names.
    pub fn mentions(&self, names: &[&str]) -> bool {
        self.terms.iter().any(|term| names.contains(&INDEX.vocabulary.name(term.concept)))
    }
}

impl Index {
    fn build() -> Self {
        let vocabulary = Vocabulary::load(Topic::all().map(|topic| (topic.id(), topic.names())), classifier::WORDS);
        let unread = |topic: Topic| topic.answers().iter().map(move |entry| (topic, entry, OnceLock::new()));
        Index { vocabulary, entries: Topic::all().flat_map(unread).collect() }
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn entry(&self, number: usize) -> &IndexedEntry {
        let &(topic, entry, ref indexed) = &self.entries[number];
        indexed.get_or_init(|| IndexedEntry::read(number, topic, entry, &self.vocabulary))
    }
}

impl IndexedEntry {
    fn read(number: usize, topic: Topic, entry: &'static Entry, vocabulary: &Vocabulary) -> Self {
        let name = vocabulary.named(topic.id());
        let headings: Vec<Concept> =
            name.into_iter().chain(topic.parent().and_then(|parent| vocabulary.named(parent.id()))).collect();
        let mut samples: Vec<Sample> =
            entry.questions().map(|(text, verdict)| read_sample(text, verdict, vocabulary)).collect();
        if let Some(concept) = name.filter(|_| std::ptr::eq(entry, topic.introduction())) {
            samples.extend(asking_by_name(concept, vocabulary));
        }
        let in_samples = samples.iter().flat_map(|sample| &sample.slots).flat_map(|slot| &slot.choices);
        let asked = sorted(in_samples.chain(&headings).copied());
        let said = sorted(concepts(&words::fold(&entry.say), vocabulary));
        Self { number, topic, entry, samples, headings, asked, said }
    }
}

/// "Forks?" and "what is a fork?", which every lesson's introduction answers.
fn asking_by_name(name: Concept, vocabulary: &Vocabulary) -> [Sample; 2] {
    [None, vocabulary.named("what")].map(|opener| {
        let terms = opener.into_iter().chain([name]).map(|concept| Term { concept, is_target: false });
        Sample { slots: terms.map(|term| slot(term, vocabulary)).collect(), verdict: None }
    })
}

fn sorted(concepts: impl IntoIterator<Item = Concept>) -> Vec<Concept> {
    let mut concepts: Vec<Concept> = concepts.into_iter().collect();
    concepts.sort_unstable();
    concepts.dedup();
    concepts
}

fn concepts(folded: &str, vocabulary: &Vocabulary) -> Vec<Concept> {
    vocabulary.read(&words::split(folded)).iter().filter_map(|phrase| phrase.concept).collect()
}

fn slot(term: Term, vocabulary: &Vocabulary) -> Slot {
    let class = vocabulary.class(term.concept);
    Slot { choices: vec![term.concept], is_target: term.is_target, is_optional: false, class }
}

/// Reads the sample with the first of each choice, then widens those slots with the other choices.
fn read_sample(text: &str, verdict: Option<bool>, vocabulary: &Vocabulary) -> Sample {
    let folded = words::fold(text);
    let first_choices = words::plain_wording(&folded);
    let phrases = vocabulary.read(&words::split(&first_choices));
    let mut slots: Vec<Slot> = Vec::new();
    for term in (0..phrases.len()).filter_map(|at| question::term_at(&phrases, at, vocabulary)) {
        if !slots.iter().any(|slot| slot.choices == [term.concept] && slot.is_target == term.is_target) {
            slots.push(slot(term, vocabulary));
        }
    }
    slots.retain(|slot| verdict.is_none() || vocabulary.name(slot.choices[0]) != "when");
    for word in folded.split(' ').filter(|word| word.contains(['|', '('])) {
        let choices = concepts(&word.replace('|', ", ").replace('_', " "), vocabulary);
        let is_plain = |slot: &&mut Slot| !slot.is_optional && choices.get(..1) == Some(&slot.choices);
        if let Some(slot) = slots.iter_mut().find(is_plain) {
            slot.is_optional = word.starts_with('(');
            slot.choices = choices;
        }
    }
    Sample { slots, verdict: verdict.map(|yes| yes != question::is_inverted(&phrases)) }
}
