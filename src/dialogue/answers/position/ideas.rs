//! Whether a named idea suits the board, and where to castle.

use super::scope::*;
use super::{Coaching, Outcome, telling};
use crate::chess::{Bitboard, Color, Move, Position, Role};
use crate::dialogue::answers::{Answer, Finding, Query, legality, opinions::shown_line};
use crate::insight::elements::{castling, ideas::Idea};
use crate::insight::{Analyst, Moment};
use crate::language::Notion;

pub enum IdeaNews {
    Unnamed,
    /// No move begins it.
    Impossible(Idea, Color),
    /// It suits the pawns, but no first move is good yet.
    Premature,
    Start(Position, Move),
    /// The least bad of the moves that begin it.
    BestTry(Position, Move),
    Tension {
        position: Position,
        keep: Move,
        release: Move,
    },
}

fn idea_named(notion: Notion) -> Option<Idea> {
    Some(match notion {
        Notion::Fianchetto => Idea::Fianchetto,
        Notion::MinorityAttack => Idea::MinorityAttack,
        Notion::PawnStorm => Idea::PawnStorm,
        Notion::RookLift => Idea::RookLift,
        Notion::DoubleRooks => Idea::DoubleRooks,
        Notion::Luft => Idea::Luft,
        Notion::Tension => Idea::Tension,
        Notion::OpenCentre => Idea::OpenCentre,
        Notion::CloseCentre => Idea::CloseCentre,
        Notion::WingPlay => Idea::WingPlay,
        Notion::KingWalk => Idea::KingWalk,
        Notion::Sacrifice => Idea::Sacrifice,
        Notion::Space => Idea::Space,
        Notion::PassedPawn => Idea::PassedPawn,
        Notion::Opening | Notion::Middlegame | Notion::Ending => return None,
    })
}

pub fn idea(query: &Query, notion: Option<Notion>, analyst: &mut Analyst) -> Answer {
    match notion.and_then(idea_named) {
        Some(idea) => weigh(query, idea, analyst).unwrap_or_else(|correction| *correction),
        None => Answer::of(None, Coaching::Idea(IdeaNews::Unnamed)),
    }
}

fn weigh(query: &Query, idea: Idea, analyst: &mut Analyst) -> Outcome {
    let moment = turn_of(query, query.owner())?;
    let position = *moment.position();
    let mut moves = idea.first_moves(&position, query.object().map_or(Bitboard::ALL, |it| it.on));
    if let Some(bishops) = query.subject().filter(|it| it.role == Some(Role::Bishop)).map(|it| it.find(&position)) {
        moves.retain(|mv| bishops.into_iter().any(|it| it.file().abs_diff(mv.to().file()) <= 1));
    }
    if idea == Idea::Tension {
        let named = named_moves(query, &position)?;
        moves = if named.is_empty() { moves } else { named };
    }
    let Some(mv) = analyst.best_among(&moment, moves.clone()) else {
        let mut answer = Answer::of(None, Coaching::Idea(IdeaNews::Impossible(idea, position.turn())));
        answer.holds = Some(false).filter(|_| idea != Idea::Tension);
        answer.tell([analyst.plan_for(&moment)]);
        return Ok(answer);
    };
    if idea == Idea::Tension {
        return Ok(tension(query, &moment, mv, &moves, analyst));
    }
    let judgement = analyst.judge(&moment, mv);
    let is_premature = idea == Idea::MinorityAttack && judgement.fault.is_some();
    let mut answer = Answer { holds: Some(judgement.fault.is_none() || is_premature), ..Answer::default() };
    if is_premature {
        answer.say(Coaching::Idea(IdeaNews::Premature));
    }
    let news = if judgement.fault.is_none() { IdeaNews::Start } else { IdeaNews::BestTry };
    answer.say(Coaching::Idea(news(position, mv)));
    answer.suggest(query, &position, mv);
    answer.line = shown_line(&moment, &judgement.played);
    answer.say(Finding::Considered(judgement));
    Ok(answer)
}

/// The best way to release it beside the best way to keep it. Where they are equal there is no yes or no.
fn tension(query: &Query, moment: &Moment, release: Move, releases: &[Move], analyst: &mut Analyst) -> Answer {
    let position = *moment.position();
    let keeps = |mv: &Move| releases.iter().all(|it| it.from() != mv.from() && it.to() != mv.to());
    let keep = analyst.best_among(moment, position.legal_moves().into_iter().filter(keeps).collect());
    let released = analyst.judge(moment, release);
    let Some(keep) = keep else { return Answer::of(false, Finding::Considered(released)).counted_as_help() };
    let mut both = vec![analyst.judge(moment, keep), released];
    both.sort_by(|a, b| a.grade.lost.total_cmp(&b.grade.lost));
    let holds = both[1].grade.is_noticeably_worse_than(&both[0].grade).then_some(both[0].played.mv == keep);
    let mut answer = Answer::of(holds, Coaching::Idea(IdeaNews::Tension { position, keep, release }));
    answer.suggest(query, &position, both[0].played.mv);
    answer.say(Finding::Compared(both));
    answer
}

pub fn castling_side(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, side) = (query.position(), query.owner());
    let _ = (query.subject(), query.object(), query.moves());
    let moment = turn_of(query, side)?;
    let castles: Vec<Move> = moment.position().legal_moves().into_iter().filter(|mv| mv.is_castle()).collect();
    let expected = match castles.len() {
        2 => analyst.best_among(&moment, castles.clone()),
        _ => analyst.study(&moment).moves.into_iter().step_by(2).find(|mv| mv.is_castle()),
    };
    let Some((wing, note)) = castling::better_wing(position, side, expected.and_then(Move::wing)) else {
        return Ok(Answer { holds: None, ..legality::castling_rights(query) });
    };
    let mut answer = Answer { is_help: side == query.seat, ..telling(None, [note]) };
    if let Some(mv) = castles.into_iter().find(|mv| mv.wing() == Some(wing)) {
        let better = analyst.better_first(&moment, mv).filter(|_| side == position.turn());
        answer.suggest(query, moment.position(), better.as_ref().and_then(|it| it.mv()).unwrap_or(mv));
        answer.tell(better);
    }
    Ok(answer)
}
