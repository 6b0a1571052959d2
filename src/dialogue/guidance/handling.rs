//! Help with making a move: how to type one, leaving the choice to the bot, and putting a slip right.

use super::{Guidance, guide::move_to_try};
use crate::{
    chess::Move,
    dialogue::{
        Dialogue, Legality, Observation, Pending, Reply, Statement, answers,
        view::{Aside, AsideKind, Stage, Variation},
    },
    language::{Question, Request, ViewRequest},
};

/// Of a longer list of moves, none is singled out for a warning.
const MOST_WARNED_OF: usize = 3;

impl Dialogue {
    pub(super) fn explain_typing(&mut self, reply: &mut Reply) {
        let is_to_play = self.view.is_game() && !self.sitting.is_over() && !self.is_in_course();
        let example = move_to_try(&self.position()).filter(|_| is_to_play);
        if is_to_play && self.sitting.side.is_some() {
            self.say_turn(reply);
        }
        reply.say(Guidance::Typing);
        match example {
            Some(mv) => reply.say(Guidance::TypingExample(self.position(), mv)),
            None => self.say_what_to_do(reply),
        }
    }

    /// The bot names its choice and waits for a yes, since the move is still the user's.
    pub(super) fn choose_for_user(&mut self, question: &Question, reply: &mut Reply) {
        self.focus.mv = None;
        self.ask(question, reply);
        if let Some(mv) = self.focus.mv.filter(|_| self.view.is_game()) {
            reply.say(Guidance::OfferToPlay(self.position(), mv));
            self.pending = Some(Pending::ConfirmMove(mv));
        }
    }

    /// `mv` is a move of the position before the user's last.
    pub(super) fn offer_amendment(&mut self, mv: Move, reply: &mut Reply) {
        let is_in_game = matches!(self.view.stage, Stage::Game);
        let last = self.game().plies().nth_back(1).map(|(before, played)| (*before, played));
        match last.filter(|(before, _)| is_in_game && before.is_legal(mv)) {
            Some((before, played)) => {
                reply.say(Guidance::OfferAmendment { before, played, meant: mv });
                self.pending = Some(Pending::Amend(mv));
            }
            None => self.say_what_to_do(reply),
        }
    }

    /// A referee's turn is a single ply.
    pub(in crate::dialogue) fn amend(&mut self, mv: Move, reply: &mut Reply) {
        self.undo(if self.sitting.bot_color().is_some() { 1 } else { 2 }, reply);
        reply.statements.pop_if(|last| matches!(last, Statement::Board(_, Observation::Turn)));
        if self.position().is_legal(mv) {
            self.user_chooses(mv, reply);
        }
    }

    /// What a beginner or a listener needs beside the answer that anyone would get.
    pub(in crate::dialogue) fn round_off(&mut self, request: &Request, reply: &mut Reply) {
        match request {
            Request::Ask(_) if self.is_guided() => warn_of_losses(reply),
            Request::Undo { .. } => self.keep_undone_in_mind(reply),
            Request::View(ViewRequest::Go(_)) if self.settings.screen_reader && reply.board_changed => {
                let position = *self.board_in_view().0.position();
                reply.say(Statement::Board(position, Observation::Standing(position.occupied())));
            }
            _ => {}
        }
    }

    /// "Why was that bad?" is then about the move that was taken back.
    fn keep_undone_in_mind(&mut self, reply: &Reply) {
        let undone = reply.statements.iter().rev().find_map(|it| match it {
            Statement::TakenBack(start, moves) if *start == self.position() => moves.first().copied(),
            _ => None,
        });
        if let Some(variation) = undone.and_then(|mv| Variation::from(self.game().clone()).with(mv)) {
            self.focus.piece = undone.map(Move::from);
            self.view.aside = Some(Aside { variation, kind: AsideKind::SpokenOf });
        }
    }
}

/// To a beginner, "you can take it" sounds like advice.
fn warn_of_losses(reply: &mut Reply) {
    let Some(Statement::Legality(position, Legality::Pointed(moves) | Legality::Moves(moves))) =
        reply.statements.last()
    else {
        return;
    };
    if moves.len() <= MOST_WARNED_OF {
        let (position, losses) =
            (*position, Vec::from_iter(moves.iter().filter_map(|&mv| answers::loss(position, mv))));
        reply.statements.extend(losses.into_iter().map(|loss| Statement::Legality(position, loss)));
    }
}
