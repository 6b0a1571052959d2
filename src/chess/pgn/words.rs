//! What a word among the moves is: a move number, a move, a glyph, a result, or part of a closing remark.

use crate::chess::Color;

/// The symbols that stand for numeric annotation glyphs.
const GLYPHS: [(&str, u8); 26] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("N", 146),
    ("TN", 146),
];
const LOSING: [&str; 7] = ["resigns", "resigned", "resign", "lost", "loses", "forfeits", "flagged"];
const WINNING: [&str; 4] = ["wins", "won", "win", "mates"];
const DRAWING: [&str; 3] = ["draw", "drawn", "stalemate"];
const OTHER_CLOSING: [&str; 16] = [
    "white",
    "black",
    "and",
    "by",
    "on",
    "the",
    "game",
    "time",
    "agreed",
    "agreement",
    "repetition",
    "resignation",
    "mate",
    "checkmate",
    "check",
    "ch",
];

/// A word taken apart, as `12.Nf3!±` is. Any part may be empty.
#[derive(Default)]
pub(super) struct Parts<'a> {
    pub number: &'a str,
    pub mv: &'a str,
    marks: &'a str,
}

impl<'a> Parts<'a> {
    pub fn of(word: &'a str) -> Self {
        if let [b'a'..=b'z' | b'A'..=b'Z', .., b'1'..=b'8'] = word.as_bytes() {
            return Parts { mv: word, ..Parts::default() };
        }
        let (number, rest) = word.split_at(word.len() - without_number(word).len());
        let body = rest.trim_end_matches(['!', '?', '.']);
        let body =
            if is_null_move(body) { body } else { body.trim_end_matches(|c: char| !c.is_alphanumeric() && c != ')') };
        match body {
            "e.p" | "ep" => Parts { number, mv: "", marks: &rest[body.len()..] },
            _ if rest.starts_with('$') || matches!(body, "N" | "TN") => Parts { number, mv: "", marks: rest },
            mv => Parts { number, mv, marks: &rest[body.len()..] },
        }
    }

    /// Whether the number is that of White's first move.
    pub fn opens_game(&self) -> bool {
        matches!(self.number, "1" | "1." | "1-" | "1:")
    }

    /// A move's own glyph, then the position's.
    pub fn glyphs(&self) -> impl Iterator<Item = u8> {
        let glyph = |symbol: &str| match symbol.strip_prefix('$') {
            Some(digits) => digits.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
            None => GLYPHS.iter().find(|(known, _)| *known == symbol).map(|&(_, glyph)| glyph),
        };
        let marks = self.marks.trim_end_matches('.');
        let after_check = if glyph(marks).is_some() { marks } else { marks.trim_start_matches(['+', '#']) };
        let of_position = after_check.trim_start_matches(['!', '?']);
        let of_move = &after_check[..after_check.len() - of_position.len()];
        [glyph(of_move), glyph(of_position)].into_iter().flatten()
    }
}

fn without_number(word: &str) -> &str {
    if word.starts_with("0-0") || word == "0000" {
        return word;
    }
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.strip_prefix(['-', ':']) {
        Some(after) if rest.len() < word.len() && !after.starts_with('-') => after,
        _ => rest.trim_start_matches(['.', '…']),
    }
}

/// The standard spelling of a result.
pub(super) fn as_result(word: &str) -> Option<&'static str> {
    match word.strip_suffix(['.', '!']).unwrap_or(word) {
        "*" => Some("*"),
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "1/2:1/2" | "½-½" | "½:½" | "1/2" | "½" | "0.5-0.5" | ".5-.5" => Some("1/2-1/2"),
        _ => None,
    }
}

pub(super) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "@@@@" | "0000")
}

pub(super) fn looks_like_move(word: &str) -> bool {
    let names_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']));
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    names_square && letters <= 4
}

/// One of the words with which people end a score, as in "Black resigns".
pub(super) fn is_closing_word(word: &str) -> bool {
    let lists = [&LOSING[..], &WINNING, &DRAWING, &OTHER_CLOSING];
    word.ends_with(|c: char| c.is_ascii_alphabetic())
        && lists.into_iter().flatten().any(|known| known.eq_ignore_ascii_case(word))
}

/// The result that closing words give. Where they name no side, it is the one to move that loses.
pub(super) fn result_in_words(words: &str, to_move: Color) -> Option<&'static str> {
    let mut named = None;
    for word in words.to_lowercase().split(' ') {
        let winner = match word {
            _ if DRAWING.contains(&word) => return Some("1/2-1/2"),
            _ if LOSING.contains(&word) => !named.unwrap_or(to_move),
            _ if WINNING.contains(&word) => named.unwrap_or(!to_move),
            _ => {
                named = Color::ALL.into_iter().find(|color| color.name() == word).or(named);
                continue;
            }
        };
        return Some(winner.pick("1-0", "0-1"));
    }
    None
}
