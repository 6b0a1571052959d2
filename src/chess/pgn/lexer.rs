//! Characters to tokens.

use std::io::{self, Read};
use std::ops::Range;

use super::draft::MOST_NOTE_MEGABYTES;
use super::source::Source;

/// Longer words and tags are cut short. No move is this long, so a cut word is still reported as bad.
const LONGEST_WORD: usize = 32;
const LONGEST_TAG: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A tag pair, in `Lexer::name` and `Lexer::text`.
    Tag,
    /// A move, a move number, a result or an annotation, in `Lexer::text`.
    Word,
    /// In `Lexer::text`, if comments are kept.
    Comment,
    VariationStart,
    VariationEnd,
    UnclosedComment,
    UnclosedTag,
}

pub(super) struct Lexer<'a> {
    source: Source<'a>,
    pub name: String,
    pub text: String,
    /// Otherwise they cost no memory.
    pub keeps_comments: bool,
    token_start: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(utf8: impl Read + 'a) -> Self {
        let source = Source::new(utf8);
        Lexer { source, name: String::new(), text: String::new(), keeps_comments: false, token_start: 0 }
    }

    /// Where the last token stands, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.token_start..self.source.offset()
    }

    /// Passes over a `)` that touches the last token, and tells whether there was one.
    pub fn skip_bracket(&mut self) -> bool {
        self.source.take_if(|c| c == ')').is_some()
    }

    pub fn comment_follows(&mut self) -> bool {
        self.source.peek() == Some('{') || self.source.peek() == Some(' ') && self.source.then_comes("{")
    }

    pub fn next_token(&mut self) -> io::Result<Option<Token>> {
        let token = self.scan();
        self.source.take_failure().map_or(Ok(token), Err)
    }

    fn scan(&mut self) -> Option<Token> {
        loop {
            let at_line_start = self.source.at_line_start();
            self.token_start = self.source.offset();
            match self.source.take()? {
                ';' => return Some(self.comment_until("", '\n')),
                '%' if at_line_start => self.source.skip_while(|c| c != '\n'),
                '{' => return Some(self.comment()),
                '[' if self.source.peek() == Some('%') => return Some(self.comment_until("[", ']')),
                '[' => return Some(self.tag()),
                '(' => return Some(Token::VariationStart),
                ')' => return Some(Token::VariationEnd),
                c if is_gap(c) => {}
                first => return Some(self.word(first)),
            }
        }
    }

    /// One that is never closed must not swallow the next game.
    fn comment(&mut self) -> Token {
        self.text.clear();
        while let Some(character) = self.source.peek() {
            if character == '[' && self.source.at_line_start() && self.source.then_comes("Event \"") {
                break;
            }
            self.source.take();
            if character == '}' {
                return Token::Comment;
            }
            self.push_comment(character);
        }
        Token::UnclosedComment
    }

    /// A comment without braces: the rest of a line, or a command such as `[%clk 0:05:00]`.
    fn comment_until(&mut self, opening: &str, last: char) -> Token {
        opening.clone_into(&mut self.text);
        while let Some(character) = self.source.take_if(|c| c != '\n') {
            self.push_comment(character);
            if character == last {
                break;
            }
        }
        Token::Comment
    }

    /// A comment cut short here is too long for its game, which is then refused.
    fn push_comment(&mut self, character: char) {
        if self.keeps_comments && self.text.len() <= MOST_NOTE_MEGABYTES << 20 {
            self.text.push(character);
        }
    }

    fn word(&mut self, first: char) -> Token {
        self.text.clear();
        self.text.push(plain_dash(first));
        loop {
            while let Some(next) = self.source.take_if(|c| first != '*' && !ends_word(c)) {
                if self.text.len() < LONGEST_WORD {
                    self.text.push(plain_dash(next));
                }
            }
            if !self.take_bracketed_promotion() {
                return Token::Word;
            }
        }
    }

    /// Takes the `(Q)` of `a8(Q)`, which is no variation.
    fn take_bracketed_promotion(&mut self) -> bool {
        let found = self.source.peek() == Some('(')
            && self.text.trim_end_matches(['=', '+']).ends_with(['1', '8'])
            && matches!(self.source.ahead(2), [b'A'..=b'Z' | b'q' | b'r' | b'b' | b'n', b')', ..]);
        if found && self.text.len() < LONGEST_WORD {
            (0..3).for_each(|_| self.text.extend(self.source.take()));
        }
        found && self.text.ends_with(')')
    }

    fn tag(&mut self) -> Token {
        self.name.clear();
        self.text.clear();
        self.skip_spaces();
        while let Some(next) = self.source.take_if(|c| c.is_ascii_alphanumeric() || "_+#=:-".contains(c)) {
            if self.name.len() < LONGEST_TAG {
                self.name.push(next);
            }
        }
        self.skip_spaces();
        let closed = if self.source.take_if(|c| c == '"').is_some() { self.quoted_value() } else { self.bare_value() };
        if closed { Token::Tag } else { Token::UnclosedTag }
    }

    /// Only a quote before the closing bracket ends the value, because many programs don't escape the others.
    fn quoted_value(&mut self) -> bool {
        while let Some(next) = self.source.take_if(|c| c != '\n') {
            match next {
                '\\' => {
                    let escaped = self.source.take_if(|c| c == '"' || c == '\\');
                    self.push_value(escaped.unwrap_or('\\'));
                }
                '"' => {
                    let spaced = self.skip_spaces();
                    if self.source.take_if(|c| c == ']').is_some() {
                        return true;
                    }
                    self.push_value('"');
                    if spaced {
                        self.push_value(' ');
                    }
                }
                other => self.push_value(other),
            }
        }
        // An unescaped backslash at the end of the value hid the closing quote.
        let hidden_end = self.text.trim_end().strip_suffix("\"]").map(|value| format!("{value}\\"));
        hidden_end.map(|value| self.text = value).is_some()
    }

    /// A value with no quotes, or with the curly ones of a word processor.
    fn bare_value(&mut self) -> bool {
        while let Some(next) = self.source.take_if(|c| c != '\n' && c != ']') {
            self.push_value(next);
        }
        self.text = self.text.trim().trim_matches(['“', '”', '„', '\'', '"']).to_owned();
        self.source.take_if(|c| c == ']').is_some()
    }

    fn push_value(&mut self, character: char) {
        if self.text.len() < LONGEST_TAG {
            self.text.push(character);
        }
    }

    fn skip_spaces(&mut self) -> bool {
        let is_space = |c: char| c != '\n' && c.is_whitespace();
        let found = self.source.peek().is_some_and(is_space);
        self.source.skip_while(is_space);
        found
    }
}

/// What separates words. Byte-order marks and DOS end-of-file marks turn up wherever files were joined.
fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ']' | '}' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

fn ends_word(character: char) -> bool {
    !character.is_ascii_alphanumeric()
        && (is_gap(character) || matches!(character, '{' | '(' | ')' | '[' | ';' | '$' | '*'))
}

fn plain_dash(character: char) -> char {
    if matches!(character, '\u{2010}'..='\u{2015}' | '\u{2212}') { '-' } else { character }
}
