//! Lines that lean on the one before: "why not?", "and the bishop?", "what about with the pawn?".

use super::{Utterance, request};
use crate::language::{
    AnalysisQuestion, BoardQuestion, HistoryQuestion, LegalityQuestion, PieceFilter, Request, TeachingRequest,
    classifier::Label,
    cues::{self, Cue},
    meaning::Meaning,
};

pub fn read(utterance: &Utterance) -> Option<Request> {
    let focus = utterance.context.focus;
    let previous = focus.request.as_ref()?;
    match (&cues::words(utterance.tokens)[..], previous) {
        (["why"] | ["why", "not"] | ["how", "come"], Request::Teaching(TeachingRequest::Question(_))) => {
            Some(Request::Teaching(TeachingRequest::More))
        }
        (["why", "not"], _) | (["why"] | ["how", "come"], Request::Move { .. } | Request::Legality(_))
            if focus.attempt.is_some() =>
        {
            Some(Request::Legality(LegalityQuestion::WhyNot(None)))
        }
        (
            ["more"] | ["another"] | ["another", "one"] | ["tell", "me", "more"] | ["go", "on"],
            Request::Analysis(AnalysisQuestion::Hint),
        ) => Some(previous.clone()),
        _ if is_elliptical(utterance) => same_again(previous, utterance),
        _ => None,
    }
}

/// "And" or "what about", then nothing but a man, a square or a move.
fn is_elliptical(utterance: &Utterance) -> bool {
    let words = cues::words(utterance.tokens);
    let Some(opening) = Cue::Ellipsis.length_at_start(&words) else { return false };
    let says_more =
        |it: Meaning| it.is_foreign() || matches!(it, Meaning::Question | Meaning::Auxiliary | Meaning::Subject);
    let names_something = |it: Meaning| {
        it.names_square()
            || matches!(it, Meaning::Piece(_) | Meaning::Your | Meaning::My | Meaning::Queenside | Meaning::Kingside)
    };
    words.len() - opening <= 5 && !utterance.has(says_more) && utterance.has(names_something)
}

fn same_again(previous: &Request, utterance: &Utterance) -> Option<Request> {
    let view = utterance.view();
    let draft = view.parse(utterance.tokens);
    let is_move = utterance.has(|it| it == Meaning::Notation) || draft.says_how() && !draft.is_bare_square();
    let label = match previous {
        Request::Analysis(AnalysisQuestion::WhatIf(moves)) => {
            let described = match moves.first().and_then(|it| it.0.first()) {
                Some(earlier) if !draft.names_square() => draft.described_after(earlier, &view),
                _ => draft.described(&view),
            };
            return Some(Request::Analysis(AnalysisQuestion::WhatIf(vec![described])));
        }
        Request::Legality(LegalityQuestion::May(earlier)) if draft.wing.is_some() => {
            return Some(Request::Legality(LegalityQuestion::May(draft.described_after(earlier.0.first()?, &view))));
        }
        Request::Legality(LegalityQuestion::May(_)) => "legal_moves.may",
        _ if is_move => return None,
        Request::Teaching(TeachingRequest::Question(_)) => "lesson.ask",
        Request::Legality(LegalityQuestion::List(_)) => "legal_moves.list",
        Request::Analysis(AnalysisQuestion::Danger { .. }) => "threats.hanging",
        Request::History(HistoryQuestion::Last(_)) => "history.last",
        Request::Board(question) => return same_of_board(question, utterance).map(Request::Board),
        _ => return None,
    };
    Some(request(Label::new(label), utterance))
}

fn same_of_board(question: &BoardQuestion, utterance: &Utterance) -> Option<BoardQuestion> {
    let replaced = |earlier: &PieceFilter| {
        let other_side = PieceFilter { color: utterance.side(), role: earlier.role, ..PieceFilter::ANY };
        utterance.men(earlier.color).unwrap_or(other_side)
    };
    Some(match question {
        BoardQuestion::Where(men) => BoardQuestion::Where(replaced(men)),
        BoardQuestion::Count(men) => BoardQuestion::Count(replaced(men)),
        BoardQuestion::Defenders(men) => BoardQuestion::Defenders(replaced(men)),
        BoardQuestion::Targets(men) => BoardQuestion::Targets(replaced(men)),
        BoardQuestion::Pinned(men) => BoardQuestion::Pinned(replaced(men)),
        BoardQuestion::Attackers { target, by } => BoardQuestion::Attackers { target: replaced(target), by: *by },
        BoardQuestion::WhatIsOn(_) | BoardQuestion::Vacant(_) | BoardQuestion::Exists(_) => {
            match utterance.view().region(utterance.tokens) {
                Some(region) => BoardQuestion::WhatIsOn(region),
                None => BoardQuestion::Where(utterance.men(None)?),
            }
        }
        _ => return None,
    })
}
