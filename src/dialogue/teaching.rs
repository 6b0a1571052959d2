//! Lessons: answering a question, and going deeper on request.

mod course;
mod exercise;
mod openings;
mod statement;
mod tie_in;

pub(super) use course::Offer;
pub(super) use exercise::Attempt;
pub use statement::{OpeningNews, Sequel, Teaching, TieIn};

use super::{Dialogue, Reply};
use crate::{
    chess::Position,
    knowledge::{
        self, Answer, Entry, Found, Topic, Wish,
        openings::{Angle, Opening},
    },
    language::{AnalysisQuestion, Request, TeachingRequest},
};

/// Below this confidence an answer is offered only as the nearest one, and below the second not at all.
const CONFIDENT: f32 = 0.45;
const WORTH_OFFERING: f32 = 0.25;
/// With this confidence a lesson wins over an opening that the question seems to name: "the Philidor position".
/// Less will do if the question names the lesson too.
const CERTAIN: f32 = 0.9;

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
    /// The last question, for the next to lean on.
    last_found: Option<Found>,
    heard: Vec<&'static Entry>,
    /// The topics already tied to the position on the board.
    tied: Vec<Topic>,
    in_course: bool,
    rehearsal: Option<openings::Rehearsal>,
}

impl Tutor {
    /// Once play goes on, "it" is no longer the last lesson.
    pub(super) fn board_changed(&mut self) {
        (self.subject, self.last_found, self.in_course) = (None, None, false);
        self.tied.clear();
    }
}

impl Dialogue {
    pub(super) fn teach(&mut self, request: TeachingRequest, reply: &mut Reply) {
        match request {
            TeachingRequest::Question(question) => self.answer_question(&question, reply),
            TeachingRequest::More => self.tell_more(reply),
            TeachingRequest::ShowMe => self.show_example(reply),
            TeachingRequest::LetMeTry => self.let_user_try(reply),
            TeachingRequest::Course => self.continue_course(reply),
            TeachingRequest::CourseAfresh => {
                self.profile.next_lesson = None;
                self.continue_course(reply);
            }
            TeachingRequest::Decode(written) => self.answer_question(&written, reply),
            TeachingRequest::ReadFen(fen) => self.read_fen(fen, reply),
            TeachingRequest::NameOpening(text) => self.name_opening(&text, reply),
            TeachingRequest::OpeningIdeas(text) => self.give_opening_ideas(&text, reply),
            TeachingRequest::LearnOpening(text) => self.teach_opening(&text, reply),
            TeachingRequest::PlayOpening(text) => self.agree_to_opening(&text, reply),
        }
    }

    fn answer_question(&mut self, question: &str, reply: &mut Reply) {
        if let Some(Subject::Opening(opening)) = self.tutor.subject
            && Angle::of(question) != Angle::Ideas
            && knowledge::points_back(question)
        {
            return self.describe_opening(opening, question, reply);
        }
        let found = match &self.tutor.last_found {
            Some(last) => last.follow_up(question),
            None => knowledge::lookup(question, self.lesson_in_hand()),
        };
        let confidence = found.as_ref().map_or(0.0, |found| found.confidence);
        let is_of_lesson =
            confidence >= CERTAIN || confidence >= CONFIDENT && found.as_ref().is_some_and(Found::is_asked_by_name);
        match (found, knowledge::openings::named_in(question)) {
            (_, Some(opening)) if !is_of_lesson => self.describe_opening(opening, question, reply),
            (Some(found), _) if confidence >= WORTH_OFFERING => self.give_answer(found, reply),
            _ => reply.say(Teaching::NoLesson),
        }
    }

    fn give_answer(&mut self, found: Found, reply: &mut Reply) {
        match found.verdict {
            Some(yes) => reply.answer(yes),
            None if found.confidence < CONFIDENT => reply.say(Teaching::Unsure),
            None => {}
        }
        self.say_answer(found.topic, found.answer.clone(), reply);
        match found.wish {
            Wish::Example if self.example_topic().is_some() => self.show_example(reply),
            Wish::Exercise => self.let_user_try(reply),
            _ => {
                self.tie_to_game(found.topic, &found.answer, reply);
                self.offer_sequels(found.topic, reply);
            }
        }
        self.tutor.last_found = Some(found);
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

    fn take_up_topic(&mut self, topic: Topic, reply: &mut Reply) {
        self.tutor.subject = Some(Subject::Lesson(topic));
        self.tutor.last_found = None;
        self.focus.topic = Some(topic.id());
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
            _ if matches!(self.focus.request, Some(Request::Analysis(_))) => {
                self.dispatch(Request::Analysis(AnalysisQuestion::Continue), reply);
            }
            Some(Subject::Opening(opening)) => self.describe_opening(opening, "", reply),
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
