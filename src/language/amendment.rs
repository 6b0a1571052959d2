//! "I meant d3", just after a move was made: it is about that move, and is not the next one.

use super::{
    Aid, Asked, Context, Request,
    clause::{Clause, clauses},
    cues::Cue,
    grammar::{Draft, Perspective},
    lexer::Token,
    meaning::Meaning,
};
use crate::chess::{Bitboard, Move, MovePattern, Resolution};

/// Puts an amendment in place of what a line was otherwise read as, unless that deals with the last move already.
pub fn apply(mut requests: Vec<Request>, tokens: &[Token], context: &Context) -> Vec<Request> {
    // "Not d3, d4" can pass for a comparison, but has no word that asks for one.
    let is_bare = |it: Meaning| !it.is_foreign() && (!it.is_guard() || matches!(it, Meaning::Negation | Meaning::No));
    let is_open = |request: &Request| match request {
        Request::Ask(_) => tokens.iter().all(|it| is_bare(it.meaning)),
        _ => matches!(request, Request::Move { .. } | Request::Unsure(_)) || request.asks_nothing(),
    };
    let Some(ply) = just_played(context).filter(|_| requests.iter().all(is_open)) else { return requests };
    let (earlier, played) = (context.game.up_to(ply), context.game.moves()[ply]);
    let view =
        Perspective { focus: Some(played.from()), ..Perspective::of(&earlier, earlier.position(), context.seat) };
    let clauses = clauses(tokens);
    let (rejected, wanted): (Vec<&Clause>, Vec<&Clause>) = clauses.iter().partition(|it| it.rejects());
    let names_played = |clause: &&Clause| {
        let draft = view.parse(clause.tokens);
        draft.is_explicit() && in_place_of(played, &draft, &view).contains(&played)
    };
    if !Cue::Amending.is_in(tokens) && !rejected.iter().any(names_played) || clauses.iter().any(Clause::is_question) {
        return requests;
    }
    let drafts = wanted.iter().rev().map(|it| view.parse(it.tokens));
    let mut meant = drafts.filter(|it| it.says_how() || it.names_mover()).map(|it| in_place_of(played, &it, &view));
    let meant = meant.next();
    if let Some(&[mv]) = meant.as_deref()
        && mv != played
    {
        return vec![Request::Aid(Aid::Amend(mv))];
    }
    let is_unhappy = meant.is_some() || tokens.iter().any(|it| it.meaning == Meaning::Other);
    if is_unhappy && !requests.iter().any(|it| matches!(it, Request::Move { .. })) {
        return vec![Request::Unsure(vec![Request::Undo { turns: 1 }])];
    }
    // Whatever else it is, it is no plain order to make a further move.
    for request in &mut requests {
        if let Request::Move { guessed, .. } = request {
            *guessed = true;
        }
    }
    requests
}

/// The ply of the user's move, if the last line made one.
fn just_played(context: &Context) -> Option<usize> {
    let (game, ply) = (context.game, context.game.moves().len().checked_sub(2)?);
    let (before, mv) = (&game.positions()[ply], game.moves()[ply]);
    let was_asked_for = match context.focus.request.as_ref()? {
        Request::Move { described, .. } => described.fitting(before).is_ok_and(|it| it.contains(&mv)),
        Request::Pick(moves) => moves.contains(&mv),
        _ => false,
    };
    (was_asked_for && context.focus.attempt.is_none() && context.asked == Asked::Nothing).then_some(ply)
}

/// The moves that some words could mean, with what they leave out taken from the move that was made.
fn in_place_of(played: Move, draft: &Draft, view: &Perspective) -> Vec<Move> {
    let role = Some(view.position.mover(played));
    let mut description = draft.described_after(&MovePattern { role, ..MovePattern::exactly(played) }, view);
    // A bare square is for the same piece if that can go there, and else for a pawn or the piece's twin.
    if draft.is_bare_square()
        && let Some(any) = description.0.first().cloned()
    {
        description.0.insert(0, MovePattern { from: played.from().bitboard(), ..any.clone() });
        description.0.push(MovePattern { role, from: Bitboard::ALL, ..any });
    }
    match description.resolve(view.position) {
        Resolution::Move(mv) => vec![mv],
        Resolution::Several(moves) | Resolution::NeedsPromotion(moves) => moves,
        Resolution::Refused(_) => Vec::new(),
    }
}
