//! The user's own PGN files, loaded and exported through the front door.

mod common;

use std::{fs, path::PathBuf};

use chessbot::{
    Chat, SideOption, Start,
    chess::pgn::{self, Reader},
};
use common::{options, start};
use tempfile::TempDir;

const FIRST: &str = "[Event \"Spring open\"]\n[White \"Ines\"]\n[Black \"Jörg\"]\n[Result \"0-1\"]\n[ECO \"B01\"]\n\n\
                     {Round one.} 1. e4 d5!? {[%clk 0:04:59]} 2. exd5 (2. e5 c5 (2... Bf5)) Qxd5 0-1";
const OTHERS: &str =
    "\n\nBetween rounds\n\n[White \"Kim\"]\n\n1. c4   {as typed} e5 *\n\n[White \"Lev\"]\n\n1. g3 1/2-1/2\n";

struct Desk {
    folder: TempDir,
    chat: Chat,
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut options = options(Some(SideOption::Both));
        (options.file_access, options.home) = (true, Some(folder.path().join("home")));
        fs::create_dir(folder.path().join("Club Games")).unwrap();
        fs::write(folder.path().join("Club Games/spring open.pgn"), [FIRST, OTHERS].concat()).unwrap();
        Self { folder, chat: start(options) }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `@` stands for the folder, and `FILE` for the collection in it.
    fn say(&mut self, line: &str) -> String {
        let line = line.replace("FILE", "@/Club Games/spring open.pgn");
        self.chat.say(&line.replace('@', self.folder.path().to_str().unwrap())).text().to_owned()
    }

    fn hears(&mut self, line: &str, wanted: &str) {
        let said = self.say(line);
        assert!(said.contains(wanted), "{line}: {said}");
    }

    fn moves(&self) -> String {
        pgn::movetext(self.chat.game())
    }

    fn collection(&self) -> String {
        fs::read_to_string(self.path("Club Games/spring open.pgn")).unwrap()
    }

    fn exported(&mut self) -> String {
        self.say("export to @/out.pgn");
        let text = fs::read_to_string(self.path("out.pgn")).unwrap();
        fs::remove_file(self.path("out.pgn")).unwrap();
        text.replace('\n', " ")
    }
}

#[test]
fn a_loaded_game_is_exported_whole() {
    let mut desk = Desk::new();
    desk.say("load FILE");
    let text = desk.exported();
    let moves = "{ Round one. } 1. e4 d5 $5 { [%clk 0:04:59] } 2. exd5 (2. e5 c5 (2... Bf5)) 2... Qxd5 0-1";
    for part in ["[Event \"Spring open\"]", "[Black \"Jörg\"]", "[ECO \"B01\"]", moves] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    desk.say("review the game");
    let reviewed = desk.exported();
    assert!(
        ["Round one.", "[%clk 0:04:59]", "(2... Bf5)", "[%eval"].iter().all(|it| reviewed.contains(it)),
        "{reviewed}"
    );
}

#[test]
fn a_won_game_says_who_won_and_can_be_played_on() {
    let mut desk = Desk::new();
    desk.hears("load FILE", "Jörg (Black) won");
    desk.hears("load FILE", "The last move was 2... Qxd5");
    desk.hears("who won?", "Jörg (Black) won");
    desk.say("Nc3");
    desk.hears("who won?", "isn't over");
    let text = desk.exported();
    assert!(text.contains("[Result \"*\"]") && text.contains("Qxd5 { Recorded result: 0-1 } 3. Nc3 *"), "{text}");
}

#[test]
fn the_line_that_was_left_becomes_a_variation() {
    let mut desk = Desk::new();
    ["load FILE", "undo", "Nf6"].iter().for_each(|line| _ = desk.say(line));
    assert!(desk.exported().ends_with("2... Nf6 (2... Qxd5) * "));
}

#[test]
fn a_game_played_on_keeps_its_record_until_the_next_run() {
    let mut desk = Desk::new();
    ["load FILE", "Nc3"].iter().for_each(|line| _ = desk.say(line));
    let before = desk.exported();
    let mut options = options(None);
    (options.file_access, options.home, options.start) = (true, Some(desk.path("home")), Start::Resume);
    desk.chat = start(options);
    assert_eq!(desk.exported(), before);
}

#[test]
fn the_games_of_a_file_are_counted_and_chosen() {
    let mut desk = Desk::new();
    for (line, place, moves) in [
        ("load game 2 from FILE", "game 2 of 3", "1. c4 e5"),
        ("the next game", "game 3 of 3", "1. g3"),
        ("next game please", "the last is game 3", "1. g3"),
        ("previous game", "game 2 of 3", "1. c4 e5"),
        ("open the last game in \"FILE\"", "game 3 of 3", "1. g3"),
        ("game 1", "game 1 of 3", "1. e4 d5 2. exd5 Qxd5"),
    ] {
        desk.hears(line, place);
        assert_eq!(desk.moves(), moves, "{line}");
    }
    desk.say("Nc3");
    desk.hears("the next game", "Shall I leave");
    assert!(desk.moves().ends_with("Nc3"));
}

#[test]
fn an_export_into_a_collection_keeps_the_other_games_as_they_were() {
    let mut desk = Desk::new();
    desk.say("load FILE");
    desk.hears("export to FILE", "back as game 1");
    assert_eq!(desk.collection(), [FIRST, OTHERS].concat());
    desk.say("yes");
    let rewritten = desk.collection();
    assert!(rewritten.ends_with(OTHERS) && rewritten.contains("d5 $5"), "{rewritten}");

    desk.say("Nc3");
    desk.hears("export to FILE", "add this one as game 4");
    desk.say("yes");
    assert!(desk.collection().starts_with(&rewritten));
    assert_eq!(Reader::new(desk.collection().as_bytes()).flatten().count(), 4);
}

#[test]
fn a_collection_in_another_encoding_keeps_its_letters_or_is_left_alone() {
    let mut desk = Desk::new();
    let (file, text) = (desk.path("Club Games/spring open.pgn"), [FIRST, OTHERS].concat());
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.chars().map(|c| c as u8).collect(), [&[0xff, 0xfe], &unmarked[..]].concat()] {
        fs::write(&file, bytes).unwrap();
        ["export to FILE", "yes"].iter().for_each(|line| _ = desk.say(line));
        assert!(desk.collection().starts_with(&text));
    }
    fs::write(&file, &unmarked).unwrap();
    ["export to FILE", "yes"].iter().for_each(|line| _ = desk.say(line));
    assert_eq!(fs::read(&file).unwrap(), unmarked);
}

#[test]
fn a_folder_stands_for_its_file() {
    let mut desk = Desk::new();
    desk.hears("load @/Club Games", "game 1 of 3");
    desk.say("export to @/Club Games/");
    desk.say("save as \"@/Club Games/best so far\"");
    assert!(desk.path("Club Games/game.pgn").is_file() && desk.path("Club Games/best so far.pgn").is_file());
    desk.hears("open @/Club Games", "has 3 PGN files");
    desk.hears("load @/Club Games/spring open", "game 1 of 3");
    desk.hears("load @", "no PGN file");
}
