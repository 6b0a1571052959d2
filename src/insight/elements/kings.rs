//! How safe a king is, and how to get at it or at another target.

use super::breaks::Break;
use super::routes::{Traveller, attacks_on};
use super::{Element, Note, files, owner, ranks, squares, whole_files};
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::insight::board::{attackers, profit, with_turn};
use crate::insight::structure::{
    can_still_castle, distance_from_centre, file_of, files_beside, has_queen, is_endgame, officers, pawns, shelter,
};
use crate::insight::{Analyst, Fact, Moment};

/// On the scale of [`danger`].
const AIRY: u32 = 2;
const EXPOSED: u32 = 4;

fn zone(position: &Position, side: Color) -> Bitboard {
    attacks::king(position.king(side)) | position.king(side).bitboard()
}

fn besiegers(position: &Position, side: Color) -> Bitboard {
    officers(position, !side).filter(|piece| (position.attacks_from(piece) & zone(position, side)).any())
}

/// A square of each file at or beside the king that has none of its pawns.
fn bare_files(position: &Position, side: Color) -> Bitboard {
    let king = position.king(side);
    (file_of(king) | files_beside(king)) & !whole_files(pawns(position, side)) & ranks(side, 0..=0)
}

fn is_central(position: &Position, side: Color) -> bool {
    files(3..=4).contains(position.king(side))
}

fn lacks_attackers(position: &Position, side: Color) -> bool {
    officers(position, side).count() <= 2 && !has_queen(position, side)
}

/// What endangers a king, each with its weight, the gravest first.
fn risks(position: &Position, side: Color) -> Vec<(Fact, u32)> {
    let fact = |element: Element, others: Bitboard| element.about(position, position.king(side), others);
    let cover: Bitboard = shelter(position, side).into_iter().collect();
    let (near, bare) = (besiegers(position, side), bare_files(position, side));
    let (is_central, can_castle) = (is_central(position, side), can_still_castle(position, side));
    let has_heavy = has_queen(position, !side) || position.pieces(!side, Role::Rook).any();
    let found = [
        (cover.is_empty() && !can_castle, fact(Element::NoShelter, cover), 3),
        (cover.count() == 1 && !can_castle, fact(Element::ThinShelter, cover), 2),
        (is_central && !can_castle, fact(Element::StuckInCentre, Bitboard::EMPTY), 3),
        (near.several(), fact(Element::Besieged, near), near.count()),
        (is_central && can_castle && bare.any(), fact(Element::Uncastled, Bitboard::EMPTY), 1),
        (has_heavy && bare.any(), fact(Element::FilesAtKing, bare), bare.count()),
    ];
    found.into_iter().filter(|it| it.0).map(|(_, fact, weight)| (fact, weight)).collect()
}

fn danger(position: &Position, side: Color) -> u32 {
    let total: u32 = risks(position, side).iter().map(|it| it.1).sum();
    match has_queen(position, !side) {
        true => total,
        false if lacks_attackers(position, !side) => 0,
        false => total / 2,
    }
}

/// Whether a side's king is in clearly more danger than the other.
pub(super) fn is_less_safe(position: &Position, side: Color) -> bool {
    danger(position, side) >= danger(position, !side) + AIRY
}

/// Where a king belongs at this stage of the game.
pub fn king_post(position: &Position, side: Color) -> Fact {
    let is_free = lacks_attackers(position, !side);
    if is_free { Element::KingBelongsInCentre } else { Element::KingBelongsInShelter }.of(position, side)
}

/// Which king is the more active. `None` while either has to hide.
pub fn compare(position: &Position, first: Color) -> Option<Note> {
    let mut kings = [first, !first].map(|side| position.king(side));
    kings.sort_by_key(|&king| distance_from_centre(king));
    let [near, far] = kings;
    let note = if distance_from_centre(near) < distance_from_centre(far) {
        Element::BetterPiece.about(position, near, [far]).because([Element::NearerCentre.about(position, near, [])])
    } else {
        Element::EvenPieces.about(position, near, [far]).into()
    };
    Some(note).filter(|_| is_endgame(position))
}

/// It is weak if the king has no way off it, and at most one piece guards it against the enemy's heavy ones.
pub fn back_rank(position: &Position, side: Color) -> Fact {
    let king = position.king(side);
    let heavy = |side| position.pieces(side, Role::Rook) | position.pieces(side, Role::Queen);
    let exits = (attacks::king(king) & ranks(side, 1..=1) & !pawns(position, side))
        .filter(|square| attackers(position, square, !side).is_empty());
    let guards = officers(position, side) & ranks(side, 0..=0);
    match () {
        () if king.rank_for(side) > 0 || heavy(!side).is_empty() => Element::NoBackRankDanger.about(position, king, []),
        () if exits.any() => Element::HasLuft.about(position, king, exits),
        () if guards.several() => Element::GuardedBackRank.about(position, king, guards),
        () => Element::WeakBackRank.about(position, king, []),
    }
}

impl Analyst {
    pub fn king_move(&mut self, moment: &Moment) -> Option<Fact> {
        let mv = self.recommend(moment).filter(|&mv| moment.position().mover(mv) == Role::King)?;
        Some(Element::KingMove.by(moment.position(), mv))
    }

    pub fn king_safety(&mut self, moment: &Moment, side: Color) -> Note {
        let (position, king) = (moment.position(), moment.position().king(side));
        let fact = |element: Element| element.about(position, king, []);
        let threats = self.threats(moment, !side);
        if let Some(mate) = threats.main.as_ref().filter(|_| threats.is_mate()) {
            return fact(Element::ExposedKing).because([Element::MateLooms.along(mate.position(), mate.line())]);
        }
        let check = threats.check.map(|check| Element::Besieged.about(position, king, check.square_set()));
        let risks = risks(position, side).into_iter().map(|it| it.0).take(3);
        match danger(position, side) {
            EXPOSED.. => fact(Element::ExposedKing).because(risks),
            AIRY.. => fact(Element::AiryKing).because(risks),
            _ if check.is_some() => fact(Element::AiryKing).because(check),
            _ if lacks_attackers(position, !side) => fact(Element::SafeKing).because([fact(Element::FewAttackers)]),
            _ => {
                let cover = shelter(position, side);
                let reasons = [
                    (!cover.is_empty()).then(|| Element::Sheltered.about(position, king, cover)),
                    (can_still_castle(position, side) && is_central(position, side)).then(|| fact(Element::Uncastled)),
                    besiegers(position, side).is_empty().then(|| fact(Element::Unbothered)),
                ];
                fact(Element::SafeKing).because(reasons.into_iter().flatten())
            }
        }
    }
}

pub(super) fn are_on_opposite_wings(position: &Position) -> bool {
    let [a, b] = Color::ALL.map(|side| position.king(side).file());
    a.min(b) <= 2 && a.max(b) >= 5
}

/// The pawns to throw at the enemy king, when the side's own king is on the other wing.
pub(super) fn storm(position: &Position, side: Color) -> Option<Fact> {
    let wing = if position.king(!side).file() <= 2 { files(0..=1) } else { files(6..=7) };
    let applies = are_on_opposite_wings(position) && has_queen(position, side);
    Element::StepStorm.at(position, side, pawns(position, side) & wing).if_any().filter(|_| applies)
}

/// The steps of an attack on the enemy king.
pub fn attack_plan(position: &Position, side: Color) -> Note {
    let (king, zone) = (position.king(!side), zone(position, !side));
    if lacks_attackers(position, side) {
        return Element::NoAttack.at(position, side, [king]).into();
    }
    let breaks = Break::all(position, side).into_iter();
    let opener = breaks.filter(|it| is_central(position, !side) && files(3..=4).contains(it.target)).take(1);
    let bare = bare_files(position, !side) | squares::half_open_files(position, side).square_set();
    let file = bare & whole_files(zone) & !whole_files(pawns(position, side) | position.pieces(side, Role::Rook));
    let file = file.first().filter(|_| position.pieces(side, Role::Rook).any());
    let reserves = officers(position, side) & !besiegers(position, !side) & !position.by_role(Role::Rook);
    let ways = reserves.into_iter().filter_map(|from| {
        let piece = Traveller::on(position, from)?;
        let joins = |way: &Vec<Square>| way.last().is_some_and(|&end| (piece.reach(end) & zone).any());
        Some((from, piece.ways(Bitboard::EMPTY, true).into_iter().find(joins).filter(|way| way.len() <= 2)?))
    });
    let reserve = ways.min_by_key(|(from, way)| (way.len(), position.role_at(*from) == Some(Role::Queen)));
    let pressure = |&pawn: &Square| {
        2 * attackers(position, pawn, side).count() as i32 - attackers(position, pawn, !side).count() as i32
    };
    let steps = [
        storm(position, side),
        Element::StepOpenCentre.at(position, side, opener.map(|it| it.to)).if_any(),
        file.map(|file| Element::StepFile.at(position, side, [file])),
        reserve.map(|(from, way)| Element::StepBring.about(position, from, way)),
        Element::StepColour.at(position, side, squares::weak_colour(position, !side).square_set()).if_any(),
        Element::StepFocus.at(position, side, shelter(position, !side).into_iter().max_by_key(pressure)).if_any(),
    ];
    let steps: Vec<Fact> = steps.into_iter().flatten().take(3).collect();
    if steps.is_empty() { Element::NoAttack } else { Element::AttackPlan }.at(position, side, [king]).because(steps)
}

/// How many men attack and guard a man.
pub fn target_count(position: &Position, target: Square) -> Fact {
    let side = !owner(position, target);
    let men = attackers(position, target, side) | attackers(position, target, !side);
    Element::TargetCount.at(position, side, [target].into_iter().chain(men))
}

impl Analyst {
    /// The best of the safe moves that attack a man once more.
    pub fn add_attacker(&mut self, moment: &Moment, target: Square) -> Option<Fact> {
        let side = !owner(moment.position(), target);
        let board = with_turn(moment.position(), side)?;
        let mut moves = attacks_on(&board, board.by_color(side), target);
        moves.retain(|&mv| profit(&board, mv) >= 0);
        let mv = self.best_among(&Moment::new(board), moves)?;
        Some(Element::AddsAttacker.by(&board, mv).on([target]))
    }
}
