//! A puzzle on the board: a rated one, or a card that has fallen due.

use super::{Card, PracticeNews};
use crate::{
    chess::{Game, Move},
    dialogue::{
        Dialogue, Finding, Reply,
        task::{Attempt, Mark, State, TaskKind, Then},
    },
    insight::{Explanation, Judgement, Moment},
    knowledge::puzzle::{Puzzle, Theme, Themes},
    language::{Aspect, Difficulty, LevelChange, PracticeRequest, PuzzleRequest, Request},
};

pub struct Solving {
    puzzle: Puzzle,
    origin: Origin,
    /// The result has been recorded, which happens at the first wrong move or else at the end.
    is_settled: bool,
}

enum Origin {
    /// Only a puzzle that is new to the user counts towards the rating.
    Rated {
        request: PuzzleRequest,
        is_new: bool,
    },
    Due(Card),
}

impl Solving {
    pub fn rated(puzzle: Puzzle, request: PuzzleRequest, is_new: bool) -> Self {
        Self { puzzle, origin: Origin::Rated { request, is_new }, is_settled: false }
    }

    pub fn due(card: &Card) -> Option<Self> {
        Some(Self { puzzle: card.puzzle()?, origin: Origin::Due(card.clone()), is_settled: false })
    }

    pub fn start(self, dialogue: &mut Dialogue, reply: &mut Reply) {
        if let Origin::Due(_) = self.origin {
            let count = dialogue.practice.count_due(dialogue.today());
            reply.say(PracticeNews::Due { count, is_from_game: self.played().is_some() });
        }
        dialogue.start_task(Attempt::new(self.puzzle.board()), self, reply);
    }

    /// The user's mistake, if it comes from a game.
    fn played(&self) -> Option<Move> {
        if let Origin::Due(card) = &self.origin { card.played(&self.puzzle.position()) } else { None }
    }

    fn request(&self) -> PuzzleRequest {
        if let Origin::Rated { request, .. } = self.origin { request } else { PuzzleRequest::default() }
    }

    /// What is left of the solution.
    fn rest(&self, attempt: &Attempt) -> &[Move] {
        self.puzzle.solution().get(attempt.moves().len()..).unwrap_or_default()
    }

    fn explain_rest(&self, attempt: &Attempt, dialogue: &mut Dialogue) -> Option<Explanation> {
        dialogue.analyst.explain_solution(&Moment::of(&attempt.board), self.rest(attempt))
    }

    fn explain_whole(&self, dialogue: &mut Dialogue) -> Option<Explanation> {
        let whole = dialogue.analyst.explain_solution(&Moment::of(&self.puzzle.board()), self.puzzle.solution())?;
        dialogue.point_at(self.puzzle.board(), whole.mv);
        Some(whole)
    }

    /// Any other move that wins as well is accepted, unless it is slower than a mate that was asked for.
    fn mark_other(
        &self,
        mv: Move,
        intended: Move,
        attempt: &mut Attempt,
        dialogue: &mut Dialogue,
        reply: &mut Reply,
    ) -> Mark {
        let judgement = dialogue.weigh_try(&attempt.board, mv);
        if !judgement.wins_as_well() {
            return wrong(judgement, reply);
        }
        let moves_left = self.rest(attempt).len() as i32 / 2;
        let is_in_time = judgement.played.score.mate_in().is_some_and(|moves| moves <= moves_left);
        if self.request().themes.iter().any(|theme| theme.is_mate()) && !is_in_time {
            reply.say(PracticeNews::SlowerWin(*attempt.position(), mv));
            return Mark::Neither;
        }
        reply.say(PracticeNews::AlsoWins { found: judgement.played, intended });
        attempt.play(mv);
        Mark::Solved
    }

    fn settle(&mut self, attempt: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) {
        if std::mem::replace(&mut self.is_settled, true) || attempt.is_repeat {
            return;
        }
        let (today, is_solved) = (dialogue.today(), !attempt.has_slipped);
        match &self.origin {
            Origin::Rated { is_new: false, .. } => {}
            Origin::Rated { .. } if is_solved && attempt.is_helped => reply.say(PracticeNews::UnratedForHelp),
            Origin::Rated { .. } => {
                let (from, start) = (dialogue.practice.rating(), dialogue.puzzle_rating());
                let to = dialogue.practice.rate(start, self.puzzle.rating, is_solved);
                reply.say(PracticeNews::Rating { from, to });
                if !is_solved {
                    dialogue.practice.add(Card::of_puzzle(&self.puzzle), today.after(1));
                }
            }
            Origin::Due(card) => {
                let schedule = dialogue.practice.record(card, is_solved && !attempt.is_helped, today);
                if let Some(schedule) = schedule {
                    reply.say(PracticeNews::Returns(schedule.due().map(|due| today.days_until(due))));
                }
            }
        }
    }
}

impl TaskKind for Solving {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn present(&self, attempt: &Attempt, reply: &mut Reply) {
        if let Origin::Rated { is_new, .. } = self.origin {
            reply.say(PracticeNews::Rated { rating: self.puzzle.rating, is_new });
        }
        let asked = self.request().themes;
        reply.say(PracticeNews::Board {
            board: attempt.board.clone(),
            asked,
            is_mate: self.puzzle.themes.has(Theme::Mate),
            played: self.played(),
        });
    }

    fn mark(&mut self, mv: Move, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let before = *attempt.position();
        if let Some(played) = self.played()
            && let Some(solution) = self.explain_rest(attempt, dialogue)
        {
            return dialogue.mark_correction(&attempt.board, mv, played, &solution, reply);
        }
        match *self.rest(attempt) {
            [intended, ..] if intended != mv => self.mark_other(mv, intended, attempt, dialogue, reply),
            [_, answer, ..] => {
                attempt.play(mv);
                attempt.play(answer);
                reply.say(PracticeNews::Answered(before, [mv, answer]));
                Mark::Right
            }
            _ => {
                let news = |whole| match attempt.moves() {
                    [] => PracticeNews::Solved(whole),
                    _ => PracticeNews::Completed { before, last: mv, whole },
                };
                reply.statements.extend(self.explain_whole(dialogue).map(news).map(Into::into));
                attempt.play(mv);
                Mark::Solved
            }
        }
    }

    fn after_miss(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) {
        self.settle(attempt, dialogue, reply);
        reply.say(PracticeNews::TryAgain);
    }

    /// The idea, and then the piece.
    fn hint(&mut self, attempt: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> bool {
        let Some(rest) = self.explain_rest(attempt, dialogue).filter(|_| attempt.hints < 2) else { return false };
        if attempt.hints == 0 {
            reply.say(Finding::Idea(rest));
        } else {
            dialogue.focus.piece = Some(rest.mv.from());
            reply.say(Finding::PieceToMove(rest.position, rest.mv));
        }
        true
    }

    fn reveal(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        if let Some(rest) = self.explain_rest(attempt, dialogue) {
            dialogue.point_at(attempt.board.clone(), rest.mv);
            reply.say(PracticeNews::Solution(rest, self.rest(attempt).to_vec()));
        }
        Mark::Failed
    }

    fn finish(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Then {
        self.settle(attempt, dialogue, reply);
        reply.say(match self.origin {
            Origin::Rated { .. } => PracticeNews::WhatNext,
            Origin::Due(_) => PracticeNews::StillDue(dialogue.practice.count_due(dialogue.today())),
        });
        Then::Stay
    }

    fn another(&self, attempt: &Attempt, dialogue: &Dialogue) -> Option<Request> {
        match self.origin {
            Origin::Rated { request, .. } => Some(request.into()),
            // It would only come straight back.
            Origin::Due(_) if attempt.state == State::Open && !self.is_settled => None,
            Origin::Due(_) if dialogue.practice.count_due(dialogue.today()) > 0 => {
                Some(Request::Practice(PracticeRequest::Due))
            }
            Origin::Due(_) => Some(PuzzleRequest::default().into()),
        }
    }

    /// Talk of level and rating is of the puzzles', and the solution can be asked for again.
    fn handle(
        &mut self,
        request: &Request,
        attempt: &mut Attempt,
        dialogue: &mut Dialogue,
        reply: &mut Reply,
    ) -> Option<Then> {
        let at = |difficulty| PracticeRequest::Puzzle(PuzzleRequest { difficulty, ..self.request() });
        match request {
            Request::SetLevel(LevelChange::Easier) => dialogue.practise(at(Difficulty::Easier), reply),
            Request::SetLevel(LevelChange::Harder) => dialogue.practise(at(Difficulty::Harder), reply),
            Request::SetLevel(LevelChange::AskMyRating) => dialogue.practise(PracticeRequest::Progress, reply),
            Request::SetLevel(LevelChange::Ask) => {
                reply.say(PracticeNews::Rated { rating: self.puzzle.rating, is_new: true });
            }
            Request::Ask(question)
                if attempt.state != State::Open
                    && matches!(question.aspect, Aspect::Best | Aspect::Hint)
                    && question.at == Default::default() =>
            {
                dialogue.begin_analysis();
                reply.say(PracticeNews::Solution(self.explain_whole(dialogue)?, self.puzzle.solution().to_vec()));
            }
            _ => return None,
        }
        Some(Then::Stay)
    }

    fn puzzle(&self) -> Option<(u16, Themes)> {
        Some((self.puzzle.rating, self.puzzle.themes))
    }
}

impl Dialogue {
    /// Judges a move tried in place of a `mistake`. Any that is about as good as the `solution` will do.
    pub(in crate::dialogue) fn mark_correction(
        &mut self,
        board: &Game,
        tried: Move,
        mistake: Move,
        solution: &Explanation,
        reply: &mut Reply,
    ) -> Mark {
        self.point_at(board.clone(), tried);
        let found = if tried == solution.mv {
            solution.clone()
        } else if tried == mistake {
            reply.say(PracticeNews::SameAgain);
            return Mark::Wrong;
        } else {
            match self.weigh_try(board, tried) {
                judgement if judgement.is_as_good() => judgement.played,
                judgement => return wrong(judgement, reply),
            }
        };
        reply.say(PracticeNews::Solved(found));
        Mark::Solved
    }

    fn weigh_try(&mut self, board: &Game, tried: Move) -> Judgement {
        self.point_at(board.clone(), tried);
        self.analyst.weigh(&Moment::of(board), tried)
    }
}

fn wrong(Judgement { played, fault, .. }: Judgement, reply: &mut Reply) -> Mark {
    reply.say(PracticeNews::Wrong { before: played.position, tried: played.mv, fault: fault.map(Box::new) });
    Mark::Wrong
}
