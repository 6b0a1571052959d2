//! Puts together a move that is spread over several clauses.

use super::{Part, Play};
use crate::{
    chess::{Resolution, pattern::Promotion},
    language::{
        clause::Joint,
        grammar::{Draft, Perspective, Phrase},
        lexer::Token,
        meaning::Meaning::NoCapture,
    },
};

/// "King's pawn, two squares": no clause is a move, but together they are.
pub(super) fn in_pieces(attempt: &[Part], view: &Perspective) -> Option<Play> {
    let pieces: Vec<&Part> = attempt.iter().filter(|it| it.is_meant && it.draft.unexplained == 0).collect();
    let tokens = joined(&pieces);
    let draft = view.parse(&tokens);
    let is_sure = pieces.len() > 1
        && attempt.iter().all(|it| it.is_meant)
        && draft.says_how()
        && (draft.names_a_man() || draft.promotion != Promotion::Unsaid);
    is_sure.then(|| Play::of(&draft, view, indices(&pieces)))
}

/// The move with what other clauses add to it: "*picks up the queen* ... to d8", "to e8, and make it a knight".
pub(super) fn completed(main: &Part, attempt: &[Part], view: &Perspective) -> Option<Play> {
    let needs_promotion = matches!(main.draft.described(view).resolve(view.position), Resolution::NeedsPromotion(_));
    // "Pawn takes, queen": the piece named afterwards is no victim.
    let new_piece = |part: &Part| part.draft.mover?.role.filter(|_| part.clause.tokens.len() == 1 && part.is_meant);
    if let Some((next, role)) =
        attempt.iter().find(|it| it.index == main.index + 1).and_then(|it| Some((it, new_piece(it)?)))
        && needs_promotion
    {
        let draft = Draft { promotion: Promotion::To(role), ..main.draft.clone() };
        return Some(Play::of(&draft, view, indices(&[main, next])));
    }
    let adds = |other: &Part| {
        let (draft, is_before) = (&other.draft, other.index < main.index);
        let takes_it = main.draft.victim.is_some_and(|it| it.is_pronoun);
        let lends_man = is_before
            && !takes_it
            && !main.draft.castles
            && !main.draft.names_mover()
            && !main.draft.is_bare_square()
            && draft.names_mover();
        let is_detail = draft.is_move()
            || draft.names_mover()
            || draft.wing.is_some()
            || draft.from.is_some()
            || draft.path != Default::default()
            || other.clause.has(|it| it == NoCapture);
        let clashes = draft.names_square() && main.draft.names_square() && !draft.castles;
        let is_near = matches!(other.clause.joint, Joint::Pause | Joint::And | Joint::Sentence) || is_before;
        let is_promotion = matches!(draft.promotion, Promotion::To(_))
            || needs_promotion && !is_before && draft.names_mover() && draft.unexplained <= 2;
        other.is_meant
            && is_near
            && !clashes
            && (lends_man || is_promotion || is_detail && draft.unexplained == 0 && !(takes_it && is_before))
    };
    let parts: Vec<&Part> = attempt.iter().filter(|it| it.index == main.index || adds(it)).collect();
    let draft = view.parse(&joined(&parts));
    let described = draft.described(view);
    let changes_man = !main.draft.names_mover() && draft.names_mover() && main.draft.written.is_none();
    let fits = !matches!(described.resolve(view.position), Resolution::Refused(_));
    let keeps_man = !main.draft.names_mover() || draft.mover.map(|it| it.role) == main.draft.mover.map(|it| it.role);
    let was_pawn =
        main.draft.is_bare_square() && changes_man && parts.iter().any(|it| it.clause.sentence != main.clause.sentence);
    let insists = changes_man && !main.draft.is_bare_square() || matches!(draft.promotion, Promotion::To(_));
    (parts.len() > 1 && keeps_man && (fits || insists))
        .then(|| Play { guessed: draft.guessed || was_pawn, ..Play::of(&draft, view, indices(&parts)) })
}

/// The move as its own clause gives it. "It" is the man that the line last named: "you left your queen, I take it".
pub(super) fn alone(main: &Part, all: &[Part], view: &Perspective) -> Play {
    let mut draft = main.draft.clone();
    let named =
        all[..main.index].iter().flat_map(|part| view.phrases(part.clause.tokens)).filter(|it| it.role.is_some());
    let named: Vec<_> = named.collect();
    let prey = named.iter().rfind(|it| it.color != Some(view.mover)).copied();
    if draft.victim.is_some_and(|it| it.is_pronoun) {
        draft.victim = prey.or(draft.victim);
    } else if draft.victim.is_none() && draft.taking.is_some() && !draft.is_explicit() {
        let narrowed = Draft { victim: prey, ..draft.clone() };
        if !matches!(narrowed.described(view).resolve(view.position), Resolution::Refused(_)) {
            draft = narrowed;
        }
    } else if draft.mover.is_some_and(|it| it.is_pronoun) {
        let own = named.iter().rfind(|it| it.color != Some(!view.mover));
        draft.mover =
            own.map(|it| Phrase { on: it.on & it.place.unwrap_or(it.on), place: None, ..*it }).or(draft.mover);
    }
    Play::of(&draft, view, vec![main.index])
}

fn joined(parts: &[&Part]) -> Vec<Token> {
    parts.iter().flat_map(|part| part.clause.tokens).cloned().collect()
}

fn indices(parts: &[&Part]) -> Vec<usize> {
    parts.iter().map(|part| part.index).collect()
}
