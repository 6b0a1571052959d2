//! Going over a game in the chat, and trying its mistakes again.

mod practice;

use std::fs;
use std::sync::atomic::Ordering;

use chessbot::{Chat, Options, SideOption, Start};
use tempfile::TempDir;

/// White gives away a knight on move 3 and a bishop on move 5, and is to move.
const GIVEAWAY: &str = "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d4 Qg6 5. Ba6 bxa6";

fn options(folder: &TempDir) -> Options {
    let file = folder.path().join("game.pgn");
    fs::write(&file, GIVEAWAY).unwrap();
    let mut options = Options::default();
    options.start = Start::Pgn { file, game: 1 };
    options.side = Some(SideOption::White);
    options.seed = Some(1);
    options.nodes = Some(8000);
    options.file_access = true;
    options
}

fn at_first_puzzle() -> Chat {
    let mut chat = Chat::start(options(&TempDir::new().unwrap())).unwrap().0;
    says(&mut chat, "review the game", "twice you left something to be taken, on moves 3 and 5");
    says(&mut chat, "let me try again", "Puzzle 1 of 2");
    chat
}

#[track_caller]
fn says(chat: &mut Chat, line: &str, expected: &str) {
    let turn = chat.say(line);
    assert!(turn.text().contains(expected), "{line:?} got {:?}", turn.text());
}

#[test]
fn any_good_move_solves_a_puzzle_and_the_game_is_untouched() {
    for answer in ["Bb5", "Bc4", "knight to c3"] {
        let mut chat = at_first_puzzle();
        let game = chat.game().clone();
        says(&mut chat, "Ng5", "the move from the game");
        says(&mut chat, answer, "Puzzle 2 of 2");
        says(&mut chat, "next", "you found 1 of 2");
        assert_eq!(*chat.game(), game);
    }
}

#[test]
fn a_bad_try_is_refuted_and_the_third_brings_the_answer() {
    let mut chat = at_first_puzzle();
    says(&mut chat, "Ba6", "bxa6");
    says(&mut chat, "Nxe5", "Nxe5");
    says(&mut chat, "Nh4", "Puzzle 2 of 2");
}

#[test]
fn questions_are_about_the_puzzle_and_keep_it_open() {
    let mut chat = at_first_puzzle();
    says(&mut chat, "where are my knights?", "f3");
    says(&mut chat, "what is a fork?", "fork");
    assert!(chat.say("Nc3").played().is_empty());
}

#[test]
fn after_stopping_moves_are_for_the_game_again() {
    let mut chat = at_first_puzzle();
    says(&mut chat, "stop", "leave the puzzles");
    assert_eq!(chat.say("Nc3").played()[0].san, "Nc3");
}

#[test]
fn a_review_is_offered_at_the_end_and_exported_with_the_game() {
    let folder = TempDir::new().unwrap();
    let mut chat = Chat::start(options(&folder)).unwrap().0;
    chat.say("resign");
    says(&mut chat, "yes", "the game?");
    says(&mut chat, "yes", "Your accuracy was");
    let file = folder.path().join("notes.pgn");
    chat.say(&format!("export to {}", file.display()));
    assert!(fs::read_to_string(file).unwrap().contains("3. Ng5 $4"));
}

#[test]
fn a_stopped_review_can_be_asked_for_again() {
    let folder = TempDir::new().unwrap();
    let options = options(&folder);
    let stop = options.stop.clone();
    let mut chat = Chat::start(options).unwrap().0;
    stop.store(true, Ordering::Relaxed);
    says(&mut chat, "review the game", "stopped");
    stop.store(false, Ordering::Relaxed);
    says(&mut chat, "review the game", "Your accuracy was");
}
