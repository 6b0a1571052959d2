use std::{collections::HashSet, fs, path::Path};

use proptest::prelude::*;

use super::{
    classifier::{Label, corpus::Corpus},
    clause::clauses,
    intent::{self, Utterance},
    lexer::tokenise,
    *,
};
use crate::chess::{Color, Game, Resolution};

const TWO_KNIGHTS: &str = "e4 e5 Nf3 Nc6 Bc4 Nf6";

fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for san in moves.split_whitespace() {
        game.play(game.position().parse_san(san).unwrap()).unwrap();
    }
    game
}

fn requests(line: &str) -> Vec<Request> {
    let context =
        Context { game: &game(TWO_KNIGHTS), seat: Color::White, asked: Asked::Nothing, focus: &Focus::default() };
    read(line, &context)
}

/// The move that a line plays at once.
fn played(line: &str) -> Option<String> {
    let position = *game(TWO_KNIGHTS).position();
    requests(line).into_iter().find_map(|request| match request {
        Request::Move { described, guessed: false } => match described.resolve(&position) {
            Resolution::Move(mv) => Some(position.san(mv)),
            _ => None,
        },
        _ => None,
    })
}

fn intents(line: &str) -> Vec<&'static str> {
    requests(line).iter().map(Request::intent).collect()
}

/// Ways to say one move, as an order.
const WORDINGS: [(&str, &str); 6] = [
    ("play Ng5", "Ng5"),
    ("go d3", "d3"),
    ("move my knight to c3", "Nc3"),
    ("castle", "O-O"),
    ("take the pawn with the bishop", "Bxf7+"),
    ("push the h pawn two squares", "h4"),
];

#[test]
fn every_wording_is_played_in_a_frame_that_means_it() {
    let frames = ["_", "I'll _", "ok let's _ then", "sorry, the phone rang. I _", "that's a nasty trick, so I will _"];
    for (frame, (wording, san)) in frames.into_iter().flat_map(|frame| WORDINGS.map(|it| (frame, it))) {
        let line = frame.replace('_', wording);
        assert_eq!(played(&line).as_deref(), Some(san), "{line}");
    }
}

#[test]
fn no_wording_is_played_in_a_frame_that_only_names_it() {
    let frames = [
        "should I _",
        "what if I _",
        "I _?",
        "don't _",
        "I won't _",
        "I'd never _",
        "maybe I'll _",
        "I'll _ later",
        "I was about to _",
        "you should _",
        "if you check, I'll _",
        "I want to _ but I can't",
        "_, or is that bad?",
        "_... no wait",
        "hypothetically, I _",
        "my coach told me to _",
        "I usually _",
        "next turn, I _",
    ];
    for (frame, (wording, _)) in frames.into_iter().flat_map(|frame| WORDINGS.map(|it| (frame, it))) {
        let line = frame.replace('_', wording);
        assert_eq!(played(&line), None, "{line}");
    }
}

#[test]
fn a_move_is_found_by_its_gist_only_if_every_man_named_has_a_part_in_it() {
    assert_eq!(played("my knight sends your pawn packing").as_deref(), Some("Nxe5"));
    assert_eq!(played("my rook sends your pawn packing"), None);
}

#[test]
fn words_that_only_happen_to_spell_a_move_do_not_play_it() {
    let context = Context {
        game: &game("e4 e5 Bc4 Nc6 Qh5 Nf6"),
        seat: Color::White,
        asked: Asked::Nothing,
        focus: &Focus::default(),
    };
    for line in ["gg mate", "am I in check, mate", "do pawns capture diagonally", "keeping g4 in my back pocket"] {
        let requests = read(line, &context);
        assert!(!requests.iter().any(|it| matches!(it, Request::Move { guessed: false, .. })), "{line}");
    }
}

#[test]
fn a_move_beside_a_rival_is_not_played_unasked() {
    assert_ne!(played("Nc3. Ah, sorry, mistake. d3 is correct").as_deref(), Some("Nc3"));
}

#[test]
fn the_words_beside_an_action_are_the_request() {
    assert_eq!(intents("*takes a sip of tea* what do you think of me?"), ["chat"]);
    assert_eq!(requests("*sighs* I want to play the captain"), [Request::SetPersona(Some("captain".into()))]);
}

#[test]
fn a_far_fetched_spelling_is_asked_about() {
    assert!(matches!(requests("bizhap to b5")[..], [Request::Move { guessed: true, .. }]));
}

#[test]
fn a_line_can_hold_two_requests() {
    assert_eq!(intents("undo that and play Nc3"), ["undo", "move"]);
    assert_eq!(intents("go easier on me and then play d3"), ["set_level", "move"]);
    assert_eq!(intents("new game, I'll be black"), ["new_game", "choose_side"]);
    assert_eq!(intents("take that back and show me the board"), ["undo", "show_board"]);
    assert_eq!(intents("save the game and quit"), ["save", "quit"]);
    assert!(matches!(
        requests("d3, and I offer a draw")[..],
        [Request::Draw { kind: DrawKind::Offer, after: Some(_) }]
    ));
}

#[test]
fn a_denied_command_is_not_obeyed() {
    for line in ["I will never resign", "no draw for you", "I don't want to undo", "I don't want a new game"] {
        assert!(["chat", "unknown"].contains(&intents(line)[0]), "{line}: {:?}", requests(line));
    }
}

#[test]
fn details_are_read() {
    let blitz = TimeControl { base: std::time::Duration::from_secs(180), increment: std::time::Duration::from_secs(2) };
    let expected = [
        ("let's play 3+2 blitz", Request::Setting(SettingChange::Clock(Some(blitz)))),
        ("call me Mary Ann, please", Request::Setting(SettingChange::Name("Mary Ann".into()))),
        ("take back three moves", Request::Undo { turns: 3 }),
        ("export to Club.pgn", Request::Save { file: Some("Club.pgn".into()) }),
        ("I want to play against the pirate", Request::SetPersona(Some("pirate".into()))),
        ("play like a 9000", Request::SetLevel(LevelChange::OutOfRange)),
        (
            "what was your second move?",
            Request::History(HistoryQuestion::Numbered { number: 2, by: Some(Color::Black) }),
        ),
    ];
    for (line, request) in expected {
        assert_eq!(requests(line), [request], "{line}");
    }
}

#[test]
fn every_example_in_the_help_is_understood() {
    let help = include_str!("../voice/phrases/game.yaml").lines().filter(|line| line.starts_with("help."));
    let quoted: Vec<&str> =
        help.filter(|it| it.contains("['")).flat_map(|it| it.split('"').skip(1).step_by(2)).collect();
    assert!(quoted.len() > 30);
    for line in quoted {
        assert!(!["chat", "unknown"].contains(&intents(line)[0]), "{line}");
    }
}

#[test]
fn every_label_becomes_a_request_of_its_intent() {
    let tokens = tokenise("white passed pawn e4");
    let context = Context { game: &game(""), seat: Color::White, asked: Asked::Nothing, focus: &Focus::default() };
    let utterance = Utterance { text: String::new(), tokens: &tokens, clauses: &clauses(&tokens), context: &context };
    for &label in Label::all().iter().filter(|label| label.intent != "repeat") {
        assert_eq!(intent::request(label, &utterance).intent(), label.intent, "{label:?}");
    }
}

/// Stock phrases of a few words ("who is winning") can't be kept out, and prove nothing either way.
#[test]
fn the_examples_hold_none_of_the_test_sentences() {
    let examples: HashSet<String> = Corpus::load().unwrap().examples.into_iter().map(|it| it.text).collect();
    let cases =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/language/core.jsonl")).unwrap();
    let cases = cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let lines: Vec<String> =
        cases.flat_map(|case| serde_json::from_value::<Vec<String>>(case["say"].clone()).unwrap()).collect();
    let sentences = lines.iter().map(|line| cues::words(&tokenise(line)).join(" "));
    let leaked: Vec<_> = sentences.filter(|it| it.split(' ').count() > 3 && examples.contains(it)).collect();
    assert!(leaked.is_empty(), "{leaked:#?}");
}

fn any_words() -> impl Strategy<Value = String> {
    let mut words: Vec<String> = lexicon::LEXICON.phrases.keys().cloned().collect();
    words.sort();
    let marks = prop::sample::select(vec!["e4", "c3", "Ng5", "O-O", "P-K4", ",", ".", "*", "?", "a", "b", "2", "'s"]);
    let word = prop_oneof![prop::sample::select(words), marks.prop_map(str::to_owned), "\\PC{0,6}"];
    prop::collection::vec(word, 0..12).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn any_line_gives_one_to_three_requests(line in any_words()) {
        let game = game(TWO_KNIGHTS);
        let offered: Vec<_> = game.position().legal_moves().into_iter().take(3).collect();
        for asked in [Asked::Nothing, Asked::Side, Asked::YesOrNo, Asked::Which(&offered), Asked::GameNumber, Asked::Persona] {
            let context = Context { game: &game, seat: Color::White, asked, focus: &Focus::default() };
            prop_assert!((1..=3).contains(&read(&line, &context).len()));
        }
    }
}
