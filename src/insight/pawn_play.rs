//! What a pawn move does to the structure: breaks, space, majorities and fixed pawns.

use super::board::{attackers, worth_on};
use super::elements::pawns::Sector;
use super::step::{Predicate, Step};
use super::structure::*;
use super::{Fact, Kind};
use crate::chess::{Bitboard, Role, Square, attacks};

pub(super) const PAWN_PLAY: [Predicate; 7] =
    [pawn_break, prepares_break, pawn_storm, space, wing_pawns, fixes, supports_advance];

fn pawn_break(step: &Step) -> Option<Fact> {
    let targets = (step.reach() & pawns(&step.after, !step.side)).filter(|_| step.victim().is_none());
    // A pawn is undermined when its only guard among the pawns is attacked, and it stands on the front line.
    let ward_of = |target: Square| {
        let wards = attacks::pawn(!step.side, target) & step.enemies();
        let depends = |&ward: &Square| {
            let guards = attacks::pawn(step.side, ward) & pawns(&step.after, !step.side);
            !guards.several() && ward.rank_for(!step.side) >= 2 && worth_on(&step.after, ward) <= 3
        };
        wards.into_iter().filter(depends).min_by_key(|&ward| distance_from_centre(ward))
    };
    let target = targets.into_iter().min_by_key(|&pawn| (ward_of(pawn).is_none(), distance_from_centre(pawn)))?;
    Some(match ward_of(target) {
        Some(ward) => step.fact(Kind::Undermines).on([target, ward]),
        None => step.fact(Kind::PawnBreak).on([target]),
    })
}

/// The pawn's next step would attack a pawn that can't step past, or one that shelters the king.
fn prepares_break(step: &Step) -> Option<Fact> {
    let enemies = pawns(&step.after, !step.side);
    let next = (step.to().bitboard().forward(step.side) & !step.after.occupied()).first()?;
    let blocked = enemies & step.after.by_role(Role::Pawn).forward(step.side);
    let cover: Bitboard = shelter(&step.after, !step.side).into_iter().filter(|_| !is_endgame(&step.after)).collect();
    let target = (attacks::pawn(step.side, next) & (blocked | cover)).first()?;
    // A pawn that stops short of a double step could have made that break at once.
    let stops_short = step.to().rank_for(step.side) == 2;
    ((step.reach() & enemies).is_empty() && step.victim().is_none() && !stops_short)
        .then(|| step.fact(Kind::PreparesBreak).on([next, target]))
}

/// The pawn guards the square on which a neighbour can make a break.
fn supports_advance(step: &Step) -> Option<Fact> {
    let (own, enemies) = (pawns(&step.after, step.side), pawns(&step.after, !step.side));
    let one = own.forward(step.side) & !step.after.occupied();
    let two = one.filter(|square| square.rank_for(step.side) == 2).forward(step.side) & !step.after.occupied();
    let squares = (one | two) & step.reach() & !pawn_cover(&step.before, step.side);
    let found = squares.into_iter().find_map(|to| Some([to, (attacks::pawn(step.side, to) & enemies).first()?]))?;
    step.victim().is_none().then(|| step.fact(Kind::PreparesBreak).on(found))
}

fn pawn_storm(step: &Step) -> Option<Fact> {
    let files_from = |side| step.after.king(side).file().abs_diff(step.to().file());
    let is_on_wing = ![3, 4].contains(&step.after.king(!step.side).file());
    let is_aimed = is_on_wing && files_from(!step.side) <= 1 && has_queen(&step.after, step.side);
    let is_advanced = step.to().rank_for(step.side) >= if files_from(step.side) >= 3 { 3 } else { 4 };
    step.fact_if(is_aimed && is_advanced && !is_endgame(&step.after), Kind::PawnStorm)
}

fn space(step: &Step) -> Option<Fact> {
    // A passed pawn is running, and where no pieces are left there is nothing to cramp.
    let matters = !passed_pawns(&step.after, step.side).contains(&step.to()) && officers(&step.after, !step.side).any();
    step.fact_if(step.to().rank_for(step.side) >= 3 && step.victim().is_none() && matters, Kind::Space)
}

/// Advancing a majority to make a passed pawn, or a queenside minority to leave the other side a weak one.
fn wing_pawns(step: &Step) -> Option<Fact> {
    let to = step.to();
    let wing = if to.file() < 4 { Sector::Queenside } else { Sector::Kingside };
    let counted = wing.majority(&step.after).square_set();
    let (own, enemies) = (counted & pawns(&step.after, step.side), counted & step.enemies());
    if step.victim().is_some() || (3..=4).contains(&to.file()) || to.rank_for(step.side) < 3 || enemies.is_empty() {
        return None;
    }
    let is_healthy = own.into_iter().all(|pawn| !(own & file_of(pawn)).several());
    let c_file = Bitboard::file(2);
    let has_c_file = (own & c_file).is_empty() && (enemies & c_file).any();
    let is_minority = wing == Sector::Queenside && to.file() == 1 && own.several() && own.count() < enemies.count();
    step.fact_if(own.count() > enemies.count() && is_healthy && !has_queen(&step.after, !step.side), Kind::Majority)
        .or_else(|| {
            step.fact_if(is_minority && has_c_file && step.after.king(!step.side).file() >= 4, Kind::MinorityAttack)
        })
}

/// An enemy pawn that could advance is now blocked, or would be taken by this one for nothing.
fn fixes(step: &Step) -> Option<Fact> {
    let enemies = pawns(&step.after, !step.side);
    let blocked = step.to().bitboard().forward(step.side) & enemies;
    let stops = step.reach() & !step.after.occupied() & !pawn_cover(&step.before, step.side);
    let held = (stops & !pawn_cover(&step.after, !step.side)).forward(step.side) & enemies;
    let is_target = |pawn: Square| (attackers(&step.after, pawn, !step.side) & enemies).is_empty();
    let pawn = (blocked | held).filter(is_target).first()?;
    (step.victim().is_none() && step.is_safe() && step.to().rank_for(step.side) >= 3)
        .then(|| step.fact(Kind::Fixes).on([pawn]))
}
