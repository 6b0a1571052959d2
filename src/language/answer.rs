//! Answers to the bot's questions: yes or no, and which of several moves, readings or games.

use super::{
    Asked, Context, Label, LoadRequest, Request, TeachingRequest,
    clause::{Clause, Joint, clauses},
    command,
    cues::{self, Cue},
    grammar::{Draft, Perspective, Phrase, wing_of},
    guard,
    lexer::{Token, meanings},
    meaning::Meaning::{self, *},
    numbers,
    reading::SURE,
    utterance::Utterance,
};
use crate::chess::{Bitboard, Move, Role, pattern::Promotion};

/// An answer that takes no model to see.
pub fn read(tokens: &[Token], context: &Context) -> Option<Request> {
    let bare = || yes_or_no(tokens).and_then(|(agrees, is_all)| is_all.then_some(Request::Answer(agrees)));
    let is_short = tokens.len() <= 4 && !tokens.iter().any(|it| it.meaning.is_guard());
    match context.asked {
        Asked::Which(offered) => pick(&clauses(tokens), offered, context).map(Request::Pick).or_else(bare),
        Asked::Reading(offered) => {
            position_in_list(tokens, offered.len()).filter(|_| is_short).map(|at| offered[at].clone()).or_else(bare)
        }
        Asked::Consent if is_plain_yes(tokens) => Some(Request::Answer(true)),
        Asked::Consent => {
            bare().map(|it| if it == Request::Answer(true) { Request::Unknown(super::Unknown::Anything) } else { it })
        }
        // Before anything has been said, the only question is whether to go on with a saved game.
        Asked::YesOrNo if context.focus.request.is_none() && is_short && Cue::Continue.opens(tokens) => {
            Some(Request::Answer(true))
        }
        Asked::YesOrNo => bare(),
        Asked::GameNumber if is_short && let Some(number) = numbers::first(tokens) => {
            Some(Request::Load(LoadRequest::Numbered(number as usize)))
        }
        Asked::Side => None,
        _ => bare().filter(|_| tokens.len() == 1 && matches!(tokens[0].meaning, No | Filler | Okay)),
    }
}

/// An answer in more words: "no, I'd rather go on", "the one about castling", "the captain".
pub fn choice(utterance: &Utterance) -> Option<Request> {
    let (label, chance) = utterance.prediction.label.best();
    // "I am a nurse" only opens like a yes.
    let is_news = matches!(label, Label::Chat(kind) if kind.is_weighty());
    if is_news && chance >= SURE && !matches!(utterance.tokens.get(1).map(|it| it.meaning), Some(Mark(_))) {
        return None;
    }
    let asks_nothing =
        matches!(label, Label::Chat(_) | Label::Beyond | Label::ViewReturn | Label::Revert | Label::LinePlay)
            || chance < SURE;
    match (utterance.context.asked, yes_or_no(&utterance.tokens)) {
        (Asked::Consent, Some((false, _))) if asks_nothing => Some(Request::Answer(false)),
        (Asked::YesOrNo | Asked::Reading(_), Some((agrees, _)))
            if asks_nothing && !(agrees && utterance.has(|it| it == But)) =>
        {
            Some(Request::Answer(agrees))
        }
        (Asked::YesOrNo, Some((false, _))) if label == Label::LessonCourse => Some(Request::Answer(false)),
        (Asked::Reading(offered), _) => {
            let named = crate::knowledge::Topic::named_in(utterance.typed());
            let is_meant = |request: &&Request| match (request, label) {
                (Request::Teaching(TeachingRequest::Lesson(lesson)), _) => {
                    named.is_some_and(|it| it == lesson.topic || Some(it) == lesson.topic.parent())
                }
                (Request::Ask(question), Label::Ask(aspect)) => {
                    question.aspect == aspect && utterance.prediction.spans.is_empty()
                }
                _ => false,
            };
            offered.iter().find(is_meant).filter(|_| !utterance.clauses().iter().any(Clause::is_question)).cloned()
        }
        (Asked::Drill, _) => super::training::drill_chosen(utterance),
        (Asked::Persona, None)
            if asks_nothing && utterance.tokens.len() <= 4 && !utterance.clauses().iter().any(Clause::is_question) =>
        {
            command::persona_name(utterance).map(|name| Request::SetPersona(Some(name)))
        }
        _ => None,
    }
}

/// A yes, and nothing else but courtesy or an echo of the question.
fn is_plain_yes(tokens: &[Token]) -> bool {
    let words = cues::words(tokens);
    let (mut rest, mut has_agreed) = (&words[..], false);
    while !rest.is_empty() {
        let agreement =
            Cue::Consent.length_at_start(rest).or(Cue::Overwrite.length_at_start(rest).filter(|_| has_agreed));
        let Some(length) = agreement.or(Cue::Courtesy.length_at_start(rest)) else { return false };
        (rest, has_agreed) = (&rest[length..], has_agreed || agreement.is_some());
    }
    has_agreed && tokens.iter().all(|it| it.meaning != Mark('?'))
}

/// A yes or a no at the start of the line, and whether nothing else was said.
fn yes_or_no(tokens: &[Token]) -> Option<(bool, bool)> {
    let words = cues::words(tokens);
    let hesitation =
        tokens.iter().take_while(|it| it.meaning == Filler && !Cue::Agree.opens(std::slice::from_ref(it))).count();
    let (mut rest, mut answer) = (&words[cues::words(&tokens[..hesitation]).len()..], None);
    loop {
        let (agrees, refuses) = (Cue::Agree.length_at_start(rest), Cue::Refuse.length_at_start(rest));
        let Some(length) = agrees.max(refuses) else { break };
        // "Yeah, no" refuses, and so does "no, please".
        answer = Some(agrees > refuses && answer != Some(false));
        rest = &rest[length..];
    }
    let is_denied = rest.iter().any(|word| ["not", "never"].contains(word));
    answer.filter(|&agrees| !(agrees && is_denied)).map(|agrees| (agrees, rest.is_empty()))
}

/// The offered moves that are left after the user's answer, if the line is an answer.
fn pick(clauses: &[Clause], offered: &[Move], context: &Context) -> Option<Vec<Move>> {
    let view = Perspective::now(context);
    let mut left = offered.to_vec();
    let mut last_answer = None;
    for (index, (clause, is_meant)) in clauses.iter().zip(guard::meant(clauses)).enumerate() {
        let is_denial = matches!(clause.tokens.first().map(|it| it.meaning), Some(Negation | Contrast));
        if !is_meant && !is_denial && !is_plain_statement(clause) {
            continue;
        }
        let Some(fitting) = fitting(clause, offered, &view) else { continue };
        if is_denial {
            left.retain(|mv| !fitting.contains(mv));
        } else if fitting.iter().any(|mv| left.contains(mv)) {
            left.retain(|mv| fitting.contains(mv));
        } else {
            left = fitting;
        }
        last_answer = Some(index);
    }
    let is_retracted = clauses[last_answer? + 1..].iter().any(|it| it.joint == Joint::Correction);
    (!left.is_empty() && !is_retracted && !guard::is_held_back(clauses, last_answer?)).then_some(left)
}

/// "It is the left one", "the one that was on b1", "the knight is fine".
fn is_plain_statement(clause: &Clause) -> bool {
    !clause.is_question()
        && !clause.has(|it| it.is_guard() && !matches!(it, Auxiliary | Past) || matches!(it, You | Your))
}

/// The offered moves that a clause fits. `None` if it says nothing about them, or describes some other move.
fn fitting(clause: &Clause, offered: &[Move], view: &Perspective) -> Option<Vec<Move>> {
    if let Some(index) = position_in_list(clause.tokens, offered.len()) {
        return Some(vec![offered[index]]);
    }
    if let Some(mv) = promotion_by_letter(clause.tokens, offered) {
        return Some(vec![mv]);
    }
    let mut draft = view.parse(clause.tokens);
    // "B one" is heard as a square, and means the one on the b-file if no move on offer touches b1.
    if let [square] = draft.loose[..]
        && square.rank() == 0
        && clause.tokens.len() == 1
        && offered.iter().all(|mv| mv.from() != square && mv.to() != square && mv.to() == offered[0].to())
    {
        (draft.file, draft.loose) = (Some(square.file()), Vec::new());
    }
    let mut moves = offered.to_vec();
    if draft.written.is_some() {
        moves.retain(|mv| draft.described(view).0.iter().any(|it| it.candidates(view.position).contains(mv)));
    } else if draft.unexplained <= 3 {
        narrow(&mut moves, &draft, clause, view);
    }
    (!moves.is_empty() && moves.len() < offered.len()).then_some(moves)
}

/// "Q", or "a castle" where no castling is on offer.
fn promotion_by_letter(tokens: &[Token], offered: &[Move]) -> Option<Move> {
    let word = tokens.iter().rfind(|it| !it.meaning.is_idle()).filter(|_| tokens.len() <= 4)?;
    let role = if word.meaning == Castle { Role::Rook } else { Role::from_letter(word.text.parse().ok()?)? };
    let mut promoting = offered.iter().filter(|mv| mv.promotion() == Some(role));
    promoting.next().copied().filter(|_| promoting.next().is_none())
}

/// "The second", "2", "the last one".
fn position_in_list(tokens: &[Token], length: usize) -> Option<usize> {
    let bears = |it: &Meaning| !it.is_idle() && !it.is_foreign() && !it.is_guard() && !matches!(it, The | Go);
    let words: Vec<Meaning> = meanings(tokens).into_iter().filter(bears).collect();
    let index = match words[..] {
        [Ordinal(index)] | [Ordinal(index), Number(1)] => usize::from(index),
        [Last] | [Last, Number(1)] => length.checked_sub(1)?,
        [Number(number)] if tokens.len() <= 3 => usize::try_from(number).ok()?.checked_sub(1)?,
        _ => return None,
    };
    (index < length).then_some(index)
}

fn narrow(moves: &mut Vec<Move>, draft: &Draft, clause: &Clause, view: &Perspective) {
    let position = view.position;
    let man = draft.mover.unwrap_or(Phrase::ANY);
    let named_wing = clause.tokens.iter().find_map(|it| wing_of(it.meaning, view));
    if let Some(wing) = named_wing.filter(|_| moves.iter().all(|mv| mv.is_castle())) {
        return moves.retain(|mv| mv.wing() == Some(wing));
    }
    if let Some(role) = man.role {
        let is_subject = draft.says_how();
        keep_first_that_tells(
            moves,
            [&|mv| mv.promotion() == Some(role), &|mv| position.mover(mv) == role, &|mv| {
                !is_subject && position.victim(mv) == Some(role)
            }],
        );
    }
    if let Promotion::To(role) = draft.promotion {
        moves.retain(|mv| mv.promotion() == Some(role));
    }
    if let Some(victim) = draft.victim.filter(|it| !it.is_pronoun) {
        let victims = victim.men(Some(!view.mover), view).find(position);
        moves.retain(|mv| victims.contains(mv.victim_square()));
    }
    if draft.castles {
        moves.retain(|mv| mv.is_castle());
    }
    let rank = clause.tokens.iter().find_map(|it| match it.meaning {
        Number(number @ 1..=8) if clause.tokens.len() == 1 => Some(Bitboard::rank(number as u8 - 1)),
        _ => None,
    });
    let places = [Some(man.on), draft.to, draft.file.map(Bitboard::file), rank].into_iter().flatten();
    for place in places.chain(draft.loose.iter().map(|it| it.bitboard())) {
        keep_first_that_tells(
            moves,
            [&|mv| place.contains(mv.from()), &|mv| place.contains(mv.destination()) || place.contains(mv.to())],
        );
    }
    moves.retain(|mv| draft.from.is_none_or(|from| from.contains(mv.from())));
    draft.compare(moves, view);
}

/// Keeps the moves that pass the first test that some but not all pass; none if no move passes any.
fn keep_first_that_tells<const N: usize>(moves: &mut Vec<Move>, tests: [&dyn Fn(Move) -> bool; N]) {
    let passes = |test: &dyn Fn(Move) -> bool| moves.iter().filter(|&&mv| test(mv)).count();
    match tests.into_iter().find(|test| (1..moves.len()).contains(&passes(test))) {
        Some(test) => moves.retain(|&mv| test(mv)),
        None if tests.into_iter().all(|test| passes(test) == 0) => moves.clear(),
        None => {}
    }
}
