//! Finds something to say in the text of a card.

use std::cmp::Reverse;

use rand::Rng;

use crate::persona::{Names, Persona, stems};
use crate::voice::mentions::{Mention, mentions};
use crate::voice::sentences;

const QUOTABLE_BYTES: std::ops::RangeInclusive<usize> = 12..=220;
/// Words too common to show what a line is about.
const COMMON: &str = "a about all also am an and any are as at be been but by can could did do does doing don ever \
    for from get go going good got had has have he her here him his how i if in is it its just know like ll m make me \
    more much my no not now of on one or other our out really re s say she should so some t tell than that the their \
    them then there they thing think this time to today too up us ve very want was we well were what when where which \
    who why will with would yes you your yourself chess game play take give look nice little";
/// Cards mix description with orders to a model, which are not for reading out.
const ORDERS: [&str; 12] = [
    "will not",
    "won't",
    "must",
    "should",
    "never",
    "do not",
    "don't",
    "always type",
    "respon",
    "nsfw",
    "sex",
    "roleplay",
];

/// Labels under which a card files itself on a site.
const FILING: [&str; 4] = ["tags:", "genre:", "style:", "location:"];

/// A card's text, cut into pieces that can be said on their own.
pub struct Card {
    name: Vec<String>,
    /// Sentences about the character, with the user as "you".
    traits: Vec<String>,
    /// What the user said in an example, and the start of the character's answer.
    examples: Vec<(String, String)>,
}

impl Card {
    pub fn of(persona: &Persona, user: Option<&str>, rng: &mut impl Rng) -> Self {
        let prose = [&persona.description, &persona.personality, &persona.scenario];
        let to_you = Names { character: &persona.name, user: "you" };
        let described: Vec<String> = prose.iter().map(|text| text.expand(to_you, rng)).collect();
        let names = persona.names(user);
        let chats = persona.example_dialogues.iter().take(20).chain([&persona.description]);
        Self {
            name: stems(&persona.name),
            traits: described.iter().flat_map(|text| traits(text, to_you)).collect(),
            examples: chats.flat_map(|chat| examples(&chat.expand(names, rng), names)).collect(),
        }
    }

    /// The sentences that describe the character, the card's first first.
    pub fn traits(&self) -> impl Iterator<Item = &str> {
        self.traits.iter().map(String::as_str)
    }

    /// The sentences that share a telling word with a line, the closest first.
    pub fn traits_about(&self, heard: &str) -> Vec<&str> {
        let wanted = self.telling_words(heard);
        let mut scored: Vec<_> = self.traits().map(|text| (shared(&wanted, text), text)).collect();
        // One word in common with a long line is chance.
        scored.retain(|&(score, _)| score > 1 || score == 1 && wanted.len() <= 2);
        scored.sort_by_key(|&(score, text)| (Reverse(score), text.len()));
        scored.into_iter().map(|(_, text)| text).collect()
    }

    /// The character's answers to examples in which the user said much the same.
    pub fn answers_to(&self, heard: &str) -> Vec<&str> {
        let wanted = self.telling_words(heard);
        let is_alike = |asked: &str| 2 * shared(&wanted, asked) > wanted.len();
        self.examples.iter().filter(|(asked, _)| is_alike(asked)).map(|(_, answer)| answer.as_str()).collect()
    }

    fn telling_words(&self, heard: &str) -> Vec<String> {
        let common = stems(COMMON);
        stems(heard).into_iter().filter(|word| !common.contains(word) && !self.name.contains(word)).take(40).collect()
    }
}

fn shared(wanted: &[String], text: &str) -> usize {
    let words = stems(text);
    wanted.iter().filter(|word| words.contains(word)).count()
}

fn spoken_by<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    Some(line.trim().strip_prefix(name)?.strip_prefix(':')?.trim())
}

fn traits(text: &str, names: Names) -> Vec<String> {
    let is_prose = |line: &&str| spoken_by(line, names.user).or(spoken_by(line, names.character)).is_none();
    let pieces = text.lines().filter(is_prose).flat_map(sentences::split).flat_map(|sentence| sentence.split(';'));
    let is_for_others = |piece: &str| {
        let piece = piece.to_lowercase();
        ORDERS.iter().any(|order| piece.contains(order)) || FILING.iter().any(|label| piece.starts_with(label))
    };
    pieces
        .map(|piece| piece.trim_matches([' ', '[', ']', '*', '-']))
        .filter(|piece| is_quotable(piece) && !is_for_others(piece))
        .map(|piece| as_sentence(piece, names.character))
        .collect()
}

/// Mends the grammar that "you" for the user's name and a card's shorthand leave behind.
fn as_sentence(piece: &str, character: &str) -> String {
    let lacks_subject =
        piece.starts_with(char::is_lowercase) && !piece.starts_with("you") && !piece.starts_with(character);
    let piece = if lacks_subject { format!("{character}: {piece}") } else { piece.to_owned() };
    let mends =
        [("you's", "your"), ("you’s", "your"), ("you is ", "you are "), ("you has ", "you have "), (" = ", ": ")];
    let mended = mends.iter().fold(piece, |text, (wrong, right)| text.replace(wrong, right));
    if sentences::is_finished(&mended) { mended } else { mended + "." }
}

fn examples(chat: &str, names: Names) -> Vec<(String, String)> {
    let lines: Vec<&str> = chat.lines().filter(|line| !line.trim().is_empty()).collect();
    let example = |pair: &[&str]| {
        let (asked, answer) = (spoken_by(pair[0], names.user)?, spoken_by(pair[1], names.character)?);
        let opening = |count| sentences::split(answer).into_iter().take(count).collect::<Vec<_>>().join(" ");
        let is_whole =
            |text: &String| text.matches('"').count().is_multiple_of(2) && text.matches('*').count().is_multiple_of(2);
        Some((asked.to_owned(), [2, 1].map(opening).into_iter().find(|text| is_whole(text) && is_quotable(text))?))
    };
    lines.windows(2).filter_map(example).collect()
}

/// A card knows nothing of this game, so whatever it says of a board is left out.
fn is_quotable(text: &str) -> bool {
    QUOTABLE_BYTES.contains(&text.len()) && !mentions(text).iter().any(Mention::is_particular)
}
