//! The one question that the bot may be waiting on.

use super::{Dialogue, Effect, Notice, Reply, Sitting, teaching::Offer};
use crate::{
    chess::Move,
    language::{
        Aid, Asked, Aspect, DrawKind, LoadRequest, Request, ReviewRequest, SettingChange, TeachingRequest, ViewRequest,
    },
};

pub enum Pending {
    WhichMove(Vec<Move>),
    /// A move that rests on a guessed word, or that the user or the coach wants confirmed.
    ConfirmMove(Move),
    /// The move to be made in place of the user's last.
    Amend(Move),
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
    /// What the last line may have meant.
    Readings(Vec<Request>),
    Forget,
    /// Whether to forget these facts.
    Erase(Vec<super::UserFact>),
    GameNumber,
    Persona,
    Drill,
    Player(Vec<String>, crate::language::ReportPart),
    ClearRepertoire(crate::language::Chapters),
    Course(Offer),
}

impl Pending {
    pub(super) fn asked(&self) -> Asked<'_> {
        match self {
            Self::WhichMove(moves) => Asked::Which(moves),
            Self::Readings(readings) => Asked::Reading(readings),
            Self::Resign | Self::Replace { .. } | Self::Overwrite(_) | Self::Forget | Self::Erase(_) => Asked::Consent,
            Self::GameNumber => Asked::GameNumber,
            Self::Persona => Asked::Persona,
            Self::Drill => Asked::Drill,
            Self::Player(names, part) => Asked::Player(names, *part),
            Self::ClearRepertoire(_) => Asked::Consent,
            _ => Asked::YesOrNo,
        }
    }
}

impl Dialogue {
    /// Tells whether the request was an answer. Any other drops the question, unless it wasn't understood.
    pub(super) fn answer_pending(&mut self, pending: Pending, request: &Request, reply: &mut Reply) -> bool {
        match (pending, request) {
            (Pending::Erase(_), Request::Chat { .. }) => return false,
            // Talk is answered, and the question stands unless that answer asks another.
            (pending, Request::Chat { remarks, .. }) if pending.asked() == Asked::Consent => {
                self.converse(remarks, false, reply);
                if self.pending.is_none() {
                    reply.say(Notice::PlainYesNeeded);
                    self.pending = Some(pending);
                }
            }
            (Pending::Resume, Request::Chat { .. } | Request::Setting(SettingChange::Name(_))) => {
                self.pending = Some(Pending::Resume);
                return false;
            }
            // "Yes, but..." is no yes, and what else it may be is not worth a guess.
            (pending, Request::Unknown(_) | Request::Unsure(_)) if pending.asked() == Asked::Consent => {
                reply.say(Notice::PlainYesNeeded);
                self.pending = Some(pending);
            }
            (pending, Request::Unknown(_) | Request::Repeat) => {
                self.pending = Some(pending);
                return false;
            }
            // Asking to hear a question again, or more simply, doesn't answer it.
            (pending, Request::Aid(Aid::Spell { .. } | Aid::Simpler))
                if !matches!(pending.asked(), Asked::Consent | Asked::Reading(_)) =>
            {
                self.pending = Some(pending);
                return false;
            }
            (Pending::Course(offer), Request::Ask(question))
                if matches!(question.aspect, Aspect::Hint | Aspect::Best) =>
            {
                self.repeat_offer(offer, reply)
            }
            (Pending::Review(ReviewRequest::Retry), Request::View(ViewRequest::Next)) => self.leave_review(reply),
            (Pending::Review(_), Request::Teaching(TeachingRequest::LetMeTry)) => {
                self.answer_review(ReviewRequest::Retry, reply)
            }
            // The board in view is the lesson's, so a move can't be meant for the game.
            (Pending::Course(Offer::Exercise), Request::Move { .. }) => {
                self.answer_course_offer(Offer::Exercise, true, reply)
            }
            // A question on the side doesn't withdraw the offer of the next step.
            (
                pending @ Pending::Course(_),
                Request::Teaching(TeachingRequest::Lesson(_) | TeachingRequest::Definition(_))
                | Request::Screen(_)
                | Request::Chat { .. },
            ) => {
                self.pending = Some(pending);
                return false;
            }
            (
                Pending::Resign,
                Request::View(ViewRequest::Return | ViewRequest::PlayOn)
                | Request::Load(LoadRequest::Latest)
                | Request::Revert,
            ) => reply.say(Notice::PlayOn),
            (
                Pending::Replace { .. } | Pending::Overwrite(_) | Pending::Forget,
                Request::View(ViewRequest::Return | ViewRequest::PlayOn)
                | Request::Load(LoadRequest::Latest)
                | Request::Revert,
            ) => self.acknowledge(reply),
            (pending @ Pending::ConfirmMove(_), Request::Ask(question)) if question.aspect == Aspect::Purpose => {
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
            Pending::Amend(mv) => self.amend(mv, reply),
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
            Pending::Erase(facts) => reply.say(self.erase(facts)),
            Pending::Course(offer) => self.answer_course_offer(offer, true, reply),
            Pending::Readings(mut readings) if readings.len() == 1 => {
                let request = readings.remove(0);
                reply.intents.push(request.intent());
                self.carry_out(request, reply);
            }
            Pending::Readings(readings) => self.offer_readings(readings, reply),
            Pending::ClearRepertoire(chapters) => self.drop_chapters(&chapters, reply),
            Pending::GameNumber | Pending::Persona | Pending::Drill | Pending::Player(..) => self.acknowledge(reply),
        }
    }

    pub(super) fn offer_readings(&mut self, readings: Vec<Request>, reply: &mut Reply) {
        let readings = super::readings::distinct(readings);
        reply.say(super::Statement::Readings(readings.clone()));
        self.pending = Some(Pending::Readings(readings));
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
