//! Files, holes, outposts, weak colours, and what a move weakens.

use super::pawns::PawnSort;
use super::{Element, Note, files, ranks, shade_of, square_for, whole_files};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square, attacks};
use crate::insight::Fact;
use crate::insight::board::{attackers, profit, with_turn};
use crate::insight::structure::{
    ahead_of, distance_from_centre, file_of, files_beside, is_endgame, officers, pawn_cover, pawns, shelter,
};

pub fn open_files(position: &Position, side: Color) -> Fact {
    Element::OpenFiles.at(position, side, ranks(side, 0..=0) & !whole_files(position.by_role(Role::Pawn)))
}

/// The files with enemy pawns only.
pub fn half_open_files(position: &Position, side: Color) -> Fact {
    let half_open = whole_files(pawns(position, !side)) & !whole_files(pawns(position, side));
    Element::HalfOpenFiles.at(position, side, ranks(side, 0..=0) & half_open)
}

/// Whether a square's file is open, half-open or closed.
pub fn file_state(position: &Position, square: Square) -> Fact {
    let (file, turn) = (file_of(square), position.turn());
    let lists = [open_files(position, turn), half_open_files(position, turn), half_open_files(position, !turn)];
    let closed = || Element::ClosedFile.at(position, turn, position.by_role(Role::Pawn) & file);
    lists.into_iter().find_map(|list| list.within(file).if_any()).unwrap_or_else(closed)
}

/// The rooks that a side has on some files, or else a safe move that puts one there.
pub fn file_use(position: &Position, side: Color, files: Bitboard) -> Option<Fact> {
    let rooks = position.pieces(side, Role::Rook);
    Element::HoldsFile.at(position, side, rooks & files).if_any().or_else(|| {
        let board = with_turn(position, side)?;
        let moves = board.moves_between(rooks, files & !board.occupied());
        let safe = moves.into_iter().filter(|&mv| profit(&board, mv) >= 0);
        safe.min_by_key(|mv| distance_from_centre(mv.to())).map(|mv| Element::TakesFile.by(&board, mv))
    })
}

/// A side's pawns that guard a square, or could by advancing.
pub(super) fn pawns_able_to_guard(position: &Position, side: Color, square: Square) -> Bitboard {
    pawns(position, side) & files_beside(square) & ahead_of(!side, square)
}

/// The squares without a pawn that none of a side's pawns can guard.
fn unguardable(position: &Position, side: Color) -> Bitboard {
    (!position.by_role(Role::Pawn)).filter(|square| pawns_able_to_guard(position, side, square).is_empty())
}

fn central_first(squares: Bitboard) -> Vec<Square> {
    let mut squares: Vec<Square> = squares.into_iter().collect();
    squares.sort_by_key(|&square| distance_from_centre(square));
    squares
}

/// The advanced squares that a side's pawns guard and no enemy pawn can attack.
pub fn outposts(position: &Position, side: Color) -> Fact {
    let squares = unguardable(position, !side) & pawn_cover(position, side) & ranks(side, 3..=5) & files(1..=6);
    Element::Outposts.at(position, side, central_first(squares))
}

/// The central squares of the enemy's half that neither side's pawns guard, and that the enemy's never can.
pub fn holes(position: &Position, side: Color) -> Fact {
    let squares = unguardable(position, !side) & !pawn_cover(position, side) & ranks(side, 4..=5) & files(2..=5);
    // A square straight behind an enemy pawn is screened by it.
    let squares = squares & !pawns(position, !side).forward(side);
    Element::Holes.at(position, side, central_first(squares))
}

/// Whether one square is an outpost or a hole for a side to use, or why not.
pub fn post_state(position: &Position, side: Color, square: Square) -> Fact {
    let chasers = pawns_able_to_guard(position, !side, square);
    let element = match square.rank_for(side) {
        ..3 | 7 => Element::OutsideEnemyCamp,
        _ if chasers.any() => return Element::NoOutpost.at(position, side, [square].into_iter().chain(chasers)),
        _ if pawn_cover(position, side).contains(square) => Element::Outposts,
        _ => Element::Holes,
    };
    element.at(position, side, [square])
}

/// The holes in a side's camp, if there are three or more of one colour and clearly fewer of the other.
pub fn weak_colour(position: &Position, side: Color) -> Fact {
    let holes = unguardable(position, side) & ranks(side, 2..=3);
    let can_matter = pawns(position, side).count() >= 4 && officers(position, !side).any();
    let is_weak = |&shade: &Bitboard| {
        let has_bishop = (position.pieces(side, Role::Bishop) & shade).any();
        let (here, there) = ((holes & shade).count(), (holes & !shade).count());
        can_matter && here >= 3 && here >= there + 2 + u32::from(has_bishop)
    };
    let shade = [Bitboard::LIGHT, !Bitboard::LIGHT].into_iter().find(is_weak).unwrap_or(Bitboard::EMPTY);
    Element::WeakColour.at(position, side, holes & shade)
}

pub fn lacks_bishop_for(position: &Position, side: Color, square: Square) -> Option<Fact> {
    let bishops = position.pieces(side, Role::Bishop) & shade_of(square);
    bishops.is_empty().then(|| Element::NoBishopForColour.at(position, side, [square]))
}

/// What a move gives up.
pub fn weakened(position: &Position, mv: Move) -> Note {
    let (side, after) = (position.turn(), position.play(mv));
    let list = |element: Element, squares: Bitboard| element.by(position, mv).on(squares).if_any();
    let is_pawn = position.mover(mv) == Role::Pawn;
    let camp = ranks(side, 2..=3);
    let holes = (unguardable(&after, side) & camp).filter(|it| pawns_able_to_guard(position, side, it).any());
    let left = if is_pawn { attacks::pawn(side, mv.from()) } else { Bitboard::EMPTY };
    let unguarded = left & camp & !pawn_cover(&after, side) & !holes;
    // Pieces on the first rank go unguarded all game long, and nobody minds.
    let is_loose = |square| {
        let matters = attackers(&after, square, !side).any() || after.role_at(square) != Some(Role::Pawn);
        matters && attackers(&after, square, side).is_empty() && attackers(position, square, side).any()
    };
    let unmoved = (after.by_color(side) & position.by_color(side) & ranks(side, 1..=7)).without(after.king(side));
    let was_weak = PawnSort::Weak.find(position, side);
    let moved_weak = if was_weak.contains(mv.from()) { mv.to().bitboard() } else { Bitboard::EMPTY };
    let weak = PawnSort::Weak.find(&after, side) & !was_weak & !moved_weak;
    let king = position.king(side);
    let is_cover = shelter(position, side).contains(&mv.from()) && !(3..=4).contains(&mv.from().file());
    let opens_diagonal = mv.from() == square_for(side, 5, 1) && king.rank_for(side) == 0 && king.file() >= 4;
    let goes_far = mv.to().rank_for(side) >= 3 || mv.to().file() != mv.from().file();
    let loosens = is_pawn && !is_endgame(&after) && (is_cover && (goes_far || holes.any()) || opens_diagonal);
    let lasting = [
        list(Element::LeavesHoles, holes),
        loosens.then(|| Element::LoosensKing.by(position, mv).on([king])),
        list(Element::LeavesWeakPawns, weak),
        list(Element::LeavesLoose, unmoved.filter(is_loose)),
    ];
    let verdict = if lasting.iter().any(Option::is_some) { Element::Weakens } else { Element::WeakensNothing };
    let given_up = list(Element::GivesUpGuard, unguarded);
    verdict.by(position, mv).because(lasting.into_iter().chain([given_up]).flatten())
}
