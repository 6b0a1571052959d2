//! What a piece gains by its new square: a file, a rank, a diagonal, or the way to a better one.

use super::board::{attackers, sliders};
use super::step::{Predicate, Step};
use super::structure::*;
use super::{Fact, Kind};
use crate::chess::{Bitboard, Role, Square, attacks};

pub(super) const POSTS: [Predicate; 9] =
    [outpost, heads_for_outpost, file, prepares_doubling, seventh_rank, rook_lift, diagonal, opens_line, improves];

/// The fewest squares, its own included, that make a diagonal worth holding.
const LONG_ENOUGH: u32 = 4;

/// No enemy pawn can attack the square, whether or not one of the mover's guards it.
fn is_hole(step: &Step, square: Square) -> bool {
    let chasers = pawns(&step.after, !step.side) & files_beside(square) & ahead_of(step.side, square);
    let is_advanced = (3..=5).contains(&square.rank_for(step.side)) && (1..=6).contains(&square.file());
    is_advanced && chasers.is_empty() && pawns(&step.after, !step.side).count() >= 3
}

fn outpost(step: &Step) -> Option<Fact> {
    if !is_hole(step, step.to()) {
        return None;
    }
    let is_guarded = is_outpost(&step.after, step.side, step.to());
    match step.role {
        Role::Knight if is_guarded => Some(step.fact(Kind::Outpost)),
        Role::Knight => step.fact_if(step.is_safe(), Kind::OccupiesHole),
        Role::Bishop => step.fact_if(is_guarded && step.to().rank_for(step.side) > 3, Kind::Outpost),
        _ => None,
    }
}

fn heads_for_outpost(step: &Step) -> Option<Fact> {
    if step.role != Role::Knight || is_hole(step, step.to()) || !step.is_safe() {
        return None;
    }
    let is_guarded = |square| is_outpost(&step.after, step.side, square);
    let is_post = |square: Square| is_hole(step, square) && (is_guarded(square) || (2..=5).contains(&square.file()));
    let posts = (step.new_reach() & !step.after.occupied()).without(step.from()).filter(is_post);
    let post = posts.into_iter().min_by_key(|&square| (!is_guarded(square), distance_from_centre(square)))?;
    Some(step.fact(if is_guarded(post) { Kind::HeadsForOutpost } else { Kind::HeadsForHole }).on([post]))
}

fn file(step: &Step) -> Option<Fact> {
    let file = file_of(step.to());
    let is_heavy = matches!(step.role, Role::Rook | Role::Queen);
    if !is_heavy || file.contains(step.from()) || step.after.by_role(Role::Pawn).count() < 5 {
        return None;
    }
    let has_pawn = |side| (pawns(&step.after, side) & file).any();
    let is_central = |square: Square| [3, 4].contains(&square.file());
    let looks_down_it = (step.reach() & file & ahead_of(step.side, step.to())).count() >= 4;
    match (has_pawn(step.side), has_pawn(!step.side)) {
        (false, false) if step.role == Role::Queen => step.fact_if(looks_down_it, Kind::OpenFile),
        _ if step.role == Role::Queen => None,
        (false, false) => Some(step.fact(Kind::OpenFile)),
        (false, true) => Some(step.fact(Kind::HalfOpenFile)),
        _ if is_central(step.to()) && !is_central(step.from()) => Some(step.fact(Kind::CentralFile)),
        _ => {
            let levers = pawns(&step.after, step.side) & file & ahead_of(step.side, step.to());
            let contact = pawn_cover(&step.after, !step.side);
            // A piece in between can step aside, if the pawn is ready to take.
            let pawn = (levers & (contact | contact.forward(!step.side) & step.reach())).first()?;
            Some(step.fact(Kind::BehindBreak).on([pawn]))
        }
    }
}

/// A rook steps up a file without a pawn of its own, and its partner can come in behind it.
fn prepares_doubling(step: &Step) -> Option<Fact> {
    let file = file_of(step.to());
    let behind = step.reach() & file & ahead_of(!step.side, step.to()) & !step.after.occupied();
    let partners = step.after.pieces(step.side, Role::Rook) & !file;
    let partner = partners.filter(|rook| (step.after.attacks_from(rook) & behind).any()).first()?;
    let is_free = (pawns(&step.after, step.side) & file).is_empty();
    (step.role == Role::Rook && file.contains(step.from()) && is_free && step.is_safe() && step.victim().is_none())
        .then(|| step.fact(Kind::PreparesDoubling).on([partner]))
}

fn seventh_rank(step: &Step) -> Option<Fact> {
    let on_seventh = |square: Square| square.rank_for(step.side) == 6;
    let has_pawns = pawns(&step.after, !step.side).into_iter().any(on_seventh);
    let has_prey = has_pawns || step.after.king(!step.side).rank_for(step.side) >= 6 && step.enemies().count() > 3;
    let arrives = on_seventh(step.to()) && !on_seventh(step.from());
    let is_heavy = matches!(step.role, Role::Rook | Role::Queen);
    step.fact_if(is_heavy && arrives && has_prey && step.is_safe(), Kind::SeventhRank)
}

fn rook_lift(step: &Step) -> Option<Fact> {
    let (from, to) = (step.from().rank_for(step.side), step.to().rank_for(step.side));
    let across = step.reach() & Bitboard::rank(step.to().rank()) & !step.after.occupied();
    let lifts = step.role == Role::Rook && from <= 1 && (2..=3).contains(&to) && across.count() >= 3;
    step.fact_if(lifts && step.is_safe() && !is_endgame(&step.after), Kind::RookLift)
}

/// A bishop or queen comes to a diagonal that is clear into the enemy's half, and leads to something there.
fn diagonal(step: &Step) -> Option<Fact> {
    if !matches!(step.role, Role::Bishop | Role::Queen)
        || !step.is_safe()
        || step.victim().is_some()
        || step.role == Role::Queen && step.after.is_check()
    {
        return None;
    }
    let to = step.to();
    let seen = attacks::bishop(to, step.after.occupied());
    let king = step.after.king(!step.side);
    let goals = step.enemies() & !pawn_cover(&step.after, !step.side) | attacks::king(king);
    let is_worth_holding = |&line: &Bitboard| {
        let held = seen & line;
        let reaches_in = held.into_iter().any(|square| square.rank_for(step.side) >= 4);
        let is_long = held.count() + 1 >= LONG_ENOUGH + u32::from(step.role == Role::Queen);
        let has_use = (held & goals).any() || step.role == Role::Bishop && held.count() > LONG_ENOUGH;
        !line.contains(step.from()) && reaches_in && is_long && has_use
    };
    let lines = (seen & attacks::king(to)).into_iter().map(|next| attacks::line(to, next));
    let line = lines.filter(is_worth_holding).max_by_key(|&line| (seen & line).count())?;
    let mut ends = [line.first()?, line.last()?];
    ends.sort_by_key(|end| end.file());
    Some(step.fact(Kind::Diagonal).on(ends))
}

/// The piece gets out of the way of a bishop or rook.
fn opens_line(step: &Step) -> Option<Fact> {
    let others = sliders(&step.after, step.side).without(step.to()) & !step.after.by_role(Role::Queen);
    let is_freed = |piece: Square| {
        let gained = step.after.attacks_from(piece) & !step.before.attacks_from(piece);
        (gained & ahead_of(step.side, piece)).count() >= 3
    };
    Some(step.fact(Kind::OpensLine).on([others.filter(is_freed).first()?]))
}

/// The mover's least mobile piece finds work.
fn improves(step: &Step) -> Option<Fact> {
    let was = mobility(&step.before, step.from());
    let mut others = officers(&step.before, step.side).without(step.from()).into_iter();
    let was_worst = was <= 3 && others.all(|piece| mobility(&step.before, piece) > was);
    let is_free = attackers(&step.before, step.from(), !step.side).is_empty();
    let has_company = officers(&step.before, step.side).count() >= 3;
    step.fact_if(was_worst && is_free && has_company && mobility(&step.after, step.to()) >= was + 2, Kind::WorstPiece)
}
