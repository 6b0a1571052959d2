//! Which step of its technique an ending has come to, with the user to move.

use crate::chess::{Bitboard, Position, Role, Square};
use crate::insight::elements::pawn_endings::{key_squares, king_on_key_square};
use crate::knowledge::Drill;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum DrillStep {
    Ladder,
    SlideAway,
    QueenBox,
    QueenEdge,
    RookFence,
    RookPush,
    RookEdge,
    BishopWall,
    BishopCorner,
    DriveToEdge,
    WrongCorner,
    RightCorner,
    ReachKeySquare,
    Escort,
    LastSteps,
    StayInFront,
    StraightBack,
    QueenCloser,
    KingCloser,
    DriveKingOff,
    LiftRook,
    WalkOut,
    BlockChecks,
    ThirdRank,
    KeepThirdRank,
    CheckFromBehind,
}

impl DrillStep {
    /// It goes by the men on the board, since one ending can turn into another. `None` outside the books.
    pub fn of(position: &Position) -> Option<Self> {
        use DrillStep::*;
        let user = position.turn();
        let (king, enemy) = (position.king(user), position.king(!user));
        let own = |role| position.pieces(user, role);
        let pawn = position.by_role(Role::Pawn).first();
        let is_on_edge = [enemy.file(), enemy.rank()].iter().any(|line| line.is_multiple_of(7));
        Some(match drill_of(position)? {
            Drill::Ladder if own(Role::Rook).into_iter().any(|rook| rook.distance(enemy) == 1) => SlideAway,
            Drill::Ladder => Ladder,
            Drill::QueenMate if is_on_edge => QueenEdge,
            Drill::QueenMate => QueenBox,
            Drill::RookMate if king.distance(enemy) > 2 => RookFence,
            Drill::RookMate if is_on_edge => RookEdge,
            Drill::RookMate => RookPush,
            Drill::TwoBishops if is_on_edge => BishopCorner,
            Drill::TwoBishops => BishopWall,
            Drill::BishopAndKnight if !is_on_edge => DriveToEdge,
            Drill::BishopAndKnight if nearest_corner(enemy).is_light() == own(Role::Bishop).first()?.is_light() => {
                RightCorner
            }
            Drill::BishopAndKnight => WrongCorner,
            Drill::PawnWin if pawn?.rank_for(user) >= 5 => LastSteps,
            Drill::PawnWin if king_on_key_square(&key_squares(position, pawn?)).is_some() => Escort,
            Drill::PawnWin => ReachKeySquare,
            Drill::PawnDraw if pawn?.rank_for(user) <= 2 => StraightBack,
            Drill::PawnDraw => StayInFront,
            Drill::QueenAgainstPawn if enemy == Square::new(pawn?.file(), user.rank(0)) => KingCloser,
            Drill::QueenAgainstPawn => QueenCloser,
            Drill::Lucena => lucena(position, pawn?)?,
            Drill::Philidor => philidor(position, pawn?)?,
        })
    }
}

fn drill_of(position: &Position) -> Option<Drill> {
    let has = |color, roles: &[Role]| {
        let count = |role| roles.iter().filter(|&&it| it == role).count() as u32;
        Role::ALL.into_iter().all(|role| role == Role::King || position.pieces(color, role).count() == count(role))
    };
    let fits = |[own, others]: [&[Role]; 2]| has(position.turn(), own) && has(!position.turn(), others);
    <Drill as strum::IntoEnumIterator>::iter().find(|drill| fits(drill.material()))
}

fn nearest_corner(square: Square) -> Square {
    Square::new(square.file() / 4 * 7, square.rank() / 4 * 7)
}

fn lucena(position: &Position, pawn: Square) -> Option<DrillStep> {
    let user = position.turn();
    let (king, rook) = (position.king(user), position.pieces(user, Role::Rook).first()?);
    let is_lifted = (3..=4).contains(&rook.rank_for(user));
    let is_in_front = king.rank_for(user) == 7 && king.file() == pawn.file();
    Some(match (is_in_front, is_lifted) {
        (true, _) if position.king(!user).file().abs_diff(pawn.file()) <= 2 => DrillStep::DriveKingOff,
        (true, false) => DrillStep::LiftRook,
        (true, true) => DrillStep::WalkOut,
        (false, true) => DrillStep::BlockChecks,
        (false, false) => return None,
    })
}

fn philidor(position: &Position, pawn: Square) -> Option<DrillStep> {
    let user = position.turn();
    let holds_rank = (position.pieces(user, Role::Rook) & Bitboard::rank(user.rank(2))).any();
    match pawn.rank_for(user) {
        _ if position.king(!user).rank_for(user) <= 2 => None,
        ..=2 => Some(DrillStep::CheckFromBehind),
        _ => Some(if holds_rank { DrillStep::KeepThirdRank } else { DrillStep::ThirdRank }),
    }
}
