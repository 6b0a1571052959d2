use std::sync::{Arc, atomic::AtomicU8};

use jiff::{ToSpan, civil::date};
use serde_json::json;

use super::*;
use crate::{chess::pgn, insight::Effort};

fn outing(number: usize, moves: &str, color: Color, points: f64) -> Outing {
    let game = pgn::read_nth(moves.as_bytes(), 1).unwrap().game;
    let date = date(2025, 1, 1).at(0, 0, 0, 0) + (number as i64).days();
    Outing { number, game, color, points: Some(points), opponent: None, date: Some(date) }
}

/// White's accuracy, and how often White hung something.
fn digest(accuracy: f64, hung: usize) -> Digest {
    let mistake = json!({"ply": 0, "kind": "leaves_pieces_hanging", "lost": 20.0, "better": "d2d4"});
    let side = json!({"accuracy": accuracy, "by_stage": [accuracy, null, null], "mistakes": vec![mistake; hung]});
    serde_json::from_value(json!({"nodes": 1, "white": side, "black": side})).unwrap()
}

fn analysed(games: impl IntoIterator<Item = (f64, usize)>) -> Career {
    let mut career = Career::default();
    for (number, (accuracy, hung)) in games.into_iter().enumerate() {
        career.add(&outing(number, "e4 e5", Color::White, 1.0), &digest(accuracy, hung));
    }
    career
}

#[test]
fn a_pattern_needs_several_games_and_a_fair_share_of_them() {
    let patterns = |hung: &[usize], clean: usize| {
        let career = analysed(hung.iter().chain(&vec![0; clean]).map(|&hung| (80.0, hung)));
        assert_eq!(career.examples().len(), 1);
        career.patterns().iter().map(|it| (it.games, it.times)).collect::<Vec<_>>()
    };
    assert_eq!(patterns(&[4, 5], 0), []);
    assert_eq!(patterns(&[1, 2, 1], 12), [(3, 4)]);
    assert_eq!(patterns(&[1, 2, 1], 13), []);
}

#[test]
fn a_trend_is_claimed_only_beyond_chance_and_only_the_latest_games_are_kept() {
    let trend = |step: f64, games: u32| {
        analysed((0..games).map(|n| (60.0 + step * f64::from(n) + f64::from(n % 3) * 8.0, 0))).trend()
    };
    assert!(trend(2.0, 9).is_none());
    assert_eq!([1.0, 0.1, -1.0].map(|step| trend(step, 20).unwrap().is_rising()), [Some(true), None, Some(false)]);
    assert_eq!(trend(0.01, 500).unwrap().later.count(), 50);
}

#[test]
fn an_opening_is_blamed_only_when_it_stands_out_from_its_colour() {
    let career = |losses: usize| {
        let mut career = Career::default();
        (0..losses).for_each(|n| career.count(&outing(n, "e4 c5 Nf3 d6", Color::Black, 0.0)));
        (0..12).for_each(|n| career.count(&outing(n, "e4 e6 d4 d5", Color::Black, f64::from(n % 4 > 0))));
        career
    };
    assert!(career(4).weak_opening().is_none());
    assert_eq!(career(8).weak_opening().unwrap().name, "Sicilian Defence");
    assert_eq!(career(8).results(), Results { wins: 9, draws: 0, losses: 11 });
    assert_eq!(career(8).better_color(), None);
}

#[test]
fn a_digest_leads_back_to_the_mistake() {
    let lost = outing(1, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", Color::Black, 0.0);
    let effort = Effort { nodes: Some(3000), stop: &Arc::default(), progress: &AtomicU8::new(0) };
    let mut career = Career::default();
    career.add(&lost, &Digest::of(&lost.game, &effort).unwrap());
    let example = career.examples()[0];
    assert_eq!((example.weakness, example.board.position().san(example.played)), (Weakness::AllowsMate, "Nf6".into()));
    assert_eq!(GameStage::ALL.map(|stage| career.accuracy_in(stage).count()), [1, 0, 0]);
}
