//! King and pawn technique: the square of the pawn, races, the opposition and key squares.

use super::endings::{is_pawn_ending, queening_square};
use super::{Element, owner, ranks, square_for};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};
use crate::insight::Fact;
use crate::insight::structure::{file_of, files_beside};

/// The squares that a pawn lands on as it runs to queen.
fn run(side: Color, pawn: Square) -> Vec<Square> {
    let first = if pawn.rank_for(side) == 1 { 3 } else { pawn.rank_for(side) + 1 };
    (first..8).map(|rank| square_for(side, pawn.file(), rank)).collect()
}

/// The rule of the square, for the side to move as it is.
fn is_in_square(position: &Position, side: Color, pawn: Square) -> bool {
    let moves = run(side, pawn).len() + usize::from(position.turn() != side);
    usize::from(position.king(!side).distance(queening_square(side, pawn))) <= moves
}

/// Whether the king alone stops a pawn of `side` that runs at once, the other men standing still.
fn is_caught(position: &Position, side: Color, pawn: Square) -> bool {
    if position.turn() != side {
        return catching_moves(position, side, pawn).next().is_some();
    }
    let pushes = position.moves_between(pawn.bitboard(), file_of(pawn)).into_iter();
    let push =
        pushes.filter(|mv| mv.promotion().is_none_or(|it| it == Role::Queen)).max_by_key(|mv| mv.to().rank_for(side));
    push.is_none_or(|mv| is_caught(&position.play(mv), side, mv.to()))
}

fn catching_moves(position: &Position, side: Color, pawn: Square) -> impl Iterator<Item = Move> {
    let steps = position.moves_between(position.king(!side).bitboard(), !position.by_color(!side));
    steps.into_iter().filter(move |&mv| {
        let after = position.play(mv);
        mv.to() == pawn || pawn.rank_for(side) < 7 && is_in_square(&after, side, pawn) && is_caught(&after, side, pawn)
    })
}

/// Whether the enemy king catches a passed pawn. `preferred` is named if it is one of the moves that do.
pub fn catch(position: &Position, pawn: Square, preferred: Option<Move>) -> Fact {
    let side = owner(position, pawn);
    let squares = |king| [king, pawn, queening_square(side, pawn)];
    let fact = |element: Element| element.at(position, !side, squares(position.king(!side)));
    if !is_in_square(position, side, pawn) {
        return fact(Element::OutsideSquare);
    }
    if position.turn() == side {
        return fact(if is_caught(position, side, pawn) { Element::Catches } else { Element::KeptFromPawn });
    }
    match catching_moves(position, side, pawn).min_by_key(|&mv| (Some(mv) != preferred, mv.to().distance(pawn))) {
        Some(mv) if mv.to() == pawn => fact(Element::Catches),
        Some(mv) => Element::CatchesWith.by(position, mv).on(squares(mv.to())),
        None => fact(Element::KeptFromPawn),
    }
}

/// In plies, if nothing stops it.
pub fn time_to_queen(position: &Position, pawn: Square) -> usize {
    let side = owner(position, pawn);
    2 * run(side, pawn).len() - usize::from(position.turn() == side)
}

/// The runs of some pawns, the quickest first, and before them that one wins if it does.
pub fn race(position: &Position, pawns: Bitboard) -> Vec<Fact> {
    let mut pawns: Vec<Square> = pawns.into_iter().collect();
    pawns.sort_by_key(|&pawn| time_to_queen(position, pawn));
    let is_tied = matches!(pawns[..], [a, b, ..] if time_to_queen(position, a) == time_to_queen(position, b));
    let has_winner = pawns.len() > 1 && !is_tied;
    let runs = pawns.into_iter().take(2).enumerate().map(|(place, pawn)| {
        let element = if place == 0 && has_winner { Element::QueensFirst } else { Element::Runs };
        element.about(position, pawn, run(owner(position, pawn), pawn))
    });
    runs.collect()
}

/// The kings stand on one line with an odd number of squares between. The side that needn't move has it.
pub fn opposition(position: &Position) -> Fact {
    let side = !position.turn();
    let (own, enemy) = (position.king(side), position.king(!side));
    let element = match (own.file().abs_diff(enemy.file()), own.rank().abs_diff(enemy.rank())) {
        (0, 2) | (2, 0) => Element::DirectOpposition,
        (0, 4 | 6) | (4 | 6, 0) => Element::DistantOpposition,
        (2, 2) | (4, 4) | (6, 6) => Element::DiagonalOpposition,
        _ => Element::NoOpposition,
    };
    element.at(position, side, [own, enemy])
}

/// That a king's move takes the opposition, if it does.
pub fn takes_opposition(position: &Position, mv: Move) -> Option<Fact> {
    let takes = position.mover(mv) == Role::King && !opposition(&position.play(mv)).is(Element::NoOpposition);
    takes.then(|| Element::TakesOpposition.by(position, mv))
}

/// The squares from which its king forces a lone pawn home, whoever is to move, unless the pawn is simply taken.
pub fn key_squares(position: &Position, pawn: Square) -> Fact {
    if !is_pawn_ending(position) {
        return Element::NoKeySquares.about(position, pawn, []);
    }
    let (side, near) = (owner(position, pawn), file_of(pawn) | files_beside(pawn));
    let squares = match pawn.rank_for(side) {
        _ if pawn.file().is_multiple_of(7) => files_beside(pawn) & ranks(side, 6..=7),
        rank @ ..4 => near & ranks(side, rank + 2..=rank + 2),
        4 => near & ranks(side, 5..=6),
        _ => (near & ranks(side, 6..=7)).without(pawn),
    };
    let is_alone = position.occupied().count() == 3;
    if is_alone { Element::KeySquares } else { Element::KeySquaresAsGuide }.about(position, pawn, squares)
}

pub fn king_on_key_square(key_squares: &Fact) -> Option<Fact> {
    let (position, king) = (key_squares.position(), key_squares.position().king(key_squares.side()));
    key_squares.squares().contains(&king).then(|| Element::OnKeySquare.about(position, king, []))
}
