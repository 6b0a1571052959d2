//! The squares that each piece attacks.
//!
//! Sliders use kindergarten bitboards: a multiplication gathers one line's occupancy into six bits, which index a
//! table. The tables are small enough to be made by the compiler and to stay in the cache, and need no special
//! instructions.

use super::{Bitboard, Color, Piece, Role, Square};

type Steps = [(i8, i8)];

const A_FILE: u64 = Bitboard::file(0).0;
const B_FILE: u64 = Bitboard::file(1).0;
/// Multiplying by this diagonal turns the inner six squares of the a-file into the top six bits.
const C2_TO_H7: u64 = 0x0080_4020_1008_0400;

const ALONG_RANK: &Steps = &[(1, 0), (-1, 0)];
const ALONG_FILE: &Steps = &[(0, 1), (0, -1)];
const RISING: &Steps = &[(1, 1), (-1, -1)];
const FALLING: &Steps = &[(1, -1), (-1, 1)];

/// The squares reached by repeating each step up to and including the first occupied one.
const fn walk(from: Square, steps: &Steps, occupied: u64) -> u64 {
    let (mut reached, mut i) = (0, 0);
    while i < steps.len() {
        let mut at = from;
        while let Some(next) = at.offset(steps[i].0, steps[i].1) {
            reached |= next.bitboard().0;
            if occupied & next.bitboard().0 != 0 {
                break;
            }
            at = next;
        }
        i += 1;
    }
    reached
}

const fn from_each_square(steps: &Steps, occupied: u64) -> [u64; 64] {
    let (mut table, mut i) = ([0; 64], 0);
    while i < 64 {
        table[i] = walk(Square::from_index(i), steps, occupied);
        i += 1;
    }
    table
}

/// On a full board every walk ends after one step.
const fn single_steps(steps: &Steps) -> [u64; 64] {
    from_each_square(steps, !0)
}

static PAWN: [[u64; 64]; 2] = [single_steps(&[(-1, 1), (1, 1)]), single_steps(&[(-1, -1), (1, -1)])];
static KNIGHT: [u64; 64] = single_steps(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
static KING: [u64; 64] = single_steps(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]);
static RISING_DIAGONAL: [u64; 64] = from_each_square(RISING, 0);
static FALLING_DIAGONAL: [u64; 64] = from_each_square(FALLING, 0);

/// By the slider's file and the occupied inner files: the files attacked, repeated on every rank.
static FILES_ATTACKED: [[u64; 64]; 8] = {
    let (mut table, mut i) = ([[0; 64]; 8], 0);
    while i < 8 * 64 {
        let (file, inner) = (i / 64, i % 64);
        table[file][inner] = walk(Square::new(file as u8, 0), ALONG_RANK, (inner as u64) << 1) * A_FILE;
        i += 1;
    }
    table
};

/// By the slider's rank and the gathered occupancy: the squares attacked on the a-file.
static RANKS_ATTACKED: [[u64; 64]; 8] = {
    let (mut table, mut i) = ([[0; 64]; 8], 0);
    while i < 8 * 64 {
        let (rank, inner) = (i / 64, i as u64 % 64);
        let (mut occupied, mut bit) = (0, 0);
        while bit < 6 {
            occupied |= (inner >> bit & 1) << (8 * (bit + 1));
            bit += 1;
        }
        table[rank][gather(occupied, C2_TO_H7)] = walk(Square::new(0, rank as u8), ALONG_FILE, occupied);
        i += 1;
    }
    table
};

/// For two squares on one rank, file or diagonal: that whole line, edge to edge.
static LINE: [[u64; 64]; 64] = {
    let directions = [ALONG_RANK, ALONG_FILE, RISING, FALLING];
    let (mut table, mut i) = ([[0; 64]; 64], 0);
    while i < 64 * 4 {
        let from = i / 4;
        let others = walk(Square::from_index(from), directions[i % 4], 0);
        let mut left = others;
        while left != 0 {
            table[from][left.trailing_zeros() as usize] = others | 1 << from;
            left &= left - 1;
        }
        i += 1;
    }
    table
};

#[inline]
const fn gather(occupied: u64, factor: u64) -> usize {
    (occupied.wrapping_mul(factor) >> 58) as usize
}

/// Attacks along a line that has one square on each file.
#[inline]
fn across_files(from: Square, line: u64, occupied: Bitboard) -> u64 {
    FILES_ATTACKED[from.file() as usize][gather(occupied.0 & line, B_FILE)] & line
}

#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(PAWN[color.index()][from.index()])
}

/// Everything that a set of pawns attacks.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns.west() | pawns.east()).forward(color)
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let (rising, falling) = (RISING_DIAGONAL[from.index()], FALLING_DIAGONAL[from.index()]);
    Bitboard(across_files(from, rising, occupied) | across_files(from, falling, occupied))
}

#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let on_file = gather(occupied.0 >> from.file() & A_FILE, C2_TO_H7);
    let along_file = RANKS_ATTACKED[from.rank() as usize][on_file] << from.file();
    let on_rank = (occupied.0 >> (8 * from.rank() + 1) & 63) as usize;
    Bitboard(along_file | FILES_ATTACKED[from.file() as usize][on_rank] & Bitboard::rank(from.rank()).0)
}

#[inline]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// What any piece attacks from a square.
#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// The whole rank, file or diagonal through two squares; empty if they share none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(LINE[a.index()][b.index()])
}

/// The squares strictly between two that share a line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let from_lower = line(a, b).0 & ((!0 << a.index()) ^ (!0 << b.index()));
    Bitboard(from_lower & from_lower.wrapping_sub(1))
}

/// Whether two squares or more all lie on one rank, file or diagonal, or are just two.
pub(crate) fn are_in_line(squares: Bitboard) -> bool {
    squares.first().zip(squares.last()).is_some_and(|(a, b)| (squares & !between(a, b)).count() == 2)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn sliders_agree_with_walking(a: u64, b: u64) {
            let occupied = a & b;
            for from in Square::all() {
                let walked = |one, other| walk(from, one, occupied) | walk(from, other, occupied);
                prop_assert_eq!(rook(from, Bitboard(occupied)).0, walked(ALONG_RANK, ALONG_FILE));
                prop_assert_eq!(bishop(from, Bitboard(occupied)).0, walked(RISING, FALLING));
            }
        }
    }

    #[test]
    fn between_is_what_both_ends_see_on_their_line() {
        for (a, b) in Square::all().flat_map(|a| Square::all().map(move |b| (a, b))) {
            assert_eq!(between(a, b), queen(a, b.bitboard()) & queen(b, a.bitboard()) & line(a, b));
        }
    }
}
