//! What is claimed of a gain, what is praised, and that a verdict changes only with a word said.

use std::sync::atomic::AtomicU8;

use super::{analyst, at, ending, explained, judged, kinds};
use crate::chess::{Color, Game, Position, pgn};
use crate::engine::{Line, Score};
use crate::insight::outlook::{concession, likely_gain};
use crate::insight::{Analyst, Budget, Concession, Effort, Kind, Moment, Review, Verdict};

fn line(start: &Position, moves: &str) -> Line {
    let mut game = Game::new(*start);
    moves.split(' ').for_each(|san| game.play(game.position().parse_san(san).unwrap()).unwrap());
    Line { score: Score::DRAW, moves: game.moves().to_vec() }
}

fn review(moves: &str) -> Review {
    let game = pgn::read_nth(moves.as_bytes(), 1).unwrap().game;
    Review::of(&game, &Effort { nodes: Some(5000), stop: &Default::default(), progress: &AtomicU8::new(0) }).unwrap()
}

#[test]
fn only_the_forced_part_of_a_gain_is_claimed() {
    let (moment, mv) = at("8/5pk1/p3N2b/P2pPp1p/3PbQnP/q5P1/3B1P2/4N1K1 b", "fxe6");
    let helped = line(moment.position(), "fxe6 Qxh6+ Nxh6 Bg5 Qxa5 Nd3 Bxd3 Kg2");
    let explanation = analyst().explain_line(&moment, mv, &Line { score: Score::from_centipawns(1200), ..helped });
    assert!((3..=9).contains(&explanation.gain()), "{:?}", explanation.outcome);
}

#[test]
fn a_check_that_wins_a_piece_by_a_later_fork_says_so() {
    let (moment, mv) = at("r2qk2r/p1p3bp/1pn2pp1/4p3/2BPP1b1/BQP2N2/P4PPP/R4RK1 w kq", "Bf7+");
    let quiet = Line { score: Score::from_centipawns(400), ..line(moment.position(), "Bf7+ Kd7 dxe5") };
    let explanation = Analyst::new(Budget::Nodes(100_000), Default::default()).explain_line(&moment, mv, &quiet);
    assert_eq!(explanation.gain(), 3);
    assert!(kinds(&explanation).contains(&Kind::Fork));
    assert!(explained(ending("e4 d6 Bb5+")).outcome.is_none());
}

#[test]
fn the_bridge_is_recommended_and_is_the_whole_point() {
    let (moment, lift) = at("3K4/3P2k1/8/8/8/8/2r5/5R2 w", "Rf4");
    let best = analyst().best_move(&moment).unwrap();
    assert_eq!((best.mv, kinds(&best)), (lift, vec![Kind::Bridge]));
}

#[test]
fn a_better_move_is_given_a_reason_that_the_other_lacks() {
    let (knight, pawn) = (explained(ending("e4 e5 Nf3 Nc6")), explained(ending("e4 e5 Nf3 f6")));
    assert_eq!(knight.points[0].kind(), Kind::Defend);
    assert_eq!(knight.point_over(&pawn).map(|it| it.kind()), Some(Kind::Development));
    assert_eq!(knight.point_over(&explained(ending("e4 e5 Nf3 a6"))).map(|it| it.kind()), Some(Kind::Defend));
}

#[test]
fn a_concession_is_what_the_better_move_would_not_allow() {
    let start = Position::default();
    let (gives, keeps) = (line(&start, "b4 e5 h3 Bxb4 h4 h6"), line(&start, "e4 e5 Nf3 Nc6 Bc4 Bc5"));
    let conceded =
        |played: &Line, better: &Line, worth| concession(&Moment::new(start), &played.moves, &better.moves, worth);
    assert!(matches!(conceded(&gives, &keeps, 100), Some(Concession::Material(loss)) if loss.line().len() == 3));
    assert!(!matches!(conceded(&gives, &keeps, 20), Some(Concession::Material(_))));
    assert!(conceded(&gives, &gives, 100).is_none());
    let idles = line(&start, "a3 e5 h3 d5 a4 Nf6");
    assert!(
        matches!(conceded(&idles, &keeps, 80), Some(Concession::Gives { asset, .. }) if asset.side() == Color::Black)
    );
}

#[test]
fn a_likely_gain_is_one_that_is_kept() {
    let start = Position::default();
    let gained =
        |moves| likely_gain(&start, &line(&start, moves).moves, &start, Color::Black, 100).map(|it| it.line().len());
    assert_eq!(gained("d4 d5 c4 dxc4 Nf3 Nf6"), Some(4));
    assert_eq!(gained("d4 d5 c4 dxc4 e3 Nf6 Bxc4 e6"), None);
}

#[test]
fn a_line_is_blamed_at_its_first_mistake() {
    let start = Position::default();
    let slip =
        |moves| analyst().first_slip(&Moment::new(start), &line(&start, moves).moves).map(|it| it.position.san(it.mv));
    assert_eq!(slip("e4 e5 Nf3 Qg5 a3").as_deref(), Some("Qg5"));
    assert_eq!(slip("e4 e5 Nf3 Nc6 Bb5"), None);
}

#[test]
fn in_the_middle_of_an_exchange_the_material_is_counted_after_it() {
    let (moment, mv) = ending("e4 e5 Nf3 Qh4 Nxh4 Nc6 Bb5 a6 Bxc6");
    let assessment = analyst().assess(&moment.after(mv));
    assert!(assessment.exchange.is_some());
    assert_eq!(assessment.assets[0].haul().map(|it| it.amount), Some(9));
    assert!(analyst().assess(&moment).exchange.is_none());
}

#[test]
fn a_skewer_that_stood_before_is_not_the_point_of_a_move() {
    let (moment, mv) = at("r2qr1k1/pp2bpp1/2p2n1p/3pP3/6bB/2NBP3/PP3PPP/R2Q1RK1 w", "f3");
    let wins = Line { score: Score::from_centipawns(300), ..line(moment.position(), "f3 Nd7 Bxe7 Rxe7 fxg4 Nxe5") };
    assert!(!kinds(&analyst().explain_line(&moment, mv, &wins)).contains(&Kind::Skewer));
}

#[test]
fn praise_is_for_what_is_hard_and_not_for_what_is_plain() {
    let praise = |case| judged(case).praise.map(|it| it.fact.kind());
    assert_eq!(praise(at("5r1k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+")), Some(Kind::SoundSacrifice));
    assert_eq!(praise(at("5r1k/6pp/7N/8/8/1Q6/8/6K1 w", "Qf7")), None);
    assert_eq!(praise(at("7K/8/k1P5/7p/8/8/8/8 w", "Kg7")), Some(Kind::OnlyGoodMove));
    assert_eq!(praise(ending("e4 d5 exd5 Qxd5")), None);
    assert_eq!(praise(ending("e4")), None);
}

#[test]
fn most_players_take_back_and_few_move_the_king_instead() {
    let (analyst, (moment, recapture)) = (analyst(), ending("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4 Qxd4"));
    assert!(analyst.share_who_play(&moment, recapture) > 0.7);
    assert!(analyst.share_who_play(&moment, moment.position().parse_san("Kd2").unwrap()) < 0.01);
}

#[test]
fn after_a_review_every_question_gets_its_grades_and_better_moves() {
    let (review, mut analyst) = (review("e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 a3 Qg5"), analyst());
    analyst.adopt(&review);
    assert!(review.moves.iter().any(|it| it.fault.is_some()));
    for reviewed in &review.moves {
        let grade = analyst.judge(&Moment::in_game(&review.game, reviewed.ply), reviewed.mv).grade;
        assert_eq!((grade.verdict, grade.best), (reviewed.grade.verdict, reviewed.grade.best), "ply {}", reviewed.ply);
    }
}

#[test]
fn a_review_owns_up_once_to_a_verdict_that_it_changes() {
    let (review, mut analyst) = (review("f3 e5 g4 Qh4"), analyst());
    let (moment, mv) = ending("f3 e5 g4");
    assert_eq!(analyst.revision(&review, 2), None);
    analyst.opinions.give(&moment, mv, Verdict::Good, None);
    assert_eq!(analyst.revision(&review, 2).and_then(|it| it.verdicts), Some((Verdict::Good, Verdict::Blunder)));
    assert_eq!(analyst.revision(&review, 2), None);
}

#[test]
fn a_move_that_proves_better_than_the_advice_takes_its_place() {
    let (mut analyst, (moment, capture)) = (analyst(), ending("e4 e5 Nf3 Qg5 Nxg5"));
    let advice = line(moment.position(), "a3");
    analyst.remember(&moment, advice.clone());
    assert_eq!(analyst.best_move(&moment).map(|it| it.mv), Some(advice.moves[0]));
    let judgement = analyst.judge(&moment, capture);
    assert_eq!(judgement.grade.verdict, Verdict::Best);
    assert_eq!(judgement.revision.and_then(|it| it.best), Some((advice.moves[0], capture)));
    assert_eq!(analyst.judge(&moment, capture).revision, None);
    let regraded = analyst.judge(&moment, advice.moves[0]);
    assert_eq!(regraded.fault.map(|it| it.better.mv), Some(capture));
}
