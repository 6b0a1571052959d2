//! Opponents as plain data: persona files and the character cards that roleplayers already have.

mod card;
mod card_text;
mod catalogue;
mod charx;
mod dice;
mod error;
mod file;
mod lorebook;
mod markup;
mod picture;
mod plain;
mod text;
mod topic;
mod yaml;

use std::collections::BTreeMap;

pub use card_text::{CardText, Names};
pub use catalogue::{DEFAULT_ID, find, list};
pub use error::PersonaError;
#[cfg(feature = "tools")]
pub use file::from_bytes;
pub use file::load;
pub use lorebook::{LoreEntry, Lorebook};
pub use text::printable;
pub use topic::Topic;
pub use yaml::{FIELDS, STYLE_FIELDS, TOPIC_FIELDS};

use crate::engine::{Level, Style};
use error::Fault;

const LONGEST_NAME: usize = 60;

/// A character to play against. Its text is free of control characters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Persona {
    /// What [`find`] takes to find this persona again: a short name, or the full path of its file.
    pub id: String,
    pub name: String,
    /// Other names that it answers to, such as "pirate".
    pub aliases: Vec<String>,
    /// A few words for the list of opponents.
    pub tagline: String,
    /// How it addresses a user whose name it doesn't know.
    pub calls_user: String,
    pub description: CardText,
    pub personality: CardText,
    pub scenario: CardText,
    pub first_message: CardText,
    pub alternate_greetings: Vec<CardText>,
    pub example_dialogues: Vec<CardText>,
    /// A card's own instructions to a language model.
    pub system_prompt: CardText,
    /// More of those, which go after the conversation.
    pub post_history_instructions: CardText,
    pub lorebook: Lorebook,
    pub level: Option<Level>,
    pub style: Style,
    /// The names of the openings that it likes to play.
    pub openings: Vec<String>,
    pub topics: Vec<Topic>,
    pub declines_wagers: bool,
    /// Its own wordings, by phrase key. `{{user}}` and `{{char}}` have become the slots `{user}` and `{char}`.
    pub lines: BTreeMap<String, Vec<String>>,
    /// More wordings, for as long as the user is happy to be teased.
    pub teasing: BTreeMap<String, Vec<String>>,
    /// It is a character card, which has prose where a persona file has lines and a style.
    pub is_card: bool,
    /// It doesn't speak, so the neutral lines of small talk are a last resort.
    pub is_wordless: bool,
    /// The text that it was read from, if that was a YAML file on disk.
    pub yaml: Option<String>,
}

impl Persona {
    /// A persona with nothing but a name, which speaks the neutral lines.
    fn named(name: &str) -> Result<Self, Fault> {
        let name: String = text::one_line(name).chars().take(LONGEST_NAME).collect();
        if name.is_empty() {
            return Err(Fault::NoName);
        }
        Ok(Self { name, calls_user: "friend".to_owned(), ..Self::default() })
    }

    /// Its own wordings of a phrase; none if it leaves that to the neutral lines.
    pub fn wordings(&self, key: &str, may_tease: bool) -> impl Iterator<Item = &str> {
        let teasing = self.teasing.get(key).filter(|_| may_tease);
        self.lines.get(key).into_iter().chain(teasing).flatten().map(String::as_str)
    }

    /// The words of its prose and its topics, in lower case and sorted.
    pub(crate) fn story_words(&self) -> Vec<String> {
        let told = self.topics.iter().flat_map(|topic| [&topic.say, &topic.why, &topic.tales]).flatten();
        let texts = [&self.description, &self.scenario, &self.first_message].into_iter().chain(told);
        let words = texts.flat_map(|text| text.as_str().split(|it: char| !it.is_alphanumeric()));
        Vec::from_iter(words.map(str::to_lowercase).collect::<std::collections::BTreeSet<_>>())
    }

    /// The names that its macros stand for, given the user's if it is known.
    pub fn names<'a>(&'a self, user: Option<&'a str>) -> Names<'a> {
        Names { character: &self.name, user: user.unwrap_or(&self.calls_user) }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    /// The persona of a card with these fields.
    pub fn card(json: &serde_json::Value) -> super::Persona {
        super::card::parse(&json.to_string()).unwrap()
    }
}
