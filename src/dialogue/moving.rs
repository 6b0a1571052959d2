//! From a described move to a finished turn.

use super::{
    Dialogue, Pending, Played, Reply, Side, Sitting, Special, Statement, Verbosity, answers, task::Effort, view::Stage,
};
use crate::{
    chess::{Game, Move, Position, Refusal, Resolution},
    engine::Level,
    insight::Fact,
    language::{MoveDescription, Unknown},
};

impl Dialogue {
    /// A move on the stage's board. If several fit the user is asked which, and if none, told why.
    pub(super) fn try_move(&mut self, description: &MoveDescription, guessed: bool, reply: &mut Reply) {
        let board = self.view.stage_board(self.game());
        let (position, over) = (*board.position(), board.outcome().map(|_| Resolution::Refused(Refusal::GameOver)));
        let needs_a_yes = guessed || self.settings.confirm_moves && matches!(self.view.stage, Stage::Game);
        match over.unwrap_or_else(|| description.resolve(&position)) {
            Resolution::Move(mv) if needs_a_yes => {
                reply.say(Statement::ConfirmMove(position, mv));
                reply.choices = vec![position.san(mv)];
                self.pending = Some(Pending::ConfirmMove(mv));
            }
            Resolution::Move(mv) => self.user_chooses(mv, reply),
            Resolution::Several(moves) | Resolution::NeedsPromotion(moves) => self.ask_which(&position, moves, reply),
            Resolution::Refused(refusal) => self.refuse(&position, description, refusal, reply),
        }
    }

    pub(super) fn refuse(
        &mut self,
        position: &Position,
        description: &MoveDescription,
        refusal: Refusal,
        reply: &mut Reply,
    ) {
        let answer = answers::refusal(position, description, refusal, position.turn());
        (self.focus.attempt, self.focus.mv) = (Some(description.clone()), answer.mv);
        self.focus.piece = answer.piece.or(self.focus.piece);
        reply.illegal = answer.illegal;
        reply.statements.extend(answer.statements);
    }

    pub(super) fn ask_which(&mut self, position: &Position, mut moves: Vec<Move>, reply: &mut Reply) {
        // By piece, then from the a-file: an order that a listener can follow.
        moves.sort_by_key(|&mv| {
            (position.mover(mv), mv.from().file(), mv.from(), mv.is_castle(), mv.to().file(), mv.to())
        });
        reply.choices = moves.iter().map(|&mv| position.san(mv)).collect();
        reply.say(match Resolution::among(moves.clone()) {
            Some(Resolution::NeedsPromotion(moves)) => Statement::WhichPromotion(moves),
            _ => Statement::WhichMove(*position, moves.clone()),
        });
        self.pending = Some(Pending::WhichMove(moves));
    }

    /// Goes on with the moves left by an answer to "which one?".
    pub(super) fn pick(&mut self, mut moves: Vec<Move>, reply: &mut Reply) {
        let position = *self.view.stage_board(self.game()).position();
        moves.retain(|&mv| position.is_legal(mv));
        match moves[..] {
            [] => reply.say(Statement::NotUnderstood(Unknown::Move)),
            [mv] => self.try_move(&mv.into(), false, reply),
            _ => self.ask_which(&position, moves, reply),
        }
    }

    /// The user has settled on a legal move of the stage's board.
    pub(super) fn user_chooses(&mut self, mv: Move, reply: &mut Reply) {
        match &self.view.stage {
            Stage::Study(study) => self.try_out(&study.clone(), mv, reply),
            Stage::Task(_) => self.work_on_task(Effort::Try(mv), reply),
            Stage::Game => {
                if !self.queries_blunder(mv, reply) {
                    self.play_turn(mv, reply);
                }
            }
        }
    }

    /// Makes the user's move and the bot's answer.
    pub(super) fn play_turn(&mut self, mv: Move, reply: &mut Reply) {
        let first_ply = self.game().moves().len();
        self.make_users_move(mv, reply);
        self.finish_turn(first_ply, reply);
    }

    /// A move as the answer to "which colour?" takes the side to move.
    pub(super) fn make_users_move(&mut self, mv: Move, reply: &mut Reply) {
        self.sitting.side = self.sitting.side.or(Some(Side::Color(self.position().turn())));
        self.make(mv, reply);
    }

    /// Puts a move on the game's board, for whoever's turn it is.
    pub(super) fn make(&mut self, mv: Move, reply: &mut Reply) {
        let (before, by_user) = (self.position(), !self.sitting.is_bots_turn());
        if self.sitting.game.play(mv).is_ok() {
            reply.played.push(Played { by_user, before, mv });
            self.sitting.worth_saving = true;
            self.sitting.undone.clear();
            if let Some(clock) = &mut self.sitting.clock {
                clock.press(before.turn());
            }
            self.board_changed(reply);
        }
    }

    /// What was spoken of on the old board no longer applies.
    pub(super) fn board_changed(&mut self, reply: &mut Reply) {
        self.set_stage(Stage::Game, reply);
        self.tutor.board_changed();
        self.another = None;
    }

    /// Lets the bot answer if it is its turn, then reports the moves from `first_ply` on.
    pub(super) fn finish_turn(&mut self, first_ply: usize, reply: &mut Reply) {
        let claimed = self.bot_acts(reply);
        self.say_moves_since(first_ply, reply);
        let has_moved = self.game().moves().len() > first_ply;
        let is_talking = has_moved && self.settings.verbosity > Verbosity::Silent;
        if is_talking {
            self.comment_on_turn(first_ply, reply);
        }
        if has_moved {
            self.guide_turn(first_ply, reply);
            self.announce_attacks(first_ply, reply);
        }
        if is_talking {
            self.keep_company(reply);
        }
        self.follow_rehearsal(first_ply, reply);
        self.report_state(claimed, reply);
    }

    pub(super) fn say_moves_since(&self, first_ply: usize, reply: &mut Reply) {
        let is_answered = self.sitting.bot_color().is_some() && self.game().moves().len() == first_ply + 2;
        let from = first_ply + usize::from(is_answered && !self.settings.echo);
        let (start, moves) = (self.game().positions()[from], &self.game().moves()[from..]);
        if from > first_ply && start.is_check() {
            reply.say(super::Guidance::GaveCheck);
        }
        if !moves.is_empty() {
            reply.say(Statement::Moves(start, moves.to_vec()));
        }
    }

    /// The sentence or two that follow the moves from `first_ply` on. The game may have just ended.
    fn comment_on_turn(&mut self, first_ply: usize, reply: &mut Reply) {
        if !self.is_guided() {
            self.remark_on_opening(first_ply, reply);
        }
        self.explain_special_moves(first_ply, reply);
        self.remark_on_moves(first_ply, reply);
    }

    /// Beginners take castling, en passant and promotion for bugs, so each is explained once.
    fn explain_special_moves(&mut self, first_ply: usize, reply: &mut Reply) {
        let is_for_beginners = self.sitting.level < Level::NORMAL || self.is_guided();
        if !is_for_beginners || self.settings.verbosity < Verbosity::Normal {
            return;
        }
        for (before, mv) in self.sitting.game.plies().skip(first_ply) {
            if let Some(special) = Special::of(mv)
                && self.profile.explained.insert(special)
            {
                reply.say(Statement::Special(special, *before, mv));
                reply.claim(Fact::special_move(before, mv));
            }
        }
    }

    /// Several moves in a line: the referee plays them, and an opponent asks whether to set the game up so.
    pub(super) fn offer_sequence(&mut self, written: &[String], reply: &mut Reply) {
        let first_ply = self.game().moves().len();
        let (game, first_ply) = match (replay(self.game().clone(), written), replay(Game::default(), written)) {
            (Ok(continued), _) => (continued, first_ply),
            (_, Ok(afresh)) => (afresh, 0),
            (Err(here), Err(afresh)) => {
                let (index, label) = if afresh.0 > here.0 { afresh } else { here };
                return reply.say(Statement::BadSequence { label, written: written[index].clone() });
            }
        };
        let moves = game.moves()[first_ply..].to_vec();
        if self.sitting.side == Some(Side::Both) && game.positions()[first_ply] == self.position() {
            moves.into_iter().for_each(|mv| self.make(mv, reply));
            self.say_moves_since(first_ply, reply);
            return self.report_state(false, reply);
        }
        reply.say(Statement::OfferSequence(game.positions()[first_ply], moves));
        let side = self.sitting.side.or(Some(Side::Color(game.position().turn())));
        let with = Box::new(Sitting { worth_saving: true, ..self.sitting.successor(game, side) });
        self.pending = Some(Pending::Replace { with, then: Vec::new() });
    }
}

/// The game after the written moves, or the index and number of the first that can't be made.
fn replay(mut game: Game, written: &[String]) -> Result<Game, (usize, String)> {
    for (index, text) in written.iter().enumerate() {
        let made = game.position().parse_san(text).is_ok_and(|mv| game.play(mv).is_ok());
        if !made {
            return Err((index, game.position().move_label()));
        }
    }
    Ok(game)
}
