//! The word lists under `words/`, read on first use.

use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

use serde::Deserialize;

use super::{Label, meaning::Meaning};

pub static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::load);

/// Whole lines that take no guessing.
pub static COMMANDS: LazyLock<HashMap<String, Label>> = LazyLock::new(|| {
    inverted(embedded(include_str!("words/commands.yaml")), |key| {
        Label::from_name(key).unwrap_or_else(|| panic!("{key:?} is no label"))
    })
});

const IRREGULAR_VERBS: [(&str, &str); 12] = [
    ("took", "take"),
    ("taken", "take"),
    ("ate", "eat"),
    ("went", "go"),
    ("gone", "go"),
    ("came", "come"),
    ("brought", "bring"),
    ("sent", "send"),
    ("slid", "slide"),
    ("ran", "run"),
    ("stole", "steal"),
    ("won", "take"),
];

type Lists = BTreeMap<String, Vec<String>>;

pub struct Lexicon {
    /// A word as typed, and the words that it stands for.
    pub spellings: HashMap<String, String>,
    pub phrases: HashMap<String, Meaning>,
    /// For each word that begins a phrase, the most words in one.
    pub longest_from: HashMap<String, usize>,
    /// Every known word, with a number that is lower for commoner ones.
    pub rarity: HashMap<String, usize>,
    pub sounds: Sounds,
}

#[derive(Deserialize)]
pub struct Sounds {
    pub files: Heard,
    pub ranks: Heard,
    pub squares: HashMap<String, String>,
    pub run_on: HashMap<String, String>,
}

/// The words for each of the eight files or ranks.
#[derive(Deserialize)]
pub struct Heard {
    pub plain: [Vec<String>; 8],
    pub doubtful: [Vec<String>; 8],
}

#[derive(Deserialize)]
struct Everyday {
    words: String,
}

/// Reads one of the embedded files, all of which the tests load.
pub fn embedded<T: Deserialize<'static>>(yaml: &'static str) -> T {
    serde_yaml::from_str(yaml).expect("embedded word lists are valid")
}

impl Lexicon {
    fn load() -> Self {
        let spellings = inverted(embedded(include_str!("words/spellings.yaml")), str::to_owned);
        let phrases = inverted(embedded(include_str!("words/vocabulary.yaml")), |key| {
            Meaning::named(key).unwrap_or_else(|| panic!("the vocabulary's key {key:?} is no meaning"))
        });
        let sounds: Sounds = embedded(include_str!("words/sounds.yaml"));
        let everyday: Everyday = embedded(include_str!("words/everyday.yaml"));

        let mut longest_from = HashMap::new();
        for phrase in phrases.keys() {
            let longest = longest_from.entry(phrase.split(' ').next().unwrap_or_default().to_owned()).or_default();
            *longest = phrase.split(' ').count().max(*longest);
        }
        let spoken = [&sounds.files, &sounds.ranks].into_iter().flat_map(|it| it.plain.iter().chain(&it.doubtful));
        let listed = phrases.keys().chain(spoken.flatten()).chain(sounds.squares.keys()).chain([&everyday.words]);
        let others = listed.map(String::as_str).chain(super::cues::phrases()).flat_map(str::split_whitespace);
        let mut rarity: HashMap<String, usize> = others.map(|word| (word.to_owned(), usize::MAX)).collect();
        rarity.extend(include_str!("words/known.txt").split_whitespace().map(str::to_owned).zip(0..));
        Self { spellings, phrases, longest_from, rarity, sounds }
    }

    /// The verb of moving or taking of which a word is the "-ing" form.
    pub fn verb_in(&self, word: &str) -> Option<Meaning> {
        let stem = word.strip_suffix("ing").filter(|stem| stem.len() > 2 && stem.is_ascii())?;
        let forms = [stem.to_owned(), format!("{stem}e"), stem[..stem.len() - 1].to_owned()];
        forms
            .iter()
            .filter_map(|form| self.phrases.get(form).copied())
            .find(|it| matches!(it, Meaning::Go | Meaning::Capture))
    }

    /// The meaning of the verb of which a word is the past.
    pub fn present_of(&self, word: &str) -> Option<Meaning> {
        let irregular = IRREGULAR_VERBS.iter().find(|(past, _)| *past == word).map(|&(_, present)| present);
        let stem = word.strip_suffix("ed").filter(|stem| stem.len() > 2 && stem.is_ascii());
        let regular = stem.into_iter().flat_map(|stem| [stem, &word[..stem.len() + 1], &stem[..stem.len() - 1]]);
        irregular.into_iter().chain(regular).find_map(|form| self.phrases.get(form).copied())
    }

    pub fn knows(&self, word: &str) -> bool {
        self.rarity.contains_key(word)
    }
}

fn inverted<T: Clone>(lists: Lists, value_of: impl Fn(&str) -> T) -> HashMap<String, T> {
    let entries = lists.into_iter().flat_map(|(key, words)| {
        let value = value_of(&key);
        words.into_iter().map(move |word| (word, value.clone()))
    });
    entries.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_phrase_has_two_meanings() {
        for yaml in [include_str!("words/vocabulary.yaml"), include_str!("words/spellings.yaml")] {
            let mut phrases: Vec<String> = embedded::<Lists>(yaml).into_values().flatten().collect();
            phrases.sort();
            let repeated: Vec<_> = phrases.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| &pair[0]).collect();
            assert!(repeated.is_empty(), "{repeated:?}");
        }
    }

    #[test]
    fn phrases_use_the_usual_spellings() {
        let words = LEXICON.phrases.keys().flat_map(|phrase| phrase.split(' '));
        let unreachable: Vec<_> = words.filter(|word| LEXICON.spellings.contains_key(*word)).collect();
        assert!(unreachable.is_empty(), "{unreachable:?}");
    }
}
