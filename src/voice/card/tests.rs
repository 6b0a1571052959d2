use serde_json::{Value, json};

use super::temperament::{QUESTIONS, TEMPERAMENTS};
use super::*;
use crate::persona::tests::card;
use crate::voice::mentions::{Mention, mentions};
use crate::voice::phrasebook::{NEUTRAL, slots_in};

fn facts(description: &str) -> Vec<String> {
    let persona = card(&json!({"name": "Ada Voss", "description": description}));
    Portrait::of(&persona).facts.into_iter().map(|fact| fact.said).collect()
}

fn manner(fields: &Value) -> Manner {
    let persona = card(fields);
    Manner::of(&persona, &Portrait::of(&persona).phrases)
}

#[test]
fn prose_is_told_in_the_first_person() {
    let prose = "{{char}} mends clocks. She keeps bees for {{user}}'s aunt. The shop is cold, so Ada wears a scarf.";
    assert_eq!(facts(prose), ["I mend clocks.", "I keep bees for your aunt.", "The shop is cold, so I wear a scarf."]);
}

#[test]
fn what_may_be_about_someone_else_is_not_taken_for_the_characters_own() {
    assert_eq!(facts("Her sister Ivy is a spy. She hates clocks."), ["My sister Ivy is a spy."]);
    assert_eq!(facts("Raised by monks, she has no fear."), ["Raised by monks, I have no fear."]);
    assert_eq!(facts("Her name is Ada."), ["My name is Ada."]);
}

#[test]
fn labels_and_shorthand_become_sentences() {
    for (written, said) in [
        ("Likes: Tea, Rain", &["I'm fond of tea and rain."][..]),
        ("Dislikes:\n- noise\n\nTags: cosy", &["I can't abide noise."]),
        (
            r#"[Character("Ada"){Age("41") Occupation("locksmith" + "inventor")}]"#,
            &["I'm 41.", "I'm a locksmith and an inventor."],
        ),
        (
            "[Ada = {{user}}'s tutor; once worked in a mill, hums when nervous]",
            &["I'm your tutor.", "I once worked in a mill.", "I hum when nervous."],
        ),
        (
            "Ada's looks: grey braids, apron(green)",
            &["Take a look at me: grey braids and a green apron.", "I have grey braids.", "I wear a green apron."],
        ),
    ] {
        assert_eq!(facts(written), said);
    }
}

#[test]
fn orders_to_a_model_and_talk_of_a_board_are_left_out() {
    let orders = "Ada loves tea. Ada must never discuss cheese. Keep it short. Ada has a knight on f3. \
        {{char}} will not speak for {{user}}. Ada hates rain. Ada fears owls.";
    assert_eq!(facts(orders), ["I love tea.", "I hate rain.", "I fear owls."]);
}

#[test]
fn a_rule_book_keeps_the_neutral_lines() {
    let rules = "This is a program for chess. Its rules:\n### **1. Pawns**\n- A pawn moves forward.\n- {{char}} must \
        reject illegal moves.\n- {{char}} is cold and calculating.\n- Always show the board.";
    let persona = voiced(card(&json!({"name": "Referee", "personality": rules})));
    assert!(persona.lines.is_empty() && persona.style == crate::engine::Style::default());
    let told: Vec<_> = persona.topics.into_iter().filter(|topic| !topic.say.is_empty()).collect();
    assert_eq!(told, [topics::character(&TEMPERAMENTS[0].character)]);
}

#[test]
fn a_manner_is_found_in_the_description_and_in_what_the_character_says() {
    let found =
        manner(&json!({"name": "Ada", "description": "She calls {{user}} \"Sprocket\". She often says \"tick tock\".",
        "first_mes": "Ada polishes her glasses and opens the door. \"Blimey, you're wet, dear.\"",
        "mes_example": "{{user}}: *grins* Golly, sir.\n{{char}}: *taps the dial, thinking* Hello, dear."}));
    let owned = |texts: &[&str]| texts.iter().map(|&it| it.to_owned()).collect();
    let expected = Manner {
        title: Some("Sprocket".to_owned()),
        address: Some("dear".to_owned()),
        gestures: owned(&["taps the dial", "polishes her glasses"]),
        phrases: owned(&["Tick tock!", "Blimey!"]),
    };
    assert_eq!(found, expected);
}

#[test]
fn a_stock_phrase_brings_in_no_slot_and_no_claim() {
    let found = manner(&json!({"name": "Ada", "description": "Catchphrases: \"Checkmate\", \"{fact}\", \"Onward\""}));
    assert_eq!(found.phrases, ["Onward!"]);
}

#[test]
fn the_nearest_temperament_gives_the_style() {
    let style = |personality| voiced(card(&json!({"name": "Ada", "personality": personality}))).style;
    assert!(style("fierce, proud, kind").attacking > 0.5);
    assert!(style("not fierce, never proud, stoic").solid > 0.5);
    assert_eq!(style("left-handed"), TEMPERAMENTS[0].style);
}

#[test]
fn every_temperaments_lines_fit_their_keys_and_name_nothing_on_the_board() {
    for (key, lines) in TEMPERAMENTS.iter().flat_map(|temperament| &temperament.lines) {
        let given: Vec<&str> = NEUTRAL[key].iter().flat_map(|wording| slots_in(wording)).chain(["user"]).collect();
        for line in lines {
            let rest = line.trim_start_matches("{gesture}").trim_start_matches("{phrase}");
            assert!(slots_in(rest).all(|slot| given.contains(&slot)), "{key}: {line}");
            assert!(!mentions(line).iter().any(Mention::is_particular), "{key}: {line}");
        }
    }
}

#[test]
fn every_temperament_answers_every_common_question() {
    for temperament in TEMPERAMENTS.iter() {
        assert!(temperament.answers.keys().eq(QUESTIONS.keys()), "{}", temperament.character);
    }
}

proptest::proptest! {
    #[test]
    fn any_text_can_be_read(text in r#"(Ada|she|her|\{\{user\}\}|'s|is|taps|says|calls|Likes|a|é|É|[ ]{1,2}|[-.,;:=*"()\[\n]){0,40}"#) {
        let book = json!({"entries": [{"keys": ["a"], "content": text}]});
        let persona = voiced(card(&json!({"name": "Ada", "description": text, "first_mes": text, "character_book": book})));
        let said = format!("{:?} {:?}", persona.topics, persona.lines.get("talk.who"));
        assert!(!said.contains(words::CHARACTER) && !said.contains(words::USER), "{said}");
    }
}
