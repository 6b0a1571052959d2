//! A finished game stays finished, and the score is that of the saved games.

mod common;

use std::{fs, path::PathBuf};

use chessbot::{Chat, SideOption, Start};
use common::{options, start};
use tempfile::TempDir;

const LOST: [&str; 5] = ["a3", "h3", "Rh2", "resign", "yes"];

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn open(&self, from: Start) -> (Chat, String) {
        let mut options = options((from == Start::New).then_some(SideOption::White));
        (options.home, options.start) = (Some(self.0.path().to_owned()), from);
        let (chat, greeting) = Chat::start(options).unwrap();
        (chat, greeting.text().to_owned())
    }

    fn run(&self, from: Start, lines: &[&str]) -> Chat {
        let mut chat = self.open(from).0;
        say_all(&mut chat, lines);
        chat
    }

    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|it| it == "pgn")).collect()
    }

    fn finished(&self) -> Vec<String> {
        self.files("games").iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }

    /// The losses that the greeting owns to, and whether there is a rating.
    fn score(&self) -> (u32, bool) {
        let (mut chat, greeting) = self.open(Start::New);
        ((1..9).find(|count| greeting.contains(&format!("{count} to 0"))).unwrap_or(0), has_rating(&mut chat))
    }
}

fn say_all(chat: &mut Chat, lines: &[&str]) -> String {
    lines.iter().map(|line| chat.say(line).text().to_owned()).last().unwrap_or_default()
}

fn has_rating(chat: &mut Chat) -> bool {
    chat.say("what is my rating?").text().contains("about")
}

#[test]
fn playing_on_from_a_reopened_game_makes_a_copy_that_does_not_count() {
    let home = Home::new();
    home.run(Start::New, &LOST);
    let original = home.finished().remove(0);
    home.run(Start::New, &["my games", "1", "undo", "undo", "g3"]);
    assert_eq!((home.finished(), home.files("games/unfinished").len()), (vec![original.clone()], 1));
    let list = say_all(&mut home.run(Start::Resume, &["resign", "yes"]), &["my games"]);
    assert!(home.finished().len() == 2 && home.finished().contains(&original));
    assert!(list.contains("lost 1"), "{list}");
    assert_eq!(home.score(), (1, true));
}

#[test]
fn only_an_ending_withdrawn_at_once_is_amended() {
    for (between, stays) in [(&[][..], false), (&["no"], false), (&["pgn"], true), (&["review"], true)] {
        let home = Home::new();
        let mut chat = home.run(Start::New, &[&LOST, between, &["undo"]].concat());
        assert_eq!((home.finished().len(), home.files("games/unfinished").len()), (stays.into(), 1), "{between:?}");
        assert_eq!((home.score(), has_rating(&mut chat)), ((stays.into(), stays), stays), "{between:?}");
        home.run(Start::Resume, &["resign", "yes"]);
        assert_eq!(home.score(), (1, stays), "{between:?}");
    }
}

#[test]
fn what_is_changed_after_the_game_does_not_rewrite_it() {
    let home = Home::new();
    let mut chat = home.run(Start::New, &LOST);
    let original = home.finished();
    say_all(&mut chat, &["go harder", "call me Sam", "5 minutes each", "I want to play the captain", "save"]);
    assert_eq!(home.finished(), original);
}

#[test]
fn the_score_follows_the_files_and_needs_no_other() {
    let home = Home::new();
    home.run(Start::New, &[&["call me Sam"][..], &LOST].concat());
    home.run(Start::New, &LOST);
    fs::remove_file(home.path("profile.json")).unwrap();
    assert_eq!(home.score(), (2, true));
    home.files("games").iter().for_each(|path| fs::remove_file(path).unwrap());
    assert_eq!(home.score(), (0, false));
}

#[test]
fn a_game_that_two_running_copies_finish_counts_once() {
    let home = Home::new();
    home.run(Start::New, &LOST[..3]);
    for mut chat in [home.open(Start::Resume).0, home.open(Start::Resume).0] {
        say_all(&mut chat, &["resign", "yes"]);
    }
    assert_eq!((home.finished().len(), home.score()), (2, (1, true)));
}

#[test]
fn a_game_that_was_over_when_it_was_loaded_is_no_result_of_the_users() {
    let home = Home::new();
    let mate = Start::Fen("4k3/8/8/8/8/8/5PPP/r5K1 w - - 0 1".into());
    let list = say_all(&mut home.run(mate, &["fen"]), &["save", "my games"]);
    assert!(list.contains("lost 0"), "{list}");
    assert_eq!(home.score(), (0, false));
}

#[test]
fn with_nothing_on_disk_the_rating_still_follows_the_games() {
    let mut chat = start(options(Some(SideOption::White)));
    say_all(&mut chat, &[&LOST[..], &["undo"]].concat());
    assert!(!has_rating(&mut chat));
    say_all(&mut chat, &[&["new game", "yes"][..], &LOST].concat());
    assert!(has_rating(&mut chat));
}

#[test]
fn a_score_kept_in_the_profile_is_added_to_and_its_games_are_not_counted_again() {
    let home = Home::new();
    fs::create_dir(home.path("games")).unwrap();
    let game = include_str!("../src/store/fixtures/game-1.pgn").replace("0-1", "1-0");
    fs::write(home.path("games/2026-03-14-150926.pgn"), game).unwrap();
    let profile = r#"{"results": {"chess-bot": {"losses": 1}}, "rating": {"estimate": 1000, "games": 1}}"#;
    fs::write(home.path("profile.json"), format!(r#"{{"format": 1, "data": {profile}}}"#)).unwrap();
    home.run(Start::New, &["my games", "1", "undo", "a6", "resign", "yes"]);
    assert_eq!((home.finished().len(), home.score()), (2, (1, true)));
    home.run(Start::New, &LOST);
    assert_eq!(home.score(), (2, true));
}

#[test]
fn neither_the_games_nor_another_running_copy_bring_back_what_was_forgotten() {
    let home = Home::new();
    let mut other = home.run(Start::New, &[&["call me Sam"][..], &LOST].concat());
    home.run(Start::New, &["e4"]);
    home.run(Start::New, &["forget me", "yes"]);
    assert!(!say_all(&mut other, &["teach me chess", "what is my name?"]).contains("Sam") && !has_rating(&mut other));
    assert!(!say_all(&mut home.open(Start::Resume).0, &["what is my name?"]).contains("Sam"));
    assert_eq!((home.finished().len(), home.score()), (1, (0, false)));
    home.run(Start::New, &LOST);
    assert_eq!(home.score(), (1, true));
}

#[test]
fn forgetting_says_only_what_it_did() {
    for (file, text) in
        [("profile.json", r#"{"format": 9, "data": {}}"#), ("settings.json", "{"), ("history.txt/x", "")]
    {
        let home = Home::new();
        fs::create_dir_all(home.path(file).parent().unwrap()).unwrap();
        fs::write(home.path(file), text).unwrap();
        let said = say_all(&mut home.open(Start::New).0, &["forget me", "yes"]);
        assert!(said.contains(file.trim_end_matches("/x")) && !said.contains("forgotten all"), "{said}");
    }
    assert!(say_all(&mut start(options(None)), &["forget me", "yes"]).contains("erased no file"));
}
