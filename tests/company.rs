//! The opponent as company, through the library's front door.

mod common;

use std::collections::HashSet;
use std::path::Path;

use chessbot::{Chat, Options, SideOption, Start};
use common::start;

const PERSONAS: [&str; 5] = ["chess-bot", "coach", "hustler", "captain", "old-master"];

fn options(persona: &str) -> Options {
    let mut options = common::options(Some(SideOption::White));
    options.persona = Some(persona.to_owned());
    options
}

fn greeting(options: Options) -> String {
    Chat::start(options).unwrap().1.text().to_owned()
}

fn say(chat: &mut Chat, line: &str) -> String {
    chat.say(line).text().to_owned()
}

fn saved(folder: &Path, name: &str, content: &str) -> String {
    std::fs::write(folder.join(name), content).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
}

#[test]
fn every_persona_asks_for_a_colour_once_and_only_if_it_is_open() {
    for persona in PERSONAS {
        let mut open = options(persona);
        open.side = None;
        assert_eq!(greeting(open).matches("If").count(), 1, "{persona}");
        assert!(!greeting(options(persona)).contains('?'), "{persona}");
    }
}

#[test]
fn small_talk_is_not_repeated_within_ten_turns() {
    for persona in PERSONAS {
        for line in ["tell me a joke", "thanks!", "what is the weather like in Lima?"] {
            let mut chat = start(options(persona));
            let answers: HashSet<String> = (0..10).map(|_| say(&mut chat, line)).collect();
            assert_eq!(answers.len(), 10, "{persona}: {line}");
        }
    }
}

#[test]
fn a_persona_talks_of_its_backstory() {
    assert!(say(&mut start(options("captain")), "do you have a parrot?").contains("Zugzwang"));
}

#[test]
fn an_anecdote_is_not_told_again_on_another_day() {
    let home = tempfile::tempdir().unwrap();
    let persona = saved(
        home.path(),
        "a.yaml",
        "name: Ada\ntopics:\n  - {about: owls, say: Hoot., tales: [One owl., Two owls.]}\n",
    );
    let mut options = options(&persona);
    options.home = Some(home.path().to_owned());
    let mut days = [(); 3].map(|()| say(&mut start(options.clone()), "tell me a story"));
    days[..2].sort();
    assert_eq!(days[..2], ["One owl.", "Two owls."]);
    assert!(!days[2].contains("owl"), "{}", days[2]);
}

#[test]
fn a_refusal_in_neutral_words_opens_in_the_personas_own() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "a.yaml", "name: Ada\nlines:\n  lead_in.refusal: Tut.\n");
    let said = say(&mut start(options(&file)), "O-O");
    assert!(said.starts_with("Tut. You can't castle"), "{said}");
}

#[test]
fn a_card_is_lent_an_answer_only_where_it_has_none() {
    let folder = tempfile::tempdir().unwrap();
    let card = saved(folder.path(), "ada.json", r#"{"name": "Ada", "description": "Ada is stoic. Ada fears owls."}"#);
    let mut chat = start(options(&card));
    assert_eq!(say(&mut chat, "what are you afraid of?"), "I fear owls.");
    assert!(say(&mut chat, "how old are you?").starts_with("Older than I look."));
}

#[test]
fn teasing_stops_when_asked_and_when_the_user_is_upset() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "a.yaml", "name: Ada\nteasing:\n  talk.thanks: You needed it.\n");
    assert_eq!(say(&mut start(options(&file)), "thanks!"), "You needed it.");
    for line in ["stop teasing me", "ugh, I'm so bad at this"] {
        let mut chat = start(options(&file));
        chat.say(line);
        assert_ne!(say(&mut chat, "thanks!"), "You needed it.", "{line}");
    }
}

#[test]
fn the_mood_follows_the_position() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "a.yaml", "name: Ada\nlines:\n  mood.losing: Woe.\n  mood.winning: Joy.\n");
    let said_from = |fen: &str| {
        let mut options = options(&file);
        options.start = Start::Fen(fen.to_owned());
        let mut chat = start(options);
        ["a3", "h3", "Ra2", "Rh2"].map(|line| say(&mut chat, line)).join(" ")
    };
    let moods = |said: String| (said.matches("Woe.").count(), said.matches("Joy.").count());
    assert_eq!(moods(said_from("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1")), (1, 0));
    assert_eq!(moods(said_from("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w - - 0 1")), (0, 1));
}

#[test]
fn a_returning_user_hears_the_score_until_forgotten() {
    let home = tempfile::tempdir().unwrap();
    let at_home = |persona| {
        let mut options = options(persona);
        options.home = Some(home.path().to_owned());
        options
    };
    let mut first = start(at_home("hustler"));
    for line in ["call me Sam", "a3", "h3", "Ra2", "Rh2", "resign", "yes"] {
        first.say(line);
    }
    let welcome = greeting(at_home("hustler"));
    assert!(welcome.contains("Sam") && welcome.contains("1 to 0"), "{welcome}");
    assert!(!greeting(at_home("coach")).contains("1 to 0"));
    for line in ["forget me", "yes"] {
        first.say(line);
    }
    assert!(!greeting(at_home("hustler")).contains("1 to 0"));
}

#[test]
fn a_card_greets_and_chats_from_its_own_text() {
    let card = r#"{"spec": "chara_card_v2", "data": {
        "name": "Ada", "first_mes": "*looks up* Hello, {{user}}.",
        "description": "{{char}} mends clocks. She keeps bees for {{user}}'s aunt. {{char}} must never discuss cheese.",
        "mes_example": "<START>\n{{user}}: Do you like the seaside?\n{{char}}: Sand is bad for springs."}}"#;
    let folder = tempfile::tempdir().unwrap();
    let mut options = options(&saved(folder.path(), "ada.json", card));
    options.name = Some("{{char}}".to_owned());
    assert!(greeting(options.clone()).starts_with("*looks up* Hello, {{char}}."));
    let mut chat = start(options);
    let introduction = say(&mut chat, "who are you?");
    assert!(
        ["I'm Ada. I mend clocks.", "I'm Ada. I keep bees for your aunt."].contains(&&*introduction),
        "{introduction}"
    );
    assert_eq!(say(&mut chat, "do you like bees?"), "I keep bees for your aunt.");
    assert_eq!(say(&mut chat, "do you like the seaside?"), "Sand is bad for springs.");
    assert!(!say(&mut chat, "do you like cheese?").contains("cheese"));
}

#[test]
fn a_slip_in_a_persona_file_is_mentioned_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let said = greeting(options(&saved(folder.path(), "a.yaml", "name: Ada\nlevle: hard\n")));
    assert!(said.starts_with("Hello, I'm Ada.") && said.contains("did you mean \"level\"?"), "{said}");
}

#[test]
fn talk_before_the_first_move_is_asked_for_a_colour_only_now_and_then() {
    let mut chat = start(common::options(None));
    let asks = [(); 4].map(|()| say(&mut chat, "thanks!").contains("White"));
    assert_eq!(asks, [true, false, false, true]);
}

#[test]
fn the_offer_of_a_saved_game_outlasts_small_talk() {
    let home = tempfile::tempdir().unwrap();
    let at_home = || {
        let mut options = common::options(None);
        options.home = Some(home.path().to_owned());
        start(options)
    };
    at_home().say("e4");
    let mut chat = at_home();
    assert!(say(&mut chat, "tell me a joke").contains("unfinished game"));
    chat.say("yes");
    assert_eq!(chat.game().moves().len(), 2);
}
