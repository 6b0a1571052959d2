//! The bot as a player: choosing its move, and knowing how it stands.

use std::time::Duration;

use super::{Dialogue, Pending, Preference, Reply};
use crate::{
    chess::{Color, Move},
    engine::{Level, Limits, Style},
    insight::Moment,
};

/// What of a persona shows in its play.
#[derive(Clone, Debug, Default)]
pub struct Opponent {
    /// The people and things of its story, by which a question is known to be about those.
    pub story_names: Vec<String>,
    /// All the words of its story, in lower case and sorted.
    pub story_words: Vec<String>,
    pub id: String,
    pub style: Style,
    /// The names of the openings that it likes.
    pub openings: Vec<String>,
    pub declines_wagers: bool,
}

const LONG_THINK: Duration = Duration::from_secs(10);

impl Dialogue {
    /// The chat has listed the personas, so a bare name may follow.
    pub fn await_persona(&mut self, listed: Vec<(String, String)>, reply: &mut Reply) {
        reply.say(Preference::Personas(listed));
        self.pending = Some(Pending::Persona);
    }

    /// Moves, claims a draw or resigns if it is the bot's turn. Tells whether it claimed.
    pub(super) fn bot_acts(&mut self, reply: &mut Reply) -> bool {
        if !self.sitting.is_bots_turn() {
            return false;
        }
        if self.bot_claims_if_worse() {
            return true;
        }
        if self.resigns_unasked() {
            self.sitting.game.resign(self.position().turn());
        } else if let Some(mv) = self.book_move().or_else(|| self.choose_move(reply)) {
            self.make(mv, reply);
        }
        self.bot_claims_if_worse()
    }

    fn choose_move(&mut self, reply: &mut Reply) -> Option<Move> {
        let (limits, level, color) = (self.move_limits(), self.sitting.level, self.position().turn());
        let (game, means) = (&self.sitting.game, &mut self.means);
        let choice =
            self.engine.choose_move(game, level, &self.opponent.style, &limits, &mut means.rng, &means.stop)?;
        self.spend_time(color, choice.analysis.elapsed);
        // With a clock running, a pause would be taken from the user's time.
        if self.settings.pace && self.sitting.clock.is_none() {
            reply.pause = super::company::thinking_time(&self.position()).saturating_sub(choice.analysis.elapsed);
        }
        self.last_search = Some(choice.analysis);
        Some(choice.mv)
    }

    /// No limit at all leaves the level to its own budget.
    fn move_limits(&self) -> Limits {
        let longer = (self.settings.think_longer && self.sitting.level == Level::MAX).then_some(LONG_THINK);
        let hurried = self.sitting.clock.and_then(|clock| clock.allowance(self.position().turn(), longer));
        let time = hurried.or(longer).filter(|_| self.means.nodes.is_none());
        Limits { nodes: self.means.nodes, time, ..Limits::default() }
    }

    /// In centipawns, how a side stands at full strength, leaving aside any draw that could be claimed.
    pub(super) fn standing_of(&mut self, color: Color) -> i32 {
        let position = self.position().with_fresh_clock();
        let moment = Moment::new(position);
        let for_mover = self.analyst.at_a_glance(|analyst| analyst.study(&moment)).score.centipawns();
        if position.turn() == color { for_mover } else { -for_mover }
    }
}
