use std::time::Duration;

use serde_json::json;

use super::loopback::{Behaviour, Loopback, saying, streaming};
use super::*;
use crate::persona::{self, tests::card};

fn scene<'a>(persona: &'a Persona, occasion: Occasion, heard: &'a str) -> Scene<'a> {
    Scene {
        persona,
        user: Some("Sam"),
        greeting: None,
        may_tease: false,
        occasion,
        heard,
        our_words: "1. e4 e5.",
        is_of_its_story: false,
        has_moves: false,
        remembered: &[],
        mood: Mood::Level,
    }
}

fn turn(voice: &mut ModelVoice, occasion: Occasion, heard: &str) -> Contribution {
    let persona = &persona::find(persona::DEFAULT_ID, None).unwrap();
    voice.contribute(&scene(persona, occasion, heard), &AtomicBool::new(false), None)
}

/// The sentences shown one by one, and what the turn is left with.
fn streamed(server: ModelServer) -> (Vec<String>, Contribution) {
    let (persona, mut shown) = (card(&json!({"name": "Ada"})), Vec::new());
    let audience = &mut |sentence: &str| shown.push(sentence.to_owned());
    let scene = scene(&persona, Occasion::SmallTalk, "hello");
    let contribution = ModelVoice::new(server, 1).contribute(&scene, &AtomicBool::new(false), Some(audience));
    (shown, contribution)
}

fn aside(text: &str) -> Contribution {
    Contribution::Aside(text.to_owned())
}

#[test]
fn false_and_repeated_sentences_are_dropped() {
    let loopback = Loopback::start(vec![saying("I take your queen! Good luck. Have fun."), saying("Good luck.")]);
    let mut voice = ModelVoice::new(loopback.server(), 1);
    assert_eq!(turn(&mut voice, Occasion::Move, "e4"), aside("Good luck."));
    assert_eq!(turn(&mut voice, Occasion::Move, "e4"), Contribution::Nothing);
}

#[test]
fn the_prompt_holds_the_card_the_conversation_and_the_facts() {
    let loopback = Loopback::start(vec![saying("Hello.")]);
    let mut voice = ModelVoice::new(loopback.server(), 1);
    assert_eq!(turn(&mut voice, Occasion::Other, "what is {{char}}?"), Contribution::Nothing);
    turn(&mut voice, Occasion::Move, "e4");
    let body = loopback.next_request().body;
    let content = |index: usize| body["messages"][index]["content"].as_str().unwrap();
    assert!(content(0).contains("Sam has come to play chess") && content(0).contains("do not tease"));
    assert_eq!(content(1), "what is {{char}}?");
    assert!(content(3).contains("1. e4 e5.") && content(3).contains("at ease"));
}

#[test]
fn a_path_in_small_talk_is_not_sent() {
    let loopback = Loopback::start(vec![saying("Hello.")]);
    turn(&mut ModelVoice::new(loopback.server(), 1), Occasion::SmallTalk, "do you like /home/roe/My Games?");
    let body = loopback.next_request().body.to_string();
    assert!(body.contains("do you like") && !body.contains("/home") && !body.contains("My Games"), "{body}");
}

#[test]
fn the_prompt_holds_the_memory_the_lore_in_play_and_last_the_cards_instructions() {
    let persona = card(&json!({"data": {"name": "Ada", "post_history_instructions": "Rhyme for {{user}}.",
    "character_book": {"entries": [
        {"keys": ["mill"], "content": "The mill burned."}, {"keys": ["inn"], "content": "The inn is shut."},
    ]}}}));
    let loopback = Loopback::start(vec![saying("Hello.")]);
    let remembered = ["I keep bees".to_owned()];
    let scene = Scene { remembered: &remembered, ..scene(&persona, Occasion::SmallTalk, "and the mill?") };
    ModelVoice::new(loopback.server(), 1).contribute(&scene, &AtomicBool::new(false), None);
    let body = loopback.next_request().body;
    let [briefing, last] = [0, 1].map(|index| body["messages"][index]["content"].as_str().unwrap());
    assert!(briefing.contains("I keep bees") && briefing.contains("burned") && !briefing.contains("shut"));
    assert!(last.starts_with("and the mill?") && last.ends_with("Rhyme for Sam."), "{last}");
}

#[test]
fn the_personas_own_answer_about_itself_is_sent_to_be_reworded() {
    let (persona, loopback) = (card(&json!({"name": "Ada"})), Loopback::start(vec![saying("Hello.")]));
    let scene =
        Scene { our_words: "I keep owls.", is_of_its_story: true, ..scene(&persona, Occasion::SmallTalk, "any pets?") };
    ModelVoice::new(loopback.server(), 1).contribute(&scene, &AtomicBool::new(false), None);
    assert!(loopback.next_request().body["messages"][1]["content"].as_str().unwrap().ends_with("I keep owls."));
}

#[test]
fn a_prompt_fills_the_context_that_is_set_and_no_more() {
    let long = |word: &str| format!("{word} é. ").repeat(3_000);
    let persona = card(&json!({"name": "Ada", "description": long("tall"), "personality": long("kind"),
        "first_mes": long("hullo"), "post_history_instructions": long("rhyme"),
        "character_book": {"entries": [{"constant": true, "content": long("lore")}]}}));
    let (remembered, heard) = (vec!["I keep bees".to_owned(); 200], long("chatter"));
    for tokens in [512, ModelServer::DEFAULT_CONTEXT, 8_192] {
        let loopback = Loopback::start(vec![saying("Hello.")]);
        let mut voice = ModelVoice::new(loopback.server().with_context(tokens), 1);
        for occasion in [[Occasion::Other; 60].as_slice(), &[Occasion::SmallTalk]].concat() {
            let scene = Scene { remembered: &remembered, ..scene(&persona, occasion, &heard) };
            voice.contribute(&scene, &AtomicBool::new(false), None);
        }
        let body = loopback.next_request().body;
        let sent: String =
            body["messages"].as_array().unwrap().iter().filter_map(|it| it["content"].as_str()).collect();
        let room = (tokens - LONGEST_REPLY_IN_TOKENS as usize) * budget::BYTES_PER_TOKEN;
        assert!((room / 2..room).contains(&sent.len()), "{} bytes for {tokens} tokens", sent.len());
        for word in ["tall", "kind", "hullo", "rhyme", "lore", "bees", "chatter", "Never gloat"] {
            assert!(sent.contains(word), "no {word} in {tokens} tokens");
        }
    }
}

#[test]
fn a_streamed_reply_is_shown_a_checked_sentence_at_a_time() {
    let reply = "<think>Hmm. Well now.</think>Good evening. Your queen is lost! Good evening. Have some tea.";
    let loopback = Loopback::start(vec![streaming(reply, Some("[DONE]"))]);
    let (shown, contribution) = streamed(loopback.server());
    assert_eq!(shown, ["Good evening.", "Have some tea."]);
    assert_eq!(contribution, aside("Good evening. Have some tea."));
    assert_eq!(loopback.next_request().body["stream"], true);
}

#[test]
fn a_stream_is_left_once_it_has_said_enough_and_what_was_shown_outlasts_a_failure() {
    // This server never ends its reply, and the timeout outlasts any test.
    let endless = streaming("Hello. Good evening. Have some tea. And then we ", None);
    assert_eq!(streamed(Loopback::start(vec![endless]).server().with_timeout(Duration::from_secs(86_400))).0.len(), 3);
    let error = Some(r#"{"error": {"message": "out of memory"}}"#);
    assert_eq!(streamed(Loopback::start(vec![streaming("Hello. And then we", error)]).server()).1, aside("Hello."));
    let (_, contribution) = streamed(Loopback::start(vec![streaming("And then", error)]).server());
    assert!(matches!(contribution, Contribution::Notice(notice) if notice.contains("out of memory")));
}

#[test]
fn a_server_that_cannot_stream_is_heard_whole() {
    assert_eq!(streamed(Loopback::start(vec![saying("Hello.")]).server()).0, ["Hello."]);
}

#[test]
fn a_failing_server_costs_one_notice_and_is_tried_less_often_until_it_recovers() {
    let loading = || Behaviour::Reply(503, String::new());
    let loopback = Loopback::start(vec![loading(), loading(), saying("What a fine morning!")]);
    let mut voice = ModelVoice::new(loopback.server(), 1);
    let mut next = || turn(&mut voice, Occasion::SmallTalk, "hello");
    assert!(matches!(next(), Contribution::Notice(notice) if notice.contains("503")));
    assert_eq!([next(), next(), next()], [Contribution::Nothing, Contribution::Nothing, aside("What a fine morning!")]);
}
