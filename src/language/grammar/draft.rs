//! What some words say about a move, before the gaps are filled from the position.

use std::cmp::Ordering;

use super::Phrase;
use crate::{
    chess::{
        Bitboard, Square, Wing,
        pattern::{Effect, Promotion},
    },
    language::meaning::Meaning,
};

#[derive(Clone, Debug)]
pub struct Draft {
    /// The move in notation, which outweighs the words around it.
    pub written: Option<String>,
    pub mover: Option<Phrase>,
    pub victim: Option<Phrase>,
    pub from: Option<Bitboard>,
    pub to: Option<Bitboard>,
    /// Squares with no "to" or "from" before them.
    pub loose: Vec<Square>,
    /// A file named by itself: "e takes".
    pub file: Option<u8>,
    /// The most telling verb of motion.
    pub verb: Option<Meaning>,
    pub taking: Option<Taking>,
    pub castles: bool,
    pub wing: Option<Wing>,
    pub promotion: Promotion,
    pub effects: Vec<Effect>,
    pub path: Path,
    pub goal: Option<Goal>,
    /// Words that the grammar could not use.
    pub unexplained: usize,
    /// A word that matters was guessed at, or two parts disagree.
    pub guessed: bool,
    /// An unknown word stands where the man's name would.
    pub has_stranger: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Taking {
    Capture,
    Trade,
    Recapture,
    EnPassant,
}

/// A destination that depends on the man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Centre,
    Outwards,
    Farthest,
    Home,
    CameFrom,
    Fianchetto,
    OutOfDanger,
    OnlyMove,
    NoCapture,
}

/// Directions and distances from the user's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub forward: Option<Ordering>,
    pub right: Option<Ordering>,
    pub diagonal: Option<bool>,
    pub sideways: bool,
    pub is_down: bool,
    /// In the order given, as in "two up and one left".
    pub counts: [Option<u8>; 2],
    pub sideways_first: bool,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            written: None,
            mover: None,
            victim: None,
            from: None,
            to: None,
            loose: Vec::new(),
            file: None,
            verb: None,
            taking: None,
            castles: false,
            wing: None,
            promotion: Promotion::Unsaid,
            effects: Vec::new(),
            path: Path::default(),
            goal: None,
            unexplained: 0,
            guessed: false,
            has_stranger: false,
        }
    }
}

impl Draft {
    /// It says on which square the move ends.
    pub fn names_square(&self) -> bool {
        self.written.is_some() || !self.loose.is_empty() || self.to.is_some_and(|to| to.single().is_some())
    }

    /// It is notation, or names a square or one of the special moves.
    pub fn is_explicit(&self) -> bool {
        self.names_square() || self.castles || self.taking == Some(Taking::EnPassant)
    }

    /// It names no square, but singles a move out in words that are hardly ever used to ask about one.
    pub fn is_pointed(&self) -> bool {
        let has_course = self.to.is_some() || matches!(self.goal, Some(Goal::Centre | Goal::Outwards));
        self.mover.is_some_and(|it| it.pick.is_some()) && has_course
            || self.names_mover() && self.verb.is_some() && self.effects == [Effect::Checkmate]
            || self.promotion != Promotion::Unsaid && !self.effects.is_empty()
    }

    /// It says more about the move than which man makes it.
    pub fn says_how(&self) -> bool {
        let travels = self.path != Path::default() || self.goal.is_some();
        self.is_explicit()
            || self.to.is_some()
            || self.taking.is_some()
            || self.promotion != Promotion::Unsaid
            || !self.effects.is_empty()
            || travels && (self.mover.is_some() || self.from.is_some() || self.file.is_some())
            || matches!(self.goal, Some(Goal::Fianchetto | Goal::OnlyMove))
    }

    /// It describes a move, if only as "move a knight".
    pub fn is_move(&self) -> bool {
        self.says_how() || self.verb.is_some() && self.names_mover()
    }

    pub fn names_mover(&self) -> bool {
        self.mover.is_some_and(|it| it != Phrase::ANY && !it.is_pronoun)
    }

    pub fn names_a_man(&self) -> bool {
        [self.mover, self.victim].iter().flatten().any(|it| it.role.is_some() || it.on != Bitboard::ALL)
    }

    /// "E4" or "play e4", which is a pawn's move as it is in notation.
    pub fn is_bare_square(&self) -> bool {
        let says_more = self.written.is_some() || self.names_mover() || self.from.is_some() || self.taking.is_some();
        self.loose.len() == 1 && self.to.is_none() && !says_more
    }
}
