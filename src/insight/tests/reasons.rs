//! Each quiet reason beside a position that only just lacks it.

use super::{at, explained, kinds};
use crate::chess::Position;
use crate::insight::Kind::{self, *};
use crate::insight::quiet::quiet_facts;
use crate::insight::step::Step;
use crate::insight::technique::TECHNIQUES;
use crate::insight::trading::what_is_left;

/// A kind, a move with the play expected after it, a position where the kind holds, and one where it doesn't.
type Case = (Kind, &'static str, &'static str, &'static str);

fn holds(kind: Kind, fen: &str, moves: &str) -> bool {
    let start: Position = fen.parse().unwrap();
    let mut position = start;
    let mut line = Vec::new();
    for san in moves.split(' ') {
        let Ok(mv) = position.parse_san(san) else { panic!("{san} is not legal in {}", position.fen()) };
        line.push(mv);
        position = position.play(mv);
    }
    let step = Step::new(&start, line[0], &line[1..]);
    [quiet_facts(&step), step.facts(&TECHNIQUES), what_is_left(&step)].concat().iter().any(|it| it.kind() == kind)
}

fn assert_told_apart(cases: &[Case]) {
    let found = cases.iter().map(|&(kind, moves, hit, miss)| (kind, holds(kind, hit, moves), holds(kind, miss, moves)));
    let wrong: Vec<_> = found.filter(|&(_, hit, miss)| !hit || miss).collect();
    assert_eq!(wrong, []);
}

#[test]
fn pawn_play() {
    assert_told_apart(&[
        (Undermines, "c5", "4k3/pp3ppp/2p1p3/3pP3/3P4/8/PPP2PPP/4K3 b", "4k3/pp3ppp/2p1p3/3pP3/3P1P2/8/PPP3PP/4K3 b"),
        (PreparesBreak, "f4", "4k3/pp3ppp/4p3/3pP3/3P4/8/PP3PPP/4K3 w", "4k3/pp2pppp/8/3pP3/3P4/8/PP3PPP/4K3 w"),
        (PreparesBreak, "a3", "4k3/5ppp/8/2p5/8/8/PP3PPP/4K3 w", "4k3/5ppp/2p5/8/8/8/PP3PPP/4K3 w"),
        (Space, "a4", "1n2k3/8/1p6/8/8/8/P7/4K3 w", "4k3/8/1p6/8/8/8/P7/4K3 w"),
        (Majority, "b4", "6k1/p4ppp/8/8/8/8/PP3PP1/6K1 w", "6k1/pp3ppp/8/8/8/8/PP3PP1/6K1 w"),
        (MinorityAttack, "b4", "6k1/pp3ppp/2p5/3p4/3P4/4P3/PP3PPP/6K1 w", "1k6/pp3ppp/2p5/3p4/3P4/4P3/PP3PPP/6K1 w"),
        (Fixes, "a5", "6k1/1p6/p7/8/P7/8/8/6K1 w", "6k1/1pp5/p7/8/P7/8/8/6K1 w"),
        (Prepares, "c3 h6 d4", "6k1/pp3ppp/2n5/4p3/8/5N2/PPPP1PPP/6K1 w", "6k1/pp3ppp/8/4p3/8/5N2/PPPP1PPP/6K1 w"),
    ]);
}

#[test]
fn where_pieces_go() {
    assert_told_apart(&[
        (HeadsForOutpost, "Nc3", "6k1/pp3ppp/3p4/4p3/4P3/8/PP3PPP/1N4K1 w", "6k1/ppp2ppp/3p4/4p3/4P3/8/PP3PPP/1N4K1 w"),
        (HeadsForHole, "Nc3", "6k1/pp3ppp/3p4/4p3/8/4P3/PP3PPP/1N4K1 w", "6k1/ppp2ppp/3p4/4p3/8/4P3/PP3PPP/1N4K1 w"),
        (OccupiesHole, "Nd5", "6k1/pp3ppp/3p4/4p3/8/2N1P3/PP3PPP/6K1 w", "6k1/ppp2ppp/3p4/4p3/8/2N1P3/PP3PPP/6K1 w"),
        (OpenFile, "Qd1", "6k1/pp3ppp/8/8/8/8/PP3PPP/Q5K1 w", "6k1/pp3ppp/8/8/8/3B4/PP3PPP/Q5K1 w"),
        (PreparesDoubling, "Rd2", "6k1/pp3ppp/8/8/8/8/PP3PPP/R2R2K1 w", "6k1/pp3ppp/8/8/8/8/PP3PPP/RN1R2K1 w"),
        (BehindBreak, "Rb1", "6k1/5ppp/p7/8/1P6/8/5PPP/R5K1 w", "6k1/p4ppp/8/8/1P6/8/5PPP/R5K1 w"),
        (RookLift, "Re3", "r2q2k1/ppp2ppp/8/8/8/8/PPP2PPP/3QR1K1 w", "r2q2k1/ppp2ppp/8/8/8/3P1P2/PPP3PP/3QR1K1 w"),
        (SeventhRank, "Rd7", "6k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w", "5nk1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w"),
        (Diagonal, "Bc4", "6k1/pp3ppp/8/8/8/8/PP3PPP/5BK1 w", "6k1/pp3ppp/8/3P4/8/8/PP3PPP/5BK1 w"),
        (OpensLine, "Nf3", "6k1/pp3ppp/8/8/8/8/PP1N1PPP/2B3K1 w", "6k1/pp3ppp/8/8/8/4P3/PP1N2PP/2B3K1 w"),
        (WorstPiece, "Nb3", "6k1/pp3ppp/8/8/3B4/4R3/PP3PPP/N5K1 w", "6k1/pp3ppp/8/8/8/4R3/PP3PPP/N5KB w"),
        (Sidesteps, "Kh1", "6k1/pp3ppp/8/2b5/8/8/PP3PPP/6K1 w", "6k1/pp3ppp/8/2b5/8/4P3/PP3PPP/6K1 w"),
        (LeavesBackRank, "Kh2", "3r2k1/pp3ppp/8/8/8/7P/PP3PP1/6K1 w", "3r2k1/pp3ppp/3p4/8/8/7P/PP3PP1/6K1 w"),
    ]);
}

#[test]
fn trades_and_what_they_leave() {
    let (two_pairs, one_pair) = ("5bk1/pp3ppp/4b3/8/3N4/8/PP3PPP/2B2BK1 w", "5bk1/pp3ppp/4b3/8/3N4/8/PP3PPP/5BK1 w");
    let (no_pair, dark_bishop) = ("6k1/pp3ppp/4b3/8/3N4/8/PP3PPP/5BK1 w", "6k1/pp3ppp/4b3/8/3N4/8/PP3PPP/2B3K1 w");
    let (last_pieces, with_pair) = ("6k1/pp3ppp/5n2/6B1/8/8/PP3PPP/6K1 w", "6k1/pp3ppp/5n2/6B1/8/8/PP3PPP/5BK1 w");
    assert_told_apart(&[
        (OffersTrade, "Qd4", "3q2k1/pp3ppp/8/8/Q7/2P5/PP3PPP/6K1 w", "3q2k1/pp3ppp/8/8/Q7/8/PP3PPP/6K1 w"),
        (OffersTrade, "Nf3", "3r2k1/pp3ppp/8/8/3N4/8/PP2KPPP/3R4 w", "3r2k1/pp3ppp/8/8/3N4/8/PP3PPP/3R2K1 w"),
        (WinsBishopPair, "Nxe6", two_pairs, one_pair),
        (BreaksBishopPair, "Nxe6", one_pair, no_pair),
        (UnopposedBishop, "Nxe6", no_pair, dark_bishop),
        (CedesPair, "Bxf6", with_pair, last_pieces),
        (IntoPawnEnding, "Bxf6", last_pieces, with_pair),
        (IsolatesPawn, "Bxf6", last_pieces, "6k1/pp2pppp/5n2/6B1/8/8/PP3PPP/6K1 w"),
        (
            LeavesBadBishop,
            "Bxf6",
            "2b3k1/pp3ppp/2p1pn2/3p2B1/8/8/PP3PPP/6K1 w",
            "5bk1/pp3ppp/2p1pn2/3p2B1/8/8/PP3PPP/6K1 w",
        ),
        (TradesBadBishop, "Bxf6", "6k1/pp3ppp/5n2/6B1/3P4/4P3/PP3PPP/6K1 w", "6k1/pp3ppp/5n2/6B1/4P3/3P4/PP3PPP/6K1 w"),
        (TradesStrongKnight, "Bxe5", "6k1/pp3ppp/3p4/4n3/8/8/PB3PPP/6K1 w", "6k1/pp3ppp/3p4/4b3/8/8/PB3PPP/6K1 w"),
        (
            LeavesOppositeBishops,
            "Nxf6+",
            "5bk1/pp3ppp/5n2/8/4N3/8/PP3PPP/5BK1 w",
            "5bk1/pp3ppp/5n2/8/4N3/8/PP3PPP/2B3K1 w",
        ),
    ]);
}

#[test]
fn endgame_technique() {
    assert_told_apart(&[
        (DrivesKingOff, "Rf1+", "3K4/3P1k2/8/8/8/8/2r5/4R3 w", "3K4/5k2/3P4/8/8/8/2r5/4R3 w"),
        (Bridge, "Rf4", "3K4/3P2k1/8/8/8/8/2r5/5R2 w", "3K4/6k1/3P4/8/8/8/2r5/5R2 w"),
        (CompletesBridge, "Rd4", "8/3P2k1/8/3K4/5R2/8/8/3r4 w", "8/3P2k1/3K4/8/5R2/8/8/3r4 w"),
        (ThirdRankDefence, "Rh6", "4k3/R7/8/3KP3/8/8/8/7r b", "6k1/R7/8/3KP3/8/8/8/7r b"),
        (ChecksFromBehind, "Rh1", "4k3/R7/4P2r/3K4/8/8/8/8 b", "4k3/R7/7r/3KP3/8/8/8/8 b"),
        (CutsOff, "Re1", "r7/8/6k1/8/2P5/2K5/8/7R w", "r7/8/3k4/8/2P5/2K5/8/7R w"),
        (KeySquare, "Kd4", "4k3/8/8/8/8/3K4/4P3/8 w", "4k3/8/8/8/8/3KP3/8/8 w"),
        (EntersSquare, "Ke5", "8/8/8/5k2/P7/8/8/7K b", "8/8/8/P4k2/8/8/8/7K b"),
        (DistantOpposition, "Ke2", "8/8/4k3/p7/P7/8/8/4K3 w", "8/7p/4k3/p7/P7/8/8/4K3 w"),
    ]);
}

#[test]
fn zugzwang_needs_the_other_side_to_have_no_spare_move() {
    assert!(kinds(&explained(at("8/8/2K5/4p3/4Pk2/8/8/8 w", "Kd5"))).contains(&Zugzwang));
    assert!(!kinds(&explained(at("8/7p/2K5/4p3/4Pk2/8/8/8 w", "Kd5"))).contains(&Zugzwang));
}

#[test]
fn a_move_prevents_what_it_makes_unplayable() {
    let prevented = |san| {
        let explanation = explained(at("6k1/pp3pp1/7p/8/3n4/8/PP3PPP/R3K3 w", san));
        let fact = explanation.all_points.iter().find(|it| it.kind() == Prevents)?;
        Some(fact.position().uci(fact.line()[0]))
    };
    assert_eq!(prevented("Rc1").as_deref(), Some("d4c2"));
    assert_eq!(prevented("h3"), None);
}

#[test]
fn an_offer_to_trade_is_not_told_as_an_attack() {
    let offer = kinds(&explained(at("3q2k1/pp3pp1/7p/8/Q7/2P4P/PP3PP1/6K1 w", "Qd4")));
    assert!(offer.contains(&OffersTrade) && !offer.contains(&Attack), "{offer:?}");
}
