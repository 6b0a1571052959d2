use super::*;
use crate::engine::testing::{position, wandering_positions};

fn with_colours_swapped(original: &Position) -> Position {
    let swap_case = |c: char| if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
    let fen = original.fen();
    let fields: Vec<&str> = fen.split(' ').collect();
    let board = fields[0].rsplit('/').collect::<Vec<_>>().join("/");
    let [board, rights] = [&board, fields[2]].map(|field| field.chars().map(swap_case).collect::<String>());
    position(&format!("{board} {} {rights} - 0 1", original.turn().pick('b', 'w')))
}

#[test]
fn neither_colour_is_favoured() {
    for position in wandering_positions(2000) {
        assert_eq!(evaluate(&position), evaluate(&with_colours_swapped(&position)), "{position:?}");
    }
}

#[test]
fn the_cache_and_the_updates_change_nothing() {
    let mut evaluator = Evaluator::new();
    for position in wandering_positions(2000) {
        assert_eq!(Score::from_value(evaluator.value(&position)), evaluate(&position), "{position:?}");
    }
}

#[test]
fn the_vector_path_gives_the_same_numbers_as_the_portable_one() {
    let (mut vector, mut portable) = (Evaluator::new(), Evaluator::new());
    for position in wandering_positions(2000) {
        assert_eq!(vector.value(&position), portable.portable_value(&position), "{position:?}");
    }
}

#[test]
fn the_terms_add_up_to_the_named_value() {
    for position in wandering_positions(2000).into_iter().filter(|position| lone_king::value(position).is_none()) {
        let terms = terms(&position);
        let sum: i32 = Term::ALL.into_iter().map(|term| terms.lead(term, position.turn())).sum();
        assert!((sum - named_value(&position).centipawns()).abs() <= 2 * Term::ALL.len() as i32, "{position:?}");
    }
}

#[test]
fn each_term_sees_what_it_is_named_for() {
    for (term, fen) in [
        (Term::Material, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"),
        (Term::BishopPair, "1nb1k3/pppppppp/8/8/8/8/PPPPPPPP/2B1KB2 w - - 0 1"),
        (Term::PassedPawns, "4k3/5ppp/P7/8/8/8/5PP1/4K3 w - - 0 1"),
        (Term::PawnStructure, "4k3/p1p2p2/2p2p2/8/8/8/PPP2PP1/4K3 w - - 0 1"),
        (Term::RookFiles, "r3k3/ppp2ppp/8/8/8/8/PPP2PPP/3RK3 w - - 0 1"),
        (Term::Outposts, "1n2k3/pp3ppp/3p4/3Np3/4P3/8/PPP2PPP/4K3 w - - 0 1"),
        (Term::KingSafety, "rnbq1rk1/pppp4/8/6NQ/8/3B4/PPPP1PPP/R1B2RK1 w - - 0 1"),
        (Term::Threats, "4k3/8/2r1n3/3P4/8/8/8/R3K3 b - - 0 1"),
        (Term::DrawishMaterial, "4k3/8/2b5/8/8/8/4P3/4K3 w - - 0 1"),
    ] {
        assert!(terms(&position(fen)).lead(term, Color::White) > 3, "{term:?}");
    }
}

#[test]
fn known_draws_are_near_level() {
    for fen in
        ["7k/8/8/7P/8/8/4B3/4K3 w - - 0 1", "4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1", "4k3/4r3/8/8/8/8/8/RB1K4 w - - 0 1"]
    {
        assert!(evaluate(&position(fen)).centipawns().abs() < 150, "{fen}");
    }
}
