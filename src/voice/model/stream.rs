//! A reply that arrives as server-sent events, a few letters at a time.

use std::io::{self, BufRead};

use serde_json::Value;

use super::response;

pub(super) enum Event {
    Words(String),
    /// The body of an error that the server met after it had begun.
    Error(String),
}

/// The events that matter, up to the one that ends the reply.
pub(super) fn events(body: impl BufRead) -> impl Iterator<Item = io::Result<Event>> {
    let lines = body.split(b'\n').map(|line| line.map(|line| String::from_utf8_lossy(&line).trim().to_owned()));
    let is_end = |line: &io::Result<String>| line.as_ref().is_ok_and(|line| payload(line) == Some("[DONE]"));
    lines.take_while(move |line| !is_end(line)).filter_map(|line| line.map(|line| event(&line)).transpose())
}

/// Older builds of llama.cpp send an error under a field of that name.
fn payload(line: &str) -> Option<&str> {
    line.strip_prefix("data:").or_else(|| line.strip_prefix("error:")).map(str::trim_start)
}

fn event(line: &str) -> Option<Event> {
    let payload = payload(line)?;
    let json: Value = serde_json::from_str(payload).ok()?;
    match json.pointer("/choices/0/delta") {
        Some(delta) => Some(Event::Words(response::text_of(delta))),
        None => (!response::complaint(payload).is_empty()).then(|| Event::Error(payload.to_owned())),
    }
}
