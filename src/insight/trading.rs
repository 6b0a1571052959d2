//! Trades that a move offers, and what one leaves on the board once the piece has been taken back.

use super::board::{attackers, captures_of, is_hanging, profit, worth, worth_on};
use super::elements::bishops::{has_pair, is_bad};
use super::step::Step;
use super::structure::*;
use super::{Fact, Kind};
use crate::chess::{Bitboard, Move, Position, Role, Square};

/// The move lets an enemy piece take one of its own worth and be taken back: the moved piece, or one that it uncovers.
pub(super) fn offers_trade(step: &Step) -> Option<Fact> {
    if step.victim().is_some() {
        return None;
    }
    let is_offer = |mv: &Move| {
        let (taker, offered) = (mv.from(), mv.to());
        let was_on = if offered == step.to() { step.from() } else { offered };
        let is_new = !attackers(&step.before, was_on, !step.side).contains(taker);
        let is_even = worth_on(&step.after, taker) == worth_on(&step.after, offered) && profit(&step.after, *mv) == 0;
        // A knight that a bishop merely sees is offered only if the offer is expected to be taken up.
        let is_meant = step.after.attacks_from(offered).contains(taker) || step.rest.first() == Some(mv);
        is_new && is_even && is_meant && !is_hanging(&step.after, offered)
    };
    let mv = step.after.moves_between(step.enemies(), officers(&step.after, step.side)).into_iter().find(is_offer)?;
    Some(step.fact(Kind::OffersTrade).on([mv.from(), mv.to()]))
}

/// What is left by an even trade of pieces, whichever way the piece is taken back.
pub(super) fn what_is_left(step: &Step) -> Vec<Fact> {
    let Some(victim) = step.victim().filter(|&victim| worth_on(&step.before, victim) == worth(step.role)) else {
        return Vec::new();
    };
    let is_sound = |mv: &_| !is_hanging(&step.after.play(*mv), step.to()) || profit(&step.after, *mv) > 0;
    let recaptures = captures_of(&step.after, step.to()).into_iter().filter(is_sound);
    let ends: Vec<Position> = recaptures.map(|mv| step.after.play(mv)).collect();
    let Some(end) = ends.first().filter(|_| step.role != Role::Pawn) else { return Vec::new() };
    let isolated = |position: &Position| isolated_pawns(position, !step.side).len();
    let isolates = ends.iter().all(|end| isolated(end) > isolated(&step.before));
    let is_pawn_ending = (officers(end, step.side) | officers(end, !step.side)).is_empty();
    let found = [
        minor_pieces(step, victim, end),
        step.fact_if(isolates, Kind::IsolatesPawn),
        step.fact_if(is_pawn_ending && end.by_role(Role::Pawn).any(), Kind::IntoPawnEnding),
    ];
    found.into_iter().flatten().collect()
}

/// The most telling change among the bishops and knights.
fn minor_pieces(step: &Step, victim: Square, end: &Position) -> Option<Fact> {
    let (side, before) = (step.side, &step.before);
    let taken = before.role_at(victim).filter(|role| matches!(role, Role::Knight | Role::Bishop))?;
    let (own, enemy) = (end.pieces(side, Role::Bishop), end.pieces(!side, Role::Bishop));
    let breaks_pair = has_pair(before, !side) && !has_pair(end, !side);
    let is_strong = taken == Role::Knight
        && (is_outpost(before, !side, victim) || CENTRE.contains(victim) || victim.rank_for(!side) >= 4);
    let is_left_bad = |&it: &Square| is_bad(end, !side, it) && !is_hanging(end, it);
    let bad_bishop = enemy.single().filter(|it| is_left_bad(it) && end.pieces(!side, Role::Knight).is_empty());
    let shade = if victim.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
    let unopposed = (own & shade).first().filter(|_| taken == Role::Bishop && (enemy & shade).is_empty());
    let are_opposite = own.single().zip(enemy.single()).is_some_and(|(a, b)| a.is_light() != b.is_light());
    let has_knights = end.by_role(Role::Knight).any();
    let candidates = [
        step.fact_if(breaks_pair && has_pair(end, side), Kind::WinsBishopPair),
        bad_bishop.map(|bishop| step.fact(Kind::LeavesBadBishop).on([bishop])),
        step.fact_if(step.role == Role::Bishop && is_bad(before, side, step.from()), Kind::TradesBadBishop),
        step.fact_if(is_strong, Kind::TradesStrongKnight),
        step.fact_if(breaks_pair && step.role == Role::Knight, Kind::BreaksBishopPair),
        unopposed.map(|bishop| step.fact(Kind::UnopposedBishop).on([bishop])),
        step.fact_if(are_opposite && !has_knights, Kind::LeavesOppositeBishops),
        step.fact_if(step.role == Role::Bishop && taken == Role::Knight && has_pair(before, side), Kind::CedesPair),
    ];
    candidates.into_iter().flatten().next()
}
