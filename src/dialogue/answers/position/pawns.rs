//! Questions about pawns.

use super::scope::*;
use super::{Coaching, Extent, Outcome, telling};
use crate::chess::{Bitboard, Move, Role};
use crate::dialogue::answers::{Answer, Query};
use crate::insight::elements::breaks::{self, Break};
use crate::insight::elements::pawns::{self, PawnSort, Sector};
use crate::insight::elements::{Element, formations::formation, kings, owner};
use crate::insight::{Analyst, Fact};
use crate::language::{Form, PieceFilter};

pub fn of_sort(query: &Query, sort: PawnSort) -> Outcome {
    let (position, sides, (region, extent)) = (query.position(), sides(query), region(query));
    let lists: Vec<Fact> = sides.iter().map(|&side| sort.list(position, side).within(region)).collect();
    let first = lists.iter().find(|it| !it.squares().is_empty()).cloned();
    let Some(first) = first else {
        if !is_one_file(region) {
            return Ok(listing(query, lists, extent));
        }
        let named = subject_men(query, Some(Role::Pawn))? & position.by_role(Role::Pawn);
        if named.is_empty() {
            return Err(missing(PieceFilter { role: Some(Role::Pawn), ..subject(query) }));
        }
        let mut answer = Answer { piece: named.single(), ..counting(query, 0) };
        answer.tell(named.into_iter().filter_map(|pawn| sort.denial(position, pawn)));
        // A sound pawn may be under pressure all the same.
        let is_attacked = |&pawn: &_| position.attackers(pawn, !owner(position, pawn), position.occupied()).any();
        let pressed = named.single().filter(is_attacked).filter(|_| sort == PawnSort::Weak);
        answer.tell(pressed.map(|pawn| kings::target_count(position, pawn)));
        return Ok(answer);
    };
    let (side, found) = (first.side(), first.square_set());
    let weakness = pawns::weakness(position, side, found).filter(|_| sort == PawnSort::Weak);
    let mut answer = if is_one_file(region) {
        // "You have one passed pawn" would be false of a board that has others.
        let mut answer = counting(query, found.count() as usize);
        answer.say(Coaching::Named(first.clone()));
        answer
    } else {
        listing(query, lists, extent)
    };
    answer.piece = weakness.as_ref().and_then(|it| it.fact.squares().first().copied()).or(found.single());
    let state = found.single().filter(|_| sort == PawnSort::Passed).and_then(|it| pawns::passer_state(position, it));
    let detail = weakness.or(state.map(Into::into)).map_or(Coaching::Advice(first), Coaching::Note);
    add_detail(&mut answer, query, detail);
    Ok(answer)
}

pub fn islands(query: &Query) -> Outcome {
    if is_one_file(subject(query).on) {
        return of_sort(query, PawnSort::Isolated);
    }
    let lists: Vec<Fact> = sides(query).into_iter().map(|side| pawns::island_list(query.position(), side)).collect();
    let holds = lists.iter().any(|list| holds_for(query, pawns::islands(list.square_set()).len()));
    Ok(telling(holds, lists))
}

pub fn chains(query: &Query) -> Outcome {
    let (position, (region, extent)) = (query.position(), region(query));
    let sides = sides(query);
    let of = |&side: &_| {
        let mut chains = pawns::chains(position, side);
        chains.retain(|chain| (chain.square_set() & region).any());
        chains
    };
    let chains: Vec<Vec<Fact>> = sides.iter().map(of).collect();
    let mut answer = counting(query, chains.iter().map(Vec::len).sum());
    // With both sides asked about, the base worth knowing is the one to attack.
    match chains.iter().rev().flatten().next() {
        Some(longest) => {
            let is_told =
                |(rank, chain): &(usize, &Fact)| *rank == 0 || chain.squares().len() > 2 || query.form == Form::Count;
            answer.tell(chains.iter().flat_map(|it| it.iter().enumerate().filter(is_told).map(|it| it.1.clone())));
            if longest.squares().len() > 2 {
                answer.say(Coaching::Advice(longest.clone()));
            }
        }
        None => {
            let empty = sides.iter().map(|&side| Fact::none_of(Element::Chain, position, side));
            answer.say(Coaching::Absent(empty.collect(), extent));
        }
    }
    Ok(answer)
}

pub fn majority(query: &Query) -> Outcome {
    let sectors = Sector::of(subject(query).on).map_or(Sector::WINGS.to_vec(), |sector| vec![sector]);
    let (position, sides) = (query.position(), sides(query));
    let counts: Vec<Fact> = sectors.iter().map(|sector| sector.majority(position)).collect();
    let is_asked = |it: &Fact| !it.is(Element::NoMajority) && sides.contains(&it.side());
    let found: Vec<Fact> = counts.iter().filter(|it| is_asked(it)).cloned().collect();
    let Some(first) = found.first().cloned() else {
        if sectors.len() == 1 {
            return Ok(telling(false, counts));
        }
        let empty = sides.iter().map(|&side| Fact::none_of(Element::NoMajority, position, side));
        let mut answer = Answer::of(false, Coaching::Absent(empty.collect(), Extent::Everywhere));
        answer.tell(counts.into_iter().filter(|it| !it.is(Element::NoMajority)));
        return Ok(answer);
    };
    let own = first.square_set() & position.by_color(first.side());
    let mut answer = telling(query.amount().is_none_or(|amount| amount == own.count()), found);
    answer.say(Coaching::Advice(first));
    Ok(answer)
}

pub fn breaks(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, side) = (query.position(), query.owner());
    let all = Break::all(position, side);
    if let Some(named) = query.moves().first() {
        let is_named = |it: &&Break| named.0.iter().any(|pattern| pattern.to == it.to.bitboard());
        if let Some(blocked) = all.iter().filter(is_named).find_map(|it| it.blocked(position, side)) {
            return Ok(telling(false, [blocked]));
        }
        let moment = turn_of(query, side)?;
        let mut moves = named_moves(query, moment.position())?;
        if moves.iter().any(|&mv| moment.position().mover(mv) == Role::Pawn) {
            moves.retain(|&mv| moment.position().mover(mv) == Role::Pawn);
        }
        let timings: Vec<Fact> = moves.iter().take(2).flat_map(|&mv| analyst.time_break(&moment, mv)).collect();
        let mut answer = telling(timings.iter().any(|it| it.is(Element::TimelyBreak)), timings);
        moves.iter().take(1).for_each(|&mv| answer.suggest(query, moment.position(), mv));
        return Ok(answer);
    }
    let (mut region, mut extent) = region(query);
    for pattern in query.except().moves.iter().flat_map(|it| &it.0) {
        (region, extent) = (region & !pattern.to, Extent::Elsewhere);
    }
    let against = query.object().map_or(Bitboard::ALL, |it| it.on);
    if against != Bitboard::ALL {
        extent = Extent::There;
    }
    let is_asked = |it: &&Break| (region.contains(it.to) || region.contains(it.target)) && against.contains(it.target);
    let asked: Vec<&Break> = all.iter().filter(is_asked).collect();
    let list = breaks::list(position, side, asked.iter().map(|it| it.to).collect());
    let mut answer = listing(query, vec![list], extent);
    let timed = turn_of(query, side).ok().and_then(|moment| {
        let moves: Vec<Move> = asked.iter().take(3).filter_map(|it| it.as_move(moment.position())).collect();
        Some((analyst.best_among(&moment, moves)?, moment))
    });
    if asked.is_empty() {
        answer.tell(breaks::distant(position, side, region));
    }
    if let Some((mv, moment)) = &timed {
        if asked.len() == 1 && query.form != Form::Count {
            answer.statements.clear();
        }
        answer.tell(analyst.time_break(moment, *mv));
        answer.suggest(query, moment.position(), *mv);
    }
    answer.tell(asked.iter().take(2).find_map(|it| it.blocked(position, side)));
    Ok(answer)
}

pub fn structure(query: &Query) -> Outcome {
    let (position, sides) = (query.position(), sides(query));
    let faults: Vec<Fact> = sides.iter().flat_map(|&side| pawns::faults(position, side)).collect();
    let is_sound = faults.iter().all(|it| it.is(Element::SoundStructure));
    let passers = sides.iter().map(|&side| PawnSort::Passed.list(position, side)).filter(|it| !it.squares().is_empty());
    let name = formation(position);
    let mut answer = telling(is_sound, name.clone().filter(|_| sides.len() > 1));
    // The name of an isolani already says that it is isolated.
    let is_said = |it: &Fact| {
        let isolani = name.as_ref().filter(|name| name.is(Element::Isolani) && sides.len() > 1);
        let pawn = it.square_set().single().filter(|_| it.is(Element::IsolatedPawns));
        pawn.is_some_and(|pawn| isolani.is_some_and(|name| name.side() == owner(position, pawn)))
    };
    if is_sound && sides.len() > 1 {
        answer.say(Coaching::Absent(faults, Extent::Everywhere));
    } else {
        answer.tell(faults.into_iter().filter(|it| !is_said(it)));
    }
    if name.is_none() {
        let majorities = Sector::WINGS.map(|wing| wing.majority(position)).into_iter();
        let majorities = majorities.filter(|it| !it.is(Element::NoMajority) && sides.contains(&it.side()));
        answer.tell(passers.chain(majorities).take(2));
    }
    answer.tell(name.filter(|_| sides.len() == 1));
    Ok(answer)
}
