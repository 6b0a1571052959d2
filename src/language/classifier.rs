//! The statistical half of understanding: which intent some words express. `build.rs` fits the weights.

#[cfg(test)]
pub(super) mod corpus;
mod features;

use std::sync::LazyLock;

use self::features::{Thesaurus, UNKNOWN, features};
use super::{lexer::Token, meaning::Meaning};
use crate::linear::Weights;

static WEIGHTS: Weights = Weights(include_bytes!(concat!(env!("OUT_DIR"), "/intents.bin")));

static LABELS: LazyLock<Vec<Label>> =
    LazyLock::new(|| include_str!(concat!(env!("OUT_DIR"), "/intents.txt")).lines().map(Label::new).collect());
static THESAURUS: LazyLock<Thesaurus> =
    LazyLock::new(|| Thesaurus::load().expect("the build script has read this file"));

/// A heading of the example files, such as `hint.plan`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub intent: &'static str,
    pub kind: &'static str,
}

impl Label {
    pub fn new(name: &'static str) -> Self {
        let (intent, kind) = name.split_once('.').unwrap_or((name, ""));
        Self { intent, kind }
    }

    fn is_within(self, name: &'static str) -> bool {
        let Self { intent, kind } = Self::new(name);
        self.intent == intent && (kind.is_empty() || self.kind == kind)
    }

    pub fn all() -> &'static [Self] {
        &LABELS
    }
}

/// A probability for each label.
pub struct Opinion(Vec<f32>);

impl Opinion {
    pub fn of(tokens: &[Token]) -> Self {
        let words: Vec<&str> = tokens.iter().flat_map(|token| abstracted(token).split_whitespace()).collect();
        Self(WEIGHTS.probabilities(&features(&words, &THESAURUS), Label::all().len()))
    }

    pub fn certain_of(label: Label) -> Self {
        Self(Label::all().iter().map(|&other| f32::from(other == label)).collect())
    }

    /// Takes in evidence that makes an intent, or one kind of it, so many times likelier.
    pub fn weigh(&mut self, name: &'static str, factor: f32) {
        let total = 1.0 + self.chance(name) * (factor - 1.0);
        for (label, chance) in Label::all().iter().zip(&mut self.0) {
            *chance *= if label.is_within(name) { factor } else { 1.0 } / total;
        }
    }

    /// The probability of an intent (`hint`) or of one kind of it (`hint.plan`).
    pub fn chance(&self, name: &'static str) -> f32 {
        self.labelled().filter(|(label, _)| label.is_within(name)).map(|(_, chance)| chance).sum()
    }

    pub fn chance_of_any(&self, names: &[&'static str]) -> f32 {
        names.iter().map(|name| self.chance(name)).sum()
    }

    /// The likeliest kind of the likeliest intent, and that intent's probability.
    pub fn best_among(&self, allowed: impl Fn(Label) -> bool) -> (Label, f32) {
        let mut contenders: Vec<_> = self.labelled().filter(|&(label, _)| allowed(label)).collect();
        contenders.sort_by(|a, b| b.1.total_cmp(&a.1));
        let totals = contenders.into_iter().take(CONTENDERS).map(|(label, _)| (label, self.chance(label.intent)));
        totals.reduce(|best, next| if next.1 > best.1 { next } else { best }).unwrap_or((Label::new("chat.other"), 0.0))
    }

    fn labelled(&self) -> impl Iterator<Item = (Label, f32)> {
        Label::all().iter().copied().zip(self.0.iter().copied())
    }
}

/// An intent with no kind among this many likeliest is not in the running.
const CONTENDERS: usize = 5;

/// A token as the examples write it.
fn abstracted(token: &Token) -> &str {
    match token.meaning {
        Meaning::Square(_) => "e4",
        Meaning::Notation => "Nf3",
        Meaning::Piece(role) if token.is_plural() => {
            ["pawns", "knights", "bishops", "rooks", "queens", "kings"][role.index()]
        }
        Meaning::Piece(role) => role.name(),
        Meaning::Number(50) => "fifty",
        Meaning::Number(960) => "960",
        Meaning::Number(100..) => "1500",
        Meaning::Number(_) if token.text.starts_with(|c: char| c.is_ascii_digit()) => "2",
        Meaning::FileName => "filename",
        Meaning::Mark('*') => "*",
        Meaning::Mark(_) | Meaning::Possessive => "",
        Meaning::Unknown => UNKNOWN,
        _ => &token.text,
    }
}
