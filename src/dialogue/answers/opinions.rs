//! Opinions on particular moves: made, passed over, or only thought of.

use super::{Answer, Blank, Finding, Observation, Query, refusal, retrospect};
use crate::{
    chess::{Move, Resolution},
    dialogue::{Recollection, Statement},
    insight::{Analyst, Explanation, Fact, Judgement, Moment, Verdict, profit},
    language::{Aspect, Form},
};

/// More moves than this can't be compared within a second, nor told apart by a reader.
const MOST_COMPARED: usize = 3;

pub fn answer(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    if !query.aspect.looks_back() && !query.aspect.tries_a_move() {
        return None;
    }
    let (moment, position) = (query.moment(), query.position());
    // The piece named beside a move that has been found only helped to describe it.
    let (subject, _) = (query.subject(), query.object());
    if query.aspect == Aspect::Played {
        let mv = query.played?;
        let mut answer = Answer::of(query.moves().is_empty(), Recollection::Played(*position, mv));
        answer.say(Statement::Board(*position, Observation::Journey(mv)));
        return Some(answer);
    }
    if query.game.outcome().is_some() && query.played.is_none() {
        return Some(Answer::of(
            None,
            if query.moves().is_empty() { Statement::Ended(query.game.outcome()?) } else { Blank::GameOver.into() },
        ));
    }
    if query.aspect == Aspect::Forced {
        let named = query.moves().iter().flat_map(|it| it.fitting(position).unwrap_or_default());
        let unnamed = query.moves().is_empty().then(|| query.played.or_else(|| analyst.recommend(&moment)));
        if let Some(answer) = retrospect::forced(query, named.chain(unnamed.flatten()).collect(), analyst) {
            return Some(answer);
        }
    }
    let mut moves: Vec<Move> = Vec::new();
    let mut refused = Answer::default();
    for description in query.moves() {
        let mut fitting = description.fitting(position).unwrap_or_default();
        if let Some(narrower) =
            subject.map(|it| it.find(position)).filter(|it| fitting.iter().any(|mv| it.contains(mv.from())))
        {
            fitting.retain(|mv| narrower.contains(mv.from()));
        }
        match description.resolve(position) {
            Resolution::Refused(reason) if query.moves().len() == 1 => {
                return Some(Answer {
                    holds: None,
                    attempt: Some(description.clone()),
                    ..refusal(position, description, reason, query.seat)
                });
            }
            Resolution::Refused(reason) => refused.say(Statement::Refused(*position, reason)),
            Resolution::Several(_)
                if query.moves().len() == 1
                    && fitting.len() == 2
                    && query.form == Form::Open
                    && query.played.is_none() =>
            {
                // Nobody who says "take on d5" means the capture that throws a piece away.
                let most = fitting.iter().map(|&mv| profit(position, mv)).max().unwrap_or(0);
                moves.extend(fitting.into_iter().filter(|&mv| profit(position, mv) >= most.min(0)))
            }
            _ => moves.extend(analyst.best_among(&moment, fitting).filter(|mv| !moves.contains(mv))),
        }
    }
    moves.truncate(MOST_COMPARED);
    if query.moves().is_empty() {
        moves.extend(query.played.filter(|_| query.aspect.looks_back() || query.game.moves().len() == query.branch));
    }
    if let (Aspect::Cost, &[mv]) = (query.aspect, &moves[..]) {
        return Some(retrospect::cost(query, mv, analyst));
    }
    let mut judgements: Vec<Judgement> = moves.iter().map(|&mv| analyst.judge(&moment, mv)).collect();
    judgements.sort_by(|a, b| a.grade.lost.total_cmp(&b.grade.lost).then(a.grade.verdict.cmp(&b.grade.verdict)));
    let Some(best) = judgements.first() else {
        return Some(match () {
            () if !refused.statements.is_empty() => refused,
            () if query.game.moves().len() > query.branch => outcome(query, analyst),
            () => Answer::of(None, Blank::WhichMove),
        });
    };
    let (mv, line) = (best.played.mv, shown_line(&moment, &best.played));
    let holds = match judgements.get(1) {
        None if is_neither(query, best) => None,
        None => Some(holds(query, best)),
        // Of two equal moves, neither is better and neither is worse.
        Some(next) if !next.grade.is_noticeably_worse_than(&best.grade) => Some(query.negated),
        Some(_) => Some(moves.first() == Some(&mv)),
    };
    // "No. It was a good move" leaves open what the best was.
    let is_close_second = matches!(query.aspect, Aspect::TryBest | Aspect::JudgeBest)
        && !query.negated
        && best.fault.is_none()
        && !best.grade.is_noticeably_worse();
    let first_choice = best.grade.best.filter(|_| is_close_second && judgements.len() == 1);
    let mut answer = Answer { holds, mv: Some(mv), line, is_help: query.played.is_none(), ..refused };
    if matches!(query.aspect, Aspect::WorstMove | Aspect::BestPlayed) {
        answer.say(Finding::SingledOut { position: *position, mv, is_worst: query.aspect == Aspect::WorstMove });
    }
    answer.listed = Some(moves).filter(|it| it.len() > 1).unwrap_or_default();
    answer.say(if judgements.len() == 1 {
        finding(query, judgements.remove(0), analyst)
    } else {
        Finding::Compared(judgements)
    });
    if let Some(best) = first_choice {
        answer.say(Finding::FirstChoice { best: Fact::bare_move(position, best), is_past: query.played.is_some() });
    }
    Some(answer)
}

/// A yes or a no would mislead: an inaccuracy is no blunder and not fine either, and in a lost game nothing is good.
fn is_neither(query: &Query, Judgement { grade, played, fault, .. }: &Judgement) -> bool {
    let is_slight =
        query.negated && grade.verdict == Verdict::Inaccuracy && fault.as_ref().is_some_and(|it| !it.is_grave());
    let is_moot = grade.verdict == Verdict::Good && fault.is_none() && played.is_hopeless();
    matches!(query.aspect, Aspect::Judge | Aspect::Try) && (is_slight || is_moot)
}

fn holds(query: &Query, Judgement { grade, played, fault, .. }: &Judgement) -> bool {
    match query.aspect {
        Aspect::TryBest => grade.verdict == Verdict::Best,
        Aspect::JudgeBest if query.negated => fault.is_none() && !grade.is_noticeably_worse(),
        Aspect::JudgeBest => grade.verdict == Verdict::Best,
        Aspect::TryWins => fault.is_none() && (played.wins_something() || played.is_winning()),
        _ => fault.is_none(),
    }
}

fn finding(query: &Query, judgement: Judgement, analyst: &mut Analyst) -> Finding {
    let is_bots = query.position().turn() != query.seat;
    match query.played {
        None => Finding::Considered(judgement),
        Some(played) if played != judgement.played.mv && is_bots => {
            let chosen = analyst.grade(&query.moment(), played);
            let was_better = Verdict::for_loss(chosen.lost - judgement.grade.lost).is_error();
            Finding::Rejected { rejected: judgement, played, was_better }
        }
        Some(played) if played != judgement.played.mv => Finding::Forgone(judgement),
        Some(_) if matches!(query.aspect, Aspect::Purpose | Aspect::WhyNot) && is_bots => {
            Finding::OwnReasons(judgement)
        }
        Some(_) if query.aspect == Aspect::Purpose && judgement.fault.is_none() => Finding::Reasons(judgement.played),
        Some(_) => Finding::Judged(judgement),
    }
}

/// How things stand at the end of a supposed line. It holds if the line's first mover has lost nothing by it.
fn outcome(query: &Query, analyst: &mut Analyst) -> Answer {
    let (moment, start) = (query.moment(), Moment::in_game(&query.game, query.branch));
    let (assessment, before) = (analyst.assess(&moment), analyst.study(&start).score.winning_chance());
    let after = if assessment.leader == start.position().turn() { assessment.score } else { -assessment.score };
    let mut answer = Answer::of(
        !Verdict::for_loss(before - after.winning_chance()).is_error(),
        Finding::Standing(assessment.clone()),
    )
    .counted_as_help();
    if query.position().material_lead(query.seat) != start.position().material_lead(query.seat) {
        answer.statements.insert(0, Statement::Board(*query.position(), Observation::Material));
    }
    if let Some(best) = analyst.best_move(&moment).filter(|_| assessment.tactic.is_none()) {
        answer.line = Some((moment, vec![best.mv]));
        answer.say(Finding::Next(best));
    }
    analyst
        .first_slip(&start, &query.game.moves()[query.branch..])
        .into_iter()
        .for_each(|it| answer.say(Finding::Slip(it)));
    answer
}

/// The line that an explanation shows, for "and then?".
pub fn shown_line(moment: &Moment, explanation: &Explanation) -> Option<(Moment, Vec<Move>)> {
    Some((moment.clone(), explanation.outcome.as_ref().unwrap_or(&explanation.expected).line().to_vec()))
}
