use std::{fs, path::Path};

use proptest::prelude::*;

use super::{
    commitment::{Commitment, commitment},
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

fn context<'a>(game: &'a Game, asked: Asked<'a>, focus: &'a Focus) -> Context<'a> {
    Context {
        game,
        line: None,
        is_line_in_view: false,
        story_names: &[],
        story_words: &[],
        seat: Color::White,
        asked,
        focus,
    }
}

fn read(line: &str, context: &Context) -> Vec<Request> {
    Reader::default().read_words(line, context)
}

fn requests(line: &str) -> Vec<Request> {
    read(line, &context(&game(TWO_KNIGHTS), Asked::Nothing, &Focus::default()))
}

/// The questions of the last line, each line having been read after the one before.
fn questions(lines: &[&str]) -> String {
    let (game, mut focus, mut asked) = (game(TWO_KNIGHTS), Focus::default(), Vec::new());
    for line in lines {
        asked = read(line, &context(&game, Asked::Nothing, &focus));
        focus.request = asked.last().cloned();
    }
    let shown =
        asked.iter().map(|it| if let Request::Ask(question) = it { question.to_string() } else { format!("{it:?}") });
    shown.collect::<Vec<_>>().join(" || ")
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
    // The model takes it for talk, which `known-failures.txt` records.
    let (game, focus) = (game(TWO_KNIGHTS), Focus::default());
    let found = |line| meant_move::find(&tokenise(line), &context(&game, Asked::Nothing, &focus));
    let resolved = found("my knight sends your pawn packing").unwrap().description.resolve(game.position());
    assert_eq!(resolved, Resolution::Move(game.position().parse_san("Nxe5").unwrap()));
    assert_eq!(played("my rook bamboozles your pawn, ha"), None);
    assert_eq!(played("my rook sends your pawn packing"), None);
}

#[test]
fn words_that_only_happen_to_spell_a_move_do_not_play_it() {
    let (game, focus) = (game("e4 e5 Bc4 Nc6 Qh5 Nf6"), Focus::default());
    let context = context(&game, Asked::Nothing, &focus);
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
    let found = requests("*sighs* I want to play the captain");
    assert!(matches!(&found[..], [Request::Chat { .. }, Request::SetPersona(Some(name))] if name == "captain"));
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
        ("level -5", Request::SetLevel(LevelChange::OutOfRange)),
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
        // YAML doubles an apostrophe.
        assert!(!["chat", "unknown"].contains(&intents(&line.replace("''", "'"))[0]), "{line}");
    }
}

#[test]
fn a_named_piece_is_never_dropped() {
    for line in ["knight to c-3", "knight to cthree", "horse charlie3", "knight to c3+", "knight c-3"] {
        assert_eq!(played(line).as_deref(), Some("Nc3"), "{line}");
    }
    assert_eq!(played("bishop to Nc3"), None);
}

#[test]
fn only_a_plain_yes_consents() {
    let (game, focus) = (game(TWO_KNIGHTS), Focus::default());
    let consents = |line| read(line, &context(&game, Asked::Consent, &focus)).contains(&Request::Answer(true));
    for line in ["yes", "Yes, please.", "y", "ok, do it", "yes I'm sure", "yes, overwrite it"] {
        assert!(consents(line), "{line}");
    }
    for line in [
        "ok, pick a different file",
        "yes, but not yet",
        "go on",
        "right, carry on",
        "sure, after one more move",
        "yes?",
        "please",
        "why not",
    ] {
        assert!(!consents(line), "{line}");
    }
}

#[test]
fn a_question_is_its_aspect_place_subject_and_form() {
    let expected = [
        ("what did you play on move 2?", "played black At(move 2)"),
        ("was my second move a mistake?", "judge white yn not At(move 2 by white)"),
        ("where was my bishop two moves ago?", "pieces white At(2 ago) [s my bishop]"),
        ("if I go Ng5 and you play d5, who is better?", "evaluate [i i go Ng5] [i you play d5]"),
        ("after Ng5 d5 exd5, what can you capture?", "captures black [i Ng5] [i d5] [i exd5]"),
        ("does anything but the king guard f7?", "defends yn [o f7] [x the king]"),
        ("where is my queen and where is your king?", "pieces white [s my queen] || pieces black [s your king]"),
    ];
    for (line, question) in expected {
        assert_eq!(questions(&[line]), question, "{line}");
    }
}

#[test]
fn a_follow_up_replaces_one_part() {
    let expected = [
        (["where is my queen?", "and yours?"], "pieces black [s your queen]"),
        (["where is your queen?", "and the rooks?"], "pieces black [s your rooks]"),
        (["what did I play on move 1?", "and on move 3?"], "played white At(move 3)"),
        (["do I have a passed pawn?", "which one?"], "passed white"),
    ];
    for (lines, question) in expected {
        assert_eq!(questions(&lines), question, "{lines:?}");
    }
}

/// Stock phrases of a few words ("who is winning") can't be kept out, and prove nothing either way.
#[test]
fn the_training_sentences_hold_none_of_the_core_tests() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let plain = |text: &str| {
        text.to_lowercase()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let marks = regex::Regex::new(r"\[. |\]").unwrap();
    let files = fs::read_dir(root.join("training/sentences"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let trained: std::collections::HashSet<String> = files
        .flat_map(|text| {
            text.lines()
                .filter_map(|line| Some(plain(&marks.replace_all(line.split_once(':')?.1, ""))))
                .collect::<Vec<_>>()
        })
        .collect();
    let cases = fs::read_to_string(root.join("tests/data/language/core.jsonl")).unwrap();
    let cases = cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let lines = cases.flat_map(|case| serde_json::from_value::<Vec<String>>(case["say"].clone()).unwrap());
    let leaked: Vec<_> =
        lines.map(|line| plain(&line)).filter(|it| it.split(' ').count() > 3 && trained.contains(it)).collect();
    assert!(trained.len() > 1000 && leaked.is_empty(), "{leaked:#?}");
}

/// Frames that ask about a move, deny it, suppose it, put it off or give it to the bot.
const VETOES: [&str; 9] = [
    "should I _?",
    "I _?",
    "don't _",
    "I will never _",
    "if I _",
    "suppose I _",
    "I'll _ later",
    "_, or not?",
    "you _",
];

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
        for asked in [Asked::Nothing, Asked::Side, Asked::YesOrNo, Asked::Consent, Asked::Which(&offered), Asked::GameNumber, Asked::Persona] {
            prop_assert!((1..=3).contains(&read(&line, &context(&game, asked, &Focus::default())).len()));
        }
    }

    #[test]
    fn no_score_of_the_models_overrules_a_veto(
        preamble in prop::sample::select(vec!["", "hmm. ", "right then, ", "my tea is cold! "]),
        frame in prop::sample::select(VETOES.to_vec()),
        (wording, _) in prop::sample::select(WORDINGS.to_vec()),
        chance in 0.0..=1.0f32,
    ) {
        let (game, focus) = (game(TWO_KNIGHTS), Focus::default());
        let (context, line) = (context(&game, Asked::Nothing, &focus), format!("{preamble}{}", frame.replace('_', wording)));
        let tokens = tokenise(&line);
        let meant = meant_move::find(&tokens, &context).map(|it| commitment(it.wording, chance));
        prop_assert!(meant != Some(Commitment::Act) && meant_move::self_evident(&tokens, &context).is_none(), "{line}");
    }
}
