//! Resignation, draws, and what follows the end of a game.

use super::{Dialogue, Notice, Pending, Reply, Statement};
use crate::{
    chess::{Color, Ending},
    engine::Level,
    language::{MoveDescription, Premise},
};

/// In centipawns: below this the bot stands worse, and above its opposite better.
const WORSE: i32 = -40;
const HOPELESS: i32 = -800;
/// In pawns, the deficit at which the bot begins to think of resigning, and the plies for which it must have lasted.
const HOPELESS_DEFICIT: i32 = 8;
const HOPELESS_PLIES: usize = 6;
/// A level game is played on until this move, or until this little material is left to each side.
const EARLIEST_DRAW: u32 = 30;
const LITTLE_MATERIAL: i32 = 10;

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
    fn is_in_play(&self, reply: &mut Reply) -> bool {
        if self.sitting.is_over() {
            reply.say(Notice::GameIsOver);
        } else if self.sitting.side.is_none() {
            reply.say(Notice::NotStarted);
        }
        !self.sitting.is_over() && self.sitting.side.is_some()
    }

    /// A claim where the Laws allow one, and otherwise an offer. A declared move is made first.
    pub(super) fn draw(&mut self, after: Option<&MoveDescription>, reply: &mut Reply) {
        if !self.is_in_play(reply) {
            return;
        }
        if let Some(described) = after {
            let first_ply = self.game().moves().len();
            let Some(mv) = self.resolve_or_ask(described, reply) else { return };
            self.make_users_move(mv, reply);
            self.say_moves_since(first_ply, reply);
        }
        if !self.sitting.game.claim_draw() && !self.sitting.is_over() {
            let verdict = self.judge_draw_offer();
            reply.say(verdict);
            if verdict == Notice::DrawAccepted {
                self.sitting.game.agree_draw();
            }
        }
        self.finish_turn(self.game().moves().len(), reply);
    }

    fn judge_draw_offer(&mut self) -> Notice {
        let Some(bot) = self.sitting.bot_color() else { return Notice::DrawAccepted };
        let (standing, position) = (self.standing_of(bot), self.position());
        let played_out = position.fullmove_number() >= EARLIEST_DRAW
            || Color::ALL.iter().all(|&color| position.material(color) <= LITTLE_MATERIAL);
        if standing > -2 * WORSE || played_out && standing > -WORSE {
            Notice::DrawDeclinedAhead
        } else if played_out || standing < 4 * WORSE {
            Notice::DrawAccepted
        } else if position.fullmove_number() < EARLIEST_DRAW / 2 {
            Notice::DrawDeclinedEarly
        } else {
            Notice::DrawDeclinedPlayLeft
        }
    }

    pub(super) fn bot_claims_if_worse(&mut self) -> bool {
        let Some(bot) = self.sitting.bot_color() else { return false };
        self.game().claimable_draw().is_some() && self.standing_of(bot) < WORSE && self.sitting.game.claim_draw()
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
            reply.say(Statement::Ended(outcome));
            self.sitting.worth_saving = true;
            self.count_result(outcome.winner());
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

    /// With a side, the question was whether that side has won.
    pub(super) fn say_result(&self, winner: Option<Color>, reply: &mut Reply) {
        let outcome = self.game().outcome();
        reply.answer_if_asked(outcome.is_some_and(|outcome| match reply.slant.premise {
            Some(Premise::Checkmate) => outcome.ending() == Ending::Checkmate,
            Some(Premise::Stalemate) => outcome.ending() == Ending::Stalemate,
            Some(Premise::Level) => outcome.winner().is_none(),
            _ => winner.is_none() || winner == outcome.winner(),
        }));
        match outcome {
            Some(outcome) => reply.say(Statement::Ended(outcome)),
            None => {
                reply.say(Notice::StillInPlay);
                self.say_turn(reply);
            }
        }
    }

    fn count_result(&mut self, winner: Option<Color>) {
        let Some(user) = self.sitting.user_color().filter(|_| !self.sitting.counted) else { return };
        self.sitting.counted = true;
        let won = winner.map(|winner| winner == user);
        self.profile.results.entry(self.opponent.id.clone()).or_default().add(won);
        if !self.sitting.assisted && self.game().moves().len() >= super::profile::FEWEST_RATED_PLIES {
            self.profile.rate(self.sitting.level, won);
        }
    }
}
