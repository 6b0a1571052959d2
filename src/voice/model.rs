//! An optional language model that plays the character around our own words.
//!
//! It is asked only after a turn is over, and what it returns is only text, so it cannot change the game.

mod client;
mod filter;
#[cfg(test)]
pub(crate) mod loopback;
mod paths;
mod prompt;
mod request;
mod response;
mod server;

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub use super::mentions::Owner;
pub use filter::Moved;
pub use server::{ModelServer, ModelUrlError};

use crate::dialogue::Mood;
use crate::persona::Persona;
use client::Failure;
use filter::{Filter, spoken_sentences};
use request::{Dialect, Query};

const EXCHANGES_IN_PROMPT: usize = 4;
const EXCHANGES_REMEMBERED: usize = 10;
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
    pub moves: &'a [Moved],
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
    pub fn contribute(&mut self, scene: &Scene, stop: &AtomicBool) -> Contribution {
        let contribution = match scene.occasion {
            Occasion::Other => Contribution::Nothing,
            _ if self.turns_to_rest > 0 => {
                self.turns_to_rest -= 1;
                Contribution::Nothing
            }
            _ => self.ask(scene, stop),
        };
        self.remember(scene, &contribution);
        contribution
    }

    pub fn forget(&mut self) {
        self.recent.clear();
    }

    fn ask(&mut self, scene: &Scene, stop: &AtomicBool) -> Contribution {
        let earlier = self.recent.iter().skip(self.recent.len().saturating_sub(EXCHANGES_IN_PROMPT));
        // A card's `{{pick}}` must come out the same in every turn.
        let messages = prompt::messages(scene, earlier, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        let (max_tokens, most_sentences) = if scene.occasion == Occasion::SmallTalk { (90, 3) } else { (50, 1) };
        let query = Query { messages, max_tokens, seed: self.rng.random_range(0..1 << 31) };
        match client::complete(&self.server, &mut self.dialect, &query, stop) {
            Ok(reply) => {
                self.failures_in_a_row = 0;
                self.vetted(&reply, scene, most_sentences).map_or(Contribution::Nothing, Contribution::Aside)
            }
            Err(Failure::Stopped) => Contribution::Nothing,
            Err(failure) => self.after_failure(&failure),
        }
    }

    fn vetted(&self, reply: &str, scene: &Scene, most_sentences: usize) -> Option<String> {
        // Small talk states no facts, so a piece in one of the persona's jokes is no licence to name it.
        let facts = if scene.occasion == Occasion::SmallTalk { "" } else { scene.our_words };
        let filter = Filter::new(facts, scene.moves);
        let names = scene.persona.names(scene.user);
        let answers = self.recent.iter().map(|exchange| exchange.answer.as_str());
        let said_before = answers.chain([facts]).collect::<Vec<_>>().join("\n").to_lowercase();
        let is_new = |sentence: &str| !said_before.contains(&sentence.to_lowercase());
        let mut kept = spoken_sentences(reply, names.character, names.user);
        // A character called "Red Queen" may say her own name.
        kept.retain(|sentence| is_new(sentence) && filter.allows(&sentence.replace(names.character, "")));
        kept.truncate(most_sentences);
        (!kept.is_empty()).then(|| kept.join(" "))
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
        let answer = match (contribution, scene.moves) {
            (Contribution::Aside(aside), _) => aside.clone(),
            (_, []) => scene.our_words.to_owned(),
            _ => return,
        };
        if self.recent.len() == EXCHANGES_REMEMBERED {
            self.recent.pop_front();
        }
        self.recent.push_back(Exchange { cue: prompt::cue(scene), answer });
    }
}

#[cfg(test)]
mod tests {
    use super::loopback::{Behaviour, Loopback, saying};
    use super::*;
    use crate::persona;

    fn turn(voice: &mut ModelVoice, occasion: Occasion, heard: &str) -> Contribution {
        let persona = &persona::find(persona::DEFAULT_ID, None).unwrap();
        let (our_words, mood) = ("1. e4 e5.", Mood::Level);
        let scene = Scene {
            persona,
            user: Some("Sam"),
            greeting: None,
            may_tease: false,
            occasion,
            heard,
            our_words,
            moves: &[],
            mood,
        };
        voice.contribute(&scene, &AtomicBool::new(false))
    }

    fn aside(text: &str) -> Contribution {
        Contribution::Aside(text.to_owned())
    }

    #[test]
    fn false_and_repeated_sentences_are_dropped() {
        let loopback = Loopback::start(vec![saying("I take your queen! Good luck. Have fun."), saying("Good luck.")]);
        let mut voice = ModelVoice::new(loopback.server(), 1);
        assert_eq!(turn(&mut voice, Occasion::Move, "e4"), aside("Good luck."));
        assert_eq!(turn(&mut voice, Occasion::Move, "e4"), Contribution::Nothing);
    }

    #[test]
    fn the_prompt_holds_the_card_the_conversation_and_the_facts() {
        let loopback = Loopback::start(vec![saying("Hello.")]);
        let mut voice = ModelVoice::new(loopback.server(), 1);
        assert_eq!(turn(&mut voice, Occasion::Other, "what is {{char}}?"), Contribution::Nothing);
        turn(&mut voice, Occasion::Move, "e4");
        let body = loopback.next_request().body;
        let content = |index: usize| body["messages"][index]["content"].as_str().unwrap();
        assert!(content(0).contains("Sam has come to play chess") && content(0).contains("do not tease"));
        assert_eq!(content(1), "what is {{char}}?");
        assert!(content(3).contains("1. e4 e5.") && content(3).contains("even"));
    }

    #[test]
    fn a_path_in_small_talk_is_not_sent() {
        let loopback = Loopback::start(vec![saying("Hello.")]);
        turn(&mut ModelVoice::new(loopback.server(), 1), Occasion::SmallTalk, "do you like /home/roe/My Games?");
        let body = loopback.next_request().body.to_string();
        assert!(body.contains("do you like") && !body.contains("/home") && !body.contains("My Games"), "{body}");
    }

    #[test]
    fn a_long_conversation_keeps_a_short_prompt() {
        let loopback = Loopback::start(vec![saying("Hello.")]);
        let mut voice = ModelVoice::new(loopback.server(), 1);
        let speech = "é".repeat(8_000);
        (0..50).for_each(|_| drop(turn(&mut voice, Occasion::Other, &speech)));
        turn(&mut voice, Occasion::SmallTalk, &speech);
        assert!(loopback.next_request().body.to_string().len() < 4_000);
    }

    #[test]
    fn a_failing_server_costs_one_notice_and_is_tried_less_often_until_it_recovers() {
        let loading = || Behaviour::Reply(503, String::new());
        let loopback = Loopback::start(vec![loading(), loading(), saying("Ready.")]);
        let mut voice = ModelVoice::new(loopback.server(), 1);
        let mut next = || turn(&mut voice, Occasion::SmallTalk, "hello");
        assert!(matches!(next(), Contribution::Notice(notice) if notice.contains("503")));
        assert_eq!([next(), next(), next()], [Contribution::Nothing, Contribution::Nothing, aside("Ready.")]);
    }
}
