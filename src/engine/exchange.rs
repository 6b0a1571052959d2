//! Static exchange evaluation: what a move wins once both sides have captured on its square for as long as it pays.

use crate::chess::{Bitboard, Color, Move, Position, Role, Square};

/// Centipawns by the usual count of 1, 3, 3, 5 and 9.
pub(super) fn worth(role: Role) -> i32 {
    100 * role.value()
}

/// Captures and promotions: the moves that change the material.
pub fn is_noisy(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some() || mv.promotion().is_some()
}

/// The material that `mv` gains, in centipawns by the usual count, after the best captures on its square.
///
/// It knows nothing of pins, checks or play elsewhere on the board.
pub fn see(position: &Position, mv: Move) -> i32 {
    if mv.is_castle() {
        return 0;
    }
    let (gain, at_stake) = first_blow(position, mv);
    gain - Exchange::after(position, mv).best_reply(at_stake)
}

/// Whether [`see`] is at least `threshold`; usually decided without playing the whole exchange out.
pub(super) fn see_reaches(position: &Position, mv: Move, threshold: i32) -> bool {
    if mv.is_castle() {
        return threshold <= 0;
    }
    let (gain, mut at_stake) = first_blow(position, mv);
    // What the side that has just captured has in hand beyond what it needs.
    let mut surplus = gain - threshold;
    if surplus < 0 || surplus >= at_stake {
        return surplus >= 0;
    }
    let mut exchange = Exchange::after(position, mv);
    while let Some(capturer) = exchange.capture() {
        surplus = at_stake - surplus - 1;
        at_stake = worth(capturer);
        if surplus >= at_stake {
            break;
        }
    }
    exchange.turn != position.turn()
}

/// What the move gains at once, and the worth of the piece that it leaves on the square.
#[inline]
fn first_blow(position: &Position, mv: Move) -> (i32, i32) {
    let taken = position.victim(mv).map_or(0, worth);
    match mv.promotion() {
        Some(role) => (taken + worth(role) - worth(Role::Pawn), worth(role)),
        None => (taken, worth(position.mover(mv))),
    }
}

struct Exchange<'a> {
    position: &'a Position,
    square: Square,
    occupied: Bitboard,
    turn: Color,
}

impl<'a> Exchange<'a> {
    #[inline]
    fn after(position: &'a Position, mv: Move) -> Self {
        let square = mv.to();
        let occupied = position.occupied().without(mv.from()).without(mv.victim_square());
        Self { position, square, occupied, turn: !position.turn() }
    }

    /// What the side to move can gain by taking the piece on the square, which it need not do.
    fn best_reply(&mut self, at_stake: i32) -> i32 {
        self.capture().map_or(0, |capturer| (at_stake - self.best_reply(worth(capturer))).max(0))
    }

    /// Captures with the cheapest piece that can, and returns its role.
    fn capture(&mut self) -> Option<Role> {
        let position = self.position;
        // Looking afresh each time finds the pieces that stood behind earlier capturers.
        let attackers = |color| position.attackers(self.square, color, self.occupied) & self.occupied;
        let ours = Some(attackers(self.turn)).filter(|ours| ours.any())?;
        let (role, from) =
            Role::ALL.into_iter().find_map(|role| Some((role, (ours & position.by_role(role)).first()?)))?;
        if role == Role::King && attackers(!self.turn).any() {
            return None;
        }
        self.occupied = self.occupied.without(from);
        self.turn = !self.turn;
        Some(role)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{position, wandering_positions};

    #[test]
    fn exchanges_are_counted_to_their_end() {
        for (fen, san, gain) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", 100),
            ("4k3/8/4p3/8/8/2N5/8/4K3 w - - 0 1", "Nd5", -300),
            ("4k3/5p2/8/6N1/2B5/8/8/4K3 w - - 0 1", "Nxf7", 100),
            ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "exd6", 100),
            ("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "b8=Q+", -100),
        ] {
            let position = position(fen);
            assert_eq!(see(&position, position.parse_san(san).unwrap()), gain, "{san} in {fen}");
        }
    }

    #[test]
    fn the_quick_test_agrees_with_the_full_count() {
        for position in wandering_positions(600) {
            for mv in position.legal_moves() {
                let gain = see(&position, mv);
                assert!(
                    see_reaches(&position, mv, gain) && !see_reaches(&position, mv, gain + 1),
                    "{}",
                    position.fen()
                );
            }
        }
    }
}
