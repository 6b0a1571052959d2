//! Finds where each game starts and ends, and which of its words are moves, without playing any.

use std::io::{self, Read};

use super::error::Problem;
use super::lexer::{Lexer, Token};
use super::tags::Tags;

/// The seventy-five-move rule ends every game before this many half-moves.
pub(super) const MOST_PLIES: usize = 20_000;
const MOST_TAGS: usize = 256;
/// In words. "Group B2" names a square, and is still no game.
const LONGEST_TITLE: usize = 6;

/// A game as written, not yet checked against the rules.
#[derive(Default)]
pub(super) struct Draft {
    pub tags: Tags,
    /// The main line's words, each followed by a space.
    pub moves: String,
    pub problem: Option<Problem>,
    plies: usize,
    open_variations: usize,
    has_move: bool,
}

impl Draft {
    /// Titles and remarks between games are not games.
    fn is_game(&self) -> bool {
        self.has_move && !(self.opens_with_words() && self.plies <= LONGEST_TITLE) || !self.tags.is_empty()
    }

    /// Whether a tag of this name belongs to the next game. The first tag coming round again ends a moveless one.
    fn is_ended_by_tag(&self, name: &str) -> bool {
        self.plies > 0 || self.open_variations > 0 || self.tags.iter().next().is_some_and(|(first, _)| first == name)
    }

    fn add_tag(&mut self, name: &str, value: &str) {
        if self.tags.iter().len() < MOST_TAGS {
            self.tags.set(name, value);
        }
    }

    fn add_move(&mut self, word: &str) {
        self.plies += 1;
        self.has_move = self.has_move || looks_like_move(word);
        if self.plies > MOST_PLIES {
            return self.report(Problem::TooLong);
        }
        self.moves.push_str(word);
        self.moves.push(' ');
    }

    /// Words before the first move number of a game with no tags, the first of which is no move.
    fn drop_title(&mut self) {
        if self.tags.is_empty() && self.opens_with_words() {
            *self = Self::default();
        }
    }

    fn opens_with_words(&self) -> bool {
        self.moves.split(' ').next().is_some_and(|first| first.len() > 1 && first.chars().all(char::is_alphabetic))
    }

    fn add_result(&mut self, result: &str) {
        if result != "*" && self.is_game() {
            self.tags.set("Result", result);
        }
    }

    fn report(&mut self, problem: Problem) {
        self.problem.get_or_insert(problem);
    }
}

pub(super) struct Splitter<'a> {
    lexer: Lexer<'a>,
    /// The lexer holds a tag that belongs to the next game.
    tag_waiting: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Splitter { lexer: Lexer::new(input), tag_waiting: false }
    }

    pub fn next_draft(&mut self) -> io::Result<Option<Draft>> {
        loop {
            let mut draft = Draft::default();
            let more = self.fill(&mut draft)?;
            if draft.open_variations > 0 {
                draft.report(Problem::UnclosedVariation);
            }
            if draft.is_game() {
                return Ok(Some(draft));
            }
            if !more {
                return Ok(None);
            }
        }
    }

    /// "[diagram here]" among the moves is no tag: those have a capital and a value.
    fn is_remark(&self) -> bool {
        let Lexer { name, text, .. } = &self.lexer;
        !name.eq_ignore_ascii_case("Event") && (text.is_empty() || name.starts_with(char::is_lowercase))
    }

    /// Reads to the end of one game. False if that is also the end of the input.
    fn fill(&mut self, draft: &mut Draft) -> io::Result<bool> {
        if std::mem::take(&mut self.tag_waiting) {
            draft.add_tag(&self.lexer.name, &self.lexer.text);
        }
        while let Some(token) = self.lexer.next_token()? {
            match token {
                Token::Tag if draft.has_move && self.is_remark() => {}
                Token::Tag if draft.is_ended_by_tag(&self.lexer.name) => {
                    self.tag_waiting = true;
                    return Ok(true);
                }
                Token::Tag => draft.add_tag(&self.lexer.name, &self.lexer.text),
                Token::Word if draft.open_variations > 0 => {}
                Token::Word => {
                    if let Some(result) = as_result(&self.lexer.text) {
                        draft.add_result(result);
                        return Ok(true);
                    }
                    if self.lexer.text.starts_with("1.") && !self.lexer.text.starts_with("1..") {
                        draft.drop_title();
                    }
                    if let Some(word) = as_move(&self.lexer.text) {
                        draft.add_move(word);
                    }
                }
                Token::VariationStart => draft.open_variations += 1,
                Token::VariationEnd if draft.open_variations == 0 => draft.report(Problem::UnopenedVariation),
                Token::VariationEnd => draft.open_variations -= 1,
                Token::UnclosedTag => draft.report(Problem::UnclosedTag),
                Token::UnclosedComment => {
                    draft.report(Problem::UnclosedComment);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// The standard spelling of a result.
pub(super) fn as_result(word: &str) -> Option<&'static str> {
    match word {
        "*" => Some("*"),
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "½:½" | "1/2" | "½" | "0.5-0.5" => Some("1/2-1/2"),
        _ => None,
    }
}

/// The word without its move number and its marks of opinion, unless nothing else is left.
fn as_move(word: &str) -> Option<&str> {
    if let [b'a'..=b'z' | b'A'..=b'Z', .., b'1'..=b'8'] = word.as_bytes() {
        return Some(word);
    }
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_with_zeros = word.starts_with("0-0") || word == "0000";
    let unnumbered = if starts_with_zeros { word } else { after_digits.trim_start_matches(['.', '…']) };
    let bare = unnumbered.trim_end_matches(['!', '?', '.']);
    let is_remark = word.starts_with('$') || matches!(bare, "e.p" | "ep" | "N" | "TN");
    (is_null_move(bare) || !is_remark && bare.contains(char::is_alphanumeric)).then_some(bare)
}

pub(super) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "@@@@" | "0000")
}

fn looks_like_move(word: &str) -> bool {
    let names_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']));
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    names_square && letters <= 4
}
