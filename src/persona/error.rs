//! Why a persona could not be had.

use std::io;
use std::path::{Path, PathBuf};

use super::text::one_line;

#[derive(Debug, thiserror::Error)]
pub enum PersonaError {
    #[error("there is no persona called \"{}\"; {}", one_line(.name), advice(.suggestion, .known))]
    Unknown { name: String, suggestion: Option<String>, known: Vec<String> },
    #[error("{}: {fault}", one_line(&.path.to_string_lossy()))]
    File { path: PathBuf, fault: Fault },
}

fn advice(suggestion: &Option<String>, known: &[String]) -> String {
    match suggestion {
        Some(id) => format!("did you mean {id}?"),
        None => format!("choose from {}, or give the path of a file", known.join(", ")),
    }
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("can't be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("too large: the limit for {kind} is {megabytes} MB")]
    TooLarge { kind: &'static str, megabytes: usize },
    #[error("its aliases expand past the limit of {megabytes} MB")]
    ExpandsTooFar { megabytes: usize },
    #[error("its brackets are nested too deeply")]
    NestedTooDeeply,
    #[error("the file is empty")]
    Empty,
    #[error("not a persona or a character card: expected YAML, JSON, PNG, CHARX or plain text")]
    UnknownFormat,
    #[error("this is a {0} picture, and only a PNG can be read as a card (download the card as PNG or JSON)")]
    OtherPicture(&'static str),
    #[error("not a valid CHARX card: {}", one_line(.0))]
    Charx(String),
    #[error("the compressed card inside the picture is damaged, or over the limit of {megabytes} MB")]
    CompressedCard { megabytes: usize },
    #[error("not a valid persona: {}{}", one_line(.cause), .advice.map(|advice| format!(" ({advice})")).unwrap_or_default())]
    Yaml { cause: String, advice: Option<&'static str> },
    #[error("not a valid character card: {}", one_line(&.0.to_string()))]
    Json(#[from] serde_json::Error),
    #[error("the picture is damaged or cut short: {}", one_line(&.0.to_string()))]
    Picture(#[from] png::DecodingError),
    #[error("the picture holds no character card (sites and editors often strip it; download the original)")]
    NoCard,
    #[error("the card inside the picture is damaged: {0}")]
    Base64(#[from] base64::DecodeError),
    #[error("the character has no name")]
    NoName,
    #[error("a plain-text card needs the name on its first line, then headings such as \"Personality:\"")]
    NoHeadings,
}

impl Fault {
    pub(super) fn of(self, path: &Path) -> PersonaError {
        PersonaError::File { path: path.to_owned(), fault: self }
    }
}
