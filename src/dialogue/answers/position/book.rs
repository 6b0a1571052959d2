//! Questions about opening theory, as far as the book goes.

use super::scope::*;
use super::{Book, Coaching, Outcome};
use crate::chess::{Game, Move, Position};
use crate::dialogue::answers::{Answer, Query};
use crate::insight::Analyst;
use crate::knowledge::openings::{continuations, identify, is_in_book, last_named};

const MOST_CHOICES: usize = 3;

fn say(answer: &mut Answer, book: Book) {
    answer.say(Coaching::Book(book));
}

fn say_choices(answer: &mut Answer, position: &Position) {
    let moves: Vec<Move> = continuations(position).into_iter().take(MOST_CHOICES).collect();
    if !moves.is_empty() {
        say(answer, Book::Gives(*position, moves));
    }
}

/// Where a game that is out of the book left it for the last time, and what the book has there.
fn departure(game: &Game) -> Answer {
    let mut answer = Answer { holds: Some(false), ..Answer::default() };
    match game.positions().iter().rposition(is_in_book).and_then(|ply| game.plies().nth(ply)) {
        Some((before, mv)) => {
            say(&mut answer, Book::Left(*before, mv, identify(game)));
            say_choices(&mut answer, before);
        }
        None => say(&mut answer, Book::Never),
    }
    answer
}

pub fn theory(query: &Query) -> Outcome {
    let mut answer = Answer { holds: Some(true), ..Answer::default() };
    match move_in_question(query)? {
        Some((before, mv)) if is_in_book(&before.play(mv)) => {
            say(&mut answer, Book::Has(before, mv, last_named(&[before.play(mv)])));
        }
        Some((before, mv)) => {
            answer = Answer::of(false, Coaching::Book(Book::Lacks(before, mv)));
            if is_in_book(&before) {
                say_choices(&mut answer, &before);
            } else {
                answer.statements.extend(departure(&query.game).statements.into_iter().take(1));
            }
        }
        None if is_in_book(query.position()) => say(&mut answer, Book::Within(identify(&query.game))),
        None => answer = departure(&query.game),
    }
    Ok(answer)
}

pub fn moves(query: &Query, analyst: &mut Analyst) -> Outcome {
    let moment = turn_of(query, query.position().turn())?;
    let position = moment.position();
    let (named, except) = (named_moves(query, position)?, query.except());
    let banned: Vec<Move> = except.moves.iter().flat_map(|it| it.fitting(position).unwrap_or_default()).collect();
    let (mut moves, movers) = (continuations(position), subject(query).find(position) & !except.pieces);
    let is_book_over = moves.is_empty();
    let lacking = named.iter().find(|mv| !moves.contains(mv)).map(|&mv| Book::Lacks(*position, mv));
    moves.retain(|mv| movers.contains(mv.from()) && !banned.contains(mv) && (named.is_empty() || named.contains(mv)));
    let mut answer = counting(query, moves.len());
    answer.holds = Some(!moves.is_empty());
    moves.truncate(query.amount().map_or(MOST_CHOICES.max(named.len()), |amount| amount.clamp(1, 4) as usize));
    lacking.into_iter().filter(|_| !is_book_over).for_each(|book| say(&mut answer, book));
    if moves.is_empty() {
        if is_in_book(position) {
            say(&mut answer, Book::EndsHere);
        } else {
            answer.statements.extend(departure(&query.game).statements.into_iter().take(1));
        }
        let mut others = position.legal_moves().to_vec();
        others.retain(|mv| !banned.contains(mv) && movers.contains(mv.from()));
        let found = analyst.candidates(&moment, if named.is_empty() { others } else { named }, MOST_CHOICES);
        found.iter().take(1).for_each(|best| answer.suggest(query, position, best.mv));
        answer.say(Coaching::Candidates(found));
        return Ok(answer);
    }
    say(&mut answer, Book::Gives(*position, moves.clone()));
    for &mv in moves.iter().rev() {
        answer.suggest(query, position, mv);
    }
    for mv in moves {
        let idea = analyst.at_a_glance(|analyst| analyst.explain(&moment, mv));
        say(&mut answer, Book::Choice(Box::new(idea), last_named(&[position.play(mv)])));
    }
    Ok(answer)
}
