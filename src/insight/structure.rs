//! The lasting features of a position: pawn structure, development, king shelter and the phase of the game.

use super::board::worth;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// d4, e4, d5 and e5.
pub const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

pub fn file_of(square: Square) -> Bitboard {
    Bitboard::file(square.file())
}

pub fn files_beside(square: Square) -> Bitboard {
    file_of(square).west() | file_of(square).east()
}

/// Every rank in front of a square, as `side` sees it.
pub fn ahead_of(side: Color, square: Square) -> Bitboard {
    let shift = 8 * u32::from(square.rank());
    Bitboard(if side == Color::White { !0xff << shift } else { (1 << shift) - 1 })
}

/// In rook steps, from the nearest of the four central squares.
pub fn distance_from_centre(square: Square) -> u8 {
    let away = |line: u8| if line < 4 { 3 - line } else { line - 4 };
    away(square.file()) + away(square.rank())
}

pub fn pawns(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Pawn)
}

/// Everything but the king and pawns.
pub fn officers(position: &Position, side: Color) -> Bitboard {
    position.by_color(side) & !position.by_role(Role::Pawn) & !position.by_role(Role::King)
}

pub fn pawn_cover(position: &Position, side: Color) -> Bitboard {
    attacks::pawns(side, pawns(position, side))
}

pub fn passed_pawns(position: &Position, side: Color) -> Vec<Square> {
    let is_passed = |&pawn: &Square| {
        let stoppers = pawns(position, !side) & files_beside(pawn) | position.by_role(Role::Pawn) & file_of(pawn);
        (stoppers & ahead_of(side, pawn)).is_empty()
    };
    let mut passed: Vec<_> = pawns(position, side).into_iter().filter(is_passed).collect();
    passed.sort_by_key(|&pawn| std::cmp::Reverse(pawn.rank_for(side)));
    passed
}

pub fn isolated_pawns(position: &Position, side: Color) -> Vec<Square> {
    let own = pawns(position, side);
    own.into_iter().filter(|&pawn| (own & files_beside(pawn)).is_empty()).collect()
}

/// How many pawns stand behind another of their own.
pub fn doubled_pawns(position: &Position, side: Color) -> usize {
    let own = pawns(position, side);
    own.into_iter().filter(|&pawn| !(own & file_of(pawn) & ahead_of(side, pawn)).is_empty()).count()
}

/// A square in enemy territory that a pawn guards and that no enemy pawn can attack from its own file.
pub fn is_outpost(position: &Position, side: Color, square: Square) -> bool {
    (3..=5).contains(&square.rank_for(side))
        && (1..=6).contains(&square.file())
        && pawn_cover(position, side).contains(square)
        && (pawns(position, !side) & files_beside(square) & ahead_of(side, square)).is_empty()
}

/// The knights and bishops that stand where they began the game.
pub fn undeveloped(position: &Position, side: Color) -> Vec<Square> {
    let home = |role, files: [u8; 2]| {
        let pieces = position.pieces(side, role).into_iter();
        pieces.filter(move |&square| square.rank_for(side) == 0 && files.contains(&square.file()))
    };
    let at_home = home(Role::Knight, [1, 6]).chain(home(Role::Bishop, [2, 5]));
    if is_endgame(position) || position.fullmove_number() > 25 { Vec::new() } else { at_home.collect() }
}

/// How many squares the piece could go to that no enemy pawn attacks.
pub fn mobility(position: &Position, square: Square) -> i32 {
    let Some(piece) = position.piece_at(square) else { return 0 };
    (position.attacks_from(square) & !position.by_color(piece.color) & !pawn_cover(position, !piece.color)).count()
        as i32
}

/// The pawns on the two ranks in front of the king, on its file and those beside it.
pub fn shelter(position: &Position, side: Color) -> Vec<Square> {
    let king = position.king(side);
    let near = pawns(position, side) & (file_of(king) | files_beside(king)) & ahead_of(side, king);
    near.into_iter().filter(|&pawn| pawn.distance(king) <= 2).collect()
}

/// The enemy has a queen to attack with, and the king can't castle and has at most one pawn to hide behind.
pub fn is_king_exposed(position: &Position, side: Color) -> bool {
    has_queen(position, !side)
        && !is_endgame(position)
        && !can_still_castle(position, side)
        && shelter(position, side).len() <= 1
}

pub fn has_queen(position: &Position, side: Color) -> bool {
    !position.pieces(side, Role::Queen).is_empty()
}

pub fn has_bishop_pair(position: &Position, side: Color) -> bool {
    position.pieces(side, Role::Bishop).count() >= 2
}

pub fn can_still_castle(position: &Position, side: Color) -> bool {
    position.castling_rooks().into_iter().any(|rook| rook.rank_for(side) == 0)
}

pub fn is_endgame(position: &Position) -> bool {
    let force = |side| -> i32 {
        officers(position, side).into_iter().filter_map(|square| position.piece_at(square)).map(|p| worth(p.role)).sum()
    };
    force(Color::White).max(force(Color::Black)) <= 13
}

/// A lead in space or activity that is worth naming.
pub const CLEAR_LEAD: i32 = 3;

/// In steps made by pawns.
pub fn space_lead(position: &Position, side: Color) -> i32 {
    let steps = |side| pawns(position, side).into_iter().map(|pawn| i32::from(pawn.rank_for(side)) - 1).sum::<i32>();
    steps(side) - steps(!side)
}

/// In squares that the pieces can go to, supposing that both sides had as many pieces as the smaller.
pub fn activity_lead(position: &Position, side: Color) -> i32 {
    let count = |side| officers(position, side).count() as i32;
    let reach = |side| officers(position, side).into_iter().map(|piece| mobility(position, piece)).sum::<i32>();
    let scaled = |side| reach(side) * count(side).min(count(!side)) / count(side).max(1);
    scaled(side) - scaled(!side)
}
