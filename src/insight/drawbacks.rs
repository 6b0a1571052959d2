//! What a move gives up. These are told only of moves that the search has already found wanting.

use super::board::{end_of, is_hanging, profit, victim_square, worth_on};
use super::step::{Predicate, Step};
use super::structure::*;
use super::{Fact, Kind};
use crate::chess::{Position, Role, Square};

const POSITIONAL: [Predicate; 9] = [
    loses_castling,
    weakens_king,
    bad_trade,
    king_retreat,
    slow_opening,
    spoils_pawns,
    rim_knight,
    passive,
    blocks_bishop,
];

pub(super) fn positional_drawback(step: &Step) -> Option<Fact> {
    step.facts(&POSITIONAL).into_iter().max_by_key(|fact| fact.kind().weight())
}

/// The piece that the expected reply simply takes, and whether the move took away its defender.
pub(super) fn left_hanging(step: &Step) -> Option<Fact> {
    let reply = *step.rest.first()?;
    let square = victim_square(&step.after, reply)?;
    let is_exchange = square == step.to() && step.victim().is_some();
    if is_exchange || reply.is_en_passant() || profit(&step.after, reply) <= 0 {
        return None;
    }
    let was_guarded = square != step.to()
        && step.before.attacks_from(step.from()).contains(square)
        && !step.reach().contains(square)
        && !is_hanging(&step.before, square);
    Some(step.fact(if was_guarded && !step.mv.is_castle() { Kind::Unguards } else { Kind::Hanging }).on([square]))
}

fn loses_castling(step: &Step) -> Option<Fact> {
    let loses = can_still_castle(&step.before, step.side) && !can_still_castle(&step.after, step.side);
    step.fact_if(loses && !step.mv.is_castle() && !is_endgame(&step.after), Kind::LosesCastling)
}

fn weakens_king(step: &Step) -> Option<Fact> {
    let is_central_push = [3, 4].contains(&step.from().file());
    let was_cover = shelter(&step.before, step.side).contains(&step.from()) && !is_central_push;
    let is_luft = [0, 7].contains(&step.to().file()) && step.to().rank_for(step.side) == 2;
    let is_at_risk = has_queen(&step.after, !step.side) && !is_endgame(&step.after);
    step.fact_if(was_cover && !is_luft && is_at_risk, Kind::WeakensKing)
}

fn bad_trade(step: &Step) -> Option<Fact> {
    let victim = step.victim()?;
    let is_taken_back = step.rest.first()?.to() == step.to();
    if !is_taken_back
        || step.role == Role::Pawn
        || worth_on(&step.before, victim) != worth_on(&step.before, step.from())
    {
        return None;
    }
    let breaks_pair = step.role == Role::Bishop
        && has_bishop_pair(&step.before, step.side)
        && step.before.by_role(Role::Knight).contains(victim);
    step.fact_if(step.before.material_lead(step.side) <= -1, Kind::TradeBehind)
        .or_else(|| step.fact_if(breaks_pair, Kind::GivesBishopPair))
}

fn king_retreat(step: &Step) -> Option<Fact> {
    let is_further = distance_from_centre(step.to()) > distance_from_centre(step.from());
    let is_choice = step.role == Role::King && !step.mv.is_castle() && step.victim().is_none();
    step.fact_if(is_choice && is_further && is_endgame(&step.after), Kind::KingRetreat)
}

fn slow_opening(step: &Step) -> Option<Fact> {
    let at_home = undeveloped(&step.before, step.side);
    let is_forced = step.before.is_check() || is_hanging(&step.before, step.from());
    if at_home.len() < 2 || at_home.contains(&step.from()) || is_forced || step.mv.is_castle() {
        return None;
    }
    match step.role {
        Role::Queen if step.from().rank_for(step.side) == 0 && step.to().rank_for(step.side) >= 2 => {
            Some(step.fact(Kind::EarlyQueen))
        }
        Role::Pawn if (2..=5).contains(&step.to().file()) => None,
        _ => step.fact_if(step.victim().is_none(), Kind::NeglectsDevelopment),
    }
}

fn spoils_pawns(step: &Step) -> Option<Fact> {
    let flaws = |position: &Position| doubled_pawns(position, step.side) + isolated_pawns(position, step.side).len();
    let spoils = step.role == Role::Pawn && flaws(&step.after) > flaws(&step.before);
    let lasts = flaws(&end_of(&step.after, &step.rest[..step.rest.len().min(2)])) > flaws(&step.before);
    step.fact_if(spoils && lasts, Kind::SpoilsPawns)
}

fn rim_knight(step: &Step) -> Option<Fact> {
    let is_on_rim = [0, 7].contains(&step.to().file());
    step.fact_if(step.role == Role::Knight && is_on_rim && step.victim().is_none(), Kind::RimKnight)
}

fn passive(step: &Step) -> Option<Fact> {
    let is_officer = !matches!(step.role, Role::Pawn | Role::King);
    let goes_back = step.to().rank_for(step.side) <= step.from().rank_for(step.side) && step.victim().is_none();
    let sees_less = mobility(&step.after, step.to()) + 3 <= mobility(&step.before, step.from());
    step.fact_if(is_officer && goes_back && sees_less, Kind::Passive)
}

fn blocks_bishop(step: &Step) -> Option<Fact> {
    let is_shut_in = |&bishop: &Square| {
        let (was, is) = (mobility(&step.before, bishop), mobility(&step.after, bishop));
        bishop != step.to() && is + 3 <= was && is <= 3
    };
    let bishop = step.after.pieces(step.side, Role::Bishop).into_iter().find(is_shut_in)?;
    Some(step.fact(Kind::BlocksBishop).on([bishop]))
}
