//! The temperaments that lend a card their lines and their style of play.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::manner::Manner;
use super::portrait::Portrait;
use super::source::marked;
use super::words::{holds, words};
use crate::engine::Style;
use crate::persona::{CardText, Persona, Topic};

/// The first is for a card that is like none of them.
const FILES: [&str; 6] = [
    include_str!("temperaments/courteous.yaml"),
    include_str!("temperaments/warm.yaml"),
    include_str!("temperaments/wry.yaml"),
    include_str!("temperaments/bold.yaml"),
    include_str!("temperaments/grave.yaml"),
    include_str!("temperaments/wordless.yaml"),
];

pub static TEMPERAMENTS: LazyLock<[Temperament; FILES.len()]> =
    LazyLock::new(|| FILES.map(|yaml| serde_yaml::from_str(yaml).expect("the tests parse the temperaments")));

/// The words that bring up each of the common questions, by its name.
pub static QUESTIONS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("temperaments/questions.yaml")).expect("the tests parse the questions")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temperament {
    /// Words that a card of this temperament is likely to use.
    #[serde(default)]
    traits: Vec<String>,
    /// Words that settle it, whatever else the card says.
    #[serde(default)]
    marks: Vec<String>,
    pub style: Style,
    /// What it says of itself.
    pub character: String,
    /// What goes before each fact that it tells.
    #[serde(default)]
    pub telling: String,
    /// For a card that shows none of its own.
    gestures: Vec<String>,
    /// To each of the common questions, for a card that doesn't say.
    pub answers: BTreeMap<String, String>,
    tales: Vec<String>,
    /// By phrase key. Besides that key's slots, a line may open with `{gesture}` or `{phrase}`.
    pub lines: BTreeMap<String, Vec<String>>,
}

impl Temperament {
    pub fn nearest(persona: &Persona, portrait: &Portrait) -> &'static Self {
        let texts = [&persona.personality, &persona.description, &persona.first_message];
        let words = words(&texts.map(|text| marked(text, &persona.name)).join("\n"));
        // "Never gentle" is no sign of gentleness.
        let is_denied =
            |at: usize| at.checked_sub(1).is_some_and(|before| ["not", "never", "isn't"].contains(&&*words[before]));
        let has = |word: &&String| words.iter().enumerate().any(|(at, it)| it == *word && !is_denied(at));
        let likeness =
            |it: &&Self| (it.marks.iter().any(|mark| holds(&words, mark)), it.traits.iter().filter(has).count());
        let nearest = TEMPERAMENTS.iter().rev().max_by_key(likeness);
        nearest.filter(|_| !portrait.is_rule_book).unwrap_or(&TEMPERAMENTS[0])
    }

    /// Gives a persona this style, and these lines with its own manner worked in.
    pub fn lend_to(&self, manner: &Manner, persona: &mut Persona) {
        let lent = self.gestures.iter().take(self.gestures.len().saturating_sub(manner.gestures.len()));
        let gestures = manner.gestures.iter().chain(lent).cycle().map(|gesture| format!("*{gesture}*"));
        let mut phrases = manner.phrases.iter().cycle().cloned();
        for (at, (key, lines)) in self.lines.iter().enumerate() {
            // Each kind of line begins with one of the card's own gestures, if it has any.
            let first = at % if manner.gestures.is_empty() { self.gestures.len() } else { manner.gestures.len() };
            let mut gestures = gestures.clone().skip(first);
            let lines = lines.iter().map(|line| {
                let line = opened(line, "{gesture}", &mut gestures);
                let line = opened(&line, "{phrase}", &mut phrases);
                manner.title.as_ref().map_or(line.clone(), |title| line.replace("{user}", title))
            });
            persona.lines.entry(key.clone()).or_default().extend(lines);
        }
        let lent = |about, say, tales| Topic { about, say, tales, is_lent: true, ..Topic::default() };
        let answers = QUESTIONS.iter().filter_map(|(name, about)| Some((about, self.answers.get(name)?)));
        persona.topics.extend(answers.map(|(about, answer)| lent(about.clone(), vec![CardText::new(answer)], vec![])));
        persona.topics.push(lent(vec![], vec![], self.tales.iter().map(|it| CardText::new(it)).collect()));
        persona.is_wordless = !self.telling.is_empty();
        persona.style = self.style;
        if let Some(address) = manner.title.as_ref().or(manner.address.as_ref()) {
            persona.calls_user.clone_from(address);
        }
    }
}

/// The line with its opening slot filled by the next of some words, or by nothing if there are none.
fn opened(line: &str, slot: &str, words: &mut impl Iterator<Item = String>) -> String {
    line.strip_prefix(slot)
        .map_or_else(|| line.to_owned(), |rest| (words.next().unwrap_or_default() + rest).trim().to_owned())
}

/// Whether a word in lower case tells of any temperament.
pub fn is_trait(word: &str) -> bool {
    TEMPERAMENTS.iter().flat_map(|temperament| &temperament.traits).any(|it| it == word)
}
