//! The evaluation term by term, for putting into words.

use super::feature::Feature;
use super::tally::{Sum, Tally, Tapered};
use super::{blend, count_pawns_and_kings, count_pieces, phase, sign, taper};
use crate::chess::{Color, Position};

/// A part of the evaluation that has a name among players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Term {
    Material,
    Placement,
    Mobility,
    Space,
    KingSafety,
    PawnStructure,
    PassedPawns,
    Threats,
    BishopPair,
    RookFiles,
    Outposts,
    /// Having the move.
    Initiative,
    /// What the side that is ahead loses because such an ending is hard to win.
    DrawishMaterial,
}

impl Term {
    pub const ALL: [Self; 13] = [
        Self::Material,
        Self::Placement,
        Self::Mobility,
        Self::Space,
        Self::KingSafety,
        Self::PawnStructure,
        Self::PassedPawns,
        Self::Threats,
        Self::BishopPair,
        Self::RookFiles,
        Self::Outposts,
        Self::Initiative,
        Self::DrawishMaterial,
    ];
}

/// What each [`Term`] is worth to each side, in centipawns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms([[i32; 2]; Term::ALL.len()]);

impl Terms {
    /// What `color` has of `term`. Only differences mean anything: between the sides, or before and after a move.
    pub fn of(&self, term: Term, color: Color) -> i32 {
        self.0[term as usize][color.index()]
    }

    /// How far `color` is ahead in `term`.
    pub fn lead(&self, term: Term, color: Color) -> i32 {
        self.of(term, color) - self.of(term, !color)
    }
}

/// The evaluation's named parts. [`evaluate`](super::evaluate) is their sum and the network's correction.
pub fn terms(position: &Position) -> Terms {
    let mut tally = ByTerm::default();
    let structure = count_pawns_and_kings(position, &mut tally);
    count_pieces(position, &structure, &mut tally);

    let phase = phase(position);
    let unscaled = |sum: Tapered| taper(sum.middlegame(), sum.endgame(), phase);
    let mut values =
        tally.parts.map(|sides| Color::ALL.map(|color| unscaled(sides[color.index()].total()) * sign(color)));
    let total = tally.whole.total();
    let forfeited = unscaled(total) - blend(position, total);
    let leader = if forfeited > 0 { Color::White } else { Color::Black };
    values[Term::DrawishMaterial as usize][leader.index()] = -forfeited.abs();
    Terms(values)
}

#[derive(Default)]
struct ByTerm {
    whole: Sum,
    parts: [[Sum; 2]; Term::ALL.len()],
}

impl Tally for ByTerm {
    fn add(&mut self, color: Color, feature: Feature, index: usize, times: i32) {
        self.whole.add(color, feature, index, times);
        self.parts[feature.term() as usize][color.index()].add(color, feature, index, times);
    }
}
