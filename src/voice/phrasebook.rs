//! The neutral lines, and filling a wording's slots.

use std::{collections::BTreeMap, sync::LazyLock};

use super::Speech;

/// Wordings by key.
pub type Lines = BTreeMap<String, Vec<String>>;

pub const FILES: &[&str] = &[
    include_str!("phrases/analysis.yaml"),
    include_str!("phrases/review.yaml"),
    include_str!("phrases/analysis_facts.yaml"),
    include_str!("phrases/analysis_remarks.yaml"),
    include_str!("phrases/company.yaml"),
    include_str!("phrases/memory.yaml"),
    include_str!("phrases/story.yaml"),
    include_str!("phrases/board.yaml"),
    include_str!("phrases/game.yaml"),
    include_str!("phrases/guidance.yaml"),
    include_str!("phrases/housekeeping.yaml"),
    include_str!("phrases/insights.yaml"),
    include_str!("phrases/people.yaml"),
    include_str!("phrases/plainly.yaml"),
    include_str!("phrases/position.yaml"),
    include_str!("phrases/position_play.yaml"),
    include_str!("phrases/practice.yaml"),
    include_str!("phrases/readings.yaml"),
    include_str!("phrases/retrospect.yaml"),
    include_str!("phrases/rules.yaml"),
    include_str!("phrases/screen.yaml"),
    include_str!("phrases/teaching.yaml"),
    include_str!("phrases/training.yaml"),
];

/// The lines that belong to no character, on which every persona falls back.
pub static NEUTRAL: LazyLock<Lines> = LazyLock::new(|| {
    FILES.iter().flat_map(|yaml| serde_yaml::from_str::<Lines>(yaml).expect("the tests parse the phrases")).collect()
});

/// A stretch of a wording.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Segment<'a> {
    Literal(&'a str),
    Slot(&'a str),
}

/// Braces round anything but a plain name are just text.
fn segments(wording: &str) -> Vec<Segment<'_>> {
    let (mut segments, mut done) = (Vec::new(), 0);
    for (open, _) in wording.match_indices('{') {
        let rest = &wording[open + 1..];
        let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(0);
        if length > 0 && rest[length..].starts_with('}') {
            segments.extend([Segment::Literal(&wording[done..open]), Segment::Slot(&rest[..length])]);
            done = open + length + 2;
        }
    }
    segments.push(Segment::Literal(&wording[done..]));
    segments
}

/// The names of the slots that a wording uses.
pub fn slots_in(wording: &str) -> impl Iterator<Item = &str> {
    segments(wording).into_iter().filter_map(|segment| match segment {
        Segment::Slot(name) => Some(name),
        Segment::Literal(_) => None,
    })
}

/// Fills the slots in one pass, so a value is never itself read as a template.
pub fn fill(wording: &str, value_of: impl Fn(&str) -> Option<Speech>) -> Speech {
    let mut speech = Speech::default();
    for segment in segments(wording) {
        match segment {
            Segment::Literal(words) => speech.push(words),
            Segment::Slot(name) => {
                let value = value_of(name).unwrap_or_default();
                speech.push(if speech.ends_a_sentence() { value.capitalised() } else { value });
            }
        }
    }
    speech
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_stands_once_and_has_a_wording() {
        let keys: usize = FILES.iter().map(|yaml| serde_yaml::from_str::<Lines>(yaml).unwrap().len()).sum();
        assert_eq!(keys, NEUTRAL.len());
        assert!(NEUTRAL.values().all(|wordings| !wordings.is_empty()));
    }

    #[test]
    fn a_value_is_not_expanded_again() {
        let filled = fill("Hello, {user}. {piece} waits {not a slot}.", |name| {
            Some(if name == "user" { "{piece}" } else { "my rook" }.into())
        });
        assert_eq!(filled.to_string(), "Hello, {piece}. My rook waits {not a slot}.");
    }
}
