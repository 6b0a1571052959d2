//! Each tactic beside its near misses, and the verdicts and threats that rest on them.

mod reasons;
mod verdicts;

use super::*;
use crate::chess::{Color, Game, Move, Position};

fn analyst() -> Analyst {
    Analyst::new(Budget::Nodes(20_000), Default::default())
}

fn at(fen: &str, san: &str) -> (Moment, Move) {
    let position: Position = fen.parse().unwrap();
    (Moment::new(position), position.parse_san(san).unwrap())
}

/// The moment before the last of some moves from the start, and that move.
fn ending(moves: &str) -> (Moment, Move) {
    let mut game = Game::default();
    for san in moves.split(' ') {
        game.play(game.position().parse_san(san).unwrap()).unwrap();
    }
    let last = game.moves().len() - 1;
    (Moment::in_game(&game, last), game.moves()[last])
}

fn explained((moment, mv): (Moment, Move)) -> Explanation {
    analyst().explain(&moment, mv)
}

fn judged((moment, mv): (Moment, Move)) -> Judgement {
    analyst().judge(&moment, mv)
}

fn kinds(explanation: &Explanation) -> Vec<Kind> {
    explanation.facts().map(Fact::kind).collect()
}

#[test]
fn a_tactic_is_named_where_it_works_and_not_in_a_near_miss() {
    let cases = [
        (Kind::Fork, "Nc7+", "q3k3/5ppp/8/3N4/2P5/P7/1P3PPP/6K1 w", "q2bk3/5ppp/8/3N4/2P5/P7/1P3PPP/6K1 w"),
        (Kind::Skewer, "Rh8+", "r3k3/8/8/4K3/8/8/P7/7R w", "r3k3/8/6n1/8/4K3/8/P7/7R w"),
        (Kind::Pin, "Re1", "4k3/pp6/4q3/8/8/8/PP3K2/7R w", "4k3/pp6/4q3/8/8/8/PP4K1/7R w"),
        (
            Kind::DiscoveredAttack,
            "Bxh7+",
            "6k1/pp1q1ppp/8/8/8/3B4/PP3PPP/3R2K1 w",
            "6k1/ppq2ppp/8/8/8/3B4/PP3PPP/3R2K1 w",
        ),
        (Kind::Trapped, "Kb7", "2k4r/B1p2ppp/1p6/8/8/8/PPP2PPP/2K4R b", "2k4r/B1p2ppp/8/8/8/8/PPP2PPP/2K4R b"),
        (Kind::TakesHanging, "Rxd5", "6k1/pp3ppp/8/3n4/8/8/PP3PPP/3R2K1 w", "6k1/pp3ppp/4p3/3n4/8/8/PP3PPP/3R2K1 w"),
        (Kind::BackRankMate, "Rd8", "6k1/5ppp/8/8/8/8/8/3R2K1 w", "6k1/8/6K1/8/8/8/8/3R4 w"),
        (Kind::SmotheredMate, "Nf7", "6rk/6pp/8/6N1/8/8/8/6K1 w", "7k/6pp/8/6N1/8/8/8/6K1 w"),
        (Kind::DoubleCheck, "Nf6+", "4k3/8/8/7q/4N3/8/P7/4R1K1 w", "4k3/8/8/7q/4N3/8/P7/5RK1 w"),
        (Kind::PinnedGuard, "Qg6+", "5rk1/pp3p2/8/8/2B5/3Q4/PP6/1K6 w", "5rk1/pp3p2/8/8/8/3Q4/PP6/1K6 w"),
    ];
    for (kind, san, hit, miss) in cases {
        assert!(kinds(&explained(at(hit, san))).contains(&kind), "{kind:?} in {hit}");
        assert!(!kinds(&explained(at(miss, san))).contains(&kind), "{kind:?} in {miss}");
    }
}

#[test]
fn a_quiet_move_has_its_usual_point() {
    let openings = [
        ("e4", Kind::Centre),
        ("e4 e5 Nf3", Kind::Attack),
        ("e4 e5 Nf3 Nc6", Kind::Defend),
        ("d4 d5 Nf3", Kind::Development),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4", Kind::Escape),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", Kind::Castle),
        ("d4 Nf6 c4 e6 Nc3 Bb4", Kind::QuietPin),
        ("g3 d5 Bg2", Kind::LongDiagonal),
        ("e4 e5 Bc4 Nc6 Qh5", Kind::MateThreat),
        ("e4 e5 Bc4 Nc6 Qh5 g6", Kind::StopsMate),
    ];
    for (moves, kind) in openings {
        assert_eq!(explained(ending(moves)).points[0].kind(), kind, "{moves}");
    }
    let endings = [
        ("6k1/pp3pp1/7p/r7/8/P6P/1P3PP1/5RK1 w", "Rd1", Kind::OpenFile),
        ("8/8/4k3/8/8/4K3/4P3/8 w", "Ke4", Kind::Opposition),
        ("6k1/5ppp/8/8/P7/8/5PPP/6K1 w", "a5", Kind::PassedPawn),
    ];
    for (fen, san, kind) in endings {
        assert!(kinds(&explained(at(fen, san))).contains(&kind), "{san} in {fen}");
    }
}

#[test]
fn a_recapture_wins_nothing() {
    let recapture = explained(ending("e4 d5 exd5 Qxd5"));
    assert_eq!(recapture.points[0].kind(), Kind::Recapture);
    assert!(recapture.outcome.is_none());
}

#[test]
fn a_gain_is_counted_past_the_recapture() {
    let discovery = explained(at("6k1/pp1q1ppp/8/8/8/3B4/PP3PPP/3R2K1 w", "Bxh7+"));
    assert_eq!(discovery.gain(), 9 + 1 - 3);
    let trade = explained(ending("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"));
    assert_eq!((trade.points[0].kind(), trade.gain()), (Kind::Trade, 0));
}

#[test]
fn a_poisoned_piece_is_neither_won_nor_hanging() {
    let (moment, grab) = at("4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w", "Rxa5");
    assert!(analyst().explain(&moment, grab).outcome.is_none());
    assert!(analyst().threats(&moment, Color::White).hanging.is_empty());
}

#[test]
fn a_fault_has_its_cause() {
    let cases = [
        (ending("e4 e5 Bc4 Nc6 Qh5 Nf6"), Cause::AllowsMate),
        (ending("e4 e5 Nf3 Qg5"), Cause::HangsPiece),
        (ending("e4 e5 Nf3 Qg5 d3"), Cause::MissesGain),
        (ending("f3 e5 g4 a6"), Cause::MissesMate),
        (at("q3k3/5ppp/8/3N4/2P5/P7/1P3PPP/6K1 b", "h6"), Cause::AllowsTactic),
        (at("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6"), Cause::AllowsStalemate),
    ];
    for (case, cause) in cases {
        assert_eq!(judged(case).fault.map(|fault| fault.cause), Some(cause));
    }
    assert!(judged(ending("e4 e5 Nf3")).fault.is_none());
}

#[test]
fn verdicts_follow_the_thresholds() {
    use Verdict::*;
    assert_eq!([4.9, 5.0, 9.9, 10.0, 15.0].map(Verdict::for_loss), [Good, Inaccuracy, Inaccuracy, Mistake, Blunder]);
}

#[test]
fn a_recommended_move_stays_the_best() {
    let (mut analyst, (mut moment, _)) = (analyst(), ending("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"));
    let mut advised = Vec::new();
    for _ in 0..8 {
        let mv = analyst.recommend(&moment).unwrap();
        advised.push((moment.clone(), mv));
        moment = moment.after(mv);
    }
    assert!(advised.iter().all(|(moment, mv)| analyst.judge(moment, *mv).grade.verdict == Verdict::Best));
}

#[test]
fn a_discreet_explanation_keeps_the_threat_secret() {
    let remark = explained(ending("e4 e5 Bc4 Nc6 Qh5")).discreet();
    assert!(remark.facts().all(|fact| fact.line().is_empty() && !fact.kind().is_threat()));
}

#[test]
fn a_threat_is_written_from_the_position_after_a_pass() {
    let (moment, mv) = ending("e4 e5 Bc4 Nc6 Qh5");
    let threat = analyst().threats(&moment.after(mv), Color::White).main.unwrap();
    let json = serde_json::to_value(threat).unwrap();
    assert_eq!((&json["kind"], &json["line"]), (&"threat".into(), &["h5f7"].into()));
    assert!(json["fen"].as_str().unwrap().contains(" w ") && json.get("move").is_none());
}

#[test]
fn the_side_with_an_extra_rook_is_winning_and_should_trade() {
    let moment = Moment::new("r5k1/pp3ppp/8/8/8/8/PP3PPP/R3R1K1 b".parse().unwrap());
    let assessment = analyst().assess(&moment);
    assert_eq!((assessment.leader, assessment.margin), (Color::White, Margin::Winning));
    assert_eq!(assessment.assets[0].kind(), Kind::MaterialLead);
    assert!(plan(&moment, Color::White).iter().any(|aim| aim.kind() == Kind::AimTrade));
}
