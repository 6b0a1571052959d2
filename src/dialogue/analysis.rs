//! Questions that need a search, the remark that goes with each move, and the coach's second thoughts.

mod advice;
mod opinions;
mod remarks;

use super::{Dialogue, Reply, Statement};
use crate::chess::{Bitboard, Color, Move, Position};
use crate::insight::{Assessment, Explanation, Fact, Fault, Judgement, Kind, Moment, Threats};
use crate::language::AnalysisQuestion;

/// What analysis has to say.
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
    /// A line, of which this many plies have been shown before.
    Continued(Fact, usize),
    Standing(Assessment),
    Threatened(Threats),
    /// Men that were asked about and are in no danger; the fact names those that are attacked all the same.
    Safe(Position, Bitboard, Option<Fact>),
    Plan {
        urgent: Option<Fact>,
        aims: Vec<Fact>,
    },
    /// The first step of a hint.
    Idea(Explanation),
    /// The second.
    PieceToMove(Position, Move),
    Best(Explanation),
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
    NotPlayed,
    WhichMove,
    NoSuchPiece,
    EndOfLine,
    FarEnough,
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

/// What analysis has said of the position now on the board, for follow-up questions.
#[derive(Default)]
pub(super) struct Consultation {
    hints_given: u8,
    /// The moves that the coach has asked about.
    queried: Vec<Move>,
    /// The move, not yet made, that a bare "why?" would be about.
    topic: Option<Move>,
    /// The line last shown, and where it starts.
    thread: Option<(Moment, Vec<Move>)>,
    /// By the side that makes them.
    threats: [Option<Threats>; 2],
    /// The point of the bot's last remark, which outlasts the position.
    last_point: Option<Kind>,
}

impl Consultation {
    pub(super) fn board_changed(&mut self) {
        *self = Consultation { last_point: self.last_point, ..Consultation::default() };
    }
}

impl Dialogue {
    pub(super) fn analyse(&mut self, question: AnalysisQuestion, reply: &mut Reply) {
        use AnalysisQuestion as Q;
        self.analyst.begin_question();
        let topic = self.consultation.topic.take();
        match question {
            Q::Why(None)
                if !reply.slant.addresses_bot
                    && let Some(mv) = topic =>
            {
                self.consider(&[mv.into()], reply)
            }
            Q::Why(described) => self.give_reasons(described.as_ref(), reply),
            Q::WhyNot(described) => self.say_why_not(&described, reply),
            Q::Judge(described) => self.judge_users_move(described.as_ref(), reply),
            Q::Better => self.judge_users_move(None, reply),
            Q::Continue => self.continue_line(reply),
            Q::Evaluate { winning } if self.sitting.is_over() => self.say_result(winning, reply),
            _ if self.sitting.is_over() => reply.say(Blank::GameOver),
            Q::WhatIf(moves) => self.consider(&moves, reply),
            Q::Hint => self.hint(reply),
            Q::BestMove => self.recommend(reply),
            Q::HaveMate => self.look_for_mate(reply),
            Q::Plan => self.suggest_plan(reply),
            Q::Evaluate { winning } => self.assess(winning, reply),
            Q::Threats { by } => self.list_threats(by, reply),
            Q::Danger { men, asks_if_safe } => self.weigh_danger(men, asks_if_safe, reply),
        }
    }

    fn moment(&self) -> Moment {
        Moment::of(self.game())
    }

    /// Help with a game under way keeps it out of the user's rating.
    pub(super) fn note_help(&mut self) {
        self.sitting.assisted |= !self.sitting.is_over();
    }

    /// Keeps the line of an explanation for "and then?".
    fn follow_up(&mut self, moment: &Moment, explanation: &Explanation) {
        let shown = explanation.outcome.as_ref().unwrap_or(&explanation.expected);
        self.consultation.thread = Some((moment.clone(), shown.line().to_vec()));
    }
}
