//! Rated puzzles, and mistakes that come back from day to day.

use std::fs;
use std::time::{Duration, SystemTime};

use chessbot::{Chat, Options, Start};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{options, says};

/// Rated far above any that is shipped, so that asking for its rating brings it. The second can be won in two ways.
const ADDED: &str = "\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
a,r5k1/5ppp/8/8/1q6/8/4RPPP/4R1K1 b - - 0 30,b4b3 e2e8 a8e8 e1e8,3500,80,95,100,backRankMate mate mateIn2,,
b,3q2k1/5ppp/8/8/8/2N1N3/5PPP/6K1 b - - 0 30,d8d5 c3d5,4000,80,95,100,hangingPiece,,
c,not a position,e2e4 e7e5,1500,80,95,100,fork,,
";

/// The chat on a day of one fixed week, and its greeting.
fn visit(home: &TempDir, day: u64, set_up: impl FnOnce(&mut Options)) -> (Chat, String) {
    let mut options = options(home);
    options.start = Start::New;
    options.home = Some(home.path().to_owned());
    options.now = Some(SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000 + day * 86_400));
    set_up(&mut options);
    let (chat, greeting) = Chat::start(options).unwrap();
    (chat, greeting.text().to_owned())
}

fn with_added_puzzles(home: &TempDir) -> Chat {
    let file = home.path().join("lichess.csv");
    fs::write(&file, ADDED).unwrap();
    let mut chat = visit(home, 0, |_| ()).0;
    says(&mut chat, &format!("import {}", file.display()), "Puzzles added: 2.");
    chat
}

fn puzzle_after(chat: &mut Chat, line: &str) -> Value {
    serde_json::to_value(chat.say(line)).unwrap()["puzzle"].take()
}

#[test]
fn a_puzzle_is_played_out_and_rated_while_the_game_waits() {
    let home = TempDir::new().unwrap();
    let mut chat = with_added_puzzles(&home);
    chat.say("e4");
    let game = chat.game().clone();
    let open = json!({"rating": 3500, "themes": ["mate_in_2", "back_rank_mate", "mate"], "state": "open"});
    assert_eq!(puzzle_after(&mut chat, "give me a puzzle rated 3500"), open);
    says(&mut chat, "Re8+", "Rxe8");
    assert_eq!(puzzle_after(&mut chat, "Rxe8#")["state"], "solved");
    says(&mut chat, "Nf3", "finished");
    says(&mut chat, "what's my puzzle rating?", "1 solved of 1");
    assert_eq!(puzzle_after(&mut chat, "back to the game"), Value::Null);
    assert_eq!(*chat.game(), game);
}

#[test]
fn another_move_that_wins_is_accepted() {
    let home = TempDir::new().unwrap();
    let mut chat = with_added_puzzles(&home);
    chat.say("give me a puzzle rated 4000");
    says(&mut chat, "Nexd5", "wins as well");
}

#[test]
fn help_gains_no_rating_and_a_wrong_move_fails_once() {
    let home = TempDir::new().unwrap();
    let mut chat = with_added_puzzles(&home);
    chat.say("give me a puzzle rated 4000");
    chat.say("hint");
    says(&mut chat, "hint", "knight on c3");
    says(&mut chat, "Ncxd5", "You had help");
    chat.say("give me a puzzle rated 3500");
    assert_eq!(puzzle_after(&mut chat, "h3")["state"], "failed");
    chat.say("h4");
    says(&mut chat, "solution", "Re8");
    says(&mut chat, "what's my puzzle rating?", "0 solved of 1");
    assert!(visit(&home, 1, |_| ()).1.contains("one position to try again"));
}

#[test]
fn shipped_puzzles_come_as_asked_and_are_not_repeated() {
    let mut chat = visit(&TempDir::new().unwrap(), 0, |options| options.home = None).0;
    let mut views = Vec::new();
    for line in ["a fork puzzle rated 1200", "another", "next", "another"] {
        let turn = serde_json::to_value(chat.say(line)).unwrap();
        assert!(turn["puzzle"]["rating"].as_u64().unwrap().abs_diff(1200) <= 200, "{turn}");
        assert!(turn["puzzle"]["themes"].as_array().unwrap().contains(&json!("fork")), "{turn}");
        assert!(!views.contains(&turn["view"]));
        views.push(turn["view"].clone());
    }
}

#[test]
fn a_listener_hears_the_position() {
    let home = TempDir::new().unwrap();
    with_added_puzzles(&home);
    let mut chat = visit(&home, 0, |options| options.screen_reader = true).0;
    says(&mut chat, "give me a puzzle rated 4000", "queen on d5");
}

#[test]
fn a_file_of_another_kind_leaves_the_added_puzzles() {
    let home = TempDir::new().unwrap();
    let mut chat = with_added_puzzles(&home);
    let file = home.path().join("accounts.csv");
    fs::write(&file, "date,amount\n2027-01-01,12\n").unwrap();
    says(&mut chat, &format!("import {}", file.display()), "has no puzzles");
    assert_eq!(puzzle_after(&mut chat, "give me a puzzle rated 3500")["rating"], 3500);
}

#[test]
fn mistakes_return_through_a_week_until_the_user_is_forgotten() {
    let home = TempDir::new().unwrap();
    let reviewed = options(&home).start;
    let mut chat = visit(&home, 0, |options| options.start = reviewed).0;
    says(&mut chat, "let me retry my mistakes", "Puzzle 1 of 2");
    chat.say("stop");
    says(&mut chat, "practise", "comes back tomorrow");

    let week: [(&str, &[(&str, &str)]); 7] = [
        (
            "two positions",
            &[("Bb5", "in three days"), ("next", "Ba6"), ("Ba6", "tomorrow"), ("solution", "all for today")],
        ),
        ("one position", &[]),
        ("one position", &[("dxe5", "in three days")]),
        ("one position", &[("Bc4", "in seven days")]),
        ("", &[]),
        ("one position", &[("hint", ""), ("dxe5", "tomorrow")]),
        ("one position", &[("dxe5", "in three days")]),
    ];
    for (day, (due, lines)) in (1..).zip(week) {
        let (mut chat, greeting) = visit(&home, day, |_| ());
        assert_eq!(greeting.contains(&format!("{due} to try again")), !due.is_empty(), "day {day}: {greeting}");
        assert!(!visit(&home, day, |_| ()).1.contains("to try again"), "told twice on day {day}");
        says(&mut chat, "practise", if due.is_empty() { "Nothing is due" } else { "one of your games" });
        lines.iter().for_each(|(line, expected)| says(&mut chat, line, expected));
    }

    let mut chat = visit(&home, 7, |_| ()).0;
    chat.say("forget me");
    says(&mut chat, "yes", "forgotten");
    assert!(!fs::read_to_string(home.path().join("practice.json")).unwrap().contains("fen"));
    assert!(!visit(&home, 30, |_| ()).1.contains("to try again"));
}
