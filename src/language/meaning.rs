//! What a token means to the grammar. `words/vocabulary.yaml` lists the words for each.

use serde::{Deserialize, de::IntoDeserializer};
use strum::IntoStaticStr;

use crate::chess::{Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Meaning {
    // Men, and whose they are.
    Man,
    /// A rook or castling, by what stands around it.
    Castle,
    Castling,
    My,
    Your,
    The,
    /// The article or the file.
    A,
    That,
    It,
    White,
    Black,
    Light,
    Dark,
    Other,
    Possessive,

    // Doing.
    Go,
    Push,
    Advance,
    Retreat,
    Develop,
    Escape,
    Capture,
    /// A capture told from the victim's side.
    FallsTo,
    Recapture,
    Trade,
    Sacrifice,
    Promote,
    Underpromote,
    Become,
    EnPassant,
    Check,
    Checkmate,
    Block,
    Attack,
    Defend,
    Fork,
    Pin,
    Fianchetto,
    OnlyMove,
    NoCapture,

    // Where.
    To,
    On,
    From,
    With,
    Of,
    For,
    Off,
    Forward,
    Back,
    Down,
    Left,
    Right,
    Leftmost,
    Rightmost,
    Foremost,
    Hindmost,
    Diagonal,
    Straight,
    Sideways,
    Farthest,
    Centre,
    Outwards,
    Edge,
    Corner,
    Home,
    CameFrom,
    LastRank,
    BackRank,
    InFrontOf,
    Behind,
    NextTo,
    Nearest,
    FarFrom,
    Kingside,
    Queenside,
    Short,
    Long,
    OpenFile,
    FileWord,
    RankWord,
    Squares,
    Double,
    Checker,
    JustMoved,
    Unmoved,
    Moved,
    Attacker,
    Last,

    // Whether a move is meant.
    /// "That's what I'll do", of a move named before.
    Ditto,
    Commit,
    Wish,
    Polite,
    Subject,
    Filler,
    You,
    Someone,
    Negation,
    Contrast,
    Supposing,
    Wavering,
    Question,
    Auxiliary,
    Past,
    Later,
    Undo,

    // Joints between clauses.
    And,
    Then,
    But,
    So,
    Okay,
    Aside,
    Correction,
    Apology,
    No,
    Link,

    // The rest are not keys of the vocabulary as they stand.
    #[serde(skip)]
    Piece(Role),
    #[serde(skip)]
    Square(Square),
    #[serde(skip)]
    File(u8),
    #[serde(skip)]
    Number(u32),
    /// From 0, like a rank.
    #[serde(skip)]
    Ordinal(u8),
    /// A written move that is more than a square.
    #[serde(skip)]
    Notation,
    #[serde(skip)]
    FileName,
    #[serde(skip)]
    Mark(char),
    /// A known word that says nothing about moves.
    #[serde(skip)]
    Plain,
    #[serde(skip)]
    Unknown,
}

const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

impl Meaning {
    /// The meaning that a key of the vocabulary names.
    pub fn named(key: &str) -> Option<Self> {
        let role = || Role::ALL.into_iter().find(|role| role.name() == key).map(Self::Piece);
        let number = || (1..).zip(NUMBERS).find(|&(_, name)| name == key).map(|(value, _)| Self::Number(value));
        let ordinal = || (0..).zip(ORDINALS).find(|&(_, name)| name == key).map(|(index, _)| Self::Ordinal(index));
        let variant: Result<Self, serde::de::value::Error> = Self::deserialize(key.into_deserializer());
        variant.ok().or_else(role).or_else(number).or_else(ordinal)
    }

    /// A verb that can begin a move.
    pub fn is_move_verb(self) -> bool {
        use Meaning::*;
        matches!(self, Go | Push | Advance | Retreat | Develop | Sacrifice | Fianchetto)
            || matches!(
                self,
                Capture | FallsTo | Recapture | Trade | Castle | Castling | Promote | Underpromote | Block
            )
    }

    /// A verb for what a move does to other men.
    pub fn is_effect_verb(self) -> bool {
        matches!(self, Self::Attack | Self::Defend | Self::Fork | Self::Pin)
    }

    pub fn names_square(self) -> bool {
        matches!(self, Self::Square(_) | Self::Notation)
    }

    /// A word that makes the move beside it something talked about, not played.
    pub fn is_guard(self) -> bool {
        use Meaning::*;
        matches!(self, Negation | No | Contrast | Supposing | Wavering | Question | Auxiliary | Past | Later | Undo)
    }

    /// A word that a move can have or lack without changing.
    pub fn is_idle(self) -> bool {
        use Meaning::*;
        matches!(self, Commit | Wish | Polite | Subject | Filler | You | Mark(_))
            || matches!(self, And | Then | But | So | Okay | Correction | Apology)
    }

    /// A word that the grammar has no use for.
    pub fn is_foreign(self) -> bool {
        matches!(self, Self::Plain | Self::Unknown | Self::Link | Self::Aside | Self::Someone | Self::FileName)
    }
}
