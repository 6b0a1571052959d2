//! Leaves the parser only the words that bear on the move, each with one sense.

use super::View;
use crate::{
    chess::{Bitboard, Role, Wing},
    language::{
        lexer::Token,
        meaning::Meaning::{self, *},
    },
};

pub fn meanings(tokens: &[Token], view: &View) -> Vec<Meaning> {
    let bears = |it: &Meaning| !it.is_idle() && !it.is_foreign() && !it.is_guard();
    let mut words: Vec<Meaning> = tokens.iter().map(present_tense).filter(bears).collect();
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
            A if is_file_a(before, after, view) => File(0),
            A => The,
            Castle if is_rook(before, after, view) => Piece(Role::Rook),
            Castle => Castling,
            other => other,
        };
    }
    words
}

/// A move that is only spoken of may be in the past: "why did you take it?", "I castled".
fn present_tense(token: &Token) -> Meaning {
    match (token.meaning, token.text.as_str()) {
        (Past, "took" | "taken" | "captured" | "ate") => Capture,
        (Past, "castled") => Castling,
        (Past, "traded") => Trade,
        (Past, "promoted") => Promote,
        (Past, "pushed") => Push,
        (Past, "played" | "went" | "gone" | "sacrificed") => Go,
        (meaning, _) => meaning,
    }
}

fn is_file_a(before: &[Meaning], after: &[Meaning], view: &View) -> bool {
    let rook_there = (view.position.pieces(view.mover, Role::Rook) & Bitboard::file(0)).any();
    match (before, after) {
        ([.., My | The | Your], _) | (_, [] | [FileWord | To, ..]) | ([] | [Piece(_)], [Capture | Square(_), ..]) => {
            true
        }
        ([], [Piece(Role::Pawn), rest @ ..]) => !rest.iter().any(|it| matches!(it, Square(to) if to.file() > 1)),
        ([], [Piece(Role::Rook) | Number(1), ..]) => rook_there,
        _ => false,
    }
}

fn is_rook(before: &[Meaning], after: &[Meaning], view: &View) -> bool {
    let is_named = matches!(before, [.., My | Your | That | Left | Right | File(_) | Possessive | Other | With]);
    match (before, after) {
        (_, [To | On, Square(to), ..] | [Square(to), ..]) if !is_named => {
            let king = view.position.king(view.mover);
            let wing = Wing::of(king, *to);
            *to != wing.king_target(king.rank()) || view.position.castling_rook(view.mover, wing).is_none()
        }
        (_, [Capture | Recapture | Forward | Back | Down | From | Number(_), ..]) => true,
        (_, [Left | Right, Number(_), ..]) => true,
        ([.., Capture | Become | Square(_)] | [.., Capture | With | To | Become | For, The], _) => {
            !matches!(before, [.., Piece(Role::King), To, Square(_)])
        }
        ([The], []) => true,
        ([.., Left | Right], []) => false,
        _ => is_named,
    }
}
