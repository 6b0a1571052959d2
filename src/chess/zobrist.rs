//! The random keys whose exclusive-or identifies a position.

use super::{Bitboard, Piece, Square};

/// SplitMix64's output for the nth step, so that the keys are fixed at compile time.
const fn key(n: usize) -> u64 {
    let mut z = (n as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

const CASTLING_ROW: usize = 12;
const EN_PASSANT_ROW: usize = 13;
const ROWS: usize = 14;

static KEYS: [[u64; 64]; ROWS] = {
    let (mut keys, mut n) = ([[0; 64]; ROWS], 0);
    while n < ROWS * 64 {
        keys[n / 64][n % 64] = key(n);
        n += 1;
    }
    keys
};

pub const BLACK_TO_MOVE: u64 = key(ROWS * 64);

#[inline]
pub fn piece(piece: Piece, square: Square) -> u64 {
    KEYS[piece.color.index() * 6 + piece.role.index()][square.index()]
}

#[inline]
pub fn castling(rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |hash, rook| hash ^ KEYS[CASTLING_ROW][rook.index()])
}

#[inline]
pub fn en_passant(square: Option<Square>) -> u64 {
    square.map_or(0, |square| KEYS[EN_PASSANT_ROW][square.index()])
}
