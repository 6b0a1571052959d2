//! Pawns: passed, weak, in islands, in chains and in majorities.

use std::cmp::Reverse;

use super::{Element, Note, files, in_front, owner};
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::insight::Fact;
use crate::insight::board::attackers;
use crate::insight::structure::{self, ahead_of, distance_from_centre, file_of, files_beside, pawn_cover, pawns};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PawnSort {
    Passed,
    Isolated,
    Doubled,
    Backward,
    Weak,
}

impl PawnSort {
    pub fn find(self, position: &Position, side: Color) -> Bitboard {
        let own = pawns(position, side);
        match self {
            PawnSort::Passed => structure::passed_pawns(position, side).into_iter().collect(),
            PawnSort::Isolated => structure::isolated_pawns(position, side).into_iter().collect(),
            PawnSort::Doubled => own.filter(|pawn| (own & file_of(pawn)).several()),
            PawnSort::Backward => own.filter(|pawn| is_backward(position, side, pawn)),
            PawnSort::Weak => {
                // Doubled pawns are targets only where no neighbour can come to guard them.
                let doubled = PawnSort::Doubled.find(position, side).filter(|it| helpers(position, it).is_empty());
                PawnSort::Isolated.find(position, side) | PawnSort::Backward.find(position, side) | doubled
            }
        }
    }

    pub fn list(self, position: &Position, side: Color) -> Fact {
        let element = match self {
            PawnSort::Passed => Element::PassedPawns,
            PawnSort::Isolated => Element::IsolatedPawns,
            PawnSort::Doubled => Element::DoubledPawns,
            PawnSort::Backward => Element::BackwardPawns,
            PawnSort::Weak => Element::WeakPawns,
        };
        element.at(position, side, self.find(position, side))
    }

    /// Why a pawn is not of this sort; `None` if it is.
    pub fn denial(self, position: &Position, pawn: Square) -> Option<Fact> {
        let side = owner(position, pawn);
        let stoppers = pawns(position, !side) & files_beside(pawn) | position.by_role(Role::Pawn) & file_of(pawn);
        let neighbours = pawns(position, side) & files_beside(pawn);
        let (element, others) = match self {
            PawnSort::Passed => (Element::NotPassed, stoppers & ahead_of(side, pawn)),
            PawnSort::Isolated => (Element::NotIsolated, neighbours),
            PawnSort::Doubled => (Element::NotDoubled, Bitboard::EMPTY),
            PawnSort::Backward => (Element::NotBackward, helpers(position, pawn)),
            PawnSort::Weak => (Element::SoundPawn, neighbours),
        };
        (!self.find(position, side).contains(pawn)).then(|| element.about(position, pawn, others))
    }
}

/// The neighbours that have not gone past a pawn.
fn helpers(position: &Position, pawn: Square) -> Bitboard {
    let side = owner(position, pawn);
    pawns(position, side) & files_beside(pawn) & !ahead_of(side, pawn)
}

/// Its neighbours have all gone past it, and an enemy pawn guards the square in front.
fn is_backward(position: &Position, side: Color, pawn: Square) -> bool {
    let stop = pawn.bitboard().forward(side) & !position.by_role(Role::Pawn);
    (pawns(position, side) & files_beside(pawn)).any()
        && helpers(position, pawn).is_empty()
        && (stop & pawn_cover(position, !side)).any()
}

/// No enemy pawn screens it from the enemy's rooks.
fn is_exposed(position: &Position, pawn: Square) -> bool {
    let side = owner(position, pawn);
    (position.by_role(Role::Pawn) & file_of(pawn) & ahead_of(side, pawn)).is_empty()
        && position.pieces(!side, Role::Rook).any()
}

/// The easiest target among a side's weak pawns in a region.
pub fn weakest(position: &Position, side: Color, region: Bitboard) -> Option<Square> {
    let passed = PawnSort::Passed.find(position, side);
    (PawnSort::Weak.find(position, side) & region).into_iter().max_by_key(|&pawn| {
        let pressure = attackers(position, pawn, !side).count() + 3 * u32::from(is_exposed(position, pawn));
        (!passed.contains(pawn), pressure, Reverse(distance_from_centre(pawn)))
    })
}

/// What is wrong with the weakest pawn in a region.
pub fn weakness(position: &Position, side: Color, region: Bitboard) -> Option<Note> {
    let pawn = weakest(position, side, region)?;
    let is = |sort: PawnSort| sort.find(position, side).contains(pawn);
    let faults = [
        (is(PawnSort::Isolated), Element::IsIsolated),
        (is(PawnSort::Backward), Element::IsBackward),
        (is(PawnSort::Doubled), Element::IsDoubled),
        (is_exposed(position, pawn), Element::OnExposedFile),
    ];
    let has_rivals = (PawnSort::Weak.find(position, side) & region).several();
    let verdict = if has_rivals { Element::WeakestPawn } else { Element::WeakPawn };
    let faults = faults.into_iter().filter(|it| it.0).map(|(_, fault)| fault.about(position, pawn, []));
    Some(verdict.about(position, pawn, []).because(faults))
}

/// Whether a passed pawn is blocked, or guarded by a pawn.
pub fn passer_state(position: &Position, pawn: Square) -> Option<Fact> {
    let side = owner(position, pawn);
    let guards = attacks::pawn(!side, pawn) & pawns(position, side);
    if guards.any() {
        return Some(Element::ProtectedPasser.about(position, pawn, guards));
    }
    let blocker = in_front(side, pawn).filter(|&stop| position.by_color(!side).contains(stop))?;
    Some(Element::BlockedPasser.about(position, pawn, [blocker]))
}

/// The groups of pawns on neighbouring files, from the a-file.
pub fn islands(pawns: Bitboard) -> Vec<Bitboard> {
    let by_file: Vec<Bitboard> = (0..8).map(|file| pawns & Bitboard::file(file)).collect();
    let groups = by_file.split(|file| file.is_empty()).filter(|group| !group.is_empty());
    groups.map(|group| group.iter().fold(Bitboard::EMPTY, |all, &file| all | file)).collect()
}

pub fn island_list(position: &Position, side: Color) -> Fact {
    Element::PawnIslands.at(position, side, pawns(position, side))
}

/// The diagonal rows of pawns, the longest and most central first.
pub fn chains(position: &Position, side: Color) -> Vec<Fact> {
    let own = pawns(position, side);
    let mut found: Vec<Vec<Square>> = Vec::new();
    for sideways in [Bitboard::east, Bitboard::west] {
        let next = |pawn: &Square| (sideways(pawn.bitboard().forward(side)) & own).first();
        let bases = own & !sideways(own.forward(side));
        found.extend(bases.into_iter().map(|base| std::iter::successors(Some(base), next).collect::<Vec<_>>()));
    }
    found.retain(|chain| chain.len() > 1);
    found.sort_by_key(|chain| (Reverse(chain.len()), chain.last().map(|&head| distance_from_centre(head))));
    found.into_iter().map(|chain| Element::Chain.at(position, side, chain)).collect()
}

/// A part of the board on which pawns are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sector {
    Queenside,
    Kingside,
    Centre,
}

impl Sector {
    pub const WINGS: [Sector; 2] = [Sector::Queenside, Sector::Kingside];

    /// The one that a region lies in, if it doesn't span the board.
    pub fn of(region: Bitboard) -> Option<Sector> {
        let is_within = |range| (region & !files(range)).is_empty();
        let is_central = is_within(3..=4) || is_within(2..=5) && !is_within(0..=3) && !is_within(4..=7);
        let sectors =
            [(is_central, Sector::Centre), (is_within(0..=3), Sector::Queenside), (is_within(4..=7), Sector::Kingside)];
        sectors.into_iter().find(|it| it.0).map(|it| it.1)
    }

    /// Who has more pawns here, or that nobody has.
    pub fn majority(self, position: &Position) -> Fact {
        let (element, region) = match self {
            Sector::Queenside => (Element::QueensideMajority, files(0..=3)),
            Sector::Kingside => (Element::KingsideMajority, files(4..=7)),
            Sector::Centre => (Element::CentralMajority, files(3..=4)),
        };
        let count = |side| (pawns(position, side) & region).count();
        let counted = position.by_role(Role::Pawn) & region;
        match Color::ALL.into_iter().find(|&side| count(side) > count(!side)) {
            Some(side) => element.at(position, side, counted),
            None => Element::NoMajority.at(position, position.turn(), counted),
        }
    }
}

/// A side's doubled, isolated and backward pawns, or that it has none.
pub fn faults(position: &Position, side: Color) -> Vec<Fact> {
    let sorts = [PawnSort::Doubled, PawnSort::Isolated, PawnSort::Backward];
    let found: Vec<Fact> = sorts.into_iter().filter_map(|sort| sort.list(position, side).if_any()).collect();
    if found.is_empty() { vec![Element::SoundStructure.of(position, side)] } else { found }
}
