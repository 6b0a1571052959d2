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
    /// It is lent to a card, and used only where the card's own words have no answer.
    pub is_lent: bool,
}

impl Topic {
    pub fn is_name(about: &str) -> bool {
        about.starts_with(char::is_uppercase)
    }
}
