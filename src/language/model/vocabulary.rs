//! Words to WordPiece pieces, just as `training/trainer/vocabulary.py` cuts them.

use std::collections::HashMap;

use super::weights::Weights;

/// In characters. Anything longer is unknown.
const LONGEST_WORD: usize = 40;

pub struct Vocabulary {
    pieces: HashMap<&'static str, usize>,
    meanings: HashMap<&'static str, usize>,
    unknown: usize,
    /// Stands before every line.
    pub start: usize,
}

impl Vocabulary {
    pub fn load(weights: &Weights) -> Self {
        let numbered = |name| weights.list(name).zip(0..).collect::<HashMap<_, _>>();
        let pieces = numbered("pieces");
        Self { unknown: pieces["[UNK]"], start: pieces["[CLS]"], meanings: numbered("meanings"), pieces }
    }

    /// A meaning that training never met shares the first row.
    pub fn meaning(&self, name: &str) -> usize {
        self.meanings.get(name).copied().unwrap_or(0)
    }

    pub fn whole(&self, word: &str) -> Option<usize> {
        self.pieces.get(word).copied()
    }

    /// At least one piece.
    pub fn cut(&self, word: &str) -> Vec<usize> {
        let word = word.to_lowercase();
        if let Some(&piece) = self.pieces.get(word.as_str()) {
            return vec![piece];
        }
        let cut = |chunk| self.cut_chunk(chunk).unwrap_or_else(|| vec![self.unknown]);
        let pieces: Vec<usize> = chunks(&word).flat_map(cut).collect();
        if pieces.is_empty() { vec![self.unknown] } else { pieces }
    }

    /// The longest known piece, again and again.
    fn cut_chunk(&self, mut rest: &str) -> Option<Vec<usize>> {
        if rest.chars().count() > LONGEST_WORD {
            return None;
        }
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let prefix = if pieces.is_empty() { "" } else { "##" };
            let (piece, end) = (1..=rest.len())
                .rev()
                .find_map(|end| Some((*self.pieces.get(format!("{prefix}{}", rest.get(..end)?).as_str())?, end)))?;
            pieces.push(piece);
            rest = &rest[end..];
        }
        Some(pieces)
    }
}

/// Each punctuation mark, and the runs of letters between them.
fn chunks(word: &str) -> impl Iterator<Item = &str> {
    let is_mark = |it: char| it.is_ascii_punctuation();
    word.split_whitespace()
        .flat_map(move |part| part.split_inclusive(is_mark))
        .flat_map(move |part| <[&str; 2]>::from(part.split_at(part.trim_end_matches(is_mark).len())))
        .filter(|chunk| !chunk.is_empty())
}
