//! Resignation, and what follows the end of a game.

use super::{Dialogue, Effect, Notice, Pending, Reply, Statement};
use crate::{chess::Outcome, engine::Level};

/// In centipawns.
const HOPELESS: i32 = -1000;
/// In pawns, the deficit at which the bot begins to think of resigning, and the plies for which it must have lasted.
const HOPELESS_DEFICIT: i32 = 8;
const HOPELESS_PLIES: usize = 6;

impl Dialogue {
    pub(super) fn offer_resignation(&mut self, reply: &mut Reply) {
        if self.is_in_play(reply) {
            reply.say(Notice::ConfirmResign);
            self.pending = Some(Pending::Resign);
        }
    }

    pub(super) fn resign(&mut self, reply: &mut Reply) {
        self.sitting.game.resign(self.seat());
        self.report_state(false, reply);
    }

    pub(super) fn bot_resigns(&mut self, reply: &mut Reply) {
        self.sitting.game.resign(!self.seat());
        self.report_state(false, reply);
    }

    /// Says why not, if there is no game to resign or draw.
    pub(super) fn is_in_play(&self, reply: &mut Reply) -> bool {
        if self.sitting.is_over() {
            reply.say(Notice::GameIsOver);
        } else if self.sitting.side.is_none() {
            reply.say(Notice::NotStarted);
        }
        !self.sitting.is_over() && self.sitting.side.is_some()
    }

    /// At the low levels the user is asked first, since giving mate is what they have to learn.
    pub(super) fn resigns_unasked(&mut self) -> bool {
        self.sitting.level > Level::EASY && self.is_hopeless()
    }

    /// A game set up as already lost is practice, and is played out.
    fn is_hopeless(&mut self) -> bool {
        let Some(bot) = self.sitting.bot_color().filter(|_| !self.sitting.plays_to_the_end) else { return false };
        let positions = self.game().positions();
        let far_behind = |ply: usize| positions[ply].material_lead(bot) <= -HOPELESS_DEFICIT;
        let lasting =
            positions.len().checked_sub(HOPELESS_PLIES).is_some_and(|from| (from..positions.len()).all(far_behind));
        lasting && self.game().start().material_lead(bot) > -3 && self.standing_of(bot) <= HOPELESS
    }

    /// After anything that may have ended the game: the result, or what the user may now claim or choose.
    pub(super) fn report_state(&mut self, bot_claimed: bool, reply: &mut Reply) {
        if let Some(outcome) = self.game().outcome() {
            if bot_claimed {
                reply.say(Notice::BotClaimsDraw);
            }
            self.close_game(outcome, reply);
            return self.offer_review(reply);
        }
        if let Some(clock) = self.sitting.clock {
            reply.say(Statement::Clock(clock));
        }
        if let Some(ending) = self.game().claimable_draw() {
            reply.say(Statement::Claimable(ending));
            self.pending = Some(Pending::ClaimDraw);
        } else if self.sitting.level <= Level::EASY && self.is_hopeless() {
            reply.say(Notice::OfferMatePractice);
            self.sitting.plays_to_the_end = true;
            self.pending = Some(Pending::MatePractice);
        }
    }

    /// The game has just ended.
    pub(super) fn close_game(&mut self, outcome: Outcome, reply: &mut Reply) {
        reply.say(Statement::Ended(outcome));
        self.settle_wager(reply);
        self.sitting.worth_saving = true;
        self.sitting.has_just_ended = true;
    }

    /// An ending can be withdrawn only at once. Small talk and a yes or no don't count, but going over the game does.
    pub(super) fn let_ending_stand(&mut self, reply: &Reply) {
        let ended_now =
            reply.statements.iter().any(|it| matches!(it, Statement::Ended(_))) && !reply.has_answered_question;
        let is_idle = reply.intents.iter().all(|&intent| matches!(intent, "chat" | "answer" | "unknown"));
        self.sitting.has_just_ended &= ended_now || is_idle && self.current_review().is_none();
    }

    /// Before an undo of so many turns in a finished game: either its ending is withdrawn, or play goes on in a copy.
    pub(super) fn unfinish(&mut self, turns: u32, reply: &mut Reply) {
        self.sitting.assisted = true;
        if std::mem::take(&mut self.sitting.has_just_ended) && turns <= 1 {
            reply.effects.push(Effect::WithdrawEnding);
            self.reopen_wager();
        } else if !self.sitting.is_from_elsewhere {
            reply.say(Notice::GoingOnInCopy);
        }
    }
}
