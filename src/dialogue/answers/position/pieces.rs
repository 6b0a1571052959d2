//! Questions about where the pieces stand and where they belong.

use super::scope::*;
use super::{Coaching, Outcome, pawns, play, telling};
use crate::chess::{Bitboard, Role, Square};
use crate::dialogue::answers::{Answer, Query};
use crate::insight::elements::{Element, bishops, kings, owner, pawns::PawnSort, placement, routes};
use crate::insight::{Analyst, Fact};
use crate::language::{Aspect, PieceFilter};

/// The most pieces that one answer goes through.
const MOST_TOLD: usize = 2;

/// Tells where a piece belongs, and whether it can set off now.
fn send(answer: &mut Answer, query: &Query, analyst: &mut Analyst, piece: Square, is_asked: bool) {
    let (position, side) = (query.position(), owner(query.position(), piece));
    let moment = turn_of(query, side).ok();
    let main_line = moment.as_ref().map(|it| analyst.study(it).moves).unwrap_or_default();
    let Some(note) = placement::best_square(position, piece, &main_line) else { return };
    let first_step = note.fact.squares().get(1).zip(moment).and_then(|(to, moment)| {
        Some((*moment.position().moves_between(piece.bitboard(), to.bitboard()).first()?, moment))
    });
    if is_asked || note.is(Element::BestSquare) {
        answer.say(if is_asked { Coaching::Note(note) } else { Coaching::Named(note.fact) });
    }
    if let Some((mv, moment)) = first_step {
        let better = analyst.better_first(&moment, mv);
        answer.suggest(query, moment.position(), better.as_ref().and_then(Fact::mv).unwrap_or(mv));
        answer.tell(better.filter(|_| side == position.turn()));
    }
}

/// The best piece or the worst.
pub fn ranked(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, is_worst) = (query.position(), query.aspect == Aspect::WorstPiece);
    let named = subject_men(query, None)?;
    let side = named.first().map_or(query.owner(), |it| owner(position, it));
    let field = officers(position) & position.by_color(side) & !query.except().pieces;
    // "Is the knight my best piece?" sets it against all the others; "which knight is best?" doesn't.
    let among = if wants_yes_or_no(query) || !(field & named).several() { field } else { field & named };
    let found = if is_worst { placement::worst_piece(position, among) } else { placement::best_piece(position, among) };
    let note = found.ok_or_else(|| Box::new(Answer::of(false, Coaching::OnlyKingAndPawns(side))))?;
    let piece = note.fact.squares().first().copied();
    let mut answer = Answer { piece, ..telling(piece.is_some_and(|it| named.contains(it)), [note]) };
    if let Some(piece) = piece.filter(|_| is_worst) {
        send(&mut answer, query, analyst, piece, false);
    }
    Ok(answer)
}

pub fn undeveloped(query: &Query) -> Outcome {
    let (position, (region, extent)) = (query.position(), region(query));
    let minors = position.by_role(Role::Knight) | position.by_role(Role::Bishop);
    let is_named = subject(query).role.is_some() || !region.several();
    let named = if is_named { subject_men(query, None)? & officers(position) } else { Bitboard::EMPTY };
    let men = if named.any() { subject(query).find(position) } else { minors };
    let lists = sides(query).into_iter().map(|side| placement::undeveloped(position, side, men & region));
    let lists: Vec<Fact> = lists.collect();
    if named.is_empty() && query.negated && !wants_yes_or_no(query) {
        let out = sides(query)
            .into_iter()
            .filter_map(|side| placement::developed(position, officers(position) & position.by_color(side)));
        let out: Vec<Fact> = out.collect();
        if !out.is_empty() {
            return Ok(telling(None, out));
        }
    }
    if named.is_empty() {
        return Ok(listing(query, lists, extent));
    }
    let at_home: Vec<Fact> = lists.into_iter().filter(|it| !it.squares().is_empty()).collect();
    let mut answer = listing(query, at_home, extent);
    answer.tell(placement::developed(position, named));
    Ok(answer)
}

pub fn role(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, named) = (query.position(), subject_men(query, None)?);
    let pieces = named & officers(position);
    if pieces.is_empty() && (named & position.by_role(Role::King)).any() {
        // A king is there to be safe, until it is there to be active.
        let Some(activity) = kings::compare(position, query.owner()) else { return play::king_safety(query, analyst) };
        let holds = activity.is(Element::BetterPiece).then(|| activity.fact.side() == query.owner());
        return Ok(telling(holds, [activity, kings::king_post(position, query.owner()).into()]));
    } else if pieces.is_empty() {
        let answer = pawns::of_sort(query, PawnSort::Weak)?;
        return Ok(Answer { holds: answer.holds.map(|is_weak| !is_weak), ..answer });
    }
    let notes: Vec<_> = pieces.into_iter().filter_map(|piece| placement::role(position, piece)).collect();
    let is_well = notes.iter().all(|it| it.is(Element::WellPlaced));
    if notes.len() > MOST_TOLD {
        let ends = [placement::best_piece(position, pieces), placement::worst_piece(position, pieces)];
        let well = notes.iter().filter(|it| it.is(Element::WellPlaced)).count();
        return Ok(telling(2 * well >= notes.len(), ends.into_iter().flatten()));
    }
    let mut answer = Answer { piece: pieces.single(), ..telling(is_well, notes) };
    if let Some(piece) = pieces.single().filter(|_| !is_well) {
        answer.tell(placement::duties(position, piece));
        send(&mut answer, query, analyst, piece, false);
    }
    Ok(answer)
}

pub fn bishop_quality(query: &Query) -> Outcome {
    let position = query.position();
    let filter = PieceFilter { role: Some(Role::Bishop), on: region(query).0, ..subject(query) };
    let named = men(position, filter, query.side, query.seat)?;
    let named = if sides(query).len() > 1 && !wants_yes_or_no(query) { filter.find(position) } else { named };
    let mut facts: Vec<Fact> = named.into_iter().map(|bishop| bishops::quality(position, bishop)).collect();
    facts.sort_by_key(|it| it.is(Element::GoodBishop) == query.negated);
    let first = facts.first();
    let holds = first.map(|it| it.is(Element::GoodBishop));
    let piece = first.and_then(|it| it.squares().first().copied());
    let advice = facts.iter().find(|it| it.is(Element::BadBishop) && facts.len() <= MOST_TOLD).cloned();
    let mut answer = Answer { piece, ..telling(holds, facts) };
    advice.into_iter().for_each(|fact| answer.say(Coaching::Advice(fact)));
    Ok(answer)
}

pub fn bishop_pair(query: &Query) -> Outcome {
    let (position, side) = (query.position(), query.owner());
    let _two = query.amount();
    let mut pairs = [side, !side].map(|side| bishops::pair(position, side));
    let has = |it: &Fact| it.is(Element::BothBishops);
    if sides(query).len() > 1 {
        pairs.sort_by_key(|it| !has(it));
    }
    let advice = (has(&pairs[0]) && !has(&pairs[1])).then(|| Coaching::Advice(pairs[0].clone()));
    let mut answer = telling(has(&pairs[0]), pairs);
    advice.into_iter().for_each(|advice| answer.say(advice));
    Ok(answer)
}

pub fn opposite_bishops(query: &Query) -> Outcome {
    let (position, seat) = (query.position(), query.seat);
    let _ = (query.subject(), query.object());
    Ok(match bishops::colours(position, seat) {
        Some(colours) => telling(colours.is(Element::OppositeBishops), [colours]),
        // They are neither opposite nor the same, so either question gets a no.
        None => telling(query.negated, [seat, !seat].map(|side| bishops::pair(position, side))),
    })
}

pub fn best_square(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, named) = (query.position(), subject_men(query, None)?);
    let pieces = named & officers(position);
    let side = named.first().map_or(query.owner(), |it| owner(position, it));
    if pieces.is_empty() && !named.contains(position.king(side)) {
        return pawns::breaks(query, analyst);
    } else if pieces.is_empty() {
        let mut answer = Answer { piece: named.single(), ..telling(None, [kings::king_post(position, side)]) };
        answer.recommend(query, turn_of(query, side).ok().and_then(|moment| analyst.king_move(&moment)));
        return Ok(answer);
    }
    let worst = || placement::worst_piece(position, pieces).map(|it| it.fact.square_set()).unwrap_or(pieces);
    let pieces = if pieces.count() as usize > MOST_TOLD { worst() } else { pieces };
    let mut answer = Answer { piece: pieces.single(), ..Answer::default() };
    match pieces.single() {
        Some(piece) => send(&mut answer, query, analyst, piece, true),
        None => {
            let main_line = turn_of(query, side).map(|it| analyst.study(&it).moves).unwrap_or_default();
            let mut notes: Vec<_> =
                pieces.into_iter().filter_map(|piece| placement::best_square(position, piece, &main_line)).collect();
            notes.dedup_by_key(|it| it.fact.squares().last().copied());
            answer.tell(notes);
            answer.is_help = side == query.seat;
        }
    }
    Ok(answer)
}

pub fn route(query: &Query) -> Outcome {
    let position = query.position();
    let named = subject_men(query, None)?;
    let Some(object) = query.object().filter(|it| it.role.is_some() || it.on != Bitboard::ALL) else {
        return Err(Box::new(Answer::of(None, Coaching::WhereTo)));
    };
    let goals = if object.role.is_some() { men(position, object, None, !query.owner())? } else { object.on };
    let facts = routes::route(position, named, goals);
    let way = facts.first().filter(|it| it.is(Element::Route) || it.is(Element::AlreadyThere)).map(Fact::squares);
    let limit = query.amount();
    let holds = way.is_some_and(|way| limit.is_none_or(|limit| way.len() - 1 <= limit as usize));
    let piece = facts.first().and_then(|it| it.squares().first().copied());
    Ok(Answer { piece, ..telling(holds, facts) })
}

pub fn chase(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let (target, chasers) = match query.object() {
        Some(object) => (object, query.subject()),
        None => (subject(query), None),
    };
    let named = men(position, target, query.side.map(|side| !side), !query.seat)?;
    let side = named.first().map_or(query.owner(), |it| !owner(position, it));
    // Of two knights, the one to be chased is the one that has come nearer.
    let intruders = Some(named & officers(position)).filter(|it| it.any()).unwrap_or(named);
    let Some(target) = intruders.into_iter().min_by_key(|it| it.rank_for(side)) else { return Err(missing(target)) };
    let mut fact = match chasers {
        Some(filter) => routes::chase(position, men(position, filter, Some(side), side)?, target),
        None => routes::chase(position, position.pieces(side, Role::Pawn), target),
    };
    let drives_off = |it: &Fact| it.is(Element::Chases) || it.is(Element::AlreadyChased);
    if chasers.is_none() && !drives_off(&fact) && position.role_at(target) > Some(Role::Bishop) {
        let by_piece = routes::chase(position, position.by_color(side) & officers(position), target);
        fact = if drives_off(&by_piece) { by_piece } else { fact };
    }
    let mut answer = Answer { piece: Some(target), ..telling(drives_off(&fact), [fact.clone()]) };
    if let Some(mv) = fact.mv().filter(|_| drives_off(&fact) && side == position.turn()) {
        answer.suggest(query, position, mv);
        answer.tell(analyst.better_first(&query.moment(), mv));
    }
    Ok(answer)
}
