//! Questions about the game, through the library's front door.

use chessbot::{Chat, Options, SideOption, Start};
use serde_json::Value;

/// The user, as Black, is about to be mated on f7.
const SCHOLARS_THREAT: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
/// White wins the rook with Nc7+.
const KNIGHT_FORK: &str = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/3R2K1 w - - 0 27";

fn chat(fen: &str, side: SideOption) -> Chat {
    let mut options = Options::default();
    options.start = Start::Fen(fen.to_owned());
    options.side = Some(side);
    options.level = Some("max".to_owned());
    options.seed = Some(1);
    options.nodes = Some(10_000);
    Chat::start(options).unwrap().0
}

fn say(chat: &mut Chat, line: &str) -> Value {
    serde_json::to_value(chat.say(line)).unwrap()
}

fn text(turn: &Value) -> &str {
    turn["text"].as_str().unwrap()
}

fn kinds(turn: &Value) -> Vec<&str> {
    turn["facts"].as_array().unwrap().iter().map(|fact| fact["kind"].as_str().unwrap()).collect()
}

fn moves_played(turn: &Value) -> usize {
    turn["played"].as_array().unwrap().len()
}

#[test]
fn a_hint_gives_the_idea_then_the_piece_then_the_move() {
    let mut chat = chat(KNIGHT_FORK, SideOption::White);
    let [idea, piece, mv] = ["hint"; 3].map(|line| say(&mut chat, line));
    assert!(text(&idea).contains("fork") && !text(&idea).contains("d5"), "{idea}");
    assert!(text(&piece).contains("your knight on d5") && !text(&piece).contains("c7"), "{piece}");
    assert!(text(&mv).contains("Nc7+") && kinds(&mv).contains(&"fork"), "{mv}");
}

#[test]
fn the_yes_or_no_follows_the_way_that_the_question_is_put() {
    let mut chat = chat(SCHOLARS_THREAT, SideOption::Black);
    for (question, answer) in [
        ("is Nf6 any good?", "no"),
        ("would Nf6 be a mistake?", "yes"),
        ("is my king safe?", "no"),
        ("is my queen in danger?", "no"),
        ("do I have a mate in one?", "no"),
    ] {
        let turn = say(&mut chat, question);
        assert_eq!((turn["answer"].as_str(), moves_played(&turn)), (Some(answer), 0), "{question}");
    }
}

#[test]
fn the_coach_queries_a_blunder_once_without_showing_the_answer() {
    let mut chat = chat(SCHOLARS_THREAT, SideOption::Black);
    say(&mut chat, "coach mode on");
    let query = say(&mut chat, "Nf6");
    assert!(moves_played(&query) == 0 && !text(&query).contains("f7"), "{query}");
    assert!(text(&say(&mut chat, "why?")).contains("Qxf7#"));
    assert_eq!(say(&mut chat, "Nf6")["ending"], "checkmate");
}

#[test]
fn the_coach_lets_a_sound_move_pass() {
    let mut chat = chat(SCHOLARS_THREAT, SideOption::Black);
    say(&mut chat, "coach mode on");
    assert_eq!(moves_played(&say(&mut chat, "g6")), 2);
}

#[test]
fn the_bot_keeps_its_combination_to_itself_until_asked() {
    let mut chat = chat("5r1k/pp4pp/7N/8/2Q5/q7/5PPP/6K1 b - - 0 27", SideOption::Black);
    let turn = say(&mut chat, "b6");
    assert!(text(&turn).contains("Qg8+") && !text(&turn).contains("Nf7"), "{turn}");
    assert!(kinds(&say(&mut chat, "why did you play that?")).contains(&"smothered_mate"));
}

#[test]
fn and_then_carries_the_last_line_further() {
    let mut chat = chat(KNIGHT_FORK, SideOption::White);
    let longest = |turn: &Value| {
        turn["facts"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|fact| fact["line"].as_array().cloned())
            .max_by_key(Vec::len)
    };
    let first = longest(&say(&mut chat, "what if I play Nc7+?")).unwrap();
    let more = longest(&say(&mut chat, "and then?")).unwrap();
    assert!(more.starts_with(&first) && more.len() > first.len());
}

#[test]
fn just_play_silences_the_remarks() {
    let mut chat = chat(KNIGHT_FORK, SideOption::White);
    say(&mut chat, "just play");
    assert!(kinds(&say(&mut chat, "Nc7+")).is_empty());
}
