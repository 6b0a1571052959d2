//! Questions that weigh one side against the other, or look for what is weak.

use super::scope::*;
use super::{Outcome, pawns, pieces, telling};
use crate::chess::{Bitboard, Color, Role, Square};
use crate::dialogue::answers::{Answer, Observation, Query, reach};
use crate::insight::elements::pawns::PawnSort;
use crate::insight::elements::{Element, Note, control, kings, owner, placement, squares};
use crate::insight::{Analyst, CENTRE, Fact};
use crate::language::PieceFilter;

/// The most weak points, or pieces, that one answer goes through.
const MOST_TOLD: usize = 3;

/// It holds if the verdict is `lead`, and for the side asked about.
fn ruling(query: &Query, lead: Element, notes: Vec<Note>) -> Answer {
    let holds = notes.first().is_some_and(|it| it.is(lead) && it.fact.side() == query.side.unwrap_or(query.seat));
    telling(holds, notes)
}

pub fn control(query: &Query) -> Outcome {
    let named = query.subject().or(query.object()).map(|it| it.on).filter(|&it| it != Bitboard::ALL);
    let note = control::control(query.position(), named.unwrap_or(CENTRE), query.seat);
    let Some(target) = named.and_then(Bitboard::single) else {
        return Ok(ruling(query, Element::MoreControl, vec![note]));
    };
    // One square is better told by the pieces that bear on it.
    let mut answer = ruling(query, Element::MoreControl, vec![note.fact.into()]);
    let bearing = [query.seat, !query.seat].map(|side| reach::bearing_on(query.position(), target, side));
    answer.statements.extend(Answer::observed(query.position(), None, bearing).statements);
    Ok(answer)
}

pub fn covered(query: &Query) -> Outcome {
    let (position, named) = (query.position(), subject_men(query, None)?);
    let all = control::covered_by_all(position, named);
    let mut answer = Answer { piece: named.single(), ..counting(query, all.squares().len()) };
    let facts: Vec<Fact> = match named.count() as usize {
        ..=MOST_TOLD => named.into_iter().map(|piece| control::covered(position, piece)).collect(),
        _ => vec![all],
    };
    answer.tell(facts);
    Ok(answer)
}

pub fn space(query: &Query) -> Outcome {
    Ok(ruling(query, Element::SpaceLead, vec![control::space(query.position()).into()]))
}

pub fn activity(query: &Query) -> Outcome {
    Ok(ruling(query, Element::ActivityLead, control::activity(query.position())))
}

pub fn compensation(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let behind = Color::ALL.into_iter().find(|&side| position.material_lead(side) < 0);
    let side = query.side.or(behind).unwrap_or(query.seat);
    let mut answer = Answer::observed(position, None, [Observation::Material]);
    if let Some(note) = analyst.compensation(&query.moment(), side) {
        answer.holds = Some(note.is(Element::FullCompensation));
        answer.statements.splice(..0, telling(None, [note]).statements);
    }
    Ok(answer)
}

/// A piece against another, or against its opposite number.
pub fn better_piece(query: &Query) -> Outcome {
    let (position, side) = (query.position(), query.owner());
    if subject(query).role == Some(Role::King) {
        let _ = query.object();
        let Some(note) = kings::compare(position, side) else {
            return Ok(telling(None, [kings::king_post(position, side)]));
        };
        let wanted = if query.negated { !side } else { side };
        return Ok(telling((note.is(Element::BetterPiece) && note.fact.side() == wanted) != query.negated, [note]));
    }
    let best_of = |named: Bitboard| {
        let best = placement::best_piece(position, named & officers(position));
        best.and_then(|it| it.fact.squares().first().copied()).ok_or_else(|| missing(subject(query)))
    };
    let first = best_of(subject_men(query, None)?)?;
    let named = query.object().unwrap_or(PieceFilter { color: Some(!side), ..PieceFilter::ANY });
    let rival = PieceFilter { role: named.role.or(position.role_at(first)), on: named.on.without(first), ..named };
    let second = best_of(men(position, rival, None, !owner(position, first))?)?;
    let verdict = placement::compare(position, first, second);
    let wanted = if query.negated { second } else { first };
    let is_so = verdict.is(Element::BetterPiece) && verdict.squares().first() == Some(&wanted);
    let roles: Vec<Note> = verdict.squares().iter().filter_map(|&it| placement::role(position, it)).collect();
    Ok(telling(is_so != query.negated, [verdict.into()].into_iter().chain(roles)))
}

pub fn back_rank(query: &Query) -> Outcome {
    let _ = query.subject();
    let sides = if wants_yes_or_no(query) { vec![query.owner()] } else { sides(query) };
    let facts: Vec<Fact> = sides.into_iter().map(|side| kings::back_rank(query.position(), side)).collect();
    Ok(telling(facts.iter().any(|it| it.is(Element::WeakBackRank)), facts))
}

pub fn weaknesses(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, named) = (query.position(), subject(query));
    match (named.role, named.on.single()) {
        (None, Some(square)) if position.piece_at(square).is_none() => return Ok(weak_square(query, square)),
        (_, Some(square)) if position.role_at(square) == Some(Role::Pawn) => {
            return pawns::of_sort(query, PawnSort::Weak);
        }
        (Some(_), _) | (_, Some(_)) => {
            let answer = pieces::role(query, analyst)?;
            return Ok(Answer { holds: answer.holds.map(|is_well| !is_well), ..answer });
        }
        (None, None) => {}
    }
    let (region, _) = region(query);
    let mut answer = Answer { holds: Some(false), ..Answer::default() };
    // A part of the board is the concern of the side that lives there.
    let lives_there = |side: &Color| (position.attacks_from(position.king(*side)) & region).any();
    let mut sides = sides(query);
    if sides.iter().any(lives_there) {
        sides.retain(lives_there);
    }
    for side in sides {
        let king = Some(analyst.king_safety(&query.moment(), side)).filter(|it| it.is(Element::ExposedKing));
        let back_rank = Some(kings::back_rank(position, side)).filter(|it| it.is(Element::WeakBackRank));
        let lists = [
            PawnSort::Weak.list(position, side),
            squares::outposts(position, !side),
            squares::holes(position, !side),
            squares::weak_colour(position, side),
        ];
        let lists = lists.into_iter().map(|it| it.within(region)).filter(|it| !it.squares().is_empty());
        let of_king = king.into_iter().chain(back_rank.map(Note::from));
        let of_king = of_king.filter(|_| lives_there(&side));
        let notes: Vec<Note> = of_king.chain(lists.map(Note::from)).take(MOST_TOLD).collect();
        if notes.is_empty() {
            answer.tell([Fact::none_of(Element::NoWeakness, position, side)]);
        } else {
            answer.holds = Some(true);
            answer.piece = answer.piece.or(notes[0].fact.squares().first().copied());
            answer.tell(notes);
        }
    }
    Ok(answer)
}

/// An empty square is a weakness of the side in whose half it lies, if the other could settle there.
fn weak_square(query: &Query, square: Square) -> Answer {
    let half = if square.rank_for(Color::White) < 4 { Color::White } else { Color::Black };
    let state = squares::post_state(query.position(), !query.side.unwrap_or(half), square);
    Answer::of(state.is(Element::Outposts) || state.is(Element::Holes), super::Coaching::Named(state))
}
