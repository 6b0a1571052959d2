//! "Was that b or d?": the squares of a reply again, with a word for each file.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::voice::{
    Speaker,
    naming::{GERMAN_FILES, PHONETIC_FILES},
    sentences, slots,
};

/// A square by its letter, perhaps within a written move, or one that was spelt already.
static SQUARE: LazyLock<Regex> = LazyLock::new(|| {
    let written = r"(?<lead>[KQRBN][a-h]?[1-8]?x?|[a-h]x)?(?<letter>[a-h])";
    let pattern = format!(
        r"\b(?:{written}|(?<word>(?i:{})) )(?<rank>[1-8])\b(?:=[QRBN])?[+#]?",
        [PHONETIC_FILES, GERMAN_FILES].concat().join("|")
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

pub fn names_a_square(said: &str) -> bool {
    SQUARE.is_match(said)
}

/// Every file's word begins with its letter.
fn file_of(square: &Captures) -> u8 {
    square
        .name("letter")
        .or(square.name("word"))
        .map_or(0, |name| name.as_str().as_bytes()[0].to_ascii_lowercase() - b'a')
}

fn spelt(sentence: &str, words: [&str; 8]) -> String {
    let spell = |square: &Captures| {
        if square.name("word").is_some() {
            return square[0].to_owned();
        }
        let name = format!("{} {}", words[usize::from(file_of(square))], &square["rank"]);
        if square.name("lead").is_some() { format!("{} ({name})", &square[0]) } else { name }
    };
    SQUARE.replace_all(sentence, spell).into_owned()
}

/// Each once, and only those on the files that were `heard`, if any were.
fn squares_alone(sentences: &[&str], heard: &[u8]) -> String {
    let mut names: Vec<String> = Vec::new();
    for square in sentences.iter().flat_map(|it| SQUARE.captures_iter(it)) {
        let is_new = names.iter().all(|it| !it.eq_ignore_ascii_case(&square[0]));
        if is_new && (heard.is_empty() || heard.contains(&file_of(&square))) {
            names.push(square[0].to_owned());
        }
    }
    format!("{}.", names.join(", "))
}

impl Speaker<'_> {
    /// If just one of the letters in doubt was said, that comes first.
    pub(super) fn spell(&mut self, said: &str, doubted: &[u8]) {
        let words = self.file_words();
        let has = |text: &str, file: u8| SQUARE.captures_iter(text).any(|square| file_of(&square) == file);
        let heard: Vec<u8> = (0..8).filter(|file| doubted.contains(file) && has(said, *file)).collect();
        let is_choice = doubted.iter().any(|&file| file != doubted[0]);
        if heard.is_empty() && is_choice {
            self.say("spell.neither", &[]);
        } else if let (&[file], true) = (&heard[..], is_choice) {
            let (letter, word) = (char::from(b'A' + file).to_string(), words[usize::from(file)]);
            self.say("spell.letter", slots![letter = letter, word = word]);
        }
        let is_meant = |it: &&str| names_a_square(it) && (heard.is_empty() || heard.iter().any(|&file| has(it, file)));
        let meant: Vec<&str> = sentences::split(said).into_iter().filter(is_meant).collect();
        if meant.iter().all(|&sentence| spelt(sentence, words) == sentence) {
            // The same words again would be no help.
            return self.sentence(squares_alone(&meant, &heard));
        }
        meant.into_iter().for_each(|sentence| self.sentence(spelt(sentence, words)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_are_spelt_in_words_and_beside_notation() {
        assert_eq!(spelt("Pawn to e4.", GERMAN_FILES), "Pawn to Eva 4.");
        let spelt = |sentence| spelt(sentence, PHONETIC_FILES);
        assert_eq!(spelt("My rook on b8 attacks d8."), "My rook on bravo 8 attacks delta 8.");
        assert_eq!(spelt("7. Nbd2 exd4+"), "7. Nbd2 (delta 2) exd4+ (delta 4)");
        assert_eq!(spelt("Pawn to echo 4."), "Pawn to echo 4.");
        assert_eq!(squares_alone(&["You play pawn to echo 4.", "I play pawn to delta 5."], &[]), "echo 4, delta 5.");
        assert!(!names_a_square("Chess960 has a 3 minute clock."));
    }
}
