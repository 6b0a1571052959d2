//! What Tab offers at the prompt: legal moves, and the commonest things to say.

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use crate::chess::Position;

const PHRASES: &[&str] = &[
    "board",
    "castle kingside",
    "castle queenside",
    "coach mode on",
    "flip the board",
    "help",
    "hint",
    "legal moves",
    "let me try again",
    "my games",
    "new game",
    "offer a draw",
    "play easier",
    "play harder",
    "quit",
    "resign",
    "review the game",
    "settings",
    "show the fen",
    "show the moves",
    "show the pgn",
    "teach me chess",
    "threats",
    "undo",
    "what opening is this?",
    "who is winning?",
    "why?",
];
const FILE_VERBS: [&str; 4] = ["load ", "open ", "save ", "export "];

#[derive(Default)]
pub struct Completions {
    pub position: Position,
}

impl Completions {
    /// Where the text to replace starts, and what could replace it.
    fn offers(&self, typed: &str) -> (usize, Vec<String>) {
        let word = typed.rsplit(' ').next().unwrap_or(typed);
        let mut moves: Vec<String> = self.position.legal_moves().iter().map(|&mv| self.position.san(mv)).collect();
        moves.sort();
        let mut offers = starting_with(word, moves.iter().map(String::as_str));
        if offers.is_empty() {
            offers = starting_with(&capitalised(word), moves.iter().map(String::as_str));
        }
        let phrases =
            if typed.is_empty() { Vec::new() } else { starting_with(&typed.to_lowercase(), PHRASES.iter().copied()) };
        match (word == typed, phrases.is_empty()) {
            (true, _) => (0, [offers, phrases].concat()),
            (false, false) => (0, phrases),
            (false, true) => (typed.len() - word.len(), offers),
        }
    }
}

fn starting_with<'a>(start: &str, all: impl Iterator<Item = &'a str>) -> Vec<String> {
    all.filter(|one| one.starts_with(start)).map(str::to_owned).collect()
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        if FILE_VERBS.iter().any(|verb| line.starts_with(verb)) {
            let (start, files) = FilenameCompleter::new().complete_path(line, cursor)?;
            let names = files.into_iter().map(|file| file.replacement);
            return Ok((start, names.filter(|name| !name.contains(char::is_control)).collect()));
        }
        Ok(self.offers(&line[..cursor]))
    }
}

impl Hinter for Completions {
    type Hint = String;
}
impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_and_phrases_are_offered() {
        let offers = |typed| {
            let (start, offers) = Completions::default().offers(typed);
            (start, offers.join(","))
        };
        assert_eq!(offers("nf"), (0, "Nf3".into()));
        assert_eq!(offers("b"), (0, "b3,b4,board".into()));
        assert_eq!(offers("Show the f"), (0, "show the fen".into()));
        assert_eq!(offers("what if Nc"), (8, "Nc3".into()));
        assert_eq!(Completions::default().offers("").1.len(), 20);
    }
}
