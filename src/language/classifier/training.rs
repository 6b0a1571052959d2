//! Fits the classifier of intents. Used at build time.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
};

use super::{
    corpus::{Corpus, QUESTION},
    features::{Thesaurus, UNKNOWN, features},
};
use crate::linear::{
    fit::{Output, Recipe},
    hash,
};

/// The classifier of answers needs only one in so many of the lines that ask for none.
const THINNING: u32 = 2;

pub fn files(corpus: &Corpus) -> Result<[Output; 3], Box<dyn Error>> {
    let thesaurus = Thesaurus::load()?;
    let recipe = Recipe {
        labels: corpus.labels.len(),
        first_rate: 3.0,
        most_emphasis: 3.0,
        rarity_power: 0.3,
        least_error: 0.02,
        distracts: false,
    };
    let examples = corpus.examples.iter().map(|example| {
        let words: Vec<&str> = example.text.split_whitespace().collect();
        (example.label, features(&words, &thesaurus))
    });
    Ok([
        ("intents.bin", recipe.fit(examples)),
        ("intents.txt", corpus.labels.join("\n").into()),
        ("words.txt", commonest_first(corpus, &thesaurus).join("\n").into()),
    ])
}

/// A sample of the sentences that no lesson answers.
pub fn other_than_questions(corpus: &Corpus) -> Vec<&str> {
    let others = corpus.examples.iter().filter(|example| corpus.labels[example.label] != QUESTION);
    let distinct: BTreeSet<&str> = others.map(|example| example.text.as_str()).collect();
    // By hash, so that a new sentence leaves the choice of the others alone.
    distinct.into_iter().filter(|text| (hash(&[text]) >> 16).is_multiple_of(THINNING)).collect()
}

/// Every word that the classifier knows.
fn commonest_first<'a>(corpus: &'a Corpus, thesaurus: &'a Thesaurus) -> Vec<&'a str> {
    let mut counts: BTreeMap<&str, usize> = thesaurus.groups.keys().map(|word| (word.as_str(), 0)).collect();
    for word in corpus.examples.iter().flat_map(|example| example.text.split_whitespace()) {
        *counts.entry(word).or_default() += 1;
    }
    counts.remove(UNKNOWN);
    let mut words: Vec<&str> = counts.keys().copied().collect();
    words.sort_by_key(|word| std::cmp::Reverse(counts[word]));
    words
}
