//! One move under the microscope: the boards on either side of it, and the play expected after it.

use super::board::{is_hanging, positions_along, victim_square};
use super::{Fact, Kind};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

pub(super) struct Step<'a> {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
    pub side: Color,
    /// The role of the moved piece before it moved.
    pub role: Role,
    /// The reply, the mover's next move, and so on.
    pub rest: &'a [Move],
}

/// A test for one kind of fact.
pub(super) type Predicate = fn(&Step) -> Option<Fact>;

impl<'a> Step<'a> {
    pub fn new(before: &Position, mv: Move, rest: &'a [Move]) -> Step<'a> {
        let role = before.role_at(mv.from()).unwrap_or(Role::King);
        Step { before: *before, mv, after: before.play(mv), side: before.turn(), role, rest }
    }

    pub fn facts(&self, predicates: &[Predicate]) -> Vec<Fact> {
        predicates.iter().filter_map(|predicate| predicate(self)).collect()
    }

    pub fn fact(&self, kind: Kind) -> Fact {
        Fact::of_move(kind, &self.before, self.mv)
    }

    pub fn fact_if(&self, holds: bool, kind: Kind) -> Option<Fact> {
        holds.then(|| self.fact(kind))
    }

    pub fn from(&self) -> Square {
        self.mv.from()
    }

    pub fn to(&self) -> Square {
        self.mv.to()
    }

    pub fn victim(&self) -> Option<Square> {
        victim_square(&self.before, self.mv)
    }

    pub fn enemies(&self) -> Bitboard {
        self.after.by_color(!self.side)
    }

    /// What the moved piece attacks. Castling moves two pieces, and counts as attacking nothing.
    pub fn reach(&self) -> Bitboard {
        if self.mv.is_castle() { Bitboard::EMPTY } else { self.after.attacks_from(self.to()) }
    }

    /// What the moved piece attacks now and didn't before.
    pub fn new_reach(&self) -> Bitboard {
        self.reach() & !self.before.attacks_from(self.from())
    }

    /// The moved piece can't be taken at a profit.
    pub fn is_safe(&self) -> bool {
        self.mv.is_castle() || !is_hanging(&self.after, self.to())
    }

    /// The move, within the mover's next two, that takes the enemy piece now on `square`, wherever it has gone.
    pub fn fall_of(&self, mut square: Square) -> Option<Move> {
        let line = &self.rest[..self.rest.len().min(4)];
        for (position, &mv) in positions_along(&self.after, line).iter().zip(line) {
            if victim_square(position, mv) == Some(square) {
                return Some(mv);
            } else if mv.from() == square {
                square = mv.to();
            }
        }
        None
    }

    /// Whether the piece now on `attacker` goes on to take the one on `target` where they stand.
    pub fn will_take(&self, attacker: Square, target: Square) -> bool {
        self.fall_of(target).is_some_and(|mv| mv.from() == attacker && mv.to() == target)
    }
}
