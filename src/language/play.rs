//! Finds the move that a line means to play, if it means to play one.

mod joining;
mod reference;

use std::cmp::Reverse;

use self::{
    joining::{alone, completed, in_pieces},
    reference::by_reference,
};
use super::{
    Context, MoveDescription,
    clause::{Clause, Joint},
    grammar::{Draft, Perspective, Taking},
    guard,
    meaning::Meaning::*,
};
use crate::chess::{
    MovePattern, Resolution, Role,
    pattern::{Effect, Promotion},
};

pub struct Play {
    pub described: MoveDescription,
    /// A word of it may have been misread.
    pub guessed: bool,
    /// The grammar used every word of its clauses.
    pub is_whole: bool,
    /// The clauses that describe it.
    pub clauses: Vec<usize>,
}

impl Play {
    pub fn new(described: MoveDescription, clauses: Vec<usize>) -> Self {
        Self { described, guessed: false, is_whole: false, clauses }
    }

    fn of(draft: &Draft, view: &Perspective, clauses: Vec<usize>) -> Self {
        let is_whole = draft.unexplained == 0 && (draft.says_how() || draft.victim.is_some());
        Self { guessed: draft.guessed, is_whole, ..Self::new(draft.described(view), clauses) }
    }
}

struct Part<'a> {
    index: usize,
    clause: &'a Clause<'a>,
    is_meant: bool,
    draft: Draft,
}

/// How readily a move that is named is taken as meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hearing {
    /// Any sign of doubt holds it back.
    Wary,
    /// Only a plain question, denial or condition does.
    Trusting,
}

pub fn find(clauses: &[Clause], context: &Context, hearing: Hearing) -> Option<Play> {
    let view = Perspective::now(context);
    let meant = if hearing == Hearing::Wary { guard::meant(clauses) } else { guard::not_plainly_withheld(clauses) };
    let parts: Vec<Part> = (clauses.iter().zip(meant).enumerate())
        .map(|(index, (clause, is_meant))| Part { index, clause, is_meant, draft: view.parse(clause.tokens) })
        .collect();
    let mut play: Option<Play> = None;
    for attempt in parts.chunk_by(|_, next| next.clause.joint < Joint::Apology) {
        let corrected = play.as_ref().and_then(|earlier| correction(attempt, earlier, &parts, &view));
        let fresh = corrected.or_else(|| in_attempt(attempt, &parts, &view));
        play = fresh.or(play.filter(|_| attempt[0].clause.joint != Joint::Correction));
    }
    let play = play.or_else(|| by_reference(&parts, context, &view))?;
    let last = *play.clauses.iter().max()?;
    (!guard::is_held_back(clauses, last)).then_some(play)
}

/// "...sorry, I mean b5", "...no, a rook".
fn correction(attempt: &[Part], earlier: &Play, all: &[Part], view: &Perspective) -> Option<Play> {
    let is_fragment =
        |it: &Draft| it.is_move() || it.names_mover() || it.wing.is_some() || it.path != Default::default();
    let mut fragments = attempt.iter().filter(|it| it.is_meant && it.draft.unexplained == 0 && is_fragment(&it.draft));
    let part = fragments.clone().find(|it| it.draft.says_how()).or(fragments.next())?;
    if !part.draft.says_how() && attempt.iter().any(|it| it.draft.is_explicit()) {
        return None;
    }
    let mut described = part.draft.described_after(earlier.described.0.first()?, view);
    // Someone who writes notation means a pawn by a bare square as often as they mean the same piece.
    if earlier.clauses.iter().all(|&index| all[index].draft.written.is_none()) {
        let same_man = described.0.first().map(|it| MovePattern { role: earlier.described.0[0].role, ..it.clone() });
        let same_man = same_man.filter(|it| {
            part.draft.names_square()
                && !part.draft.names_mover()
                && part.draft.written.is_none()
                && !it.candidates(view.position).is_empty()
        });
        described.0.splice(..0, same_man);
    }
    Some(Play { described, ..Play::of(&part.draft, view, vec![part.index]) })
}

/// The move in a run of clauses with no correction among them.
fn in_attempt(attempt: &[Part], all: &[Part], view: &Perspective) -> Option<Play> {
    let mut named: Vec<&Part> =
        attempt.iter().filter(|it| it.is_meant && is_telling(&it.draft) && !is_sequel(it, attempt)).collect();
    named.sort_by_key(|part| Reverse(weight(part, view)));
    let Some(&main) = named.first() else { return in_pieces(attempt, view) };

    let is_listed = main.clause.joint == Joint::And
        && main.draft.verb.is_none()
        && !main.draft.names_mover()
        && !main.clause.narrated;
    if is_listed && attempt.iter().any(|it| it.index + 1 == main.index && it.draft.names_square()) {
        return None;
    }
    let mut play = completed(main, attempt, view).unwrap_or_else(|| alone(main, all, view));
    let is_rival = |other: &&Part| {
        weight(other, view) == weight(main, view)
            && other.draft.is_explicit()
            && !play.clauses.contains(&other.index)
            && other.draft.described(view).resolve(view.position) != play.described.resolve(view.position)
    };
    // A list of moves with nothing to choose between them is thinking aloud.
    if named[1..].iter().any(is_rival) {
        return None;
    }
    let moves_another_man = |other: &&Part| {
        let role_of = |part: &Part| part.draft.mover.and_then(|it| it.role);
        other.draft.unexplained == 0
            && !play.clauses.contains(&other.index)
            && other.draft.says_how()
            && role_of(other).is_some_and(|role| Some(role) != role_of(main))
    };
    play.guessed |= !main.draft.is_explicit() && named[1..].iter().any(moves_another_man);
    Some(play)
}

/// Among words that the grammar passed over, a verb alone tells of no move.
fn is_telling(draft: &Draft) -> bool {
    draft.is_move()
        && (draft.unexplained == 0
            || draft.is_explicit()
            || draft.names_a_man()
            || draft.promotion != Promotion::Unsaid
            || draft.effects == [Effect::Checkmate]
            || draft.taking == Some(Taking::Recapture))
}

/// What is to follow the move, or what the move is for: "d3, then I'll castle", "Ng5, going for f7".
fn is_sequel(part: &Part, attempt: &[Part]) -> bool {
    let earlier = || attempt.iter().take_while(|it| it.index < part.index).filter(|it| it.draft.is_explicit());
    let is_gerund =
        part.clause.tokens.first().is_some_and(|it| it.text.ends_with("ing") && it.meaning != Piece(Role::King));
    match part.clause.joint {
        Joint::Then => earlier()
            .any(|it| !it.clause.has(|word| word == Past) && it.clause.sentence == part.clause.sentence || it.is_meant),
        Joint::So => {
            earlier().any(|it| it.is_meant && it.draft.unexplained == 0 && !it.clause.has(|word| word == Wish))
        }
        _ => is_gerund && earlier().any(|it| it.is_meant),
    }
}

/// Of several clauses with moves in them, the weightiest is the move and the others are remarks.
fn weight(part: &Part, view: &Perspective) -> impl Ord + use<> {
    let (draft, is_wish) = (&part.draft, part.clause.has(|it| it == Wish));
    let is_legal = !matches!(draft.described(view).resolve(view.position), Resolution::Refused(_));
    let is_definite = draft.is_explicit() || draft.says_how() && draft.names_a_man();
    let is_sound = is_definite && (is_legal || draft.unexplained == 0);
    (
        is_sound,
        draft.is_explicit(),
        !is_wish,
        draft.says_how(),
        is_definite || draft.names_a_man(),
        draft.unexplained == 0,
    )
}
