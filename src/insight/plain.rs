//! The facts that the board shows by itself, with no search: what is where, and what attacks what.

use super::{
    Fact, Kind,
    board::{Lineup, attackers, worth_on},
};
use crate::chess::{Bitboard, Color, Move, Position, Square};

impl Fact {
    /// Which of some squares hold men, or else that all are empty.
    pub fn occupancy(position: &Position, squares: Bitboard) -> Fact {
        let men = squares & position.occupied();
        let (kind, squares) = if men.any() { (Kind::Occupied, men) } else { (Kind::Vacant, squares) };
        Fact::of_position(kind, position, position.turn()).on(squares)
    }

    /// All the men of one side that attack or guard a square.
    pub fn attackers_of(position: &Position, target: Square, by: Color) -> Fact {
        Fact::of_position(Kind::Attackers, position, by).on([target].into_iter().chain(attackers(position, target, by)))
    }

    /// All the enemy men that the man on a square attacks.
    pub fn targets_of(position: &Position, from: Square) -> Option<Fact> {
        let side = position.piece_at(from)?.color;
        let targets = position.attacks_from(from) & position.by_color(!side);
        Some(Fact::of_position(Kind::Targets, position, side).on([from].into_iter().chain(targets)))
    }

    /// A pin to the king, or else to a man dearer than both the pinned one and the pinner.
    pub fn pin_on(position: &Position, pinned: Square) -> Option<Fact> {
        let side = !position.piece_at(pinned)?.color;
        let binds =
            |it: &Lineup| it.is_pin(position) && worth_on(position, it.behind) > worth_on(position, it.attacker);
        let pins = Lineup::all(position, side).into_iter().filter(|it| it.front == pinned && binds(it));
        let worst = pins.max_by_key(|it| worth_on(position, it.behind))?;
        Some(Fact::of_position(Kind::QuietPin, position, side).on(worst.squares()))
    }

    /// That a move is castling, en passant or a promotion, if it is.
    pub fn special_move(position: &Position, mv: Move) -> Option<Fact> {
        if mv.is_en_passant() {
            return Some(Fact::of_move(Kind::EnPassant, position, mv).on([mv.victim_square()]));
        }
        let kind = if mv.is_castle() { Some(Kind::Castle) } else { mv.promotion().map(|_| Kind::Promotion) };
        kind.map(|kind| Fact::of_move(kind, position, mv))
    }
}
