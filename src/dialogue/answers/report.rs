//! A side's play as a whole: how good it was, and what to work on.

use std::sync::Arc;

use super::{Answer, Finding, Query, Retrospect, retrospect};
use crate::{
    dialogue::ReviewNews,
    insight::{GameStage, Review, Verdict},
    knowledge::Topic,
    language::{Aspect, Notion},
};

pub fn report(query: &Query, notion: Option<Notion>, review: &Arc<Review>) -> Answer {
    if query.aspect == Aspect::Habit { habit(query, review) } else { accuracy(query, notion, review) }
}

/// The lesson that treats the habit asked about.
pub fn lesson_for(query: &Query, review: &Review) -> Option<Topic> {
    let habit = review.habit(query.owner()).filter(|_| query.aspect == Aspect::Habit && query.owner() == query.seat)?;
    Topic::find(habit.weakness.name_and_topic().1)
}

fn habit(query: &Query, review: &Arc<Review>) -> Answer {
    let side = query.owner();
    let errors = review.serious_errors(Some(side));
    let worst = errors.into_iter().max_by(|a, b| a.grade.lost.total_cmp(&b.grade.lost));
    let mut answer = match (review.habit(side), worst) {
        (Some(habit), _) => Answer::of(habit.instances.len() > 1, Retrospect::Habit(Arc::clone(review), side)),
        (None, Some(worst)) => Answer::of(false, Retrospect::NoPattern(Box::new(worst.clone()))),
        (None, None) => Answer::of(false, Finding::NoErrors(side)),
    };
    lesson_for(query, review).into_iter().for_each(|topic| answer.say(ReviewNews::Lesson(topic)));
    answer
}

fn accuracy(query: &Query, notion: Option<Notion>, review: &Review) -> Answer {
    let side = query.owner();
    let stage = match notion {
        Some(Notion::Opening) => Some(GameStage::Opening),
        Some(Notion::Middlegame) => Some(GameStage::Middlegame),
        Some(Notion::Ending) => Some(GameStage::Ending),
        _ => None,
    };
    let plies = stage.map_or(0..review.moves.len(), |stage| review.plies_of(stage));
    let Some(accuracy) = review.accuracy_in(side, plies.clone()) else {
        return stage
            .map_or(Answer::of(None, Finding::NoMoveYet(side)), |it| Answer::of(None, Retrospect::NoStage(it)));
    };
    let moves = &review.moves[plies];
    let is_sound = moves.iter().all(|it| it.mover() != side || it.grade.verdict < Verdict::Mistake);
    let last = moves.last().filter(|_| stage.is_some());
    let end = last.map(|it| (it.before.fullmove_number(), side.pick(it.score, -it.score)));
    let of_stage = |it| Some((it, review.accuracy_in(side, review.plies_of(it))?));
    let stages = GameStage::ALL.into_iter().filter(|_| stage.is_none()).filter_map(of_stage).collect();
    let mut answer = Answer::of(is_sound, Retrospect::Accuracy { side, stage, accuracy, stages, end });
    answer.say(retrospect::faults_of(side, moves).unwrap_or(Retrospect::Faultless));
    answer
}
