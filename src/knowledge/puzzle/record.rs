//! A puzzle in a fixed number of bytes, so that a file of millions can be read from anywhere.

use std::ops::Range;

use super::{Puzzle, Themes};
use crate::chess::{Move, Position, packed};

pub const RECORD_BYTES: usize = 48;

// After the position. Numbers are little-endian, and a move is its place among the legal ones, from 1.
const RATING: usize = packed::BYTES;
const THEMES: usize = RATING + 2;
const MOVES: Range<usize> = THEMES + 4..RECORD_BYTES;

#[derive(Clone, Copy)]
pub struct Record(pub [u8; RECORD_BYTES]);

impl Record {
    /// Those that come with the program, found by `examples/puzzles`.
    pub fn shipped() -> impl Iterator<Item = Self> {
        Self::all_in(include_bytes!("puzzles.bin"))
    }

    pub fn all_in(bytes: &[u8]) -> impl Iterator<Item = Self> {
        bytes.as_chunks().0.iter().copied().map(Self)
    }

    /// `None` for Chess960, and for a solution of more than eight moves.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let mut bytes = [0; RECORD_BYTES];
        bytes[..RATING].copy_from_slice(&puzzle.start.packed()?);
        bytes[RATING..THEMES].copy_from_slice(&puzzle.rating.to_le_bytes());
        bytes[THEMES..MOVES.start].copy_from_slice(&puzzle.themes.0.to_le_bytes());
        for (ply, (position, mv)) in puzzle.plies().enumerate() {
            let place = position.legal_moves().iter().filter(|&&other| order(other) <= order(mv)).count();
            *bytes[MOVES].get_mut(ply)? = place.try_into().ok()?;
        }
        Some(Self(bytes))
    }

    /// `None` if the bytes are damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = self.start()?;
        let (mut position, mut moves) = (start, Vec::new());
        for place in self.0[MOVES].iter().map_while(|place| place.checked_sub(1)) {
            let mut legal = position.legal_moves();
            legal.sort_unstable_by_key(|&mv| order(mv));
            let mv = *legal.get(usize::from(place))?;
            moves.push(mv);
            position = position.play(mv);
        }
        Puzzle::new(start, moves, self.rating(), self.themes())
    }

    pub fn rating(&self) -> u16 {
        u16::from_le_bytes(self.field(RATING))
    }

    pub fn themes(&self) -> Themes {
        Themes(u32::from_le_bytes(self.field(THEMES)))
    }

    /// A number by which a puzzle that has been set is known again, in any release.
    pub fn id(&self) -> u32 {
        let mut checksum = flate2::Crc::new();
        checksum.update(&self.0[..RATING]);
        checksum.sum()
    }

    fn start(&self) -> Option<Position> {
        Position::unpacked(&self.field(0))
    }

    fn field<const N: usize>(&self, at: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0[at + index])
    }
}

/// An order of moves that doesn't depend on how they are generated.
fn order(mv: Move) -> impl Ord {
    (mv.from(), mv.to(), mv.promotion())
}
