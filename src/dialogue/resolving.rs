//! A question's words, resolved on its board.

use std::slice;

use super::{
    answers::{Exception, Query, Slots},
    place::Place,
};
use crate::{
    chess::{Bitboard, Color, Game, Position, Square},
    insight::hanging_pieces,
    language::{Anchor, Aspect, Focus, Mention, MoveDescription, Perspective, PieceFilter, Question},
};

/// `None` if an "it" means nothing.
pub fn resolve(question: &Question, place: &Place, seat: Color, focus: &Focus) -> Option<Query> {
    let Question { aspect, side, form, negated, amount, .. } = *question;
    let (game, position) = (&place.board.game, place.board.game.position());
    let named_mover = question.moves.first().and_then(|it| it.mover(seat));
    let side = side.or(Some(!seat).filter(|_| aspect == Aspect::Threats && !question.moves.is_empty()));
    let side = if aspect.looks_back() || aspect.tries_a_move() { Some(position.turn()) } else { named_mover.or(side) };

    // The side that is not to move is asked about as if the other had passed.
    let passed = position.pass().filter(|_| side.is_some_and(|side| side != position.turn())).map(Game::new);
    let movers_board = passed.as_ref().unwrap_or(game);
    let movers_view =
        Perspective { focus: focus.piece, ..Perspective::of(movers_board, movers_board.position(), seat) };
    let describe = |mention: &Mention| match mention.is_pointer() {
        // Beside another move, "that" is the one made there or the one just spoken of.
        true if question.moves.len() > 1 => place.played.or(focus.mv).map(MoveDescription::from),
        true => focus.attempt.clone().or(focus.mv.map(MoveDescription::from)),
        false => Some(mention.as_move(&movers_view)),
    };

    // "It" is a piece that the question's own line has moved, the latest first, or else the one last spoken of.
    let moved = place.board.moves().iter().rev().map(|mv| mv.destination());
    let referents: Vec<Square> = if question.at.then.is_empty() {
        focus.piece.into_iter().chain(moved).collect()
    } else {
        moved.chain(focus.piece).collect()
    };
    // What is to be guarded is one's own, and under attack, whatever was spoken of last.
    let referents = if aspect == Aspect::Rescue && question.at.from != Anchor::Hindsight {
        in_need(&referents, side.unwrap_or(seat), position)
    } else {
        referents
    };
    let pieces = |mentions: &[Mention], usually: Option<Color>| -> Option<PieceFilter> {
        let referent = mentions
            .iter()
            .find_map(|it| it.referent(&referents, usually.filter(|_| !question.at.then.is_empty()), position));
        Mention::pieces(mentions, usually, &Perspective { focus: referent, ..Perspective::of(game, position, seat) })
    };
    let slot = |mentions: &[Mention], usually| {
        if mentions.is_empty() { Some(None) } else { pieces(mentions, usually).map(Some) }
    };

    let (except_moves, except_pieces): (Vec<Mention>, Vec<Mention>) =
        question.except.iter().cloned().partition(Mention::is_a_move);
    let left_out = except_pieces.iter().filter_map(|it| pieces(slice::from_ref(it), side));
    let except = Exception {
        pieces: left_out.fold(Bitboard::EMPTY, |all, it| all | it.find(position)),
        moves: except_moves.iter().filter_map(describe).collect(),
    };
    let slots = Slots {
        subject: slot(&question.subject, side).or((aspect == Aspect::Rescue).then_some(None))?,
        object: slot(&question.object, side.map(|side| if aspect == Aspect::Defends { side } else { !side }))?,
        except: Some(except).filter(|_| !question.except.is_empty()),
        moves: match place.supposed {
            Some(mv) => vec![mv.into()],
            None if place.has_used_moves => Vec::new(),
            None => question.moves.iter().filter_map(describe).collect(),
        },
        amount,
    };
    let mut query = Query::new(aspect, game.clone(), seat, slots);
    (query.branch, query.played) = (place.board.root, place.played);
    (query.side, query.form, query.negated) = (side, form, negated);
    Some(query)
}

/// The pieces that "it" may mean to a side that wants to save something, the likeliest first.
fn in_need(spoken_of: &[Square], owner: Color, position: &Position) -> Vec<Square> {
    let own = position.by_color(owner);
    let is_attacked = |&square: &Square| position.attackers(square, !owner, position.occupied()).any();
    let (owned, others): (Vec<Square>, Vec<Square>) = spoken_of.iter().partition(|&&it| own.contains(it));
    let hit =
        others.into_iter().filter(|&it| position.piece_at(it).is_some()).flat_map(|it| position.attacks_from(it) & own);
    let attacked = owned.iter().copied().filter(is_attacked);
    attacked.chain(hanging_pieces(position, owner)).chain(owned.iter().copied()).chain(hit).collect()
}
