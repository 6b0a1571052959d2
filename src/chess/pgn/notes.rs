//! The comments, glyphs and variations around a game's main line.

use super::draft::Mark;
use super::letters::Letters;
use super::writer::{self, Annotation};
use crate::chess::{Game, Position};

/// The glyphs from `!` to `?!`, of which a move has one at most.
const VERDICTS: std::ops::RangeInclusive<u8> = 1..=6;
const EVALUATION: &str = "[%eval ";

/// What is written before the first move, then after each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes(Vec<Note>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Note {
    pub glyphs: Vec<u8>,
    pub asides: Vec<Aside>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Aside {
    Comment(String),
    /// Its words, ready to be written, with the brackets and all that is nested in them.
    Variation(Vec<String>),
}

impl Notes {
    pub fn of(marks: Vec<(usize, Mark)>, game: &Game, letters: Letters) -> Self {
        let mut notes = Self::default();
        let mut marks = marks.into_iter();
        while let Some((plies, mark)) = marks.next() {
            match mark {
                Mark::Glyph(glyph) => notes.entry(plies).glyphs.push(glyph),
                Mark::Comment(text) => notes.comment(plies, &text),
                Mark::VariationStart => {
                    let start = game.positions().get(plies.saturating_sub(1)).copied();
                    let words = variation(start, marks.by_ref().map(|(_, mark)| mark), letters);
                    notes.variation(plies.max(1).min(game.moves().len()), words);
                }
                Mark::Number(_) | Mark::Move(_) | Mark::VariationEnd => {}
            }
        }
        notes
    }

    /// The note that follows so many half-moves.
    pub fn after(&self, plies: usize) -> Option<&Note> {
        self.0.get(plies)
    }

    fn entry(&mut self, plies: usize) -> &mut Note {
        self.0.resize_with(self.0.len().max(plies + 1), Note::default);
        &mut self.0[plies]
    }

    pub fn keep_up_to(&mut self, plies: usize) {
        self.0.truncate(plies + 1);
    }

    pub fn comment(&mut self, plies: usize, text: &str) {
        if !text.trim().is_empty() {
            self.entry(plies).asides.push(Aside::Comment(text.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
    }

    pub fn variation(&mut self, plies: usize, words: Vec<String>) {
        if !words.is_empty() {
            self.entry(plies).asides.push(Aside::Variation(words));
        }
    }

    /// Adds an annotation to each move. A verdict or an evaluation that is there already stands, and nothing is
    /// said twice.
    pub fn add(&mut self, game: &Game, annotations: &[Annotation]) {
        for (plies, ((before, _), annotation)) in (1..).zip(game.plies().zip(annotations)) {
            let note = self.entry(plies);
            let has_verdict = note.glyphs.iter().any(|glyph| VERDICTS.contains(glyph));
            note.glyphs.extend(annotation.glyph.filter(|_| !has_verdict));
            let says =
                |words: &str| note.asides.iter().any(|it| matches!(it, Aside::Comment(it) if it.contains(words)));
            let text = match annotation.comment.strip_prefix(EVALUATION).and_then(|rest| rest.split_once(']')) {
                Some((_, rest)) if says(EVALUATION) => rest.trim(),
                _ => annotation.comment.trim(),
            };
            if !text.is_empty() && !says(text) {
                // After a variation, other programs would take the comment for that line's.
                let comments = note.asides.iter().take_while(|it| matches!(it, Aside::Comment(_))).count();
                note.asides.insert(comments, Aside::Comment(text.to_owned()));
            }
            let line = writer::variation(before, &annotation.variation);
            if !note.asides.iter().any(|it| matches!(it, Aside::Variation(it) if *it == line)) {
                self.variation(plies, line);
            }
        }
    }
}

/// A variation being read. Its positions are `None` once a move could not be followed.
struct Line {
    before_last_move: Option<Position>,
    position: Option<Position>,
}

/// Reads to the end of the variation just opened. Moves are put in standard form as far as they are legal; the rest
/// stays as written.
fn variation(start: Option<Position>, marks: impl Iterator<Item = Mark>, letters: Letters) -> Vec<String> {
    let opened = |position| Line { before_last_move: position, position };
    let (mut lines, mut words) = (vec![opened(start)], vec!["(".to_owned()]);
    let (mut number, mut interrupted) = (None, true);
    for mark in marks {
        let Some(line) = lines.last_mut() else { break };
        if !matches!(mark, Mark::Move(_)) {
            words.extend(number.take());
            interrupted |= !matches!(mark, Mark::Number(_) | Mark::Glyph(_));
        }
        match mark {
            Mark::Number(written) => number = Some(written),
            Mark::Move(written) => {
                let read = line.position.and_then(|before| Some((before, letters.read(&before, &written).ok()?)));
                let number = number.take();
                match read {
                    Some((before, mv)) => words.push(writer::numbered(&before, mv, interrupted)),
                    None => words.extend(number.into_iter().chain([written.replace(char::is_control, "")])),
                }
                *line = Line { before_last_move: line.position, position: read.map(|(before, mv)| before.play(mv)) };
                interrupted = false;
            }
            Mark::Glyph(glyph) => words.push(format!("${glyph}")),
            Mark::Comment(text) => words.extend(writer::comment(&text)),
            Mark::VariationStart => {
                let nested = opened(line.before_last_move);
                lines.push(nested);
                words.push("(".to_owned());
            }
            Mark::VariationEnd => {
                lines.pop();
                words.push(")".to_owned());
                if lines.is_empty() {
                    break;
                }
            }
        }
    }
    with_brackets_attached(words)
}

fn with_brackets_attached(words: Vec<String>) -> Vec<String> {
    let (mut joined, mut opens) = (Vec::<String>::new(), false);
    for word in words {
        match joined.last_mut() {
            // At the start of a line, a word that opens with % would hide the rest of it.
            Some(last) if word.starts_with('%') => last.extend([" ", &word]),
            Some(last) if opens || word == ")" => last.push_str(&word),
            _ => joined.push(word.clone()),
        }
        opens = word == "(";
    }
    joined
}
