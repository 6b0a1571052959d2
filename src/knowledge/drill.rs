//! The endings that can be played out against best defence.

use crate::chess::Role;

/// In the order in which to learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Drill {
    Ladder,
    QueenMate,
    RookMate,
    PawnWin,
    PawnDraw,
    QueenAgainstPawn,
    Lucena,
    Philidor,
    TwoBishops,
    BishopAndKnight,
}

/// What the user has to bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Mate,
    /// To be left a safe queen or rook ahead, after which one of the mates does the rest.
    Convert,
    Hold,
}

impl Drill {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::PawnDraw | Self::Philidor => Goal::Hold,
            Self::PawnWin | Self::QueenAgainstPawn | Self::Lucena => Goal::Convert,
            _ => Goal::Mate,
        }
    }

    /// What the user has beside the king, and what the bot has.
    pub fn material(self) -> [&'static [Role]; 2] {
        use Role::*;
        match self {
            Self::Ladder => [&[Rook, Rook], &[]],
            Self::QueenMate => [&[Queen], &[]],
            Self::RookMate => [&[Rook], &[]],
            Self::PawnWin => [&[Pawn], &[]],
            Self::PawnDraw => [&[], &[Pawn]],
            Self::QueenAgainstPawn => [&[Queen], &[Pawn]],
            Self::Lucena => [&[Rook, Pawn], &[Rook]],
            Self::Philidor => [&[Rook], &[Rook, Pawn]],
            Self::TwoBishops => [&[Bishop, Bishop], &[]],
            Self::BishopAndKnight => [&[Bishop, Knight], &[]],
        }
    }

    /// The id of the lesson that treats it.
    pub fn topic(self) -> &'static str {
        match self {
            Self::Ladder => "basic_mates.ladder",
            Self::PawnWin | Self::PawnDraw => "opposition",
            Self::QueenAgainstPawn => "endgame",
            Self::Lucena => "endgame.lucena",
            Self::Philidor => "endgame.philidor",
            _ => "basic_mates",
        }
    }
}
