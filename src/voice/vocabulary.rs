//! Holds every chess word in the phrases to a definition.
//!
//! No program can tell a chess word from another, so each word must be in the glossary or be listed as ordinary.

use std::collections::BTreeSet;

use super::phrasebook::{Lines, fill};
use crate::knowledge::undefined_words;

/// The phrases that speak of chess, and not of files, settings or the weather.
const CHESS_PHRASES: [&str; 12] = [
    include_str!("phrases/analysis.yaml"),
    include_str!("phrases/analysis_facts.yaml"),
    include_str!("phrases/analysis_remarks.yaml"),
    include_str!("phrases/board.yaml"),
    include_str!("phrases/game.yaml"),
    include_str!("phrases/guidance.yaml"),
    include_str!("phrases/position.yaml"),
    include_str!("phrases/position_play.yaml"),
    include_str!("phrases/review.yaml"),
    include_str!("phrases/rules.yaml"),
    include_str!("phrases/screen.yaml"),
    include_str!("phrases/teaching.yaml"),
];

#[test]
fn every_word_of_the_phrases_is_defined_or_ordinary() {
    let ordinary = BTreeSet::from_iter(include_str!("ordinary_words.txt").split_whitespace());
    let files = CHESS_PHRASES.map(|yaml| serde_yaml::from_str::<Lines>(yaml).unwrap());
    let wordings = files.iter().flat_map(Lines::values).flatten();
    let words = wordings.flat_map(|wording| undefined_words(&fill(wording, |_| Some(" ".into())).to_string()));
    let is_word = |word: &String| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let strange = BTreeSet::from_iter(words.filter(|word| is_word(word) && !ordinary.contains(word.as_str())));
    let listed = Vec::from_iter(strange).join(" ");
    assert!(listed.is_empty(), "define these in glossary.yaml, or add them to ordinary_words.txt: {listed}");
}
