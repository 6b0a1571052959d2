//! Pawn breaks, and whether it is time for one.

use super::{Element, in_front};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square, attacks};
use crate::insight::structure::{distance_from_centre, pawns};
use crate::insight::{Analyst, Fact, Moment};

/// A pawn's advance to a square from which it attacks an enemy pawn.
#[derive(Clone, Copy, Debug)]
pub struct Break {
    pub from: Square,
    pub to: Square,
    pub target: Square,
    /// A piece of its own side that has to move first.
    pub in_the_way: Option<Square>,
}

impl Break {
    /// Those against blocked and central pawns first, since such pawns can't step past.
    pub fn all(position: &Position, side: Color) -> Vec<Break> {
        let walls = position.by_role(Role::Pawn) | position.by_color(!side);
        let mut found = Vec::new();
        for from in pawns(position, side) {
            let steps = std::iter::successors(in_front(side, from), |&square| in_front(side, square));
            let mut in_the_way = None;
            for to in steps.take(if from.rank_for(side) == 1 { 2 } else { 1 }).take_while(|&to| !walls.contains(to)) {
                in_the_way = in_the_way.or(position.occupied().contains(to).then_some(to));
                let targets = attacks::pawn(side, to) & pawns(position, !side);
                let target = targets.into_iter().min_by_key(|&pawn| distance_from_centre(pawn));
                found.extend(target.map(|target| Break { from, to, target, in_the_way }));
            }
        }
        found.sort_by_key(|it| (!it.hits_fixed_pawn(position, side), distance_from_centre(it.target)));
        found
    }

    pub fn hits_fixed_pawn(&self, position: &Position, side: Color) -> bool {
        (self.target.bitboard().forward(!side) & pawns(position, side)).any()
    }

    pub fn as_move(&self, position: &Position) -> Option<Move> {
        position.moves_between(self.from.bitboard(), self.to.bitboard()).first().copied()
    }

    pub fn blocked(&self, position: &Position, side: Color) -> Option<Fact> {
        self.in_the_way.map(|piece| Element::BlockedBreak.at(position, side, [self.to, self.target, piece]))
    }
}

pub fn list(position: &Position, side: Color, region: Bitboard) -> Fact {
    let squares = Break::all(position, side).into_iter().map(|it| it.to);
    Element::Breaks.at(position, side, squares).within(region)
}

/// The most central break that is two moves away.
pub fn distant(position: &Position, side: Color, region: Bitboard) -> Option<Fact> {
    let found = pawns(position, side).into_iter().filter_map(|from| {
        let steps = std::iter::successors(in_front(side, from), |&square| in_front(side, square));
        let mut free = steps.take_while(|&to| !position.by_role(Role::Pawn).contains(to));
        let to = free.nth(if from.rank_for(side) == 1 { 2 } else { 1 }).filter(|&to| region.contains(to))?;
        Some([to, (attacks::pawn(side, to) & pawns(position, !side)).first()?])
    });
    found.min_by_key(|&[to, _]| distance_from_centre(to)).map(|it| Element::DistantBreak.at(position, side, it))
}

impl Analyst {
    /// Whether a move is a break, whether it can be played now, and if not what comes first.
    pub fn time_break(&mut self, moment: &Moment, mv: Move) -> Vec<Fact> {
        let (position, side) = (moment.position(), moment.position().turn());
        let is_advance = position.mover(mv) == Role::Pawn && position.victim(mv).is_none();
        let targets = attacks::pawn(side, mv.to()) & pawns(position, !side);
        if !is_advance || targets.is_empty() {
            return vec![Element::NotBreak.by(position, mv)];
        }
        match self.better_first(moment, mv) {
            Some(better) => vec![Element::EarlyBreak.by(position, mv).on(targets), better],
            None => vec![Element::TimelyBreak.by(position, mv).on(targets)],
        }
    }

    /// The move to prefer, if this one would be graded an error.
    pub fn better_first(&mut self, moment: &Moment, mv: Move) -> Option<Fact> {
        let grade = self.grade(moment, mv);
        let better = grade.best.filter(|&best| best != mv && grade.verdict.is_error())?;
        Some(Element::BetterFirst.by(moment.position(), better))
    }
}
