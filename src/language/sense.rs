//! What a text is about, so that memories and lore can be found by meaning.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::LazyLock,
};

use ndarray::Array1;
use serde::Deserialize;

use super::{Line, lexicon::embedded, meaning::Meaning, model};

/// The cosines of the model's word vectors at which chance ends, and at which two words mean nearly the same.
const UNRELATED: f32 = 0.18;
const SYNONYMOUS: f32 = 0.58;
/// Another word is never quite the word itself.
const CLOSEST: f32 = 0.9;
/// A longer text is about too many things to be found by any.
const MOST_WORDS: usize = 120;

static WORDS: LazyLock<Words> = LazyLock::new(Words::load);

/// The words of a text, each with its place among the model's meanings.
///
/// To find the sentence that answers a question, take the one for which `question.found_in(sentence)` is greatest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sense(Vec<Term>);

#[derive(Clone, Debug, PartialEq)]
struct Term {
    stem: String,
    /// It is not one of the little words that every sentence has.
    is_telling: bool,
    vector: Option<Array1<f32>>,
}

impl Sense {
    /// The likeness from which one word will do for the other, as "boat" will for "ship".
    pub const ALIKE: f32 = 0.55;

    pub fn of(text: &str) -> Self {
        let line = Line::new(text);
        let words = line.words().iter().filter(|it| !matches!(it.meaning, Meaning::Mark(_) | Meaning::Possessive));
        Self(words.take(MOST_WORDS).map(|word| Term::new(&word.text)).collect())
    }

    /// How many of its words tell what it is about.
    pub fn weight(&self) -> usize {
        self.telling().count()
    }

    /// How much of this is in the other, from 0 to 1: the mean likeness of each telling word to its nearest there.
    pub fn found_in(&self, other: &Self) -> f32 {
        self.telling().map(|term| term.nearest_in(other)).sum::<f32>() / self.weight().max(1) as f32
    }

    /// The likeness of the two nearest words, which is 1 if they share one.
    pub fn touches(&self, other: &Self) -> f32 {
        self.telling().map(|term| term.nearest_in(other)).fold(0.0, f32::max)
    }

    /// Whether it holds all the phrase's words, little ones too, in a row.
    pub fn holds(&self, phrase: &Self) -> bool {
        let is_phrase = |run: &[Term]| run.iter().zip(&phrase.0).all(|(one, other)| one.stem == other.stem);
        !phrase.0.is_empty() && self.0.windows(phrase.0.len()).any(is_phrase)
    }

    /// What is left once the other's words are taken out.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().filter(|term| other.0.iter().all(|it| it.stem != term.stem)).cloned().collect())
    }

    fn telling(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().filter(|term| term.is_telling)
    }
}

impl Term {
    fn new(word: &str) -> Self {
        let word = WORDS.usual.get(word).map_or(word, String::as_str);
        let is_telling = !WORDS.little.contains(word);
        let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with('s')).unwrap_or(word);
        let singular = WORDS.usual.get(singular).map_or(singular, String::as_str);
        let bare = ["ing", "ed"].iter().find_map(|ending| singular.strip_suffix(ending).filter(|it| it.len() > 3));
        let vector = is_telling.then(|| model::word_vector(singular).or_else(|| model::word_vector(word))).flatten();
        Self { stem: bare.unwrap_or(singular).to_lowercase(), is_telling, vector }
    }

    fn nearest_in(&self, other: &Sense) -> f32 {
        other.telling().map(|term| self.likeness(term)).fold(0.0, f32::max)
    }

    fn likeness(&self, other: &Self) -> f32 {
        match (&self.vector, &other.vector) {
            _ if self.stem == other.stem => 1.0,
            (Some(one), Some(other)) => ((one.dot(other) - UNRELATED) / (SYNONYMOUS - UNRELATED)).clamp(0.0, CLOSEST),
            _ => 0.0,
        }
    }
}

struct Words {
    little: HashSet<String>,
    usual: HashMap<String, String>,
}

impl Words {
    fn load() -> Self {
        #[derive(Deserialize)]
        struct File {
            little: String,
            same: BTreeMap<String, Vec<String>>,
        }
        let File { little, same } = embedded(include_str!("words/sense.yaml"));
        let usual = same.into_iter().flat_map(|(usual, others)| others.into_iter().map(move |it| (it, usual.clone())));
        Self { little: little.split_whitespace().map(str::to_owned).collect(), usual: usual.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(question: &str, sentence: &str) -> f32 {
        Sense::of(question).found_in(&Sense::of(sentence))
    }

    #[test]
    fn a_word_finds_itself_before_its_kin_and_its_kin_before_strangers() {
        assert_eq!(found("Do you have any CATS?", "My cat sleeps."), 1.0);
        assert_eq!(found("and my mum?", "Your mother sails."), 1.0);
        let (kin, stranger) = (found("your boat", "The ship leaks."), found("your sword", "I like music."));
        assert!(stranger == 0.0 && (0.5..1.0).contains(&kin), "{stranger}, {kin}");
    }

    #[test]
    fn a_phrase_is_held_whole_and_in_order() {
        let line = Sense::of("Where are you from, and do you like old clocks?");
        assert!(line.holds(&Sense::of("you from")) && line.holds(&Sense::of("old clock")));
        assert!(!line.holds(&Sense::of("clocks old")) && !line.holds(&Sense::of("!")));
    }
}
