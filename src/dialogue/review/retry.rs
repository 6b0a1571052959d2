//! The mistakes of the game just reviewed, tried again one after another.

use std::sync::Arc;

use super::ReviewNews;
use crate::chess::{Game, Move};
use crate::dialogue::task::{Attempt, Mark, State, TaskKind, Then};
use crate::dialogue::{Dialogue, Finding, Reply, Statement};
use crate::insight::{Explanation, Review, difficulty, themes};
use crate::knowledge::puzzle::Themes;
use crate::language::{Request, ReviewRequest};

struct Retry {
    review: Arc<Review>,
    /// Each with the move that was better, and which of them is on the board.
    mistakes: Vec<(usize, Explanation)>,
    index: usize,
    solved: usize,
}

pub enum RetryNews {
    Puzzle { board: Game, mistake: Move, number: usize, of: usize },
    Solution(Box<Explanation>),
    Finished { solved: usize, of: usize },
    Left,
}

impl From<RetryNews> for Statement {
    fn from(news: RetryNews) -> Self {
        ReviewNews::Retry(Box::new(news)).into()
    }
}

impl Dialogue {
    pub(super) fn start_retry(&mut self, review: Arc<Review>, reply: &mut Reply) {
        let errors = review.worth_retrying(self.student()).into_iter();
        let mistakes: Vec<_> = errors.filter_map(|it| Some((it.ply, it.fault.as_ref()?.better.clone()))).collect();
        if mistakes.is_empty() {
            return reply.say(ReviewNews::NothingToRetry);
        }
        self.keep_mistakes(&review);
        let retry = Retry { review, mistakes, index: 0, solved: 0 };
        let (attempt, mistake) = (retry.attempt(self), retry.mistake());
        let board = attempt.board.clone();
        self.start_task(attempt, retry, reply);
        self.point_at(board, mistake);
    }
}

impl Retry {
    fn ply(&self) -> usize {
        self.mistakes[self.index].0
    }

    fn mistake(&self) -> Move {
        self.review.moves[self.ply()].mv
    }

    fn solution(&self) -> &Explanation {
        &self.mistakes[self.index].1
    }

    fn attempt(&self, dialogue: &Dialogue) -> Attempt {
        Attempt::new(self.review.game.up_to(self.ply())).impersonal(dialogue.student().is_none())
    }
}

impl TaskKind for Retry {
    fn present(&self, attempt: &Attempt, reply: &mut Reply) {
        let (board, mistake) = (attempt.board.clone(), self.mistake());
        reply.say(RetryNews::Puzzle { board, mistake, number: self.index + 1, of: self.mistakes.len() });
    }

    fn mark(&mut self, mv: Move, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        dialogue.mark_correction(&attempt.board, mv, self.mistake(), self.solution(), reply)
    }

    fn hint(&mut self, attempt: &Attempt, _: &mut Dialogue, reply: &mut Reply) -> bool {
        if attempt.hints == 0 {
            reply.say(Finding::PieceToMove(*attempt.position(), self.solution().mv));
        }
        attempt.hints == 0
    }

    fn reveal(&mut self, _: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) -> Mark {
        reply.say(RetryNews::Solution(Box::new(self.solution().clone())));
        Mark::Failed
    }

    fn finish(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Then {
        self.solved += usize::from(attempt.state == State::Solved);
        // Only now, since the move that is preferred is the puzzle's answer.
        if let Some(revision) = dialogue.analyst.revision(&self.review, self.ply()) {
            reply.say(ReviewNews::Revised(vec![revision]));
        }
        if self.index + 1 == self.mistakes.len() {
            reply.say(RetryNews::Finished { solved: self.solved, of: self.mistakes.len() });
            dialogue.leave_review(reply);
            return Then::Close;
        }
        self.index += 1;
        *attempt = self.attempt(dialogue);
        self.present(attempt, reply);
        dialogue.point_at(attempt.board.clone(), self.mistake());
        Then::Stay
    }

    fn leave(&mut self, _: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) {
        reply.say(RetryNews::Left);
        dialogue.leave_review(reply);
    }

    fn handle(
        &mut self,
        request: &Request,
        attempt: &mut Attempt,
        _: &mut Dialogue,
        reply: &mut Reply,
    ) -> Option<Then> {
        (*request == Request::Review(ReviewRequest::Retry)).then(|| {
            self.present(attempt, reply);
            Then::Stay
        })
    }

    fn puzzle(&self) -> Option<(u16, Themes)> {
        let solution = self.solution();
        Some((difficulty(&solution.position, &[solution.mv]), themes(solution, &[solution.mv])))
    }
}
