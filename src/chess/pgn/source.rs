//! UTF-8 to characters, whatever line ends the file was saved with.

use std::io::{self, ErrorKind, Read};

const BUFFER_BYTES: usize = 8 * 1024;
const LONGEST_CHARACTER: usize = 4;

/// A stream of characters in which every line ends in `\n`. A failed read ends it, and is kept for the caller.
pub(super) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    /// The bytes that have left the buffer.
    discarded: usize,
    /// Where `next` starts.
    offset: usize,
    exhausted: bool,
    failure: Option<io::Error>,
    next: Option<char>,
    at_line_start: bool,
}

impl<'a> Source<'a> {
    pub fn new(utf8: impl Read + 'a) -> Self {
        let mut source = Source {
            input: Box::new(utf8),
            buffer: vec![0; BUFFER_BYTES].into_boxed_slice(),
            start: 0,
            end: 0,
            discarded: 0,
            offset: 0,
            exhausted: false,
            failure: None,
            next: None,
            at_line_start: true,
        };
        source.next = source.next_character();
        source
    }

    /// How many bytes have been taken.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }

    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.next
    }

    #[inline]
    pub fn take(&mut self) -> Option<char> {
        let taken = self.next?;
        self.at_line_start = taken == '\n';
        self.offset = self.discarded + self.start;
        self.next = self.next_character();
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
    fn next_character(&mut self) -> Option<char> {
        match self.buffer[..self.end].get(self.start) {
            Some(&byte @ (b'\n' | b' '..=b'~')) => {
                self.start += 1;
                Some(char::from(byte))
            }
            _ => self.unusual_character(),
        }
    }

    #[cold]
    fn unusual_character(&mut self) -> Option<char> {
        let (character, length) = match *self.ahead(LONGEST_CHARACTER) {
            [] => return None,
            [0, ..] => {
                self.failure = Some(io::Error::new(
                    ErrorKind::InvalidData,
                    "this is not a text file, or is UTF-16 with no byte-order mark",
                ));
                (self.start, self.exhausted) = (self.end, true);
                return None;
            }
            [b'\r', b'\n', ..] => ('\n', 2),
            [b'\r', ..] => ('\n', 1),
            [byte, ..] if byte.is_ascii() => (char::from(byte), 1),
            ref bytes => {
                let chunk = bytes[..bytes.len().min(LONGEST_CHARACTER)].utf8_chunks().next()?;
                chunk.valid().chars().next().map_or((char::REPLACEMENT_CHARACTER, 1), |c| (c, c.len_utf8()))
            }
        };
        self.start += length;
        Some(character)
    }

    /// The bytes after the peeked character: at least `wanted` of them, unless the input ends first.
    pub fn ahead(&mut self, wanted: usize) -> &[u8] {
        while self.end - self.start < wanted && !self.exhausted {
            self.refill();
        }
        &self.buffer[self.start..self.end]
    }

    #[cold]
    fn refill(&mut self) {
        self.buffer.copy_within(self.start..self.end, 0);
        self.discarded += self.start;
        (self.start, self.end) = (0, self.end - self.start);
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.exhausted) = (Some(error), true),
        }
    }
}
