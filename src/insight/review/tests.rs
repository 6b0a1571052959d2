use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8};

use super::habit::Weakness;
use super::*;
use crate::chess::pgn;
use crate::insight::Cause;

/// White gives away a knight and a bishop, each for nothing.
const GIVEAWAY: &str = "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d4 Qg6 5. Ba6 bxa6";

fn game(moves: &str) -> Game {
    pgn::read_nth(moves.as_bytes(), 1).unwrap().game
}

fn review(moves: &str) -> Review {
    Review::of(&game(moves), &Effort { nodes: Some(20_000), stop: &Arc::default(), progress: &AtomicU8::new(0) })
        .unwrap()
}

fn sans(moves: &[&ReviewedMove]) -> Vec<String> {
    moves.iter().map(|reviewed| reviewed.before.san(reviewed.mv)).collect()
}

#[test]
fn the_move_that_allows_mate_decides_the_game() {
    let review = review("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
    assert_eq!(sans(&review.moments(None)), ["Nf6"]);
    assert_eq!(review.moves[5].grade.verdict, Verdict::Blunder);
    assert_eq!(review.moves[6].grade.verdict, Verdict::Best);
    assert!(review.accuracy(Color::White).unwrap() > review.accuracy(Color::Black).unwrap() + 20.0);
    assert_eq!(review.habit(Color::Black).unwrap().weakness, Weakness::AllowsMate);
    assert_eq!(review.course().last().unwrap().standing, Standing::Winning(Color::White));
}

#[test]
fn an_error_made_twice_is_a_habit() {
    let review = review(GIVEAWAY);
    let habit = review.habit(Color::White).unwrap();
    assert_eq!(habit.weakness, Weakness::LeavesPiecesHanging);
    assert_eq!(sans(&habit.instances), ["Ng5", "Ba6"]);
    assert!(review.habit(Color::Black).is_none());
}

#[test]
fn a_chance_missed_on_two_turns_running_is_one_moment() {
    let review = review("1. e4 e5 2. Nf3 Qh4 3. a3 a6 4. b3 b6");
    assert_eq!(review.count(Color::White, Verdict::Blunder), 2);
    assert_eq!(review.serious_errors(Some(Color::White)).len(), 1);
}

#[test]
fn a_node_limit_repeats_exactly() {
    let scores = |review: Review| review.moves.iter().map(|it| (it.score, it.grade.lost)).collect::<Vec<_>>();
    assert_eq!(scores(review(GIVEAWAY)), scores(review(GIVEAWAY)));
}

#[test]
fn a_side_that_never_moved_has_no_accuracy() {
    let review = review("1. e4");
    assert!(review.accuracy(Color::White).is_some() && review.accuracy(Color::Black).is_none());
}

#[test]
fn progress_reaches_the_end_unless_the_review_is_stopped() {
    for stopped in [false, true] {
        let (stop, progress) = (Arc::new(AtomicBool::new(stopped)), AtomicU8::new(0));
        let review = Review::of(&game(GIVEAWAY), &Effort { nodes: Some(1000), stop: &stop, progress: &progress });
        assert_eq!((review.is_some(), progress.into_inner() == 100), (!stopped, !stopped));
    }
}

fn review_from(fen: &str, moves: &str) -> Review {
    review(&format!("[FEN \"{fen}\"]\n\n{moves}"))
}

#[test]
fn a_short_mate_missed_or_allowed_is_an_error_however_lopsided_the_game() {
    let missed = review_from("6k1/pp3ppp/8/8/8/1NN5/PPP2PPP/1KB1R3 w - - 0 1", "1. a3");
    let allowed = review_from("6k1/pp3ppp/8/8/8/1NN5/PPP2PPP/1KB1R3 b - - 0 1", "1... a6 2. Re8#");
    for (review, cause) in [(missed, Cause::MissesMate), (allowed, Cause::AllowsMate)] {
        let first = &review.moves[0];
        assert!(first.grade.is_lapse(), "{:?}", first.grade);
        assert_eq!(first.fault.as_ref().unwrap().cause, cause);
    }
}

#[test]
fn a_piece_dropped_by_either_side_of_a_lopsided_game_is_an_error() {
    let fen = |turn| format!("5rk1/pp3pp1/2p2n1p/8/8/1BN2N2/PPP2PPP/1KBRQ2R {turn} - - 0 1");
    for (turn, moves) in [("w", "1. Nd5 cxd5"), ("w", "1. Nb5 cxb5"), ("b", "1... Ne4 2. Nxe4")] {
        let review = review_from(&fen(turn), moves);
        let first = &review.moves[0];
        assert!(first.grade.is_lapse(), "{moves}: {:?}", first.grade);
        assert!(first.fault.as_ref().unwrap().dropped_piece.is_some(), "{moves}");
    }
}

#[test]
fn a_lapse_is_told_beside_the_moments_that_decided_the_game() {
    let review = review("1. e4 e5 2. Qh5 Nc6 3. Qxf7+ Kxf7 4. Ba6 bxa6 5. Nf3 Nf6 6. Nd4 Nxd4");
    assert!(sans(&review.moments(None)).contains(&"Qxf7+".to_owned()));
    let lapses = sans(&review.lapses(None));
    assert!(["Ba6", "Nd4"].iter().all(|&san| lapses.contains(&san.to_owned())), "{lapses:?}");
}

#[test]
fn each_move_loses_what_the_winning_chance_falls_by() {
    let review = review("1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#");
    let mut before = review.chance_at_start(Color::White);
    for reviewed in &review.moves {
        let after = reviewed.chance(Color::White);
        let fall = reviewed.mover().pick(before - after, after - before);
        assert!((fall.max(0.0) - reviewed.grade.lost).abs() < 1e-6, "ply {}", reviewed.ply);
        before = after;
    }
}
