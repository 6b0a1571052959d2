//! A character's scene: its greetings, and the nudge to go on.

use super::{Company, Dialogue, Reply, Statement, view::Stage};
use crate::language::{Request, TeachingRequest};

impl Dialogue {
    pub(super) fn greet_again(&self, number: Option<u32>, reply: &mut Reply) {
        reply.say(Statement::Company(Company::AnotherGreeting(number)));
    }

    /// A bare "continue" goes on with whatever is in hand, and only failing that with the story.
    pub(super) fn in_hand(&self, request: Request) -> Request {
        let may_resume_course = self.profile.next_lesson.is_some() && !self.sitting.is_under_way();
        match &self.focus.request {
            _ if request != Request::GoOn => request,
            _ if matches!(self.view.stage, Stage::Task(_)) => Request::Teaching(TeachingRequest::Course),
            Some(Request::Chat { .. } | Request::Greeting(_) | Request::GoOn) => request,
            _ if self.tutor.in_course || may_resume_course => Request::Teaching(TeachingRequest::Course),
            Some(Request::Teaching(_) | Request::View(_)) => Request::Teaching(TeachingRequest::More),
            _ => request,
        }
    }

    pub(super) fn go_on(&self, reply: &mut Reply) {
        reply.say(Statement::Company(Company::GoOn));
        if self.sitting.side.is_some() && !self.sitting.is_over() {
            self.say_turn(reply);
        }
    }
}
