//! What the opponent keeps from one day to the next, and what it knows of itself.

mod common;

use std::collections::HashSet;
use std::path::Path;

use chessbot::{Chat, SideOption};

fn visit(persona: &str, home: Option<&Path>) -> Chat {
    let mut options = common::options(Some(SideOption::White));
    options.persona = Some(persona.to_owned());
    options.home = home.map(Path::to_owned);
    common::start(options)
}

fn say(chat: &mut Chat, lines: &[&str]) -> String {
    lines.iter().map(|line| chat.say(line).text().to_owned()).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_fact_lasts_until_it_is_forgotten_and_is_brought_up_once() {
    let home = tempfile::tempdir().unwrap();
    let day = |lines: &[&str]| say(&mut visit("chess-bot", Some(home.path())), lines);
    day(&["my rabbit is called Waffles"]);
    assert!(day(&["a3", "h3"]).contains("your rabbit"));
    assert!(!day(&["a3", "h3"]).contains("your rabbit"));
    assert!(day(&["what's my rabbit called?"]).contains("Waffles"));
    day(&["forget me", "yes"]);
    assert!(!day(&["what's my rabbit called?"]).contains("Waffles"));
    assert!(!std::fs::read_to_string(home.path().join("profile.json")).unwrap().contains("Waffles"));
}

#[test]
fn a_pet_that_has_died_is_not_asked_after() {
    let home = tempfile::tempdir().unwrap();
    let day = |lines: &[&str]| say(&mut visit("chess-bot", Some(home.path())), lines);
    day(&["my rabbit is called Waffles", "my rabbit died yesterday"]);
    assert!(!day(&["a3", "h3"]).contains("rabbit"));
}

#[test]
fn no_more_than_sixty_facts_are_kept() {
    let mut chat = visit("chess-bot", None);
    for number in 0..65 {
        chat.say(&format!("I have {} goldfish", number + 2));
        chat.say(&format!("I love film number {number}"));
    }
    let list = say(&mut chat, &["what do you know about me?"]);
    assert_eq!(list.lines().filter(|line| line.starts_with("- ")).count(), 60, "{list}");
}

#[test]
fn the_last_game_is_recalled_by_the_persona_that_played_it() {
    let home = tempfile::tempdir().unwrap();
    say(&mut visit("hustler", Some(home.path())), &["e4", "Nf3", "Nc3", "I resign", "yes"]);
    let asked = |persona| say(&mut visit(persona, Some(home.path())), &["have we played before?"]);
    assert!(asked("hustler").contains("lost 1") && asked("hustler").contains("went to the house, in the "));
    assert!(asked("coach").contains("haven't finished a game"));
}

#[test]
fn a_withdrawn_ending_opens_the_wager_again() {
    let mut chat = visit("captain", None);
    let settled = say(&mut chat, &["e4", "I bet you a gold coin I win", "I resign", "yes"]);
    assert!(settled.contains("collect on our wager: a gold coin"), "{settled}");
    assert!(say(&mut chat, &["undo", "what was our bet?"]).contains("stands"));
}

#[test]
fn the_childrens_coach_takes_no_bet() {
    let said = say(&mut visit("coach", None), &["e4", "I bet you a gold coin I win", "I resign", "yes"]);
    assert!(said.contains("No betting") && !said.contains("gold coin"), "{said}");
}

#[test]
fn no_anecdote_is_told_twice_but_a_name_may_be_asked_again() {
    let mut chat = visit("captain", None);
    let tales: Vec<String> = (0..7).map(|_| say(&mut chat, &["tell me about your adventures"])).collect();
    assert_eq!(tales.iter().collect::<HashSet<_>>().len(), tales.len(), "{tales:#?}");
    for _ in 0..2 {
        assert!(say(&mut chat, &["what's your parrot called?"]).contains("called Zugzwang"));
    }
}

#[test]
fn sad_news_gets_sympathy_from_everyone_and_the_move_no_joke() {
    for persona in ["chess-bot", "coach", "hustler", "captain", "old-master"] {
        let turn = visit(persona, None).say("\"My uncle died on Sunday.\" *I push my pawn to e4.*");
        assert_eq!(turn.played().len(), 2, "{persona}");
        assert!(turn.text().contains("sorry about your uncle") && !turn.text().contains('!'), "{}", turn.text());
    }
}
