//! Lessons, exercises and openings, through the library's front door.

mod common;

use chessbot::{Chat, Options, SideOption};
use common::start;

fn options() -> Options {
    common::options(Some(SideOption::White))
}

/// The reply to the last line.
fn say(chat: &mut Chat, lines: &[&str]) -> String {
    lines.iter().fold(String::new(), |_, line| chat.say(line).text().to_owned())
}

#[track_caller]
fn assert_says(chat: &mut Chat, lines: &[&str], words: &str) {
    let reply = say(chat, lines);
    assert!(reply.contains(words), "{lines:?}: {reply}");
}

#[test]
fn an_answer_opens_with_its_verdict_and_more_never_repeats_it() {
    let mut chat = start(options());
    assert!(say(&mut chat, &["can pawns move backwards?"]).starts_with("No. A pawn never"));
    let mut replies: Vec<String> = (0..5).map(|_| say(&mut chat, &["tell me more"])).collect();
    replies.dedup();
    assert!(replies.len() == 5 && replies.iter().all(|reply| !reply.contains("A pawn never moves or")), "{replies:#?}");
}

#[test]
fn a_lesson_is_tied_to_the_game() {
    let mut chat = start(options());
    let lines = ["play the Giuoco Piano", "e4", "Nf3", "Bc4", "what is castling?"];
    assert_says(&mut chat, &lines, "you could castle now, on the kingside");
}

#[test]
fn a_written_move_and_a_fen_are_spelt_out() {
    let mut chat = start(options());
    assert_says(&mut chat, &["what does Nbd7 mean?"], "the knight from the b-file moves to d7");
    assert_says(&mut chat, &["explain this FEN 4k3/8/8/8/8/8/8/4K2R b K - 3 40"], "White on the kingside");
    assert!(chat.game().moves().is_empty());
}

#[test]
fn an_exercise_leaves_the_game_untouched() {
    let mut chat = start(options());
    say(&mut chat, &["d4", "what is a fork?", "let me try"]);
    let game = chat.game().clone();
    assert_says(&mut chat, &["a3"], "legal");
    assert_says(&mut chat, &["what is on d5?"], "knight");
    assert_says(&mut chat, &["can rooks jump?"], "can't jump");
    assert_says(&mut chat, &["what is on d5?"], "knight");
    assert_says(&mut chat, &["knight to e7"], "main board");
    assert_eq!(chat.game(), &game);
}

#[test]
fn resigning_or_undoing_in_an_exercise_only_ends_the_exercise() {
    for line in ["I resign", "undo"] {
        let mut chat = start(options());
        assert_says(&mut chat, &["d4", "what is a pin?", "let me try", line], "main board");
        assert_eq!((chat.game().moves().len(), chat.game().outcome()), (2, None));
    }
}

#[test]
fn the_course_keeps_its_place_between_runs_and_comes_to_an_end() {
    let home = tempfile::tempdir().unwrap();
    let mut kept = options();
    kept.home = Some(home.path().to_owned());
    assert_says(&mut start(kept.clone()), &["teach me chess", "next"], "Lesson 2 of");
    let mut later = start(kept);
    assert_says(&mut later, &["teach me chess"], "Lesson 3 of");
    let last = (0..60).map(|_| say(&mut later, &["next"])).find(|reply| reply.contains("the basic checkmates."));
    assert!(last.is_some());
    assert_says(&mut later, &["no"], "whole course");
}

#[test]
fn a_screen_reader_hears_a_side_board() {
    let mut options = options();
    options.screen_reader = true;
    assert_says(&mut start(options), &["what is a fork?", "let me try"], "White's knight on d5");
}

#[test]
fn an_opening_is_played_on_request_and_named() {
    let mut chat = start(options());
    let reply = say(&mut chat, &["play the Sicilian", "e4"]);
    assert!(reply.contains("c5") && reply.contains("Sicilian Defence"), "{reply}");
    assert!(say(&mut chat, &["is this the Sicilian?"]).starts_with("Yes."));
    assert!(say(&mut chat, &["is this the Italian?"]).starts_with("No."));
}

#[test]
fn a_taught_opening_is_prompted_until_the_user_leaves_it() {
    let mut chat = start(options());
    assert_says(&mut chat, &["teach me the Italian", "e4"], "Nf3");
    assert_says(&mut chat, &["a3"], "leaves the Italian Game");
}
