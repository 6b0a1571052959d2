//! How long a person might sit over a move.

use std::time::Duration;

use crate::chess::{Move, Position};

const GLANCE: Duration = Duration::from_millis(600);
const FOR_EACH_FORCING_MOVE: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_secs(4);

/// A position is taken to be as hard as it has captures and checks to look at. An only move takes no time.
pub fn thinking_time(position: &Position) -> Duration {
    let moves = position.legal_moves();
    let is_forcing = |&&mv: &&Move| position.victim(mv).is_some() || position.play(mv).is_check();
    let forcing = moves.iter().filter(is_forcing).count() as u32;
    if moves.len() > 1 { (GLANCE + FOR_EACH_FORCING_MOVE * forcing).min(LONGEST) } else { Duration::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sharp_position_takes_longer_than_a_quiet_one_and_an_only_move_no_time() {
        let time = |fen| thinking_time(&Position::from_fen(fen).unwrap().0);
        assert_eq!(time("k7/8/8/8/8/8/1r6/K7 w - - 0 1"), Duration::ZERO);
        assert_eq!(time("k7/8/8/8/8/8/P7/K7 w - - 0 1"), GLANCE);
        assert_eq!(time("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"), LONGEST);
    }
}
