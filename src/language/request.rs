//! What a line can ask for.

use std::time::Duration;

use super::{Described, Men};
use crate::{
    chess::{Bitboard, Color, Move, Square},
    engine::Level,
};

/// One thing that the user wants. Colours are absolute: "my" and "your" have been resolved.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// `guessed` where a word was guessed at and the guess decides the move, so the bot asks first.
    Move {
        described: Described,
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
    Undo {
        turns: u32,
    },
    Redo,
    Resign,
    /// An offer or a claim, perhaps of the position that a declared move brings about.
    Draw {
        kind: DrawKind,
        after: Option<Described>,
    },
    Quit,
    Analysis(AnalysisQuestion),
    Legality(LegalityQuestion),
    Board(BoardQuestion),
    ShowBoard {
        flip: bool,
    },
    History(HistoryQuestion),
    Teaching(TeachingRequest),
    Review(ReviewRequest),
    SetLevel(LevelChange),
    /// The words that name the opponent wanted; `None` asks who there is.
    SetPersona(Option<String>),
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
        kind: SmallTalk,
        text: String,
    },
    /// Not understood. `maybe` is the likeliest intent's name, if any came close.
    Unknown {
        maybe: Option<&'static str>,
    },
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

/// Questions that need a search.
#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisQuestion {
    /// The next step of a hint.
    Hint,
    BestMove,
    Plan,
    /// "Do I have a mate?"
    HaveMate,
    /// The reason for the bot's last move, or for the earlier one described.
    Why(Option<Described>),
    /// Why the bot didn't play this.
    WhyNot(Described),
    /// An opinion on the user's last move, or on the one described: made earlier, or one that they could have made.
    Judge(Option<Described>),
    /// "What should I have played?"
    Better,
    /// One move not yet made, or several to compare; none if the move was not understood.
    WhatIf(Vec<Described>),
    /// "And then?"
    Continue,
    /// With a side, the yes-or-no question whether that side is winning.
    Evaluate {
        winning: Option<Color>,
    },
    Threats {
        by: Color,
    },
    /// Whether any of these men is in danger. `asks_if_safe` turns the yes and the no round.
    Danger {
        men: Men,
        asks_if_safe: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LegalityQuestion {
    /// The moves that fit: "where can my knight go?". The default pattern lists them all.
    List(Described),
    /// Those of them that don't give the piece away.
    Safe(Described),
    /// "Can I castle?", "can my knight move?", "do I have any captures?"
    May(Described),
    /// "Why can't I castle?"; with `None`, of the move last refused.
    WhyNot(Option<Described>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardQuestion {
    /// Also reads out a whole side, or with no constraint the whole board.
    Where(Men),
    /// A square, a rank or a file.
    WhatIsOn(Bitboard),
    /// "Is e4 empty?"
    Vacant(Bitboard),
    /// "Is there a pawn on e4?", "do you still have a queen?"
    Exists(Men),
    Count(Men),
    /// `target` may be an empty square.
    Attackers {
        target: Men,
        by: Option<Color>,
    },
    Defenders(Men),
    /// What these men attack.
    Targets(Men),
    /// With a side, whether that side is in check.
    Check(Option<Color>),
    Pinned(Men),
    Pawns {
        kind: PawnKind,
        of: Color,
    },
    Castled(Color),
    SquareColour(Square),
    /// With a side, whether it is that side's turn.
    Turn(Option<Color>),
    /// How the game ended; with a side, whether that side won.
    Result(Option<Color>),
    Side,
    Material,
    Captured,
    Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PawnKind {
    Passed,
    Doubled,
    Isolated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryQuestion {
    /// One side's latest move, or either's.
    Last(Option<Color>),
    /// The move with this number, from 1.
    Numbered {
        number: u32,
        by: Option<Color>,
    },
    /// All the moves, or so many of the latest.
    Moves(Option<u32>),
    MoveNumber,
    Pgn,
    Fen,
    /// Steps through the game without changing it.
    Step(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Next,
    Previous,
    ToMove(u32),
}

/// Lessons and openings. The texts are the user's own words, for `knowledge` to look up.
#[derive(Clone, Debug, PartialEq)]
pub enum TeachingRequest {
    Question(String),
    More,
    ShowMe,
    LetMeTry,
    Course,
    CourseAfresh,
    /// "What does Nbd7 mean?": the move as written.
    Decode(String),
    /// A FEN to read out field by field; `None` for the game's own.
    ReadFen(Option<String>),
    NameOpening(String),
    OpeningIdeas(String),
    LearnOpening(String),
    PlayOpening(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewRequest {
    Game,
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
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingChange {
    TalkLess,
    JustPlay,
    TalkMore,
    Letters(bool),
    ScreenReader(bool),
    Phonetic(bool),
    Blindfold(bool),
    Coach(bool),
    Teasing(bool),
    /// `None` takes the clock away.
    Clock(Option<TimeControl>),
    PauseClock,
    ResumeClock,
    /// More time for each move at full strength, or the usual again.
    ThinkLonger(bool),
    Name(String),
    AskName,
    Forget,
    /// "Settings", or a change that was not understood.
    Ask,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmallTalk {
    Greeting,
    HowAreYou,
    WhoAreYou,
    AreYouReal,
    Joke,
    Compliment,
    Insult,
    Boast,
    Frustration,
    Thanks,
    Apology,
    /// "Oops", which may be a wish to take a move back.
    Slip,
    Laughter,
    GoodLuck,
    GoodGame,
    Thinking,
    /// Mentions a move without playing it or asking about it.
    Musing,
    Action,
    Other,
}

impl Request {
    pub(super) fn asks_nothing(&self) -> bool {
        matches!(self, Self::Chat { .. } | Self::Unknown { .. })
    }

    /// The intent's name in JSON.
    pub fn intent(&self) -> &'static str {
        use AnalysisQuestion as A;
        use TeachingRequest as T;
        match self {
            Self::Move { .. } | Self::Moves(_) | Self::Pick(_) => "move",
            Self::Answer(_) => "answer",
            Self::ChooseSide(_) => "choose_side",
            Self::NewGame { .. } => "new_game",
            Self::Undo { .. } | Self::Redo => "undo",
            Self::Resign => "resign",
            Self::Draw { .. } => "draw",
            Self::Quit => "quit",
            Self::Analysis(A::Hint | A::BestMove | A::Plan | A::HaveMate) => "hint",
            Self::Analysis(A::Why(_) | A::WhyNot(_)) => "explain_move",
            Self::Analysis(A::Judge(_) | A::Better) => "judge_move",
            Self::Analysis(A::WhatIf(_) | A::Continue) => "what_if",
            Self::Analysis(A::Evaluate { .. }) => "evaluate",
            Self::Analysis(A::Threats { .. } | A::Danger { .. }) => "threats",
            Self::Legality(_) => "legal_moves",
            Self::Board(_) => "ask_board",
            Self::ShowBoard { .. } => "show_board",
            Self::History(_) | Self::Repeat => "history",
            Self::Teaching(T::NameOpening(_) | T::OpeningIdeas(_) | T::LearnOpening(_) | T::PlayOpening(_)) => {
                "opening"
            }
            Self::Teaching(_) => "lesson",
            Self::Review(_) => "review",
            Self::SetLevel(_) => "set_level",
            Self::SetPersona(_) => "set_persona",
            Self::Setting(_) => "setting",
            Self::Save { .. } => "save",
            Self::Load(_) => "load",
            Self::Help => "help",
            Self::Chat { .. } => "chat",
            Self::Unknown { .. } => "unknown",
        }
    }
}
