//! What a move does at once: what it takes, attacks, defends and escapes.

use super::board::{Lineup, attackers, captures_of, hanging_pieces, is_hanging, profit, winning_capture, worth_on};
use super::motifs::{checkmate, discovered_check, double_check, is_binding, pinned_guard};
use super::step::{Predicate, Step};
use super::structure::{CENTRE, doubled_pawns, pawns};
use super::{Fact, Kind, Moment};
use crate::chess::{Bitboard, Role, Square};

/// The facts that are worth telling of any move, even one in the middle of a line.
pub(super) const EVENTS: [Predicate; 5] = [checkmate, double_check, discovered_check, pinned_guard, promotion];

const PREDICATES: [Predicate; 12] = [
    stalemate,
    check,
    castle,
    answer_to_check,
    only_move,
    escape,
    defence,
    reinforcement,
    attack,
    quiet_pin,
    unpin,
    doubles_pawns,
];

pub(super) fn direct_facts(moment: &Moment, step: &Step) -> Vec<Fact> {
    let mut facts = step.facts(&EVENTS);
    facts.extend(step.facts(&PREDICATES));
    facts.extend(capture(moment, step));
    facts.extend(step.fact_if(moment.after(step.mv).is_repetition(), Kind::Repetition));
    facts
}

fn promotion(step: &Step) -> Option<Fact> {
    step.fact_if(step.mv.promotion().is_some(), Kind::Promotion)
}

fn stalemate(step: &Step) -> Option<Fact> {
    step.fact_if(!step.after.is_check() && step.after.legal_moves().is_empty(), Kind::Stalemate)
}

fn check(step: &Step) -> Option<Fact> {
    step.fact_if(
        step.after.checkers() == step.mv.destination().bitboard() || step.mv.is_castle() && step.after.is_check(),
        Kind::Check,
    )
}

fn castle(step: &Step) -> Option<Fact> {
    step.fact_if(step.mv.is_castle(), Kind::Castle)
}

fn only_move(step: &Step) -> Option<Fact> {
    step.fact_if(step.before.legal_moves().len() == 1, Kind::OnlyMove)
}

fn capture(moment: &Moment, step: &Step) -> Option<Fact> {
    let victim = step.victim()?;
    let is_owed = moment.baseline().material_lead(step.side) - step.before.material_lead(step.side);
    let worth = worth_on(&step.before, victim);
    let is_free =
        captures_of(&step.after, step.to()).is_empty() && attackers(&step.before, victim, !step.side).is_empty();
    let is_even = worth == worth_on(&step.before, step.from()) && profit(&step.before, step.mv) == 0;
    let kind = if step.mv.is_en_passant() {
        Kind::EnPassant
    } else if moment.just_captured_on() == Some(victim) && !(is_free && worth > is_owed + 1) {
        Kind::Recapture
    } else if is_free && worth > 1 {
        Kind::TakesHanging
    } else if is_even && worth > 1 && step.before.material_lead(step.side) >= 2 {
        Kind::TradeAhead
    } else if is_even && worth == 1 {
        Kind::PawnTrade
    } else if is_even {
        Kind::Trade
    } else {
        Kind::Capture
    };
    Some(step.fact(kind).on([victim]))
}

fn answer_to_check(step: &Step) -> Option<Fact> {
    let kind = if step.role == Role::King { Kind::EscapesCheck } else { Kind::BlocksCheck };
    step.fact_if(step.before.is_check() && step.victim().is_none(), kind)
}

fn escape(step: &Step) -> Option<Fact> {
    let (capture, _) = winning_capture(&step.before, step.from())?;
    let is_away =
        step.victim().is_none() && step.is_safe() && !step.after.attacks_from(capture.from()).contains(step.to());
    let is_counterattack = step.role == Role::Pawn && (step.reach() & step.enemies()).any();
    (is_away && !is_counterattack).then(|| step.fact(Kind::Escape).on([capture.from()]))
}

fn defence(step: &Step) -> Option<Fact> {
    if step.victim().is_some() || step.after.is_check() || step.mv.is_castle() || !step.is_safe() {
        return None;
    }
    let is_saved = |&ward: &Square| ward != step.from() && !is_hanging(&step.after, ward);
    let ward = hanging_pieces(&step.before, step.side).into_iter().find(is_saved)?;
    Some(step.fact(if step.new_reach().contains(ward) { Kind::Defend } else { Kind::Shield }).on([ward]))
}

fn reinforcement(step: &Step) -> Option<Fact> {
    let wards = step.new_reach() & step.after.by_color(step.side) & !step.after.by_role(Role::King);
    let is_under_fire = |&ward: &Square| {
        let mut enemies = attackers(&step.after, ward, !step.side).into_iter();
        let first = enemies.next();
        first.is_some() && !is_hanging(&step.after, ward) && !is_hanging(&step.before, ward)
    };
    let ward = wards.into_iter().filter(is_under_fire).max_by_key(|&ward| CENTRE.contains(ward))?;
    (step.victim().is_none() && step.is_safe()).then(|| step.fact(Kind::Reinforce).on([ward]))
}

fn attack(step: &Step) -> Option<Fact> {
    if !step.is_safe() {
        return None;
    }
    let targets = step.new_reach() & step.enemies() & !step.after.by_role(Role::King);
    let can_take = |target| {
        step.after.pass().is_none_or(|again| captures_of(&again, target).iter().any(|mv| mv.from() == step.to()))
    };
    let is_threatened = |&target: &Square| {
        let is_dearer = worth_on(&step.after, target) > worth_on(&step.after, step.to());
        can_take(target) && (is_dearer || is_hanging(&step.after, target))
    };
    let mut threatened: Vec<_> = targets.into_iter().filter(is_threatened).collect();
    threatened.sort_by_key(|&target| -worth_on(&step.after, target));
    threatened.truncate(2);
    if !threatened.is_empty() {
        return Some(step.fact(Kind::Attack).on(threatened));
    }
    let is_sensitive = |&target: &Square| {
        let guards = attackers(&step.after, target, !step.side);
        step.role != Role::Pawn && (CENTRE.contains(target) || (guards & pawns(&step.after, !step.side)).is_empty())
    };
    let target = targets.into_iter().filter(is_sensitive).max_by_key(|&target| CENTRE.contains(target))?;
    Some(step.fact(Kind::Pressure).on([target]))
}

fn quiet_pin(step: &Step) -> Option<Fact> {
    let old = Lineup::all(&step.before, step.side);
    let matters = |lineup: &Lineup| {
        lineup.attacker == step.to()
            && lineup.is_pin(&step.after)
            && is_binding(step, lineup)
            && step.after.role_at(lineup.front) != Some(Role::Pawn)
            && !step.after.attacks_from(lineup.front).contains(lineup.attacker)
            && !old.iter().any(|old| old.front == lineup.front && old.behind == lineup.behind)
    };
    let lineup = Lineup::all(&step.after, step.side).into_iter().find(matters)?;
    step.is_safe().then(|| step.fact(Kind::QuietPin).on(lineup.squares()))
}

fn unpin(step: &Step) -> Option<Fact> {
    let pinned = |position| {
        let matters = |lineup: &Lineup| {
            let behind = worth_on(position, lineup.behind);
            lineup.is_pin(position) && behind >= 9 && behind > worth_on(position, lineup.attacker)
        };
        let pins = Lineup::all(position, !step.side).into_iter().filter(matters);
        pins.fold(Bitboard::EMPTY, |all, lineup| all | lineup.front.bitboard())
    };
    let freed = pinned(&step.before) & !pinned(&step.after) & step.after.by_color(step.side);
    let piece = (freed & !step.after.by_role(Role::Pawn)).into_iter().next()?;
    Some(step.fact(Kind::Unpin).on([piece]))
}

fn doubles_pawns(step: &Step) -> Option<Fact> {
    step.victim()?;
    let recaptures = captures_of(&step.after, step.to());
    let doubles = |&mv: &_| doubled_pawns(&step.after.play(mv), !step.side) > doubled_pawns(&step.before, !step.side);
    step.fact_if(!recaptures.is_empty() && recaptures.iter().all(doubles), Kind::DoublesPawns)
}
