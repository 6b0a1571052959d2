use std::{fs, sync::Arc};

use tempfile::TempDir;

use super::*;
use crate::{Options, SideOption, insight::Results};

/// Ann is mated early three times. One game is there twice, one can't be read, and one isn't hers.
fn export(folder: &TempDir) -> std::path::PathBuf {
    let games = [
        ("Bob", "Ann", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7# 1-0"),
        ("ann", "Cy", "f3 e5 g4 Qh4# 0-1"),
        ("Di", "Ann", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7# 1-0"),
        ("Ann", "Bob", "d4 d5 1/2-1/2"),
        ("Ann", "Cy", "d4 d5 1-0"),
        ("Ann", "Di", "e4 e4 1-0"),
        ("Ed", "Flo", "c4 c5 0-1"),
    ];
    let path = folder.path().join("all my games.pgn");
    let text = games.map(|(white, black, moves)| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n"));
    fs::write(&path, text.concat()).unwrap();
    path
}

#[test]
fn a_survey_goes_on_where_it_stopped_and_analyses_no_game_twice() {
    let folder = TempDir::new().unwrap();
    let (games, store) = (Games::in_file(export(&folder), None).unwrap(), Store::new(folder.path()));
    let run = |limit, is_stopped: bool| {
        let effort = &Effort { nodes: Some(2000), stop: &Arc::new(is_stopped.into()), progress: &AtomicU8::new(0) };
        Survey { games: &games, store: Some(&store), digests: &mut Digests::default(), effort, limit }.run().unwrap()
    };
    let runs = [run(9, true), run(2, false), run(9, false), run(9, false)];
    assert_eq!(runs.each_ref().map(|it| (it.newly_analysed, it.career.analysed)), [(0, 0), (2, 3), (2, 5), (0, 5)]);
    let Insights { career, unreadable, .. } = &runs[3];
    assert_eq!((career.results(), *unreadable), (Results { wins: 1, draws: 1, losses: 3 }, 1));
    assert_eq!(Vec::from_iter(career.patterns().iter().map(|it| it.games)), [3]);
}

#[test]
fn the_chat_asks_who_is_meant_opens_an_example_and_forgets() {
    let folder = TempDir::new().unwrap();
    let home = folder.path().join("home");
    let options = Options {
        side: Some(SideOption::White),
        nodes: Some(2000),
        home: Some(home.clone()),
        file_access: true,
        ..Options::default()
    };
    let mut chat = Chat::start(options).unwrap().0;
    for (line, expected) in [
        (&*format!("look at my games in {}, I'm Zed", export(&folder).display()), "which player"),
        ("Ann", "You allowed a forced mate in 3 of 5 games"),
        ("example 1", "Find something better"),
        ("example 2", "The last example is number 1"),
        ("forget me", "Shall I forget"),
    ] {
        let turn = chat.say(line);
        assert!(turn.text().contains(expected), "{line:?} got {:?}", turn.text());
    }
    assert!(chat.game().moves().is_empty() && home.join("insights").exists());
    chat.say("yes");
    assert!(!home.join("insights").exists());
}
