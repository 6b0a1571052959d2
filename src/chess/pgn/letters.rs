//! Plays a main line in whichever language's piece letters it is written.

use super::Problem;
use super::words::{is_null_move, looks_like_move};
use crate::chess::{Game, Move, Position, SanError};

/// One language's letters for the king, queen, rook, bishop and knight.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Letters {
    language: &'static str,
    pieces: &'static str,
}

const ENGLISH: Letters = Letters { language: "English", pieces: "KQRBN" };
const FOREIGN: [Letters; 8] = [
    Letters { language: "German", pieces: "KDTLS" },
    Letters { language: "Spanish or Italian", pieces: "RDTAC" },
    Letters { language: "French", pieces: "RDTFC" },
    Letters { language: "Portuguese", pieces: "RDTBC" },
    Letters { language: "Dutch", pieces: "KDTLP" },
    Letters { language: "Polish", pieces: "KHWGS" },
    Letters { language: "Czech", pieces: "KDVSJ" },
    Letters { language: "Hungarian", pieces: "KVBFH" },
];

impl Letters {
    pub fn read(self, position: &Position, written: &str) -> Result<Move, SanError> {
        if self == ENGLISH {
            return position.parse_san(written);
        }
        let english = |c: char| self.pieces.find(c).map_or(c, |index| char::from(ENGLISH.pieces.as_bytes()[index]));
        let is_piece = |c: char| piece_letters(written).any(|letter| letter == c);
        position.parse_san(&written.chars().map(|c| if is_piece(c) { english(c) } else { c }).collect::<String>())
    }

    /// A failure comes with the number of moves that were played.
    fn play(self, start: &Position, moves: &[&str]) -> Result<Game, (usize, Problem)> {
        let mut game = Game::new(*start);
        for (ply, &word) in moves.iter().enumerate() {
            let position = *game.position();
            let played = self.read(&position, word).and_then(|mv| game.record(mv).map_err(|_| SanError::Illegal));
            played.map_err(|cause| (ply, self.problem(position.move_label(), word.to_owned(), cause)))?;
        }
        Ok(game)
    }

    fn problem(self, label: String, written: String, cause: SanError) -> Problem {
        if is_null_move(&written) {
            Problem::NullMove { label }
        } else if self == ENGLISH {
            Problem::Move { label, written, cause }
        } else {
            Problem::ForeignMove { label, written, language: self.language, cause }
        }
    }
}

/// The capitals that stand for the piece moved and the piece promoted to. `E4` and `CXD4` have none.
fn piece_letters(word: &str) -> impl Iterator<Item = char> {
    let is_move = word.len() > 2 && looks_like_move(word);
    let mut rest = word.chars();
    let moved = rest.next().filter(|_| rest.as_str().contains(|c: char| ('a'..='h').contains(&c)));
    let promoted = word.trim_end_matches(')').chars().next_back();
    [moved, promoted].into_iter().flatten().filter(move |c| is_move && c.is_uppercase())
}

/// The first move with a piece letter that English doesn't account for, and that letter.
pub(super) fn first_foreign<'a>(moves: &[&'a str]) -> Option<(&'a str, char)> {
    let any = |wanted: fn(&[u8]) -> bool| moves.iter().any(|word| wanted(word.as_bytes()));
    let is_foreign = |letter: char| match letter {
        // A score that gives some pawns no letter has not given one to others.
        'P' => any(|word| matches!(word, [b'a'..=b'h', b'1'..=b'8'])) && !any(|word| word.starts_with(b"N")),
        'B' | 'E' => false,
        // Whoever writes "D4" means a pawn by "Dxe5".
        'A'..='H' => !any(|word| matches!(word, [b'A'..=b'H', b'1'..=b'8'])) || !any(|word| word.starts_with(b"N")),
        _ => !ENGLISH.pieces.contains(letter),
    };
    let is_coordinates = |word: &str| matches!(word.as_bytes(), [b'A'..=b'H', b'1'..=b'8', ..]);
    let mut lettered = moves.iter().filter(|word| !is_coordinates(word));
    lettered.find_map(|&word| Some((word, piece_letters(word).find(|&letter| is_foreign(letter))?)))
}

/// A game is in one language throughout, so a foreign letter is never taken for a pawn's file.
pub(super) fn play(start: &Position, moves: &[&str]) -> Result<(Game, Letters), Problem> {
    let Some((written, letter)) = first_foreign(moves) else {
        return ENGLISH.play(start, moves).map(|game| (game, ENGLISH)).map_err(|(_, problem)| problem);
    };
    let fits = |it: &Letters| moves.iter().flat_map(|word| piece_letters(word)).all(|c| it.pieces.contains(c));
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    for letters in FOREIGN.into_iter().filter(fits) {
        match letters.play(start, moves) {
            Ok(game) => games.push((game, letters)),
            Err(fault) => faults.push(fault),
        }
    }
    let unknown = Problem::PieceLetter { written: written.to_owned(), letter };
    if games.windows(2).any(|pair| pair[0].0 != pair[1].0) {
        return Err(unknown);
    }
    let furthest = faults.into_iter().rev().max_by_key(|&(ply, _)| ply);
    games.into_iter().next().ok_or(furthest.map_or(unknown, |(_, problem)| problem))
}
