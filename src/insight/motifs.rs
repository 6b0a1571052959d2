//! The named tactics. Each is looked for only on a line that is proven to mate or win, and only counts if that line
//! makes use of it.

use super::board::{Lineup, attackers, profit, sliders, worth_on};
use super::step::{Predicate, Step};
use super::structure::officers;
use super::{Fact, Kind};
use crate::chess::{Bitboard, Move, Position, Role, Square, attacks};

/// The tactics that one move of a winning line makes use of.
pub(super) fn motifs(step: &Step) -> Vec<Fact> {
    const NAMED: [Predicate; 4] = [discovered_attack, fork, skewer, pin];
    let mut found = step.facts(&NAMED);
    let is_accounted_for = |trapped: &Fact| {
        let is_pinned = |fact: &Fact| fact.kind() == Kind::Pin && fact.squares().get(1) == trapped.squares().first();
        found.iter().any(|fact| is_pinned(fact) || fact.kind() == Kind::Skewer)
    };
    let trapped = trapped(step).filter(|fact| !is_accounted_for(fact));
    found.extend(trapped);
    if found.is_empty() {
        found.extend(removes_defender(step).or_else(|| deflection(step)));
    }
    found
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

fn fork(step: &Step) -> Option<Fact> {
    let forker = step.to();
    let falls = |target| step.will_take(forker, target);
    let is_target = |&target: &Square| {
        let is_loose = attackers(&step.after, target, !step.side).is_empty();
        let worth = worth_on(&step.after, target);
        falls(target) || worth > worth_on(&step.after, forker) || is_loose && worth > 1
    };
    let mut targets: Vec<_> = (step.reach() & step.enemies()).into_iter().filter(is_target).collect();
    targets.sort_by_key(|&target| -worth_on(&step.after, target));
    // A forked piece may also be lost by giving itself up for the forker, or by running to another bad square.
    let is_won = |&target: &Square| falls(target) || step.is_safe() && step.fall_of(target).is_some();
    (targets.len() >= 2 && targets.iter().any(is_won)).then(|| step.fact(Kind::Fork).on(targets))
}

fn skewer(step: &Step) -> Option<Fact> {
    let works = |lineup: &Lineup| !lineup.is_pin(&step.after) && front_gives_way(step, lineup);
    let lineup = Lineup::all(&step.after, step.side).into_iter().find(works)?;
    Some(step.fact(Kind::Skewer).on(lineup.squares()))
}

fn front_gives_way(step: &Step, lineup: &Lineup) -> bool {
    step.rest.first().is_some_and(|reply| reply.from() == lineup.front)
        && step.will_take(lineup.attacker, lineup.behind)
}

fn pin(step: &Step) -> Option<Fact> {
    let old = Lineup::all(&step.before, step.side);
    let pins = Lineup::all(&step.after, step.side).into_iter().filter(|lineup| lineup.is_pin(&step.after));
    let uses = pins.filter_map(|lineup| {
        let is_new = !old.iter().any(|old| old.front == lineup.front && old.behind == lineup.behind);
        let falls = step.fall_of(lineup.front).is_some();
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

fn discovered_attack(step: &Step) -> Option<Fact> {
    if step.mv.is_castle() {
        return None;
    }
    let unmoved = sliders(&step.after, step.side) & !step.to().bitboard();
    let uncovered = unmoved.into_iter().flat_map(|attacker| {
        let targets = step.after.attacks_from(attacker) & !step.before.attacks_from(attacker) & step.enemies();
        targets.into_iter().map(move |target| (attacker, target))
    });
    let facts = uncovered.filter_map(|(attacker, target)| {
        let is_worth_it = worth_on(&step.after, target) > 1;
        let kind = if target == step.after.king(!step.side) {
            (step.after.checkers().count() == 1).then_some(Kind::DiscoveredCheck)
        } else {
            let is_used = step.will_take(attacker, target)
                || is_worth_it && step.fall_of(target).is_some()
                || is_second_threat(step, attacker, target);
            is_used.then_some(Kind::DiscoveredAttack)
        };
        Some(step.fact(kind?).on([attacker, target]))
    });
    facts.max_by_key(|fact| fact.kind().weight())
}

/// The uncovered attack must be answered, which leaves the moved piece free to take something.
fn is_second_threat(step: &Step, attacker: Square, target: Square) -> bool {
    let [reply, next, ..] = *step.rest else { return false };
    worth_on(&step.after, target) > worth_on(&step.after, attacker)
        && reply.from() == target
        && next.from() == step.to()
        && step.enemies().contains(next.to())
}

fn trapped(step: &Step) -> Option<Fact> {
    let board = &step.after;
    let is_trapped = |&square: &Square| {
        !attackers(board, square, step.side).is_empty()
            && !board.pinned().contains(square)
            && step.fall_of(square).is_some()
            && super::board::is_hanging(board, square)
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
