//! The things that a persona can make small talk about.

use super::CardText;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Topic {
    /// The words or phrases that bring it up. Those with a capital are names from the persona's world.
    pub about: Vec<String>,
    /// Its facts, in the order of telling.
    pub say: Vec<CardText>,
    /// What answers a "why?".
    pub why: Vec<CardText>,
    /// Anecdotes, which can also be told out of the blue.
    pub tales: Vec<CardText>,
}

/// Lower-case words without a plural's "s", so that "clocks" finds "clock".
pub fn stems(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase);
    words.map(|word| word.strip_suffix('s').filter(|stem| stem.len() > 2).map_or(word.clone(), str::to_owned)).collect()
}

impl Topic {
    pub fn is_name(about: &str) -> bool {
        about.starts_with(char::is_uppercase)
    }
}
