//! Help for those who are new to the game, and for those who follow it by ear.

mod alerts;
mod guide;
mod handling;
mod odds;
mod reading;
mod recap;
mod simpler;
mod statement;

pub use reading::BoardLine;
pub use statement::{Guidance, Peril};

use super::{Dialogue, Effect, Reply, review::Walk, view::AsideKind};
use crate::language::{Aid, Aspect, Request, TeachingRequest, ViewRequest};

/// What "next" and "I don't get it" refer to.
#[derive(Default)]
pub(super) struct Bookmarks {
    pub sequence: Option<Sequence>,
    point: simpler::Point,
    /// That point has been put more simply already.
    is_simplified: bool,
}

/// Something that is told a step at a time.
pub(super) enum Sequence {
    Lines(Box<reading::Reading>),
    Review(Walk),
}

impl Dialogue {
    pub(super) fn give_aid(&mut self, aid: Aid, reply: &mut Reply) {
        match aid {
            Aid::Simpler => self.simplify(reply),
            Aid::Spell { files, is_of_move } => reply.effects.push(Effect::Spell { files, is_of_move }),
            Aid::Recap => reply.effects.push(Effect::Recap),
            Aid::Progress => self.tell_progress(reply),
            Aid::Ranks { is_upwards } => self.read_ranks(is_upwards, reply),
            Aid::NextLine { is_back } => self.read_on(is_back, reply),
            Aid::Stretch(numbers) => self.read_moves(&numbers, reply),
            Aid::Typing => self.explain_typing(reply),
            Aid::Undoing => reply.say(Guidance::Undoing),
            Aid::Sound => reply.say(Guidance::Sound),
            Aid::Delegate(question) => self.choose_for_user(&question, reply),
            Aid::Amend(mv) => self.offer_amendment(mv, reply),
        }
    }

    /// Tells whether the request went on from what was last told, and has been answered as that.
    pub(super) fn follow_on(&mut self, request: &Request, reply: &mut Reply) -> bool {
        if matches!(request, Request::Ask(question) if question.aspect == Aspect::Purpose)
            && self.explain_solution(reply)
        {
            return true;
        }
        let is_step = self.is_between_steps();
        if is_step && *request == Request::Answer(false) {
            self.leave_sequence(reply);
            return true;
        }
        let is_back = match request {
            Request::View(ViewRequest::Next) => false,
            // Straight after a step, any word to go on will do.
            Request::Answer(true)
            | Request::View(ViewRequest::Continue)
            | Request::Teaching(TeachingRequest::More | TeachingRequest::Course)
                if is_step =>
            {
                false
            }
            Request::View(ViewRequest::Back(1)) if is_step => true,
            _ => return false,
        };
        match self.bookmarks.sequence {
            Some(Sequence::Lines(_)) if self.reading().is_some() => self.read_on(is_back, reply),
            Some(Sequence::Review(walk)) if self.current_review().is_some() => self.walk_on(walk, is_back, reply),
            _ if *request == Request::View(ViewRequest::Next) && self.has_nothing_next(request) => {
                reply.say(Guidance::NothingNext);
                self.say_turn(reply);
            }
            _ => return false,
        }
        true
    }

    /// The last reply was a step of a sequence, so a yes or a no says whether to go on.
    pub(super) fn is_between_steps(&self) -> bool {
        self.bookmarks.sequence.is_some() && matches!(self.bookmarks.point, simpler::Point::Step(_))
    }

    fn leave_sequence(&mut self, reply: &mut Reply) {
        reply.say(super::Notice::Acknowledged);
        if let Some(Sequence::Review(_)) = self.bookmarks.sequence.take() {
            self.leave_moment(reply);
            self.leave_review(reply);
        }
    }

    /// In a game under way, a stray "next" must not carry the board off to the first move.
    fn has_nothing_next(&self, request: &Request) -> bool {
        self.sitting.is_under_way()
            && self.sitting.untouched_original().is_none()
            && self.view.is_game()
            && self.view.aside_of(AsideKind::Supposed).is_none()
            && !self.asks_for_next_step(request)
    }

    /// After a request has been answered: it may have begun a sequence, or given "next" another meaning.
    pub(super) fn move_bookmark(&mut self, request: &Request) {
        match request {
            Request::Ask(question) => self.note_line_read(question),
            Request::View(_)
            | Request::Review(crate::language::ReviewRequest::Retry)
            | Request::Teaching(
                TeachingRequest::Course
                | TeachingRequest::CourseAfresh
                | TeachingRequest::CourseFrom(_)
                | TeachingRequest::LetMeTry,
            ) => self.bookmarks.sequence = None,
            _ => {}
        }
    }
}
