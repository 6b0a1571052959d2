//! What kind of ending it is, and how it ends with best play.

use super::{Element, bishops, square_for};
use crate::chess::{Color, Move, Position, Role, Square};
use crate::engine::{Score, exact_score};
use crate::insight::board::profit;
use crate::insight::structure::{ahead_of, file_of, is_endgame, officers, pawns};
use crate::insight::{Analyst, Fact, Moment};

/// Centipawns. In a pawn ending the search scores this high only once it has seen a pawn through.
const DECISIVE: i32 = 700;
const DEAD_LEVEL: i32 = 8;
/// With more men than this, a level score doesn't show a draw.
const FEW_MEN: u32 = 6;

pub(super) fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| officers(position, side).is_empty())
}

pub(super) fn queening_square(side: Color, pawn: Square) -> Square {
    square_for(side, pawn.file(), 7)
}

fn roles(position: &Position, side: Color) -> Vec<Role> {
    let mut roles: Vec<Role> = officers(position, side).into_iter().filter_map(|it| position.role_at(it)).collect();
    roles.sort();
    roles
}

/// A position from the books in which `side` has the extra pawn.
fn textbook(position: &Position, side: Color) -> Option<Fact> {
    let (own, defender) = (pawns(position, side), position.king(!side));
    let pawn = own.first().filter(|&pawn| (own & !file_of(pawn)).is_empty() && pawns(position, !side).is_empty())?;
    let (king, goal) = (position.king(side), queening_square(side, pawn));
    let (is_rook_pawn, files_away) = (pawn.file() % 7 == 0, defender.file().abs_diff(pawn.file()));
    let element = match (&roles(position, side)[..], &roles(position, !side)[..]) {
        ([Role::Rook], [Role::Rook]) if !own.several() => {
            let is_in_front =
                files_away <= 1 && ahead_of(side, pawn).contains(defender) && defender.rank_for(side) >= 6;
            if pawn.rank_for(side) == 6 && king == goal && !is_rook_pawn && files_away >= 2 {
                Element::Lucena
            } else if is_in_front && pawn.rank_for(side) <= 4 && king.rank_for(side) <= 4 {
                Element::Philidor
            } else {
                return None;
            }
        }
        ([Role::Bishop], []) if is_rook_pawn && officers(position, side).first()?.is_light() != goal.is_light() => {
            Element::WrongBishop
        }
        _ => return None,
    };
    Some(element.at(position, side, [pawn, goal]))
}

pub fn textbook_position(position: &Position) -> Option<Fact> {
    Color::ALL.into_iter().find_map(|side| textbook(position, side))
}

/// The kind of ending, which its wording gives the technique for.
pub fn kind(position: &Position) -> Fact {
    use Role::*;
    let side = if position.material_lead(Color::White) >= 0 { Color::White } else { Color::Black };
    let is_alone = position.by_color(!side).count() == 1;
    let has_pawns = position.by_role(Pawn).any();
    let are_opposite = bishops::colours(position, side).is_some_and(|it| it.is(Element::OppositeBishops));
    let element = match (&roles(position, side)[..], &roles(position, !side)[..]) {
        ([] | [Knight] | [Bishop] | [Knight, Knight], []) if !has_pawns => Element::NoMatingMaterial,
        ([], []) => Element::PawnEnding,
        ([Knight, Bishop], _) if is_alone && !has_pawns => Element::BishopKnightMate,
        ([.., Rook | Queen] | [.., Bishop, Bishop], _) if is_alone => Element::LoneKing,
        ([Rook] | [Rook, Rook], [Rook] | [Rook, Rook]) => Element::RookEnding,
        ([Queen], [Queen]) => Element::QueenEnding,
        ([Knight], [Knight]) => Element::KnightEnding,
        ([Bishop], [Bishop]) if are_opposite => Element::OppositeBishopEnding,
        ([Bishop], [Bishop]) => Element::BishopEnding,
        ([Bishop], [Knight]) | ([Knight], [Bishop]) => Element::BishopKnightEnding,
        _ if is_endgame(position) => Element::MixedEnding,
        _ => Element::NotEnding,
    };
    textbook_position(position).unwrap_or_else(|| element.of(position, side))
}

/// The moves that would be the next step in building the bridge. There are none outside the Lucena position.
pub fn bridge_steps(position: &Position) -> Vec<Move> {
    let side = position.turn();
    let lucena = textbook(position, side).filter(|it| it.is(Element::Lucena));
    let Some(rook) = lucena.and_then(|_| position.pieces(side, Role::Rook).first()) else { return Vec::new() };
    let is_cut_off = position.king(side).file().abs_diff(position.king(!side).file()) > 2;
    let is_step = |mv: &Move| match (is_cut_off, rook.rank_for(side) == 3) {
        // Only a check along its file drives the king further from the pawn.
        (false, _) => mv.to().file() == position.king(!side).file() && position.play(*mv).is_check(),
        (true, false) => mv.from() == rook && mv.to() == square_for(side, rook.file(), 3),
        (true, true) => mv.from() != rook,
    };
    position.legal_moves().into_iter().filter(is_step).collect()
}

/// The moves that do as well as any by the tables, if these cover the position.
fn moves_keeping_result(position: &Position) -> Option<Vec<Move>> {
    let result = exact_score(position)?.cmp(&Score::DRAW);
    let keeps = |&mv: &Move| exact_score(&position.play(mv)).is_some_and(|score| Score::DRAW.cmp(&score) == result);
    Some(position.legal_moves().into_iter().filter(keeps).collect())
}

impl Analyst {
    /// Won or drawn, where the tables or the search settle an ending that is still being played.
    pub fn ending_result(&mut self, moment: &Moment) -> Option<Fact> {
        let (position, turn) = (moment.position(), moment.position().turn());
        if !is_endgame(position) && position.occupied().count() > FEW_MEN || position.legal_moves().is_empty() {
            return None;
        }
        let exact = exact_score(position);
        let score = exact.unwrap_or_else(|| self.study(moment).score);
        let element = match score.centipawns().abs() {
            _ if score.mate_in().is_some() => Element::Won,
            _ if exact.is_some() => Element::Drawn,
            DECISIVE.. if is_pawn_ending(position) => Element::LooksWon,
            ..=DEAD_LEVEL if position.occupied().count() <= FEW_MEN => Element::LooksDrawn,
            _ => return None,
        };
        Some(element.of(position, if score >= Score::DRAW { turn } else { !turn }))
    }

    /// The next step in building the bridge, if the search approves: the check, the rook's lift, or the king's walk.
    pub fn bridge_move(&mut self, moment: &Moment) -> Option<Fact> {
        let position = moment.position();
        let mv = self.best_among(moment, bridge_steps(position))?;
        (profit(position, mv) >= 0 && self.better_first(moment, mv).is_none())
            .then(|| Element::KeepsWin.by(position, mv))
    }

    /// The move with which the side to move keeps a won or drawn result.
    pub fn way_to_result(&mut self, moment: &Moment, result: &Fact) -> Option<Fact> {
        let position = moment.position();
        let is_win = result.is(Element::Won) || result.is(Element::LooksWon);
        if is_win && result.side() != position.turn() {
            return None;
        }
        let keeping = moves_keeping_result(position);
        // Where every move draws there is nothing to find.
        if !is_win && keeping.as_ref().is_some_and(|moves| moves.len() == position.legal_moves().len()) {
            return None;
        }
        let is_only = keeping.as_ref().is_some_and(|moves| moves.len() == 1);
        let mv = self.best_among(moment, keeping.unwrap_or_else(|| position.legal_moves().to_vec()))?;
        let element = match (is_win, is_only) {
            (true, true) => Element::OnlyWin,
            (true, false) => Element::KeepsWin,
            (false, true) => Element::OnlyDraw,
            (false, false) => Element::KeepsDraw,
        };
        Some(element.by(position, mv))
    }
}
