//! Bytes to characters, whatever encoding and line ends the file was saved with.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

const BUFFER_BYTES: usize = 8 * 1024;
const LONGEST_CHARACTER: usize = 4;

/// A stream of characters in which every line ends in `\n`. A failed read ends it, and is kept for the caller.
pub(super) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    exhausted: bool,
    failure: Option<io::Error>,
    next: Option<char>,
    at_line_start: bool,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let (input, failure) = match as_eight_bit(input) {
            Ok(input) => (input, None),
            Err(error) => (Box::new(io::empty()) as Box<dyn Read>, Some(error)),
        };
        let buffer = vec![0; BUFFER_BYTES].into_boxed_slice();
        let mut source =
            Source { input, buffer, start: 0, end: 0, exhausted: false, failure, next: None, at_line_start: true };
        source.next = source.decode();
        source
    }

    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.next
    }

    #[inline]
    pub fn take(&mut self) -> Option<char> {
        let taken = self.next?;
        self.at_line_start = taken == '\n';
        self.next = self.decode();
        Some(taken)
    }

    #[inline]
    pub fn take_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        if self.next.is_some_and(wanted) { self.take() } else { None }
    }

    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.take_if(&wanted).is_some() {}
    }

    #[inline]
    pub fn at_line_start(&self) -> bool {
        self.at_line_start
    }

    /// Whether `text` follows the peeked character.
    pub fn then_comes(&mut self, text: &str) -> bool {
        self.ahead(text.len()).starts_with(text.as_bytes())
    }

    /// Why the stream ended early, if it did.
    #[inline]
    pub fn take_failure(&mut self) -> Option<io::Error> {
        if self.next.is_none() { self.failure.take() } else { None }
    }

    #[inline]
    fn decode(&mut self) -> Option<char> {
        match self.buffer[..self.end].get(self.start) {
            Some(&byte @ (b'\n' | b' '..=b'~')) => {
                self.start += 1;
                Some(char::from(byte))
            }
            _ => self.decode_unusual(),
        }
    }

    #[cold]
    fn decode_unusual(&mut self) -> Option<char> {
        let (character, length) = match *self.ahead(LONGEST_CHARACTER) {
            [] => return None,
            [0, ..] => {
                self.failure = Some(io::Error::new(ErrorKind::InvalidData, "this is not a text file"));
                (self.start, self.exhausted) = (self.end, true);
                return None;
            }
            [b'\r', b'\n', ..] => ('\n', 2),
            [b'\r', ..] => ('\n', 1),
            [byte, ..] if byte.is_ascii() => (char::from(byte), 1),
            ref bytes => beyond_ascii(&bytes[..bytes.len().min(LONGEST_CHARACTER)]),
        };
        self.start += length;
        Some(character)
    }

    /// The unread bytes: at least `wanted` of them, unless the input ends first.
    fn ahead(&mut self, wanted: usize) -> &[u8] {
        while self.end - self.start < wanted && !self.exhausted {
            self.refill();
        }
        &self.buffer[self.start..self.end]
    }

    #[cold]
    fn refill(&mut self) {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.exhausted) = (Some(error), true),
        }
    }
}

/// Decided character by character, since collections are often stitched together from UTF-8 and Latin-1 files.
fn beyond_ascii(bytes: &[u8]) -> (char, usize) {
    match bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(character) => (character, character.len_utf8()),
        None => {
            let (text, _) = WINDOWS_1252.decode_without_bom_handling(&bytes[..1]);
            (text.chars().next().unwrap_or(char::REPLACEMENT_CHARACTER), 1)
        }
    }
}

/// Turns UTF-16 into UTF-8, and leaves anything else as it is.
fn as_eight_bit<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    let encoding = utf16_flavour(&head);
    let whole = Cursor::new(head).chain(input);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        None => Box::new(whole),
    })
}

fn utf16_flavour(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    }
}
