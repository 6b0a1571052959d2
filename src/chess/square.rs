//! The 64 squares.

use std::{fmt, str::FromStr};

use super::{Bitboard, Color};

/// A square of the board, written and parsed as in `e4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Both coordinates count from 0 and wrap at 8.
    #[inline]
    pub(crate) const fn new(file: u8, rank: u8) -> Self {
        Self((rank & 7) * 8 + (file & 7))
    }

    /// a1 is 0, b1 is 1 and h8 is 63; larger numbers wrap.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8 & 63)
    }

    /// Every square, from a1 along the ranks to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..64).map(Self)
    }

    // The mask changes nothing, but lets the compiler drop bounds checks on tables of 64.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// 0 for the a-file to 7 for the h-file.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// 0 for the first rank to 7 for the eighth.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 >> 3) & 7
    }

    /// The rank counted from one side's own edge.
    #[inline]
    pub(crate) const fn rank_for(self, color: Color) -> u8 {
        color.rank(self.rank())
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    #[inline]
    pub(crate) const fn bitboard(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// The square so many files right and ranks up, as White sees it, if that is on the board.
    #[inline]
    pub(crate) const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let (file, rank) = (self.file() as i8 + files, self.rank() as i8 + ranks);
        if file >= 0 && file < 8 && rank >= 0 && rank < 8 { Some(Self::new(file as u8, rank as u8)) } else { None }
    }

    /// Moves by a change of index that the caller knows to stay on the board.
    #[inline]
    pub(crate) const fn shifted(self, by: i8) -> Self {
        Self(self.0.wrapping_add_signed(by) & 63)
    }

    /// The number of king's steps to another square.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// Whether the square is a light one, as h1 is.
    #[inline]
    pub const fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }
}

/// The file that a letter names, in either case.
pub(super) fn parse_file(letter: char) -> Option<u8> {
    "abcdefgh".find(letter.to_ascii_lowercase()).map(|file| file as u8)
}

/// The rank that a digit names.
pub(super) fn parse_rank(digit: char) -> Option<u8> {
    "12345678".find(digit).map(|rank| rank as u8)
}

/// The text was not a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut chars = text.chars();
        match (chars.next().and_then(parse_file), chars.next().and_then(parse_rank), chars.next()) {
            (Some(file), Some(rank), None) => Ok(Self::new(file, rank)),
            _ => Err(ParseSquareError),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
