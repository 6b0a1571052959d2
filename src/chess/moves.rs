//! A move in sixteen bits, and a list of them.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use arrayvec::ArrayVec;

use super::{Role, Square, Wing};

/// A move, as generated or parsed by a [`Position`](super::Position).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

const CASTLE: u16 = 1;
const EN_PASSANT: u16 = 2;
/// The two bits below this one choose among [`Role::PROMOTIONS`].
const PROMOTION: u16 = 4;

impl Move {
    #[inline]
    const fn of_kind(from: Square, to: Square, kind: u16) -> Self {
        Self(from.index() as u16 | (to.index() as u16) << 6 | kind << 12)
    }

    #[inline]
    pub(crate) const fn new(from: Square, to: Square) -> Self {
        Self::of_kind(from, to, 0)
    }

    #[inline]
    pub(crate) const fn castle(king: Square, rook: Square) -> Self {
        Self::of_kind(king, rook, CASTLE)
    }

    #[inline]
    pub(crate) const fn en_passant(from: Square, to: Square) -> Self {
        Self::of_kind(from, to, EN_PASSANT)
    }

    /// The four promotions, the queen first.
    #[inline]
    pub(crate) fn promotions(from: Square, to: Square) -> [Self; 4] {
        [0, 1, 2, 3].map(|choice| Self::of_kind(from, to, PROMOTION | choice))
    }

    /// Never zero, so tables may use zero for "no move".
    #[inline]
    pub(crate) const fn to_bits(self) -> u16 {
        self.0
    }

    /// The result may be any nonsense: ask `Position::is_legal` before playing it.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Option<Self> {
        if bits == 0 { None } else { Some(Self(bits)) }
    }

    /// The square that the piece leaves; for castling, the king's.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_index(self.0 as usize)
    }

    /// The square moved to. For castling it is the rook's square, the one spelling that also serves Chess960.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_index(self.0 as usize >> 6)
    }

    /// Where the moved piece ends: [`to`](Self::to), or for castling the king's new square.
    #[inline]
    pub(crate) fn destination(self) -> Square {
        self.wing().map_or(self.to(), |wing| wing.king_target(self.from().rank()))
    }

    /// What a pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        if self.0 >> 12 & PROMOTION == 0 { None } else { Some(Role::PROMOTIONS[self.0 as usize >> 12 & 3]) }
    }

    /// Whether this is castling.
    #[inline]
    pub const fn is_castle(self) -> bool {
        self.0 >> 12 == CASTLE
    }

    /// Whether this is a capture en passant.
    #[inline]
    pub const fn is_en_passant(self) -> bool {
        self.0 >> 12 == EN_PASSANT
    }

    /// The side castled on.
    #[inline]
    pub(crate) fn wing(self) -> Option<Wing> {
        self.is_castle().then(|| Wing::of(self.from(), self.to()))
    }

    /// Where a captured man would stand.
    #[inline]
    pub(crate) const fn victim_square(self) -> Square {
        if self.is_en_passant() { Square::new(self.to().file(), self.from().rank()) } else { self.to() }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        self.promotion().map_or(Ok(()), |role| write!(f, "={}", role.letter()))
    }
}

/// The record for a position of real material is 218.
const MOST_MOVES: usize = 256;

/// The moves of one position, used as a slice.
#[derive(Clone, Debug, Default)]
pub struct MoveList(ArrayVec<Move, MOST_MOVES>);

impl MoveList {
    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

/// The moves of a [`MoveList`], in turn.
#[derive(Clone, Debug)]
pub struct Moves(arrayvec::IntoIter<Move, MOST_MOVES>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}
