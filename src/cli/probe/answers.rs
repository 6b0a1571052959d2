//! Tells the terminal's answers from the keys that were typed among them.

use std::sync::LazyLock;

use regex::Regex;

use crate::cli::picture::{Graphics, Protocol};

const ESCAPE: u8 = 0x1b;
const CTRL_C: char = '\x03';
const CTRL_D: char = '\x04';
const CTRL_U: char = '\x15';
/// Among a terminal's attributes.
const SIXEL: usize = 4;
/// A VT340's, for a terminal that doesn't say.
const FEWEST_COLOURS: usize = 16;

#[derive(Default)]
pub struct Answers {
    /// An escape sequence that has not ended yet.
    sequence: Vec<u8>,
    keys: Vec<u8>,
    is_waiting: bool,
    attributes: Vec<usize>,
    name: String,
    cell: Option<(usize, usize)>,
    colours: Option<usize>,
}

impl Answers {
    /// The attributes have been asked for.
    pub fn expect(&mut self) {
        self.is_waiting = true;
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn keys_typed(&self) -> usize {
        self.keys.len()
    }

    pub fn has_sixel(&self) -> bool {
        self.attributes.iter().skip(1).any(|&attribute| attribute == SIXEL)
    }

    pub fn push(&mut self, byte: u8) {
        let mut sequence = std::mem::take(&mut self.sequence);
        sequence.push(byte);
        match &sequence[..] {
            [ESCAPE, b'P', b'>', b'|', name @ .., ESCAPE, b'\\'] => self.name = String::from_utf8_lossy(name).into(),
            [ESCAPE, b'P'] | [ESCAPE, b'P', b'>', ..] => self.sequence = sequence,
            [.., ESCAPE] => self.sequence = vec![ESCAPE],
            [ESCAPE, b'[', parameters @ .., last @ b'@'..=b'~'] => self.control(parameters, *last),
            [ESCAPE, b'[', ..] | [ESCAPE, b'O'] => self.sequence = sequence,
            [ESCAPE, b'O', _] => {}
            _ => self.keys.push(byte),
        }
    }

    /// Any other sequence is an arrow key or the like, which has nothing to act on yet.
    fn control(&mut self, parameters: &[u8], last: u8) {
        let parameters = String::from_utf8_lossy(parameters);
        let numbers: Vec<usize> = parameters.trim_start_matches('?').split(';').flat_map(str::parse).collect();
        match (last, &numbers[..]) {
            (b'c', _) if parameters.starts_with('?') => (self.attributes, self.is_waiting) = (numbers, false),
            (b't', &[6, height, width]) => self.cell = Some((width, height)),
            (b'S', &[1, 0, colours]) => self.colours = Some(colours),
            _ => {}
        }
    }

    pub fn graphics(&self) -> Option<Graphics> {
        let is_named = |names: &[&str]| names.iter().any(|name| self.name.to_lowercase().starts_with(name));
        let protocol = match self.colours {
            _ if self.is_waiting || is_named(&["tmux", "zellij"]) => return None,
            _ if is_named(&["kitty", "ghostty"]) => Protocol::Kitty,
            _ if is_named(&["iterm2", "wezterm"]) => Protocol::Iterm2,
            colours if self.has_sixel() && colours.is_none_or(|colours| colours >= FEWEST_COLOURS) => {
                Protocol::Sixel { colours: colours.unwrap_or(FEWEST_COLOURS) }
            }
            _ => return None,
        };
        Some(Graphics::new(protocol, self.cell))
    }

    pub fn typed(&self) -> Typed {
        let (mut text, mut has_ended) = (String::new(), false);
        for key in String::from_utf8_lossy(&self.keys).replace("\r\n", "\n").chars() {
            match key {
                '\r' | '\n' => text.push('\n'),
                '\x7f' | '\x08' if !text.ends_with('\n') => _ = text.pop(),
                CTRL_C | CTRL_U => text.truncate(text.rfind('\n').map_or(0, |end| end + 1)),
                CTRL_D => has_ended |= text.is_empty() || text.ends_with('\n'),
                '\t' => text.push(' '),
                _ if key.is_control() => {}
                _ => text.push(key),
            }
        }
        Typed { text, has_ended, is_answer_due: self.is_waiting }
    }
}

/// What the user typed before the prompt was there to read it.
#[derive(Default)]
pub struct Typed {
    text: String,
    /// Ctrl-D was pressed on an empty line.
    pub has_ended: bool,
    is_answer_due: bool,
}

impl Typed {
    /// The next line that was ended with Enter.
    pub fn next_line(&mut self) -> Option<String> {
        let mut line: String = self.text.drain(..=self.text.find('\n')?).collect();
        line.pop();
        Some(line)
    }

    pub fn take_rest(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// An answer that comes after we stopped waiting reaches the line editor, which keeps its numbers as if typed.
    pub fn without_late_answer(&mut self, line: String) -> String {
        static REMAINS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(6[1-5](;[0-9]*)+|1(;[0-9]+)+)c").expect("a test uses the pattern"));
        if !self.is_answer_due || !REMAINS.is_match(&line) {
            return line;
        }
        self.is_answer_due = false;
        REMAINS.replace(&line, "").into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hear(bytes: &str) -> Answers {
        let mut answers = Answers::default();
        answers.expect();
        bytes.bytes().for_each(|byte| answers.push(byte));
        answers
    }

    #[test]
    fn each_terminal_gets_its_own_protocol() {
        let protocol = |bytes| hear(bytes).graphics().map(|graphics| graphics.protocol);
        assert_eq!(protocol("\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c"), Some(Protocol::Kitty));
        assert_eq!(protocol("\x1bP>|iTerm2 3.5.0\x1b\\\x1b[?62;4c"), Some(Protocol::Iterm2));
        assert_eq!(protocol("\x1b[?1;0;256S\x1b[?63;1;2;4;6c"), Some(Protocol::Sixel { colours: 256 }));
        assert_eq!(protocol("\x1b[?1;3;0S\x1b[?62;4c"), Some(Protocol::Sixel { colours: 16 }));
        for none in ["\x1b[?64;1;2;6;22c", "\x1b[?4;6c", "\x1bP>|tmux 3.5\x1b\\\x1b[?1;2;4c", "\x1b[?62;4", ""] {
            assert_eq!(protocol(none), None, "{none:?}");
        }
    }

    #[test]
    fn keys_among_the_answers_are_kept_in_order() {
        let answers = hear("e4\r\x1b\x1b[6;20;10tNf\x1b[A6\x7f3\n\x1bOAwhy \x1bP>|XTerm(379)\x1b\\é\x1b[?63;4c");
        assert_eq!(answers.graphics().map(|graphics| graphics.cell), Some((10, 20)));
        let mut typed = answers.typed();
        assert_eq!(
            [typed.next_line(), typed.next_line(), typed.next_line()],
            [Some("e4".into()), Some("Nf3".into()), None]
        );
        assert_eq!(typed.take_rest(), "why é");
    }

    #[test]
    fn a_late_answer_is_taken_out_of_one_line_and_only_if_it_was_due() {
        let mut typed = hear("").typed();
        assert_eq!(typed.without_late_answer("e464;1;2;6;22c".into()), "e4");
        assert_eq!(typed.without_late_answer("1;2c".into()), "1;2c");
        assert_eq!(hear("\x1b[?1;2c").typed().without_late_answer("1;2c".into()), "1;2c");
    }
}
