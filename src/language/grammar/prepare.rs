//! Leaves the parser only the words that bear on the move, each with one sense.

use super::View;
use crate::{
    chess::{Bitboard, Move, Role, Wing},
    language::{
        lexer::{self, Token},
        meaning::Meaning::{self, *},
    },
};

pub fn meanings(tokens: &[Token], view: &View) -> Vec<Meaning> {
    let bears = |it: &Meaning| !it.is_idle() && !it.is_foreign() && !it.is_guard();
    let sense = |(at, token)| match () {
        () if asks_for_new_piece(tokens, at, view) => Become,
        () if gets_a_victim(&tokens[at..], view) => Capture,
        // "With a flourish" names no a-file.
        () if is_article_of_chatter(&tokens[at..]) => Filler,
        () if is_figure_of_speech(tokens, at, view) => Go,
        () if addresses_a_mate(tokens, at, view) => Filler,
        () => present_tense(token),
    };
    let mut words: Vec<Meaning> = tokens.iter().enumerate().map(sense).filter(bears).collect();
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
        && may_promote(view)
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

pub fn may_promote(view: &View) -> bool {
    (view.position.pieces(view.mover, Role::Pawn) & Bitboard::rank(view.mover.rank(6))).any()
}

/// The article in "get a queen" or "change it for a rook", with a pawn about to promote.
fn asks_for_new_piece(tokens: &[Token], at: usize, view: &View) -> bool {
    const WISHING: [&str; 12] =
        ["get", "gets", "getting", "have", "make", "makes", "making", "me", "for", "in", "as", "i want"];
    let (Some(previous), [article, piece, ..]) = (tokens[..at].last(), &tokens[at..]) else { return false };
    let Piece(role) = piece.meaning else { return false };
    let has_none = |color| view.position.pieces(color, role).is_empty();
    let is_wished = WISHING.contains(&previous.text.as_str())
        && !tokens[at..].iter().any(|it| matches!(it.meaning, To | Forward | Back))
        || has_none(view.mover) && (previous.meaning != Capture || has_none(!view.mover));
    may_promote(view)
        && (article.meaning == A || article.text == "another" || article.meaning == My && has_none(view.mover))
        && !matches!(role, Role::Pawn | Role::King)
        && (previous.meaning != With || has_none(view.mover))
        && previous.meaning != Become
        && (article.meaning != My || tokens.iter().any(|it| it.meaning == Back))
        && is_wished
}

/// "Get the bishop!" takes one if it can be taken. "Get the bishop out" and "...to c4" move the user's own.
fn gets_a_victim(tokens: &[Token], view: &View) -> bool {
    let [verb, article, piece, rest @ ..] = tokens else { return false };
    let (The | That, Piece(role)) = (article.meaning, piece.meaning) else { return false };
    let is_on = |mv: Move| match lexer::meanings(rest)[..] {
        [On, Square(square), ..] => mv.victim_square() == square,
        [] | [With | Back, ..] => rest.iter().all(|it| it.meaning != To),
        _ => false,
    };
    ["get", "pick up"].contains(&verb.text.as_str())
        && view.position.legal_moves().into_iter().any(|mv| view.position.victim(mv) == Some(role) && is_on(mv))
}

/// "Strikes at e5" and "takes wing for f6" capture nothing if the square is empty. A plain "takes e5" still claims to.
fn is_figure_of_speech(tokens: &[Token], at: usize, view: &View) -> bool {
    let words = lexer::meanings(tokens);
    let is_plain = ["take", "captur", "taking", "x", "eat"].iter().any(|verb| tokens[at].text.starts_with(verb));
    let last_square = words.iter().rev().find_map(|word| match *word {
        Square(square) => Some(square),
        _ => None,
    });
    let is_peaceful = last_square.map_or(words[at..].contains(&Castle) && words.contains(&Subject), |square| {
        view.position.piece_at(square).is_none() && view.position.en_passant() != Some(square)
    });
    let names_victim = matches!(words[at..], [_, Piece(_), ..] | [_, The | Your | That, Piece(_), ..]);
    words[at] == Capture
        && !view.is_past
        && is_peaceful
        && !names_victim
        && (!is_plain || words.get(at + 1).is_some_and(|it| it.is_foreign()))
}

/// "Use the pawn, mate", where there is no mate to give.
fn addresses_a_mate(tokens: &[Token], at: usize, view: &View) -> bool {
    let position = view.position;
    tokens[at].text == "mate"
        && at + 1 == tokens.len()
        && at > 1
        && !matches!(tokens[at - 1].meaning, For | With | Go | Auxiliary)
        && !position.legal_moves().into_iter().any(|mv| position.play(mv).is_checkmate())
}

fn is_article_of_chatter(tokens: &[Token]) -> bool {
    matches!(tokens, [article, noun, ..] if article.meaning == A && noun.meaning.is_foreign())
}

fn is_swap_of_king_and_rook(words: &[Meaning]) -> bool {
    words.contains(&Piece(Role::King))
        && words.iter().any(|it| matches!(it, Piece(Role::Rook) | Castle))
        && words.contains(&Trade)
        && !words.iter().any(|it| matches!(it, Your | Square(_)))
}

fn is_preposition_a(before: &[Meaning], after: &[Meaning], view: &View) -> bool {
    let ([.., Piece(role)], [Square(_), ..]) = (before, after) else { return false };
    (view.position.pieces(view.mover, *role) & Bitboard::file(0)).is_empty()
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
        // "A rook to d1" may be either rook, but "a rook" in answer to "which?" is the one on that file.
        ([], [Piece(Role::Rook)] | [Number(1), ..]) => rook_there,
        _ => false,
    }
}

fn is_rook(before: &[Meaning], after: &[Meaning], view: &View) -> bool {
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
        ([.., Capture | Become | Square(_)] | [.., Capture | With | To | Become | For, The], _) => {
            !matches!(before, [.., Piece(Role::King), To, Square(_)])
        }
        ([The], []) => true,
        ([.., Left | Right], []) => false,
        _ => is_named,
    }
}
