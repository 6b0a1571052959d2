//! One chat completion over HTTP.

use std::io::{BufReader, ErrorKind};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use ureq::tls::{RootCerts, TlsConfig};

use super::request::{Dialect, Query};
use super::stream::{self, Event};
use super::{ModelServer, response};
use crate::persona::printable;

const LARGEST_REPLY: u64 = 64 * 1024;
/// Each token of a stream comes in a few hundred bytes of JSON.
const LARGEST_STREAM: u64 = 16 * LARGEST_REPLY;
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

/// Hears all that the model has said so far, each time that grows, and may break off the reply.
pub(super) type Listener<'a> = &'a mut dyn FnMut(&str) -> ControlFlow<()>;

enum Progress {
    SoFar(String),
    Done(Result<String, Failure>),
}

/// The model's words. A refused request is sent again with other fields, and `dialect` becomes the one that worked.
pub(super) fn complete(
    server: &ModelServer,
    dialect: &mut Dialect,
    query: &Query,
    stop: &AtomicBool,
    listener: Listener,
) -> Result<String, Failure> {
    let (started, mut tried) = (Instant::now(), *dialect);
    loop {
        let in_time_left = server.clone().with_timeout(server.timeout.saturating_sub(started.elapsed()));
        let body = tried.body(server.model.as_deref(), query).to_string();
        match (post_unless_stopped(in_time_left, body, stop, listener), tried.next()) {
            (Err(Failure::Refused { status: 400 | 422, .. }), Some(next)) => tried = next,
            (answer, _) => return answer.inspect(|_| *dialect = tried),
        }
    }
}

/// The request runs on a thread of its own, so that `stop` need not wait for a socket.
fn post_unless_stopped(
    server: ModelServer,
    body: String,
    stop: &AtomicBool,
    listener: Listener,
) -> Result<String, Failure> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let request = move || drop(sender.send(Progress::Done(post(&server, &body, &sender))));
    thread::Builder::new().spawn(request).map_err(|_| Failure::Unreachable)?;
    while !stop.load(Ordering::Relaxed) {
        match receiver.recv_timeout(STOP_POLL) {
            Ok(Progress::SoFar(words)) if listener(&words).is_break() => return Ok(words),
            Ok(Progress::Done(answer)) => return answer,
            Ok(Progress::SoFar(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(Failure::Unreachable),
        }
    }
    Err(Failure::Stopped)
}

fn post(server: &ModelServer, body: &str, progress: &SyncSender<Progress>) -> Result<String, Failure> {
    // The conversation and the key go to the address given, and not to a proxy or wherever a redirect points.
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0);
    let config = config.tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build());
    let agent = config.timeout_global(Some(server.timeout)).http_status_as_error(false).build().new_agent();
    let mut request = agent.post(&server.endpoint).content_type("application/json");
    if let Some(key) = server.key_to_send() {
        request = request.header("Authorization", format!("Bearer {key}"));
    }
    let mut response = request.send(body)?;
    if response.status().is_success() && response.body().mime_type() == Some("text/event-stream") {
        return streamed_words(server, response.body_mut(), progress);
    }
    let bytes = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?;
    words_of(server, response.status().as_u16(), &String::from_utf8_lossy(&bytes))
}

/// Hangs up when nobody is listening any more, which tells the server to stop writing.
fn streamed_words(
    server: &ModelServer,
    body: &mut ureq::Body,
    progress: &SyncSender<Progress>,
) -> Result<String, Failure> {
    let mut content = String::new();
    for event in stream::events(BufReader::new(body.with_config().limit(LARGEST_STREAM).reader())) {
        let words = match event.map_err(ureq::Error::from)? {
            Event::Words(words) => words,
            Event::Error(error) => return words_of(server, 200, &error),
        };
        content.push_str(&words);
        if content.len() as u64 > LARGEST_REPLY {
            return Err(Failure::Oversized);
        }
        let so_far = || Progress::SoFar(shown(server, response::spoken(&content)));
        if words.contains(char::is_whitespace) && progress.send(so_far()).is_err() {
            return Err(Failure::Stopped);
        }
    }
    spoken_words(server, &content)
}

fn shown(server: &ModelServer, text: &str) -> String {
    match &server.key {
        Some(key) => printable(text).replace(key, "[key]"),
        None => printable(text),
    }
}

fn spoken_words(server: &ModelServer, content: &str) -> Result<String, Failure> {
    Some(shown(server, response::spoken(content).trim())).filter(|words| !words.is_empty()).ok_or(Failure::Empty)
}

fn words_of(server: &ModelServer, status: u16, reply: &str) -> Result<String, Failure> {
    let complaint = shown(server, &response::complaint(reply));
    let complaint: String = complaint.lines().next().unwrap_or_default().chars().take(LONGEST_COMPLAINT).collect();
    match (status, response::content(reply)) {
        (200..=299, Some(content)) => spoken_words(server, &content),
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
mod tests;
