//! Lessons: answering a question, and going deeper on request.

mod course;
mod exercise;
mod openings;
mod statement;
mod tie_in;

pub(super) use course::Offer;
pub use statement::{OpeningNews, Sequel, Teaching, TieIn};

use super::{Dialogue, Reply};
use crate::{
    chess::{
        Bitboard, MovePattern, Position,
        pattern::{Castling, Effect, Promotion},
    },
    knowledge::{Answer, Entry, Topic, openings::Opening},
    language::{Aspect, Lesson, Request, TeachingRequest, Wish},
};

/// In bytes. Two answers that are longer together are a lecture.
const LONGEST_PAIR: usize = 480;

/// What "more", "show me" and "let me try" refer to.
#[derive(Clone, Copy)]
enum Subject {
    Lesson(Topic),
    Opening(&'static Opening),
}

/// What has been taught, and what the user is learning.
#[derive(Default)]
pub(super) struct Tutor {
    subject: Option<Subject>,
    heard: Vec<&'static Entry>,
    /// The topics already tied to the position on the board.
    tied: Vec<Topic>,
    in_course: bool,
    rehearsal: Option<openings::Rehearsal>,
}

impl Tutor {
    /// Once play goes on, "it" is no longer the last lesson.
    pub(super) fn board_changed(&mut self) {
        (self.subject, self.in_course) = (None, false);
        self.tied.clear();
    }
}

impl Dialogue {
    pub(super) fn teach(&mut self, request: TeachingRequest, reply: &mut Reply) {
        match request {
            TeachingRequest::Lesson(lesson) => self.give_lesson(lesson, reply),
            TeachingRequest::NoLesson => reply.say(Teaching::NoLesson),
            TeachingRequest::LastTerm => self.define_last_term(reply),
            TeachingRequest::Definition(words) => reply.say(Teaching::Definition(words)),
            TeachingRequest::More => self.tell_more(reply),
            TeachingRequest::ShowMe => self.show_example(reply),
            TeachingRequest::LetMeTry => self.let_user_try(reply),
            TeachingRequest::Course => self.continue_course(reply),
            TeachingRequest::CourseAfresh => {
                self.profile.next_lesson = None;
                self.continue_course(reply);
            }
            TeachingRequest::CourseFrom(topic) => {
                self.profile.next_lesson = Some(topic.id().to_owned());
                self.continue_course(reply);
            }
            TeachingRequest::ReadFen(fen) => self.read_fen(fen, reply),
            TeachingRequest::Opening(request) => self.speak_of_opening(&request, reply),
        }
    }

    fn give_lesson(&mut self, Lesson { topic, answer, verdict, runner_up, wish }: Lesson, reply: &mut Reply) {
        verdict.into_iter().for_each(|yes| reply.answer(yes));
        self.say_answer(topic, answer.clone(), reply);
        if let (Answer::Written(first), Some(second)) = (&answer, runner_up.map(|it| it.entry()))
            && first.say.len() + second.say.len() <= LONGEST_PAIR
        {
            self.tutor.heard.push(second);
            reply.say(Teaching::Answer(Answer::Written(second)));
        }
        match wish {
            Some(Wish::Example) if self.example_topic().is_some() => self.show_example(reply),
            Some(Wish::Exercise) => self.let_user_try(reply),
            _ => {
                self.tie_to_game(topic, &answer, reply);
                self.offer_sequels(topic, reply);
            }
        }
    }

    fn define_last_term(&mut self, reply: &mut Reply) {
        let term = match &self.focus.request {
            Some(Request::Ask(question)) => term_of(question.aspect).and_then(Topic::named_in),
            _ => None,
        };
        match term {
            Some(topic) => self.say_answer(topic, Answer::Written(topic.introduction()), reply),
            None => self.simplify(reply),
        }
    }

    fn say_answer(&mut self, topic: Topic, answer: Answer, reply: &mut Reply) {
        if let Answer::Written(entry) = answer
            && !self.tutor.heard.contains(&entry)
        {
            self.tutor.heard.push(entry);
        }
        self.take_up_topic(topic, reply);
        reply.say(Teaching::Answer(answer));
    }

    pub(super) fn take_up_topic(&mut self, topic: Topic, reply: &mut Reply) {
        self.tutor.subject = Some(Subject::Lesson(topic));
        self.focus.topic = Some(topic);
        self.focus.attempt = move_taught_by(topic).map(Into::into);
        reply.topic = Some(topic.id());
    }

    fn lesson_in_hand(&self) -> Option<Topic> {
        match self.tutor.subject? {
            Subject::Lesson(topic) => Some(topic),
            Subject::Opening(_) => None,
        }
    }

    fn offer_sequels(&self, topic: Topic, reply: &mut Reply) {
        let available = [
            (Sequel::More, self.next_unheard(topic).is_some()),
            (Sequel::Example, topic.example().is_some()),
            (Sequel::Exercise, topic.exercise().is_some()),
        ];
        let sequels: Vec<Sequel> = available.into_iter().filter_map(|(sequel, has)| has.then_some(sequel)).collect();
        if !sequels.is_empty() && self.settings.verbosity > super::Verbosity::Silent {
            reply.say(Teaching::Sequels(sequels));
        }
    }

    /// The topic's own answers come first, and then the rest of its parent's.
    fn next_unheard(&self, topic: Topic) -> Option<(Topic, &'static Entry)> {
        let mut syllabus = topic.syllabus().chain(topic.parent().into_iter().flat_map(Topic::syllabus));
        syllabus.find(|(_, entry)| !self.tutor.heard.contains(entry))
    }

    fn tell_more(&mut self, reply: &mut Reply) {
        match self.tutor.subject {
            _ if matches!(&self.focus.request, Some(Request::Ask(question)) if question.aspect == Aspect::Hint) => {
                self.ask(&crate::language::Question::about(Aspect::Hint), reply)
            }
            _ if matches!(self.focus.request, Some(Request::Ask(_) | Request::View(_))) => self.continue_line(reply),
            Some(Subject::Opening(opening)) => {
                self.describe_opening(opening, crate::language::OpeningAngle::Ideas, reply)
            }
            Some(Subject::Lesson(topic)) => match self.next_unheard(topic) {
                Some((topic, entry)) => self.say_answer(topic, Answer::Written(entry), reply),
                None => {
                    self.take_up_topic(topic, reply);
                    reply.say(Teaching::NoMore(topic));
                }
            },
            None => reply.say(Teaching::NoSubject),
        }
    }

    /// The lesson in hand, or its parent, whichever first has a diagram.
    fn example_topic(&self) -> Option<Topic> {
        let topic = self.lesson_in_hand()?;
        [Some(topic), topic.parent()].into_iter().flatten().find(|topic| topic.example().is_some())
    }

    fn show_example(&mut self, reply: &mut Reply) {
        match (self.tutor.subject, self.example_topic().and_then(Topic::example)) {
            (Some(Subject::Lesson(topic)), example) => {
                reply.topic = Some(topic.id());
                reply.say(example.map_or(Teaching::NoExample(topic), Teaching::Example));
            }
            (Some(Subject::Opening(opening)), _) => reply.say(OpeningNews::Diagram(opening)),
            (None, _) => self.show_board(false, reply),
        }
    }

    fn read_fen(&mut self, fen: Option<String>, reply: &mut Reply) {
        if let Some(topic) = Topic::find("fen") {
            self.take_up_topic(topic, reply);
        }
        let fen = fen.unwrap_or_else(|| self.position().fen());
        reply.say(match Position::from_fen(&fen) {
            Ok((position, _)) => {
                Teaching::Fen { fields: fen.split_whitespace().map(str::to_owned).collect(), position }
            }
            Err(error) => Teaching::BadFen(error),
        });
    }
}

/// What "can I do that now?" asks after a lesson.
fn move_taught_by(topic: Topic) -> Option<MovePattern> {
    let any = MovePattern::default();
    let with = |effect| MovePattern { effects: vec![effect], ..MovePattern::default() };
    Some(match topic.parent().unwrap_or(topic).id() {
        "castling" => MovePattern { castling: Some(Castling::Either), ..any },
        "en_passant" => MovePattern { en_passant: true, ..any },
        "promotion" => MovePattern { promotion: Promotion::Any, ..any },
        "capturing" => MovePattern { capture: true, ..any },
        "check" => with(Effect::Check),
        "checkmate" => with(Effect::Checkmate),
        "pin" => with(Effect::Pin(Bitboard::ALL)),
        _ => return None,
    })
}

/// The name of the lesson that defines what an aspect is about.
fn term_of(aspect: Aspect) -> Option<&'static str> {
    use Aspect::*;
    Some(match aspect {
        Pinned | Pin => "pin",
        Fork => "fork",
        Check | Checks => "check",
        Checkmate | Mate | MateThreat => "checkmate",
        Stalemate => "stalemate",
        Castled | CastlingRights => "castling",
        Danger => "hanging piece",
        Material | MaterialLevel => "piece values",
        Passed => "passed pawn",
        Doubled => "doubled pawns",
        Isolated => "isolated pawn",
        Backward => "backward pawn",
        Islands => "pawn island",
        Chains => "pawn chain",
        Majority => "pawn majority",
        Breaks => "pawn break",
        Structure | WeakPawns => "pawn structure",
        OpenFiles | HalfOpen => "open file",
        Outposts => "outpost",
        BishopQuality => "bad bishop",
        BishopPair => "bishop pair",
        Undeveloped => "development",
        KingSafety => "king safety",
        Opposition => "opposition",
        KeySquares => "key squares",
        Theory | BookMoves => "theory",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_term_has_its_lesson() {
        for term in Aspect::iter().filter_map(term_of) {
            assert!(Topic::named_in(term).is_some_and(|topic| topic.role().is_none()), "{term}");
        }
    }
}
