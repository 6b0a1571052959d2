//! Reads a persona from a file in any of its formats, within limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Fault, PersonaError};
use super::{Persona, card, charx, picture, plain, text, yaml};

/// The extensions by which a file in the user's folder is taken for a persona.
pub(super) const EXTENSIONS: [&str; 7] = ["yaml", "yml", "json", "png", "charx", "txt", "md"];

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Yaml,
    Json,
    Picture,
    Charx,
    Plain,
}

impl Format {
    /// Judged by the file's opening bytes where its name doesn't settle it.
    fn of(path: &Path, opening: &[u8]) -> Result<Self, Fault> {
        if opening.starts_with(picture::SIGNATURE) {
            return Ok(Self::Picture);
        } else if opening.starts_with(charx::SIGNATURE) || extension(path) == "charx" {
            return Ok(Self::Charx);
        } else if let Some(format) = picture::other_format(opening) {
            return Err(Fault::OtherPicture(format));
        }
        Ok(match extension(path).as_str() {
            "yaml" | "yml" => Self::Yaml,
            "json" => Self::Json,
            "png" => return Err(Fault::UnknownFormat),
            other => {
                let text = text::decode(opening)?;
                if text.trim_start().starts_with('{') {
                    Self::Json
                } else if other != "md"
                    && text.lines().any(|line| line.starts_with("name:"))
                    && !plain::has_card_heading(&text)
                {
                    Self::Yaml
                } else {
                    Self::Plain
                }
            }
        })
    }

    /// What to call the format, and the most megabytes that are read of it.
    fn limit(self) -> (&'static str, usize) {
        match self {
            Self::Yaml => ("a persona file", 1),
            Self::Plain => ("a plain-text card", 1),
            Self::Json => ("a JSON card", 4),
            Self::Picture => ("a picture", 32),
            Self::Charx => ("a CHARX card", 128),
        }
    }

    fn check_size(self, bytes: &[u8]) -> Result<(), Fault> {
        let (kind, megabytes) = self.limit();
        if bytes.len() > megabytes << 20 { Err(Fault::TooLarge { kind, megabytes }) } else { Ok(()) }
    }
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The persona in a file. Its `id` is the file's full path.
pub fn load(path: &Path) -> Result<Persona, PersonaError> {
    let opened = File::open(path).map_err(Fault::from);
    let persona = opened.and_then(|file| read(path, file)).map_err(|fault| fault.of(path))?;
    let full_path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    Ok(Persona { id: text::printable(&full_path.to_string_lossy()), ..persona })
}

/// The persona that a file of this name and content would hold.
#[cfg(feature = "tools")]
pub fn from_bytes(path: &Path, bytes: &[u8]) -> Option<Persona> {
    read(path, bytes).ok()
}

fn read(path: &Path, mut file: impl Read) -> Result<Persona, Fault> {
    const OPENING: u64 = 4096;
    let mut bytes = Vec::new();
    file.by_ref().take(OPENING).read_to_end(&mut bytes)?;
    let format = Format::of(path, &bytes)?;
    file.take((format.limit().1 << 20) as u64).read_to_end(&mut bytes)?;
    format.check_size(&bytes)?;
    if matches!(format, Format::Picture | Format::Charx) {
        let card_in = if format == Format::Picture { picture::card_in } else { charx::card_in };
        bytes = card_in(&bytes, Format::Json.limit().1)?;
        Format::Json.check_size(&bytes)?;
    }
    let text = text::decode(&bytes)?;
    match format {
        Format::Yaml => yaml::parse(&text).map(|persona| Persona { yaml: Some(text), ..persona }),
        Format::Json | Format::Picture | Format::Charx => card::parse(&text),
        Format::Plain => plain::parse(&text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::persona::charx::tests::archive_with;
    use crate::persona::picture::tests::picture_with;

    fn load_saved(name: &str, content: &[u8]) -> Result<Persona, String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), content).unwrap();
        load(&folder.path().join(name)).map_err(|error| error.to_string())
    }

    #[test]
    fn tells_the_formats_apart_whatever_the_file_is_called() {
        let json = r#"{"name": "Zoë"}"#;
        let picture = picture_with(&[("chara", json)]);
        let archive = archive_with("card.json", json);
        let files: [(&str, &[u8]); 9] = [
            ("a.charx", &archive),
            ("a.zip", &archive),
            ("a.YAML", "name: Zoë".as_bytes()),
            ("a.yaml.txt", "# Mine\nname: Zoë".as_bytes()),
            ("a.json", json.as_bytes()),
            ("a", json.as_bytes()),
            ("a.png", &picture),
            ("a.jpg", &picture),
            ("a.txt", "Zoë\nPersonality: calm".as_bytes()),
        ];
        for (name, content) in files {
            assert_eq!(load_saved(name, content).unwrap().name, "Zoë", "{name}");
        }
    }

    #[test]
    fn json_may_hold_any_line_separator() {
        let json = "{\"name\": \"A\", \"first_mes\": \"a\u{2028}b\u{2029}c\u{85}d\"}";
        for (name, content) in [("a.json", json.into()), ("a.png", picture_with(&[("chara", json)]))] {
            assert_eq!(load_saved(name, &content).unwrap().first_message, crate::persona::CardText::new("a\nb\nc\nd"));
        }
    }

    #[test]
    fn a_refusal_names_the_file_and_the_cause() {
        let large = format!("name: A\n#{}", "x".repeat(1 << 20));
        let huge_picture = [picture::SIGNATURE, &vec![0; 32 << 20]].concat();
        let (bomb, no_card) = (archive_with("card.json", &" ".repeat(5 << 20)), archive_with("other.json", "{}"));
        let files: [(&str, &[u8], &str); 10] = [
            ("bomb.charx", &bomb, "4 MB"),
            ("other.charx", &no_card, "card.json"),
            ("saved.png", b"RIFF\x10\0\0\0WEBPVP8 ", "WebP"),
            ("saved.webp", b"RIFF\x10\0\0\0WEBPVP8X", "WebP"),
            ("noise.png", b"\x01\x02\x03", "not a persona"),
            ("large.yaml", large.as_bytes(), "1 MB"),
            ("huge.png", &huge_picture, "32 MB"),
            ("empty.json", b"", "empty"),
            ("photo.png", b"\xff\xd8\xff\xe0", "JPEG"),
            ("broken.yaml", b"name: [a", "line"),
        ];
        for (name, content, cause) in files {
            let refusal = load_saved(name, content).unwrap_err();
            assert!(refusal.contains(name) && refusal.contains(cause), "{refusal}");
        }
    }
}
