//! What a question wants to know of the opening that it names.

use super::{Opening, named_in};
use crate::knowledge::lookup::words;

const MERIT: &[&str] = &[
    "good",
    "bad",
    "sound",
    "unsound",
    "risky",
    "safe",
    "easy",
    "hard",
    "difficult",
    "complicated",
    "beginner",
    "worth",
    "recommend",
    "playable",
    "refuted",
    "real",
    "serious",
    "joke",
    "suitable",
    "suit",
    "popular",
    "boring",
    "aggressive",
    "solid",
    "viable",
    "decent",
    "hate",
    "strong",
    "trash",
    "should",
    "sensible",
];
/// These ask for the ideas, whatever else is said: "explain it the easy way".
const SUBSTANCE: &[&str] = &["idea", "plan", "explain", "point"];
const OPPOSING: &[&str] =
    &["against", "beat", "counter", "meet", "stop", "face", "punish", "answer", "respond", "reply"];
/// Words that stand between two openings being compared.
const DIVIDERS: &[&str] = &["and", "or", "vs", "versus", "than", "from", "as"];

/// Each one tried costs a reading of the whole line.
const MOST_DIVIDERS: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Angle {
    /// "What is the French?"
    Ideas,
    /// "Is the London any good?"
    Merit,
    /// "How do I beat the Sicilian?"
    Opposing,
    /// "The Italian or the Spanish?"
    Comparison([&'static Opening; 2]),
}

impl Angle {
    pub fn of(text: &str) -> Self {
        let folded = words::fold(text);
        let typed = words::split(&folded);
        let has =
            |wanted: &[&str]| wanted.iter().any(|it| typed.iter().any(|word| words::stem(word) == words::stem(it)));
        let answers_first_move = typed.windows(2).any(|pair| matches!(pair, ["against", "e4" | "d4" | "1"]));
        let on_both_sides = |at: usize| {
            let pair = [named_in(&typed[..at].join(" "))?, named_in(&typed[at..].join(" "))?];
            (!pair[0].includes(pair[1]) && !pair[1].includes(pair[0])).then_some(pair)
        };
        match (0..typed.len()).filter(|&at| DIVIDERS.contains(&typed[at])).take(MOST_DIVIDERS).find_map(on_both_sides) {
            Some(pair) => Self::Comparison(pair),
            None if has(OPPOSING) && !answers_first_move && !matches!(typed[..], ["is", ..]) => Self::Opposing,
            None if has(MERIT) && !has(SUBSTANCE) => Self::Merit,
            None => Self::Ideas,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_angle_follows_the_wording() {
        assert_eq!(Angle::of("what is the French and how does it go?"), Angle::Ideas);
        assert_eq!(Angle::of("Is the Sicilian for beginners?"), Angle::Merit);
        assert_eq!(Angle::of("is the Caro-Kann good against e4"), Angle::Merit);
        assert_eq!(Angle::of("what's a good way to meet the London System?"), Angle::Opposing);
        assert_eq!(Angle::of("play the Sicilian and go for the Najdorf"), Angle::Ideas);
        let both = ["Italian Game", "Ruy Lopez"].map(|name| named_in(name).unwrap());
        assert_eq!(Angle::of("the difference between the Italian and the Ruy Lopez"), Angle::Comparison(both));
    }
}
