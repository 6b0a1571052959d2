//! A character card as an opponent, with no model server.

mod common;

use chessbot::{Chat, Options, SideOption};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

fn innkeeper() -> Value {
    json!({"spec": "chara_card_v2", "data": {
        "name": "Bram Oakes",
        "description": "Bram keeps the inn at the ford. He calls {{user}} \"Pilgrim\".\n\
            Appearance: red beard, apron(stained)\nLikes: cider, fiddle music\n\
            Bram once served on a whaling ship.",
        "personality": "Gruff, weary, cautious",
        "first_mes": "*polishes a tankard* Shut the door.",
        "alternate_greetings": ["We're closed.", "Back again?"],
        "character_book": {"entries": [
            {"keys": ["Greywater"], "content": "Greywater is the marsh beyond the ford. Bram lost a boot there."},
        ]},
    }})
}

/// The options for a game against the innkeeper, and the file that they name.
fn at_the_inn() -> (Options, NamedTempFile) {
    let file = NamedTempFile::with_suffix(".json").unwrap();
    std::fs::write(&file, innkeeper().to_string()).unwrap();
    let mut options = common::options(Some(SideOption::White));
    (options.persona, options.name) = (Some(file.path().display().to_string()), Some("Sam".to_owned()));
    (options, file)
}

#[test]
fn it_answers_for_itself_in_the_first_person() {
    let (options, _card) = at_the_inn();
    for (asked, answer) in [
        ("what do you look like?", "Take a look at me: a red beard and a stained apron."),
        ("what are you wearing?", "I wear a stained apron."),
        ("what are your hobbies?", "I'm fond of cider and fiddle music."),
        ("tell me about your past", "I once served on a whaling ship."),
        ("what is Greywater?", "Greywater is the marsh beyond the ford. I lost a boot there."),
    ] {
        assert_eq!(common::start(options.clone()).say(asked).text(), answer, "{asked}");
    }
}

#[test]
fn its_small_talk_has_its_own_address_and_gestures() {
    let (options, _card) = at_the_inn();
    let mut chat = common::start(options);
    let said = ["hello", "hello", "thanks!", "thanks!", "good luck", "sorry"]
        .map(|line| chat.say(line).text().to_owned())
        .join(" ");
    assert!(said.contains("Pilgrim") && said.contains("*polishes a tankard*") && !said.contains("Sam"), "{said}");
}

#[test]
fn its_other_greetings_are_offered_and_given_in_turn_without_touching_the_game() {
    let (options, _card) = at_the_inn();
    let (mut chat, greeting) = Chat::start(options).unwrap();
    assert!(greeting.text().contains("1 of 3"), "{}", greeting.text());
    chat.say("e4");
    for opening in ["We're closed.", "Back again?", "*polishes a tankard*"] {
        assert!(chat.say("another greeting").text().starts_with(opening), "{opening}");
    }
    assert_eq!(chat.game().moves().len(), 2);
}
