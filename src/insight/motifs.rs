//! The named tactics. Each is looked for only on a line that the search has found to win.

use super::board::{Lineup, attackers, is_hanging, profit, sliders, worth_on};
use super::step::Step;
use super::structure::officers;
use super::{Fact, Kind};
use crate::chess::{Move, Position, Role, Square, attacks};

/// What the rest of a winning line is proven to bring, after the move in question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Payoff {
    /// Nothing more: a tactic counts only if the expected play uses it.
    Unproven,
    Mate,
    /// A tactic counts even if the defender would rather lose something else than let it happen.
    Material,
}

/// The tactics that one move of a winning line makes use of.
pub(super) fn motifs(step: &Step, payoff: Payoff) -> Vec<Fact> {
    let wins = payoff == Payoff::Material;
    let mut found: Vec<Fact> =
        [discovered_attack, fork, skewer, pin].iter().filter_map(|test| test(step, wins)).collect();
    let is_explained = |trapped: &Fact| {
        let holds = |fact: &Fact| fact.squares().get(1) == trapped.squares().first();
        found.iter().any(|fact| matches!(fact.kind(), Kind::Pin | Kind::Skewer) && holds(fact))
    };
    let trapped = trapped(step, wins).filter(|fact| !is_explained(fact));
    found.extend(trapped);
    if found.is_empty() && payoff != Payoff::Unproven {
        found.extend(removes_defender(step).or_else(|| deflection(step)).or_else(|| clearance(step)));
    }
    found
}

/// Whether taking `target` with `attacker` would gain something, defended or not.
fn is_prey(step: &Step, attacker: Square, target: Square) -> bool {
    let worth = worth_on(&step.after, target);
    worth > worth_on(&step.after, attacker) || worth > 1 && attackers(&step.after, target, !step.side).is_empty()
}

/// A test that needs no search, and that any move with a tactic of its own on the board passes.
pub fn may_be_tactic(position: &Position, mv: Move) -> bool {
    let step = Step::new(position, mv, &[]);
    let is_new_target = |square| {
        worth_on(&step.after, square) >= 3
            && attackers(position, square, step.side) != attackers(&step.after, square, step.side)
            && attackers(&step.after, square, step.side).any()
    };
    step.enemies().into_iter().any(is_new_target)
}

/// Checkmate, by its pattern if it has one.
pub(super) fn checkmate(step: &Step) -> Option<Fact> {
    if !step.after.is_checkmate() {
        return None;
    }
    let (defender, king) = (!step.side, step.after.king(!step.side));
    let open = attacks::king(king) & !step.enemies();
    let on_back_rank = |square: Square| square.rank_for(defender) == 0;
    let along_the_rank = on_back_rank(king) && step.after.checkers().into_iter().any(on_back_rank);
    let ways_forward = open.into_iter().filter(|&square| !on_back_rank(square)).count();
    let by_knight = !(step.after.checkers() & step.after.by_role(Role::Knight)).is_empty();
    Some(step.fact(if open.is_empty() && by_knight {
        Kind::SmotheredMate
    } else if along_the_rank && ways_forward == 0 {
        Kind::BackRankMate
    } else {
        Kind::Checkmate
    }))
}

pub(super) fn double_check(step: &Step) -> Option<Fact> {
    let checkers = step.after.checkers();
    (checkers.count() == 2).then(|| step.fact(Kind::DoubleCheck).on(checkers))
}

pub(super) fn fork(step: &Step, wins: bool) -> Option<Fact> {
    let forker = step.to();
    let falls = |target| step.will_take(forker, target);
    let targets = (step.reach() & step.enemies())
        .filter(|target| is_prey(step, forker, target) || falls(target) && (wins || worth_on(&step.after, target) > 1));
    // A forked piece may also be lost by running to another bad square, and the forker may cost too much to take.
    let is_won = |target| falls(target) || step.is_safe() && (wins || step.fall_of(target).is_some());
    (targets.several() && targets.into_iter().any(is_won)).then(|| step.fact(Kind::Fork).on(targets))
}

fn skewer(step: &Step, wins: bool) -> Option<Fact> {
    let threatens = |lineup: &Lineup| {
        lineup.attacker == step.to()
            && step.is_safe()
            && worth_on(&step.after, lineup.front) > worth_on(&step.after, lineup.attacker)
            && worth_on(&step.after, lineup.behind) > 1
            && is_binding(step, lineup)
    };
    let works =
        |lineup: &Lineup| !lineup.is_pin(&step.after) && (front_gives_way(step, lineup) || wins && threatens(lineup));
    // A line that was there before is not this move's doing.
    let old = Lineup::all(&step.before, step.side);
    let lineups = Lineup::all(&step.after, step.side).into_iter().filter(|it| !old.contains(it)).filter(works);
    let lineup = lineups.max_by_key(|lineup| worth_on(&step.after, lineup.behind))?;
    let is_trifle = worth_on(&step.after, lineup.behind) == 1 && !wins;
    (!is_trifle).then(|| step.fact(Kind::Skewer).on(lineup.squares()))
}

fn front_gives_way(step: &Step, lineup: &Lineup) -> bool {
    step.rest.first().is_some_and(|reply| reply.from() == lineup.front)
        && step.will_take(lineup.attacker, lineup.behind)
}

fn pin(step: &Step, wins: bool) -> Option<Fact> {
    let old = Lineup::all(&step.before, step.side);
    let pins = Lineup::all(&step.after, step.side).into_iter().filter(|lineup| lineup.is_pin(&step.after));
    let uses = pins.filter_map(|lineup| {
        let is_new = !old.contains(&lineup)
            && (lineup.attacker == step.to() || !old.iter().any(|old| old.front == lineup.front));
        let is_doomed = worth_on(&step.after, lineup.front) > 1 && is_hanging(&step.after, lineup.front);
        let falls = step.fall_of(lineup.front).is_some() || wins && is_doomed && step.is_safe();
        let holds = is_binding(step, &lineup);
        let kind = if is_new && (holds && falls || front_gives_way(step, &lineup)) {
            Kind::Pin
        } else if holds && is_paralysed_guard(step, &lineup) {
            Kind::PinnedGuard
        } else if holds && falls && step.new_reach().contains(lineup.front) && !step.after.is_check() {
            Kind::PinnedTarget
        } else {
            return None;
        };
        Some(step.fact(kind).on(lineup.squares()))
    });
    uses.max_by_key(|fact| fact.kind().weight())
}

/// A piece pinned to its king that would otherwise take the moved piece. This holds whatever follows.
pub(super) fn pinned_guard(step: &Step) -> Option<Fact> {
    let king = step.after.king(!step.side);
    let mut pins = Lineup::all(&step.after, step.side).into_iter().filter(|lineup| lineup.behind == king);
    Some(step.fact(Kind::PinnedGuard).on(pins.find(|lineup| is_paralysed_guard(step, lineup))?.squares()))
}

/// Moving the piece in front would be illegal, or would cost the piece behind.
pub(super) fn is_binding(step: &Step, lineup: &Lineup) -> bool {
    let is_loose = attackers(&step.after, lineup.behind, !step.side).into_iter().all(|guard| guard == lineup.front);
    worth_on(&step.after, lineup.behind) > worth_on(&step.after, lineup.attacker) || is_loose
}

/// Unpinned, the piece in front would gladly take the moved piece, or would block a mate.
fn is_paralysed_guard(step: &Step, lineup: &Lineup) -> bool {
    let off_the_line = step.after.attacks_from(lineup.front) & !attacks::line(lineup.attacker, lineup.behind);
    let is_undefended = attackers(&step.after, step.to(), step.side).is_empty();
    let is_worth_taking = is_undefended || worth_on(&step.after, step.to()) > worth_on(&step.after, lineup.front);
    let is_mate = step.after.is_checkmate();
    let survives = step.rest.first().is_none_or(|reply| reply.to() != step.to());
    let would_take = off_the_line.contains(step.to()) && survives && (is_worth_taking || step.after.is_check());
    let path = attacks::between(step.to(), step.after.king(!step.side));
    let would_block = step.after.role_at(lineup.front) != Some(Role::Pawn) && !(off_the_line & path).is_empty();
    step.after.checkers().count() < 2
        && (would_take || is_mate && would_block)
        && (step.after.role_at(lineup.behind) == Some(Role::King) || !is_mate && step.victim().is_some())
}

/// The attacks, as (attacker, target), that the move opens for pieces that stayed where they were.
fn uncovered(step: &Step) -> Vec<(Square, Square)> {
    let unmoved = sliders(&step.after, step.side).without(step.to()).filter(|_| !step.mv.is_castle());
    let attacks = unmoved.into_iter().flat_map(|attacker| {
        let targets = step.after.attacks_from(attacker) & !step.before.attacks_from(attacker) & step.enemies();
        targets.into_iter().map(move |target| (attacker, target))
    });
    attacks.collect()
}

pub(super) fn discovered_check(step: &Step) -> Option<Fact> {
    let (checker, king) = (step.after.checkers().single()?, step.after.king(!step.side));
    uncovered(step).contains(&(checker, king)).then(|| step.fact(Kind::DiscoveredCheck).on([checker, king]))
}

fn discovered_attack(step: &Step, wins: bool) -> Option<Fact> {
    let is_used = |&(attacker, target): &(Square, Square)| match step.after.role_at(target) {
        Some(Role::King) => false,
        Some(Role::Pawn) => wins && step.rest.get(1).is_some_and(|next| (next.from(), next.to()) == (attacker, target)),
        _ => step.fall_of(target).is_some() || wins && is_prey(step, attacker, target),
    };
    let (attacker, target) = uncovered(step).into_iter().find(is_used)?;
    Some(step.fact(Kind::DiscoveredAttack).on([attacker, target]))
}

fn trapped(step: &Step, wins: bool) -> Option<Fact> {
    let board = &step.after;
    let is_trapped = |&square: &Square| {
        !attackers(board, square, step.side).is_empty()
            && !board.pinned().contains(square)
            && (step.fall_of(square).is_some() || wins && step.new_reach().contains(square))
            && is_hanging(board, square)
            && board.legal_moves().into_iter().filter(|mv| mv.from() == square).all(|mv| profit(board, mv) < 0)
    };
    let candidates = officers(board, !step.side).into_iter().filter(|_| !board.is_check());
    let square = candidates.filter(is_trapped).max_by_key(|&square| worth_on(board, square))?;
    Some(step.fact(Kind::Trapped).on([square]))
}

/// The square on which the mover next takes or mates, if it isn't the one just moved to.
fn next_blow(step: &Step) -> Option<Square> {
    let [reply, next, ..] = *step.rest else { return None };
    let then = step.after.play(reply);
    let is_blow = then.victim(next).is_some() && profit(&then, next) > 0 || then.play(next).is_checkmate();
    (is_blow && next.to() != step.to() && next.to() != reply.to()).then_some(next.to())
}

fn removes_defender(step: &Step) -> Option<Fact> {
    let (defender, ward) = (step.victim()?, next_blow(step)?);
    let is_taken_back = step.rest.first().is_some_and(|reply| reply.to() == step.to());
    (is_taken_back && step.before.attacks_from(defender).contains(ward))
        .then(|| step.fact(Kind::RemovesDefender).on([defender, ward]))
}

fn deflection(step: &Step) -> Option<Fact> {
    let (reply, ward) = (*step.rest.first()?, next_blow(step)?);
    let is_drawn = !reply.is_castle() && (reply.to() == step.to() || step.after.is_check());
    let lets_go = step.after.attacks_from(reply.from()).contains(ward)
        && !step.after.play(reply).attacks_from(reply.to()).contains(ward);
    (is_drawn && lets_go).then(|| step.fact(Kind::Deflection).on([reply.from(), ward]))
}

/// The recapture takes a piece off the line between an attacker and its target.
fn clearance(step: &Step) -> Option<Fact> {
    let ([reply, next, ..], target) = (step.rest, next_blow(step)?) else { return None };
    let opens = reply.to() == step.to() && attacks::between(next.from(), target).contains(reply.from());
    (opens && step.enemies().contains(target))
        .then(|| step.fact(Kind::Clearance).on([next.from(), target, reply.from()]))
}
