//! What the dialogue decides in one turn: things to say, and things for the chat to do.

use super::{Clock, Legality, Observation, Preference, Recollection, Remedy, ShelfNews, Side, Sitting, Special};
use crate::{
    chess::{Color, Ending, FenRepair, Game, Move, Outcome, Position, Refusal},
    engine::Level,
    insight::Fact,
    language::{LoadRequest, Request, ScreenQuestion, Unknown},
};

#[derive(Default)]
pub struct Reply {
    pub statements: Vec<Statement>,
    pub effects: Vec<Effect>,
    pub intents: Vec<&'static str>,
    pub played: Vec<Played>,
    /// In SAN, when the bot asks which move was meant.
    pub choices: Vec<String>,
    pub illegal: Option<Refusal>,
    pub topic: Option<&'static str>,
    pub answer: Option<bool>,
    /// A question of a board was answered, so what it says is no news of the game.
    pub has_answered_question: bool,
    /// It only puts the last reply in other words.
    pub is_retelling: bool,
    /// The position or the seat changed, so the board is drawn again.
    pub board_changed: bool,
    /// How much longer the bot should seem to think.
    pub pause: std::time::Duration,
}

impl Reply {
    pub fn say(&mut self, statement: impl Into<Statement>) {
        self.statements.push(statement.into());
    }

    /// Lists a fact that another statement puts into words.
    pub fn claim(&mut self, fact: Option<Fact>) {
        self.statements.extend(fact.map(Statement::Claim));
    }

    /// Says "Yes." or "No.". It is the turn's answer only if it opens the text.
    pub fn answer(&mut self, yes: bool) {
        if self.statements.is_empty() {
            self.answer = Some(yes);
        }
        self.say(Statement::Answer(yes));
    }

    /// The same for a statement, which is confirmed or corrected.
    pub fn rule_on_claim(&mut self, holds: bool) {
        self.answer = self.answer.or(self.statements.is_empty().then_some(holds));
        self.say(Statement::Ruling(holds));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub by_user: bool,
    pub before: Position,
    pub mv: Move,
}

/// Work that needs the disk or a persona file, and so is left to the chat.
pub enum Effect {
    /// This game has been replaced by another.
    SetAside {
        sitting: Box<Sitting>,
        abandoned: bool,
    },
    /// The game that has just ended is to go on in its own file.
    WithdrawEnding,
    DeclineResume,
    Save,
    Export {
        file: String,
        overwrite: bool,
    },
    ShowPgn,
    /// Any but a FEN or a pasted game, which the dialogue reads itself.
    Load(LoadRequest),
    /// Change to the opponent so named, or list them.
    Persona(Option<String>),
    /// Set a puzzle, for which those that the user has added have to be read.
    Puzzle(crate::language::PuzzleRequest),
    LookAtGames(crate::language::ReportRequest),
    LoadRepertoire(String, Option<Color>),
    GuessFromFile(String, crate::language::GuessRequest),
    Forget,
    Repeat,
    /// Say the squares of the last reply again, or those of the last move.
    Spell {
        files: Vec<u8>,
        is_of_move: bool,
    },
    /// Say where things stand, first taking up a saved game if none has begun.
    Recap,
    Quit,
}

/// One thing to say, not yet in words.
pub enum Statement {
    Answer(bool),
    Analysis(Box<super::Finding>),
    Position(Box<super::Coaching>),
    Retrospect(Box<super::Retrospect>),
    Claim(Fact),
    Notice(Notice),
    /// How to get help, and the level that play starts at.
    Welcome(Level),
    NotUnderstood(Unknown),
    /// What a line may have meant, to be chosen from.
    Readings(Vec<Request>),
    Ruling(bool),
    /// The board that the next statements are about.
    Place(super::PlaceName),
    Sides(Side),
    /// Moves just made, in turn from a position.
    Moves(Position, Vec<Move>),
    TakenBack(Position, Vec<Move>),
    /// A special move, the first time that this user sees one.
    Special(Special, Position, Move),
    WhichMove(Position, Vec<Move>),
    WhichPromotion(Vec<Move>),
    ConfirmMove(Position, Move),
    OfferSequence(Position, Vec<Move>),
    /// A move of a written sequence that could not be made.
    BadSequence {
        label: String,
        written: String,
    },
    Refused(Position, Refusal),
    Remedy(Position, Remedy),
    Claimable(Ending),
    FalseClaim(super::FalseClaim),
    Ended(Outcome),
    Clock(Clock),
    Repaired(FenRepair),
    Legality(Position, Legality),
    Board(Position, Observation),
    History(Recollection),
    /// A question about the drawing, with the board in view and the side that it is seen from.
    Screen(ScreenQuestion, Box<Game>, Color),
    Preference(Preference),
    Shelf(ShelfNews),
    Review(super::ReviewNews),
    Practice(Box<super::PracticeNews>),
    Insights(super::InsightsNews),
    Drill(Box<super::DrillNews>),
    Repertoire(Box<super::RepertoireNews>),
    Guess(Box<super::GuessNews>),
    Teaching(Box<super::Teaching>),
    Guidance(Box<super::Guidance>),
    Company(super::Company),
}

/// The statements that carry no details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Acknowledged,
    AskSide,
    /// The offer of a saved game is still open.
    AskResume,
    Help,
    LineTooLong,
    Unanswerable,
    PlainYesNeeded,
    CheckComesFirst,
    AnalysisBoard,
    BackToGame,
    Reverted,
    NothingToRevert,
    OldGameIsSaved,
    NewGame,
    NewChess960Game,
    ConfirmAbandon,
    ConfirmResign,
    PlayOn,
    GameIsOver,
    StillInPlay,
    OfferUndo,
    NotStarted,
    NothingToUndo,
    NothingToRedo,
    Reopened,
    GoingOnInCopy,
    NowUnrated,
    ClockPaused,
    ClockResumed,
    DrawBeforeBothMoved,
    DrawAccepted,
    DrawDeclinedAhead,
    DrawDeclinedEarly,
    DrawDeclinedPlayLeft,
    BotClaimsDraw,
    OfferMatePractice,
    MatePractice,
    OfferRematch,
    Farewell,
    FarewellSaved,
}

macro_rules! statement_from {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Statement {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

statement_from!(Notice(Notice), History(Recollection), Preference(Preference), Shelf(ShelfNews));
