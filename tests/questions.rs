//! Questions about the board and the game, and the slips in answering them that a player would notice.

mod common;

use chessbot::{Chat, SideOption, Start};

const IN_CHECK: &str = "4k3/8/8/8/1b6/8/r6R/4K3 w - - 0 1";
const ONE_FROM_STALEMATE: &str = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn chat_at(fen: &str) -> Chat {
    let mut options = common::options(Some(SideOption::White));
    options.start = Start::Fen(fen.to_owned());
    common::start(options)
}

/// The reply to the last of some lines separated by " / ".
fn reply(fen: &str, lines: &str) -> String {
    let mut chat = chat_at(fen);
    lines.split(" / ").fold(String::new(), |_, line| chat.say(line).text().to_owned())
}

#[track_caller]
fn assert_replies(cases: &[(&str, &str, &str)], fits: fn(&str, &str) -> bool) {
    let replies = cases.iter().map(|&(fen, lines, wanted)| (lines, wanted, reply(fen, lines)));
    let faults: Vec<_> = replies.filter(|(_, wanted, reply)| !fits(reply, wanted)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_yes_or_no_answers_the_question_that_was_put() {
    let cases = [
        (START, "is e4 empty?", "Yes"),
        (START, "If my king has moved and gone back again, may I still castle?", "No"),
        (START, "If one rook has moved, can I still castle with the other?", "Yes"),
        (START, "is it my turn?", "Yes"),
        (START, "is the game over?", "No"),
        (IN_CHECK, "am I in check?", "Yes"),
        (IN_CHECK, "am I checkmated?", "No"),
        (IN_CHECK, "is it checkmate?", "No"),
        (IN_CHECK, "is my rook safe?", "No"),
        (IN_CHECK, "is my king defended?", "No"),
        (IN_CHECK, "can your rook take my rook?", "Yes"),
        ("rr1qk2r/8/8/p1p1p1p1/1N1B1N1R/8/8/4K3 w", "is my knight on f4 safe?", "No"),
        ("4k3/8/8/3q4/8/2N5/8/4K3 w", "am I threatening anything?", "Yes"),
        ("r3k3/8/8/8/8/8/8/4K3 w q", "can you castle?", "Yes"),
        (ONE_FROM_STALEMATE, "Qg6 / did I win?", "No"),
        (ONE_FROM_STALEMATE, "Qg7 / did I win?", "Yes"),
    ];
    assert_replies(&cases, |reply, wanted| reply.starts_with(wanted));
}

#[test]
fn the_reply_holds_what_was_asked_for() {
    let cases = [
        (ONE_FROM_STALEMATE, "Qg6 / why is it a draw?", "Stalemate"),
        (IN_CHECK, "read the diagonal from e1 to a5", "b4"),
        (START, "what is around your king?", "f7"),
        (START, "which of my pieces are undefended?", "h1"),
        (START, "is the London any good for a beginner?", "good for beginners"),
        (START, "what's the difference between the Italian and the Ruy Lopez?", "Bb5"),
        (START, "what is stalemate / is that a win", "draw"),
        (START, "what does f3 mean", "f-file"),
        (START, "queen to e9", "ranks from 1 to 8"),
        (START, "knight to c as in charlie, 3", "1. Nc3"),
        (START, "e4 / oops", "take your last move back"),
        (START, "*pushes the king's pawn two squares with a flourish*", "1. e4"),
        (START, "teach me chess / next / restart the course", "1 of"),
        ("4k3/8/2n5/1P6/8/8/8/2B1K3 w", "Bc6", "Did you mean"),
        (START, "e4 / undo / resign / yes / redo", "The game is over"),
    ];
    assert_replies(&cases, |reply, wanted| reply.contains(wanted));
}

#[test]
fn a_story_and_its_question_get_one_answer() {
    let said = reply(START, "e4 / I read that two knights can't force mate. Why not?");
    assert!(said.to_lowercase().contains("two knights") && !said.contains("1..."), "{said}");
}

#[test]
fn safe_squares_leave_out_those_where_the_piece_is_lost() {
    let said = reply("4k3/8/8/8/3p4/8/8/1N2K3 w", "where can my knight go safely?");
    assert!(said.contains("a3") && !said.contains("c3"), "{said}");
}

#[test]
fn asking_twice_gives_one_answer() {
    let mut chat = chat_at("6k1/8/8/p1p1p1p1/1N1B1N1R/8/8/Q3K3 w");
    let answers = [(); 3].map(|()| chat.say("is my bishop safe?").text().starts_with("Yes"));
    assert_eq!(answers, [answers[0]; 3]);
}

#[test]
fn a_new_game_is_new_whatever_was_on_offer() {
    let mut chat = chat_at(START);
    ["e4", "1. d4 d5 2. c4", "new game", "yes"].into_iter().for_each(|line| _ = chat.say(line));
    assert!(chat.game().moves().is_empty());
}

#[test]
fn a_question_in_an_exercise_is_about_its_board_and_leaves_it_open() {
    let mut chat = chat_at(START);
    ["what is a fork?", "let me try", "who is winning?", "e4"].into_iter().for_each(|line| _ = chat.say(line));
    assert!(chat.game().moves().is_empty());
}
