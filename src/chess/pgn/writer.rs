//! Games in the standard's export format.

use super::Tags;
use super::notes::{Aside, Note, Notes};
use super::reader::{is_chess960, result_of};
use crate::chess::{Color, Game, Move, Position};

const LINE_WIDTH: usize = 79;
/// The seven tags that every game has, without `Result`, and how each says "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];
/// Tags that follow from the game, so that they can't disagree with it.
const DERIVED: [&str; 4] = ["Result", "Variant", "SetUp", "FEN"];

/// What is written after one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// A numeric annotation glyph: 2 is `?`, 4 is `??` and 6 is `?!`.
    pub glyph: Option<u8>,
    /// Free text; empty for none.
    pub comment: String,
    /// Moves that could have been made instead, written as far as they are legal.
    pub variation: Vec<Move>,
}

/// One game with its tags. The result, start position and variant come from the game.
pub fn write(tags: &Tags, game: &Game) -> String {
    write_annotated(tags, game, &[])
}

/// As [`write`], with the first annotation on the first move, and so on.
pub fn write_annotated(tags: &Tags, game: &Game, annotations: &[Annotation]) -> String {
    let mut notes = Notes::default();
    notes.add(game, annotations);
    write_noted(tags, game, &notes)
}

pub(super) fn write_noted(tags: &Tags, game: &Game, notes: &Notes) -> String {
    let result = result_of(tags, game);
    let mut words = notes.after(0).map_or(Vec::new(), asides);
    words.extend(moves_from(game, 0, notes));
    words.push(result.to_owned());
    let head: String = export_tags(tags, game.start(), result).iter().map(tag_line).collect();
    format!("{head}\n{}\n", fill_lines(&words))
}

/// Just the numbered moves, on one line: `1. e4 e5 2. Nf3`.
pub fn movetext(game: &Game) -> String {
    moves_from(game, 0, &Notes::default()).join(" ")
}

fn export_tags(given: &Tags, start: &Position, result: &str) -> Tags {
    let mut tags: Tags = ROSTER.into_iter().chain([("Result", result)]).collect();
    if start.is_chess960() {
        tags.set("Variant", "Chess960");
    } else if let Some(standard) = given.get("Variant").filter(|name| is_chess960(name) == Ok(false)) {
        tags.set("Variant", standard);
    }
    if *start != Position::default() || start.is_chess960() {
        tags.set("SetUp", "1");
        tags.set("FEN", &start.fen());
    }
    for (name, value) in given.iter() {
        if !DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)) {
            tags.set(name, value);
        }
    }
    tags
}

fn tag_line((name, value): (&str, &str)) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The moves after the first `skipped`, with their notes.
pub(super) fn moves_from(game: &Game, skipped: usize, notes: &Notes) -> Vec<String> {
    let mut words = Vec::new();
    let mut interrupted = true;
    for (plies, (before, mv)) in (1..).zip(game.plies()).skip(skipped) {
        words.push(numbered(before, mv, interrupted));
        interrupted = false;
        if let Some(note) = notes.after(plies) {
            words.extend(note.glyphs.iter().map(|glyph| format!("${glyph}")));
            let asides = asides(note);
            interrupted = !asides.is_empty();
            words.extend(asides);
        }
    }
    words
}

fn asides(note: &Note) -> Vec<String> {
    let words = |aside: &Aside| match aside {
        Aside::Comment(text) => comment(text),
        Aside::Variation(words) => words.clone(),
    };
    note.asides.iter().flat_map(words).collect()
}

/// Black's move has a number only where it doesn't follow straight on from White's.
pub(super) fn numbered(before: &Position, mv: Move, interrupted: bool) -> String {
    let san = before.san(mv);
    if interrupted || before.turn() == Color::White { format!("{} {san}", before.move_label()) } else { san }
}

pub(super) fn comment(text: &str) -> Vec<String> {
    let safe = text.replace('{', "(").replace('}', ")").replace(char::is_control, " ");
    let mut words: Vec<String> = Vec::new();
    for word in safe.split_whitespace() {
        match words.last_mut() {
            // At the start of a line these would be taken for an escape or a tag.
            Some(last) if word.starts_with(['%', '[']) => last.extend([" ", word]),
            // Readers look for a command such as [%eval 0.3] on one line.
            Some(last) if last.rsplit(' ').next().is_some_and(is_open_command) => last.extend([" ", word]),
            Some(_) => words.push(word.to_owned()),
            None => words.push(format!("{{ {word}")),
        }
    }
    if let Some(last) = words.last_mut() {
        last.push_str(" }");
    }
    words
}

fn is_open_command(word: &str) -> bool {
    word.starts_with("[%") && !word.ends_with(']')
}

pub(super) fn variation(start: &Position, moves: &[Move]) -> Vec<String> {
    let mut words = Vec::new();
    let mut position = *start;
    for &mv in moves {
        let Some(after) = position.try_play(mv) else { break };
        words.push(numbered(&position, mv, words.is_empty()));
        position = after;
    }
    bracketed(words)
}

pub(super) fn bracketed(mut words: Vec<String>) -> Vec<String> {
    if let Some(first) = words.first_mut() {
        first.insert(0, '(');
    }
    if let Some(last) = words.last_mut() {
        last.push(')');
    }
    words
}

fn fill_lines(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= LINE_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
