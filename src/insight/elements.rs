//! A position as a coach sees it: pawns, squares, pieces, kings, trades, plans and endings.

pub mod bishops;
pub mod breaks;
pub mod castling;
pub mod control;
mod element;
pub mod endings;
pub mod formations;
pub mod ideas;
pub mod kings;
pub mod passers;
pub mod pawn_endings;
pub mod pawns;
pub mod placement;
mod plans;
pub mod routes;
pub mod squares;
pub mod tactics;
#[cfg(test)]
mod tests;
pub mod trades;

pub use element::Element;

use super::{Fact, Kind};
use crate::chess::{Bitboard, Color, Move, Position, Square};

/// One sentence's worth: a fact, and the facts that explain it.
#[derive(Clone, Debug)]
pub struct Note {
    pub fact: Fact,
    pub reasons: Vec<Fact>,
}

impl Note {
    pub fn is(&self, element: Element) -> bool {
        self.fact.is(element)
    }
}

impl From<Fact> for Note {
    fn from(fact: Fact) -> Note {
        Note { fact, reasons: Vec::new() }
    }
}

impl Fact {
    pub fn is(&self, element: Element) -> bool {
        self.kind() == Kind::Element(element)
    }

    /// The empty list of something that a side has been found to lack.
    pub fn none_of(element: Element, position: &Position, side: Color) -> Fact {
        element.of(position, side)
    }

    /// A legal move that is named and no more.
    pub fn bare_move(position: &Position, mv: Move) -> Fact {
        Fact::of_line(Kind::Line, position, &[mv])
    }

    pub fn square_set(&self) -> Bitboard {
        self.squares().iter().copied().collect()
    }

    /// Part of a fact that lists squares of one sort, such as the passed pawns of one wing.
    pub fn within(self, region: Bitboard) -> Fact {
        let squares: Vec<Square> = self.squares().iter().copied().filter(|&it| region.contains(it)).collect();
        self.on(squares)
    }

    fn because(self, reasons: impl IntoIterator<Item = Fact>) -> Note {
        Note { fact: self, reasons: reasons.into_iter().collect() }
    }

    /// `None` for a list with nothing in it.
    fn if_any(self) -> Option<Fact> {
        (!self.squares().is_empty()).then_some(self)
    }
}

impl Element {
    fn of(self, position: &Position, side: Color) -> Fact {
        Fact::of_position(Kind::Element(self), position, side)
    }

    fn at(self, position: &Position, side: Color, squares: impl IntoIterator<Item = Square>) -> Fact {
        self.of(position, side).on(squares)
    }

    /// About the man on `first`, and so about its owner.
    fn about(self, position: &Position, first: Square, rest: impl IntoIterator<Item = Square>) -> Fact {
        self.at(position, owner(position, first), std::iter::once(first).chain(rest))
    }

    fn by(self, position: &Position, mv: Move) -> Fact {
        Fact::of_move(Kind::Element(self), position, mv)
    }

    fn along(self, position: &Position, line: &[Move]) -> Fact {
        Fact::of_line(Kind::Element(self), position, line)
    }
}

/// Whose man stands on an occupied square.
pub fn owner(position: &Position, square: Square) -> Color {
    if position.by_color(Color::White).contains(square) { Color::White } else { Color::Black }
}

/// Every file that has one of some squares.
pub fn whole_files(squares: Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, square| all | Bitboard::file(square.file()))
}

fn files(range: std::ops::RangeInclusive<u8>) -> Bitboard {
    Bitboard::ALL.filter(|square| range.contains(&square.file()))
}

/// Counted from 0 at the side's own edge.
fn ranks(side: Color, range: std::ops::RangeInclusive<u8>) -> Bitboard {
    Bitboard::ALL.filter(|square| range.contains(&square.rank_for(side)))
}

fn square_for(side: Color, file: u8, rank: u8) -> Square {
    Square::new(file, if side == Color::White { rank } else { 7 - rank })
}

fn in_front(side: Color, square: Square) -> Option<Square> {
    square.bitboard().forward(side).first()
}

fn shade_of(square: Square) -> Bitboard {
    if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}
