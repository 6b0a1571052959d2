//! The details of questions that need a search.

use super::Utterance;
use crate::chess::{Color, Resolution, Role};
use crate::language::{
    AnalysisQuestion as Question, BoardQuestion, Context, MoveDescription, PieceFilter, Request, ReviewRequest,
    classifier::Label, cues::Cue, grammar::View, meaning::Meaning,
};

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    let context = utterance.context;
    let past_move = |mover| made_move(utterance, &View::past(context, mover));
    Some(Request::Analysis(match (label.intent, label.kind) {
        ("hint", "nudge") => Question::Hint,
        ("hint", "best") => Question::BestMove,
        ("hint", "plan") => Question::Plan,
        ("hint", "mate") => Question::HaveMate,
        ("explain_move", "why") => why(utterance),
        ("explain_move", "why_not") => {
            let view = View::past(context, !context.seat);
            utterance.moves(&view).pop().map_or(Question::Why(None), Question::WhyNot)
        }
        ("judge_move", "verdict") => Question::Judge(past_move(context.seat)),
        ("judge_move", "better") => {
            let unplayed = past_move(context.seat).filter(|it| it.find_in(context.game, Some(context.seat)).is_none());
            unplayed.map_or(Question::Better, |it| Question::Judge(Some(it)))
        }
        ("what_if", "move" | "opinion") => what_if(utterance),
        ("what_if", "continue") => Question::Continue,
        ("evaluate", _) => Question::Evaluate { winning: side_said_to_win(utterance) },
        ("threats", "hanging") if utterance.says(Cue::Unguarded) && utterance.has(|it| it == Meaning::Question) => {
            let men = PieceFilter { color: utterance.side().or(Some(context.seat)), ..PieceFilter::ANY };
            return Some(Request::Board(BoardQuestion::Defenders(men)));
        }
        ("threats", kind) => danger(kind, utterance),
        ("review", "game") => return Some(Request::Review(ReviewRequest::Game)),
        ("review", "retry") => return Some(Request::Review(ReviewRequest::Retry)),
        _ => return None,
    }))
}

fn made_move(utterance: &Utterance, view: &View) -> Option<MoveDescription> {
    let draft = view.parse(utterance.tokens);
    let is_named = draft.is_explicit() || draft.names_a_man() && draft.is_move();
    utterance.moves(view).into_iter().next().filter(|_| is_named)
}

/// A description that fits no move of the bot's is taken loosely, unless it names a square.
fn why(utterance: &Utterance) -> Question {
    let Utterance { context, .. } = utterance;
    let described = made_move(utterance, &View::past(context, !context.seat));
    let was_made = |it: &MoveDescription| it.find_in(context.game, Some(!context.seat)).is_some();
    Question::Why(described.filter(|it| was_made(it) || utterance.has(Meaning::names_square)))
}

pub fn what_if(utterance: &Utterance) -> Question {
    let context = utterance.context;
    let mut moves = utterance.moves(&utterance.view());
    let refers_back = !utterance
        .has(|it| it.names_square() || it.is_move_verb() && it != Meaning::Go || matches!(it, Meaning::Piece(_)));
    if refers_back {
        match context.focus.mv {
            Some(mv) => moves = vec![mv.into()],
            None if context.game.last_ply_by(context.seat).is_some() => return Question::Judge(None),
            None => moves.clear(),
        }
    }
    match &moves[..] {
        [only] if let Some(question) = about_a_made_move(only, utterance) => question,
        _ => Question::WhatIf(moves),
    }
}

/// "Bb4 any good?", of a move that can't be made because it just has been.
fn about_a_made_move(described: &MoveDescription, utterance: &Utterance) -> Option<Question> {
    let Context { game, seat, .. } = *utterance.context;
    let is_refused = matches!(described.resolve(game.position()), Resolution::Refused(_));
    let ply = described.find_in(game, None).filter(|_| is_refused && !utterance.has(|it| it == Meaning::Supposing))?;
    let described = Some(described.clone());
    (game.last_ply_by(seat) <= Some(ply)).then(|| {
        if game.last_ply_by(seat) == Some(ply) { Question::Judge(described) } else { Question::Why(described) }
    })
}

/// The side of which "am I winning?" or "are you losing?" asks whether it is winning.
pub fn side_said_to_win(utterance: &Utterance) -> Option<Color> {
    let subject =
        utterance.side().filter(|_| !utterance.has(|it| it == Meaning::Question) && !utterance.says_word(&["or"]))?;
    match (utterance.says(Cue::Winning), utterance.says(Cue::Losing)) {
        _ if utterance.says_word(&["can", "chance", "chances", "hope"]) => None,
        (true, false) => Some(subject),
        (false, true) => Some(!subject),
        _ => None,
    }
}

fn danger(kind: &str, utterance: &Utterance) -> Question {
    let seat = utterance.context.seat;
    let asks_if_safe = utterance.says(Cue::Safe) && !utterance.has(|it| it == Meaning::Question);
    if kind == "threat" {
        let by = if utterance.says(Cue::OwnThreat) { seat } else { !seat };
        let is_own_piece = |men: &PieceFilter| men.color == Some(seat) && utterance.has(|it| it == Meaning::My);
        let is_asked_about = |men: &PieceFilter| {
            men.role.is_some_and(|role| if role == Role::King { asks_if_safe } else { is_own_piece(men) })
        };
        return utterance
            .men(Some(seat))
            .filter(is_asked_about)
            .map_or(Question::Threats { by }, |men| Question::Danger { men, asks_if_safe });
    }
    let user_takes = utterance.says(Cue::Captures) || utterance.says_word(&["free", "grab", "grabs", "win"]);
    let owner = match utterance.side() {
        _ if utterance.has(|it| it == Meaning::My) => seat,
        _ if utterance.has(|it| it == Meaning::Your) => !seat,
        _ if utterance.has(|it| it == Meaning::Polite) => seat,
        Some(subject) if user_takes => !subject,
        Some(subject) => subject,
        None if user_takes => !seat,
        None => seat,
    };
    let men = utterance.men(Some(owner)).unwrap_or(PieceFilter { color: Some(owner), ..PieceFilter::ANY });
    Question::Danger { men, asks_if_safe }
}
