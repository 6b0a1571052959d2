//! A game as written, not yet checked against the rules.

use std::ops::Range;

use super::words::{Parts, is_closing_word, looks_like_move};
use super::{Problem, Tags};

/// The seventy-five-move rule ends every game before this many half-moves.
pub(super) const MOST_PLIES: usize = 20_000;
/// The memory that one game's notes may take.
pub(super) const MOST_NOTE_MEGABYTES: usize = 2;
const MOST_TAGS: usize = 256;
/// In words. "Group B2" names a square, and is still no game.
const LONGEST_TITLE: usize = 6;
const LONGEST_CLOSING: usize = 200;

/// A piece of what is written around the main line.
pub(super) enum Mark {
    Comment(String),
    Glyph(u8),
    VariationStart,
    /// In a variation: a move number or a move as written.
    Number(String),
    Move(String),
    VariationEnd,
}

#[derive(Default)]
pub(super) struct Draft {
    pub tags: Tags,
    /// The main line's words, each followed by a space.
    pub moves: String,
    /// Each with the number of half-moves before it. `None` if they are not wanted.
    pub marks: Option<Vec<(usize, Mark)>>,
    /// Words after the last move, such as "Black resigns".
    pub closing: String,
    pub problem: Option<Problem>,
    /// Where the game stands in the text, in bytes.
    pub span: Option<Range<usize>>,
    /// The number written before the first move.
    pub first_number: Option<String>,
    pub had_title: bool,
    /// A result has ended it.
    pub is_ended: bool,
    pub open_variations: usize,
    plies: usize,
    has_move: bool,
    mark_bytes: usize,
}

impl Draft {
    pub fn new(keeps_marks: bool) -> Self {
        Self { marks: keeps_marks.then(Vec::new), ..Self::default() }
    }

    /// Titles and remarks between games are not games.
    pub fn is_game(&self) -> bool {
        self.has_move && !(self.opens_with_words() && self.plies <= LONGEST_TITLE) || !self.tags.is_empty()
    }

    pub fn has_move(&self) -> bool {
        self.has_move
    }

    /// Whether a tag of this name belongs to the next game. The first tag coming round again ends a moveless one.
    pub fn is_ended_by_tag(&self, name: &str) -> bool {
        self.plies > 0 || self.open_variations > 0 || self.tags.iter().next().is_some_and(|(first, _)| first == name)
    }

    /// After "Black resigns", move 1 is another game's.
    pub fn is_ended_by_word(&self, word: &Parts) -> bool {
        !self.closing.is_empty() && self.open_variations == 0 && word.opens_game()
    }

    pub fn add_tag(&mut self, name: &str, value: &str) {
        if self.tags.iter().len() < MOST_TAGS {
            self.tags.set(name, value);
        }
    }

    pub fn add_word(&mut self, word: &Parts) {
        if self.open_variations > 0 {
            if !word.number.is_empty() {
                self.mark(|| Mark::Number(word.number.to_owned()));
            }
            if !word.mv.is_empty() {
                self.mark(|| Mark::Move(word.mv.to_owned()));
            }
        } else {
            if word.opens_game() {
                self.drop_title();
            }
            if self.plies == 0 && !word.number.is_empty() {
                self.first_number.get_or_insert_with(|| word.number.to_owned());
            }
            if !word.mv.is_empty() {
                self.add_move(word.mv);
            }
        }
        if self.marks.is_some() {
            word.glyphs().for_each(|glyph| self.mark(|| Mark::Glyph(glyph)));
        }
    }

    fn add_move(&mut self, word: &str) {
        if self.has_move && is_closing_word(word) && self.closing.len() < LONGEST_CLOSING {
            return self.closing.extend([word, " "]);
        }
        self.keep_closing_as_comment();
        self.closing.clear();
        self.plies += 1;
        self.has_move = self.has_move || looks_like_move(word);
        if self.plies > MOST_PLIES {
            return self.report(Problem::TooLong);
        }
        self.moves.push_str(word);
        self.moves.push(' ');
    }

    pub fn keep_closing_as_comment(&mut self) {
        if !self.closing.is_empty() {
            let words = self.closing.clone();
            self.mark(|| Mark::Comment(words));
        }
    }

    pub fn mark(&mut self, mark: impl FnOnce() -> Mark) {
        let Some(marks) = &mut self.marks else { return };
        let mark = mark();
        self.mark_bytes += size_of::<(usize, Mark)>() + if let Mark::Comment(text) = &mark { text.len() } else { 0 };
        if self.mark_bytes > MOST_NOTE_MEGABYTES << 20 {
            return self.report(Problem::TooManyNotes);
        }
        marks.push((self.plies, mark));
    }

    /// Words before the first move number of a game with no tags, the first of which is no move.
    fn drop_title(&mut self) {
        if self.tags.is_empty() && self.opens_with_words() {
            *self = Self { had_title: true, ..Self::new(self.marks.is_some()) };
        }
    }

    fn opens_with_words(&self) -> bool {
        self.moves.split(' ').next().is_some_and(|first| first.len() > 1 && first.chars().all(char::is_alphabetic))
    }

    pub fn add_result(&mut self, result: &str) {
        self.is_ended = true;
        if result != "*" && self.is_game() {
            self.tags.set("Result", result);
        }
    }

    pub fn cover(&mut self, token: Range<usize>) {
        self.span.get_or_insert(token.clone()).end = token.end;
    }

    pub fn report(&mut self, problem: Problem) {
        self.problem.get_or_insert(problem);
    }
}
