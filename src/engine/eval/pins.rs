//! Lone men that stand between a slider and the enemy king or queen.

use super::feature::Feature;
use super::tally::Tally;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

#[inline(always)]
pub(super) fn count(position: &Position, color: Color, tally: &mut impl Tally) {
    let own = |role| position.pieces(color, role);
    let (bishops, rooks, queens) = (own(Role::Bishop), own(Role::Rook), own(Role::Queen));
    for square in screens(position, position.king(!color), bishops | queens, rooks | queens) {
        if position.by_color(color).contains(square) {
            tally.add_if(color, Feature::Discovery, 0, !own(Role::Pawn).contains(square));
        } else if let Some(role) = position.role_at(square) {
            tally.add(color, Feature::Pin, role.index(), 1);
        }
    }
    for queen in position.pieces(!color, Role::Queen) {
        let screens = screens(position, queen, bishops, rooks) & !position.by_role(Role::Pawn);
        tally.add_if(color, Feature::QueenPin, 0, (screens & position.by_color(!color)).any());
        tally.add_if(color, Feature::Discovery, 1, (screens & position.by_color(color)).any());
    }
}

#[inline(always)]
fn screens(position: &Position, target: Square, diagonal: Bitboard, straight: Bitboard) -> Bitboard {
    let none = Bitboard::EMPTY;
    let sliders = (attacks::bishop(target, none) & diagonal) | (attacks::rook(target, none) & straight);
    sliders.into_iter().fold(none, |screens, slider| {
        let between = attacks::between(target, slider) & position.occupied();
        if between.several() { screens } else { screens | between }
    })
}
