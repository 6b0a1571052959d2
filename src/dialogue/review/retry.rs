//! The user's mistakes set again as puzzles, on a side board. The game itself is never touched.

use std::sync::Arc;

use super::ReviewNews;
use crate::chess::{Game, Move, Position};
use crate::dialogue::{Dialogue, Pending, Reply, Statement};
use crate::insight::{Explanation, Fault, Moment, Review, ReviewedMove};
use crate::language::{
    AnalysisQuestion, Asked, HistoryQuestion, LoadRequest, Request, ReviewRequest, Step, TeachingRequest,
};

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
    last_try: Option<Move>,
    hinted: bool,
    /// The moves that the user has been asked to choose between.
    choices: Vec<Move>,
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
        let mut board = review.game.clone();
        while board.moves().len() > ply {
            board.undo();
        }
        let solution = fault.as_ref()?.better.clone();
        Some(Puzzle { board, mistake: *mv, solution, tries: 0, last_try: None, hinted: false, choices: Vec::new() })
    }
}

impl Retry {
    pub fn board(&self) -> &Game {
        &self.puzzle.board
    }

    pub fn asked(&self) -> Asked<'_> {
        if self.puzzle.choices.is_empty() { Asked::YesOrNo } else { Asked::Which(&self.puzzle.choices) }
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
        let plies: Vec<usize> = review.serious_errors(self.spoken_seat()).iter().map(|error| error.ply).collect();
        let Some(puzzle) = plies.first().and_then(|&ply| Puzzle::new(&review, ply)) else {
            return reply.say(ReviewNews::NothingToRetry);
        };
        let retry = Retry { review, plies, index: 0, solved: 0, puzzle };
        retry.present(reply);
        self.change_board_in_view();
        self.pending = Some(Pending::Retry(Box::new(retry)));
    }

    /// Tells whether the request was dealt with. If not, the puzzles are over and it is meant for the game.
    pub(in crate::dialogue) fn answer_retry(
        &mut self,
        mut retry: Box<Retry>,
        request: &Request,
        reply: &mut Reply,
    ) -> bool {
        if matches!(request, Request::Answer(false) | Request::Load(LoadRequest::Latest)) {
            self.finish_retry(RetryNews::Left, reply);
            return true;
        }
        match self.work_on(&mut retry, request, reply) {
            // A question of another kind, such as an exercise, has taken the puzzle's place.
            Some(State::Open) if self.pending.is_some() => {}
            Some(State::Open) => self.pending = Some(Pending::Retry(retry)),
            Some(State::Solved) => {
                retry.solved += 1;
                self.next_puzzle(retry, reply);
            }
            Some(State::GivenUp) => {
                reply.say(RetryNews::Solution(retry.puzzle.solution.clone()));
                self.next_puzzle(retry, reply);
            }
            None => {
                reply.say(RetryNews::Left);
                self.change_board_in_view();
                return false;
            }
        }
        true
    }

    fn work_on(&mut self, retry: &mut Retry, request: &Request, reply: &mut Reply) -> Option<State> {
        let puzzle = &mut retry.puzzle;
        puzzle.choices.clear();
        match request {
            Request::Move { .. } | Request::Pick(_) | Request::Moves(_) => {
                return Some(self.attempt(puzzle, request, reply));
            }
            Request::Analysis(AnalysisQuestion::Hint) if !puzzle.hinted => {
                puzzle.hinted = true;
                reply.say(RetryNews::Hint(puzzle.solution.position, puzzle.solution.mv));
            }
            Request::Analysis(AnalysisQuestion::Why(None) | AnalysisQuestion::Judge(None)) => {
                let doubted = puzzle.last_try.unwrap_or(puzzle.mistake);
                self.on_board_of(puzzle, |this| this.analyse(AnalysisQuestion::WhatIf(vec![doubted.into()]), reply));
            }
            // Straight after a lesson, "show me" is about the lesson.
            Request::Teaching(_) if matches!(self.focus.request, Some(Request::Teaching(_))) => {
                self.dispatch(request.clone(), reply);
            }
            Request::Analysis(AnalysisQuestion::Hint | AnalysisQuestion::BestMove | AnalysisQuestion::Better)
            | Request::History(HistoryQuestion::Step(Step::Next))
            | Request::Teaching(TeachingRequest::Course | TeachingRequest::ShowMe)
            | Request::Resign => return Some(State::GivenUp),
            Request::Answer(_) | Request::Review(ReviewRequest::Retry) | Request::Undo { .. } => retry.present(reply),
            Request::Analysis(_)
            | Request::Board(_)
            | Request::Legality(_)
            | Request::History(_)
            | Request::ShowBoard { .. } => self.on_board_of(puzzle, |this| this.dispatch(request.clone(), reply)),
            Request::Teaching(_) | Request::Chat { .. } | Request::Setting(_) | Request::Help => {
                self.dispatch(request.clone(), reply);
            }
            _ => return None,
        }
        Some(State::Open)
    }

    fn on_board_of<T>(&mut self, puzzle: &mut Puzzle, answer: impl FnOnce(&mut Self) -> T) -> T {
        self.on_side_board(&puzzle.board, self.sitting.side, &mut puzzle.choices, answer)
    }

    fn attempt(&mut self, puzzle: &mut Puzzle, request: &Request, reply: &mut Reply) -> State {
        let tried = self.on_board_of(puzzle, |this| match request {
            Request::Move { described, .. } => this.resolve_or_ask(described, reply),
            Request::Pick(moves) if moves.len() == 1 => Some(moves[0]),
            Request::Pick(moves) if moves.len() > 1 => {
                this.ask_which(moves.clone(), reply);
                None
            }
            // Of a whole line, the first move is the answer.
            Request::Moves(written) => written.first().and_then(|san| this.position().parse_san(san).ok()),
            _ => None,
        });
        tried.map_or(State::Open, |mv| self.mark(puzzle, mv, reply))
    }

    fn mark(&mut self, puzzle: &mut Puzzle, tried: Move, reply: &mut Reply) -> State {
        if tried == puzzle.solution.mv {
            reply.say(RetryNews::Solved(puzzle.solution.clone()));
            return State::Solved;
        } else if tried == puzzle.mistake {
            reply.say(RetryNews::SameAgain);
        } else {
            self.analyst.begin_question();
            let judgement = self.analyst.judge(&Moment::of(&puzzle.board), tried);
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
        (puzzle.tries, puzzle.last_try) = (puzzle.tries + 1, Some(tried));
        if puzzle.tries == MOST_TRIES {
            return State::GivenUp;
        }
        reply.say(RetryNews::TryAgain);
        State::Open
    }

    fn next_puzzle(&mut self, mut retry: Box<Retry>, reply: &mut Reply) {
        retry.index += 1;
        let Some(puzzle) = retry.plies.get(retry.index).and_then(|&ply| Puzzle::new(&retry.review, ply)) else {
            return self.finish_retry(RetryNews::Finished { solved: retry.solved, of: retry.plies.len() }, reply);
        };
        retry.puzzle = puzzle;
        retry.present(reply);
        self.change_board_in_view();
        self.pending = Some(Pending::Retry(retry));
    }

    fn finish_retry(&mut self, news: RetryNews, reply: &mut Reply) {
        reply.say(news);
        self.change_board_in_view();
        self.leave_review(reply);
    }
}
