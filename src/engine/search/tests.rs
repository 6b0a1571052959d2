use std::sync::atomic::AtomicBool;

use crate::chess::{Game, Position};
use crate::engine::testing::{position, wandering_positions};
use crate::engine::{Analysis, Engine, Limits, Score};

fn analyse(position: &Position, limits: &Limits) -> Analysis {
    Engine::new(1).search(position, &[], limits, &AtomicBool::new(false))
}

fn best_san(fen: &str, nodes: u64) -> String {
    let position = position(fen);
    position.san(analyse(&position, &Limits::nodes(nodes)).best_move().unwrap())
}

#[test]
fn it_finds_tactics() {
    assert_eq!(best_san("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", 2000), "Nc7+");
    assert_eq!(best_san("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", 20_000), "Qg8+");
    assert_eq!(best_san("8/5P1k/5K2/8/8/8/8/8 w - - 0 1", 2000), "f8=R");
}

#[test]
fn every_line_is_legal_and_every_mate_is_played_out() {
    let endings =
        ["8/8/3k4/8/8/8/8/R3K3 w - - 0 1", "8/8/8/8/1k6/8/6P1/4K3 b - - 0 1", "8/8/8/4k3/8/8/8/KBN5 w - - 0 1"];
    let mut engine = Engine::new(1);
    let mut mates = 0;
    for (start, lines) in
        wandering_positions(900).into_iter().chain(endings.map(position)).zip([1, 3].into_iter().cycle())
    {
        for line in engine.search(&start, &[], &Limits { lines, ..Limits::nodes(1500) }, &AtomicBool::new(false)).lines
        {
            let end = line.moves.iter().try_fold(start, |position, &mv| position.try_play(mv)).unwrap();
            if let Some(plies) = line.score.plies_to_mate() {
                assert!(end.is_checkmate() && line.moves.len() == plies, "{start:?}: {line:?}");
                mates += 1;
            }
        }
    }
    assert!(mates > 20);
}

#[test]
fn a_node_limit_repeats_exactly_even_with_threads() {
    let search = |threads| {
        let mut engine = Engine::new(1);
        engine.set_threads(threads);
        let analysis = engine.search(&Position::default(), &[], &Limits::nodes(20_000), &AtomicBool::new(false));
        (analysis.lines, analysis.nodes)
    };
    assert_eq!(search(1), search(3));
}

#[test]
fn threads_agree_on_a_mate() {
    let mut engine = Engine::new(1);
    engine.set_threads(3);
    let start = position("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1");
    assert_eq!(
        engine.search(&start, &[], &Limits::depth(9), &AtomicBool::new(false)).lines[0].score.mate_in(),
        Some(2)
    );
}

#[test]
fn several_lines_are_distinct_ranked_and_among_those_asked_for() {
    let start = Position::default();
    let only: Vec<_> = ["e4", "f3", "Nh3"].map(|san| start.parse_san(san).unwrap()).into();
    let lines = analyse(&start, &Limits { lines: 5, only: only.clone(), ..Limits::depth(6) }).lines;
    assert!(lines.len() == 3 && only.iter().all(|mv| lines.iter().any(|line| line.moves[0] == *mv)));
    assert!(lines.is_sorted_by(|a, b| a.score >= b.score) && lines[0].moves[0] == only[0]);
}

#[test]
fn a_stopped_search_still_has_a_move_and_a_finished_game_has_none() {
    let stopped = Engine::new(1).search(&Position::default(), &[], &Limits::default(), &AtomicBool::new(true));
    assert!(stopped.best_move().is_some());
    assert!(analyse(&position("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), &Limits::depth(3)).lines.is_empty());
}

#[test]
fn the_losing_side_takes_a_threefold_repetition() {
    let mut game = Game::new(position("6k1/8/8/8/8/8/PP6/KQ6 w - - 0 1"));
    for san in ["Qc1", "Kh8", "Qb1", "Kg8", "Qc1", "Kh8", "Qb1"] {
        game.play(game.position().parse_san(san).unwrap()).unwrap();
    }
    let earlier = game.hashes_before(game.moves().len());
    let analysis = Engine::new(1).search(game.position(), &earlier, &Limits::depth(4), &AtomicBool::new(false));
    assert_eq!(analysis.lines[0].score, Score::DRAW);
}

#[test]
fn fifty_moves_draw_unless_the_last_one_mates() {
    let score = |fen| analyse(&position(fen), &Limits::depth(5)).lines[0].score;
    assert_eq!(score("6k1/8/8/8/8/8/8/KQR5 w - - 99 90"), Score::DRAW);
    assert_eq!(score("6k1/R7/8/8/8/8/8/KQ6 w - - 99 90").mate_in(), Some(1));
}
