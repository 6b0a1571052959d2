//! What is said in drills, of the repertoire, and while moves are guessed.

use crate::{
    chess::{Color, Game, Move, Position},
    dialogue::Statement,
    insight::{Achievement, DrillStep, Explanation, Fact, Fault, Loss},
    knowledge::{Drill, Goal, openings::Opening},
};

pub enum DrillNews {
    Menu,
    /// The side that was asked for is lost, so the user gets the other.
    OtherSide,
    Set {
        drill: Drill,
        position: Position,
        mate_in: Option<u32>,
    },
    Step(DrillStep, Position),
    Technique(Fact),
    /// The move keeps the win, but mate is further off than it need be.
    Slower {
        now: u32,
        could_be: u32,
    },
    /// With the answer that shows it.
    ThrownAway {
        goal: Goal,
        before: Position,
        mv: Move,
        answer: Option<Move>,
        loss: Loss,
    },
    TakenBack,
    PastSaving,
    WhatNext,
    Advice(Position, Move),
    Achieved {
        how: Achievement,
        moves: usize,
        is_unaided: bool,
    },
}

pub enum RepertoireNews {
    HowToChoose,
    Empty,
    EmptyFor(Color),
    NotInIt,
    /// Each chapter's name, colour and number of lines, and how many missed lines are kept and due.
    Contents {
        chapters: Vec<(String, Color, usize)>,
        missed: usize,
        due: usize,
    },
    Added {
        name: String,
        color: Color,
        lines: usize,
        is_color_guessed: bool,
    },
    /// Games or variations with a move that can't be made.
    Faulty(usize),
    NoLines,
    TooLarge,
    Removed(Vec<String>),
    ConfirmClearing(Option<Color>),
    /// The board, on which the user is to move.
    Set {
        board: Game,
        opening: Option<&'static Opening>,
        is_due: bool,
    },
    Left {
        before: Position,
        mv: Move,
        fault: Option<Box<Fault>>,
    },
    Expected(Position, Vec<Move>),
    Complete {
        opening: Option<&'static Opening>,
        returns_in: Option<u32>,
    },
    /// A move that people often play, and that the repertoire has no answer to.
    Gap(Position, Move),
    WhatNext,
}

pub enum GuessNews {
    NoGame,
    NoSuchPlayer,
    NothingLeft(Color),
    Set { board: Game, player: Option<String>, moves_left: usize },
    Marked { guess: Move, mark: GuessMark, points: u32, played: Box<Explanation>, fault: Option<Box<Fault>> },
    Shown(Box<Explanation>),
    SoFar(GuessScore),
    Answer(Position, Move),
    Final(GuessScore),
    WhatNext,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum GuessMark {
    Same,
    Better,
    AsGood,
    Playable,
    Poor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessScore {
    pub points: u32,
    pub possible: u32,
    pub matched: u32,
    pub moves: u32,
}

impl From<DrillNews> for Statement {
    fn from(news: DrillNews) -> Self {
        Statement::Drill(Box::new(news))
    }
}

impl From<RepertoireNews> for Statement {
    fn from(news: RepertoireNews) -> Self {
        Statement::Repertoire(Box::new(news))
    }
}

impl From<GuessNews> for Statement {
    fn from(news: GuessNews) -> Self {
        Statement::Guess(Box::new(news))
    }
}
