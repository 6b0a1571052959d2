use std::io::{self, Read};

use proptest::prelude::*;

use super::*;
use crate::chess::{Game, Position, SanError};

fn moves_of(input: impl Read) -> String {
    movetext(&read_nth(input, 1).unwrap().game)
}

fn problem_in(text: &str) -> Problem {
    match read_nth(text.as_bytes(), 1) {
        Err(PgnError::Game { problem, .. }) => problem,
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn untidy_movetext_is_read() {
    for text in [
        "e4 e5 Nf3",
        "e2e4 e7-e5 g1f3",
        "1.e4 1...e5 2.Nf3!? ½–½",
        "1 . e4, e5 2 ♘f3 +- 1:0",
        "1.\u{a0}e4$1 1…e5 $14 2. Nf3*",
        "{intro (} 1. e4 (1. d4 {:) 1-0} -- (1... d5)) e5 ; 2. d4 {\r2. Nf3",
        "1. e4 [%clk 0:05:00] e5 [#]\n% 2. d4\n\n2. Nf3\u{1a}",
        "My games (2024)\n\n\u{feff}[Event \"x\"] [Site \"y\"] 1. e4 e5 2. Nf3",
    ] {
        assert_eq!(moves_of(text.as_bytes()), "1. e4 e5 2. Nf3", "{text:?}");
    }
}

#[test]
fn zeros_are_castling_not_a_number_or_a_result() {
    assert!(moves_of("g3 g6 Bg2 Bg7 Nf3 Nf6 4.0-0 0–0 0-1".as_bytes()).ends_with("4. O-O O-O"));
}

#[test]
fn every_usual_encoding_is_read() {
    let text = "[White \"Zoë\"]\r\n\r\n1. e4 ½-½";
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 5] = [
        marked.clone().into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.into(),
    ];
    for bytes in encodings {
        let record = read_nth(bytes.as_slice(), 1).unwrap();
        assert_eq!((record.tags.get("white"), record.result()), (Some("Zoë"), "1/2-1/2"));
    }
}

#[test]
fn badly_quoted_tags_keep_their_values() {
    for (tag, value) in [
        (r#"[Event "The \"e4\" Cup [blitz]"]"#, r#"The "e4" Cup [blitz]"#),
        (r#"[Event "The "Spring" Cup" ]"#, r#"The "Spring" Cup"#),
        (r#"[Event "C:\games\"]"#, r"C:\games\"),
        ("[Event “Club night”]", "Club night"),
        ("[Event \"a\u{1b}b\"]", "ab"),
    ] {
        assert_eq!(read_nth(format!("{tag}\n1. e4").as_bytes(), 1).unwrap().tags.get("Event"), Some(value));
    }
}

#[test]
fn faults_are_named() {
    let bad_move =
        |label: &str, written: &str, cause| Problem::Move { label: label.into(), written: written.into(), cause };
    assert_eq!(problem_in("1. d4 d5 2. Nd4"), bad_move("2.", "Nd4", SanError::Illegal));
    assert_eq!(problem_in("1. d4 d5 2. Nf3 c6 3. Nd2"), bad_move("3.", "Nd2", SanError::Ambiguous));
    assert_eq!(problem_in("1. d4 --"), Problem::NullMove { label: "1...".into() });
    assert_eq!(problem_in("1. d4 {cut off"), Problem::UnclosedComment);
    assert_eq!(problem_in("1. d4 (1. e4"), Problem::UnclosedVariation);
    assert_eq!(problem_in("1. d4 ) d5"), Problem::UnopenedVariation);
    assert_eq!(problem_in("[Event \"x\"]\n[Site \"cut"), Problem::UnclosedTag);
    assert_eq!(problem_in("[Variant \"Atomic\"] 1. e4"), Problem::Variant("Atomic".into()));
    assert_eq!(problem_in(&"Nf3 Nf6 Ng1 Ng8 ".repeat(6000)), Problem::TooLong);
    assert!(matches!(problem_in("[FEN \"8/8/8/8/8/8/8/8\"]"), Problem::Fen(_)));
}

#[test]
fn what_is_no_game_is_refused() {
    assert!(matches!(read_nth("Dear diary".as_bytes(), 1), Err(PgnError::Empty)));
    assert!(matches!(read_nth(io::repeat(0), 1), Err(PgnError::Io(_))));
    assert!(matches!(read_nth("e4 * d4 *".as_bytes(), 5), Err(PgnError::NoSuchGame { wanted: 5, count: 2 })));
}

#[test]
fn a_faulty_game_does_not_spoil_the_next() {
    let text =
        "[Event \"a\"]\n1. e4 {oops\n[Event \"b\"]\n\n[Event \"c\"]\n1. d4 {fine} d5\n[Event \"d\"]\n1. c4 * {end}";
    let lengths: Vec<_> = Reader::new(text.as_bytes()).map(|read| Some(read.ok()?.game.moves().len())).collect();
    assert_eq!(lengths, [None, Some(0), Some(2), Some(1)]);
    assert_eq!(read_nth(text.as_bytes(), 4).unwrap().tags.get("Event"), Some("d"));
}

#[test]
fn reading_stops_at_the_wanted_game() {
    let endless = "1. e4 * 1. d4 *".as_bytes().chain(io::repeat(b' '));
    assert_eq!(movetext(&read_nth(endless, 2).unwrap().game), "1. d4");
}

#[test]
fn annotations_are_written_in_the_standard_form() {
    let game = read_nth("f3 e5".as_bytes(), 1).unwrap().game;
    let variation = read_nth("e4 e5 Nf3".as_bytes(), 1).unwrap().game.moves().to_vec();
    let annotation = Annotation { glyph: Some(6), comment: "Weak {king}.".into(), variation };
    let text = write_annotated(&Tags::default(), &game, &[annotation]);
    assert!(text.starts_with("[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n"));
    assert!(text.ends_with("[Result \"*\"]\n\n1. f3 $6 { Weak (king). } (1. e4 e5 2. Nf3) 1... e5 *\n"), "{text}");
}

fn any_game() -> impl Strategy<Value = Game> {
    let start = prop_oneof![
        Just(Position::default()),
        (0..960u16).prop_map(Position::chess960),
        Just("r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R b KQkq - 3 41".parse().unwrap()),
    ];
    (start, prop::collection::vec(any::<prop::sample::Index>(), 0..150)).prop_map(|(start, picks)| {
        let mut game = Game::new(start);
        for pick in picks {
            if game.outcome().is_none() {
                game.play(*pick.get(&game.position().legal_moves())).unwrap();
            }
        }
        game
    })
}

proptest! {
    #[test]
    fn what_is_written_is_read_back(game in any_game(), name in r#"(?s)(.|["\\\]]){0,20}"#, comment in "(?s).{0,200}") {
        let tags = Tags::from_iter([("White", &name)]);
        let annotate = |before: &Position| Annotation {
            glyph: Some(2),
            comment: comment.clone(),
            variation: before.legal_moves().iter().take(1).copied().collect(),
        };
        let annotations: Vec<_> = game.positions().iter().take(5).map(annotate).collect();
        let twice = write_annotated(&tags, &game, &annotations) + &write(&tags, &game);
        let records: Vec<_> = Reader::new(twice.as_bytes()).map(Result::unwrap).collect();
        prop_assert_eq!(records.len(), 2);
        for record in records {
            prop_assert_eq!(&record.game, &game);
            prop_assert_eq!(record.tags.get("White"), tags.get("White"));
        }
    }

    #[test]
    fn errors_in_junk_are_safe_to_print(text in r#"([\[\]{}()"\\;%$*. \n\r\x1b½]|e4|Nf3|0-0|FEN|Variant|1|\PC){0,60}"#) {
        for error in Reader::new(text.as_bytes()).filter_map(Result::err) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn titles_and_bracketed_remarks_make_no_games_and_split_none() {
    let file = "My games\n1. e4 e5 [diagram here] 2. Nf3 *\n\nGroup B2\n\n[Event \"x\"]\n\n1. d4 *";
    let lengths: Vec<usize> = Reader::new(file.as_bytes()).map(|it| it.unwrap().game.moves().len()).collect();
    assert_eq!(lengths, [3, 1]);
}

#[test]
fn chess960_from_the_usual_array_stays_chess960() {
    let written = write(&Tags::default(), &Game::new(Position::chess960(518)));
    assert!(read_nth(written.as_bytes(), 1).unwrap().game.start().is_chess960());
}

#[test]
fn a_pawns_capture_of_nothing_is_not_read_as_a_bishops_move() {
    assert!(read_nth("[FEN \"4k3/8/8/8/8/8/1P1B4/4K3 w\"]\n1. bxc3 *".as_bytes(), 1).is_err());
}

fn rewritten(text: &str) -> String {
    let written = Reader::new(text.as_bytes()).nth_annotated(1).unwrap().to_string();
    written.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn notes_are_written_back_in_the_standard_form() {
    for (text, standard) in [
        ("{a} 1.e4!? $14 {b} ; c }\n e5+- 1-0 {d}", "{ a } 1. e4 $5 $14 { b } { c ) } 1... e5 $18 { d } 1-0"),
        ("1. e4 [%clk 0:05:00] e5 [diagram here]", "1. e4 { [%clk 0:05:00] } 1... e5 { [diagram here] } *"),
        ("1) e4 e5 (1) c7c5! 2) Sf3 (2) c3 {x})) 2) Sf3", "1. e4 e5 (1... c5 $1 2. Nf3 (2. c3 { x })) 2. Nf3 *"),
        ("1. e4 (1. d4 -- 2. c4) (see game 2) e5", "1. e4 (1. d4 -- 2. c4) (see game 2) 1... e5 *"),
    ] {
        assert_eq!(rewritten(text), standard);
        assert_eq!(rewritten(standard), standard);
    }
}

#[test]
fn annotating_keeps_the_notes_and_repeats_none() {
    let mut game = Reader::new("1. f3! {[%eval 9.9] mine} (1. c4) *".as_bytes()).nth_annotated(1).unwrap();
    let variation = read_nth("e4".as_bytes(), 1).unwrap().game.moves().to_vec();
    let ours = [Annotation { glyph: Some(6), comment: "[%eval -0.5] Weak.".into(), variation }];
    game.annotate(&ours);
    game.annotate(&ours);
    assert!(game.to_string().ends_with("1. f3 $1 { [%eval 9.9] mine } { Weak. } (1. c4) (1. e4) *\n"), "{game}");
}

#[test]
fn endless_notes_are_refused_not_cut_short() {
    let text = format!("1. e4 {{{}}} *", "x".repeat(5 << 20));
    let read = Reader::new(text.as_bytes()).nth_annotated(1);
    assert!(matches!(read, Err(PgnError::Game { problem: Problem::TooManyNotes, .. })));
}

#[test]
fn a_result_in_words_is_read() {
    for (ending, result) in [
        ("Black resigns", "1-0"),
        ("and White resigned.", "0-1"),
        ("3. Resigns", "0-1"),
        ("Black wins on time", "0-1"),
        ("Draw agreed", "1/2-1/2"),
        ("White lost on time 0-1", "0-1"),
    ] {
        let record = read_nth(format!("1. e4 e5 2. Qh5 Nc6 {ending}").as_bytes(), 1).unwrap();
        assert_eq!((record.game.moves().len(), record.result()), (4, result), "{ending}");
    }
    assert_eq!(Reader::new("1. e4 Black resigns\n1. d4 d5 draw".as_bytes()).flatten().count(), 2);
}

#[test]
fn a_promotion_is_read_however_it_is_written() {
    for written in ["exd8+=Q", "exd8(Q)+", "exd8=(Q)", "exd8/Q", "exd8(D)", "exd8=D+"] {
        let text = format!("[FEN \"3r2k1/4P3/8/8/8/8/8/K7 w\"] 1. {written}");
        assert_eq!(moves_of(text.as_bytes()), "1. exd8=Q+", "{written}");
    }
}

#[test]
fn foreign_piece_letters_are_never_taken_for_pawns() {
    for [queen, knight, bishop] in [["D", "S", "L"], ["D", "C", "A"], ["D", "C", "F"], ["D", "P", "L"], ["H", "S", "G"]]
    {
        let text = format!("e4 c5 {knight}f3 {knight}c6 d4 d6 {bishop}e3 {knight}xd4 c3 e5 {queen}xd4");
        assert!(moves_of(text.as_bytes()).ends_with("4. Be3 Nxd4 5. c3 e5 6. Qxd4"), "{text}");
    }
    assert_eq!(moves_of("1. e4 e5 2. Pf3".as_bytes()), "1. e4 e5 2. Nf3");
    assert_eq!(moves_of("1. E4 c5 2. Nf3 D6 3. D4 Cxd4".as_bytes()), "1. e4 c5 2. Nf3 d6 3. d4 cxd4");
    assert!(matches!(problem_in("1. e4 c5 2. d4 Cxd4"), Problem::ForeignMove { language: "Spanish or Italian", .. }));
    assert!(matches!(problem_in("1. Nf3 c5 2. d4 Cxd4"), Problem::PieceLetter { letter: 'C', .. }));
    assert!(matches!(problem_in("1. e4 e5 2. Кf3"), Problem::PieceLetter { letter: 'К', .. }));
}
