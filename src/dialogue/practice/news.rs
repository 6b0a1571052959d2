//! What is said of tasks, puzzles and practice.

use super::rating::PuzzleRating;
use crate::{
    chess::{Game, Move, Position},
    dialogue::Statement,
    insight::{Explanation, Fault},
    knowledge::puzzle::Themes,
};

pub enum PracticeNews {
    // Of any task.
    TryAgain,
    /// With what is wrong, unless the move only falls short.
    Wrong {
        before: Position,
        tried: Move,
        fault: Option<Box<Fault>>,
    },
    /// The task is finished, but its board is still in view.
    Over,
    /// What can be said once it is.
    WhatNext,
    Help,

    // Of a puzzle.
    Rated {
        rating: u16,
        is_new: bool,
    },
    /// One of so many that are due, and whether it comes from a game.
    Due {
        count: usize,
        is_from_game: bool,
    },
    /// The board, and what is to be done there. `asked` has the themes that the user knows of.
    Board {
        board: Game,
        asked: Themes,
        is_mate: bool,
        played: Option<Move>,
    },
    /// A right move and the answer to it.
    Answered(Position, [Move; 2]),
    Solved(Explanation),
    /// The last move of a longer solution, and why the whole works.
    Completed {
        before: Position,
        last: Move,
        whole: Explanation,
    },
    AlsoWins {
        found: Explanation,
        intended: Move,
    },
    /// It wins, but a mate in so many moves was asked for.
    SlowerWin(Position, Move),
    SameAgain,
    Solution(Explanation, Vec<Move>),
    Rating {
        from: Option<u16>,
        to: u16,
    },
    UnratedForHelp,
    NoSuchTheme,
    NoSuchPuzzle,
    NoneNear(u16),

    // Of the schedule.
    /// In so many days; `None` once it is learnt.
    Returns(Option<u32>),
    StillDue(usize),
    /// With the days until something is.
    NothingDue(Option<u32>),
    Reminder(usize),
    MistakesKept(usize),
    Progress(Progress),
    Added {
        added: u64,
        left_out: u64,
    },
}

pub struct Progress {
    pub rating: Option<PuzzleRating>,
    pub learning: usize,
    pub learnt: usize,
    pub due: usize,
    pub days_to_next: Option<u32>,
}

impl From<PracticeNews> for Statement {
    fn from(news: PracticeNews) -> Self {
        Statement::Practice(Box::new(news))
    }
}
