//! Seeded properties of whole conversations: nothing panics, the game stays sound, and the file on disk is the game.

use std::{
    fs::{self, File},
    path::Path,
};

use chessbot::{
    Chat, Options, SideOption, Turn,
    chess::{Game, pgn},
};
use proptest::{prelude::*, test_runner::RngSeed};

#[rustfmt::skip]
const LINES: &[&str] = &[
    "yes", "no", "yes", "the first", "2", "a queen", "white", "black", "swap sides", "I'll play both sides", "undo", "undo", "redo",
    "go back three moves", "new game", "chess960", "resign", "draw?", "hint", "best move", "ok, play that", "why?", "and then?",
    "was my move good?", "what if I castle?", "what are you threatening?", "who is winning?", "what's my plan?",
    "is anything hanging?", "castle", "take it", "recapture", "move a knight", "promote", "en passant", "can I?", "why not?",
    "what are my legal moves?", "where are my rooks?", "what attacks e4?", "board", "flip", "moves", "pgn", "previous", "next",
    "what is a fork?", "show me", "let me try", "teach me chess", "tell me more", "teach me the Italian", "play the Sicilian",
    "what opening is this?", "review", "let me try again", "go easier", "play like a 2000", "match my level", "coach mode",
    "just play", "explain more", "screen reader", "ten minutes each", "call me {user}", "forget me", "save", "my games",
    "open game 1", "continue my last game", "play the captain", "tell me a joke", "say that again", "1. e4 e5 2. Nf3 Nc6",
    "7k/P7/6K1/8/8/8/8/8 w - - 98 80", "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6", "1. f3 e5 2. g4 Qh4# 0-1", "",
];

#[derive(Clone, Debug)]
enum Step {
    LegalMove(prop::sample::Index),
    Line(String),
}

fn step() -> impl Strategy<Value = Step> {
    let line = || prop::sample::select(LINES);
    prop_oneof![
        5 => any::<prop::sample::Index>().prop_map(Step::LegalMove),
        8 => line().prop_map(|line| Step::Line(line.to_owned())),
        2 => (line(), line()).prop_map(|(first, second)| Step::Line(format!("{first} and {second}"))),
        1 => prop::collection::vec(any::<char>(), 0..20).prop_map(|junk| Step::Line(junk.into_iter().collect())),
    ]
}

fn saved_games(folder: &Path) -> Vec<Game> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let games = paths.flat_map(|path| match path.extension() {
        Some(extension) if extension == "pgn" => vec![pgn::read_nth(File::open(path).unwrap(), 1).unwrap().game],
        _ => saved_games(&path),
    });
    games.collect()
}

fn assert_sound(before: &Game, after: &Game, turn: &Turn, home: &Path) {
    let text = turn.text();
    assert!(!text.trim().is_empty(), "every line gets an answer");
    assert!(text.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{text:?}");

    let last_plies = after.positions().iter().zip(after.moves()).rev().map(|(position, &mv)| position.uci(mv));
    let reported = turn.played().iter().rev().map(|played| played.uci.clone());
    let json = serde_json::to_value(turn).unwrap();
    let may_rewrite = |intent: &serde_json::Value| {
        ["undo", "new_game", "load", "answer", "choose_side", "opening"].contains(&intent.as_str().unwrap())
    };
    if !json["intents"].as_array().unwrap().iter().any(may_rewrite) {
        assert!(last_plies.take(turn.played().len()).eq(reported), "{text}");
        assert_eq!(after.moves()[..after.moves().len() - turn.played().len()], *before.moves(), "{text}");
    }
    assert_eq!(json["fen"], after.position().fen());
    if !turn.played().is_empty() && !after.moves().is_empty() {
        let is_this_game = |saved: &Game| saved.start() == after.start() && saved.moves() == after.moves();
        assert!(saved_games(home).iter().any(is_this_game), "not on disk after: {text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::with_cases(std::env::var("PROPTEST_CASES").map_or(40, |cases| cases.parse().unwrap()))
    })]

    #[test]
    fn no_conversation_harms_the_game(
        seed: u64,
        side in prop::option::of(prop::sample::select(&[SideOption::White, SideOption::Black, SideOption::Both][..])),
        steps in prop::collection::vec(step(), 1..60),
    ) {
        let home = tempfile::tempdir().unwrap();
        let mut options = Options::default();
        (options.side, options.seed, options.nodes, options.home) = (side, Some(seed), Some(400), Some(home.path().to_owned()));
        let (mut chat, _) = Chat::start(options).unwrap();
        for step in steps {
            let before = chat.game().clone();
            let moves = before.position().legal_moves();
            let line = match step {
                Step::LegalMove(index) if !moves.is_empty() => before.position().san(*index.get(&moves)),
                Step::LegalMove(_) => "e4".to_owned(),
                Step::Line(line) => line,
            };
            let turn = chat.say(&line);
            assert_sound(&before, chat.game(), &turn, home.path());
        }
    }
}
