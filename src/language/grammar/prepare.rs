//! Leaves the parser only the words that bear on the move, each with one sense.

use super::{Perspective, idiom};
use crate::{
    chess::{Bitboard, Role, Wing},
    language::{
        lexer::Token,
        meaning::Meaning::{self, *},
    },
};

pub fn meanings(tokens: &[Token], view: &Perspective) -> Vec<Meaning> {
    let bears = |it: &Meaning| !it.is_idle() && !it.is_foreign() && !it.is_guard();
    let mut words: Vec<Meaning> = (0..tokens.len()).map(|at| idiom::sense(tokens, at, view)).filter(bears).collect();
    if words.contains(&Become) {
        words.retain(|&it| it != Trade && it != Back);
    }
    // "Queening" names the piece.
    if tokens.iter().any(|it| it.text == "queening")
        && let Some(at) = words.iter().position(|&it| it == Promote)
    {
        words.insert(at + 1, Piece(Role::Queen));
    }
    // "Change him for queen."
    if let [Trade, It, For, Piece(role)] = words[..]
        && view.may_promote()
    {
        words = vec![Become, Piece(role)];
    }
    if is_swap_of_king_and_rook(&words) {
        words.retain(|it| matches!(it, Kingside | Queenside | Short | Long | Left | Right));
        words.insert(0, Castling);
    }
    if let Some(at) = words.windows(3).position(|it| matches!(it, [Number(1), Of, The | My | Your | That])) {
        words.drain(at..at + 2);
    }
    // "The pawn falls to my knight" is "my knight takes the pawn".
    if let Some(at) = words.iter().position(|&it| it == FallsTo) {
        words = [&words[at + 1..], &[Capture], &words[..at]].concat();
    }
    // "The closer one to my king" is "the one closer to my king".
    if let Some(at) = words.windows(2).position(|pair| matches!(pair, [Nearest, Number(1) | Piece(_)])) {
        words.swap(at, at + 1);
    }
    for index in 0..words.len() {
        let (before, after) = (&words[..index], &words[index + 1..]);
        words[index] = match words[index] {
            // A verb that was passed over still comes before the article: "mosey a rook over".
            A if index == 0 && tokens.iter().take_while(|it| it.meaning != A).any(|it| it.meaning.is_foreign()) => The,
            // Spanish and Italian: "caballo a f3".
            A if is_preposition_a(before, after, view) => To,
            A if is_file_a(before, after, view) => File(0),
            A => The,
            Castle if is_rook(before, after, view) => Piece(Role::Rook),
            Castle => Castling,
            other => other,
        };
    }
    words
}

fn is_swap_of_king_and_rook(words: &[Meaning]) -> bool {
    words.contains(&Piece(Role::King))
        && words.iter().any(|it| matches!(it, Piece(Role::Rook) | Castle))
        && words.contains(&Trade)
        && !words.iter().any(|it| matches!(it, Your | Square(_)))
}

fn is_preposition_a(before: &[Meaning], after: &[Meaning], view: &Perspective) -> bool {
    let ([.., Piece(role)], [Square(_), ..]) = (before, after) else { return false };
    (view.position.pieces(view.mover, *role) & Bitboard::file(0)).is_empty()
}

fn is_file_a(before: &[Meaning], after: &[Meaning], view: &Perspective) -> bool {
    let rook_there = (view.position.pieces(view.mover, Role::Rook) & Bitboard::file(0)).any();
    match (before, after) {
        ([.., My | The | Your], _) | (_, [] | [FileWord | To, ..]) | ([] | [Piece(_)], [Capture | Square(_), ..]) => {
            true
        }
        ([], [Piece(Role::Pawn), rest @ ..]) => !rest.iter().any(|it| matches!(it, Square(to) if to.file() > 1)),
        // "A rook to d1" may be either rook, but "a rook" in answer to "which?" is the one on that file.
        ([], [Piece(Role::Rook)] | [Number(1), ..]) => rook_there,
        _ => false,
    }
}

fn is_rook(before: &[Meaning], after: &[Meaning], view: &Perspective) -> bool {
    let is_named = matches!(before, [.., My | Your | That | Left | Right | File(_) | Possessive | Other | With]);
    match (before, after) {
        (_, [Kingside | Queenside | Short | Long, ..] | [Forward]) if !is_named || before == [Right] => false,
        (_, [To | On, Square(to), ..] | [Square(to), ..]) if !is_named => {
            let king = view.position.king(view.mover);
            let wing = Wing::of(king, *to);
            *to != wing.king_target(king.rank()) || view.position.castling_rook(view.mover, wing).is_none()
        }
        (_, [Go | Advance | Retreat | Farthest, rest @ ..]) if rest.iter().any(|it| matches!(it, Square(_))) => true,
        (_, [Capture | Recapture | Forward | Back | Down | From | Number(_), ..]) => true,
        (_, [Left | Right, Number(_) | Forward, ..]) => true,
        ([_, ..], [On, The, Corner, ..]) => true,
        ([.., Capture | Become | Square(_)] | [.., Capture | With | To | Become | For, The], _) => {
            !matches!(before, [.., Piece(Role::King), To, Square(_)])
        }
        ([The], []) => true,
        ([.., Left | Right], []) => false,
        _ => is_named,
    }
}
