//! Questions that take in more than one board: two places, every time that something happened, or since when.

use super::{
    answers::{self, Answer, Retrospect},
    place::Place,
    resolving::resolve,
    view::Variation,
};
use crate::{
    chess::{Color, Game},
    insight::Analyst,
    language::{Anchor, Aspect, Focus, Form, Locus, Mention, Question, Timing},
};

/// A question about two places or both sides, or about two moves that were made at different times, is one of each.
pub fn parts(question: &Question, game: &Game, seat: Color) -> Vec<Question> {
    let open = Question { form: Form::Open, also: None, ..question.clone() };
    if let Some(from) = question.also.clone() {
        let second = Question { at: Locus { from, then: question.at.then.clone() }, ..open.clone() };
        return vec![open, second];
    }
    if question.is_of_both && matches!(question.aspect, Aspect::Plan | Aspect::Accuracy | Aspect::Habit) {
        return [seat, !seat].map(|side| Question { side: Some(side), ..open.clone() }).to_vec();
    }
    let was_made = |it: &Mention| it.find_in(game, game.moves().len(), question.side, seat).is_some();
    let are_several_made = question.aspect.looks_back()
        && question.at == Locus::default()
        && question.moves.len() > 1
        && question.moves.iter().all(|it| it.is_exact() && was_made(it));
    if !are_several_made {
        return vec![question.clone()];
    }
    question.moves.iter().map(|it| Question { moves: vec![it.clone()], ..open.clone() }).collect()
}

/// "I have a bishop on c4 and a knight on f3" is wrong if either is. This is the question of the first that isn't there.
pub fn untrue_part(question: &Question, place: &Place, seat: Color, focus: &Focus) -> Option<Question> {
    let asks_for_all = question.aspect == Aspect::Pieces && matches!(question.form, Form::YesNo | Form::Claim);
    if !asks_for_all || question.negated {
        return None;
    }
    let named: Vec<Mention> = Mention::each_placed(&question.subject)
        .unwrap_or_else(|| question.subject.iter().flat_map(Mention::each_piece).collect());
    // "Do I have a rook or a queen?" is answered by either, but two placed pieces are both claimed.
    let mut each = named
        .iter()
        .filter(|it| it.is_exact() || question.form == Form::Claim)
        .map(|it| Question { subject: vec![it.clone()], ..question.clone() });
    each.find(|part| {
        let filter = resolve(part, place, seat, focus).map(|query| query.pieces_of(query.side));
        filter.is_some_and(|it| it.role.is_some() && it.find(place.board.game.position()).is_empty())
    })
}

/// "How many times have you checked me?". `None` for any other question, or if it never happened.
pub fn occasions(question: &Question, game: &Game, seat: Color) -> Option<Answer> {
    let is_tally = (question.aspect, question.form) == (Aspect::Played, Form::Count) && question.at == Locus::default();
    let named = question.moves.first().filter(|it| is_tally && it.tells_of_a_move())?;
    let by = named.mover(seat).or(question.side);
    let plies = named.plies_in(game, game.moves().len(), by, seat);
    let found: Vec<_> = plies.map(|ply| (game.positions()[ply], game.moves()[ply])).collect();
    (!found.is_empty()).then(|| Answer::of(None, Retrospect::Occasions(found)))
}

/// The move from which a question, which holds at the end of a game, has held.
pub fn onset(question: &Question, game: &Game, seat: Color, focus: &Focus, analyst: &mut Analyst) -> Retrospect {
    let mut holds_at = |ply: usize| {
        let query = resolve(question, &Place::at(Variation::from(game.up_to(ply))), seat, focus);
        let answer = query.and_then(|query| analyst.at_a_glance(|analyst| answers::answer(&query, analyst)));
        answer.and_then(|it| it.holds) == Some(!question.negated)
    };
    // Between a capture and its recapture, nothing is settled.
    let is_mid_exchange = |ply: usize| {
        let takes = |ply: usize| game.positions()[ply].victim(game.moves()[ply]).map(|_| game.moves()[ply].to());
        ply > 0 && takes(ply).is_some() && takes(ply) == takes(ply - 1)
    };
    let Some(last_without) = (0..game.moves().len()).rev().find(|&ply| !is_mid_exchange(ply) && !holds_at(ply)) else {
        return Retrospect::Since(*game.start(), Vec::new());
    };
    let exchange = (last_without + 1..game.moves().len()).take_while(|&ply| is_mid_exchange(ply)).count();
    Retrospect::Since(game.positions()[last_without], game.moves()[last_without..=last_without + exchange].to_vec())
}

/// The plies that a question about a game's errors takes in, given the ply of its place.
pub fn stretch(from: &Anchor, ply: usize, length: usize) -> std::ops::Range<usize> {
    match from {
        Anchor::Past(Timing::Before, _) => 0..ply.min(length),
        Anchor::Past(Timing::At | Timing::After, _) => ply.min(length)..length,
        _ => 0..length,
    }
}
