//! Advice on the position as a whole: hints, the best move, threats and who stands better.

use super::{Answer, Blank, Finding, Query, opinions::shown_line, position::Coaching, refusal, rescue};
use crate::{
    chess::{Bitboard, Color, Move, Role},
    dialogue::Notice,
    insight::{Analyst, Fact, Margin, Moment, Threats},
    language::{Aspect, Form, MoveDescription, PieceFilter},
};

pub fn answer(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    Some(match query.aspect {
        Aspect::Hint | Aspect::Best => best(query, analyst),
        Aspect::Mate => mate(query, analyst),
        Aspect::Evaluate | Aspect::Level => assess(query, analyst),
        Aspect::Threats | Aspect::MateThreat => threats(query, analyst),
        Aspect::Danger => danger(query, analyst),
        Aspect::Rescue => rescue::answer(query, analyst),
        _ => return None,
    })
}

/// The idea, then the piece, then the move, by the number of hints asked for.
pub fn hint(query: &Query, step: u8, analyst: &mut Analyst) -> Option<Answer> {
    let is_plain = query.game.outcome().is_none() && query.position().turn() == query.seat && query.subject().is_none();
    let best =
        (is_plain && step <= 2 && query.position().legal_moves().len() > 1).then(|| analyst.best_move(&query.moment()));
    match best.flatten() {
        Some(best) if step == 1 => Some(Answer::of(None, Finding::Idea(best)).counted_as_help()),
        Some(best) => Some(Answer {
            piece: Some(best.mv.from()),
            ..Answer::of(None, Finding::PieceToMove(best.position, best.mv)).counted_as_help()
        }),
        None => super::answer(query, analyst),
    }
}

/// The side whose choice is asked about. After a supposed line with no side named, it is whoever is to move.
fn chooser(query: &Query) -> Color {
    query.side.or(query.subject().and_then(|it| it.color)).unwrap_or(query.position().turn())
}

fn best(query: &Query, analyst: &mut Analyst) -> Answer {
    let side = chooser(query);
    let (subject, object, except, named) = (query.subject(), query.object(), query.except(), query.moves());
    let Some(moment) = query.moment_for(side) else { return Answer::of(None, Notice::CheckComesFirst) };
    let position = moment.position();
    let movers = subject.map_or(Bitboard::ALL, |it| PieceFilter { color: Some(side), ..it }.find(position));
    if let Some(subject) = subject.filter(|_| movers.is_empty()) {
        return Answer::missing(position, PieceFilter { color: Some(side), ..subject });
    }
    let fits = |description: &MoveDescription, mv: Move| description.fitting(position).is_ok_and(|it| it.contains(&mv));
    let is_wanted = |&mv: &Move| {
        (movers & !except.pieces).contains(mv.from())
            && !except.moves.iter().any(|it| fits(it, mv))
            && (query.played.is_some() || named.is_empty() || named.iter().any(|it| fits(it, mv)))
    };
    let mut wanted: Vec<Move> = position.legal_moves().into_iter().filter(is_wanted).collect();
    if let Some(victims) =
        object.map(|it| it.find(position)).filter(|it| wanted.iter().any(|mv| it.contains(mv.victim_square())))
    {
        wanted.retain(|mv| victims.contains(mv.victim_square()));
    }
    let is_any_move = wanted.is_empty() || wanted.len() == position.legal_moves().len();
    let played = query.played.filter(|_| position == query.position()).map(|mv| analyst.judge(&moment, mv));
    // What should have been played is told with what was wrong.
    if let Some(judgement) =
        played.clone().filter(|it| it.fault.as_ref().is_some_and(|fault| wanted.contains(&fault.better.mv)))
    {
        let better = judgement.fault.as_ref().map(|fault| fault.better.clone());
        let (mv, line) = (better.as_ref().map(|it| it.mv), better.and_then(|it| shown_line(&moment, &it)));
        return Answer { mv, line, ..Answer::of(true, Finding::Judged(judgement)) };
    }
    let chosen = if is_any_move {
        analyst.best_move(&moment)
    } else {
        analyst.best_among(&moment, wanted).map(|mv| analyst.explain(&moment, mv))
    };
    let Some(best) = chosen else { return Answer::of(None, Blank::GameOver) };
    let mut answer = Answer {
        mv: Some(best.mv),
        line: shown_line(&moment, &best),
        is_help: query.played.is_none(),
        ..Answer::default()
    };
    if position != query.position() {
        answer.say(crate::dialogue::Statement::Place(crate::dialogue::PlaceName::IfTurnOf(side)));
    }
    match played
        .filter(|it| it.played.mv == best.mv || is_any_move && it.fault.is_none() && !it.grade.is_noticeably_worse())
    {
        Some(judgement) => answer.say(Finding::Judged(judgement)),
        None if is_any_move => answer.say(Finding::Best(best)),
        // The best of some moves may be a poor one, which the verdict says.
        None => answer.say(Finding::Considered(analyst.judge(&moment, best.mv))),
    }
    answer
}

fn mate(query: &Query, analyst: &mut Analyst) -> Answer {
    let (side, within) = (chooser(query), query.amount());
    let _ = (query.object(), query.moves());
    let Some(moment) = query.moment_for(side) else { return Answer::of(None, Notice::CheckComesFirst) };
    let Some(mate) = analyst.forced_mate(&moment) else {
        return Answer::of(false, Blank::NoMate).counted_as_help();
    };
    let length = mate.outcome.as_ref().map_or(1, |fact| fact.line().len().div_ceil(2));
    let holds = within.is_none_or(|asked| length <= asked as usize);
    Answer {
        mv: Some(mate.mv),
        line: shown_line(&moment, &mate),
        ..Answer::of(holds, Finding::Best(mate)).counted_as_help()
    }
}

fn assess(query: &Query, analyst: &mut Analyst) -> Answer {
    let assessment = analyst.assess(&query.moment());
    let is_better = |side: Color| side == assessment.leader && assessment.margin > Margin::Level;
    let holds = match (query.aspect, query.side) {
        (Aspect::Level, Some(holder)) if holder != assessment.leader => Some(assessment.margin < Margin::Winning),
        (Aspect::Level, _) => Some(assessment.margin == Margin::Level),
        // A small edge is a yes to "am I better?" and a no to "am I winning?", so it speaks for itself.
        (_, Some(side)) if is_better(side) && assessment.margin == Margin::Slight && query.form == Form::YesNo => None,
        (_, side) => side.map(is_better),
    };
    let is_help = assessment.outlook.is_some() && query.position().turn() == query.seat;
    Answer { is_help, ..Answer::of(holds, Finding::Standing(assessment)) }
}

fn threats(query: &Query, analyst: &mut Analyst) -> Answer {
    let (position, by) = (query.position(), query.side.unwrap_or(!query.seat));
    let (subject, object) = (query.subject(), query.object());
    if let Some(feared) = query.moves().first() {
        return feared_move(query, feared, by, analyst);
    }
    let mut threats = analyst.threats(&query.moment(), by);
    if let Some(object) =
        object.or(subject.filter(|it| it.color == Some(!by))).filter(|it| it.role.is_some() || it.on != Bitboard::ALL)
    {
        threats.keep_those_to(PieceFilter { color: Some(!by), ..object }.find(position), position.king(!by));
    }
    let holds = if query.aspect == Aspect::MateThreat { threats.is_mate() } else { threats.are_any() };
    Answer { is_help: by == query.seat, ..threatened(holds, threats) }
}

/// Whether one move would win something if its side could make it now.
fn feared_move(query: &Query, feared: &MoveDescription, by: Color, analyst: &mut Analyst) -> Answer {
    let Some(moment) = query.moment_for(by) else { return Answer::of(None, Notice::CheckComesFirst) };
    let fitting = match feared.fitting(moment.position()) {
        Ok(moves) => moves,
        Err(reason) => return Answer { holds: Some(false), ..refusal(moment.position(), feared, reason, query.seat) },
    };
    let Some(mv) = analyst.best_among(&moment, fitting) else { return Answer::of(None, Blank::GameOver) };
    let judgement = analyst.weigh(&moment, mv);
    let line = shown_line(&moment, &judgement.played);
    let mut answer = if judgement.played.wins_something() {
        Answer::of(true, Coaching::Tactic(Box::new(judgement.played)))
    } else {
        Answer::of(false, Finding::NoThreat(judgement))
    };
    let others = analyst.threats(&query.moment(), by);
    if answer.holds == Some(false) && others.main.as_ref().is_some_and(|it| it.line().first() != Some(&mv)) {
        answer.statements.extend(threatened(true, others).statements);
    }
    Answer { line, is_help: by == query.seat, ..answer }
}

pub(super) fn threatened(holds: bool, mut threats: Threats) -> Answer {
    threats.keep_the_worst();
    let hanging: Bitboard = threats.hanging.iter().flat_map(Fact::squares).copied().collect();
    let line = threats
        .main
        .as_ref()
        .filter(|main| main.kind().is_threat())
        .map(|main| (Moment::new(*main.position()), main.line().to_vec()));
    Answer { piece: hanging.single(), line, ..Answer::of(holds, Finding::Threatened(threats)) }
}

/// The pieces that a question of danger is about, and their owner.
pub(super) fn at_stake(query: &Query) -> (PieceFilter, Color) {
    let position = query.position();
    let named = query.subject().or(query.object()).unwrap_or(PieceFilter::ANY);
    let owner = named.color.or(named.occupant(position)).or(query.side).unwrap_or(query.seat);
    (PieceFilter { color: Some(owner), on: named.on & !query.except().pieces, ..named }, owner)
}

fn danger(query: &Query, analyst: &mut Analyst) -> Answer {
    let (position, (filter, owner)) = (query.position(), at_stake(query));
    let asked = filter.find(position);
    if asked.is_empty() {
        return Answer { holds: None, ..Answer::missing(position, filter) };
    }
    let mut threats = analyst.threats(&query.moment(), !owner);
    if asked != position.by_color(owner) {
        threats.keep_those_to(asked, position.king(owner));
    }
    let answer = match threats.are_any() {
        true => threatened(true, threats),
        false => Answer::of(
            false,
            Finding::Safe(*position, asked, Fact::attacked(position, owner, asked & !position.by_role(Role::King))),
        ),
    };
    Answer { piece: asked.single().or(answer.piece), is_help: owner != query.seat, ..answer }
}
