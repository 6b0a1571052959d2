//! The rules, against published move counts and against an independent implementation.

use std::collections::BTreeSet;

use chessbot::chess::{Color, Ending, FenError, Game, ImpossiblePosition, Position, SanError};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn play(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(fen));
    for san in moves.split_whitespace() {
        game.play(game.position().parse_san(san).unwrap()).unwrap();
    }
    game
}

/// Odd seeds start from a Chess960 array.
fn random_game(seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = if seed % 2 == 1 { Game::new(Position::chess960((seed % 960) as u16)) } else { Game::default() };
    while game.outcome().is_none() && game.moves().len() < 200 {
        game.play(*game.position().legal_moves().choose(&mut rng).unwrap()).unwrap();
    }
    game
}

#[test]
fn perft_matches_the_published_counts() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ] {
        assert_eq!(position(fen).perft(depth), nodes, "{fen}");
    }
}

#[test]
fn random_games_agree_with_cozy_chess_move_by_move() {
    for seed in 0..300 {
        let game = random_game(seed);
        let mut oracle = cozy_chess::Board::from_fen(&game.start().fen(), game.start().is_chess960()).unwrap();
        // Both libraries spell castling as the king taking its rook.
        let spelt = |mv: chessbot::chess::Move| {
            let promotion = mv.promotion().map(|role| role.letter().to_ascii_lowercase().to_string());
            format!("{}{}{}", mv.from(), mv.to(), promotion.unwrap_or_default())
        };
        for (position, &played) in game.positions().iter().zip(game.moves()) {
            let mut theirs = BTreeSet::new();
            oracle.generate_moves(|moves| {
                theirs.extend(moves.into_iter().map(|mv| mv.to_string()));
                false
            });
            assert_eq!(position.legal_moves().into_iter().map(spelt).collect::<BTreeSet<_>>(), theirs, "{position:?}");
            assert_eq!(position.is_check(), !oracle.checkers().is_empty(), "{position:?}");
            oracle.play(spelt(played).parse().unwrap());
        }
    }
}

#[test]
fn the_960_arrays_differ_and_include_the_standard_one() {
    let arrays: BTreeSet<String> = (0..960).map(|number| Position::chess960(number).fen()).collect();
    assert_eq!(arrays.len(), 960);
    assert_eq!(Position::chess960(518).fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1");
    assert!(Position::chess960(0).fen().starts_with("bbqnnrkr/"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Equality covers the hash, so this also holds the incremental hash against one made from scratch.
    #[test]
    fn fen_round_trips(seed: u64) {
        for position in random_game(seed).positions() {
            prop_assert_eq!(Position::from_fen(&position.fen()), Ok((*position, Vec::new())));
        }
    }

    #[test]
    fn san_and_uci_round_trip(seed: u64) {
        for position in random_game(seed).positions() {
            for mv in position.legal_moves() {
                prop_assert_eq!(position.parse_san(&position.san(mv)), Ok(mv), "{:?}", position);
                prop_assert_eq!(position.parse_san(&position.uci(mv)), Ok(mv), "{:?}", position);
                prop_assert_eq!(position.parse_uci(&position.uci(mv)), Some(mv), "{:?}", position);
            }
        }
    }
}

#[test]
fn san_is_read_as_people_type_it() {
    let position = position("r3k2r/1P6/8/3pP3/8/2p5/1P1B4/R3K1NR w KQkq d6 0 9");
    for (typed, meant) in [
        ("nf3", "Nf3"),
        ("Ng1-f3+", "Nf3"),
        ("♘f3", "Nf3"),
        ("0-0-0", "O-O-O"),
        ("e1c1", "O-O-O"),
        ("exd6 e.p.", "exd6"),
        ("ed", "exd6"),
        ("b8N", "b8=N"),
        ("bxa8(q)", "bxa8=Q+"),
        ("bxc3", "bxc3"),
        ("Bxc3", "Bxc3"),
        ("bg5", "Bg5"),
        ("B4", "b4"),
    ] {
        assert_eq!(position.parse_san(typed).map(|mv| position.san(mv)).as_deref(), Ok(meant), "{typed}");
    }
    assert_eq!(position.parse_san("b8"), Err(SanError::MissingPromotion));
    assert_eq!(position.parse_san("O-O"), Err(SanError::Illegal));
    assert_eq!(position.parse_san("b2e3"), Err(SanError::Illegal));
    assert_eq!(position.parse_san("hello"), Err(SanError::Syntax));
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    for (fen, cause) in [
        ("8/8/8/8/8/8/8/K7 w", ImpossiblePosition::NoKing(Color::Black)),
        ("8/8/8/8/8/8/8/Kk6 w", ImpossiblePosition::KingsTouch),
        ("k7/8/8/8/8/8/8/RK6 w", ImpossiblePosition::WaitingSideInCheck(Color::Black)),
        ("7k/8/8/8/8/QQ6/PPPPPPPP/K7 w", ImpossiblePosition::TooManyMen(Color::White)),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(FenError::Impossible(cause)), "{fen}");
    }
}

#[test]
fn threefold_is_a_claim_and_fivefold_ends_the_game() {
    let (start, shuffle) = (Position::default().fen(), "Nf3 Nf6 Ng1 Ng8 ");
    assert_eq!(play(&start, shuffle).claimable_draw(), None);
    let mut thrice = play(&start, &shuffle.repeat(2));
    assert_eq!(thrice.outcome(), None);
    assert!(thrice.claim_draw());
    assert_eq!(thrice.outcome().unwrap().ending(), Ending::ThreefoldRepetition);
    assert_eq!(play(&start, &shuffle.repeat(4)).outcome().unwrap().ending(), Ending::FivefoldRepetition);
}

#[test]
fn a_dead_position_ends_the_game_and_a_live_one_does_not() {
    let ending = |fen, moves| play(fen, moves).outcome().map(|outcome| outcome.ending());
    let gap = "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w";
    assert_eq!((ending(gap, "Kf2"), ending(gap, "h4")), (None, Some(Ending::DeadPosition)));
    assert_eq!(ending("1q5k/8/8/8/8/8/8/K7 b", "Qb2+"), Some(Ending::DeadPosition));
}

#[test]
fn a_forfeit_is_a_draw_where_the_last_piece_had_to_be_taken() {
    for forfeit in [Game::resign, Game::lose_on_time] {
        let mut game = play("1q5k/8/8/8/8/7P/8/K7 b", "Qb2+");
        assert_eq!(game.outcome(), None);
        forfeit(&mut game, Color::White);
        assert_eq!(game.outcome().unwrap().winner(), None);
    }
}

#[test]
fn chess960_is_told_from_stale_rights_when_both_are_written_kqkq() {
    for number in 0..960 {
        let start = Position::chess960(number);
        let board = start.fen().split(' ').next().unwrap().to_owned();
        assert_eq!(position(&format!("{board} w KQkq - 0 1")), start);
    }
    for (fen, rights) in [
        ("1r4k1/8/8/8/8/8/PPPPPPPP/NRBBQ1KR w KQ -", "HB"),
        ("r3k2r/8/8/8/8/8/8/R2K3R w KQkq -", "kq"),
        ("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq -", "Kkq"),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq -", "-"),
        ("4k3/8/8/8/8/8/8/4KR2 w K -", "-"),
    ] {
        assert_eq!(position(fen).fen().split(' ').nth(2), Some(rights), "{fen}");
    }
}

#[test]
fn a_forfeit_is_a_draw_where_the_other_side_could_never_mate() {
    for (white_has, winner) in [("Q", None), ("R", Some(Color::Black)), ("P", Some(Color::Black))] {
        let mut game = play(&format!("6nk/8/8/8/8/8/2{white_has}5/K7 w"), "");
        game.lose_on_time(Color::White);
        assert_eq!(game.outcome().unwrap().winner(), winner, "a knight against {white_has}");
    }
}
