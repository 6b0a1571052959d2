//! Games and positions pasted into the chat, whole or line by line.

mod common;

use chessbot::{Chat, SideOption, chess::pgn};
use common::{options, start};

const MOVES: &str = "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4";
const ON_ONE_LINE: [&str; 10] = [
    "1 d4 Nf6 2 c4 e6 3 Nc3 Bb4",
    "1) d4 Nf6 2) c4 e6 3) Nc3 Bb4 White resigns",
    "1-d4 Nf6 2-c4 e6 3-Nc3 Bb4 ½-½",
    "[pgn]1. d4 Nf6 2. c4 e6 3. Nc3 Bb4[/pgn]",
    "1.d4 Sf6 2.c4 e6 3.Sc3 Lb4",
    "1.d4 {see 8/8/8/4k3/8/8/4P3/4K3} Nf6 2.c4 e6 3.Nc3 Bb4?",
    "{intro} 1. d4 Nf6 (1... d5) 2. c4 e6 3. Nc3 Bb4 *",
    "d2d4 g8f6 c2c4 e7e6 b1c3 f8b4 1-0",
    "[Event “Simul”] 1. d4 Nf6 2. c4 e6 3. Nc3 Bb4",
    "load this: 1. d4 Nf6 2. c4 e6 3. Nc3 Bb4",
];
const ON_SEVERAL_LINES: [&str; 7] = [
    "[Event \"Simul\"]\n[Result \"0-1\"]\n\n1. d4 Nf6 2. c4\ne6 3. Nc3\nBb4\n0-1",
    "[Event \"Simul\"]\n\n1. d4 Nf6\n2. c4 e6\n3. Nc3 Bb4",
    "1. d4 Nf6 2. c4 e6\n3. Nc3 Bb4 0-1",
    "1. d4 Nf6\n2. c4 e6\n3. Nc3 Bb4\nWhite resigns",
    "1. d4 {I resign\n\nnew game\nyes} Nf6 2. c4 (2. Bg5\nNe4) e6 3. Nc3 Bb4 *",
    "[pgn]\n1) d4 Nf6 2) c4 e6\n3) Nc3 Bb4\n[/pgn]",
    "[Event \"One\"]\n\n1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 *\n\n[Event \"Two\"]\n\n1. e4 c5 *",
];

fn chat(side: SideOption) -> Chat {
    start(options(Some(side)))
}

fn moves(chat: &Chat) -> String {
    pgn::movetext(chat.game())
}

fn line_by_line(chat: &mut Chat, text: &str) -> String {
    text.split('\n').map(|line| chat.say(line).text().to_owned()).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_paste_reads_what_a_file_would() {
    for text in ON_ONE_LINE.into_iter().chain(ON_SEVERAL_LINES) {
        let mut chat = chat(SideOption::Both);
        let said = chat.say(text);
        assert_eq!(moves(&chat), MOVES, "{text}: {}", said.text());
    }
}

#[test]
fn a_paste_may_arrive_line_by_line() {
    for text in ON_SEVERAL_LINES {
        for side in [SideOption::White, SideOption::Both] {
            let mut chat = chat(side);
            let said = line_by_line(&mut chat, text);
            assert_eq!(moves(&chat), MOVES, "{text}: {said}");
            assert_eq!(chat.say("a3").played()[0].san, "a3", "{text}");
        }
    }
}

#[test]
fn a_game_under_way_gives_way_only_to_a_yes() {
    for text in ON_ONE_LINE.into_iter().chain(ON_SEVERAL_LINES) {
        let mut chat = chat(SideOption::White);
        chat.say("h3");
        let before = moves(&chat);
        let said = line_by_line(&mut chat, text);
        assert_eq!(moves(&chat), before, "{text}: {said}");
        chat.say("yes");
        assert_eq!(moves(&chat), MOVES, "{text}: {said}");
    }
}

#[test]
fn the_other_games_of_a_paste_can_be_opened() {
    let mut chat = chat(SideOption::White);
    assert!(line_by_line(&mut chat, ON_SEVERAL_LINES[6]).contains("game 1 of 2"));
    chat.say("the next game");
    assert_eq!(moves(&chat), "1. e4 c5");
}

#[test]
fn a_paste_that_is_cut_off_or_faulty_changes_nothing() {
    for (text, cause) in [
        ("[Result \"1-0\"]\n\n1. d4 d5\n2. Nd4 c6 1-0", "2. Nd4"),
        ("[Result \"1-0\"]\n\n1. d4 d5 2. c4\nc9 3. Nc3\nNf6 1-0", "c9"),
        ("1. d4 {cut off\nhere", "never closed"),
        ("[Event \"Simul\"]\n[Site \"Hall\"]", "no moves"),
        ("1. e4 c5 2. d4 Cxd4", "Spanish"),
    ] {
        let mut chat = chat(SideOption::Both);
        let said = line_by_line(&mut chat, &format!("{text}\nh3"));
        assert!(said.contains(cause) && moves(&chat) == "1. h3", "{text}: {said}");
    }
}

#[test]
fn talk_about_moves_loads_nothing() {
    for line in ["what do you think of 1. e4 e5 2. Nf3", "1. e4 e5 is what my coach plays", "e4 (or d4) e5"] {
        let mut chat = chat(SideOption::White);
        let said = chat.say(line);
        assert!(!said.text().contains("I have read") && !said.text().contains("didn't work"), "{}", said.text());
    }
}

#[test]
fn a_position_is_found_in_a_link_a_sentence_or_an_epd_line() {
    let board = "4k3/8/8/8/8/8/3R4/4K3";
    for text in [
        format!("{board} black to move"),
        format!("Black to play and draw: {board}."),
        format!("set up {board}, it is Black's turn"),
        format!("look at https://lichess.org/editor/{board}_b_-_-_0_1?color=black"),
        format!("{board} b - - bm Ke7; id \"white to move\";"),
    ] {
        let mut chat = chat(SideOption::Both);
        let said = chat.say(&text);
        assert_eq!(chat.game().position().fen(), format!("{board} b - - 0 1"), "{text}: {}", said.text());
    }
}
