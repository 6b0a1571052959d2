//! The one question that the bot may be waiting on.

use super::{
    Dialogue, Effect, Notice, Reply, Sitting,
    teaching::{Attempt, Offer},
};
use crate::{
    chess::{Game, Move},
    language::{AnalysisQuestion, Asked, DrawKind, LoadRequest, Request, ReviewRequest, TeachingRequest},
};

pub enum Pending {
    WhichMove(Vec<Move>),
    /// A move that rests on a guessed word.
    ConfirmMove(Move),
    Resign,
    Undo,
    /// Whether to leave the game for this one, and the rest of the line that asked.
    Replace {
        with: Box<Sitting>,
        then: Vec<Request>,
    },
    Resume,
    Overwrite(String),
    MatePractice,
    ClaimDraw,
    Rematch,
    /// The offer of a review, or of its puzzles.
    Review(ReviewRequest),
    Retry(Box<super::review::Retry>),
    Forget,
    GameNumber,
    Persona,
    Exercise(Box<Attempt>),
    Course(Offer),
}

impl Pending {
    pub(super) fn asked(&self) -> Asked<'_> {
        match self {
            Self::WhichMove(moves) => Asked::Which(moves),
            Self::Retry(retry) => retry.asked(),
            Self::GameNumber => Asked::GameNumber,
            Self::Persona => Asked::Persona,
            Self::Exercise(attempt) => attempt.asked(),
            _ => Asked::YesOrNo,
        }
    }

    /// The board of an exercise, on which moves are read while it lasts.
    pub(super) fn side_board(&self) -> Option<&Game> {
        match self {
            Self::Retry(retry) => Some(retry.board()),
            Self::Exercise(attempt) => Some(&attempt.board),
            _ => None,
        }
    }
}

impl Dialogue {
    /// Tells whether the request was an answer. Any other drops the question, unless it wasn't understood.
    pub(super) fn answer_pending(&mut self, pending: Pending, request: &Request, reply: &mut Reply) -> bool {
        match (pending, request) {
            (pending, Request::Unknown { .. } | Request::Repeat) => {
                self.pending = Some(pending);
                return false;
            }
            (Pending::Retry(retry), _) => return self.answer_retry(retry, request, reply),
            (Pending::Review(_), Request::Teaching(TeachingRequest::LetMeTry)) => {
                self.answer_review(ReviewRequest::Retry, reply)
            }
            (Pending::Exercise(attempt), _) => return self.answer_exercise(attempt, request, reply),
            // The board in view is the lesson's, so a move can't be meant for the game.
            (Pending::Course(Offer::Exercise), Request::Move { .. }) => {
                self.answer_course_offer(Offer::Exercise, true, reply)
            }
            // A question on the side doesn't withdraw the offer of the next step.
            (pending @ Pending::Course(_), Request::Teaching(TeachingRequest::Question(_)) | Request::Chat { .. }) => {
                self.pending = Some(pending);
                return false;
            }
            (Pending::Resign, Request::Resign) => self.resign(reply),
            // Asking again is a yes to leaving the game, but for the game asked for now.
            (Pending::Replace { .. }, &Request::NewGame { chess960 }) => {
                let fresh = self.fresh_sitting(chess960);
                self.begin(fresh, true, reply);
            }
            (pending @ Pending::ConfirmMove(_), Request::Analysis(AnalysisQuestion::Why(None))) => {
                self.pending = Some(pending);
                return false;
            }
            (pending, Request::Answer(true)) => self.accept(pending, reply),
            (pending, Request::Answer(false)) => self.decline(&pending, reply),
            _ => return false,
        }
        true
    }

    fn accept(&mut self, pending: Pending, reply: &mut Reply) {
        match pending {
            Pending::WhichMove(moves) => self.pick(moves, reply),
            Pending::ConfirmMove(mv) => self.user_chooses(mv, reply),
            Pending::Resign => self.resign(reply),
            Pending::Undo => self.undo(1, reply),
            Pending::Replace { with, then } => {
                self.begin(*with, true, reply);
                then.into_iter().for_each(|request| self.dispatch(request, reply));
            }
            Pending::Resume => reply.effects.push(Effect::Load(LoadRequest::Latest)),
            Pending::Overwrite(file) => reply.effects.push(Effect::Export { file, overwrite: true }),
            Pending::MatePractice => reply.say(Notice::MatePractice),
            Pending::ClaimDraw => self.draw(DrawKind::Claim(None), None, reply),
            Pending::Rematch => self.new_game(self.game().start().is_chess960(), reply),
            Pending::Review(request) => self.answer_review(request, reply),
            Pending::Forget => self.forget(reply),
            Pending::Course(offer) => self.answer_course_offer(offer, true, reply),
            Pending::Retry(_) | Pending::GameNumber | Pending::Persona | Pending::Exercise(_) => {
                self.acknowledge(reply)
            }
        }
    }

    fn decline(&mut self, pending: &Pending, reply: &mut Reply) {
        match pending {
            Pending::Resume => reply.effects.push(Effect::DeclineResume),
            Pending::MatePractice => self.bot_resigns(reply),
            Pending::Resign | Pending::ClaimDraw => reply.say(Notice::PlayOn),
            Pending::Review(_) => self.leave_review(reply),
            Pending::Rematch => reply.say(Notice::Acknowledged),
            Pending::Course(offer) => self.answer_course_offer(*offer, false, reply),
            _ => self.acknowledge(reply),
        }
    }
}
