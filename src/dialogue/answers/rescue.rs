//! Saving a piece: how it can be done, or how it could have been.

use super::{
    Answer, Blank, Finding, Observation, Query, Retrospect,
    advice::{at_stake, threatened},
    board,
    fate::square_after,
    opinions::shown_line,
};
use crate::{
    chess::{Bitboard, Game, Move, Position, Square},
    insight::{Analyst, Moment, profit, winning_capture},
};

/// How many of the owner's turns before a capture are searched for a way out.
const TURNS_RECALLED: usize = 3;

/// How to save a piece or meet a check or a threat, unless there is no need.
pub fn answer(query: &Query, analyst: &mut Analyst) -> Answer {
    let (position, (filter, owner)) = (query.position(), at_stake(query));
    let asked = filter.find(position);
    let is_of_king = asked.contains(position.king(owner));
    if asked.is_empty() {
        return Answer::missing(position, filter);
    }
    let attackers = |square| position.attackers(square, !owner, position.occupied());
    if is_of_king && !position.is_check() {
        let threats = analyst.threats(&query.moment(), !owner);
        if filter.role.is_some() {
            return Answer { holds: None, ..board::check(position, owner) };
        } else if !threats.are_any() {
            return Answer { holds: None, ..threatened(false, threats) };
        }
    } else if !is_of_king && asked.into_iter().all(|square| attackers(square).is_empty()) {
        return Answer { piece: asked.single(), ..Answer::observed(position, None, [Observation::Unattacked(filter)]) };
    }
    let Some((moment, best)) =
        query.moment_for(owner).and_then(|moment| analyst.best_move(&moment).map(|best| (moment, best)))
    else {
        return Answer::of(false, Blank::GameOver);
    };
    let mut left = analyst.threats(&moment.after(best.mv), !owner);
    let now: Bitboard = asked.into_iter().map(|it| square_after(best.mv, it)).collect();
    left.keep_those_to(now, moment.after(best.mv).position().king(owner));
    let at_risk = asked.into_iter().find(|&it| winning_capture(position, it).is_some());
    let other_way = at_risk.filter(|_| left.are_any() && !is_of_king).and_then(|it| keeping(&moment, it, analyst));
    let mut answer = Answer { holds: Some(!left.are_any()), is_help: true, ..Answer::default() };
    if let Some(mv) = other_way {
        let judgement = analyst.judge(&moment, mv);
        // It can be saved, and the verdict says at what price.
        (answer.holds, answer.mv) = (judgement.fault.is_none().then_some(true), Some(mv));
        answer.line = shown_line(&moment, &judgement.played);
        answer.say(Retrospect::Saves(*moment.position(), mv));
        answer.say(Finding::Considered(judgement));
    } else {
        (answer.mv, answer.line) = (Some(best.mv), shown_line(&moment, &best));
        answer.say(Finding::Best(best));
    }
    answer
}

/// The best of the moves after which a piece can't simply be won.
fn keeping(moment: &Moment, piece: Square, analyst: &mut Analyst) -> Option<Move> {
    let position = moment.position();
    let keeps = |&mv: &Move| winning_capture(&position.play(mv), square_after(mv, piece)).is_none();
    analyst.best_among(moment, position.legal_moves().into_iter().filter(keeps).collect())
}

/// "Could I have saved the knight?", of the whole game.
pub fn salvage(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    let (game, wanted) = (&query.game, query.pieces_of(Some(query.owner())));
    let takes_it = |&ply: &usize| {
        let (before, mv) = (&game.positions()[ply], game.moves()[ply]);
        before.victim(mv).is_some() && wanted.find(before).contains(mv.victim_square())
    };
    let captures = || (0..game.moves().len()).rev().filter(takes_it);
    let Some(ply) = captures().find(|&ply| trade_at(game, ply).is_none()).or_else(|| captures().next()) else {
        let standing = wanted.find(query.position());
        let is_at_risk = standing.into_iter().any(|it| winning_capture(query.position(), it).is_some());
        return Some(match () {
            () if standing.is_empty() => Answer { holds: None, ..Answer::missing(query.position(), wanted) },
            () if is_at_risk && game.outcome().is_none() => answer(query, analyst),
            () => Answer::of(None, Retrospect::NeverTaken(*query.position(), standing)),
        });
    };
    let capture = (game.positions()[ply], game.moves()[ply]);
    let piece = capture.0.piece_at(capture.1.victim_square())?;
    if let Some((start, moves)) = trade_at(game, ply) {
        return Some(Answer::of(None, Retrospect::Traded(piece, start, moves)));
    }
    let way_out = way_out(game, ply, analyst);
    let rescue = way_out.as_ref().map(|(moment, mv, played)| (*moment.position(), *mv, *played));
    let mut answer = Answer::of(rescue.is_some(), Retrospect::Lost { piece, capture, rescue });
    if let Some((moment, mv, _)) = way_out {
        let explanation = analyst.explain(&moment, mv);
        answer.line = shown_line(&moment, &explanation);
        answer.say(Finding::Reasons(explanation));
    }
    Some(answer)
}

/// The run of captures that a capture belongs to, if its victim's side came out of it no worse.
fn trade_at(game: &Game, ply: usize) -> Option<(Position, Vec<Move>)> {
    let (positions, moves) = (game.positions(), game.moves());
    let takes = |&ply: &usize| positions[ply].victim(moves[ply]).is_some();
    let first = (0..ply).rev().take_while(takes).last().unwrap_or(ply);
    let end = (ply..moves.len()).take_while(takes).last().unwrap_or(ply) + 1;
    let owner = !positions[ply].turn();
    // A recapture that is still to be made counts as made.
    let is_pending = end == moves.len() && end == ply + 1;
    let due =
        if is_pending { positions[ply].victim(moves[ply])?.value() - profit(&positions[ply], moves[ply]) } else { 0 };
    let is_even = positions[end].material_lead(owner) + due >= positions[first].material_lead(owner);
    is_even.then(|| (positions[first], moves[first..end].to_vec()))
}

/// The latest move before a capture that would have kept its victim, and was clearly better than the one played.
fn way_out(game: &Game, capture: usize, analyst: &mut Analyst) -> Option<(Moment, Move, Move)> {
    let mut piece = game.moves()[capture].victim_square();
    (0..capture).rev().step_by(2).take(TURNS_RECALLED).find_map(|ply| {
        let (moment, played) = (Moment::in_game(game, ply), game.moves()[ply]);
        piece = if played.destination() == piece { played.from() } else { piece };
        let mv = keeping(&moment, piece, analyst).filter(|&it| it != played)?;
        let is_better = analyst.grade(&moment, played).is_noticeably_worse_than(&analyst.grade(&moment, mv));
        is_better.then_some((moment, mv, played))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn;

    #[test]
    fn a_piece_given_for_its_worth_was_traded_and_not_lost() {
        let is_trade = |moves: &str, ply| trade_at(&pgn::read_nth(moves.as_bytes(), 1).unwrap().game, ply).is_some();
        assert!(is_trade("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O", 7));
        assert!(is_trade("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", 6));
        assert!(!is_trade("e4 e5 Nf3 Nc6 Bb5 a6 O-O axb5", 7));
        assert!(!is_trade("e4 e5 Nf3 Nc6 Nxe5 Nxe5 d4", 5));
    }
}
