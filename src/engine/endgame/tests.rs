use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::chess::Piece;
use crate::engine::testing::position;

fn random_positions(force: Force, attacker: Color, count: usize) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(force as u64);
    let own = force.roles().iter().chain([&Role::King]).map(|&role| Piece { color: attacker, role });
    let pieces: Vec<_> = own.chain([Piece { color: !attacker, role: Role::King }]).collect();
    let attempt = || {
        let squares: Vec<_> = pieces.iter().map(|_| Square::from_index(rng.random_range(0..64))).collect();
        let distinct = squares.iter().copied().collect::<Bitboard>().count() as usize == squares.len();
        distinct.then(|| Position::from_men(pieces.iter().copied().zip(squares), !attacker))?
    };
    std::iter::repeat_with(attempt).flatten().take(count).collect()
}

/// A table is right if its mates are mates and every other entry follows from the entries a move later.
#[test]
fn every_table_agrees_with_the_move_generator() {
    for force in [Force::Queen, Force::Rook, Force::Pawn, Force::TwoBishops, Force::BishopAndKnight] {
        for attacker in Color::ALL {
            for position in random_positions(force, attacker, 1500) {
                let replies = position.legal_moves().into_iter().map(|mv| plies_to_mate(&position.play(mv), attacker));
                let longest = replies.collect::<Option<Vec<_>>>().and_then(|plies| plies.into_iter().max());
                let expected = if position.is_checkmate() { Some(0) } else { longest.map(|plies| plies + 1) };
                assert_eq!(plies_to_mate(&position, attacker), expected, "{position:?}");
            }
        }
    }
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    let longest = [Force::Queen, Force::Rook, Force::Pawn, Force::TwoBishops, Force::BishopAndKnight];
    assert_eq!(longest.map(|force| force.table().longest), [10, 16, 28, 19, 33]);
}

#[test]
fn the_opposition_decides_king_and_pawn() {
    assert_eq!(probe(&position("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1"), 0, 3), Some(DRAW));
    assert!(probe(&position("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1"), 0, 3) < Some(mated_in(100)));
}

#[test]
fn a_mate_beyond_the_fifty_moves_is_not_claimed() {
    assert_eq!(probe(&position("8/8/3k4/8/8/8/8/R3K3 w - - 90 80"), 0, 3), None);
}
