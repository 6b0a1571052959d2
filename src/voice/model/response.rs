//! The words in a server's reply, in each of the shapes that servers give it.

use serde_json::Value;

const REASONING_TAGS: [(&str, &str); 3] =
    [("<think>", "</think>"), ("[THINK]", "[/THINK]"), ("<thought>", "</thought>")];

/// All that the model wrote. `None` if the reply is no chat completion.
pub(super) fn content(reply: &str) -> Option<String> {
    serde_json::from_str::<Value>(reply).ok()?.pointer("/choices/0/message").map(text_of)
}

/// The text of a message, or of one piece of a streamed one.
pub(super) fn text_of(message: &Value) -> String {
    match &message["content"] {
        Value::Array(parts) => {
            let spoken = parts.iter().filter(|part| part["type"].as_str().is_none_or(|kind| kind.ends_with("text")));
            spoken.filter_map(|part| part["text"].as_str()).collect()
        }
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

/// What the model said aloud, without its reasoning.
pub(super) fn spoken(content: &str) -> &str {
    REASONING_TAGS.iter().fold(content, |text, (open, close)| {
        let after = text.rsplit_once(close).map_or(text, |(_, after)| after);
        after.split_once(open).map_or(after, |(before, _)| before)
    })
}

/// The server's own account of an error, from JSON or from plain text that is not a web page.
pub(super) fn complaint(reply: &str) -> String {
    match serde_json::from_str::<Value>(reply) {
        Ok(json) => message_in(&json).unwrap_or_default().trim().to_owned(),
        Err(_) if reply.trim_start().starts_with('<') => String::new(),
        Err(_) => reply.trim().to_owned(),
    }
}

fn message_in(json: &Value) -> Option<&str> {
    match json {
        Value::Array(errors) => errors.iter().find_map(message_in),
        Value::Object(fields) => {
            ["message", "error", "errors", "detail", "msg"].iter().find_map(|&name| message_in(fields.get(name)?))
        }
        other => other.as_str(),
    }
}
