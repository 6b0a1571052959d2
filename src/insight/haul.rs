//! Material that changes hands, piece by piece, so that it can be called "a rook for a knight" and not "two pawns".

use crate::chess::{Color, Position, Role};

const DEAREST_FIRST: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Haul {
    /// In pawns, counted from the fact's own position.
    pub amount: i32,
    /// Dearest first. Even trades are left out of this and of `given`.
    pub won: Vec<Role>,
    pub given: Vec<Role>,
    pub promoted: Option<Role>,
    /// Both knights and bishops came off, so it is moot which of them was the one won.
    pub is_mixed: bool,
    /// The gain only makes up for what was lost a moment ago.
    pub regained: bool,
}

impl Haul {
    /// What `side` gains on the way from `start` to `end`.
    pub(super) fn between(start: &Position, end: &Position, side: Color) -> Haul {
        let promoted = DEAREST_FIRST.into_iter().find(|&role| count(end, side, role) > count(start, side, role));
        let mut haul = Haul::tally(|role| {
            let promotion = i32::from(promoted == Some(role)) - i32::from(promoted.is_some() && role == Role::Pawn);
            lead(end, side, role) - lead(start, side, role) - promotion
        });
        haul.amount = end.material_lead(side) - start.material_lead(side);
        haul.promoted = promoted;
        let lost = |side, role| count(end, side, role) < count(start, side, role);
        haul.is_mixed = lost(!side, Role::Knight)
            && lost(!side, Role::Bishop)
            && (lost(side, Role::Knight) || lost(side, Role::Bishop));
        haul
    }

    /// What `side` has more of, and less of, than the other.
    pub(super) fn lead(position: &Position, side: Color) -> Haul {
        Haul { amount: position.material_lead(side), ..Haul::tally(|role| lead(position, side, role)) }
    }

    fn tally(change: impl Fn(Role) -> i32) -> Haul {
        let mut changes = DEAREST_FIRST.map(change);
        let [_, _, bishops, knights, _] = &mut changes;
        while *bishops * *knights < 0 {
            *bishops -= bishops.signum();
            *knights -= knights.signum();
        }
        let roles = |sign: i32| {
            let counts = changes.map(|change| (sign * change).max(0) as usize);
            DEAREST_FIRST.into_iter().zip(counts).flat_map(|(role, count)| std::iter::repeat_n(role, count)).collect()
        };
        Haul { won: roles(1), given: roles(-1), ..Haul::default() }
    }

    /// The worth in pawns of the pieces listed, which may include a capture from just before the fact's position.
    pub fn net(&self) -> i32 {
        let worth = |roles: &[Role]| roles.iter().map(|&role| super::board::worth(role)).sum::<i32>();
        worth(&self.won) - worth(&self.given) + self.promoted.map_or(0, |role| super::board::worth(role) - 1)
    }
}

fn count(position: &Position, side: Color, role: Role) -> i32 {
    position.pieces(side, role).count() as i32
}

fn lead(position: &Position, side: Color, role: Role) -> i32 {
    count(position, side, role) - count(position, !side, role)
}
