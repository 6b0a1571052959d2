//! A plain definition of each chess word and turn of phrase that the bot uses.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Topic, name::Name};

static TERMS: LazyLock<Vec<Term>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("glossary.yaml")).expect("the tests parse the glossary"));

/// One meaning, and the words that have it.
#[derive(Debug, Deserialize)]
struct Term {
    words: Vec<String>,
    #[serde(flatten)]
    source: Source,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    Say(String),
    Lesson(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    Plain(&'static str),
    /// The lesson's introduction defines it.
    Lesson(Topic),
}

impl Definition {
    /// Of the longest term in a sentence that holds the words asked about, or lies within them. A piece's name counts
    /// last: "my bishop is loose" is not about bishops.
    pub fn find(words: &str, sentence: &str) -> Option<Self> {
        let (words, sentence) = (Name::new(words), Name::new(sentence));
        let named = terms().filter(|(name, _)| name.is_in(&words) || words.is_in(name) && name.is_in(&sentence));
        let is_piece = |definition: Self| matches!(definition, Self::Lesson(topic) if topic.role().is_some());
        let best = named
            .max_by_key(|(name, definition)| (!is_piece(*definition), name.0.len(), name.0 == words.0, name.length()));
        best.map(|(_, definition)| definition)
    }
}

/// The words of a text that are part of no term.
#[cfg(test)]
pub fn undefined_words(text: &str) -> Vec<String> {
    static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| terms().map(|(name, _)| name).collect());
    let words = Name::new(text).0;
    let mut is_defined = vec![false; words.len()];
    for (at, name) in (0..words.len()).flat_map(|at| NAMES.iter().map(move |name| (at, name))) {
        if words[at..].starts_with(&name.0) {
            is_defined[at..at + name.0.len()].fill(true);
        }
    }
    words.into_iter().zip(is_defined).filter_map(|(word, is_defined)| (!is_defined).then_some(word)).collect()
}

/// Every form of every term.
fn terms() -> impl Iterator<Item = (Name, Definition)> {
    TERMS.iter().flat_map(|term| {
        let definition = match &term.source {
            Source::Say(words) => Definition::Plain(words),
            Source::Lesson(id) => Definition::Lesson(Topic::find(id).expect("the tests find the glossary's lessons")),
        };
        term.words.iter().map(move |word| (Name::new(word), definition))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_term_gets_its_own_definition() {
        for (word, (_, definition)) in TERMS.iter().flat_map(|term| &term.words).zip(terms()) {
            assert_eq!(Definition::find(word, word), Some(definition), "{word}");
        }
    }

    #[test]
    fn a_lesson_is_reused_only_where_its_introduction_speaks_of_the_term() {
        for term in TERMS.iter() {
            let Source::Lesson(id) = &term.source else { continue };
            let introduction = Name::new(&Topic::find(id).unwrap().introduction().say);
            assert!(term.words.iter().any(|word| Name::new(word).is_in(&introduction)), "{:?}", term.words);
        }
    }

    #[test]
    fn the_longest_term_is_defined_and_a_piece_only_if_nothing_else_is_named() {
        let of = |words| Definition::find(words, words);
        assert_eq!(of("my passed pawns"), Topic::find("passed_pawn").map(Definition::Lesson));
        assert_eq!(of("the bishop is loose"), of("undefended"));
        assert_ne!(of("back rank"), of("rank"));
        assert_eq!(Definition::find("rank", "a back rank?"), of("back rank"));
        assert_eq!(Definition::find("file", "by file do you mean the back rank?"), of("file"));
        assert_ne!(of("the exchange"), of("exchange"));
        assert_eq!(of("marmalade"), None);
    }
}
