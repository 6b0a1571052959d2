//! What a line can ask for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Aid, Locus, MoveDescription, Odds, Question, Remark, ScreenQuestion, SmallTalk};
use crate::{
    chess::{Color, Move},
    engine::Level,
    knowledge::{Answer, AnswerId, Topic, openings::Opening},
};

/// One thing that the user wants. Colours are absolute: "my" and "your" have been resolved.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// `guessed` where a word was guessed at and the guess decides the move, so the bot asks first.
    Move {
        described: MoveDescription,
        guessed: bool,
    },
    /// Several moves in a row, as written, for the dialogue to replay.
    Moves(Vec<String>),
    /// The answer to "which one?": the offered moves that are left.
    Pick(Vec<Move>),
    Answer(bool),
    ChooseSide(SideChoice),
    NewGame {
        chess960: bool,
    },
    OddsGame(Odds),
    Undo {
        turns: u32,
    },
    Redo,
    /// "No, I didn't mean that."
    Revert,
    Resign,
    /// An offer or a claim, perhaps of the position that a declared move brings about.
    Draw {
        kind: DrawKind,
        after: Option<MoveDescription>,
    },
    Quit,
    Ask(Question),
    AskSide,
    AskClock,
    View(ViewRequest),
    ShowBoard {
        flip: bool,
    },
    Record(RecordRequest),
    Screen(ScreenQuestion),
    Teaching(TeachingRequest),
    Aid(Aid),
    Review(ReviewRequest),
    Practice(super::PracticeRequest),
    Insights(super::InsightsRequest),
    Training(super::TrainingRequest),
    SetLevel(LevelChange),
    /// The words that name the opponent wanted; `None` asks who there is.
    SetPersona(Option<String>),
    /// The persona's greeting of this number, from 1, or else its next.
    Greeting(Option<u32>),
    Setting(SettingChange),
    /// With a file's name, an export.
    Save {
        file: Option<String>,
    },
    Load(LoadRequest),
    Help,
    /// "Say that again."
    Repeat,
    Chat {
        remarks: Vec<Remark>,
        /// The line asks for something else too, beside which this counts as no request.
        in_passing: bool,
    },
    /// The likeliest readings of a line, for the user to choose from; or one command, to be confirmed.
    Unsure(Vec<Request>),
    /// A question with a part that has no place in it.
    Unanswerable,
    Unknown(Unknown),
}

/// What was not understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    Anything,
    Move,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawKind {
    Offer,
    /// Under the rule named, or else whichever applies.
    Claim(Option<DrawRule>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawRule {
    Repetition,
    FiftyMoves,
    Stalemate,
    /// Insufficient material too.
    DeadPosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideChoice {
    Color(Color),
    Random,
    Swap,
    Both,
}

/// A change of the board in view. None but `PlayOn` touches the game.
#[derive(Clone, Debug, PartialEq)]
pub enum ViewRequest {
    Go(Locus),
    /// The same, to try moves there.
    Analyse(Locus),
    Start,
    Next,
    /// By so many plies.
    Back(u32),
    /// "And then?"
    Continue,
    /// The line last shown, a move at a time.
    Explain,
    Return,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordRequest {
    /// All the moves, or so many of the latest.
    Moves(Option<u32>),
    MoveNumber,
    Pgn,
    Fen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachingRequest {
    Lesson(Lesson),
    /// A question about chess that no lesson answers.
    NoLesson,
    /// "What does that mean?", of the term that the last question was about.
    LastTerm,
    /// The glossary's words for a term that was named.
    Definition(&'static str),
    More,
    ShowMe,
    LetMeTry,
    Course,
    CourseAfresh,
    CourseFrom(Topic),
    /// A FEN to read out field by field; `None` for the game's own.
    ReadFen(Option<String>),
    Opening(OpeningRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub topic: Topic,
    pub answer: Answer,
    /// The yes or no, where the answer settles the very question that was asked.
    pub verdict: Option<bool>,
    /// Another answer of the lesson that is nearly as likely to be the one wanted.
    pub runner_up: Option<AnswerId>,
    pub wish: Option<Wish>,
}

/// What the user wants beside the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// "Show me a fork."
    Example,
    /// "Let me try castling."
    Exercise,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpeningRequest {
    pub angle: OpeningAngle,
    /// Without one, it is the opening in hand or on the board.
    pub named: Option<&'static Opening>,
    /// In SAN: "what is 1. e4 c5 called?".
    pub moves: Vec<String>,
    pub is_yes_or_no: bool,
}

/// What is wanted of an opening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpeningAngle {
    Name,
    Ideas,
    /// "Is the London any good?"
    Merit,
    /// "How do I beat the Sicilian?"
    Opposing,
    Comparison([&'static Opening; 2]),
    Learn,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewRequest {
    Game,
    /// One moment at a time.
    Walk,
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelChange {
    To(Level),
    /// A rating outside those offered.
    OutOfRange,
    Easier,
    Harder,
    MatchMine,
    /// "What level are you?", or a change that names no level.
    Ask,
    AskMyRating,
    /// What a level amounts to: the one named, or else the one being played.
    Meaning(Option<Level>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingChange {
    TalkLess,
    JustPlay,
    TalkMore,
    Letters(bool),
    Pieces(PieceStyle),
    ScreenReader(bool),
    Phonetic(bool),
    GermanFiles(bool),
    Colours(bool),
    Guide(bool),
    Words(bool),
    FromSquares(bool),
    Echo(bool),
    ConfirmMoves(bool),
    Alerts(bool),
    Blindfold(bool),
    Coach(bool),
    Teasing(bool),
    /// `None` takes the clock away.
    Clock(Option<TimeControl>),
    PauseClock,
    ResumeClock,
    /// More time for each move at full strength, or the usual again.
    ThinkLonger(bool),
    /// A pause before a hard move.
    Pace(bool),
    Name(String),
    AskName,
    Forget,
    /// "Settings", or a change that was not understood.
    Ask,
}

/// How the pieces are drawn when not as letters. Each gives way to the next where the terminal can't show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceStyle {
    Picture,
    Blocks,
    Symbols,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LoadRequest {
    Latest,
    /// "My games", or a game described too loosely to pick.
    Shelf,
    /// A game by its number on the shelf, from 1.
    Numbered(usize),
    /// A file's first game.
    File(String),
    /// One game of a file; with none named, of the file or paste that the game on the board came from.
    Game {
        choice: GameChoice,
        file: Option<String>,
    },
    Fen(String),
    Pgn(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// From 1.
    Number(usize),
    Next,
    Previous,
    Last,
}

impl Request {
    pub(super) fn asks_nothing(&self) -> bool {
        matches!(self, Self::Chat { .. } | Self::Unknown(_))
    }

    /// The intent's name in JSON.
    pub fn intent(&self) -> &'static str {
        match self {
            Self::Move { .. } | Self::Moves(_) | Self::Pick(_) => "move",
            Self::Answer(_) => "answer",
            Self::ChooseSide(_) => "choose_side",
            Self::NewGame { .. } | Self::OddsGame(_) => "new_game",
            Self::Aid(aid) => aid.intent(),
            Self::Undo { .. } | Self::Redo | Self::Revert => "undo",
            Self::Resign => "resign",
            Self::Draw { .. } => "draw",
            Self::Quit => "quit",
            Self::Ask(question) => question.intent(),
            Self::AskSide | Self::AskClock => "ask_board",
            Self::View(ViewRequest::Continue | ViewRequest::Explain) => "what_if",
            Self::View(ViewRequest::PlayOn) => "load",
            Self::ShowBoard { .. } => "show_board",
            Self::View(_) | Self::Record(_) | Self::Repeat => "history",
            Self::Teaching(TeachingRequest::Opening(_)) => "opening",
            Self::Teaching(TeachingRequest::NoLesson) => "unknown",
            Self::Chat { remarks, .. } if remarks.iter().all(|it| it.kind == SmallTalk::Beyond) => "unknown",
            Self::Teaching(_) => "lesson",
            Self::Review(_) => "review",
            Self::Practice(_) => "puzzle",
            Self::Insights(request) => request.intent(),
            Self::Training(_) => "drill",
            Self::SetLevel(_) => "set_level",
            Self::SetPersona(_) => "set_persona",
            Self::Setting(_) => "setting",
            Self::Save { .. } => "save",
            Self::Load(_) => "load",
            Self::Help | Self::Screen(_) => "help",
            Self::Chat { .. } | Self::Greeting(_) => "chat",
            Self::Unsure(_) | Self::Unanswerable | Self::Unknown(_) => "unknown",
        }
    }
}
