//! Good and bad bishops, the pair, and their colours.

use super::{Element, files, owner, ranks, shade_of};
use crate::chess::{Bitboard, Color, Position, Role, Square};
use crate::insight::Fact;
use crate::insight::structure::{mobility, pawns};

/// Its side's advanced central pawns stand mostly on its colour, and so do at least half of all its pawns.
pub fn is_bad(position: &Position, side: Color, bishop: Square) -> bool {
    let (own, shade) = (pawns(position, side), shade_of(bishop));
    let central = own & files(2..=5) & ranks(side, 2..=5);
    let fixed = own & pawns(position, !side).forward(!side);
    let dominates = |pawns: Bitboard| (pawns & shade).several() && (pawns & shade).count() > (pawns & !shade).count();
    (dominates(central) || dominates(fixed)) && (own & shade).count() >= (own & !shade).count()
}

/// The pawns on a bishop's colour that have left home.
pub(super) fn obstacles(position: &Position, side: Color, bishop: Square) -> Bitboard {
    pawns(position, side) & shade_of(bishop) & ranks(side, 2..=6)
}

pub fn quality(position: &Position, bishop: Square) -> Fact {
    let side = owner(position, bishop);
    if (position.attacks_from(bishop) & !pawns(position, side)).is_empty() {
        return Element::ShutInBishop.about(position, bishop, position.attacks_from(bishop));
    } else if !is_bad(position, side, bishop) {
        return Element::GoodBishop.about(position, bishop, []);
    }
    let is_outside = bishop.rank_for(side) >= 3 && mobility(position, bishop) >= 4;
    let element = if is_outside { Element::ActiveBadBishop } else { Element::BadBishop };
    element.about(position, bishop, obstacles(position, side, bishop))
}

pub fn has_pair(position: &Position, side: Color) -> bool {
    let bishops = position.pieces(side, Role::Bishop);
    (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any()
}

/// Whether a side has bishops of both colours, of one, or none.
pub fn pair(position: &Position, side: Color) -> Fact {
    let bishops = position.pieces(side, Role::Bishop);
    let element = match bishops.any() {
        true if has_pair(position, side) => Element::BothBishops,
        true => Element::OneBishop,
        false => Element::NoBishop,
    };
    element.at(position, side, bishops)
}

/// Whether the bishops share a colour, when each side has just one.
pub fn colours(position: &Position, side: Color) -> Option<Fact> {
    let (own, enemy) = (position.pieces(side, Role::Bishop).single()?, position.pieces(!side, Role::Bishop).single()?);
    let element = if own.is_light() == enemy.is_light() { Element::SameBishops } else { Element::OppositeBishops };
    Some(element.at(position, side, [own, enemy]))
}
