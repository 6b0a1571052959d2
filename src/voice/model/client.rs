//! One chat completion over HTTP.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::ModelServer;
use crate::persona::printable;

const LARGEST_REPLY: u64 = 64 * 1024;
const LONGEST_COMPLAINT: usize = 120;
const STOP_POLL: Duration = Duration::from_millis(25);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Message {
    pub role: Author,
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Author {
    System,
    User,
    Assistant,
}

#[derive(Clone, Debug)]
pub(super) struct Query {
    pub messages: Vec<Message>,
    pub max_tokens: u32,
    pub seed: u32,
}

/// Each is worded to follow "The model's server".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Failure {
    #[error("can't be reached")]
    Unreachable,
    #[error("took too long")]
    TimedOut,
    #[error("was interrupted")]
    Stopped,
    #[error("answered {status}{}", explain(*.status, .complaint))]
    Refused { status: u16, complaint: String },
    #[error("sent an oversized reply")]
    Oversized,
    #[error("sent something that is not a chat completion")]
    Garbled,
    #[error("sent an empty reply")]
    Empty,
}

fn explain(status: u16, complaint: &str) -> String {
    let usual_cause = match status {
        300..=399 => " (redirects are not followed)",
        401 | 403 => " (is the key right?)",
        404 => " (are the URL and the model's name right?)",
        503 => " (loading, or busy)",
        _ => "",
    };
    if complaint.is_empty() { usual_cause.to_owned() } else { format!(", \"{complaint}\"{usual_cause}") }
}

/// The model's words. The request runs on a thread of its own, so that `stop` need not wait for a socket.
pub(super) fn complete(server: &ModelServer, query: &Query, stop: &AtomicBool) -> Result<String, Failure> {
    let (sender, receiver) = mpsc::channel();
    let (server, body) = (server.clone(), request_body(server, query).to_string());
    thread::Builder::new().spawn(move || sender.send(post(&server, &body))).map_err(|_| Failure::Unreachable)?;
    while !stop.load(Ordering::Relaxed) {
        match receiver.recv_timeout(STOP_POLL) {
            Ok(answer) => return answer,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(Failure::Unreachable),
        }
    }
    Err(Failure::Stopped)
}

fn request_body(server: &ModelServer, query: &Query) -> Value {
    json!({
        "model": server.model.as_deref().unwrap_or("default"),
        "messages": query.messages,
        "max_tokens": query.max_tokens,
        "temperature": 0.8,
        "seed": query.seed,
        "stream": false,
        // Reasoning would use up the tokens. llama.cpp reads the first of these and Ollama the second.
        "chat_template_kwargs": { "enable_thinking": false },
        "reasoning_effort": "none",
    })
}

fn post(server: &ModelServer, body: &str) -> Result<String, Failure> {
    // The conversation and the key go to the address given, and not to a proxy or wherever a redirect points.
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0);
    let agent = config.timeout_global(Some(server.timeout)).http_status_as_error(false).build().new_agent();
    let mut request = agent.post(&server.endpoint).content_type("application/json");
    if let Some(key) = &server.key {
        request = request.header("Authorization", format!("Bearer {key}"));
    }
    let mut response = request.send(body)?;
    let bytes = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?;
    let reply = String::from_utf8_lossy(&bytes);
    let shown = |text: &str| match &server.key {
        Some(key) => printable(text).replace(key, "[key]"),
        None => printable(text),
    };
    if response.status().is_success() {
        return content(&reply).map(|content| shown(&content));
    }
    let complaint =
        shown(&complaint(&reply)).lines().next().unwrap_or_default().chars().take(LONGEST_COMPLAINT).collect();
    Err(Failure::Refused { status: response.status().as_u16(), complaint })
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::BodyExceedsLimit(_) | ureq::Error::LargeResponseHeader(..) => Self::Oversized,
            ureq::Error::Protocol(_) => Self::Garbled,
            _ => Self::Unreachable,
        }
    }
}

/// What the model said aloud. Its reasoning, whether in a field of its own or in `<think>`, is left out.
fn content(reply: &str) -> Result<String, Failure> {
    let reply: Value = serde_json::from_str(reply).map_err(|_| Failure::Garbled)?;
    let message = reply.pointer("/choices/0/message").ok_or(Failure::Garbled)?;
    let content = message["content"].as_str().unwrap_or_default();
    let after_thinking = content.rsplit_once("</think>").map_or(content, |(_, after)| after);
    match after_thinking.split_once("<think>").map_or(after_thinking, |(before, _)| before).trim() {
        "" => Err(Failure::Empty),
        spoken => Ok(spoken.to_owned()),
    }
}

/// The server's own account of an error: `error.message`, `error`, or plain text that is not a web page.
fn complaint(reply: &str) -> String {
    match serde_json::from_str::<Value>(reply) {
        Ok(json) => json["error"]["message"].as_str().or(json["error"].as_str()).unwrap_or_default().to_owned(),
        Err(_) if reply.trim_start().starts_with('<') => String::new(),
        Err(_) => reply.trim().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::loopback::{Behaviour, Loopback, saying};
    use super::*;

    fn ask(server: &ModelServer, stop: bool) -> Result<String, Failure> {
        let messages = vec![Message { role: Author::User, content: "Hello".to_owned() }];
        complete(server, &Query { messages, max_tokens: 40, seed: 1 }, &AtomicBool::new(stop))
    }

    fn answer_to(behaviour: Behaviour) -> Result<String, Failure> {
        ask(&Loopback::start(vec![behaviour]).server().with_key("sesame"), false)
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
    fn reasoning_is_never_spoken() {
        for json in [
            r#"{"content": "Hi.", "reasoning_content": "Hmm."}"#,
            r#"{"content": "Hi.", "reasoning": "Hmm."}"#,
            r#"{"content": "<think>Hmm.</think>\nHi."}"#,
            r#"{"content": "Hmm.</think>Hi."}"#,
        ] {
            assert_eq!(answer_to(message(json)).unwrap(), "Hi.", "{json}");
        }
    }

    #[test]
    fn a_reply_without_words_is_empty() {
        for json in [r#"{"content": " "}"#, r#"{"content": null, "reasoning": "Hmm."}"#, r#"{"content": "<think>Hm"}"#]
        {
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
}
