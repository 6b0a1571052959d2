//! The searches behind a review, on two threads. Each thread's share is fixed, so that node limits repeat exactly.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize, Ordering};
use std::time::Duration;
use std::{panic, thread};

use super::{Review, ReviewedMove, hindsight};
use crate::chess::{Game, Position};
use crate::engine::{Line, STACK_BYTES, Score};
use crate::insight::{Analyst, Budget, Moment, Verdict};

/// Chosen so that forty moves, with the reasons for a dozen errors, take under ten seconds.
const TIME_A_POSITION: Duration = Duration::from_millis(100);
/// A longer game shares out the time of one this long, down to the least that is of any use.
const LONG_GAME_PLIES: u32 = 140;
const LEAST_TIME: Duration = Duration::from_millis(20);
/// The searches of the positions are about this much of the work, and the second looks this much more; the reasons
/// for errors are the rest.
const SURVEY_PERCENT: usize = 50;
const SECOND_LOOK_PERCENT: usize = 25;
/// Points of winning chance. A move that seems to lose this much is often worse, or harmless, when looked at deeply.
const DOUBTFUL: Range<f64> = 5.0..12.0;
/// The share of a game's moves, one in this many, that can get such a look.
const MOVES_A_SECOND_LOOK: usize = 10;

pub struct Effort<'a> {
    /// For each position, in place of time.
    pub nodes: Option<u64>,
    pub stop: &'a Arc<AtomicBool>,
    /// Raised to the percentage of the work that is done.
    pub progress: &'a AtomicU8,
}

impl Review {
    /// `None` if it was stopped.
    pub fn of(game: &Game, effort: &Effort) -> Option<Review> {
        effort.progress.store(0, Ordering::Relaxed);
        let budget = effort.nodes.map_or_else(|| Budget::Time(time_a_position(game)), Budget::Nodes);
        let mut team = Team { analysts: [(); 2].map(|()| Analyst::new(budget, Arc::clone(effort.stop))), effort };
        let mut lines = team.study_positions(game)?;
        team.look_again(game, &mut lines)?;
        hindsight::revise(&mut lines, game, &mut team.analysts[0]);
        let moves = team.judge_moves(game, &lines)?;
        Some(Review { game: game.clone(), moves, start_score: for_white(game.start(), lines[0].score), lines })
    }
}

impl Analyst {
    /// Takes over a review's searches, so that later answers give its grades and its better moves.
    pub fn adopt(&mut self, review: &Review) {
        (0..review.moves.len()).for_each(|ply| take_over(self, &review.game, ply, &review.lines));
    }
}

fn time_a_position(game: &Game) -> Duration {
    let plies = (game.moves().len() as u32).max(LONG_GAME_PLIES);
    (TIME_A_POSITION * LONG_GAME_PLIES / plies).max(LEAST_TIME)
}

fn looks_like_error(game: &Game, ply: usize, lines: &[Line]) -> bool {
    let played = hindsight::leading_to(game.moves()[ply], &lines[ply + 1]);
    Verdict::beside(&game.positions()[ply], &lines[ply], &played).is_error()
}

/// Gives an analyst the searches by which one move is graded.
fn take_over(analyst: &mut Analyst, game: &Game, ply: usize, lines: &[Line]) {
    let moment = Moment::in_game(game, ply);
    // The better move has had its second look, and a third would disagree with the graph.
    if let Some((&best, rest)) = lines[ply].moves.split_first().filter(|_| lines[ply].score.mate_in().is_none()) {
        analyst.remember(&moment.after(best), Line { score: -lines[ply].score, moves: rest.to_vec() });
    }
    analyst.remember(&moment, lines[ply].clone());
    analyst.remember(&moment.after(game.moves()[ply]), lines[ply + 1].clone());
}

fn review_move(analyst: &mut Analyst, game: &Game, ply: usize, lines: &[Line]) -> ReviewedMove {
    let (moment, mv) = (Moment::in_game(game, ply), game.moves()[ply]);
    let then = moment.after(mv);
    take_over(analyst, game, ply, lines);
    let mut grade = analyst.grade(&moment, mv);
    let mut fault = None;
    if grade.verdict.is_error() {
        let judgement = analyst.weigh(&moment, mv);
        grade = judgement.grade;
        fault = judgement.fault.filter(|_| grade.verdict.is_error());
    }
    let score = for_white(then.position(), lines[ply + 1].score);
    ReviewedMove { ply, before: *moment.position(), mv, grade, score, fault }
}

fn for_white(position: &Position, score: Score) -> Score {
    position.turn().pick(score, -score)
}

struct Team<'a> {
    analysts: [Analyst; 2],
    effort: &'a Effort<'a>,
}

impl Team<'_> {
    /// Backwards, so that each search finds in its table what came of the move played.
    fn study_positions(&mut self, game: &Game) -> Option<Vec<Line>> {
        let count = game.positions().len();
        let halves = [0..count / 2, count / 2..count].map(|half| half.rev().collect());
        let percent = |done| SURVEY_PERCENT * done / count;
        self.share(halves, percent, |analyst, ply| analyst.study(&Moment::in_game(game, ply)))
    }

    /// Searches longer on both sides of the swings whose verdicts are most in doubt.
    fn look_again(&mut self, game: &Game, lines: &mut [Line]) -> Option<()> {
        let swing = |ply: usize| lines[ply].score.winning_chance() - (-lines[ply + 1].score).winning_chance();
        let mut doubtful: Vec<usize> = (0..game.moves().len()).filter(|&ply| DOUBTFUL.contains(&swing(ply))).collect();
        doubtful.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
        doubtful.truncate(game.moves().len().div_ceil(MOVES_A_SECOND_LOOK));
        let is_wanted = |ply: usize| doubtful.iter().any(|&it| it == ply || it + 1 == ply);
        let plies: Vec<usize> = (0..lines.len()).rev().filter(|&ply| is_wanted(ply)).collect();
        let (later, earlier) = plies.split_at(plies.len() / 2);
        let percent = |done| SURVEY_PERCENT + SECOND_LOOK_PERCENT * done / plies.len();
        let study = |analyst: &mut Analyst, ply| (ply, analyst.study_deeply(&Moment::in_game(game, ply)));
        for (ply, line) in self.share([earlier.to_vec(), later.to_vec()], percent, study)? {
            lines[ply] = line;
        }
        Some(())
    }

    /// Only the errors take time, so they come first and are dealt out in turn.
    fn judge_moves(&mut self, game: &Game, lines: &[Line]) -> Option<Vec<ReviewedMove>> {
        let (suspects, others): (Vec<usize>, Vec<usize>) =
            (0..game.moves().len()).partition(|&ply| looks_like_error(game, ply, lines));
        let hands = [0, 1].map(|first| suspects.iter().chain(&others).copied().skip(first).step_by(2).collect());
        let begun = SURVEY_PERCENT + SECOND_LOOK_PERCENT;
        let percent = |done: usize| (begun + (100 - begun) * done / suspects.len().max(1)).min(100);
        self.share(hands, percent, |analyst, ply| review_move(analyst, game, ply, lines))
    }

    /// Each analyst works through one list of plies. The results are in the order of the game; `None` if stopped.
    /// `percent` turns the number of plies done into progress.
    fn share<T: Send>(
        &mut self,
        lists: [Vec<usize>; 2],
        percent: impl Fn(usize) -> usize + Sync,
        work: impl Fn(&mut Analyst, usize) -> T + Sync,
    ) -> Option<Vec<T>> {
        let Effort { stop, progress, .. } = *self.effort;
        let done = AtomicUsize::new(0);
        let work_through = |analyst: &mut Analyst, plies: &[usize]| -> Option<Vec<(usize, T)>> {
            let step = |&ply: &usize| {
                let result = work(analyst, ply);
                progress.fetch_max(percent(done.fetch_add(1, Ordering::Relaxed) + 1) as u8, Ordering::Relaxed);
                (!stop.load(Ordering::Relaxed)).then_some((ply, result))
            };
            plies.iter().map(step).collect()
        };
        let [own, helper] = &mut self.analysts;
        let (own_results, helped) = thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let thread = builder.spawn_scoped(scope, || work_through(helper, &lists[1]));
            let own_results = work_through(own, &lists[0]);
            (own_results, thread.map(|thread| thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))))
        });
        let mut results = own_results?;
        // Where no thread can be started, the second list is done after the first.
        results.extend(helped.unwrap_or_else(|_| work_through(helper, &lists[1]))?);
        results.sort_by_key(|&(ply, _)| ply);
        Some(results.into_iter().map(|(_, result)| result).collect())
    }
}
