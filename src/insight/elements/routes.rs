//! How a piece gets somewhere while the others stand still, and how one is chased away.

use super::squares::pawns_able_to_guard;
use super::{Element, owner, shade_of};
use crate::chess::{Bitboard, Move, Piece, Position, Role, Square, attacks};
use crate::insight::Fact;
use crate::insight::board::{attackers, profit, with_turn, worth, worth_on};
use crate::insight::structure::{ahead_of, file_of};

/// A piece lifted from its square, to be tried on others.
pub(super) struct Traveller<'a> {
    pub position: &'a Position,
    pub piece: Piece,
    pub from: Square,
}

impl<'a> Traveller<'a> {
    pub fn on(position: &'a Position, from: Square) -> Option<Self> {
        position.piece_at(from).map(|piece| Traveller { position, piece, from })
    }

    fn others(&self) -> Bitboard {
        self.position.occupied().without(self.from)
    }

    pub fn friends(&self) -> Bitboard {
        self.position.by_color(self.piece.color).without(self.from)
    }

    pub fn reach(&self, at: Square) -> Bitboard {
        attacks::of(self.piece, at, self.others())
    }

    /// Nothing cheaper attacks the square, and it has as many guards as attackers.
    fn is_safe(&self, at: Square) -> bool {
        let side = self.piece.color;
        let enemies = self.position.attackers(at, !side, self.others());
        let guards = self.position.attackers(at, side, self.others()).without(self.from);
        let is_cheaper = |enemy| worth_on(self.position, enemy) < worth(self.piece.role);
        let is_held = self.piece.role != Role::King && guards.count() >= enemies.count();
        enemies.is_empty() || is_held && !enemies.into_iter().any(is_cheaper)
    }

    fn steps(&self, at: Square, goals: Bitboard) -> Bitboard {
        let (side, empty) = (self.piece.color, !self.others());
        if self.piece.role != Role::Pawn {
            return self.reach(at) & (empty | goals);
        }
        let one = at.bitboard().forward(side) & empty;
        let two = if at.rank_for(side) == 1 { one.forward(side) & empty } else { Bitboard::EMPTY };
        one | two | self.reach(at) & goals & self.position.by_color(!side)
    }

    /// A shortest way to each square that it can reach, the nearest first. Only `goals` may be occupied or unsafe.
    pub fn ways(&self, goals: Bitboard, only_safe: bool) -> Vec<Vec<Square>> {
        let is_king = self.piece.role == Role::King;
        let is_allowed = |to| !is_king && (!only_safe || goals.contains(to)) || self.is_safe(to);
        let (mut ways, mut seen, mut done) = (vec![Vec::new()], self.from.bitboard(), 0);
        while let Some(way) = ways.get(done).cloned() {
            done += 1;
            let at = way.last().copied().unwrap_or(self.from);
            if !self.others().contains(at) {
                let next = (self.steps(at, goals) & !seen).filter(is_allowed);
                seen |= next;
                ways.extend(next.into_iter().map(|to| [&way[..], &[to]].concat()));
            }
        }
        ways.split_off(1)
    }

    /// The shortest way to one of some squares: a safe one if that is as short.
    pub fn way_to(&self, goals: Bitboard) -> Option<Vec<Square>> {
        let arrives = |way: &Vec<Square>| way.last().is_some_and(|&end| goals.contains(end));
        let found =
            [true, false].into_iter().filter_map(|only_safe| self.ways(goals, only_safe).into_iter().find(arrives));
        found.min_by_key(Vec::len)
    }
}

/// The quickest way for one of some pieces to one of some squares, and then what is awkward about it.
pub fn route(position: &Position, pieces: Bitboard, goals: Bitboard) -> Vec<Fact> {
    if let Some(there) = (pieces & goals).first() {
        return vec![Element::AlreadyThere.about(position, there, [])];
    }
    // Of a whole file or rank, the squares that are taken aren't meant.
    let goals = Some(goals & !position.occupied()).filter(|free| free.any()).unwrap_or(goals);
    let travellers = pieces.into_iter().filter_map(|square| Traveller::on(position, square));
    let ways = travellers.filter_map(|piece| Some((piece.way_to(goals)?, piece)));
    let Some((way, piece)) = ways.min_by_key(|(way, _)| way.len()) else {
        let why_not = |from| {
            let is_colourbound = position.role_at(from) == Some(Role::Bishop) && (goals & shade_of(from)).is_empty();
            if is_colourbound { Element::WrongColour } else { Element::NoRoute }.about(position, from, [])
        };
        return pieces.into_iter().take(2).map(why_not).collect();
    };
    let side = piece.piece.color;
    let taken = way.last().filter(|&&goal| piece.friends().contains(goal));
    let taken = taken.map(|&goal| Element::OccupiedGoal.at(position, side, [goal]));
    let risky = way.iter().find(|&&stop| !piece.is_safe(stop)).map(|&it| Element::UnsafeStop.at(position, side, [it]));
    [Element::Route.about(position, piece.from, way)].into_iter().chain(taken).chain(risky).collect()
}

/// The moves of some men that attack a piece afresh, without capturing.
pub(super) fn attacks_on(board: &Position, men: Bitboard, target: Square) -> Vec<Move> {
    let moves = board.moves_between(men & !attackers(board, target, board.turn()), !board.occupied());
    moves.into_iter().filter(|&mv| board.play(mv).attacks_from(mv.to()).contains(target)).collect()
}

/// Whether one of some men can drive a piece from its square.
pub fn chase(position: &Position, chasers: Bitboard, target: Square) -> Fact {
    let side = !owner(position, target);
    let is_guarded = attackers(position, target, !side).any();
    let are_the_pawns = chasers == position.pieces(side, Role::Pawn);
    let chasers = chasers.filter(|it| !is_guarded || worth_on(position, it) < worth_on(position, target).max(2));
    if let Some(chaser) = (attackers(position, target, side) & chasers).first() {
        return Element::AlreadyChased.at(position, side, [target, chaser]);
    }
    let at_once = with_turn(position, side).and_then(|board| {
        let moves = attacks_on(&board, chasers, target).into_iter();
        let mv = moves.max_by_key(|&mv| (profit(&board, mv), -worth_on(&board, mv.from())))?;
        Some(if profit(&board, mv) >= 0 { Element::Chases } else { Element::ChaseLoses }.by(&board, mv).on([target]))
    });
    let has_way = |&pawn: &Square| {
        let way = file_of(pawn) & ahead_of(side, pawn) & ahead_of(!side, target);
        (way & position.by_role(Role::Pawn)).is_empty()
    };
    at_once.unwrap_or_else(|| match (pawns_able_to_guard(position, side, target) & chasers).into_iter().find(has_way) {
        Some(pawn) => Element::ChaseLater.at(position, side, [target, pawn]),
        None if are_the_pawns => Element::CannotChase.at(position, side, [target]),
        None => Element::NotThatWay.at(position, side, [target]),
    })
}
