//! "Let me try": a lesson's one move to find.

use super::{Subject, Teaching};
use crate::{
    chess::{Game, Move},
    dialogue::{
        Dialogue, Reply,
        task::{Attempt, Mark, TaskKind, Then},
    },
    knowledge::{Exercise, Topic, puzzle::Theme},
    language::{Difficulty, PracticeRequest, PuzzleRequest, Request, TeachingRequest, ViewRequest},
};

/// Of the puzzles that follow an exercise on a tactic.
const LEARNERS_RATING: u16 = 800;

struct LessonTask {
    topic: Topic,
    exercise: &'static Exercise,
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
                let attempt = Attempt::new(Game::new(exercise.position())).impersonal(true);
                self.start_task(attempt, LessonTask { topic, exercise }, reply);
            }
            None => reply.say(topics.first().copied().map_or(Teaching::NoSubject, Teaching::NoExercise)),
        }
    }
}

impl LessonTask {
    fn say(&self, teaching: Teaching, reply: &mut Reply) {
        reply.topic = Some(self.topic.id());
        reply.say(teaching);
    }
}

impl TaskKind for LessonTask {
    fn present(&self, _: &Attempt, reply: &mut Reply) {
        self.say(Teaching::Task(self.exercise), reply);
    }

    fn mark(&mut self, mv: Move, _: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) -> Mark {
        let is_right = self.exercise.solutions().contains(&mv);
        self.say(
            if is_right { Teaching::Solved(self.exercise, mv) } else { Teaching::Missed(self.exercise, mv) },
            reply,
        );
        if is_right { Mark::Solved } else { Mark::Wrong }
    }

    fn after_miss(&mut self, attempt: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) {
        attempt.hints = 1;
        self.say(Teaching::Hint(self.exercise), reply);
    }

    fn hint(&mut self, attempt: &Attempt, _: &mut Dialogue, reply: &mut Reply) -> bool {
        if attempt.hints == 0 {
            self.say(Teaching::Hint(self.exercise), reply);
        }
        attempt.hints == 0
    }

    fn reveal(&mut self, _: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) -> Mark {
        self.say(Teaching::Revealed(self.exercise, self.exercise.solutions()[0]), reply);
        Mark::Failed
    }

    fn finish(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Then {
        if dialogue.tutor.in_course {
            dialogue.offer_next_step(reply)
        } else {
            self.leave(attempt, dialogue, reply)
        }
        Then::Close
    }

    fn another(&self, _: &Attempt, dialogue: &Dialogue) -> Option<Request> {
        if dialogue.tutor.in_course {
            return Some(Request::Teaching(TeachingRequest::Course));
        }
        let themes = [Theme::taught_by(self.topic)?].into_iter().collect();
        let wanted = PuzzleRequest { difficulty: Difficulty::Near(LEARNERS_RATING), themes, side: None };
        Some(Request::Practice(PracticeRequest::Puzzle(wanted)))
    }

    fn leave(&mut self, _: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) {
        reply.topic = Some(self.topic.id());
        if dialogue.tutor.in_course { dialogue.pause_course(reply) } else { dialogue.say_back_to_game(reply) }
    }

    /// A learner who says "help" wants a hint, and one who says "undo" wants out.
    fn handle(
        &mut self,
        request: &Request,
        attempt: &mut Attempt,
        dialogue: &mut Dialogue,
        reply: &mut Reply,
    ) -> Option<Then> {
        match request {
            Request::Help if attempt.hints == 0 => self.after_miss(attempt, dialogue, reply),
            Request::Help | Request::Teaching(TeachingRequest::ShowMe) => {
                self.reveal(attempt, dialogue, reply);
                return Some(self.finish(attempt, dialogue, reply));
            }
            Request::ShowBoard { .. } | Request::Teaching(TeachingRequest::LetMeTry) => self.present(attempt, reply),
            Request::View(ViewRequest::Next)
            | Request::Teaching(TeachingRequest::Course)
            | Request::Practice(PracticeRequest::Another)
                if dialogue.tutor.in_course =>
            {
                dialogue.continue_course(reply);
                return Some(Then::Close);
            }
            Request::Undo { .. } | Request::View(ViewRequest::Back(_)) if dialogue.context().line.is_none() => {
                self.leave(attempt, dialogue, reply);
                return Some(Then::Close);
            }
            _ => return None,
        }
        Some(Then::Stay)
    }
}
