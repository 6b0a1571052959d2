//! What the bot can say as a guide.

use super::BoardLine;
use crate::{
    chess::{Bitboard, Color, Move, Position, Role, Square},
    dialogue::{
        Statement,
        answers::{Fate, Flight},
    },
    insight::Fact,
    knowledge::Topic,
};

pub enum Guidance {
    /// The aim of the game and the names of the squares.
    Opening,
    /// A move to try, as it may be typed.
    HowToMove(Position, Move),
    Typing,
    TypingExample(Position, Move),
    Undoing,
    Sound,
    /// The move that the bot would make for the user.
    OfferToPlay(Position, Move),
    OfferAmendment {
        before: Position,
        played: Move,
        meant: Move,
    },
    /// A rule that has just come to matter.
    Introduce(Topic),
    /// The lesson in a sentence or two of everyday words, if it has such, or else its introduction.
    Simply(Topic),
    /// The bot could make this capture, or give this mate, if it were to move.
    Danger(Position, Move, Peril),
    CanCapture(Position, Move),
    CanTakeBack(Position, Move),
    CanMate,
    CanUndo,
    WaysOutOfCheck(Position, Vec<Move>),
    /// A piece attacks these, as it didn't a turn ago.
    NewAttack {
        position: Position,
        from: Square,
        targets: Bitboard,
    },
    /// The user's move, which was not said back, was a check.
    GaveCheck,
    Odds {
        giver: Color,
        pieces: Vec<Role>,
    },
    NoKingOdds,
    /// A move, with where it starts and what it takes.
    PlainMove {
        before: Position,
        mv: Move,
        is_played: bool,
    },
    PlainFact(Fact),
    /// Why the move that was tried can't be made, by the reason's code.
    PlainRefusal(&'static str),
    OpeningIsAName,
    Points,
    Picture {
        position: Position,
        from: Color,
        last_move: Option<Move>,
        marked: Bitboard,
    },
    /// Plainer words didn't help.
    NeverMind,
    WhatToDo,
    Line {
        position: Position,
        line: BoardLine,
    },
    HowToReadOn,
    /// There is no rank or file beyond this one.
    LastLine(BoardLine),
    NothingNext,
    /// Those sentences of a reply that name a square, with the files as words.
    Spelt {
        said: String,
        files: Vec<u8>,
    },
    NothingToSpell,
    /// An earlier position or a supposed one is in view.
    OtherBoard,
    /// The move that follows is not made in the game.
    OnlyTried,
    AlreadyGuiding,
    NoGameYet,
    /// The index of the next lesson.
    CoursePlace(usize),
    CourseContents(usize),
    Taught(Vec<Topic>),
    Fate(Fate),
    Flight(Position, Flight),
    /// A piece is free to move, but shields a dearer one.
    Shielding {
        position: Position,
        by: Square,
        piece: Square,
        behind: Square,
    },
}

/// Why a threat matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    Mate,
    Unguarded,
    /// The attacker is worth less than its target.
    Dearer,
    Outnumbered,
}

impl From<Guidance> for Statement {
    fn from(guidance: Guidance) -> Self {
        Self::Guidance(Box::new(guidance))
    }
}
