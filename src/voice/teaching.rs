//! Words lessons, examples and exercises.

mod openings;
mod reckoning;
mod records;
mod tie_in;

use super::{Diagram, Part, Speaker, Speech, slots};
use crate::{
    chess::{Bitboard, Color, Game, Move},
    dialogue::{Sequel, Teaching},
    knowledge::{Answer, Example, Exercise, Topic},
};

impl Speaker<'_> {
    pub(super) fn teaching(&mut self, teaching: &Teaching) {
        match teaching {
            Teaching::Answer(answer) => self.lesson_answer(answer),
            Teaching::Definition(words) => self.sentence(*words),
            Teaching::NoLesson => self.say("lesson.none", slots![]),
            Teaching::NoSubject => self.say("lesson.no_subject", slots![]),
            Teaching::NoMore(topic) => self.say("lesson.no_more", slots![topic = topic.title()]),
            Teaching::NoExample(topic) => self.say("lesson.no_example", slots![topic = topic.title()]),
            Teaching::NoExercise(topic) => self.say("lesson.no_exercise", slots![topic = topic.title()]),
            Teaching::Sequels(sequels) => self.sequels(sequels),
            Teaching::TieIn(position, tie_in) => self.tie_in(position, tie_in),
            Teaching::Example(example) => self.example(example),
            Teaching::Fen { fields, position } => self.fen_fields(fields, position),
            Teaching::BadFen(error) => self.say("fen.unreadable", slots![reason = error.to_string()]),
            Teaching::Task(exercise) => self.task(exercise),
            Teaching::Hint(exercise) => self.sentence(exercise.hint.as_str()),
            Teaching::Missed(exercise, mv) => self.about_attempt("exercise.missed", exercise, *mv),
            Teaching::Solved(exercise, mv) => self.solution("exercise.solved", exercise, *mv),
            Teaching::Revealed(exercise, mv) => self.solution("exercise.revealed", exercise, *mv),
            Teaching::Reason(exercise, mv) => {
                self.say("exercise.reason", slots![task = exercise.task.as_str()]);
                self.aside_from_game(|speaker| speaker.plain_move(&exercise.position(), *mv, false));
                self.sentence(exercise.moral.as_str());
            }
            Teaching::HowToGoOn => self.say("course.how", slots![]),
            Teaching::CourseStep(place) => self.course_step(*place),
            Teaching::OfferExercise => self.say("course.offer_exercise", slots![]),
            Teaching::OfferStep(topic) => self.say("course.offer_step", slots![topic = topic.title()]),
            Teaching::CoursePaused => self.say("course.paused", slots![]),
            Teaching::CourseFinished => self.say("course.finished", slots![]),
            Teaching::Opening(news) => self.opening_news(news),
        }
    }

    fn lesson_answer(&mut self, answer: &Answer) {
        match answer {
            Answer::Written(entry) => self.sentence(entry.say.as_str()),
            Answer::Moves(moves) => moves.iter().for_each(|written| self.written_move(written, moves.len() == 1)),
            Answer::Square(square) => self.square_lesson(*square),
            Answer::Values(valuation) => self.valuation(valuation),
            Answer::Tried(trial) => self.trial(*trial),
            Answer::TimeControl { minutes, increment } => self.time_control_lesson(*minutes, *increment),
        }
    }

    /// A reminder, which is given once.
    fn sequels(&mut self, sequels: &[Sequel]) {
        let commands = sequels.iter().map(|sequel| match sequel {
            Sequel::More => "\"tell me more\"".into(),
            Sequel::Example => "\"show me\"".into(),
            Sequel::Exercise => "\"let me try\"".into(),
        });
        self.say_once("lesson.sequels", slots![commands = Speech::list(commands, "or")]);
    }

    /// Speaks of a board that is not the game's: its men are White's and Black's, and nothing is marked or claimed.
    pub(super) fn aside_from_game(&mut self, speak: impl FnOnce(&mut Self)) {
        let (seat, marked, facts) = (self.scene.seat.take(), self.spoken.marked, self.spoken.facts.len());
        speak(self);
        (self.scene.seat, self.spoken.marked) = (seat, marked);
        self.spoken.facts.truncate(facts);
    }

    /// Draws a side board, or for a screen reader reads it out.
    fn side_board(&mut self, game: &Game, seat: Color, marked: Bitboard) {
        let position = game.position();
        if !self.scene.settings.screen_reader {
            let last_move = game.moves().last().copied();
            let diagram = Diagram { marked, last_move, ..Diagram::of_position(*position, seat) };
            return self.sentence(Part::Diagram(Box::new(diagram)));
        }
        if *game.start() == Default::default() {
            let line = self.line(game.start(), game.moves());
            let key = if line.is_empty() { "example.start" } else { "example.after" };
            self.say(key, slots![line = line]);
        } else {
            self.aside_from_game(|speaker| {
                let men = speaker.pieces(position, position.occupied());
                speaker.say("example.men", slots![men = men]);
            });
        }
        if marked.any() {
            self.say("example.marked", slots![squares = self.squares(marked, "and")]);
        }
    }

    fn example(&mut self, example: &Example) {
        let game = example.game();
        if game.moves().is_empty() || self.scene.settings.screen_reader {
            self.say("example.intro", slots![]);
        } else {
            self.say("example.intro_line", slots![line = self.line(game.start(), game.moves())]);
        }
        self.side_board(&game, Color::White, example.marked());
        self.sentence(example.caption.as_str());
    }

    fn task(&mut self, exercise: &Exercise) {
        let position = exercise.position();
        self.say("exercise.intro", slots![]);
        self.side_board(&Game::new(position), position.turn(), Bitboard::EMPTY);
        self.sentence(exercise.task.as_str());
        self.maybe_say("exercise.commands", slots![]);
    }

    fn about_attempt(&mut self, key: &str, exercise: &Exercise, mv: Move) {
        self.say(key, slots![move = self.mv(&exercise.position(), mv)]);
    }

    fn solution(&mut self, key: &str, exercise: &Exercise, mv: Move) {
        self.about_attempt(key, exercise, mv);
        self.sentence(exercise.moral.as_str());
    }

    fn course_step(&mut self, place: usize) {
        let course = Topic::course();
        if place == 0 {
            self.say("course.begun", slots![]);
            self.new_line();
        }
        let (number, count) = ((place + 1).to_string(), course.len().to_string());
        self.say("course.step", slots![number = number, count = count, topic = course[place].title()]);
        self.new_line();
    }
}
