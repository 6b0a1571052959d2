//! A question of a board: any aspect, of any subject, at any place.

mod anchor;
mod follow_up;
mod notion;
mod roles;
mod slots;

use std::fmt;

pub use self::notion::Notion;
pub(super) use self::{
    follow_up::{another_move, another_rank, details, opposite, reason, same_again},
    slots::read,
};
use super::{Aspect, Form, Mention};
use crate::chess::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub aspect: Aspect,
    pub at: Locus,
    /// A second place, of which the same is asked.
    pub also: Option<Anchor>,
    /// In the sense that `training/labels.md` gives for the aspect.
    pub side: Option<Color>,
    pub subject: Vec<Mention>,
    pub object: Vec<Mention>,
    pub except: Vec<Mention>,
    pub moves: Vec<Mention>,
    /// Lines that are compared, each from the same board.
    pub lines: Vec<Vec<Mention>>,
    pub amount: Option<u32>,
    pub notion: Option<Notion>,
    /// The words name both sides, where naming neither would mean the user.
    pub is_of_both: bool,
    pub form: Form,
    /// It asks about the opposite of the aspect: "is it safe?", "was it a mistake?".
    pub negated: bool,
}

/// A board: somewhere to start, and moves supposed from there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Locus {
    pub from: Anchor,
    /// Each is resolved after the one before has been played.
    pub then: Vec<Mention>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Anchor {
    #[default]
    InView,
    /// The game itself, whatever is in view.
    Live,
    /// The board last spoken of: "there", "in that line".
    Pointed,
    /// The past, with no word of when: "what should I have played?".
    Hindsight,
    Past(Timing, Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Before,
    At,
    After,
}

/// A move of the game. `by` is its mover, where the words say.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Numbered {
        number: u32,
        by: Option<Color>,
    },
    /// Counted back, a side's last move being 1.
    Ago {
        moves: u32,
        by: Option<Color>,
    },
    Worst {
        by: Option<Color>,
    },
    Described(Mention),
}

impl Question {
    /// An open question of the board in view.
    pub fn about(aspect: Aspect) -> Self {
        Self {
            aspect,
            at: Locus::default(),
            also: None,
            side: None,
            subject: Vec::new(),
            object: Vec::new(),
            except: Vec::new(),
            moves: Vec::new(),
            lines: Vec::new(),
            amount: None,
            notion: None,
            is_of_both: false,
            form: Form::Open,
            negated: false,
        }
    }

    /// It names a line, and asks nothing in particular of it.
    pub(super) fn only_supposes(&self) -> bool {
        self.aspect == Aspect::Try && !self.at.then.is_empty() && self.moves.is_empty() && self.form != Form::YesNo
    }

    /// "What if we trade rooks?" as a question of principle, with the words for the trade.
    pub fn as_trade(&self) -> Option<(Self, &Mention)> {
        let (([named], []) | ([], [named])) = (&self.at.then[..], &self.moves[..]) else { return None };
        let subject = vec![named.traded().filter(|_| self.aspect == Aspect::Try)?];
        Some((Self { subject, form: self.form, negated: self.negated, ..Self::about(Aspect::Trade) }, named))
    }

    /// "Why the second one?", with the move so placed among those just listed. `None` if it picks none.
    pub fn picking_from(&self, listed: &[String]) -> Option<Self> {
        let picked = |it: &Mention| Mention::written(listed.get(it.place_in_list(listed.len())?)?);
        let pick = |mentions: &[Mention]| mentions.iter().map(|it| picked(it).unwrap_or_else(|| it.clone())).collect();
        self.moves.iter().chain(&self.at.then).find_map(picked)?;
        let is_of_a_move = !self.moves.is_empty() && !self.aspect.tries_a_move() && !self.aspect.weighs_a_move();
        let aspect = if is_of_a_move && self.aspect != Aspect::Weakened { Aspect::Try } else { self.aspect };
        let at = Locus { from: Anchor::InView, then: pick(&self.at.then) };
        Some(Self { aspect, at, moves: pick(&self.moves), side: None, amount: None, ..self.clone() })
    }

    /// Its intent's name in JSON.
    pub fn intent(&self) -> &'static str {
        match self.aspect {
            Aspect::Best | Aspect::Try if matches!(self.at.from, Anchor::Hindsight | Anchor::Past(..)) => "judge_move",
            Aspect::Best | Aspect::Moves | Aspect::Captures if !self.at.then.is_empty() => "what_if",
            aspect => aspect.intent(),
        }
    }

    /// It asks only what anyone can see of the board or the score sheet, so its answer is no help with a puzzle.
    pub fn only_reads_the_board(&self) -> bool {
        self.at.then.is_empty() && matches!(self.intent(), "ask_board" | "legal_moves" | "history")
    }
}

impl Aspect {
    pub fn intent(self) -> &'static str {
        use Aspect::*;
        match self {
            Moves | Captures | Checks | Blocks | SafeMoves | SafeChecks | CastlingRights => "legal_moves",
            Played | Moved => "history",
            Purpose | WhyNot => "explain_move",
            Judge | JudgeBest | BestPlayed | Weakened | Cost | Forced | Difficulty => "judge_move",
            WorstMove | Mistakes | Missed | Habit | Accuracy => "review",
            Try | TryBest | TryWins | Trade | Exchange => "what_if",
            Hint | Best | Candidates | Plan | Mate | Tactic | Fork | Pin | Trap | Rescue => "hint",
            Sharpest | Safest | Skewer | Discovery | Likely => "hint",
            Change | Space | Activity | Compensation | BetterPiece | Weaknesses => "evaluate",
            Breaks | BestSquare | AttackPlan | Ending | KeySquares | Idea | CastlingSide => "hint",
            Evaluate | Level | Imbalances | Structure | BestPiece | WorstPiece | PieceRole => "evaluate",
            Threats | MateThreat | Danger | KingSafety | BackRank => "threats",
            Theory | BookMoves => "opening",
            _ => "ask_board",
        }
    }

    /// It is about a move that was made, or could have been.
    pub fn looks_back(self) -> bool {
        use Aspect::*;
        matches!(self, Played | Purpose | WhyNot | Judge | JudgeBest | WorstMove | BestPlayed | Weakened)
            || self.weighs_a_move()
    }

    /// It is as often about a move that might be made.
    pub fn weighs_a_move(self) -> bool {
        matches!(self, Self::Cost | Self::Forced | Self::Difficulty)
    }

    /// A place is where it starts or stops, and not what it is about.
    pub fn spans_the_game(self) -> bool {
        matches!(self, Self::Mistakes | Self::Missed | Self::Change | Self::Habit | Self::Accuracy)
    }

    /// Its answer is a move to play.
    pub fn finds_a_move(self) -> bool {
        matches!(self, Self::Hint | Self::Best | Self::Sharpest | Self::Safest | Self::Rescue | Self::Likely)
            || self.hunts()
    }

    /// It looks for something that may not be there.
    pub fn hunts(self) -> bool {
        use Aspect::*;
        matches!(self, Mate | Tactic | Fork | Pin | Skewer | Discovery | Trap)
    }

    /// It is about a move that might be made.
    pub fn tries_a_move(self) -> bool {
        matches!(self, Self::Try | Self::TryBest | Self::TryWins)
    }

    /// It is about what a side can do with its turn, so "on move 9" is before that side's ninth move.
    pub fn is_about_a_choice(self) -> bool {
        use Aspect::*;
        matches!(self, Moves | Captures | Checks | Blocks | SafeMoves | SafeChecks | Trade | Exchange | Breaks)
            || matches!(self, Candidates | Plan | BookMoves | Idea | CastlingSide)
            || self.finds_a_move()
    }

    /// A move named beside any other aspect is one to be supposed: "is Qh5 check?".
    fn takes_moves(self) -> bool {
        self.looks_back()
            || self.tries_a_move()
            || self.is_about_a_choice()
            || matches!(self, Self::Theory | Self::Threats)
    }
}

/// The notation of `training/labels.md`, with the sides by colour.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", <&str>::from(self.aspect))?;
        self.side.iter().try_for_each(|side| write!(f, " {}", side.name()))?;
        if self.form != Form::Open {
            write!(f, " {}", <&str>::from(self.form))?;
        }
        if self.negated {
            write!(f, " not")?;
        }
        let by = |by: &Option<Color>| by.map_or(String::new(), |color| format!(" by {}", color.name()));
        match &self.at.from {
            Anchor::InView => {}
            Anchor::Past(timing, Event::Numbered { number, by: mover }) => {
                write!(f, " {timing:?}(move {number}{})", by(mover))?
            }
            Anchor::Past(timing, Event::Ago { moves, by: mover }) => {
                write!(f, " {timing:?}({moves} ago{})", by(mover))?
            }
            Anchor::Past(timing, Event::Worst { by: mover }) => write!(f, " {timing:?}(worst{})", by(mover))?,
            Anchor::Past(timing, Event::Described(mention)) => write!(f, " {timing:?}({mention})")?,
            other => write!(f, " {other:?}")?,
        }
        let slots =
            [("i", &self.at.then), ("s", &self.subject), ("o", &self.object), ("x", &self.except), ("m", &self.moves)];
        for (tag, mentions) in slots {
            mentions.iter().try_for_each(|mention| write!(f, " [{tag} {mention}]"))?;
        }
        for line in &self.lines {
            write!(f, " [m {}]", line.iter().map(Mention::to_string).collect::<Vec<_>>().join(" "))?;
        }
        self.notion.iter().try_for_each(|notion| write!(f, " [n {notion:?}]"))?;
        self.amount.iter().try_for_each(|amount| write!(f, " [n {amount}]"))
    }
}
