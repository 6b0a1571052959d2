//! A persona file's text, and text made safe to print.

use super::error::Fault;
use crate::decoding;

/// Reads text in any usual encoding, with any line ends and with or without a code fence around it.
/// Every line keeps its number.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = decoding::decode(bytes)?;
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Fault::UnknownFormat);
    }
    let text = without_fence(printable(&text));
    if text.trim().is_empty() { Err(Fault::Empty) } else { Ok(text) }
}

fn without_fence(text: String) -> String {
    let trimmed = text.trim();
    let inside = trimmed.strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    match inside {
        Some((_language, body)) => {
            let lines_above = text.lines().take_while(|line| line.trim().is_empty()).count() + 1;
            "\n".repeat(lines_above) + body
        }
        None => text,
    }
}

/// The text without anything that could command a terminal or reorder what it shows. Line ends become `\n`.
pub fn printable(text: &str) -> String {
    let plain = |c| match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '\u{a0}' | '\u{202f}' => Some(' '),
        '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ if c.is_control() => None,
        _ => Some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// [`printable`], with each run of white space as one space.
pub(super) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_encoding_that_editors_save() {
        let text = "name: Zoë’s\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let saved = [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            b"name:\xa0Zo\xeb\x92s\r\n".to_vec(),
            b"name: Zo\xeb\x92s\r".to_vec(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn a_code_fence_goes_and_lines_keep_their_numbers() {
        assert_eq!(decode(b"\n```yaml\nname: A\n```\n").unwrap(), "\n\nname: A\n");
    }

    #[test]
    fn refuses_binary_and_empty_files() {
        assert!(matches!(decode(b"GIF89a\0\0\x01"), Err(Fault::UnknownFormat)));
        assert!(matches!(decode(b"n\0a\0m\0e\0"), Err(Fault::UnknownFormat)));
        assert!(matches!(decode(b" \n"), Err(Fault::Empty)));
    }

    #[test]
    fn drops_what_could_command_a_terminal() {
        assert_eq!(printable("a\x1b[2J\u{9b}b\u{202e}\x07\r\nc"), "a[2Jb\nc");
        assert_eq!(one_line(" a\n\tb "), "a b");
    }
}
