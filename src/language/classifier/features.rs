//! Words to hashed features. The build script and the program share this file, so they cannot disagree.

use std::collections::{BTreeMap, HashMap};

use crate::linear::{Features, hash, to_unit_length};

/// Stands for a word that no example holds.
pub const UNKNOWN: &str = "_";

const STEM_LETTERS: usize = 5;
/// How far apart two words may stand and still count as a pair.
const PAIR_REACH: usize = 4;

/// A sentence with none of these words and groups is seldom a question about chess.
const CHESS_TALK: [&str; 28] = [
    "PIECE",
    "PIECES",
    "MAN",
    "MEN",
    "COLOUR",
    "TAKE",
    "TAKES",
    "TAKING",
    "TOOK",
    "MOVE",
    "MOVED",
    "MOVING",
    "TERM",
    "OPENING",
    "e4",
    "Nf3",
    "moves",
    "chess",
    "check",
    "checkmate",
    "mate",
    "castle",
    "castling",
    "passant",
    "draw",
    "board",
    "position",
    "GAME",
];

/// Stands for a run of words that mean nothing to the move grammar.
const CHATTER: &str = "~";
const LONGEST_PHRASE: usize = 5;
/// The meanings with which the naming of a move can begin.
const MOVE_STARTS: [&str; 7] = ["e4", "Nf3", "piece", "castle", "castling", "capture", "en_passant"];

/// What is known of words beyond the examples.
pub struct Thesaurus {
    /// The synonym group of each word that has one.
    pub groups: HashMap<String, String>,
    /// What each phrase means to the move grammar.
    meanings: HashMap<String, String>,
}

impl Thesaurus {
    pub fn load() -> Result<Self, serde_yaml::Error> {
        let groups: BTreeMap<String, String> = serde_yaml::from_str(include_str!("../words/synonyms.yaml"))?;
        let members = groups.iter().flat_map(|(group, words)| {
            words.split_whitespace().map(move |word| (word.to_owned(), group.to_uppercase()))
        });
        let meanings: BTreeMap<String, Vec<String>> = serde_yaml::from_str(include_str!("../words/vocabulary.yaml"))?;
        let phrases = meanings.into_iter().flat_map(|(meaning, phrases)| {
            let meaning = match meaning.as_str() {
                "pawn" | "knight" | "bishop" | "rook" | "queen" | "king" => "piece".to_owned(),
                "filler" => CHATTER.to_owned(),
                _ => meaning,
            };
            phrases.into_iter().map(move |phrase| (phrase, meaning.clone()))
        });
        Ok(Self { groups: members.collect(), meanings: phrases.collect() })
    }

    fn group<'a>(&'a self, word: &'a str) -> &'a str {
        self.groups.get(word).map_or(word, String::as_str)
    }

    /// The sentence as the move grammar sees it, so that "wished he had" is learnt from "almost played".
    fn outline<'a>(&'a self, mut words: &[&'a str]) -> Vec<&'a str> {
        let mut outline = vec!["^"];
        while let Some(&first) = words.first() {
            let phrase_of = |length: usize| Some((self.meanings.get(&words[..length].join(" "))?.as_str(), length));
            let lone = if ["e4", "Nf3", "*"].contains(&first) { first } else { CHATTER };
            let (meaning, length) =
                (1..=words.len().min(LONGEST_PHRASE)).rev().find_map(phrase_of).unwrap_or((lone, 1));
            if meaning != CHATTER || outline.last() != Some(&CHATTER) {
                outline.push(meaning);
            }
            words = &words[length..];
        }
        outline.push("$");
        outline
    }
}

/// The features of a sentence with their values, scaled to unit length.
pub fn features(words: &[&str], thesaurus: &Thesaurus) -> Features {
    let groups: Vec<&str> =
        ["^"].into_iter().chain(words.iter().map(|word| thesaurus.group(word))).chain(["$"]).collect();
    let mut found = vec![(hash(&["bias"]), 0.5)];
    for (word, group) in words.iter().zip(&groups[1..]) {
        found.push((hash(&["word", word]), 0.8));
        found.push((hash(&["group", group]), 0.8));
        found.push((hash(&["stem", word.get(..STEM_LETTERS).unwrap_or(word)]), 0.6));
    }
    found.extend(words.windows(2).map(|pair| (hash(&["words", pair[0], pair[1]]), 0.5)));
    found.extend(groups.windows(2).map(|pair| (hash(&["groups", pair[0], pair[1]]), 0.8)));
    found.extend(groups.windows(3).map(|triple| (hash(triple), 0.5)));
    for (index, first) in groups.iter().enumerate().skip(1) {
        let later = groups[..groups.len() - 1].iter().skip(index + 1).take(PAIR_REACH);
        found.extend(later.map(|second| (hash(&["pair", first, second]), 0.4)));
    }
    // How a sentence opens changes what each later word says: "why ... you", "was ... good".
    let opening = &groups[1..groups.len().min(3)];
    found.extend(groups.iter().skip(3).map(|later| (hash(&["opens", &opening.join(" "), later]), 0.4)));
    if !groups.iter().any(|group| CHESS_TALK.contains(group)) {
        found.push((hash(&["no chess"]), 1.0));
    }
    found.extend(outline_features(&thesaurus.outline(words)));
    to_unit_length(found)
}

fn outline_features(outline: &[&str]) -> Features {
    let mut found: Vec<_> = outline.iter().map(|meaning| (hash(&["meaning", meaning]), 0.8)).collect();
    found.extend(outline.windows(2).map(|pair| (hash(&["meanings", pair[0], pair[1]]), 0.6)));
    found.extend(outline.windows(3).map(|run| (hash(&["meanings", run[0], run[1], run[2]]), 0.4)));
    // A "not" before a move denies it, and one after it seldom does.
    if let Some(at) = outline.iter().position(|meaning| MOVE_STARTS.contains(meaning)) {
        found.extend(outline[..at].iter().map(|meaning| (hash(&["before", meaning]), 0.6)));
        found.extend(outline[at + 1..].iter().map(|meaning| (hash(&["after", meaning]), 0.6)));
    }
    found
}
