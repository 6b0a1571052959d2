//! The user's mistakes set again as puzzles, on a side board. The game itself is never touched.

use std::sync::Arc;

use super::ReviewNews;
use crate::chess::{Game, Move, Position};
use crate::dialogue::task::{Effort, Task};
use crate::dialogue::view::{Aside, AsideKind, Variation};
use crate::dialogue::{Dialogue, Reply, Statement};
use crate::insight::{Explanation, Fault, Moment, Review, ReviewedMove};

/// Points of winning chance by which an answer may fall short of the best, as on Lichess.
const TOLERANCE: f64 = 4.0;
const MOST_TRIES: u32 = 3;

pub struct Retry {
    review: Arc<Review>,
    /// The plies to try again, and which of them is on the board.
    plies: Vec<usize>,
    index: usize,
    solved: usize,
    puzzle: Puzzle,
}

struct Puzzle {
    /// The game up to the mistake.
    board: Game,
    mistake: Move,
    solution: Explanation,
    tries: u32,
    hinted: bool,
}

pub enum RetryNews {
    Puzzle {
        board: Game,
        mistake: Move,
        number: usize,
        of: usize,
    },
    Hint(Position, Move),
    Solved(Explanation),
    SameAgain,
    /// With what is wrong, unless the move only falls a little short.
    Wrong {
        before: Position,
        tried: Move,
        fault: Option<Box<Fault>>,
    },
    TryAgain,
    Solution(Explanation),
    Finished {
        solved: usize,
        of: usize,
    },
    Left,
}

impl From<RetryNews> for Statement {
    fn from(news: RetryNews) -> Self {
        ReviewNews::Retry(Box::new(news)).into()
    }
}

impl Puzzle {
    fn new(review: &Review, ply: usize) -> Option<Self> {
        let ReviewedMove { mv, fault, .. } = &review.moves[ply];
        let board = review.game.up_to(ply);
        let solution = fault.as_ref()?.better.clone();
        Some(Puzzle { board, mistake: *mv, solution, tries: 0, hinted: false })
    }
}

impl Retry {
    pub fn board(&self) -> &Game {
        &self.puzzle.board
    }

    fn present(&self, reply: &mut Reply) {
        let (board, mistake) = (self.puzzle.board.clone(), self.puzzle.mistake);
        reply.say(RetryNews::Puzzle { board, mistake, number: self.index + 1, of: self.plies.len() });
    }
}

/// Where a request leaves the puzzle on the board.
enum State {
    Open,
    Solved,
    GivenUp,
}

impl Dialogue {
    pub(super) fn start_retry(&mut self, review: Arc<Review>, reply: &mut Reply) {
        let plies: Vec<usize> = review.worth_retrying(self.spoken_seat()).iter().map(|error| error.ply).collect();
        let Some(puzzle) = plies.first().and_then(|&ply| Puzzle::new(&review, ply)) else {
            return reply.say(ReviewNews::NothingToRetry);
        };
        self.set_puzzle(Retry { review, plies, index: 0, solved: 0, puzzle }, reply);
    }

    fn set_puzzle(&mut self, retry: Retry, reply: &mut Reply) {
        retry.present(reply);
        let (board, mistake) = (retry.board().clone(), retry.puzzle.mistake);
        self.set_task(Some(Task::Retry(Box::new(retry))));
        self.point_at(board, mistake);
    }

    /// "Why?" is now about this move.
    pub(super) fn point_at(&mut self, board: Game, mv: Move) {
        self.view.aside =
            Variation::from(board).with(mv).map(|variation| Aside { variation, kind: AsideKind::SpokenOf });
    }

    pub(in crate::dialogue) fn work_on_retry(&mut self, mut retry: Retry, effort: Effort, reply: &mut Reply) {
        let puzzle = &mut retry.puzzle;
        let state = match effort {
            Effort::Try(mv) => self.mark(puzzle, mv, reply),
            Effort::AskForHint if !puzzle.hinted => {
                puzzle.hinted = true;
                reply.say(RetryNews::Hint(puzzle.solution.position, puzzle.solution.mv));
                State::Open
            }
            Effort::SeeAgain => {
                retry.present(reply);
                State::Open
            }
            Effort::AskForHint | Effort::GiveUp | Effort::Skip => State::GivenUp,
            Effort::Leave => return self.finish_retry(RetryNews::Left, reply),
        };
        match state {
            State::Open => return self.keep_task(Task::Retry(Box::new(retry))),
            State::Solved => retry.solved += 1,
            State::GivenUp => reply.say(RetryNews::Solution(retry.puzzle.solution.clone())),
        }
        // Only now, since the move that is preferred is the puzzle's answer.
        let revision = retry.plies.get(retry.index).and_then(|&ply| self.analyst.revision(&retry.review, ply));
        if let Some(revision) = revision {
            reply.say(ReviewNews::Revised(vec![revision]));
        }
        self.next_puzzle(retry, reply);
    }

    fn mark(&mut self, puzzle: &mut Puzzle, tried: Move, reply: &mut Reply) -> State {
        if tried == puzzle.solution.mv {
            reply.say(RetryNews::Solved(puzzle.solution.clone()));
            return State::Solved;
        } else if tried == puzzle.mistake {
            reply.say(RetryNews::SameAgain);
        } else {
            self.analyst.begin_question();
            let judgement = self.analyst.weigh(&Moment::of(&puzzle.board), tried);
            if judgement.grade.lost <= TOLERANCE && !judgement.grade.is_lapse() {
                reply.say(RetryNews::Solved(judgement.played));
                return State::Solved;
            }
            reply.say(RetryNews::Wrong {
                before: *puzzle.board.position(),
                tried,
                fault: judgement.fault.map(Box::new),
            });
        }
        puzzle.tries += 1;
        self.point_at(puzzle.board.clone(), tried);
        if puzzle.tries == MOST_TRIES {
            return State::GivenUp;
        }
        reply.say(RetryNews::TryAgain);
        State::Open
    }

    fn next_puzzle(&mut self, mut retry: Retry, reply: &mut Reply) {
        retry.index += 1;
        let Some(puzzle) = retry.plies.get(retry.index).and_then(|&ply| Puzzle::new(&retry.review, ply)) else {
            return self.finish_retry(RetryNews::Finished { solved: retry.solved, of: retry.plies.len() }, reply);
        };
        self.set_puzzle(Retry { puzzle, ..retry }, reply);
    }

    fn finish_retry(&mut self, news: RetryNews, reply: &mut Reply) {
        reply.say(news);
        self.set_task(None);
        self.leave_review(reply);
    }
}
