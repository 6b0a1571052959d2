//! The opponent as company: greetings, small talk, memory, wagers, mood and callbacks.

mod callback;
mod conversation;
mod facts;
mod memory;
mod mood;
mod pace;
mod wager;

pub use callback::Callback;
pub use conversation::Conversation;
pub use facts::{Recalled, Tone, UserFact, UserFacts};
pub use memory::{LastGame, MemoryNews};
pub use mood::{Mood, MoodChange};
pub use pace::thinking_time;
pub use wager::{Wager, WagerNews};

use serde::{Deserialize, Serialize};

use super::{Dialogue, Reply, Results, Statement, Verbosity};
use crate::chess::{Color, Game};
use crate::insight::Moment;
use crate::language::{Remark, SmallTalk};
use mood::Readings;

#[derive(Clone, Debug, PartialEq)]
pub enum Company {
    /// `asks_side` where the user has yet to choose a colour.
    Greeting {
        standing: Option<Standing>,
        asks_side: bool,
    },
    /// The greeting of this number, or else the next.
    AnotherGreeting(Option<u32>),
    SmallTalk {
        kind: SmallTalk,
        heard: Box<Remark>,
        mood: Mood,
        /// How the game ended, if it has.
        upshot: Option<Upshot>,
        /// The user has just told of a grief.
        follows_grief: bool,
    },
    Memory(MemoryNews),
    Wager(WagerNews),
    /// What might be added to a move, if the turn has room for it.
    Afterthought {
        mood: Option<MoodChange>,
        callback: Option<Callback>,
    },
}

/// How a game between the two ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Upshot {
    UserWon,
    BotWon,
    Drawn,
}

impl Upshot {
    fn of(game: &Game, user: Color) -> Option<Self> {
        let winner = game.outcome()?.winner();
        Some(winner.map_or(Self::Drawn, |winner| if winner == user { Self::UserWon } else { Self::BotWon }))
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The score between the user and this persona, in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub users_halves: u64,
    pub bots_halves: u64,
}

impl From<Results> for Standing {
    fn from(Results { wins, draws, losses }: Results) -> Self {
        let halves = |won| 2 * u64::from(won) + u64::from(draws);
        Self { users_halves: halves(wins), bots_halves: halves(losses) }
    }
}

/// How the two are getting on in one game.
#[derive(Clone, Debug, Default)]
pub struct Rapport {
    readings: Readings,
    user_is_upset: bool,
    /// The game before this one has been spoken of.
    has_looked_back: bool,
    has_settled_wager: bool,
}

impl Dialogue {
    pub(super) fn greet(&self, asks_side: bool, reply: &mut Reply) {
        reply.say(Statement::Company(Company::Greeting { standing: self.results().map(Standing::from), asks_side }));
    }

    /// Takes stock after a move of the bot's, and offers a mood or a callback to go with it.
    pub(super) fn keep_company(&mut self, reply: &mut Reply) {
        let has_just_moved = reply.played.last().is_some_and(|played| !played.by_user) && !self.sitting.is_over();
        let Some(bot) = self.sitting.bot_color().filter(|_| has_just_moved) else { return };
        // The search that chose the move is as weak as the level, so it is no guide to how things stand.
        let moment = Moment::of(self.game());
        let chance = (-self.analyst.at_a_glance(|analyst| analyst.study(&moment)).score).winning_chance();
        let (game, rapport) = (&self.sitting.game, &mut self.sitting.rapport);
        rapport.readings.record(game, bot, chance);
        let mood = rapport.readings.news().filter(|change| change.to <= Mood::Level || !rapport.user_is_upset);
        let callback = callback::callback(game).filter(|callback| !(callback.could_sting() && self.should_be_gentle()));
        if self.settings.verbosity < Verbosity::Normal {
            return;
        }
        if mood.is_some() || callback.is_some() {
            reply.say(Statement::Company(Company::Afterthought { mood, callback }));
        } else if self.is_lull(reply) {
            reply.statements.extend(self.raise_fact().or_else(|| self.raise_last_game()).map(Statement::from));
        }
    }

    /// Nothing in this turn, on the board or off it, needs the user's attention.
    fn is_lull(&self, reply: &Reply) -> bool {
        let is_quiet = reply.played.iter().all(|it| it.before.victim(it.mv).is_none()) && !self.position().is_check();
        let has_talked = reply.statements.iter().any(|it| matches!(it, Statement::Company(_) | Statement::Special(..)));
        is_quiet && !has_talked && !self.sitting.rapport.user_is_upset
    }

    fn upshot(&self) -> Option<Upshot> {
        Upshot::of(self.game(), self.sitting.user_color()?)
    }

    /// A game that is over leaves no mood behind.
    pub fn mood(&self) -> Mood {
        let bot = self.sitting.bot_color().filter(|_| !self.sitting.is_over());
        bot.map_or(Mood::Level, |bot| self.sitting.rapport.readings.mood(self.game(), bot))
    }

    /// Teasing someone who is upset, losing or beaten is gloating.
    pub fn should_be_gentle(&self) -> bool {
        let winner = self.game().outcome().and_then(|outcome| outcome.winner());
        let has_won = winner.is_some() && winner == self.sitting.bot_color();
        self.sitting.rapport.user_is_upset || has_won || self.mood() == Mood::Winning
    }
}
