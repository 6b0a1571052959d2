//! "Where were we?": the game, and the lessons.

use super::Guidance;
use crate::{
    dialogue::{Dialogue, Observation, Recollection, Reply, Statement, task::Effort, view::Stage},
    knowledge::Topic,
};

impl Dialogue {
    /// Nothing is on the board yet, so a saved game can take its place with no loss.
    pub fn is_unbegun(&self) -> bool {
        self.sitting.side.is_none() && *self.game() == Default::default() && self.view.is_game() && !self.is_in_course()
    }

    /// `is_taken_up` where the reply has just said who plays what, the last move and whose turn it is.
    pub fn recap(&mut self, is_taken_up: bool, reply: &mut Reply) {
        if matches!(self.view.stage, Stage::Task(_)) {
            return self.work_on_task(Effort::SeeAgain, reply);
        }
        if self.is_in_course() {
            reply.say(Guidance::CoursePlace(self.course_place()));
            return self.offer_next_step(reply);
        }
        let prompt = reply.statements.pop_if(|it| is_taken_up && matches!(it, Statement::Board(_, Observation::Turn)));
        if !self.view.is_game() {
            reply.say(Guidance::OtherBoard);
        }
        match (self.sitting.side, self.game().outcome()) {
            (None, _) => reply.say(Guidance::NoGameYet),
            (Some(_), Some(outcome)) => {
                self.say_last_move(reply);
                reply.say(self.sitting.recorded_result().map_or(Statement::Ended(outcome), Statement::from));
            }
            (Some(side), None) => {
                reply.say(Recollection::MoveNumber(self.position().fullmove_number()));
                if !is_taken_up {
                    reply.say(Statement::Sides(side));
                    self.say_last_move(reply);
                }
                if self.game().plies().any(|(before, mv)| before.victim(mv).is_some()) {
                    reply.say(Statement::Board(self.position(), Observation::Material));
                }
            }
        }
        self.recap_lessons(reply);
        if self.sitting.side.is_none() {
            self.say_sides(reply);
        } else if prompt.is_some() || !is_taken_up {
            self.say_turn(reply);
        }
        reply.board_changed |= self.sitting.side.is_some();
    }

    fn recap_lessons(&self, reply: &mut Reply) {
        let taught: Vec<Topic> =
            Topic::course().iter().copied().filter(|topic| self.profile.taught.contains(topic.id())).collect();
        if self.settings.guide && !taught.is_empty() {
            reply.say(Guidance::Taught(taught));
        }
        if self.profile.next_lesson.is_some() {
            reply.say(Guidance::CoursePlace(self.course_place()));
        }
    }

    pub(super) fn tell_progress(&self, reply: &mut Reply) {
        self.recap_lessons(reply);
        reply.say(Guidance::CourseContents(self.course_place()));
    }
}
