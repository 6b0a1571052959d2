//! Each term on a board that shows it, and on boards that nearly do.

use super::pawns::{PawnSort, Sector};
use super::tactics::{Attempt, Motif};
use super::{Element::*, *};
use crate::chess::Color::{Black, White};
use crate::insight::{Analyst, Budget, Moment};

fn board(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn set(names: &str) -> Bitboard {
    names.split_whitespace().map(at).collect()
}

fn analyst() -> Analyst {
    Analyst::new(Budget::Nodes(15_000), Default::default())
}

fn names(fact: &Fact) -> String {
    fact.squares().iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_is(fact: &Fact, element: Element) {
    assert_eq!(fact.kind(), Kind::Element(element));
}

#[test]
fn a_backward_pawn_has_no_support_behind_and_a_pawn_stopping_it() {
    let backward = |fen| PawnSort::Backward.find(&board(fen), Black);
    assert_eq!(backward("4k3/8/3p4/4p3/4P3/8/8/4K3 w"), set("d6"));
    assert_eq!(backward("4k3/2p5/3p4/4p3/4P3/8/8/4K3 w"), set(""));
    assert_eq!(backward("4k3/8/3p4/4p3/8/4P3/8/4K3 w"), set(""));
    assert_eq!(backward("4k3/8/3p4/8/4P3/8/8/4K3 w"), set(""));
}

#[test]
fn a_denial_names_the_pawns_that_make_it_so() {
    let position = board("4k3/1p6/8/P7/7P/6P1/6P1/4K3 w");
    let denial = |sort: PawnSort, pawn| sort.denial(&position, at(pawn)).map(|it| names(&it));
    assert_eq!(denial(PawnSort::Passed, "a5").unwrap(), "a5 b7");
    assert_eq!(denial(PawnSort::Passed, "g2").unwrap(), "g2 g3");
    assert_eq!(denial(PawnSort::Isolated, "h4").unwrap(), "h4 g2 g3");
    assert_eq!([denial(PawnSort::Passed, "h4"), denial(PawnSort::Doubled, "g2")], [None, None]);
}

#[test]
fn the_weakest_pawn_is_the_one_that_rooks_can_reach() {
    let position = board("4k3/p4ppp/2p5/8/8/8/PP3PPP/4K2R w");
    assert_eq!(PawnSort::Weak.find(&position, Black), set("a7 c6"));
    assert_eq!(pawns::weakest(&position, Black, Bitboard::ALL), Some(at("c6")));
    assert_eq!(pawns::weakest(&position, Black, set("f7 g7")), None);
}

#[test]
fn islands_chains_and_majorities_are_counted() {
    let position = board("4k3/pp3ppp/8/4P3/3P4/2P5/P5PP/4K3 w");
    assert_eq!(pawns::islands(pawns::island_list(&position, White).square_set()).len(), 3);
    assert_eq!(pawns::chains(&position, White).iter().map(names).collect::<Vec<_>>(), ["c3 d4 e5"]);
    assert!(pawns::chains(&position, Black).is_empty());
    assert_is(&Sector::Queenside.majority(&position), QueensideMajority);
    assert_is(&Sector::Kingside.majority(&position), NoMajority);
}

#[test]
fn a_break_makes_contact_and_may_wait_for_a_piece() {
    let position = board("4k3/2p2p2/4pn2/3pP3/3P4/8/PP6/N3K3 b");
    assert_eq!(names(&breaks::list(&position, Black, Bitboard::ALL)), "c5 f6");
    let blocked: Vec<_> = breaks::Break::all(&position, Black).iter().map(|it| it.in_the_way).collect();
    assert_eq!(blocked, [None, Some(at("f6"))]);
    assert_eq!(names(&breaks::list(&position, White, Bitboard::ALL)), "");
    let timing = analyst().time_break(&Moment::new(position), position.parse_san("c5").unwrap());
    assert_is(&timing[0], EarlyBreak);
}

#[test]
fn a_formation_is_named_for_either_side_and_only_when_whole() {
    let name = |middle: &str| {
        let found = formations::formation(&board(&format!("r2qk2r/{middle}/R2QK2R w")));
        found.map(|it| (it.kind().name(), it.side()))
    };
    assert_eq!(name("pp3ppp/4p3/8/3P4/8/PP3PPP"), Some(("isolani", White)));
    assert_eq!(name("pp3ppp/8/3p4/8/4P3/PP3PPP"), Some(("isolani", Black)));
    assert_eq!(name("pp3ppp/8/3p4/3P4/8/PP3PPP"), None);
    assert_eq!(name("pp3ppp/2p5/3p4/3P4/4P3/PP3PPP"), Some(("carlsbad", White)));
    assert_eq!(name("pp3ppp/4p3/8/2PP4/8/P4PPP"), Some(("hanging_pawns", White)));
    assert_eq!(name("pp3ppp/4p3/8/2PP4/8/PP3PPP"), None);
}

#[test]
fn a_file_is_open_half_open_or_closed() {
    let position = board("4k3/pp6/8/8/8/8/P7/4K3 w");
    let states = ["a1", "b1", "c1"].map(|it| squares::file_state(&position, at(it)).kind().name());
    assert_eq!(states, ["closed_file", "half_open_files", "open_files"]);
}

#[test]
fn an_outpost_is_guarded_by_a_pawn_and_safe_from_the_others() {
    let state = |fen| squares::post_state(&board(fen), White, at("d5"));
    assert_is(&state("4k3/8/3p4/2p5/4P3/8/8/4K3 w"), Outposts);
    assert_is(&state("4k3/8/3p4/2p5/8/4P3/8/4K3 w"), Holes);
    assert_is(&state("4k3/2p5/3p4/8/4P3/8/8/4K3 w"), NoOutpost);
}

#[test]
fn a_colour_is_weak_when_its_holes_far_outnumber_the_others() {
    let weak = |fen| squares::weak_colour(&board(fen), Black).square_set();
    assert!(weak("6k1/pp3p1p/4p1p1/3p4/8/8/8/2B3K1 w").contains(at("f6")));
    assert_eq!(weak("6k1/pp3ppp/4p3/3p4/8/8/8/2B3K1 w"), set(""));
}

#[test]
fn a_pawn_move_weakens_only_what_no_other_pawn_can_guard() {
    let weakened = |fen, san| squares::weakened(&board(fen), board(fen).parse_san(san).unwrap());
    assert_eq!(names(&weakened("4k3/8/8/8/2P5/8/PP2PPPP/4K3 w", "e4").reasons[0]), "d3 d4");
    assert!(weakened("4k3/8/8/8/8/8/PPP1PPPP/4K3 w", "e4").is(WeakensNothing));
}

#[test]
fn a_bishop_is_bad_on_the_colour_of_its_central_pawns() {
    let position = board("2b1kb2/pp3ppp/4p3/3pP3/3P4/8/PP3PPP/2B1K3 w");
    assert_is(&bishops::quality(&position, at("c8")), BadBishop);
    assert_is(&bishops::quality(&position, at("f8")), GoodBishop);
    assert_is(&bishops::quality(&Position::default(), at("c1")), ShutInBishop);
    assert_is(&bishops::quality(&board("4k3/8/8/8/8/3P4/PPP1PPPP/2B1K3 w"), at("c1")), GoodBishop);
    assert_is(&bishops::pair(&position, Black), BothBishops);
    assert!(bishops::colours(&position, White).is_none());
    assert_is(&bishops::colours(&board("2b1k3/p7/8/8/8/8/8/2B1K3 w"), White).unwrap(), OppositeBishops);
    assert_is(&bishops::colours(&board("4kb2/p7/8/8/8/8/8/2B1K3 w"), White).unwrap(), SameBishops);
}

#[test]
fn pieces_are_ranked_and_sent_to_outposts() {
    let position = board("r5k1/pp3ppp/3p4/3Np3/4P3/8/PPP2PPP/1N4K1 w");
    let knights = set("b1 d5");
    assert_eq!(names(&placement::best_piece(&position, knights).unwrap().fact), "d5");
    assert_eq!(names(&placement::worst_piece(&position, knights).unwrap().fact), "b1");
    assert!(placement::best_square(&position, at("d5"), &[]).unwrap().is(StaysPut));
    let position = board("r5k1/pp3ppp/3p4/4p3/4P3/8/PPP2PPP/1N4K1 w");
    assert_eq!(names(&placement::best_square(&position, at("b1"), &[]).unwrap().fact), "b1 c3 d5");
}

#[test]
fn a_route_is_shortest_and_safe_where_it_can_be() {
    let route = |fen, from, to| routes::route(&board(fen), set(from), set(to));
    assert_eq!(names(&route("4k3/8/8/8/1p6/8/8/1N2K3 w", "b1", "e4")[0]), "b1 d2 e4");
    assert_is(&route("4k3/8/8/8/1p6/8/8/1N2K3 w", "b1", "d5")[1], UnsafeStop);
    assert_is(&route("4k3/p7/8/8/8/8/8/2B1K3 w", "c1", "d5")[0], WrongColour);
    assert_is(&route("4k3/8/8/8/8/8/1P1P4/2B1K3 w", "c1", "e3")[0], NoRoute);
}

#[test]
fn a_piece_is_chased_now_later_or_never() {
    let chase = |fen| routes::chase(&board(fen), board(fen).pieces(White, crate::chess::Role::Pawn), at("d5"));
    assert_is(&chase("4k3/8/8/3n4/8/8/2P5/4K3 w"), Chases);
    assert_is(&chase("4k3/8/8/1p1n4/8/8/2P5/4K3 w"), ChaseLoses);
    assert_is(&chase("4k3/8/8/3n4/8/2N5/2P5/4K3 w"), ChaseLater);
    assert_is(&chase("4k3/8/8/2Pn4/8/8/8/4K3 w"), CannotChase);
}

#[test]
fn a_bare_king_is_exposed_only_while_there_is_force_to_attack_it() {
    let safety = |fen| analyst().king_safety(&Moment::new(board(fen)), White);
    assert!(safety("r2q1rk1/ppp2ppp/2n5/8/8/2N5/PPP5/R2Q1RK1 w").is(ExposedKing));
    assert!(safety("r2q1rk1/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R2Q1RK1 w").is(SafeKing));
    assert!(safety("r5k1/ppp2ppp/8/8/8/8/PPP5/R5K1 w").is(SafeKing));
    let back_rank = |fen| kings::back_rank(&board(fen), White);
    assert!(back_rank("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w").is(WeakBackRank));
    assert!(back_rank("r5k1/5ppp/8/8/8/7P/5PP1/1R4K1 w").is(HasLuft));
    assert!(back_rank("r5k1/5ppp/8/8/8/8/5PPP/1R3RK1 w").is(GuardedBackRank));
    assert!(back_rank("n5k1/5ppp/8/8/8/8/5PPP/1R4K1 w").is(NoBackRankDanger));
}

#[test]
fn trades_suit_the_side_ahead_unless_the_search_objects() {
    let ahead = Moment::new(board("r5k1/ppp2ppp/8/8/8/2N5/PPP2PPP/R5K1 w"));
    assert!(trades::in_principle(&ahead, White, None).is(TradeHelps));
    assert!(trades::in_principle(&ahead, Black, None).is(TradeHurts));
    assert!(trades::in_principle(&Moment::new(Position::default()), White, None).is(TradeNeutral));
    let into_a_lost_ending = Moment::new(board("3rk3/8/8/p7/8/8/7K/3R4 w"));
    assert_is(&analyst().trade_now(&into_a_lost_ending, set("d1"), set("d8")).unwrap(), TradeFails);
    assert!(analyst().trade_now(&ahead, set("a1"), set("a8")).is_none());
}

#[test]
fn an_exchange_counts_the_men_behind_and_stops_when_taking_loses() {
    let count = |fen| analyst().exchange(&Moment::new(board(fen)), Bitboard::ALL, at("d5")).remove(0);
    assert_is(&count("3r2k1/5pp1/7p/3p4/8/7P/3R1PP1/3R2K1 w"), ExchangeGains);
    assert_is(&count("3r2k1/5pp1/7p/3p4/8/7P/3R1PP1/4R1K1 w"), ExchangeLoses);
    assert_is(&count("3r2k1/5pp1/7p/3p4/8/7P/2R2PP1/4R1K1 w"), CannotCapture);
}

#[test]
fn a_fork_on_a_guarded_square_fails() {
    let fork = |fen| {
        let position = board(fen);
        analyst().attempt(&Moment::new(position), Motif::Fork, &position.legal_moves(), Bitboard::ALL)
    };
    assert!(matches!(fork("r3k3/pp3ppp/8/1N6/8/8/PP3PPP/2R3K1 w"), Some(Attempt::Wins(_))));
    assert!(matches!(fork("r2bk3/pp3ppp/8/3N4/8/8/PP3PPP/R5K1 w"), Some(Attempt::Fails(_, why)) if why.is(Refuted)));
    assert!(fork("r3k3/pp3ppp/8/8/8/8/PP3PPP/N5K1 w").is_none());
}

#[test]
fn endings_are_named_and_the_textbook_ones_recognised() {
    let kind = |fen| endings::kind(&board(fen));
    assert_is(&kind("3K4/3P1k2/8/8/8/8/2r5/4R3 w"), Lucena);
    assert_is(&kind("K7/P1k5/8/8/8/8/2r5/4R3 w"), RookEnding);
    assert_is(&kind("4k3/R7/1r6/3KP3/8/8/8/8 b"), Philidor);
    assert_is(&kind("7k/R7/1r6/3KP3/8/8/8/8 b"), RookEnding);
    assert_is(&kind("6k1/8/7P/8/8/8/8/3BK3 w"), WrongBishop);
    assert_is(&kind("6k1/8/7P/8/8/8/8/2B1K3 w"), MixedEnding);
    assert_is(&endings::kind(&Position::default()), NotEnding);
}

#[test]
fn the_bridge_begins_with_a_check_and_goes_on_with_the_rook_lift() {
    let step =
        |fen| analyst().bridge_move(&Moment::new(board(fen))).and_then(|it| it.mv()).map(|mv| board(fen).san(mv));
    assert_eq!(step("3K4/3P1k2/8/8/8/8/2r5/4R3 w").unwrap(), "Rf1+");
    assert_eq!(step("3K4/3P2k1/8/8/8/8/2r5/5R2 w").unwrap(), "Rf4");
    assert_eq!(step("3K4/3P2k1/8/8/8/8/2r5/5R2 b"), None);
}

#[test]
fn a_plan_follows_from_the_structure() {
    let has = |fen, step| analyst().plan_for(&Moment::new(board(fen))).reasons.iter().any(|it| it.is(step));
    assert!(has("r2qr1k1/pp3ppp/2p2n2/3p4/3P4/2N1P3/PPQ2PPP/1RR3K1 w", StepMinorityAttack));
    assert!(!has("r2qr1k1/pp3ppp/2p2n2/3p4/3P4/2N1P3/PPQ2PPP/1RR3K1 b", StepMinorityAttack));
    let storms = |fen| kings::attack_plan(&board(fen), White).reasons.iter().any(|it| it.is(StepStorm));
    assert!(storms("r2q1rk1/ppp2ppp/2n5/8/8/2N5/PPPQ1PPP/2KR3R w"));
    assert!(!storms("r2q1rk1/ppp2ppp/2n5/8/8/2N5/PPPQ1PPP/3R1RK1 w"));
}

#[test]
fn the_move_decides_a_pawn_ending() {
    let result = |fen| analyst().ending_result(&Moment::new(board(fen))).unwrap();
    assert_is(&result("8/3k4/8/3K4/3P4/8/8/8 w"), Drawn);
    assert_is(&result("8/3k4/8/3K4/3P4/8/8/8 b"), Won);
    let moment = Moment::new(board("8/3k4/8/8/3K4/3P4/8/8 b"));
    let way = analyst().way_to_result(&moment, &result("8/3k4/8/8/3K4/3P4/8/8 b")).unwrap();
    assert_eq!((way.kind().name(), way.mv().map(|mv| mv.to())), ("only_draw", Some(at("d6"))));
    assert!(analyst().ending_result(&Moment::new(Position::default())).is_none());
}

#[test]
fn the_square_of_a_pawn_counts_the_move_the_double_step_and_the_way() {
    let catch = |fen, pawn| pawn_endings::catch(&board(fen), at(pawn), None);
    assert_is(&catch("8/8/8/8/P4k2/8/8/7K b", "a4"), CatchesWith);
    assert_is(&catch("8/8/8/8/P4k2/8/8/7K w", "a4"), OutsideSquare);
    assert_is(&catch("8/8/8/8/P3k3/8/8/7K w", "a4"), Catches);
    assert_is(&catch("8/8/8/8/8/8/P5k1/4K3 w", "a2"), OutsideSquare);
    assert_is(&catch("8/8/1K6/P7/3k4/8/8/8 w", "a5"), OutsideSquare);
    assert_is(&catch("8/2K5/8/P2k4/8/8/8/8 w", "a5"), KeptFromPawn);
}

#[test]
fn the_move_breaks_a_tie_in_a_race() {
    let first = |fen| pawn_endings::race(&board(fen), set("a5 h4"))[0].side();
    assert_eq!([first("7k/8/8/P7/7p/8/8/K7 w"), first("7k/8/8/P7/7p/8/8/K7 b")], [White, Black]);
}

#[test]
fn the_opposition_belongs_to_the_side_that_need_not_move() {
    let opposition = |fen| pawn_endings::opposition(&board(fen));
    assert_eq!(opposition("8/3k4/8/3K4/3P4/8/8/8 w").side(), Black);
    assert_is(&opposition("8/3k4/8/8/8/3K4/3P4/8 w"), DistantOpposition);
    assert_is(&opposition("8/3k4/8/8/3K4/3P4/8/8 w"), NoOpposition);
}

#[test]
fn key_squares_move_with_the_pawn() {
    let keys = |fen, pawn| names(&pawn_endings::key_squares(&board(fen), at(pawn)));
    assert_eq!(keys("7k/8/8/8/3P4/8/8/K7 w", "d4"), "d4 c6 d6 e6");
    assert_eq!(keys("7k/8/8/3P4/8/8/8/K7 w", "d5"), "d5 c6 d6 e6 c7 d7 e7");
    assert_eq!(keys("7k/8/8/8/P7/8/8/K7 w", "a4"), "a4 b7 b8");
    assert_eq!(keys("7k/7r/8/8/P7/8/8/K7 w", "a4"), "a4");
}
