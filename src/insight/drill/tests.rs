use std::{collections::HashSet, sync::Arc};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::IntoEnumIterator;

use super::*;
use crate::insight::Budget;

fn analyst() -> Analyst {
    Analyst::new(Budget::Nodes(30_000), Arc::default())
}

#[test]
fn every_drill_has_varied_positions_that_begin_alive_and_on_a_step() {
    let (mut analyst, mut rng) = (analyst(), Xoshiro256PlusPlus::seed_from_u64(1));
    for drill in Drill::iter() {
        let positions: Vec<Position> = (0..8).map(|n| drill_position(drill, Color::ALL[n % 2], &mut rng)).collect();
        assert!(positions.iter().map(Position::hash).collect::<HashSet<_>>().len() > 5, "{drill:?}");
        for position in positions {
            assert!(matches!(analyst.prospect(drill, &Game::new(position)), Prospect::Alive), "{}", position.fen());
            assert!(DrillStep::of(&position).is_some(), "{}", position.fen());
        }
    }
}

#[test]
fn the_advice_reaches_every_goal_against_the_defence() {
    let (mut analyst, mut rng) = (analyst(), Xoshiro256PlusPlus::seed_from_u64(2));
    for drill in Drill::iter() {
        let mut board = Game::new(drill_position(drill, Color::White, &mut rng));
        while analyst.prospect(drill, &board) == Prospect::Alive {
            let mv = analyst.drill_move(&board).unwrap();
            board.play(mv).unwrap();
        }
        assert!(matches!(analyst.prospect(drill, &board), Prospect::Achieved(_)), "{}", board.position().fen());
    }
}

#[test]
fn a_result_thrown_away_is_seen_at_once() {
    for (drill, fen, san, loss) in [
        (Drill::PawnWin, "8/8/4k3/8/8/3K4/4P3/8 w", "e4", Loss::ByTheTables),
        (Drill::PawnDraw, "8/8/8/8/3k4/4p3/4K3/8 w", "Kd1", Loss::ByTheTables),
        (Drill::QueenMate, "k7/8/8/1Q6/8/8/8/7K w", "Qb6", Loss::Ended(Ending::Stalemate)),
        (Drill::RookMate, "8/8/8/4k3/8/8/8/R6K w - - 90 60", "Ra4", Loss::TooSlow),
        (Drill::QueenAgainstPawn, "K7/7Q/8/8/8/8/3pk3/8 w", "Kb8", Loss::ByTheSearch),
    ] {
        let mut board = Game::new(Position::from_fen(fen).unwrap().0);
        board.play(board.position().parse_san(san).unwrap()).unwrap();
        assert_eq!(analyst().prospect(drill, &board), Prospect::ThrownAway(loss), "{fen}");
    }
}
