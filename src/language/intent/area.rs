//! Parts of the board larger than a square, a rank or a file, for those who can't see it.

use super::Utterance;
use crate::{
    chess::{Bitboard, Square, attacks},
    language::meaning::Meaning,
};

/// "Around my king", "the kingside", "the centre", "the diagonal from e1 to h4".
pub fn named_in(utterance: &Utterance) -> Option<Bitboard> {
    let files = |range: std::ops::Range<u8>| range.fold(Bitboard::EMPTY, |all, file| all | Bitboard::file(file));
    if utterance.has(|it| it == Meaning::Diagonal) {
        diagonal(utterance)
    } else if utterance.has(|it| matches!(it, Meaning::NextTo | Meaning::Nearest))
        || utterance.says_word(&["around", "surrounding"])
    {
        let men = utterance.men(Some(utterance.context.seat))?;
        let centres = if men.role.is_some() { men.find(utterance.context.game.position()) } else { men.on };
        Some(centres.into_iter().fold(Bitboard::EMPTY, |all, it| all | attacks::king(it))).filter(|it| it.any())
    } else if utterance.has(|it| it == Meaning::Kingside) {
        Some(files(4..8))
    } else if utterance.has(|it| it == Meaning::Queenside) {
        Some(files(0..4))
    } else {
        utterance.has(|it| it == Meaning::Centre).then(|| files(3..5) & (Bitboard::rank(3) | Bitboard::rank(4)))
    }
}

/// The squares from one end named to the other, or else both long diagonals.
fn diagonal(utterance: &Utterance) -> Option<Bitboard> {
    let named = utterance.tokens.iter().filter_map(|token| match token.meaning {
        Meaning::Square(square) => Some(square),
        _ => None,
    });
    match named.collect::<Vec<Square>>()[..] {
        [from, to] => Some(attacks::between(from, to) | from.bitboard() | to.bitboard()),
        [] => Some(Bitboard::ALL.filter(|it| it.file() == it.rank() || it.file() + it.rank() == 7)),
        _ => None,
    }
}
