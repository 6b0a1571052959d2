use std::{
    fs,
    time::{Duration, UNIX_EPOCH},
};

use tempfile::TempDir;

use crate::{Chat, Options, SideOption};

/// The chat on so many days after the first, and its greeting.
fn on_day(day: u64, folder: &TempDir) -> (Chat, String) {
    let options = Options {
        side: Some(SideOption::White),
        seed: Some(1),
        nodes: Some(3000),
        home: Some(folder.path().join("home")),
        file_access: true,
        now: Some(UNIX_EPOCH + Duration::from_secs((20_000 + day) * 86_400)),
        ..Options::default()
    };
    let (chat, greeting) = Chat::start(options).unwrap();
    (chat, greeting.text().to_owned())
}

fn file(folder: &TempDir, text: &str) -> String {
    let path = folder.path().join("lines.pgn");
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[track_caller]
fn talk(chat: &mut Chat, exchanges: &[(&str, &str)]) {
    for (line, expected) in exchanges {
        let turn = chat.say(line);
        assert!(turn.text().contains(expected), "{line:?} got {:?}", turn.text());
    }
    assert!(chat.game().moves().is_empty());
}

#[test]
fn a_missed_line_returns_at_growing_intervals_until_it_is_forgotten() {
    let folder = TempDir::new().unwrap();
    let load = format!("load my repertoire from {}", file(&folder, "1. e4 e5 2. Nf3 Nc6 3. Bc4 *"));
    talk(
        &mut on_day(0, &folder).0,
        &[
            (&load, "lines.pgn in your repertoire for White, with one line"),
            ("drill my repertoire", "What do you play?"),
            ("e4", "1. e4 e5"),
            ("Nc3", "prepar"),
            ("Nf3", "2. Nf3 Nc6"),
            ("Bc4", "It comes back tomorrow"),
        ],
    );
    for (day, wait) in [(1, "in three days"), (4, "in seven days")] {
        let (mut chat, greeting) = on_day(day, &folder);
        assert!(greeting.contains("one position"), "{greeting}");
        talk(&mut chat, &[("practise", "So far: 1. e4 e5."), ("Nf3", "Nc6"), ("Bc4", wait)]);
        assert!(!on_day(day + 1, &folder).1.contains("one position"));
    }
    let exchanges =
        [("repertoire", "lines.pgn"), ("forget me", "?"), ("yes", "forgotten"), ("repertoire", "no repertoire")];
    talk(&mut on_day(11, &folder).0, &exchanges);
    assert!(!fs::read_to_string(folder.path().join("home/practice.json")).unwrap().contains("e4"));
}

#[test]
fn guesses_are_scored_against_the_winners_moves() {
    let folder = TempDir::new().unwrap();
    let start = format!("guess the move in {}", file(&folder, "1. d4 Nf6 2. Nd2 e5 3. dxe5 Ng4 4. h3 Ne3 0-1"));
    talk(
        &mut on_day(0, &folder).0,
        &[
            (&start, "What did Black play on move 1?"),
            ("Nf6", "You have 3 of 3"),
            ("Ne4", "is an error: no points"),
            ("hint", "knight on f6"),
            ("Ng4", "You have 5 of 9"),
            ("next", "You scored 5 of 12, and matched the game on 2 of 4"),
        ],
    );
}

#[test]
fn a_drill_is_chosen_from_the_list_and_its_advice_leads_to_mate() {
    let folder = TempDir::new().unwrap();
    let mut chat = on_day(0, &folder).0;
    talk(&mut chat, &[("drills", "Which would you like?"), ("the queen mate", "Checkmate me with king and queen")]);
    assert!((0..10).any(|_| chat.say("best move").text().contains("Checkmate, in")));
    talk(&mut chat, &[("another", "Best play takes"), ("back to the game", "main board")]);
}
