//! Starting games, choosing sides, and taking moves back.

use rand::RngExt;

use super::{Dialogue, Effect, Notice, Pending, Reply, Side, Sitting, Statement};
use crate::{
    chess::{Game, Position},
    language::SideChoice,
};

impl Dialogue {
    pub(super) fn choose_side(&mut self, choice: SideChoice, reply: &mut Reply) {
        let side = match choice {
            SideChoice::Color(color) => Side::Color(color),
            SideChoice::Random => Side::random(&mut self.means.rng),
            SideChoice::Swap => Side::Color(!self.seat()),
            SideChoice::Both => Side::Both,
        };
        if self.sitting.is_over() && self.sitting.side.is_some() {
            let fresh = self.fresh_sitting(self.game().start().is_chess960());
            return self.begin(Sitting { side: Some(side), ..fresh }, false, reply);
        }
        if let Some(sitting) = self.same_odds_as(side) {
            return self.begin(sitting, true, reply);
        }
        self.sitting.assisted |= self.sitting.side != Some(side) && self.game().moves().len() > 1;
        self.sitting.side = Some(side);
        self.sitting.flipped = false;
        self.take_up_game(reply);
    }

    /// Says who plays what, and gets the game going from where it stands.
    pub fn take_up_game(&mut self, reply: &mut Reply) {
        let Some(side) = self.sitting.side else { return };
        reply.say(Statement::Sides(side));
        reply.board_changed = true;
        if let Some(outcome) = self.game().outcome() {
            reply.say(self.sitting.recorded_result().map_or(Statement::Ended(outcome), Statement::from));
        } else if self.sitting.is_bots_turn() {
            self.finish_turn(self.game().moves().len(), reply);
        } else {
            self.say_last_move(reply);
            self.say_turn(reply);
            self.follow_rehearsal(self.game().moves().len(), reply);
        }
    }

    pub(super) fn new_game(&mut self, chess960: bool, reply: &mut Reply) {
        let fresh = self.fresh_sitting(chess960);
        self.replace_game(fresh, reply);
    }

    /// The colours are asked again, unless the bot is the referee.
    pub(super) fn fresh_sitting(&mut self, chess960: bool) -> Sitting {
        let start =
            if chess960 { Position::chess960(self.means.rng.random_range(0..960)) } else { Position::default() };
        let side = self.sitting.side.filter(|&side| side == Side::Both);
        Sitting { assisted: false, ..self.sitting.successor(Game::new(start), side) }
    }

    /// Asks first if that would abandon a game.
    pub(super) fn replace_game(&mut self, with: Sitting, reply: &mut Reply) {
        if self.sitting.is_under_way() {
            reply.say(Notice::ConfirmAbandon);
            self.pending = Some(Pending::Replace { with: Box::new(with), then: Vec::new() });
        } else {
            self.begin(with, false, reply);
        }
    }

    /// Puts another game on the board, and gives back the old one.
    pub fn swap_sitting(&mut self, sitting: Sitting, reply: &mut Reply) -> Sitting {
        let old = std::mem::replace(&mut self.sitting, sitting);
        self.pending = None;
        self.last_search = None;
        self.end_rehearsal_in(&old.game);
        self.board_changed(reply);
        old
    }

    pub(super) fn begin(&mut self, sitting: Sitting, abandoned: bool, reply: &mut Reply) {
        let old = self.swap_sitting(sitting, reply);
        reply.effects.push(Effect::SetAside { sitting: Box::new(old), abandoned });
        if self.game().moves().is_empty() && !self.sitting.assisted {
            reply.say(if self.position().is_chess960() { Notice::NewChess960Game } else { Notice::NewGame });
            self.follow_users_rating(reply);
        }
        self.announce_odds(reply);
        self.take_up_game(reply);
    }

    /// A turn is the user's move with the bot's answer, or one ply when the user plays both sides.
    pub(super) fn undo(&mut self, turns: u32, reply: &mut Reply) {
        let was_over = self.sitting.is_over();
        let can_take_back = self.last_ply_to_undo().is_some();
        let was_declared = self.sitting.game.reopen();
        if was_declared || was_over && can_take_back {
            self.unfinish(turns, reply);
        }
        if was_declared {
            // Time can't be taken back, so a game that goes on after a fallen flag has no clock.
            self.sitting.clock.take_if(|clock| clock.remaining.iter().any(|left| left.is_zero()));
            if !self.sitting.is_bots_turn() {
                reply.say(Notice::Reopened);
                return self.say_turn(reply);
            }
        }
        let mut taken_back = Vec::new();
        for _ in 0..turns.max(1) {
            let Some(ply) = self.last_ply_to_undo() else {
                break;
            };
            let turn = self.game().moves()[ply..].to_vec();
            turn.iter().for_each(|_| self.sitting.take_back_ply());
            taken_back.splice(..0, turn.iter().copied());
            self.sitting.undone.push(turn);
        }
        if taken_back.is_empty() {
            reply.say(if was_over && !self.sitting.is_over() { Notice::Reopened } else { Notice::NothingToUndo });
        } else {
            self.sitting.assisted = true;
            self.sitting.worth_saving = true;
            self.board_changed(reply);
            reply.say(Statement::TakenBack(self.position(), taken_back));
            self.say_turn(reply);
        }
        if self.sitting.is_bots_turn() {
            self.sitting.plays_to_the_end = true;
            self.finish_turn(self.game().moves().len(), reply);
        }
    }

    fn last_ply_to_undo(&self) -> Option<usize> {
        self.game().last_ply_by(self.sitting.user_color().unwrap_or(!self.position().turn()))
    }

    pub(super) fn redo(&mut self, reply: &mut Reply) {
        if self.sitting.is_over() {
            return reply.say(Notice::GameIsOver);
        }
        let Some(turn) = self.sitting.undone.pop() else { return reply.say(Notice::NothingToRedo) };
        let (first_ply, still_undone) = (self.game().moves().len(), std::mem::take(&mut self.sitting.undone));
        turn.into_iter().for_each(|mv| self.make(mv, reply));
        self.sitting.undone = still_undone;
        self.finish_turn(first_ply, reply);
    }
}
