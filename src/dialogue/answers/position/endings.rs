//! Questions about endings.

use super::scope::*;
use super::{Outcome, telling};
use crate::chess::{Bitboard, Color, Position, Role, Square};
use crate::dialogue::answers::{Answer, Query};
use crate::insight::elements::pawn_endings::{self, time_to_queen};
use crate::insight::elements::{Element, endings, owner, pawns::PawnSort};
use crate::insight::{Analyst, Fact};
use crate::language::{Aspect, PieceFilter};

fn is_win(result: &Fact) -> bool {
    result.is(Element::Won) || result.is(Element::LooksWon)
}

/// Adds the result, if it is settled, and how the side to move keeps it.
fn settle(answer: &mut Answer, query: &Query, analyst: &mut Analyst) -> Option<Fact> {
    let result = analyst.ending_result(&query.moment())?;
    answer.tell([result.clone()]);
    answer.recommend(query, analyst.way_to_result(&query.moment(), &result));
    Some(result)
}

/// Won, drawn or lost, for a question of who stands better, where the tables or the search settle an ending.
pub fn evaluate_ending(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    if !matches!(query.aspect, Aspect::Evaluate | Aspect::Level) {
        return None;
    }
    let mut answer = Answer::default();
    let result = settle(&mut answer, query, analyst)?;
    let winner = is_win(&result).then(|| result.side());
    answer.holds = Some(match (query.aspect, query.side) {
        (Aspect::Evaluate, Some(side)) => winner == Some(side),
        (Aspect::Evaluate, None) => winner.is_some(),
        (_, side) => winner.is_none() || winner == side,
    });
    answer.tell(endings::textbook_position(query.position()));
    Some(answer)
}

pub fn ending(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let _ = query.subject();
    let kind = endings::kind(position);
    let mut answer = telling(!kind.is(Element::NotEnding), [kind.clone()]);
    if kind.is(Element::NotEnding) || kind.is(Element::MixedEnding) {
        let colours = crate::insight::elements::bishops::colours(position, query.seat);
        answer.tell(colours.filter(|it| it.is(Element::OppositeBishops)));
    }
    if let Some(step) = analyst.bridge_move(&query.moment()) {
        answer.recommend(query, Some(step));
    } else if settle(&mut answer, query, analyst).is_none() && !kind.is(Element::NotEnding) {
        let best = turn_of(query, query.owner()).ok().and_then(|moment| analyst.best_move(&moment));
        if let Some(best) = best {
            answer.suggest(query, &best.position, best.mv);
            answer.say(super::Coaching::FirstMove(Box::new(best)));
        }
    }
    Ok(answer)
}

/// The quickest of some pawns, a passed one if there is any.
fn runner(position: &Position, pawns: Bitboard) -> Option<Square> {
    let is_passed = |pawn| PawnSort::Passed.find(position, owner(position, pawn)).contains(pawn);
    pawns.into_iter().min_by_key(|&pawn| (!is_passed(pawn), time_to_queen(position, pawn)))
}

/// The pawn that a slot names, or else the quickest: of the side named, or of either.
fn pawn_in(position: &Position, filter: Option<PieceFilter>, side: Option<Color>) -> Found<Square> {
    let filter = filter.filter(|it| it.role != Some(Role::King)).unwrap_or(PieceFilter::ANY);
    let filter = PieceFilter { role: Some(Role::Pawn), color: filter.color.or(side), ..filter };
    runner(position, filter.find(position)).ok_or_else(|| missing(filter))
}

pub fn catch(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, named) = (query.position(), query.subject());
    let catcher = query.side.or(named.filter(|it| it.role == Some(Role::King)).and_then(|it| it.color));
    let pawn = pawn_in(position, query.object().or(named), catcher.map(|side| !side))?;
    if let Some(denial) = PawnSort::Passed.denial(position, pawn) {
        return Ok(Answer { piece: Some(pawn), ..telling(None, [denial]) });
    }
    let fact = pawn_endings::catch(position, pawn, analyst.recommend(&query.moment()));
    let holds = fact.is(Element::Catches) || fact.is(Element::CatchesWith);
    let mut answer = Answer { holds: Some(holds), piece: Some(pawn), ..Answer::default() };
    answer.recommend(query, Some(fact));
    answer.tell(analyst.ending_result(&query.moment()));
    Ok(answer)
}

/// Whether a pawn gets through.
pub fn queening(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let pawn = pawn_in(position, query.subject().or(query.object()), Some(query.owner()))?;
    let note = match PawnSort::Passed.denial(position, pawn) {
        Some(denial) => denial.into(),
        None => analyst.prospects(&query.moment(), pawn),
    };
    let is_settled = note.is(Element::LikelyQueens) || note.is(Element::LikelyFalls);
    let mut answer = Answer { piece: Some(pawn), is_help: true, ..Answer::default() };
    answer.holds = is_settled.then(|| note.is(Element::LikelyQueens));
    answer.line = is_settled.then(|| (query.moment(), note.fact.line().to_vec()));
    // The tables know more than a line that stops short.
    let result = analyst.ending_result(&query.moment());
    let wins = result.as_ref().is_some_and(|it| is_win(it) && it.side() == owner(position, pawn));
    answer.tell(Some(note).filter(|it| !(wins && it.is(Element::HeldUp))));
    if settle(&mut answer, query, analyst).is_none() && !is_settled {
        let best = turn_of(query, query.seat).ok().and_then(|moment| analyst.best_move(&moment));
        best.iter().for_each(|best| answer.suggest(query, &best.position, best.mv));
        best.into_iter().for_each(|best| answer.say(super::Coaching::FirstMove(Box::new(best))));
    }
    Ok(answer)
}

pub fn race(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let slots = [query.subject(), query.object()].into_iter().flatten().filter(|it| it.on != Bitboard::ALL);
    let mut runners = slots.fold(Bitboard::EMPTY, |all, it| all | it.find(position)) & position.by_role(Role::Pawn);
    let mut lacking = Vec::new();
    for side in Color::ALL {
        if !runners.several() && (runners & position.by_color(side)).is_empty() {
            let passers = PawnSort::Passed.list(position, side);
            match runner(position, passers.square_set()) {
                Some(pawn) => runners |= pawn.bitboard(),
                None => lacking.push(passers),
            }
        }
    }
    let runs = pawn_endings::race(position, runners);
    let first = runs.first().and_then(|it| it.squares().first().copied());
    let mut answer =
        Answer { piece: first, ..telling(first.is_some_and(|it| owner(position, it) == query.owner()), runs) };
    if !lacking.is_empty() {
        answer.say(super::Coaching::Absent(lacking, super::Extent::Everywhere));
    }
    let is_passed = |&pawn: &Square| PawnSort::Passed.denial(position, pawn).is_none();
    let caught = first.filter(is_passed).map(|pawn| pawn_endings::catch(position, pawn, None));
    answer.tell(caught.filter(|it| it.is(Element::Catches) || it.is(Element::CatchesWith)));
    answer.tell(analyst.ending_result(&query.moment()));
    Ok(answer)
}

pub fn opposition(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, sides) = (query.position(), sides(query));
    let fact = pawn_endings::opposition(position);
    let is_nobodys = fact.is(Element::NoOpposition);
    let mut answer = telling(!is_nobodys && sides.contains(&fact.side()), [fact]);
    if is_nobodys && officers(position).is_empty() {
        let best = analyst.recommend(&query.moment());
        answer.recommend(query, best.and_then(|mv| pawn_endings::takes_opposition(position, mv)));
    }
    answer.tell(analyst.ending_result(&query.moment()));
    Ok(answer)
}

pub fn key_squares(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, named) = (query.position(), subject(query));
    let square = named.on.single().filter(|&it| named.role.is_none() && position.role_at(it) != Some(Role::Pawn));
    let filter = query.object().or(Some(named).filter(|_| square.is_none()));
    // The defender's king has key squares too: those of the other side's pawn.
    let has_pawns = |&side: &Color| position.pieces(side, Role::Pawn).any();
    let is_named = filter.is_some_and(|it| it.role != Some(Role::King) && it.on != Bitboard::ALL);
    let pawn = pawn_in(position, filter, query.side.filter(has_pawns).filter(|_| !is_named))?;
    let fact = pawn_endings::key_squares(position, pawn);
    let keys = fact.square_set().without(pawn);
    let holds = match square {
        Some(square) => keys.contains(square),
        None if named.role == Some(Role::King) => keys.contains(position.king(query.owner())),
        None => holds_for(query, keys.count() as usize),
    };
    let mut answer = Answer { holds: Some(holds), piece: Some(pawn), ..counting(query, keys.count() as usize) };
    let arrived = pawn_endings::king_on_key_square(&fact);
    answer.tell([fact].into_iter().chain(arrived));
    settle(&mut answer, query, analyst);
    Ok(answer)
}
