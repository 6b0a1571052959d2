//! A follow-up is the last question with a part replaced.

use std::mem;

use super::{Anchor, Event, Locus, Question, Timing};
use crate::{
    chess::Color,
    language::{Aspect, Form, Mention, lexer::Token, meaning::Meaning},
};

/// "And the bishop?", "and yours?", "no, on move 8". `parts` holds whatever the line named.
pub fn same_again(last: &Question, mut parts: Question, seat: Color) -> Question {
    // A bare "yours" names a side, and no piece.
    let named_side = parts.subject.iter().chain(&parts.object).find_map(|it| it.owner(seat)).or(parts.side);
    parts.subject.append(&mut parts.object);
    parts.subject.retain(|it| !it.is_pointer() || it.owner(seat).is_none());

    let last_side = last.subject.iter().chain(&last.object).find_map(|it| it.owner(seat)).or(last.side);
    let mut next = if named_side.is_some_and(|side| side != last_side.unwrap_or(seat)) {
        last.mirrored(seat)
    } else {
        last.clone()
    };
    let names_moves = !next.moves.is_empty() || next.aspect.tries_a_move();
    if names_moves && parts.subject.iter().all(Mention::is_exact) {
        parts.moves.append(&mut parts.subject);
    }
    if !parts.subject.is_empty() {
        let slot = if next.subject.is_empty() && !next.object.is_empty() && next.aspect != Aspect::Captures {
            &mut next.object
        } else {
            &mut next.subject
        };
        let earlier = mem::take(slot).into_iter().next();
        *slot = parts
            .subject
            .into_iter()
            .map(|it| earlier.as_ref().map_or_else(|| it.clone(), |earlier| it.clone().owned_like(earlier)))
            .collect();
    }
    // A move that was supposed is asked about again as the one named.
    if next.moves.is_empty() && next.aspect.tries_a_move() {
        next.moves.extend(next.at.then.pop());
    }
    parts.moves.append(&mut parts.at.then);
    if !parts.moves.is_empty() {
        *(if next.aspect.takes_moves() { &mut next.moves } else { &mut next.at.then }) = parts.moves;
    } else if next.at != Locus::default() && !next.at.then.is_empty() {
        next.at = Locus { from: Anchor::Pointed, then: Vec::new() };
    }
    if parts.at.from != Anchor::InView {
        next.at = Locus { from: parts.at.from, then: Vec::new() };
        next.moves.retain(|_| !next.aspect.looks_back());
    }
    if !parts.except.is_empty() {
        next.except = parts.except;
    }
    next.amount = parts.amount.or(next.amount);
    next
}

/// "And the sixth?", "and 8?", after a question about a rank.
pub fn another_rank(last: &Question, words: &[Token]) -> Option<Question> {
    let is_bare = |it: &Token| !matches!(it.meaning, Meaning::Piece(_) | Meaning::Go) && !it.meaning.names_square();
    let number = words.iter().find_map(|it| match it.meaning {
        Meaning::Number(number @ 1..=8) => Some(number),
        Meaning::Ordinal(index @ 0..8) => Some(u32::from(index) + 1),
        _ => None,
    });
    let number = number.filter(|_| words.iter().all(is_bare))?;
    let mut next = last.where_it_led();
    let (slot, moved) = next.subject.iter_mut().find_map(|it| it.on_rank(number).map(|moved| (it, moved)))?;
    *slot = moved;
    Some(next)
}

/// "Which ones?", "by what?".
pub fn details(last: &Question) -> Question {
    let next = Question { form: Form::Open, amount: None, ..last.where_it_led() };
    match last.aspect {
        Aspect::Danger if !next.subject.is_empty() => {
            Question { at: next.at, object: next.subject, ..Question::about(Aspect::Attacks) }
        }
        _ => next,
    }
}

/// "Why?": of a move that was advised or judged, its point; of anything else, the grounds.
pub fn reason(last: &Question, has_found_a_move: bool) -> Question {
    let aspect = last.aspect;
    let is_of_a_move = aspect.finds_a_move() || aspect.tries_a_move() || aspect == Aspect::Played;
    if is_of_a_move && (has_found_a_move || !aspect.hunts()) {
        return Question { moves: vec![Mention::that()], ..Question::about(Aspect::Purpose) };
    }
    Question { form: Form::Open, amount: None, ..last.where_it_led() }
}

/// "And the worst?", "and defenders?".
pub fn opposite(last: &Question, side: Option<Color>) -> Option<Question> {
    use Aspect::*;
    let pairs = [[BestPiece, WorstPiece], [BestPlayed, WorstMove], [Attacks, Defends], [Sharpest, Safest]];
    let aspect = pairs.into_iter().find(|it| it.contains(&last.aspect))?.into_iter().find(|&it| it != last.aspect)?;
    let kept = last.side.filter(|_| last.object.is_empty());
    let form = if last.form == Form::Count { Form::Count } else { Form::Open };
    Some(Question { aspect, side: side.or(kept), form, negated: false, ..last.where_it_led() })
}

/// "And on the next one?", "and the move before?".
pub fn another_move(last: &Question, is_later: bool) -> Question {
    let step = |count: u32, is_more: bool| if is_more { count.saturating_add(1) } else { count.saturating_sub(1) };
    let (timing, event) = match last.at.from.clone() {
        Anchor::Past(timing, Event::Numbered { number, by }) => {
            (timing, Event::Numbered { number: step(number, is_later), by })
        }
        Anchor::Past(timing, Event::Ago { moves, by }) => (timing, Event::Ago { moves: step(moves, !is_later), by }),
        _ => (if is_later { Timing::After } else { Timing::Before }, Event::Described(Mention::that())),
    };
    let moves = if last.aspect.looks_back() { Vec::new() } else { last.moves.clone() };
    Question { at: Locus { from: Anchor::Past(timing, event), then: Vec::new() }, moves, ..last.clone() }
}

impl Question {
    fn mirrored(&self, seat: Color) -> Self {
        let mirror = |mentions: &[Mention]| mentions.iter().map(Mention::mirrored).collect();
        let names_owner = self.subject.iter().chain(&self.object).any(|it| it.owner(seat).is_some());
        let mut from = self.at.from.clone();
        if let Anchor::Past(_, Event::Numbered { by, .. } | Event::Ago { by, .. } | Event::Worst { by }) = &mut from {
            *by = by.map(|side| !side);
        }
        Self {
            at: Locus { from, then: self.at.then.clone() },
            side: self.side.or(Some(seat).filter(|_| !names_owner)).map(|side| !side),
            subject: mirror(&self.subject),
            object: mirror(&self.object),
            moves: mirror(&self.moves),
            ..self.clone()
        }
    }

    /// The same question, with its supposed moves already on the board.
    fn where_it_led(&self) -> Self {
        let is_supposed = !self.at.then.is_empty();
        Self {
            at: if is_supposed { Locus { from: Anchor::Pointed, then: Vec::new() } } else { self.at.clone() },
            ..self.clone()
        }
    }
}
