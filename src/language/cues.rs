//! Words that settle a detail once the intent is known. `words/cues.yaml` lists them.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{lexer::Token, lexicon::embedded, meaning::Meaning};

static CUES: LazyLock<HashMap<Cue, Vec<String>>> = LazyLock::new(|| embedded(include_str!("words/cues.yaml")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Undo,
    Takeback,
    Misheard,
    Resign,
    Draw,
    NewGame,
    Quit,
    Swap,
    Chance,
    Taking,
    Agree,
    Refuse,
    First,
    Second,
    AfterYou,
    Doubt,
    Condition,
    Newbie,
    Easy,
    Normal,
    Hard,
    Master,
    Max,
    NotAName,
    Level,
    Naming,
    NameFollows,
    Calling,
    Paste,
    SavedGames,
    Philidor,
    Repertoire,
    Ending,
    Mating,
    Holding,
    Offer,
    Claim,
    Repetition,
    FiftyMoves,
    Stalemate,
    DeadPosition,
    Consent,
    Courtesy,
    Overwrite,
    Ago,
    Latest,
    Penultimate,
    Outset,
    Worst,
    Live,
    ThatOne,
    Hindsight,
    Except,
    Fault,
    Timely,
    Meaning,
    Ability,
    Jumping,
    Circumstance,
    Example,
    Exercise,
    Pronoun,
    ThisGame,
    Versus,
    HowMany,
    More,
    Less,
    Same,
    Title,
    ThirdPerson,
    Why,
    Play,
    Correcting,
    Forget,
    ForgetThat,
    Continue,
    Amending,
    Party,
    UserWins,
    UserLoses,
    FirstPerson,
    Denying,
    Needing,
}

pub fn phrases<'a>() -> impl Iterator<Item = &'a str> {
    CUES.values().flatten().map(String::as_str)
}

impl Cue {
    /// Whether the words hold one of this cue's phrases.
    pub fn is_in(self, tokens: &[Token]) -> bool {
        self.position_in(&words(tokens)).is_some()
    }

    pub fn opens(self, tokens: &[Token]) -> bool {
        self.length_at_start(&words(tokens)).is_some()
    }

    pub fn position_in(self, words: &[&str]) -> Option<usize> {
        (0..words.len()).find(|&start| self.length_at_start(&words[start..]).is_some())
    }

    /// How many words the longest phrase has that the words begin with.
    pub fn length_at_start(self, words: &[&str]) -> Option<usize> {
        let phrases = CUES.get(&self).into_iter().flatten();
        let begins = |phrase: &&String| phrase.split(' ').enumerate().all(|(at, word)| words.get(at) == Some(&word));
        phrases.filter(begins).map(|phrase| phrase.split(' ').count()).max()
    }
}

/// The single words of some tokens, without punctuation.
pub fn words(tokens: &[Token]) -> Vec<&str> {
    let spoken = tokens.iter().filter(|token| !matches!(token.meaning, Meaning::Mark(_) | Meaning::Possessive));
    spoken.flat_map(|token| token.text.split(' ')).collect()
}
