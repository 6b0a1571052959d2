//! "Let me try": one move to find on a side board, while the game waits untouched.

use super::{Subject, Teaching};
use crate::{
    chess::{Game, Move, Resolution},
    dialogue::{Dialogue, Pending, Reply, Side},
    knowledge::{Exercise, Topic},
    language::{AnalysisQuestion, Asked, Request, TeachingRequest},
};

/// After this many wrong moves the answer is given.
const MOST_MISSES: u8 = 3;

pub struct Attempt {
    topic: Topic,
    exercise: &'static Exercise,
    pub board: Game,
    misses: u8,
    hinted: bool,
    /// The candidates, when the user has been asked which move was meant.
    choices: Vec<Move>,
}

impl Attempt {
    pub fn asked(&self) -> Asked<'_> {
        if self.choices.is_empty() { Asked::YesOrNo } else { Asked::Which(&self.choices) }
    }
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
                let attempt = Attempt { topic, exercise, board, misses: 0, hinted: false, choices: Vec::new() };
                self.pending = Some(Pending::Exercise(Box::new(attempt)));
            }
            None => reply.say(topics.first().copied().map_or(Teaching::NoSubject, Teaching::NoExercise)),
        }
    }

    /// Tells whether the request was dealt with. The exercise never ends in silence, or a move meant for it could be
    /// made in the game.
    pub(in crate::dialogue) fn answer_exercise(
        &mut self,
        mut attempt: Box<Attempt>,
        request: &Request,
        reply: &mut Reply,
    ) -> bool {
        use TeachingRequest as T;
        let goes_on = match request {
            Request::Move { .. } | Request::Pick(_) => self.try_on_side_board(&mut attempt, request, reply),
            Request::Analysis(AnalysisQuestion::Hint) | Request::Help if !attempt.hinted => {
                attempt.hinted = true;
                reply.say(Teaching::Hint(attempt.exercise));
                true
            }
            Request::Analysis(AnalysisQuestion::Hint | AnalysisQuestion::BestMove)
            | Request::Teaching(T::ShowMe)
            | Request::Resign => self.reveal(&attempt, reply),
            Request::Board(_) | Request::Legality(_) | Request::Analysis(_) => {
                self.answer_on_side_board(&mut attempt, request, reply);
                true
            }
            Request::ShowBoard { .. } | Request::Answer(true) | Request::Teaching(T::LetMeTry) | Request::Moves(_) => {
                reply.say(Teaching::Task(attempt.exercise));
                true
            }
            Request::Teaching(T::Question(_) | T::Decode(_) | T::More) | Request::Chat { .. } | Request::Setting(_) => {
                self.dispatch(request.clone(), reply);
                reply.say(Teaching::StillOnSideBoard);
                self.pending.is_none()
            }
            Request::Answer(false) | Request::Undo { .. } => {
                self.leave_side_board(reply);
                false
            }
            _ if self.asks_for_next_step(request) => {
                self.continue_course(reply);
                false
            }
            _ => {
                reply.say(Teaching::BackToGame);
                return false;
            }
        };
        if goes_on {
            self.pending = Some(Pending::Exercise(attempt));
        }
        true
    }

    /// Tells whether the exercise goes on.
    fn try_on_side_board(&mut self, attempt: &mut Attempt, request: &Request, reply: &mut Reply) -> bool {
        reply.topic = Some(attempt.topic.id());
        let resolution = match request {
            Request::Move { described, .. } => Some(described.resolve(attempt.board.position())),
            Request::Pick(moves) => Resolution::among(moves.clone()),
            _ => None,
        };
        attempt.choices.clear();
        match resolution {
            Some(Resolution::Move(mv)) => return self.judge_attempt(attempt, mv, reply),
            // The game's own code asks which move was meant, or says why there is none.
            _ => self.answer_on_side_board(attempt, request, reply),
        }
        true
    }

    fn judge_attempt(&mut self, attempt: &mut Attempt, mv: Move, reply: &mut Reply) -> bool {
        if attempt.exercise.solutions().contains(&mv) {
            reply.say(Teaching::Solved(attempt.exercise, mv));
            self.after_exercise(reply);
            return false;
        }
        attempt.misses += 1;
        reply.say(Teaching::Missed(attempt.exercise, mv));
        if attempt.misses >= MOST_MISSES {
            return self.reveal(attempt, reply);
        }
        attempt.hinted = true;
        reply.say(Teaching::Hint(attempt.exercise));
        true
    }

    /// Ends the exercise, and so always tells that it doesn't go on.
    fn reveal(&mut self, attempt: &Attempt, reply: &mut Reply) -> bool {
        reply.say(Teaching::Revealed(attempt.exercise, attempt.exercise.solutions()[0]));
        self.after_exercise(reply);
        false
    }

    fn after_exercise(&mut self, reply: &mut Reply) {
        if self.tutor.in_course { self.offer_next_step(reply) } else { self.leave_side_board(reply) }
    }

    fn leave_side_board(&mut self, reply: &mut Reply) {
        if self.tutor.in_course {
            return self.pause_course(reply);
        }
        reply.say(Teaching::BackToGame);
        if self.sitting.side.is_some() {
            self.say_turn(reply);
        }
    }

    /// What is found out on the side board is not kept, since the exercise may end with any line.
    fn answer_on_side_board(&mut self, attempt: &mut Attempt, request: &Request, reply: &mut Reply) {
        let (focus, said_before) = (self.focus.clone(), reply.statements.len());
        self.consultation.board_changed();
        self.on_side_board(&attempt.board, Some(Side::Both), &mut attempt.choices, |this| {
            this.dispatch(request.clone(), reply);
        });
        self.consultation.board_changed();
        self.focus = focus;
        let said = reply.statements.split_off(said_before);
        reply.say(Teaching::OnSideBoard(said));
    }
}
