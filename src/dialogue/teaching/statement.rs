//! What the bot can say as a teacher.

use std::time::Duration;

use crate::{
    chess::{FenError, Game, Move, Position, Square, Wing},
    dialogue::Statement,
    knowledge::{Answer, Example, Exercise, Topic, openings::Opening},
};

pub enum Teaching {
    Answer(Answer),
    Definition(&'static str),
    NoLesson,
    NoSubject,
    NoMore(Topic),
    NoExample(Topic),
    NoExercise(Topic),
    Sequels(Vec<Sequel>),
    TieIn(Position, TieIn),
    Example(&'static Example),
    Fen {
        fields: Vec<String>,
        position: Position,
    },
    BadFen(FenError),
    Task(&'static Exercise),
    Hint(&'static Exercise),
    /// A legal move that doesn't do the task.
    Missed(&'static Exercise, Move),
    Solved(&'static Exercise, Move),
    Revealed(&'static Exercise, Move),
    /// Why the move does the task.
    Reason(&'static Exercise, Move),
    /// How to take up the offer that follows.
    HowToGoOn,
    /// A step of the course, counted from 0.
    CourseStep(usize),
    OfferExercise,
    OfferStep(Topic),
    CoursePaused,
    CourseFinished,
    Opening(OpeningNews),
}

/// A way to go on from an answer.
#[derive(Clone, Copy)]
pub enum Sequel {
    More,
    Example,
    Exercise,
}

/// How a lesson shows in the game on the board.
pub enum TieIn {
    MayCastle(Vec<Wing>),
    CastlingGone,
    /// The move that the lesson is about can be made now.
    MayPlay(Move),
    /// Where one of the user's men can go.
    Reach(Square),
    /// An observation of the board follows.
    Instance,
    /// The last move, with the position before it.
    Written(Position, Move),
    Fen,
    QuietMoves(u32),
    Occurrences(usize),
    OpenFiles(Vec<char>),
    Search {
        depth: u32,
        nodes: u64,
        /// Unsaid when a transcript has to repeat exactly.
        elapsed: Option<Duration>,
    },
    NoSearchYet,
}

pub enum OpeningNews {
    /// A remark in play. `family_is_new` unless only the variation has changed.
    Arose {
        opening: &'static Opening,
        family_is_new: bool,
    },
    /// The answer to "what opening is this?".
    Is(&'static Opening),
    /// The name that some other moves would have.
    WouldBe(Game, &'static Opening),
    Unnamed,
    NotBegun,
    Line(&'static Opening, Game),
    Ideas(&'static Opening),
    /// The ideas of the side that faces it.
    Antidote(&'static Opening),
    Reputation(&'static Opening),
    Diagram(&'static Opening),
    Sequels,
    Which,
    /// The bot will head for it in this game.
    Agreed(&'static Opening),
    PickSide(&'static Opening),
    NextGame(&'static Opening),
    /// The user's next move in the line being rehearsed.
    Prompt(Position, Move),
    /// The user left that line, whose move was this.
    Left(&'static Opening, Position, Move),
    LineComplete,
}

impl From<Teaching> for Statement {
    fn from(teaching: Teaching) -> Self {
        Self::Teaching(Box::new(teaching))
    }
}

impl From<OpeningNews> for Statement {
    fn from(news: OpeningNews) -> Self {
        Teaching::Opening(news).into()
    }
}
