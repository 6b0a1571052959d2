//! Expands the example sentences' alternatives and fillers into plain sentences. Used at build time.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
};

use super::features::UNKNOWN;
use crate::linear::dice::Dice;

const FILES: [&str; 12] = [
    include_str!("../examples/analysis.yaml"),
    include_str!("../examples/board.yaml"),
    include_str!("../examples/chat.yaml"),
    include_str!("../examples/control.yaml"),
    include_str!("../examples/lessons.yaml"),
    include_str!("../examples/moves.yaml"),
    include_str!("../examples/natural/analysis.yaml"),
    include_str!("../examples/natural/board.yaml"),
    include_str!("../examples/natural/chat.yaml"),
    include_str!("../examples/natural/control.yaml"),
    include_str!("../examples/natural/lessons.yaml"),
    include_str!("../examples/natural/moves.yaml"),
];

const TOPICS: &str = include_str!("../examples/natural/topics.yaml");
/// The intent of every question under a topic.
pub const QUESTION: &str = "lesson.ask";

/// Sentences drawn from a line: a few, and more for each choice that it offers.
const LEAST_DRAWS: usize = 3;
const MOST_DRAWS: usize = 60;
/// A label needs this many sentences to be learnt.
const LEAST_EXAMPLES: usize = 8;

pub struct Example {
    pub label: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Corpus {
    pub labels: Vec<String>,
    pub examples: Vec<Example>,
}

impl Corpus {
    /// Sentences labelled with what they ask for.
    pub fn load() -> Result<Self, Box<dyn Error>> {
        let (mut corpus, mut writer) = (Self::default(), Writer::load()?);
        for file in FILES {
            corpus.add(file, None, &mut writer)?;
        }
        corpus.add(TOPICS, Some(QUESTION), &mut writer)?;
        let count = |label: usize| corpus.examples.iter().filter(|example| example.label == label).count();
        match (0..corpus.labels.len()).find(|&label| count(label) < LEAST_EXAMPLES) {
            Some(label) => Err(format!("{} has too few examples to learn from", corpus.labels[label]).into()),
            None => Ok(corpus),
        }
    }

    /// Each line goes under its own heading, unless one label is given for all.
    fn add(&mut self, file: &str, for_all: Option<&str>, writer: &mut Writer) -> Result<(), Box<dyn Error>> {
        for (heading, lines) in serde_yaml::from_str::<BTreeMap<String, String>>(file)? {
            let label = self.label(for_all.map_or(heading, str::to_owned));
            for line in lines.lines() {
                self.examples.extend(writer.sentences(line)?.into_iter().map(|text| Example { label, text }));
            }
        }
        Ok(())
    }

    fn label(&mut self, name: String) -> usize {
        self.labels.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.labels.push(name);
            self.labels.len() - 1
        })
    }
}

struct Writer {
    fillers: BTreeMap<String, Vec<String>>,
    held_out: BTreeSet<String>,
    dice: Dice,
    /// The choices of each group not yet used, so that all are used before any is repeated.
    turns: BTreeMap<String, Vec<String>>,
}

impl Writer {
    fn load() -> Result<Self, serde_yaml::Error> {
        let fillers = serde_yaml::from_str(include_str!("../examples/fillers.yaml"))?;
        let held_out = serde_yaml::from_str(include_str!("../examples/held_out.yaml"))?;
        Ok(Self { fillers, held_out, dice: Dice::default(), turns: BTreeMap::new() })
    }

    fn sentences(&mut self, line: &str) -> Result<Vec<String>, String> {
        let choices = line.matches('|').count() + 4 * line.matches('{').count();
        let draws = (LEAST_DRAWS + choices * 3).min(MOST_DRAWS);
        let mut sentences = Vec::new();
        for _ in 0..draws {
            let sentence = self.expand(line)?.split_whitespace().collect::<Vec<_>>().join(" ");
            if !self.held_out.contains(&sentence) {
                sentences.push(self.roughen(&sentence)?);
            }
        }
        Ok(sentences)
    }

    fn expand(&mut self, line: &str) -> Result<String, String> {
        let Some(open) = line.find(['(', '{']) else { return Ok(line.replace("'s", "")) };
        let closer = if line[open..].starts_with('(') { ')' } else { '}' };
        let close = open + line[open..].find(closer).ok_or_else(|| format!("no {closer} in the example {line:?}"))?;
        let chosen = self.choose(&line[open..close])?;
        self.expand(&format!("{}{chosen}{}", &line[..open], &line[close + 1..]))
    }

    /// `group` is `(a|b` or `{name`.
    fn choose(&mut self, group: &str) -> Result<String, String> {
        let unused = self.turns.entry(group.to_owned()).or_default();
        if unused.is_empty() {
            *unused = match group.strip_prefix('{') {
                Some(name) => self.fillers.get(name).cloned().ok_or_else(|| format!("no filler is called {name:?}"))?,
                None => group[1..].split('|').map(str::to_owned).collect(),
            };
            self.dice.shuffle(unused);
        }
        Ok(unused.pop().unwrap_or_default())
    }

    /// Real lines have idle words around them, and words that no example holds.
    fn roughen(&mut self, sentence: &str) -> Result<String, String> {
        let framed = match self.dice.below(8) {
            0 | 1 => self.expand(&format!("{{before}} {sentence}"))?,
            2 => self.expand(&format!("{sentence} {{after}}"))?,
            _ => sentence.to_owned(),
        };
        let mut words: Vec<&str> = framed.split_whitespace().collect();
        if words.len() > 3 && self.dice.below(6) == 0 {
            words.insert(self.dice.below(words.len() + 1), UNKNOWN);
        }
        Ok(words.join(" "))
    }
}
