//! Words and phrases to concepts, so that "horsey" and "knight" are the same thing to ask about.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;

use super::words::{self, CLAUSE_END};

/// One meaning, whichever words expressed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Concept(usize);

/// How much a concept says about which answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    /// Says nothing: "the", "please".
    Ignored,
    /// Hardly matters: "what", "rule".
    Light,
    /// Found in questions on every topic: "move", "piece".
    Common,
    /// Any known word that the vocabulary doesn't list.
    Plain,
    /// Narrows the question: "jump", "tournament".
    Detail,
    /// Can turn a yes into a no: "must", "only", "not".
    Operator,
    /// What the question is about: a piece, a direction or a lesson's name.
    Subject,
}

impl Class {
    pub fn weight(self) -> f32 {
        match self {
            Class::Ignored => 0.0,
            Class::Light => 0.3,
            Class::Common => 0.9,
            Class::Operator => 1.3,
            Class::Plain => 1.5,
            Class::Detail => 2.0,
            Class::Subject => 3.0,
        }
    }
}

/// A run of words and what it means.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<'a> {
    pub first_word: &'a str,
    /// `None` for an unknown word.
    pub concept: Option<Concept>,
    /// It means the concept's opposite, as "optional" does of "must".
    pub opposite: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    unstemmed: HashSet<String>,
    concepts: BTreeMap<Class, BTreeMap<String, Vec<String>>>,
    related: Vec<Vec<String>>,
    opposites: BTreeMap<String, Vec<String>>,
}

/// The stems that follow a phrase's first, and the phrase's meaning.
struct Continuation {
    stems: Vec<String>,
    concept: Concept,
    opposite: bool,
}

struct Meaning {
    /// A plain word goes by its stem, in quotes.
    name: String,
    class: Class,
    /// The number of the lesson that it names.
    lesson: Option<usize>,
    related: Vec<Concept>,
}

#[derive(Default)]
pub struct Vocabulary {
    meanings: Vec<Meaning>,
    by_first_stem: HashMap<String, Vec<Continuation>>,
    by_name: HashMap<String, Concept>,
    unstemmed: HashSet<String>,
}

impl Vocabulary {
    /// The listed concepts, one for each lesson (an id and its names), and one for each other word of `known`.
    pub fn load<'a>(lessons: impl Iterator<Item = (&'a str, &'a [String])>, known: &str) -> Self {
        let file: File = serde_yaml::from_str(include_str!("vocabulary.yaml")).expect("tests load the vocabulary");
        let mut vocabulary = Vocabulary { unstemmed: file.unstemmed, ..Vocabulary::default() };
        for (number, (id, names)) in lessons.enumerate().filter(|(_, (_, names))| !names.is_empty()) {
            vocabulary.define(id, Class::Subject, Some(number), names);
        }
        for (&class, concepts) in &file.concepts {
            for (name, phrases) in concepts {
                vocabulary.define(name, class, None, phrases);
            }
        }
        for names in &file.related {
            let group: Vec<Concept> =
                names.iter().map(|name| vocabulary.named(name).expect("tests load the vocabulary")).collect();
            group.iter().for_each(|concept| vocabulary.meanings[concept.0].related.extend(&group));
        }
        for (name, phrases) in &file.opposites {
            let concept = vocabulary.named(name).expect("tests load the vocabulary");
            phrases.iter().for_each(|phrase| vocabulary.add_phrase(phrase, concept, true));
        }
        known.split(' ').for_each(|word| vocabulary.add_plain_word(word));
        vocabulary
    }

    fn define(&mut self, name: &str, class: Class, lesson: Option<usize>, phrases: &[String]) -> Concept {
        let concept = Concept(self.meanings.len());
        self.meanings.push(Meaning { name: name.to_owned(), class, lesson, related: Vec::new() });
        self.by_name.entry(name.to_owned()).or_insert(concept);
        phrases.iter().for_each(|phrase| self.add_phrase(phrase, concept, false));
        concept
    }

    fn add_phrase(&mut self, phrase: &str, concept: Concept, opposite: bool) {
        // The last word is a sentinel: a sign at the very end would be read as punctuation.
        let folded = words::fold(phrase) + " end";
        let mut stems: Vec<String> = words::split(&folded).iter().map(|word| self.stem(word).to_owned()).collect();
        stems.pop();
        let first = stems.remove(0);
        self.by_first_stem.entry(first).or_default().push(Continuation { stems, concept, opposite });
    }

    fn stem<'a>(&self, word: &'a str) -> &'a str {
        if matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']) {
            return "a1";
        }
        let stem = words::stem(word);
        if stem != word && self.unstemmed.contains(word) { word } else { stem }
    }

    /// The longest phrase that `stems` begins with.
    fn longest(&self, stems: &[&str]) -> Option<&Continuation> {
        let (first, rest) = stems.split_first()?;
        let candidates = self.by_first_stem.get(*first)?.iter();
        candidates
            .filter(|c| rest.get(..c.stems.len()).is_some_and(|next| next == c.stems))
            .max_by_key(|c| c.stems.len())
    }

    fn phrases<'a>(&self, words: &[&'a str], stems: &[&str]) -> Vec<Phrase<'a>> {
        let mut phrases = Vec::with_capacity(words.len());
        let mut at = 0;
        while at < words.len() {
            let found = self.longest(&stems[at..]);
            let (concept, opposite) = (found.map(|c| c.concept), found.is_some_and(|c| c.opposite));
            phrases.push(Phrase { first_word: words[at], concept, opposite });
            at += 1 + found.map_or(0, |c| c.stems.len());
        }
        phrases
    }

    fn add_plain_word(&mut self, word: &str) {
        let stem = self.stem(word);
        if self.longest(&[stem]).is_none() {
            let concept = self.define(&format!("{stem:?}"), Class::Plain, None, &[]);
            let alone = Continuation { stems: Vec::new(), concept, opposite: false };
            self.by_first_stem.entry(stem.to_owned()).or_default().push(alone);
        }
    }

    /// Reads some words, forgiving typos.
    pub fn read<'a>(&self, words: &[&'a str]) -> Vec<Phrase<'a>> {
        let mut stems: Vec<&str> = words.iter().map(|word| self.stem(word)).collect();
        let mut at = 0;
        while at < words.len() {
            // The rest of a known phrase is no typo: "grid reference" has no referee in it.
            let rest_of_phrase = self.longest(&stems[at..]).map_or(0, |phrase| phrase.stems.len());
            stems[at] = self.respelt(words[at]).unwrap_or(stems[at]);
            at += 1 + rest_of_phrase;
        }
        self.phrases(words, &stems)
    }

    /// The known stem that an unknown word is a typo for. Chess words win ties.
    fn respelt(&self, word: &str) -> Option<&str> {
        let stem = self.stem(word);
        if word == CLAUSE_END || self.by_first_stem.contains_key(stem) {
            return None;
        }
        let near = self.by_first_stem.keys().filter_map(|known| {
            let distance = words::typo_distance(stem, known).or_else(|| words::typo_distance(word, known))?;
            let class = self.longest(&[known]).map_or(Class::Plain, |alone| self.class(alone.concept));
            (class == Class::Subject
                || word.len() > 5
                || (class >= Class::Common && stem.len() != known.len() && class != Class::Plain))
                .then_some((distance, std::cmp::Reverse(class), known.as_str()))
        });
        near.min().map(|(_, _, known)| known)
    }

    /// The concept listed under a name, or a lesson's under its id.
    pub fn named(&self, name: &str) -> Option<Concept> {
        self.by_name.get(name).copied()
    }

    pub fn name(&self, concept: Concept) -> &str {
        &self.meanings[concept.0].name
    }

    pub fn class(&self, concept: Concept) -> Class {
        self.meanings[concept.0].class
    }

    pub fn related(&self, concept: Concept) -> &[Concept] {
        &self.meanings[concept.0].related
    }

    pub fn lesson(&self, concept: Concept) -> Option<usize> {
        self.meanings[concept.0].lesson
    }
}

#[cfg(test)]
mod tests {
    use super::{super::index::INDEX, *};

    #[test]
    fn no_phrase_has_two_meanings() {
        let vocabulary = &INDEX.vocabulary;
        let mut clashes = Vec::new();
        for (first, continuations) in &vocabulary.by_first_stem {
            for (at, one) in continuations.iter().enumerate() {
                let clashing = |other: &&Continuation| other.stems == one.stems && other.concept != one.concept;
                if let Some(other) = continuations[..at].iter().find(clashing) {
                    clashes.push((first, &one.stems, vocabulary.name(one.concept), vocabulary.name(other.concept)));
                }
            }
        }
        assert!(clashes.is_empty(), "{clashes:?}");
    }
}
