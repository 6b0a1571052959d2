//! The move that some words would play, and how plainly they say so.

use super::{
    Context, MoveDescription,
    clause::{Clause, Joint, clauses},
    commitment::Wording,
    gist,
    grammar::{Perspective, Taking},
    guard,
    lexer::{Token, meanings},
    meaning::Meaning::{self, *},
    play::{self, Hearing, Play},
};
use crate::chess::{Resolution, Role, pattern::Promotion};

pub struct MeantMove {
    pub description: MoveDescription,
    pub wording: Wording,
}

/// A move that takes no model to see: "knight to f3", "I'll castle", a bare "take back" with something to take.
pub fn self_evident(tokens: &[Token], context: &Context) -> Option<MoveDescription> {
    in_one_clause(tokens, context).or_else(|| with_second_thoughts(tokens, context))
}

/// "Nc3, not Nd2", "promote to a rook, no, a knight": two moves that could be made now, and nothing else.
fn with_second_thoughts(tokens: &[Token], context: &Context) -> Option<MoveDescription> {
    let (view, clauses) = (Perspective::now(context), clauses(tokens));
    let is_legal = |it: &MoveDescription| matches!(it.resolve(view.position), Resolution::Move(_));
    let is_plain = |clause: &Clause| !clause.is_question() && view.parse(clause.tokens).unexplained == 0;
    match &clauses[..] {
        [rejected, wanted] | [wanted, rejected]
            if rejected.rejects() && wanted.joint.max(rejected.joint) <= Joint::Pause =>
        {
            in_one_clause(&rejected.tokens[1..], context).filter(|_| clauses.iter().all(is_plain))?;
            in_one_clause(wanted.tokens, context)
        }
        [first, second] if second.joint == Joint::Correction && clauses.iter().all(is_plain) => {
            let is_promotion = matches!(view.parse(first.tokens).promotion, Promotion::To(_));
            let play = play::find(&clauses, context, Hearing::Wary)
                .filter(|_| is_promotion && !first.has(Meaning::is_guard))?;
            (!play.guessed && is_legal(&play.described)).then_some(play.described)
        }
        _ => None,
    }
}

fn in_one_clause(tokens: &[Token], context: &Context) -> Option<MoveDescription> {
    let is_doubtful = |it: Meaning| {
        it.is_foreign()
            || it.is_guard()
            || it.is_effect_verb()
            || matches!(it, You | Your | Polite | Wish | Mark('?') | Correction | Apology)
    };
    let [clause] = clauses(tokens)[..] else { return None };
    if tokens.iter().any(|it| is_doubtful(it.meaning)) {
        return None;
    }
    let view = Perspective::now(context);
    let draft = view.parse(clause.tokens);
    let description = draft.described(&view);
    let is_legal = !matches!(description.resolve(view.position), Resolution::Refused(_));
    let is_recapture = draft.taking == Some(Taking::Recapture) && meanings(clause.tokens) == [Capture, Back];
    let is_bare_castle =
        draft.castles && draft.wing.is_none() && clause.tokens.len() > 1 && !clause.has(|it| it == Commit);
    let is_singled_out = draft.is_pointed() && matches!(description.resolve(view.position), Resolution::Move(_));
    (is_legal
        && (draft.is_explicit() && !is_bare_castle || is_recapture || is_singled_out)
        && draft.unexplained == 0
        && !draft.guessed)
        .then_some(description)
}

/// `None` if the words name no move, or the guard vetoes the one that they name.
pub fn find(tokens: &[Token], context: &Context) -> Option<MeantMove> {
    let clauses = clauses(tokens);
    let wary = play::find(&clauses, context, Hearing::Wary);
    let is_wary = wary.is_some();
    let play = wary.or_else(|| play::find(&clauses, context, Hearing::Trusting));
    let is_settled = play.as_ref().is_some_and(|play| is_settled(play, &clauses, context));
    let by_gist = if is_settled { None } else { by_gist(tokens, &clauses, context) };
    let is_plain = is_wary && by_gist.is_none();
    let play = by_gist.or(play)?;
    // What only the trusting ear hears, beside a word of another time, is asked about.
    let is_of_another_time = |&at: &usize| clauses[at].has(|it| matches!(it, Past | Later));
    let is_doubtful = !is_wary && play.clauses.iter().any(is_of_another_time);
    let wording =
        if play.guessed || is_doubtful || has_rival(&play, &clauses, context) || may_name_a_piece(tokens, context) {
            Wording::Guessed
        } else if is_plain && play.is_whole {
            Wording::Plain
        } else {
            Wording::Loose
        };
    Some(MeantMove { description: play.described, wording })
}

/// A strange word where a piece's name would stand may be that name misheard, if a piece can go to the square.
fn may_name_a_piece(tokens: &[Token], context: &Context) -> bool {
    let ([word, Square(to)] | [word, To, Square(to)]) = meanings(tokens)[..] else { return false };
    let position = context.game.position();
    let is_by_piece = |from| position.piece_at(from).is_some_and(|it| it.role != Role::Pawn);
    word.is_foreign() && position.legal_moves().iter().any(|mv| mv.destination() == to && is_by_piece(mv.from()))
}

/// A later clause names another legal move, and not as what is to follow or to be avoided.
fn has_rival(play: &Play, clauses: &[Clause], context: &Context) -> bool {
    let view = Perspective::now(context);
    let chosen = play.described.resolve(view.position);
    let later = clauses.iter().skip(play.clauses.iter().max().map_or(0, |last| last + 1));
    let mut candidates = later.take_while(|it| !matches!(it.joint, Joint::Then | Joint::Aside | Joint::So));
    candidates.any(|clause| {
        let draft = view.parse(clause.tokens);
        let is_dismissed = clause.has(|it| matches!(it, Negation | Contrast | Later));
        let is_named = draft.is_explicit() || draft.names_mover() && draft.victim.is_some();
        let other = draft.described(&view).resolve(view.position);
        is_named && !is_dismissed && other != chosen && !matches!(other, Resolution::Refused(_))
    })
}

/// It is one legal move, or every word of the line went into it.
fn is_settled(play: &Play, clauses: &[Clause], context: &Context) -> bool {
    let names_a_thing = |it: Meaning| it.names_square() || matches!(it, Piece(_) | Check | Checkmate);
    matches!(play.described.resolve(context.game.position()), Resolution::Move(_))
        || play.is_whole
            && clauses.iter().enumerate().all(|(at, it)| play.clauses.contains(&at) || !it.has(names_a_thing))
}

fn by_gist(tokens: &[Token], clauses: &[Clause], context: &Context) -> Option<Play> {
    let names_something = |clause: &Clause| clause.has(|it| it.names_square() || it.is_move_verb());
    let is_free = guard::not_plainly_withheld(clauses);
    let last = clauses.iter().rposition(names_something).unwrap_or(0);
    let is_plain = clauses.iter().zip(is_free).all(|(clause, is_free)| is_free || !names_something(clause))
        && clauses.iter().skip(1).all(|clause| clause.joint < Joint::Apology)
        && !guard::is_held_back(clauses, last);
    let mv = gist::only_move(tokens, &Perspective::now(context)).filter(|_| is_plain)?;
    let guessed = tokens.iter().any(|token| token.guessed);
    Some(Play { guessed, ..Play::new(mv.into(), (0..clauses.len()).collect()) })
}
