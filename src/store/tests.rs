use std::collections::BTreeMap;
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::*;
use crate::chess::{Color, pgn};

/// Files as earlier releases wrote them. They must always open, so they are never edited.
const GAME_1: &str = include_str!("fixtures/game-1.pgn");
const DOCUMENT_1: &str = include_str!("fixtures/document-1.json");

type Counts = BTreeMap<String, u32>;

fn new_store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::new(folder.path());
    (folder, store)
}

fn game(moves: &str) -> SavedGame {
    SavedGame {
        game: pgn::read_nth(moves.as_bytes(), 1).unwrap().game,
        original: None,
        side: Some(Color::Black),
        level: "easy".parse().unwrap(),
        persona_id: "chess-bot".into(),
        persona_name: "Chess bot".into(),
        user_name: Some("Zoë".into()),
        assisted: false,
        abandoned: false,
        clock: None,
        started: jiff::civil::datetime(2026, 3, 14, 15, 9, 26, 0),
        id: None,
        ended: None,
    }
}

fn saved(store: &Store, game: &SavedGame) -> GameFile {
    let mut file = GameFile::default();
    store.save_game(&mut file, game).unwrap();
    file
}

fn shelved_moves(store: &Store) -> Vec<String> {
    let moves = |entry: &Entry| pgn::movetext(&store.open_game(&entry.path).unwrap().0.game);
    let mut all: Vec<_> = store.shelf().games.iter().map(moves).collect();
    all.sort();
    all
}

#[test]
fn the_first_game_format_opens() {
    let remaining = [Duration::from_millis(299_500), Duration::from_millis(280_250)];
    let clock = SavedClock { initial: Duration::from_secs(300), increment: Duration::from_secs(3), remaining };
    let mut expected = SavedGame { assisted: true, clock: Some(clock), ..game("e4 e5 Nf3") };
    expected.game.resign(Color::White);
    assert_eq!(SavedGame::from_pgn(GAME_1.as_bytes(), "game-1.pgn".as_ref()).unwrap(), expected);
    assert_eq!(expected.to_pgn(), GAME_1);
}

#[test]
fn the_first_document_format_opens() {
    let (home, store) = new_store();
    assert_eq!(store.load::<Counts>("profile").unwrap(), None);
    fs::write(home.path().join("profile.json"), DOCUMENT_1).unwrap();
    let mut counts: Counts = store.load("profile").unwrap().unwrap();
    assert_eq!(counts.insert("wins".into(), 4), Some(3));
    store.save("profile", &counts).unwrap();
    assert_eq!(store.load("profile").unwrap(), Some(counts));
}

#[test]
fn damaged_and_newer_documents_are_left_alone() {
    let (home, store) = new_store();
    let path = home.path().join("profile.json");
    for (text, complaint) in [("{\"format\": 1, \"da", "damaged"), ("{\"format\": 2, \"other\": []}", "newer")] {
        fs::write(&path, text).unwrap();
        assert!(store.save("profile", &Counts::new()).unwrap_err().to_string().contains(complaint));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_game_stays_one_file_as_it_ends_and_is_reopened() {
    let (_home, store) = new_store();
    let mut file = saved(&store, &game("f3 e5"));
    for (moves, in_progress) in [("f3 e5 g4", true), ("f3 e5 g4 Qh4", false), ("f3 e5 g4", true)] {
        store.save_game(&mut file, &game(moves)).unwrap();
        assert_eq!(store.shelf().games.len(), 1);
        assert_eq!(store.open_game(file.path().unwrap()).unwrap().0, game(moves));
        assert_eq!(store.latest_unfinished().0.is_some(), in_progress);
    }
}

#[test]
fn games_begun_in_the_same_second_do_not_collide() {
    let (_home, store) = new_store();
    std::thread::scope(|scope| {
        for moves in ["c4", "d4", "e4"] {
            scope.spawn(|| saved(&store, &game(moves)));
        }
    });
    assert_eq!(shelved_moves(&store), ["1. c4", "1. d4", "1. e4"]);
}

#[test]
fn two_copies_that_resume_one_game_both_keep_their_moves() {
    let (_home, store) = new_store();
    saved(&store, &game("e4"));
    let [mut first, mut second] = [(); 2].map(|()| store.latest_unfinished().0.unwrap().1);
    store.save_game(&mut first, &game("e4 e5")).unwrap();
    store.save_game(&mut second, &game("e4 c5")).unwrap();
    store.save_game(&mut first, &game("e4 e5 Nf3")).unwrap();
    assert_eq!(shelved_moves(&store), ["1. e4 c5", "1. e4 e5 2. Nf3"]);
}

#[test]
fn bad_game_files_are_reported_and_kept() {
    let whole = game("e4 e5 Nf3").to_pgn();
    let newer = whole.replace("Format \"1\"", "Format \"2\"");
    for (text, complaint) in [(&whole[..40], "damaged"), (&whole[..whole.len() - 9], "damaged"), (&newer, "newer")] {
        let (_home, store) = new_store();
        let mut file = saved(&store, &game("e4"));
        let path = file.path().unwrap().to_owned();
        fs::write(&path, text).unwrap();
        let (found, problems) = store.latest_unfinished();
        assert!(found.is_none() && problems[0].to_string().contains(complaint), "{problems:?}");
        store.save_game(&mut file, &game("e4 e5")).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(store.latest_unfinished().0.unwrap().0, game("e4 e5"));
    }
}

#[test]
fn the_shelf_is_latest_first_and_keeps_the_score() {
    let (_home, store) = new_store();
    let games = [
        game("e4"),
        game("e4 e5"),
        SavedGame { abandoned: true, ..game("e4 e5 d4") },
        game("f3 e5 g4 Qh4"),
        game("e4 f6 d4 g5 Qh5"),
        SavedGame { side: None, ..game("a3 a6 f3 e5 g4 Qh4") },
    ];
    for (minute, game) in (0..).zip(&games) {
        let file = File::options().write(true).open(saved(&store, game).path().unwrap()).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_mins(minute)).unwrap();
    }
    let shelf = store.shelf();
    assert_eq!(shelf.games.iter().map(|entry| entry.plies).collect::<Vec<_>>(), [6, 5, 4, 3, 2, 1]);
    assert_eq!(shelf.tally(), Tally { wins: 1, draws: 0, losses: 1 });
    assert_eq!(store.latest_unfinished().0.unwrap().0, games[1]);
}

#[test]
fn only_temporary_files_that_nobody_holds_are_cleared() {
    let (home, store) = new_store();
    saved(&store, &game("e4"));
    let names = [".tmpAb12Cd", "games/.tmpXy34Zw", "games/unfinished/.tmp000000", "games/.tmpInUse1", ".tmp notes"];
    let paths = names.map(|name| home.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "half").unwrap());
    let held = File::open(&paths[3]).unwrap();
    held.lock().unwrap();
    store.clear_stale_files();
    assert_eq!(paths.map(|path| path.exists()), [false, false, false, true, true]);
    assert_eq!(shelved_moves(&store), ["1. e4"]);
}

#[test]
fn an_ending_saved_in_a_dead_position_keeps_its_result() {
    let tags = "[SetUp \"1\"]\n[FEN \"4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - - 0 1\"]\n\n1. Kd1 Kd8 2. Ke1";
    let text = GAME_1.replace("\n1. e4 e5 2. Nf3", tags);
    assert_eq!(SavedGame::from_pgn(text.as_bytes(), "game.pgn".as_ref()).unwrap().game.result(), "0-1");
}

#[test]
fn with_nowhere_to_write_only_saving_fails() {
    let (home, _) = new_store();
    fs::write(home.path().join("file"), "").unwrap();
    let store = Store::new(home.path().join("file"));
    assert!(store.shelf().problems.is_empty());
    assert!(store.save_game(&mut GameFile::default(), &game("e4")).unwrap_err().to_string().contains("save"));
}

#[test]
fn exporting_overwrites_only_when_told_to() {
    let (home, _) = new_store();
    let path = home.path().join("mine.pgn");
    export(&path, "first", IfExists::Refuse).unwrap();
    assert!(matches!(export(&path, "second", IfExists::Refuse), Err(StoreError::Exists { .. })));
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    export(&path, "third", IfExists::Overwrite).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "third");
}

#[cfg(unix)]
#[test]
fn an_export_over_a_link_writes_its_target_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let (target, link) = (folder.path().join("real.pgn"), folder.path().join("link.pgn"));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, &link).unwrap();
    export(&link, "new", IfExists::Overwrite).unwrap();
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    assert!(link.is_symlink() && target.metadata().unwrap().permissions().mode() & 0o777 == 0o600);
}
