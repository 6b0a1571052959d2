//! The game's flow, through the front door.

mod common;

use std::{fs, thread, time::Duration};

use chessbot::{
    Chat, Options, SideOption, Start, Turn,
    chess::{Color, Ending},
};
use common::{options, start};

fn json(turn: &Turn) -> serde_json::Value {
    serde_json::to_value(turn).unwrap()
}

fn transcript(options: Options, lines: &[&str]) -> String {
    let (mut chat, greeting) = Chat::start(options).unwrap();
    let mut text = format!("{}: {}\n", chat.opponent(), greeting.text());
    for line in lines {
        let turn = chat.say(line);
        text.push_str(&format!("You: {line}\n{}: {}\n", chat.opponent(), turn.text()));
    }
    text
}

fn from_fen(fen: &str, side: SideOption) -> Options {
    let mut options = options(Some(side));
    options.start = Start::Fen(fen.to_owned());
    options
}

fn referee(moves: &str) -> Chat {
    let mut chat = start(options(Some(SideOption::Both)));
    moves.split_whitespace().for_each(|mv| assert_eq!(chat.say(mv).played().len(), 1, "{mv}"));
    chat
}

fn ending(chat: &Chat) -> Option<Ending> {
    chat.game().outcome().map(|outcome| outcome.ending())
}

#[test]
fn a_move_as_the_first_answer_means_white() {
    let turn = json(&start(options(None)).say("e4"));
    assert_eq!(turn["side"], "white");
    assert_eq!(turn["played"].as_array().unwrap().len(), 2);
}

#[test]
fn undo_takes_back_a_whole_turn_and_redo_restores_it() {
    let mut chat = start(options(Some(SideOption::Black)));
    assert!(chat.say("undo").text().contains("no move of yours"));
    chat.say("a6");
    let before = chat.game().clone();
    chat.say("undo");
    assert_eq!(chat.game().moves().len(), 1);
    chat.say("redo");
    assert_eq!(*chat.game(), before);
}

#[test]
fn resigning_and_abandoning_are_confirmed_first() {
    let mut chat = start(options(None));
    for line in ["e4", "I resign", "no", "new game", "no"] {
        chat.say(line);
        assert_eq!((chat.game().moves().len(), ending(&chat)), (2, None), "{line}");
    }
    chat.say("resign");
    assert_eq!(json(&chat.say("yes"))["result"], "0-1");
    chat.say("undo");
    assert_eq!((chat.game().moves().len(), ending(&chat)), (2, None));
}

#[test]
fn the_rest_of_a_line_waits_for_its_confirmation() {
    let mut chat = start(options(None));
    chat.say("e4");
    assert_eq!(json(&chat.say("new game, and I'll be black"))["side"], "white");
    assert_eq!(json(&chat.say("yes"))["side"], "black");
    assert_eq!(chat.game().moves().len(), 1);
}

#[test]
fn a_draw_offer_is_judged_on_the_position() {
    let rook_up = "4k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 40";
    for (side, result) in [(SideOption::White, Some(Ending::Agreement)), (SideOption::Black, None)] {
        let mut chat = start(from_fen(rook_up, side));
        chat.say("draw?");
        assert_eq!(ending(&chat), result, "{side:?}");
    }
}

#[test]
fn the_bot_claims_a_draw_only_when_it_stands_worse() {
    let mut worse = start(from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", SideOption::White));
    worse.say("Ra2");
    assert_eq!(ending(&worse), Some(Ending::FiftyMoves));

    let mut better = start(from_fen("r3k3/8/8/8/8/8/8/4K3 w - - 99 90", SideOption::White));
    assert_eq!(json(&better.say("Ke2"))["can_claim"], "fifty_moves");
    better.say("yes");
    assert_eq!(ending(&better), Some(Ending::FiftyMoves));
}

#[test]
fn a_draw_is_claimed_on_a_declared_move() {
    let mut chat = referee("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    chat.say("Ng8 and I claim a draw");
    assert_eq!(ending(&chat), Some(Ending::ThreefoldRepetition));
}

#[test]
fn a_fallen_flag_ends_the_game_before_the_move() {
    let mut chat = start(options(Some(SideOption::White)));
    chat.say("1 second each");
    chat.say("e4");
    thread::sleep(Duration::from_millis(1050));
    let turn = json(&chat.say("d4"));
    assert_eq!((&turn["ending"], &turn["result"]), (&"timeout".into(), &"0-1".into()));
    assert_eq!(chat.game().moves().len(), 2);
}

#[test]
fn every_reason_for_a_refusal_is_given() {
    for (fen, line, reason) in [
        ("4k3/8/8/8/8/8/4P3/4K3 w - -", "Qd4", "no_such_piece"),
        ("4k3/8/8/8/8/8/4P3/4K1N1 w - -", "Nf4", "cannot_reach"),
        ("4k3/8/8/8/8/8/4P3/4KB2 w - -", "Bc4", "blocked"),
        ("4k3/8/8/8/8/8/4P3/4K1N1 w - -", "Ne2", "own_piece"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - -", "exd3", "nothing_to_capture"),
        ("4k3/8/8/8/1b6/2N5/P7/4K3 w - -", "Nd5", "pinned"),
        ("4k3/8/8/8/1b6/8/P7/4K3 w - -", "a3", "in_check"),
        ("3rk3/8/8/8/8/8/P7/4K3 w - -", "Kd1", "into_check"),
        ("4k3/8/8/8/8/8/8/4K2R w - -", "O-O", "castling_rights"),
        ("4kr2/8/8/8/8/8/8/4K2R w K -", "O-O", "castling_through_check"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - -", "exd6", "en_passant_expired"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", "pinned"),
        ("4k3/P7/8/8/8/8/8/4K3 w - -", "a8=K", "bad_promotion"),
        ("4k3/8/8/8/8/8/8/4K3 w - -", "Kd1", "game_over"),
    ] {
        let turn = json(&start(from_fen(fen, SideOption::Both)).say(line));
        assert_eq!(turn["illegal"], reason, "{line} in {fen}");
    }
}

#[test]
fn a_game_the_name_and_the_settings_last_to_the_next_run() {
    let home = tempfile::tempdir().unwrap();
    let at_home = || {
        let mut options = options(None);
        options.home = Some(home.path().to_owned());
        options
    };
    let mut first = start(at_home());
    for line in ["call me Sam", "black", "a6", "blindfold"] {
        first.say(line);
    }
    let (mut second, greeting) = Chat::start(at_home()).unwrap();
    assert!(greeting.text().contains("unfinished"), "{}", greeting.text());
    assert_eq!(second.say("yes").board(), None);
    assert_eq!((second.game(), second.game().position().turn()), (first.game(), Color::Black));
    assert!(second.say("what is my name?").text().contains("Sam"));

    second.say("forget me");
    second.say("yes");
    assert!(!fs::read_to_string(home.path().join("profile.json")).unwrap().contains("Sam"));
}

#[test]
fn exporting_asks_before_it_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    fs::write(&file, "precious").unwrap();
    let mut options = options(None);
    options.file_access = true;
    let mut chat = start(options);
    chat.say("e4");
    for (answer, kept) in [("no", true), ("yes", false)] {
        chat.say(&format!("export to {}", file.display()));
        chat.say(answer);
        assert_eq!(fs::read_to_string(&file).unwrap() == "precious", kept);
    }
    assert!(fs::read_to_string(&file).unwrap().contains("1. e4"));
}

#[test]
fn a_library_user_touches_no_file_unless_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    start(options(None)).say(&format!("export to {}", file.display()));
    assert!(!file.exists());
}

#[test]
fn a_long_line_is_refused_but_a_long_game_is_read() {
    let mut chat = start(options(Some(SideOption::White)));
    assert!(chat.say(&"knight ".repeat(3000)).text().contains("too long"));
    chat.say(&format!("1. e4 {{{}}} e5 *", "a long comment ".repeat(3000)));
    assert_eq!(chat.game().moves().len(), 2);
}

#[test]
fn refusals_and_board_questions() {
    let lines = [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Nc3 Bb4 5. d3 d6",
        "yes",
        "knight to d5",
        "can I castle?",
        "queen to d4",
        "Ke3",
        "take the rook",
        "what attacks e4?",
        "is my pawn on e4 defended?",
        "where can my dark-squared bishop go?",
        "what are my legal moves?",
        "read rank 4",
        "what's the material count?",
        "what did you just play?",
        "board",
        "fen",
        "help",
    ];
    insta::assert_snapshot!(transcript(options(Some(SideOption::White)), &lines));
}

#[test]
fn a_refereed_game_for_a_screen_reader() {
    let mut options = options(Some(SideOption::Both));
    options.screen_reader = true;
    let lines = ["f3", "e5", "use phonetic files", "g4", "board", "queen to hotel four", "e4", "moves"];
    insta::assert_snapshot!(transcript(options, &lines));
}
