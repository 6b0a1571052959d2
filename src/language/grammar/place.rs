//! Places on the board: "e4", "the seventh rank", "the corner", "next to my king".

use super::{Perspective, phrase};
use crate::{
    chess::{Bitboard, Color, Role, attacks},
    language::{
        meaning::Meaning::{self, *},
        written::files_of,
    },
};

/// Reads a place from the front of the words, or leaves them as they are.
pub fn region(words: &mut &[Meaning], view: &Perspective) -> Option<Bitboard> {
    let (owner, rest) = match *words {
        [My, rest @ ..] => (Some(view.seat), rest),
        [Your, rest @ ..] => (Some(!view.seat), rest),
        [The | That, rest @ ..] => (None, rest),
        rest => (None, rest),
    };
    let edges = Bitboard::file(0) | Bitboard::file(7);
    let (region, after) = match rest {
        [Squares, Square(square), after @ ..]
        | [Square(square), Squares, after @ ..]
        | [Square(square), after @ ..] => (square.bitboard(), after),
        [File(file), FileWord, after @ ..] | [FileWord, File(file), after @ ..] => (Bitboard::file(*file), after),
        [Piece(role), Possessive, FileWord, after @ ..] => (files_of(None, *role), after),
        [RankWord, Number(number @ 1..=8), after @ ..] => (Bitboard::rank(*number as u8 - 1), after),
        [Ordinal(index), RankWord, after @ ..] => (rank(*index, owner, view), after),
        [Ordinal(index), after @ ..]
            if rest.len() < words.len() && !matches!(after, [Number(1) | Piece(_), ..] | [Go]) =>
        {
            (rank(*index, owner, view), after)
        }
        [OpenFile, after @ ..] => (open_files(view), after),
        [BackRank, after @ ..] => (owner.map_or(Bitboard::END_RANKS, |it| Bitboard::rank(it.rank(0))), after),
        [LastRank, after @ ..] => (Bitboard::rank(view.mover.rank(7)), after),
        [Corner, after @ ..] => (edges & Bitboard::END_RANKS, after),
        [Edge, after @ ..] => (edges, after),
        [Light, after @ ..] => (Bitboard::LIGHT, after),
        [Dark, after @ ..] => (!Bitboard::LIGHT, after),
        _ => return None,
    };
    *words = after;
    Some(region)
}

/// A square in spoken descriptive notation: "king four", "queen's bishop's third".
pub fn described_square(words: &mut &[Meaning], view: &Perspective) -> Option<Bitboard> {
    let length = words.iter().position(|it| !matches!(it, Piece(_) | Possessive))?;
    let rank = match words[length] {
        Number(number @ 1..=8) => number as u8 - 1,
        Ordinal(index) => index,
        _ => return None,
    };
    let named_after: Vec<Meaning> = words[..length].iter().copied().filter(|&it| it != Possessive).collect();
    let files = match named_after[..] {
        [Piece(role)] => files_of(None, role),
        [Piece(side), Piece(role)] => files_of(Some(side), role),
        _ => return None,
    };
    *words = &words[length + 1..];
    Some(files & Bitboard::rank(view.mover.rank(rank)))
}

/// Black's "seventh rank" may be counted from either edge.
fn rank(index: u8, owner: Option<Color>, view: &Perspective) -> Bitboard {
    match owner {
        Some(color) => Bitboard::rank(color.rank(index)),
        None => Bitboard::rank(index) | Bitboard::rank(view.seat.rank(index)),
    }
}

fn open_files(view: &Perspective) -> Bitboard {
    Bitboard::ALL.filter(|square| (view.position.by_role(Role::Pawn) & Bitboard::file(square.file())).is_empty())
}

/// The squares of the men, or the place, that something else is said to be near.
pub fn anchor(words: &mut &[Meaning], usually: Option<Color>, view: &Perspective) -> Option<Bitboard> {
    if let [The, Centre, after @ ..] | [Centre, after @ ..] = *words {
        *words = after;
        return Some(Bitboard::ALL.filter(|square| distance_from_centre(square) == 2));
    }
    // In "before the king on d2", the square is not the king's unless he stands there.
    let length = if matches!(words, [My | The | Your, ..]) { 2 } else { 1 };
    if let Some(&[Piece(role), On, Square(square), ..]) = words.get(length - 1..)
        && view.position.role_at(square) != Some(role)
    {
        let men = anchor(&mut &words[..length], usually, view);
        *words = &words[length..];
        return men;
    }
    match phrase::read(words, view) {
        Some(it) if it.is_pronoun => Some(view.focus.map_or(Bitboard::EMPTY, |square| square.bitboard())),
        Some(it) => Some(it.men(usually.or(Some(view.seat)), view).find(view.position)),
        None => region(words, view),
    }
}

/// "In front of my king", "next to the rook". A pawn is in front of a man anywhere up its file.
pub fn beside_man(words: &mut &[Meaning], role: Option<Role>, view: &Perspective) -> Option<Bitboard> {
    let (relation, mut rest) = words.split_first()?;
    let anchors = anchor(&mut rest, None, view)?;
    let faces_anchor = anchors.into_iter().all(|it| view.position.by_color(!view.seat).contains(it));
    let ahead = if faces_anchor { !view.seat } else { view.seat };
    let union = |of: &dyn Fn(crate::chess::Square) -> Bitboard| {
        anchors.into_iter().fold(Bitboard::EMPTY, |all, it| all | of(it))
    };
    let region = match relation {
        InFrontOf if role == Some(Role::Pawn) && !faces_anchor => union(&|it| Bitboard::file(it.file())),
        InFrontOf => anchors.forward(ahead),
        Behind => anchors.forward(!ahead),
        NextTo | Nearest => union(&attacks::king),
        _ => return None,
    };
    *words = rest;
    Some(region)
}

/// In half squares along ranks and files, so 2 for the four central squares.
fn distance_from_centre(square: crate::chess::Square) -> u8 {
    (2 * square.file()).abs_diff(7) + (2 * square.rank()).abs_diff(7)
}
