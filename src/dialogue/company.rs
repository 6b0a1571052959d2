//! The opponent as company: greetings, small talk, mood and callbacks.

mod callback;
mod mood;

pub use callback::Callback;
pub use mood::{Mood, MoodChange};

use super::{Dialogue, Notice, Pending, Reply, Results, Statement, Verbosity};
use crate::insight::Moment;
use crate::language::SmallTalk;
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
        heard: String,
        mood: Mood,
    },
    /// What might be added to a move, if the turn has room for it.
    Afterthought {
        mood: Option<MoodChange>,
        callback: Option<Callback>,
    },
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
}

impl Dialogue {
    pub(super) fn greet(&self, asks_side: bool, reply: &mut Reply) {
        let results = self.scorecard.results.get(&self.opponent.id).filter(|&&results| results != Results::default());
        reply.say(Statement::Company(Company::Greeting { standing: results.copied().map(Standing::from), asks_side }));
    }

    pub(super) fn small_talk(&mut self, kind: SmallTalk, heard: String, reply: &mut Reply) {
        if kind == SmallTalk::Slip && self.game().last_ply_by(self.seat()).is_some() {
            self.pending = Some(Pending::Undo);
            return reply.say(Notice::OfferUndo);
        }
        self.sitting.rapport.user_is_upset |= kind == SmallTalk::Frustration;
        reply.say(Statement::Company(Company::SmallTalk { kind, heard, mood: self.mood() }));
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
        if self.settings.verbosity >= Verbosity::Normal && (mood.is_some() || callback.is_some()) {
            reply.say(Statement::Company(Company::Afterthought { mood, callback }));
        }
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
