//! "Teach me chess": the lessons in order, from wherever the user last stopped.

use super::Teaching;
use crate::{
    dialogue::{Dialogue, Pending, Reply},
    knowledge::{Answer, Topic},
    language::{Request, TeachingRequest, ViewRequest},
};

/// What a "yes" leads to in the course.
#[derive(Clone, Copy)]
pub enum Offer {
    Exercise,
    NextStep,
}

impl Dialogue {
    /// The index of the next lesson. It is kept by id, so that a changed course loses nobody's place.
    pub(in crate::dialogue) fn course_place(&self) -> usize {
        let is_next = |topic: &Topic| self.profile.next_lesson.as_deref() == Some(topic.id());
        Topic::course().iter().position(is_next).unwrap_or(0)
    }

    pub(in crate::dialogue) fn continue_course(&mut self, reply: &mut Reply) {
        let place = self.course_place();
        let topic = Topic::course()[place];
        self.profile.next_lesson = Topic::course().get(place + 1).map(|next| next.id().to_owned());
        self.tutor.in_course = true;
        reply.say(Teaching::CourseStep(place));
        self.say_answer(topic, Answer::Written(topic.introduction()), reply);
        if let Some(example) = topic.example() {
            reply.say(Teaching::Example(example));
        }
        if topic.exercise().is_some() {
            self.offer_exercise(reply);
        } else {
            self.offer_next_step(reply);
        }
    }

    pub(in crate::dialogue) fn is_in_course(&self) -> bool {
        self.tutor.in_course
    }

    pub(in crate::dialogue) fn offer_exercise(&mut self, reply: &mut Reply) {
        reply.say(Teaching::OfferExercise);
        self.pending = Some(Pending::Course(Offer::Exercise));
    }

    /// For "what do I do now?", which in the course is no call for a hint.
    pub(in crate::dialogue) fn repeat_offer(&mut self, offer: Offer, reply: &mut Reply) {
        reply.say(Teaching::HowToGoOn);
        match offer {
            Offer::Exercise => self.offer_exercise(reply),
            Offer::NextStep => self.offer_next_step(reply),
        }
    }

    pub(in crate::dialogue) fn offer_next_step(&mut self, reply: &mut Reply) {
        if self.profile.next_lesson.is_none() {
            self.tutor.in_course = false;
            return reply.say(Teaching::CourseFinished);
        }
        reply.say(Teaching::OfferStep(Topic::course()[self.course_place()]));
        self.pending = Some(Pending::Course(Offer::NextStep));
    }

    pub(super) fn pause_course(&mut self, reply: &mut Reply) {
        self.tutor.in_course = false;
        reply.say(Teaching::CoursePaused);
    }

    /// In the course, "next" is the next lesson and not the next move of the game.
    pub(in crate::dialogue) fn asks_for_next_step(&self, request: &Request) -> bool {
        let is_next = matches!(request, Request::View(ViewRequest::Next));
        let is_paused = self.profile.next_lesson.is_some() && self.view.is_game() && self.game().moves().is_empty();
        *request == Request::Teaching(TeachingRequest::Course) || (is_next && (self.tutor.in_course || is_paused))
    }

    pub(in crate::dialogue) fn answer_course_offer(&mut self, offer: Offer, yes: bool, reply: &mut Reply) {
        match (offer, yes) {
            (Offer::Exercise, true) => self.let_user_try(reply),
            (Offer::Exercise, false) => self.offer_next_step(reply),
            (Offer::NextStep, true) => self.continue_course(reply),
            (Offer::NextStep, false) => self.pause_course(reply),
        }
    }
}
