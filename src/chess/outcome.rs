//! How a game ends.

use super::Color;

/// The cause of a game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    Checkmate,
    Resignation,
    Timeout,
    Agreement,
    Stalemate,
    InsufficientMaterial,
    ThreefoldRepetition,
    FivefoldRepetition,
    FiftyMoves,
    SeventyFiveMoves,
    /// There is material enough, but no series of legal moves can mate.
    DeadPosition,
}

impl Ending {
    /// The name in JSON, such as `insufficient_material`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Agreement => "agreement",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient_material",
            Self::ThreefoldRepetition => "threefold_repetition",
            Self::FivefoldRepetition => "fivefold_repetition",
            Self::FiftyMoves => "fifty_moves",
            Self::SeventyFiveMoves => "seventy_five_moves",
            Self::DeadPosition => "dead_position",
        }
    }
}

/// The result of a finished game, with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Color>,
    ending: Ending,
}

impl Outcome {
    pub(crate) fn new(winner: Option<Color>, ending: Ending) -> Self {
        Self { winner, ending }
    }

    /// `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Why the game ended.
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }
}
