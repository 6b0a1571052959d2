//! Whole conversations, one to a file of `conversations/`. Its README gives the format.

use std::{fs, io::Write, path::Path};

use chessbot::{Chat, Options, SideOption, Start};
use serde_json::Value;

/// What went wrong in one conversation.
fn faults(script: &str) -> Vec<String> {
    let mut lines = script.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (side, moves) = lines.next().and_then(|line| line.split_once(':')).expect("a side, and the moves so far");
    let mut record = tempfile::NamedTempFile::new().unwrap();
    write!(record, "[Event \"?\"]\n\n{moves} *\n").unwrap();
    let mut options = Options::default();
    (options.seed, options.nodes) = (Some(1), Some(20_000));
    options.start = Start::Pgn { file: record.path().to_owned(), game: 1 };
    options.side = Some(if side == "White" { SideOption::White } else { SideOption::Black });
    let (mut chat, greeting) = Chat::start(options).unwrap();

    let mut faults = Vec::new();
    let mut last = serde_json::to_value(greeting).unwrap();
    let lines: Vec<&str> = lines.collect();
    for exchange in lines.chunk_by(|_, next| !next.starts_with("> ")) {
        let reply = serde_json::to_value(chat.say(&exchange[0][2..])).unwrap();
        let may_change = exchange.iter().any(|it| it.starts_with("played:") || *it == "changes");
        let is_unchanged = ["fen", "side", "result"].iter().all(|key| reply[key] == last[key]);
        let unmet = exchange[1..].iter().copied().filter(|expected| !holds(expected, &reply, is_unchanged));
        let unmet = unmet.chain((!may_change && !is_unchanged).then_some("the game stays as it was"));
        faults.extend(unmet.map(|expected| format!("{}\n  wanted {expected}\n  got {}", exchange[0], reply["text"])));
        last = reply;
    }
    faults
}

fn holds(expected: &str, reply: &Value, is_unchanged: bool) -> bool {
    let text = reply["text"].as_str().unwrap();
    match expected.split_once(' ').unwrap_or((expected, "")) {
        ("+", words) => text.contains(words),
        ("-", words) => !text.contains(words),
        ("changes", _) => !is_unchanged,
        ("played:", san) => reply["played"][0]["by"] == "user" && reply["played"][0]["san"] == san,
        ("view:", "game") => reply["view"] == reply["fen"],
        ("view:", fen) => reply["view"].as_str().unwrap().starts_with(fen),
        ("intent:", intent) => reply["intents"] == serde_json::json!([intent]),
        (field, value) => reply[field.strip_suffix(':').expect("a field of the JSON")] == value,
    }
}

#[test]
fn every_conversation_goes_as_written() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conversations");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "txt")).collect();
    assert!(!files.is_empty());
    let found = |file: &Path| {
        faults(&fs::read_to_string(file).unwrap())
            .into_iter()
            .map(|it| format!("{}: {it}", file.display()))
            .collect::<Vec<_>>()
    };
    let faults: Vec<String> = files.iter().flat_map(|file| found(file)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
