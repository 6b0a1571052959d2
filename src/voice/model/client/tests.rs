use super::super::loopback::{Behaviour, Loopback, saying};
use super::super::request::{Author, Message};
use super::*;

fn ask(server: &ModelServer, stop: bool) -> Result<String, Failure> {
    ask_in(&mut Dialect::default(), server, stop)
}

fn ask_in(dialect: &mut Dialect, server: &ModelServer, stop: bool) -> Result<String, Failure> {
    let messages = vec![Message { role: Author::User, content: "Hello".to_owned() }];
    let query = Query { messages, max_tokens: 40, seed: 1, is_streamed: false };
    complete(server, dialect, &query, &AtomicBool::new(stop), &mut |_| ControlFlow::Continue(()))
}

fn answer_to(behaviour: Behaviour) -> Result<String, Failure> {
    ask(&Loopback::start(vec![behaviour; 4]).server().with_key("sesame"), false)
}

fn message(json: &str) -> Behaviour {
    Behaviour::Reply(200, format!(r#"{{"choices": [{{"message": {json}}}]}}"#))
}

#[test]
fn sends_what_both_servers_need() {
    let loopback = Loopback::start(vec![saying("Hi.")]);
    assert_eq!(ask(&loopback.server().with_model("tiny").with_key("sesame"), false).unwrap(), "Hi.");
    let request = loopback.next_request();
    assert!(request.head.starts_with("POST /v1/chat/completions ") && request.head.contains("Bearer sesame"));
    assert_eq!(request.body["model"], "tiny");
    assert_eq!(request.body["max_tokens"], 40);
    assert_eq!(request.body["reasoning_effort"], "none");
    assert_eq!(request.body["chat_template_kwargs"]["enable_thinking"], false);
}

#[test]
fn a_service_that_refuses_fields_is_asked_in_those_it_knows_and_from_then_on_at_once() {
    let services: [(u16, &[&str]); 3] = [
        (422, &["model", "messages", "max_tokens", "temperature", "stream"]),
        (400, &["model", "messages", "max_completion_tokens", "seed"]),
        (400, &["model", "messages"]),
    ];
    for (status, known) in services {
        let (loopback, mut dialect) = (Loopback::start(vec![Behaviour::Strict(status, known); 5]), Dialect::Local);
        assert_eq!(ask_in(&mut dialect, &loopback.server(), false).unwrap(), "Hi.");
        loopback.requests();
        assert_eq!(ask_in(&mut dialect, &loopback.server(), false).unwrap(), "Hi.");
        assert_eq!(loopback.requests().len(), 1);
    }
}

#[test]
fn a_refusal_for_want_of_a_withheld_key_says_so() {
    let server = ModelServer::new("http://box").unwrap().with_key("sesame");
    assert_eq!(words_of(&server, 401, "no key"), Err(Failure::KeyWithheld));
}

#[test]
fn reasoning_is_never_spoken() {
    for json in [
        r#"{"content": "Hi.", "reasoning_content": "Hmm."}"#,
        r#"{"content": "Hi.", "reasoning": "Hmm."}"#,
        r#"{"content": "<think>Hmm.</think>\nHi."}"#,
        r#"{"content": "Hmm.</think>Hi."}"#,
        r#"{"content": "[THINK]Hmm.[/THINK]Hi."}"#,
        r#"{"content": [{"type": "thinking", "text": "Hmm."}, {"type": "text", "text": "Hi."}]}"#,
    ] {
        assert_eq!(answer_to(message(json)).unwrap(), "Hi.", "{json}");
    }
}

#[test]
fn a_reply_without_words_is_empty() {
    for json in [r#"{"content": " "}"#, r#"{"content": null, "reasoning": "Hmm."}"#, r#"{"content": "<think>Hm"}"#] {
        assert_eq!(answer_to(message(json)), Err(Failure::Empty), "{json}");
    }
}

#[test]
fn errors_of_every_shape_are_explained() {
    for (status, body, expected) in [
        (503, r#"{"error": {"code": 503, "message": "Loading model"}}"#, "503, \"Loading model\" (loading"),
        (503, r#"{"error": {"code": null, "message": "server busy"}}"#, "server busy"),
        (400, r#"{"error": {"code": 400, "message": "exceeds the context size"}}"#, "context size"),
        (404, r#"{"error": {"code": "not_found", "message": "pull it first"}}"#, "the model's name"),
        (404, r#"{"error": "no such model"}"#, "no such model"),
        (400, r#"[{"error": {"code": 400, "message": "key expired"}}]"#, "key expired"),
        (422, r#"{"object": "error", "message": {"detail": [{"msg": "too many inputs"}]}}"#, "too many inputs"),
        (429, r#"{"detail": "slow down"}"#, "slow down"),
        (200, r#"{"error": {"message": "no credit"}}"#, "no credit"),
        (500, "Internal\x1b Server Error\nmore", "500, \"Internal Server Error\""),
        (401, r#"{"error": {"message": "bad key sesame"}}"#, "bad key [key]"),
    ] {
        let failure = answer_to(Behaviour::Reply(status, body.to_owned())).unwrap_err().to_string();
        assert!(failure.contains(expected), "{failure}");
    }
}

#[test]
fn huge_and_garbled_replies_are_refused() {
    assert_eq!(answer_to(saying(&"la ".repeat(100_000))), Err(Failure::Oversized));
    assert_eq!(answer_to(Behaviour::Reply(200, "<html>".to_owned())), Err(Failure::Garbled));
    assert_eq!(answer_to(Behaviour::Reply(200, r#"{"choices": []}"#.to_owned())), Err(Failure::Garbled));
    assert_eq!(answer_to(Behaviour::HangUp), Err(Failure::Unreachable));
}

#[test]
fn a_redirect_is_not_followed() {
    let loopback = Loopback::start(vec![Behaviour::Redirect, saying("Followed.")]);
    assert!(matches!(ask(&loopback.server(), false), Err(Failure::Refused { status: 302, .. })));
}

#[test]
fn a_server_that_stalls_is_given_up_on() {
    for behaviour in [Behaviour::Stall, Behaviour::StallInBody] {
        let server = Loopback::start(vec![behaviour]).server().with_timeout(Duration::from_millis(100));
        assert_eq!(ask(&server, false), Err(Failure::TimedOut));
    }
}

#[test]
fn the_stop_flag_ends_the_wait() {
    assert_eq!(ask(&Loopback::start(vec![Behaviour::Stall]).server(), true), Err(Failure::Stopped));
}
