//! Questions about files and squares.

use super::scope::*;
use super::{Coaching, Extent, Outcome, telling};
use crate::chess::{Bitboard, Color, Role};
use crate::dialogue::answers::{Answer, Query};
use crate::insight::Fact;
use crate::insight::elements::{Element, owner, routes, squares, whole_files};
use crate::language::PieceFilter;

/// The files asked about. A piece stands for its file only when it is pointed at.
fn files_asked(query: &Query) -> (Bitboard, Extent) {
    let ((_, extent), on) = (region(query), subject(query).on);
    (whole_files(on) & !whole_files(query.except().pieces), extent)
}

/// The state of the one file asked about, if it is one.
fn one_file(query: &Query, holds: impl Fn(&Fact) -> bool) -> Option<Answer> {
    let (files, _) = files_asked(query);
    let state = squares::file_state(query.position(), files.first().filter(|_| is_one_file(files))?);
    let mut answer = Answer::of(holds(&state), Coaching::Named(state.clone()));
    if holds(&state) {
        let side = if state.is(Element::OpenFiles) { query.owner() } else { state.side() };
        answer.tell(squares::file_use(query.position(), side, files));
    }
    Some(answer)
}

pub fn open_files(query: &Query) -> Outcome {
    if let Some(answer) = one_file(query, |state| state.is(Element::OpenFiles)) {
        return Ok(answer);
    }
    let (position, side, (files, extent)) = (query.position(), query.owner(), files_asked(query));
    let open = squares::open_files(position, side).within(files);
    let mut answer = Answer { piece: None, ..listing(query, vec![open.clone()], extent) };
    if open.squares().is_empty() {
        answer.tell(Some(squares::half_open_files(position, side).within(files)).filter(|it| !it.squares().is_empty()));
    } else {
        let files = whole_files(open.square_set());
        answer.tell(squares::file_use(position, !side, files).filter(|it| it.is(Element::HoldsFile)));
        answer.tell(squares::file_use(position, side, files));
    }
    Ok(answer)
}

pub fn half_open_files(query: &Query) -> Outcome {
    let (position, sides, (files, extent)) = (query.position(), sides(query), files_asked(query));
    if let Some(answer) = one_file(query, |state| state.is(Element::HalfOpenFiles) && sides.contains(&state.side())) {
        return Ok(answer);
    }
    let lists: Vec<Fact> = sides.iter().map(|&side| squares::half_open_files(position, side).within(files)).collect();
    let first = lists.iter().find(|it| !it.squares().is_empty());
    let using = first.and_then(|list| squares::file_use(position, list.side(), whole_files(list.square_set())));
    let mut answer = Answer { piece: None, ..listing(query, lists, extent) };
    using.into_iter().for_each(|it| add_detail(&mut answer, query, Coaching::Note(it.into())));
    Ok(answer)
}

pub fn outposts(query: &Query) -> Outcome {
    let (position, named) = (query.position(), subject(query));
    let is_piece = named.role.is_some();
    let pieces = if is_piece { subject_men(query, None)? } else { Bitboard::EMPTY };
    let sides = match (pieces.first(), query.side) {
        (Some(piece), _) => vec![owner(position, piece)],
        (_, None) if !wants_yes_or_no(query) || named.on.several() => sides(query),
        (_, side) => side.map_or_else(|| vec![query.seat, !query.seat], |side| vec![side]),
    };
    let is_post = |it: &Fact| it.is(Element::Outposts) || it.is(Element::Holes);
    let asked =
        if is_piece { pieces.filter(|_| wants_yes_or_no(query)) } else { named.on.filter(|_| !named.on.several()) };
    let states =
        asked.into_iter().flat_map(|square| sides.iter().map(move |&it| squares::post_state(position, it, square)));
    let rank = |it: &Fact| (!it.is(Element::Outposts), !is_post(it), it.is(Element::OutsideEnemyCamp));
    if let Some(state) = states.min_by_key(rank) {
        let (holds, side) = (is_post(&state), state.side());
        let mut answer = Answer { piece: pieces.single(), ..Answer::of(holds, Coaching::Named(state.clone())) };
        let others = Some(squares::outposts(position, side)).filter(|it| !holds && !it.squares().is_empty());
        answer.tell(others);
        answer.tell(way_in(query, side, pieces, state.square_set()).filter(|_| holds && !is_piece));
        return Ok(answer);
    }
    let (region, extent) = if is_piece { (!query.except().pieces, Extent::Everywhere) } else { region(query) };
    let posts = |&side: &Color| {
        let outposts = squares::outposts(position, side).within(region);
        let holes = squares::holes(position, side).within(region);
        if outposts.squares().is_empty() && !holes.squares().is_empty() { holes } else { outposts }
    };
    let lists: Vec<Fact> = sides.iter().map(posts).collect();
    let first = lists.iter().find(|it| !it.squares().is_empty());
    let way = first.and_then(|list| way_in(query, list.side(), pieces, list.square_set()));
    let mut answer = listing(query, lists, extent);
    answer.piece = way.as_ref().and_then(|it| it.squares().first().copied());
    way.into_iter().for_each(|it| add_detail(&mut answer, query, Coaching::Note(it.into())));
    Ok(answer)
}

/// How one of the pieces named, or else a knight, gets to one of some squares.
fn way_in(query: &Query, side: Color, named: Bitboard, posts: Bitboard) -> Option<Fact> {
    let pieces = if named.any() { named } else { query.position().pieces(side, Role::Knight) };
    let facts = routes::route(query.position(), pieces, posts & (pieces | !query.position().occupied()));
    let is_safe = !facts.iter().any(|it| it.is(Element::UnsafeStop));
    let way = facts.into_iter().next().filter(|_| is_safe);
    way.filter(|it| it.is(Element::AlreadyThere) || it.is(Element::Route) && it.squares().len() <= 5)
}

/// How a side makes use of an empty square: whether a piece could stay there, and which can get there.
pub fn occupation(query: &Query, side: Color, square: Bitboard) -> Answer {
    let position = query.position();
    let state = square.first().map(|it| squares::post_state(position, side, it));
    let pieces = officers(position) & position.by_color(side);
    let way = way_in(query, side, Bitboard::EMPTY, square).or_else(|| way_in(query, side, pieces, square));
    Answer { is_help: side == query.seat, ..telling(None, state.into_iter().chain(way)) }
}

pub fn weak_colour(query: &Query) -> Outcome {
    let (position, PieceFilter { on, .. }) = (query.position(), subject(query));
    // A colour of squares is asked about whole, however the words bound it.
    let shade = [Bitboard::LIGHT, !Bitboard::LIGHT].into_iter().find(|&shade| (on & !shade).is_empty());
    let lists = sides(query).into_iter().map(|side| squares::weak_colour(position, side));
    let (found, empty): (Vec<Fact>, Vec<Fact>) = lists.partition(|it| !it.squares().is_empty());
    let (asked, other): (Vec<Fact>, Vec<Fact>) =
        found.into_iter().partition(|it| shade.is_none_or(|shade| (it.square_set() & shade).any()));
    let Some(first) = asked.first() else {
        return Ok(match other.is_empty() {
            true => Answer::of(false, Coaching::Absent(empty, Extent::Everywhere)),
            false => telling(false, other),
        });
    };
    let bishop = first.squares().first().and_then(|&it| squares::lacks_bishop_for(position, first.side(), it));
    let advice = Coaching::Advice(first.clone());
    let mut answer = telling(true, asked.iter().take(1).cloned().chain(bishop));
    match asked.get(1) {
        Some(second) => answer.tell([second.clone()]),
        None => answer.say(advice),
    }
    Ok(answer)
}

pub fn weakened(query: &Query) -> Outcome {
    let (before, mv) = move_in_question(query)?.map_or_else(|| last_move(query), Ok)?;
    let note = squares::weakened(&before, mv);
    let lost = note.reasons.iter().filter(|it| it.is(Element::LeavesHoles) || it.is(Element::GivesUpGuard));
    let count = lost.map(|it| it.squares().len()).sum();
    let mut answer = Answer { holds: Some(note.is(Element::Weakens)), ..counting(query, count) };
    answer.tell([note]);
    Ok(answer)
}
