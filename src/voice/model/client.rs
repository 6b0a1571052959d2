//! One chat completion over HTTP.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use ureq::tls::{RootCerts, TlsConfig};

use super::request::{Dialect, Query};
use super::{ModelServer, response};
use crate::persona::printable;

const LARGEST_REPLY: u64 = 64 * 1024;
const LONGEST_COMPLAINT: usize = 300;
const STOP_POLL: Duration = Duration::from_millis(25);

/// Each is worded to follow "The model's server".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Failure {
    #[error("can't be reached")]
    Unreachable,
    #[error("has no secure connection that this system trusts ({0})")]
    Untrusted(String),
    #[error("wants a key, which is never sent over plain http to another machine (use https)")]
    KeyWithheld,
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

/// The model's words. A refused request is sent again with other fields, and `dialect` becomes the one that worked.
pub(super) fn complete(
    server: &ModelServer,
    dialect: &mut Dialect,
    query: &Query,
    stop: &AtomicBool,
) -> Result<String, Failure> {
    let (started, mut tried) = (Instant::now(), *dialect);
    loop {
        let in_time_left = server.clone().with_timeout(server.timeout.saturating_sub(started.elapsed()));
        let body = tried.body(server.model.as_deref(), query).to_string();
        match (post_unless_stopped(in_time_left, body, stop), tried.next()) {
            (Err(Failure::Refused { status: 400 | 422, .. }), Some(next)) => tried = next,
            (answer, _) => return answer.inspect(|_| *dialect = tried),
        }
    }
}

/// The request runs on a thread of its own, so that `stop` need not wait for a socket.
fn post_unless_stopped(server: ModelServer, body: String, stop: &AtomicBool) -> Result<String, Failure> {
    let (sender, receiver) = mpsc::channel();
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

fn post(server: &ModelServer, body: &str) -> Result<String, Failure> {
    // The conversation and the key go to the address given, and not to a proxy or wherever a redirect points.
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0);
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is far lighter than aws-lc")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into());
    let config = config.tls_config(tls.root_certs(RootCerts::PlatformVerifier).build());
    let agent = config.timeout_global(Some(server.timeout)).http_status_as_error(false).build().new_agent();
    let mut request = agent.post(&server.endpoint).content_type("application/json");
    if let Some(key) = server.key_to_send() {
        request = request.header("Authorization", format!("Bearer {key}"));
    }
    let mut response = request.send(body)?;
    let bytes = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?;
    words_of(server, response.status().as_u16(), &String::from_utf8_lossy(&bytes))
}

fn words_of(server: &ModelServer, status: u16, reply: &str) -> Result<String, Failure> {
    let shown = |text: &str| match &server.key {
        Some(key) => printable(text).replace(key, "[key]"),
        None => printable(text),
    };
    let complaint: String =
        shown(&response::complaint(reply)).lines().next().unwrap_or_default().chars().take(LONGEST_COMPLAINT).collect();
    match (status, response::content(reply)) {
        (200..=299, Some(content)) if content.is_empty() => Err(Failure::Empty),
        (200..=299, Some(content)) => Ok(shown(&content)),
        // Some gateways pass on an error with a status of 200.
        (200..=299, None) if complaint.is_empty() => Err(Failure::Garbled),
        (401 | 403, _) if server.key.is_some() && server.key_to_send().is_none() => Err(Failure::KeyWithheld),
        _ => Err(Failure::Refused { status, complaint }),
    }
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::BodyExceedsLimit(_) | ureq::Error::LargeResponseHeader(..) => Self::Oversized,
            ureq::Error::Protocol(_) => Self::Garbled,
            ureq::Error::Rustls(cause) => Self::Untrusted(printable(&cause.to_string())),
            // This is how a failed handshake arrives.
            ureq::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
                Self::Untrusted(printable(&cause.to_string()))
            }
            _ => Self::Unreachable,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::loopback::{Behaviour, Loopback, saying};
    use super::super::request::{Author, Message};
    use super::*;

    fn ask(server: &ModelServer, stop: bool) -> Result<String, Failure> {
        ask_in(&mut Dialect::default(), server, stop)
    }

    fn ask_in(dialect: &mut Dialect, server: &ModelServer, stop: bool) -> Result<String, Failure> {
        let messages = vec![Message { role: Author::User, content: "Hello".to_owned() }];
        complete(server, dialect, &Query { messages, max_tokens: 40, seed: 1 }, &AtomicBool::new(stop))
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
}
