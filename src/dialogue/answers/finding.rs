//! What analysis has to say.

use crate::chess::{Bitboard, Color, Move, Position};
use crate::dialogue::Statement;
use crate::insight::{Assessment, Explanation, Fact, Fault, Judgement, Slip, Threats, WeighedLine};

pub enum Finding {
    /// The point of the bot's move, unasked.
    OwnRemark(Explanation),
    /// The same for a move that has to be named, since it isn't the last thing spoken of.
    NamedRemark(Explanation),
    /// The point of a move of the user's, unasked.
    UsersRemark(Explanation),
    /// The point of the move just made, when the user plays both sides.
    RefereesRemark(Explanation),
    /// Why the bot played a move.
    OwnReasons(Judgement),
    /// Why a move is played, whoever plays it.
    Reasons(Explanation),
    /// A move that the bot passed over, beside the one that it chose.
    Rejected {
        rejected: Judgement,
        played: Move,
        was_better: bool,
    },
    Judged(Judgement),
    /// A move that could have been made.
    Forgone(Judgement),
    /// A move not yet made.
    Considered(Judgement),
    /// Moves not yet made, the best first.
    Compared(Vec<Judgement>),
    /// Lines in the order asked, and the index of the one that is clearly best.
    LinesCompared {
        lines: Vec<WeighedLine>,
        best: Option<usize>,
    },
    Slip(Slip),
    /// Each move of a line.
    Annotated(Vec<Explanation>),
    /// A move that was feared, and wins nothing.
    NoThreat(Judgement),
    /// The best move, beside one that is nearly as good.
    FirstChoice {
        best: Fact,
        is_past: bool,
    },
    /// A line, of which this many plies have been shown before.
    Continued(Fact, usize),
    Standing(Assessment),
    Threatened(Threats),
    /// Men that were asked about and are in no danger; the fact names those that are attacked all the same.
    Safe(Position, Bitboard, Option<Fact>),
    /// The first step of a hint.
    Idea(Explanation),
    /// The second.
    PieceToMove(Position, Move),
    Best(Explanation),
    /// The likeliest move at the end of a supposed line.
    Next(Explanation),
    SingledOut {
        position: Position,
        mv: Move,
        is_worst: bool,
    },
    People(super::People),
    NoErrors(Color),
    /// The coach's "are you sure?".
    Caution(Position, Move, Fault),
    NoMoveYet(Color),
    Blank(Blank),
}

/// The findings that carry no details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    GameOver,
    NoMate,
    WhichMove,
    WhichPiece,
    EndOfLine,
    FarEnough,
    NoLine,
}

impl From<Finding> for Statement {
    fn from(finding: Finding) -> Self {
        Statement::Analysis(Box::new(finding))
    }
}

impl From<Blank> for Statement {
    fn from(blank: Blank) -> Self {
        Finding::Blank(blank).into()
    }
}
