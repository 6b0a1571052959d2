//! Words the company that a persona keeps: greetings, small talk, mood and callbacks.

mod greeting;
mod lore;
mod memory;
mod small_talk;

pub(super) use greeting::Greeting;
pub(super) use lore::Told;

use super::{Speaker, sentences, slots, speaker::Slots};
use crate::dialogue::{Callback, Company, Mood, MoodChange};

/// The moves, and two sentences after them.
const SENTENCES_IN_A_TURN: usize = 3;

impl Speaker<'_> {
    pub(super) fn company(&mut self, company: &Company) {
        match company {
            Company::Greeting { standing, asks_side } => self.greet(*standing, *asks_side),
            Company::AnotherGreeting(number) => self.greet_again(*number),
            Company::SmallTalk { heard, mood, upshot, follows_grief, .. } => {
                self.small_talk(heard, *mood, *upshot, *follows_grief)
            }
            Company::Memory(news) => self.memory_news(news),
            Company::Wager(news) => self.wager_news(news),
            Company::Afterthought { mood, callback } => self.afterthought(*mood, *callback),
        }
    }

    /// A callback goes first, because a mood can wait for the next move.
    fn afterthought(&mut self, mood: Option<MoodChange>, callback: Option<Callback>) {
        let has_room = sentences::split(&self.spoken.speech.to_string()).len() < SENTENCES_IN_A_TURN;
        if has_room
            && !self.is_grave
            && !callback.is_some_and(|callback| self.callback(callback))
            && let Some(change) = mood
        {
            self.now_and_then(mood_key(change), slots![]);
        }
    }

    fn callback(&mut self, callback: Callback) -> bool {
        match callback {
            Callback::Revenge(role) => self.now_and_then("callback.revenge", slots![role = role.name()]),
            Callback::Again(role) => self.now_and_then("callback.again", slots![role = role.name()]),
            Callback::Hero(role) => self.now_and_then("callback.hero", slots![role = role.name()]),
            Callback::Restless(role) => self.now_and_then("callback.restless", slots![role = role.name()]),
            Callback::QueensOff => self.now_and_then("callback.queens_off", slots![]),
            Callback::LongGame => self.now_and_then("callback.long_game", slots![]),
        }
    }

    /// Says a kind of remark unless it was made lately, in whatever wording.
    fn now_and_then(&mut self, key: &str, slots: Slots) -> bool {
        let is_said = self.memory.is_fresh(key) && self.maybe_remark(key, slots);
        if is_said {
            self.memory.take(&[key]);
        }
        is_said
    }
}

fn mood_key(MoodChange { from, to }: MoodChange) -> &'static str {
    match to {
        Mood::Losing => "mood.losing",
        Mood::Behind => "mood.behind",
        Mood::Level if from < Mood::Level => "mood.recovered",
        Mood::Level => "mood.slipped",
        Mood::Ahead => "mood.ahead",
        Mood::Winning => "mood.winning",
    }
}
