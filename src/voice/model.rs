//! An optional language model that plays the character around our own words.
//!
//! It is asked only after a turn is over, and what it returns is only text, so it cannot change the game.

mod budget;
mod client;
mod filter;
#[cfg(test)]
pub(crate) mod loopback;
mod paths;
mod prompt;
mod request;
mod response;
mod server;
mod stream;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use server::{ModelServer, ModelUrlError};

use crate::dialogue::Mood;
use crate::persona::{Names, Persona};
use client::Failure;
use filter::{Filter, settled, spoken_sentences};
use prompt::Prompt;
use request::{Dialect, Query};

/// As many of these are sent as the context has room for.
const EXCHANGES_REMEMBERED: usize = 50;
/// A sentence from one of the last so many is a repeat.
const EXCHANGES_NOT_REPEATED: usize = 10;
const LONGEST_REPLY_IN_TOKENS: u32 = 90;
/// Checking a sentence takes a pass of the language model, so a long reply is not read to its end.
const MOST_SENTENCES_CHECKED: usize = 12;
/// After each failure in a row the server is left alone for twice as many turns, up to this.
const LONGEST_REST: u32 = 16;

/// One finished turn, as the model needs to know it.
pub struct Scene<'a> {
    pub persona: &'a Persona,
    pub user: Option<&'a str>,
    /// The persona's first message, if the user was shown it.
    pub greeting: Option<&'a str>,
    pub may_tease: bool,
    pub occasion: Occasion,
    /// The user's line.
    pub heard: &'a str,
    /// The reply in our own words, which hold the turn's facts.
    pub our_words: &'a str,
    /// Those words tell something of the persona, which the model is not to make up afresh.
    pub is_of_its_story: bool,
    pub has_moves: bool,
    /// What the user has told of themselves, in their own words and the latest first.
    pub remembered: &'a [String],
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The model answers in place of the persona's lines.
    SmallTalk,
    /// The model adds a remark.
    Move,
    /// A lesson, an explanation or a command: the model only listens.
    Other,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Contribution {
    Aside(String),
    /// What went wrong with the server. It is given once a conversation.
    Notice(String),
    Nothing,
}

/// Is given each sentence as soon as it has passed the filter.
pub type Audience<'a> = &'a mut dyn FnMut(&str);

struct Exchange {
    cue: String,
    answer: String,
}

pub struct ModelVoice {
    server: ModelServer,
    dialect: Dialect,
    seed: u64,
    rng: Xoshiro256PlusPlus,
    recent: VecDeque<Exchange>,
    has_given_notice: bool,
    failures_in_a_row: u32,
    turns_to_rest: u32,
}

impl ModelVoice {
    pub fn new(server: ModelServer, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            server,
            dialect: Dialect::default(),
            seed,
            rng,
            recent: VecDeque::new(),
            has_given_notice: false,
            failures_in_a_row: 0,
            turns_to_rest: 0,
        }
    }

    /// Asks the model for its part in a turn, waiting until the timeout or until `stop` is set.
    /// With an `audience` the reply is streamed.
    pub fn contribute(&mut self, scene: &Scene, stop: &AtomicBool, audience: Option<Audience>) -> Contribution {
        let contribution = match scene.occasion {
            Occasion::Other => Contribution::Nothing,
            _ if self.turns_to_rest > 0 => {
                self.turns_to_rest -= 1;
                Contribution::Nothing
            }
            _ => self.ask(scene, stop, audience),
        };
        self.remember(scene, &contribution);
        contribution
    }

    pub fn forget(&mut self) {
        self.recent.clear();
    }

    fn ask(&mut self, scene: &Scene, stop: &AtomicBool, audience: Option<Audience>) -> Contribution {
        let is_talk = scene.occasion == Occasion::SmallTalk;
        let query = Query {
            messages: self.prompt(scene).messages(&self.recent),
            max_tokens: if is_talk { LONGEST_REPLY_IN_TOKENS } else { 50 },
            seed: self.rng.random_range(0..1 << 31),
            is_streamed: audience.is_some(),
        };
        // Small talk states no facts, so a piece in one of the persona's jokes is no licence to name it.
        let facts = if is_talk { "" } else { scene.our_words };
        let answers = self.recent.iter().rev().take(EXCHANGES_NOT_REPEATED).map(|exchange| exchange.answer.as_str());
        let mut aside = Aside {
            names: scene.persona.names(scene.user),
            filter: Filter::new(facts),
            said_before: answers.chain([facts]).collect::<Vec<_>>().join("\n").to_lowercase(),
            most_sentences: if is_talk { 3 } else { 1 },
            checked: 0,
            kept: Vec::new(),
            audience,
        };
        let listener = &mut |so_far: &str| aside.take_from(settled(so_far));
        let reply = client::complete(&self.server, &mut self.dialect, &query, stop, listener);
        match reply {
            Ok(reply) => _ = aside.take_from(&reply),
            // What has been shown stands, whatever became of the rest.
            Err(_) if !aside.kept.is_empty() => {}
            Err(Failure::Stopped) => return Contribution::Nothing,
            Err(failure) => return self.after_failure(&failure),
        }
        self.failures_in_a_row = 0;
        if aside.kept.is_empty() { Contribution::Nothing } else { Contribution::Aside(aside.kept.join(" ")) }
    }

    fn prompt<'a>(&self, scene: &'a Scene) -> Prompt<'a> {
        Prompt { scene, tokens: self.server.context - LONGEST_REPLY_IN_TOKENS as usize, seed: self.seed }
    }

    fn after_failure(&mut self, failure: &Failure) -> Contribution {
        self.turns_to_rest = (2_u32.saturating_pow(self.failures_in_a_row) - 1).min(LONGEST_REST);
        self.failures_in_a_row += 1;
        if std::mem::replace(&mut self.has_given_notice, true) {
            return Contribution::Nothing;
        }
        Contribution::Notice(format!(
            "The model's server {failure}. The persona's own lines stand in until it answers."
        ))
    }

    /// Our announcements of moves are kept out of the character's mouth, or a small model learns to make up its own.
    fn remember(&mut self, scene: &Scene, contribution: &Contribution) {
        let answer = match (contribution, scene.has_moves) {
            (Contribution::Aside(aside), _) => aside.clone(),
            (_, false) => scene.our_words.to_owned(),
            _ => return,
        };
        if self.recent.len() == EXCHANGES_REMEMBERED {
            self.recent.pop_front();
        }
        self.recent.push_back(Exchange { cue: self.prompt(scene).cue(), answer });
    }
}

/// The sentences of one reply that may be shown, gathered as they arrive.
struct Aside<'a, 'b> {
    names: Names<'a>,
    filter: Filter,
    /// In lower case.
    said_before: String,
    most_sentences: usize,
    checked: usize,
    kept: Vec<String>,
    audience: Option<Audience<'b>>,
}

impl Aside<'_, '_> {
    /// Checks the sentences that it has not yet seen of the reply so far, and breaks when it wants no more.
    fn take_from(&mut self, reply: &str) -> ControlFlow<()> {
        let Names { character, user } = self.names;
        for sentence in spoken_sentences(reply, character, user).into_iter().skip(self.checked) {
            self.wants_more()?;
            self.checked += 1;
            let lower_case = sentence.to_lowercase();
            // A character called "Red Queen" may say her own name.
            if !self.said_before.contains(&lower_case) && self.filter.allows(&sentence.replace(character, "")) {
                self.audience.iter_mut().for_each(|audience| audience(sentence));
                self.said_before.extend(["\n", &lower_case]);
                self.kept.push(sentence.to_owned());
            }
        }
        self.wants_more()
    }

    fn wants_more(&self) -> ControlFlow<()> {
        let has_enough = self.kept.len() == self.most_sentences || self.checked == MOST_SENTENCES_CHECKED;
        if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
