//! Board geometry as each side sees it, for the evaluation and the model of human choice.

use crate::chess::{Bitboard, Color, Square};

pub(super) const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
pub(super) const CENTRAL_FILES: Bitboard = Bitboard(0x3C3C_3C3C_3C3C_3C3C);

/// Ranks from `color`'s own back rank, 0 to 7.
pub(super) fn rank_for(color: Color, square: Square) -> usize {
    usize::from(square.rank_for(color))
}

/// Files from the nearer edge, 0 to 3.
pub(super) fn files_from_edge(square: Square) -> usize {
    usize::from(square.file().min(7 - square.file()))
}

/// Steps by file and by rank to the nearest corner, 0 to 6.
pub(super) fn centrality(square: Square) -> usize {
    files_from_edge(square) + usize::from(square.rank().min(7 - square.rank()))
}

/// King moves between two squares.
pub(super) fn distance(a: Square, b: Square) -> usize {
    usize::from(a.distance(b))
}

/// The ranks `first..=last`, counted from `color`'s own back rank.
pub(super) const fn ranks(color: Color, first: u32, last: u32) -> Bitboard {
    let for_white = (u64::MAX << (8 * first)) & (u64::MAX >> (8 * (7 - last)));
    match color {
        Color::White => Bitboard(for_white),
        Color::Black => Bitboard(for_white.swap_bytes()),
    }
}

pub(super) fn same_shade(square: Square) -> Bitboard {
    if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}

pub(super) fn beside(squares: Bitboard) -> Bitboard {
    squares.east() | squares.west()
}

/// Every square in front of `squares` on their files.
pub(super) fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    let smear = |bits: u64, shift: u32| match color {
        Color::White => bits | bits << shift,
        Color::Black => bits | bits >> shift,
    };
    Bitboard([8, 16, 32].into_iter().fold(squares.forward(color).0, smear))
}

pub(super) fn whole_files(squares: Bitboard) -> Bitboard {
    squares | ahead(Color::White, squares) | ahead(Color::Black, squares)
}

pub(super) fn promotion_square(color: Color, pawn: Square) -> Square {
    Square::new(pawn.file(), if color == Color::White { 7 } else { 0 })
}
