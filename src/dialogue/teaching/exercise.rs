//! "Let me try": one move to find on a side board, while the game waits untouched.

use super::{Subject, Teaching};
use crate::{
    chess::Game,
    dialogue::{
        Dialogue, Notice, Reply,
        task::{Effort, Task},
    },
    knowledge::{Exercise, Topic},
};

/// After this many wrong moves the answer is given.
const MOST_MISSES: u8 = 3;

pub struct Attempt {
    topic: Topic,
    exercise: &'static Exercise,
    pub board: Game,
    misses: u8,
    hinted: bool,
}

impl Dialogue {
    /// With no lesson in hand, the exercise is the course's next.
    pub(super) fn let_user_try(&mut self, reply: &mut Reply) {
        let topics = match self.tutor.subject {
            Some(Subject::Opening(opening)) => return self.rehearse(opening, opening.model_line(), reply),
            Some(Subject::Lesson(topic)) => [Some(topic), topic.parent()].into_iter().flatten().collect(),
            None => Topic::course()[self.course_place()..].to_vec(),
        };
        match topics.iter().find_map(|&topic| Some((topic, topic.exercise()?))) {
            Some((topic, exercise)) => {
                self.take_up_topic(topic, reply);
                reply.say(Teaching::Task(exercise));
                let board = Game::new(exercise.position());
                self.set_task(Some(Task::Exercise(Attempt { topic, exercise, board, misses: 0, hinted: false })));
            }
            None => reply.say(topics.first().copied().map_or(Teaching::NoSubject, Teaching::NoExercise)),
        }
    }

    pub(in crate::dialogue) fn work_on_exercise(&mut self, mut attempt: Attempt, effort: Effort, reply: &mut Reply) {
        let exercise = attempt.exercise;
        reply.topic = Some(attempt.topic.id());
        match effort {
            Effort::Try(mv) if exercise.solutions().contains(&mv) => {
                reply.say(Teaching::Solved(exercise, mv));
                return self.after_exercise(reply);
            }
            Effort::Try(mv) => {
                attempt.misses += 1;
                reply.say(Teaching::Missed(exercise, mv));
                if attempt.misses >= MOST_MISSES {
                    return self.reveal(exercise, reply);
                }
                attempt.hinted = true;
                reply.say(Teaching::Hint(exercise));
            }
            Effort::AskForHint if !attempt.hinted => {
                attempt.hinted = true;
                reply.say(Teaching::Hint(exercise));
            }
            Effort::SeeAgain => reply.say(Teaching::Task(exercise)),
            Effort::Skip if self.tutor.in_course => {
                self.set_task(None);
                return self.continue_course(reply);
            }
            Effort::AskForHint | Effort::GiveUp => return self.reveal(exercise, reply),
            Effort::Skip | Effort::Leave => return self.leave_exercise(reply),
        }
        self.keep_task(Task::Exercise(attempt));
    }

    fn reveal(&mut self, exercise: &'static Exercise, reply: &mut Reply) {
        reply.say(Teaching::Revealed(exercise, exercise.solutions()[0]));
        self.after_exercise(reply);
    }

    fn after_exercise(&mut self, reply: &mut Reply) {
        self.set_task(None);
        if self.tutor.in_course { self.offer_next_step(reply) } else { self.leave_exercise(reply) }
    }

    fn leave_exercise(&mut self, reply: &mut Reply) {
        self.set_task(None);
        if self.tutor.in_course {
            return self.pause_course(reply);
        }
        reply.say(Notice::BackToGame);
        if self.sitting.side.is_some() {
            self.say_turn(reply);
        }
    }
}
