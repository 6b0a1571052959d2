//! Words whose sense in a move depends on the position as well as on their neighbours.

use super::Perspective;
use crate::{
    chess::{Move, Role},
    language::{
        lexer::{self, Token},
        meaning::Meaning::{self, *},
    },
};

pub fn sense(tokens: &[Token], at: usize, view: &Perspective) -> Meaning {
    if asks_for_new_piece(tokens, at, view) {
        Become
    } else if gets_a_victim(&tokens[at..], view) {
        Capture
    } else if ends_a_split_verb(tokens, at) {
        With
    } else if brings_out(&tokens[at..]) {
        Develop
    } else if is_figure_of_speech(tokens, at, view) {
        Go
    } else if is_article_of_chatter(&tokens[at..])
        || is_relative_pronoun(tokens, at)
        || addresses_a_mate(tokens, at, view)
    {
        Filler
    } else {
        present_tense(&tokens[at])
    }
}

/// The article in "get a queen" or "change it for a rook", with a pawn about to promote.
fn asks_for_new_piece(tokens: &[Token], at: usize, view: &Perspective) -> bool {
    const WISHING: [&str; 12] =
        ["get", "gets", "getting", "have", "make", "makes", "making", "me", "for", "in", "as", "i want"];
    let (Some(previous), [article, piece, ..]) = (tokens[..at].last(), &tokens[at..]) else { return false };
    let Piece(role) = piece.meaning else { return false };
    let has_none = |color| view.position.pieces(color, role).is_empty();
    let is_wished = WISHING.contains(&previous.text.as_str())
        && !tokens[at..].iter().any(|it| matches!(it.meaning, To | Forward | Back))
        || has_none(view.mover) && (previous.meaning != Capture || has_none(!view.mover));
    view.may_promote()
        && (article.meaning == A || article.text == "another" || article.meaning == My && has_none(view.mover))
        && !matches!(role, Role::Pawn | Role::King)
        && (previous.meaning != With || has_none(view.mover))
        && previous.meaning != Become
        && (article.meaning != My || tokens.iter().any(|it| it.meaning == Back))
        && is_wished
}

/// "Get the bishop!" takes one if it can be taken. "Get the bishop out" and "...to c4" move the user's own.
fn gets_a_victim(tokens: &[Token], view: &Perspective) -> bool {
    let [verb, article, piece, rest @ ..] = tokens else { return false };
    let (The | That | Your, Piece(role)) = (article.meaning, piece.meaning) else { return false };
    let is_on = |mv: Move| match lexer::meanings(rest).into_iter().filter(|it| *it != Filler).collect::<Vec<_>>()[..] {
        [On, Square(square), ..] => mv.victim_square() == square,
        [] | [With | Back, ..] => rest.iter().all(|it| it.meaning != To),
        _ => false,
    };
    ["get", "pick up"].contains(&verb.text.as_str())
        && view.position.legal_moves().into_iter().any(|mv| view.position.victim(mv) == Some(role) && is_on(mv))
}

/// The "off with" of "knock it off with the rook" is not that of "off with her head".
fn ends_a_split_verb(tokens: &[Token], at: usize) -> bool {
    tokens[at].text == "off with" && tokens[..at].iter().any(|it| it.meaning == Capture)
}

/// "Bring a knight out", with no word of where to.
fn brings_out(tokens: &[Token]) -> bool {
    let says_where = |it: &Token| it.meaning.names_square() || matches!(it.meaning, To | Back | Left | Right | Of);
    let mut after_piece = tokens.iter().skip_while(|it| !matches!(it.meaning, Piece(_)));
    tokens[0].text == "bring" && tokens.iter().any(|it| it.text == "out") && !after_piece.any(says_where)
}

/// "Strikes at e5" and "takes wing for f6" capture nothing if the square is empty. A plain "takes e5" still claims to.
fn is_figure_of_speech(tokens: &[Token], at: usize, view: &Perspective) -> bool {
    let words = lexer::meanings(tokens);
    let is_plain = ["take", "captur", "taking", "x", "eat"].iter().any(|verb| tokens[at].text.starts_with(verb));
    let last_square = words.iter().rev().find_map(|word| match *word {
        Square(square) => Some(square),
        _ => None,
    });
    let is_peaceful = last_square.map_or(words[at..].contains(&Castle) && words.contains(&Subject), |square| {
        view.position.piece_at(square).is_none() && view.position.en_passant() != Some(square)
    });
    let names_victim = matches!(
        words[at..],
        [_, Piece(_) | Square(_), ..] | [_, The | Your | That, Piece(_), ..] | [_, On, Square(_), ..]
    );
    words[at] == Capture
        && !view.is_past
        && is_peaceful
        && !names_victim
        && (!is_plain || words.get(at + 1).is_some_and(|it| it.is_foreign()) || words[at..].contains(&Squares))
}

/// "Use the pawn, mate", where there is no mate to give.
fn addresses_a_mate(tokens: &[Token], at: usize, view: &Perspective) -> bool {
    let position = view.position;
    tokens[at].text == "mate"
        && at + 1 == tokens.len()
        && at > 1
        && !matches!(tokens[at - 1].meaning, For | With | Go | Auxiliary)
        && !position.legal_moves().into_iter().any(|mv| position.play(mv).is_checkmate())
}

/// "The rook that is next to my king."
fn is_relative_pronoun(tokens: &[Token], at: usize) -> bool {
    let follows_man = tokens[..at].last().is_some_and(|it| matches!(it.meaning, Piece(_) | Castle | Number(1)));
    let places_it = |it: &Token| matches!(it.meaning, NextTo | Nearest | FarFrom | InFrontOf | Behind);
    tokens[at].meaning == That && follows_man && tokens[at + 1..].iter().take(2).any(places_it)
}

/// "With a flourish" and "a capture" name no a-file.
fn is_article_of_chatter(tokens: &[Token]) -> bool {
    let is_noun = |it: &Token| it.meaning.is_foreign() || it.text.ends_with("capture") && tokens.len() == 2;
    matches!(tokens, [article, noun, ..] if article.meaning == A && is_noun(noun))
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
