//! Choosing among wordings, and gathering one turn's speech.

use std::collections::HashMap;

use rand::{rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    Canvas, Diagram, Part, Speech,
    company::{Greeting, Told},
    phrasebook::{NEUTRAL, fill, slots_in},
};
use crate::{
    chess::{Bitboard, Color},
    dialogue::{Settings, Verbosity},
    insight::Fact,
    persona::Persona,
};

/// A wording is stale for this many turns after it is used.
const STALE_TURNS: u64 = 10;
/// A colourful line is noticed for much longer, so where there is a choice it rests for about a game.
const RESTING_TURNS: u64 = 80;

/// The families of keys that have a `lead_in`.
const LED_IN: [&str; 3] = ["hint", "refusal", "special"];

/// Values for a wording's slots, by name.
pub type Slots<'a> = &'a [(&'a str, Speech)];

/// Writes slots as `slots![piece = speech, count = "two"]`.
macro_rules! slots {
    ($($name:ident = $value:expr),* $(,)?) => {
        &[$((stringify!($name), $crate::voice::Speech::from($value))),*]
    };
}
pub(crate) use slots;

/// What the voice keeps between turns.
pub struct Memory {
    pub(super) rng: Xoshiro256PlusPlus,
    turn: u64,
    /// The turn in which each wording was last used.
    used: HashMap<String, u64>,
    pub(super) greeting: Option<Greeting>,
    pub(super) told: Told,
    /// The opening words of the anecdotes told on any day, the oldest first.
    pub tales: Vec<String>,
    /// What the front end can draw, and the board that it drew last, unless that is out of date.
    pub canvas: Canvas,
    pub drawn: Option<Diagram>,
}

impl Memory {
    pub fn new(rng: Xoshiro256PlusPlus) -> Self {
        Self {
            rng,
            turn: 0,
            used: HashMap::new(),
            greeting: None,
            told: Told::default(),
            tales: Vec::new(),
            canvas: Canvas::default(),
            drawn: None,
        }
    }

    /// Whether the last reply told something of the persona's own story.
    pub fn is_on_topic(&self) -> bool {
        self.told.is_on_topic
    }

    pub fn greeting_of(&self, persona: &Persona) -> Option<&str> {
        self.greeting.as_ref().filter(|it| it.persona_id == persona.id).map(|it| it.message.as_str())
    }

    /// Whether a wording has not been used lately.
    pub(super) fn is_fresh(&self, wording: &str) -> bool {
        self.is_unused_for(STALE_TURNS, wording)
    }

    pub(super) fn is_unused_for(&self, turns: u64, wording: &str) -> bool {
        self.used.get(wording).is_none_or(|&turn| self.turn - turn > turns)
    }

    /// Takes the wording unused for longest, so that a long game goes through them all.
    pub(super) fn take<'w>(&mut self, wordings: &[&'w str]) -> Option<&'w str> {
        let last_use = |wording: &str| self.used.get(wording).copied();
        let oldest = wordings.iter().map(|wording| last_use(wording)).min()?;
        let equally_old: Vec<&str> = wordings.iter().copied().filter(|wording| last_use(wording) == oldest).collect();
        let wording = *equally_old.choose(&mut self.rng)?;
        self.used.insert(wording.to_owned(), self.turn);
        Some(wording)
    }
}

/// Who is speaking, and to whom.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub persona: &'a Persona,
    pub user_name: Option<&'a str>,
    /// The user's colour, whose men are "your" and the others "my". With `None` they are "White's" and "Black's".
    pub seat: Option<Color>,
    pub settings: &'a Settings,
}

/// One turn's words.
#[derive(Clone, Debug, Default)]
pub struct Spoken {
    pub speech: Speech,
    /// The squares of the game's board that were spoken of.
    pub marked: Bitboard,
    /// Every claim about a position that the words make.
    pub facts: Vec<Fact>,
}

/// Words one turn.
pub struct Speaker<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) memory: &'a mut Memory,
    pub(super) spoken: Spoken,
    may_tease: bool,
    has_led_in: bool,
    /// Something sad has been spoken of, so the rest of the turn is in the neutral lines.
    pub(super) is_grave: bool,
    /// A line of the persona's own story has been told.
    pub(super) is_on_topic: bool,
}

impl<'a> Speaker<'a> {
    pub fn new(scene: Scene<'a>, memory: &'a mut Memory) -> Self {
        memory.turn += 1;
        Self {
            scene,
            memory,
            spoken: Spoken::default(),
            may_tease: scene.settings.teasing,
            has_led_in: false,
            is_grave: false,
            is_on_topic: false,
        }
    }

    /// Leaves out the persona's teasing lines in this turn, whatever the settings allow.
    pub fn gentle(self, is_gentle: bool) -> Self {
        Self { may_tease: self.may_tease && !is_gentle, ..self }
    }

    pub fn finish(self) -> Spoken {
        self.memory.told.end_turn(self.spoken.speech.to_string(), self.is_on_topic);
        self.spoken
    }

    /// Says a sentence that must be said, repeating a wording if none is fresh.
    pub(super) fn say(&mut self, key: &str, slots: Slots) {
        self.lead_in(key, slots);
        let sentence = self.phrase(key, slots);
        self.sentence(sentence);
    }

    /// Where a hint, a refusal or a rule will be in neutral words, the persona opens it with a few of its own.
    pub(super) fn lead_in(&mut self, key: &str, slots: Slots) {
        let family = key.split('.').next().unwrap_or_default();
        if !LED_IN.contains(&family) || std::mem::replace(&mut self.has_led_in, true) {
            return;
        }
        let has_own = self.wordings(key, slots)[0].iter().any(|it| self.memory.is_fresh(it));
        let [own, _] = self.wordings(&format!("lead_in.{family}"), &[]);
        // After a "no" or a place, the answer is already under way.
        let is_opening = self.spoken.speech.parts().is_empty() || family == "special";
        if !has_own && is_opening && self.scene.settings.verbosity >= Verbosity::Normal {
            self.take_filled(&own, &[]).into_iter().for_each(|it| self.sentence(it));
        }
    }

    /// Says a sentence only if a fresh wording is left, and tells whether it did.
    pub(super) fn maybe_say(&mut self, key: &str, slots: Slots) -> bool {
        self.fresh_phrase(key, slots).map(|sentence| self.sentence(sentence)).is_some()
    }

    /// Answers by the first key that has a rested wording, the persona's own before any neutral one. Tells whether it did.
    pub(super) fn maybe_answer(&mut self, keys: &[&str], slots: Slots) -> bool {
        let choices = [RESTING_TURNS, STALE_TURNS].into_iter().flat_map(|turns| [(turns, 0), (turns, 1)]);
        let sentence =
            choices.flat_map(|choice| keys.iter().map(move |key| (choice, key))).find_map(|((turns, whose), key)| {
                let mut wordings = self.wordings(key, slots)[whose].clone();
                wordings.retain(|wording| self.memory.is_unused_for(turns, wording));
                self.take_filled(&wordings, slots)
            });
        sentence.map(|sentence| self.sentence(sentence)).is_some()
    }

    /// The same, but repeating a wording of the last key if need be.
    pub(super) fn answer_with(&mut self, keys: &[&str], slots: Slots) {
        if !self.maybe_answer(keys, slots) {
            keys.last().into_iter().for_each(|key| self.say(key, slots));
        }
    }

    /// Says a reminder, unless it has been given in this conversation.
    pub(super) fn say_once(&mut self, key: &str, slots: Slots) {
        if self.memory.used.insert(key.to_owned(), self.memory.turn).is_none() {
            self.say(key, slots);
        }
    }

    /// Says a remark that can be done without, only if it has a wording not yet heard in this game.
    pub(super) fn maybe_remark(&mut self, key: &str, slots: Slots) -> bool {
        self.phrase_unused_for(RESTING_TURNS, key, slots).map(|sentence| self.sentence(sentence)).is_some()
    }

    /// A wording with its slots filled, not yet said.
    pub(super) fn phrase(&mut self, key: &str, slots: Slots) -> Speech {
        self.fresh_phrase(key, slots).unwrap_or_else(|| {
            let any = self.wordings(key, slots).concat();
            debug_assert!(!any.is_empty(), "no wording of {key} fits its slots");
            self.take_filled(&any, slots).unwrap_or_default()
        })
    }

    /// The persona's own wording if one is fresh, or else a fresh neutral one.
    pub(super) fn fresh_phrase(&mut self, key: &str, slots: Slots) -> Option<Speech> {
        self.phrase_unused_for(STALE_TURNS, key, slots)
    }

    fn phrase_unused_for(&mut self, turns: u64, key: &str, slots: Slots) -> Option<Speech> {
        self.wordings(key, slots).into_iter().find_map(|mut wordings| {
            wordings.retain(|wording| self.memory.is_unused_for(turns, wording));
            self.take_filled(&wordings, slots)
        })
    }

    /// The persona's and the neutral wordings of a key, without those that need a slot not given.
    fn wordings(&self, key: &str, slots: Slots) -> [Vec<&'a str>; 2] {
        let given = |name: &str| ["user", "char"].contains(&name) || slots.iter().any(|(slot, _)| *slot == name);
        let usable = |wording: &&str| slots_in(wording).all(given);
        // Whoever asks for less talk gets the point of a move without the quip.
        let is_plain = self.is_grave || self.scene.settings.verbosity < Verbosity::Normal && key.starts_with("remark.");
        let own = self.scene.persona.wordings(key, self.may_tease).filter(|_| !is_plain);
        let own: Vec<&str> = own.filter(usable).collect();
        let keeps_silent = self.scene.persona.is_wordless && key.starts_with("talk.") && !own.is_empty();
        let neutral = NEUTRAL.get(key).into_iter().flatten().map(String::as_str).filter(|_| !keeps_silent);
        [own, neutral.filter(usable).collect()]
    }

    fn take_filled(&mut self, wordings: &[&str], slots: Slots) -> Option<Speech> {
        let Scene { persona, user_name, .. } = self.scene;
        Some(fill(self.memory.take(wordings)?, |name| match name {
            "user" => Some(user_name.unwrap_or(&persona.calls_user).into()),
            "char" => Some(persona.name.as_str().into()),
            _ => slots.iter().find(|(slot, _)| *slot == name).map(|(_, value)| value.clone()),
        }))
    }

    /// Adds finished words, or a diagram or other block.
    pub(super) fn sentence(&mut self, sentence: impl Into<Speech>) {
        self.spoken.speech.push_sentence(sentence.into().capitalised());
    }

    /// Ends the line, if one is open.
    pub(super) fn new_line(&mut self) {
        if matches!(self.spoken.speech.parts().last(), Some(Part::Words(_) | Part::Move(_))) {
            self.spoken.speech.push(Part::Break);
        }
    }

    /// Marks squares on the game's board.
    pub(super) fn mark(&mut self, squares: Bitboard) {
        self.spoken.marked |= squares;
    }
}
