//! The vocabulary of `words.yaml`, and a card's text as words.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde::Deserialize;

/// Stand-ins for the two names while a card is read. They are letters to the tokeniser, and no card is written in them.
pub const CHARACTER: &str = "ᛝᛝ";
pub const USER: &str = "ᛟᛟ";

pub static WORDS: LazyLock<Words> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("words.yaml")).expect("the tests parse the words"));

type Set = HashSet<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub subjects: Vec<Subject>,
    pub open_labels: Set,
    pub phrase_labels: Set,
    pub phrase_cues: Set,
    pub orders: Vec<String>,
    pub game_terms: Set,
    verbs: Set,
    pub gesture_verbs: Set,
    unchanging_verbs: Set,
    adverbs: Set,
    pub subordinators: Set,
    pub conjunctions: Set,
    pub determiners: Set,
    pub prepositions: Set,
    pub mass_nouns: Set,
    pub addresses: Set,
    pub cries: Set,
    pub plain_openings: Set,
}

/// What a fact can be about.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    pub labels: Vec<String>,
    #[serde(default)]
    pub words: Vec<String>,
    #[serde(default)]
    pub nouns: Set,
    pub asks: Vec<String>,
    pub say: String,
    pub item: Option<String>,
    #[serde(default)]
    pub lists_roles: bool,
    #[serde(default)]
    pub lists_names: bool,
    #[serde(default)]
    pub is_exact: bool,
}

impl Subject {
    pub fn is(&self, label: &str) -> bool {
        self.labels.iter().any(|it| it == label)
    }
}

impl Words {
    pub fn subject_labelled(&self, label: &str) -> Option<&Subject> {
        self.subjects.iter().find(|subject| subject.is(label))
    }

    pub fn subjects_in(&self, text: &str) -> impl Iterator<Item = &Subject> {
        let words = words(text);
        self.subjects.iter().filter(move |it| {
            it.words.iter().any(|phrase| holds(&words, phrase)) || words.iter().any(|word| it.nouns.contains(word))
        })
    }

    pub fn is_adverb(&self, word: &str) -> bool {
        self.adverbs.contains(word) || word.len() > 5 && word.ends_with("ly") && word != "family"
    }

    /// Whether it is surely a verb in the third person, or one that has no person.
    pub fn is_verb(&self, word: &str) -> bool {
        let is_known = |base: String| self.verbs.contains(&base) || self.gesture_verbs.contains(&base);
        let pasts = [("ed", ""), ("ed", "e"), ("ied", "y")]
            .iter()
            .filter_map(|(end, base)| Some(format!("{}{base}", word.strip_suffix(end)?)));
        irregular(word).is_some() || self.unchanging_verbs.contains(word) || pasts.chain(without_s(word)).any(is_known)
    }

    /// Whether it is a verb as an order would have it.
    pub fn is_bare_verb(&self, word: &str) -> bool {
        self.verbs.contains(word) || ["be", "act", "don't"].contains(&word)
    }
}

/// The forms after "I" and after "you".
pub fn irregular(verb: &str) -> Option<[&'static str; 2]> {
    Some(match verb {
        "is" => ["am", "are"],
        "isn't" => ["am not", "aren't"],
        "was" => ["was", "were"],
        "has" => ["have"; 2],
        "hasn't" => ["haven't"; 2],
        "doesn't" => ["don't"; 2],
        _ => return None,
    })
}

/// "carry" for "carries", if the word has such an ending.
pub fn without_s(verb: &str) -> Option<String> {
    let stem = verb.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with(['s', 'u', '\'']))?;
    Some(match stem.strip_suffix("ie") {
        Some(root) if root.len() > 1 => format!("{root}y"),
        _ if ["sse", "she", "che", "xe", "zze", "oe"].iter().any(|end| stem.ends_with(end)) => {
            stem[..stem.len() - 1].to_owned()
        }
        _ => stem.to_owned(),
    })
}

/// A word and what stands before it, or with no word what ends the text.
pub struct Token<'t> {
    pub gap: &'t str,
    pub written: &'t str,
    /// In lower case.
    pub word: String,
}

pub fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let (gap, rest) = text.split_at(text.find(char::is_alphanumeric).unwrap_or(text.len()));
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '\'').unwrap_or(rest.len());
        let written = rest[..end].trim_end_matches('\'');
        tokens.push(Token { gap, written, word: written.to_lowercase() });
        text = &rest[written.len()..];
    }
    tokens
}

pub fn words(text: &str) -> Vec<String> {
    tokens(text).into_iter().map(|token| token.word).filter(|word| !word.is_empty()).collect()
}

/// Whether the words hold a phrase of one word or more.
pub fn holds(words: &[String], phrase: &str) -> bool {
    words.windows(phrase.split(' ').count()).any(|run| run.iter().eq(phrase.split(' ')))
}
