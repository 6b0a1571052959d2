//! Guess the move: one side's moves in a game, each scored against what was played.

use super::{GuessMark, GuessNews, GuessScore};
use crate::{
    chess::{Color, Game, Move, pgn::Record},
    dialogue::{
        Dialogue, Finding, Reply,
        task::{Attempt, Mark, State, TaskKind, Then},
        view::Stage,
    },
    insight::{Grade, Moment},
    language::{GuessRequest, PracticeRequest, Request, TrainingRequest, ViewRequest},
};

const FULL_POINTS: u32 = 3;

struct Guessing {
    game: Game,
    player: Option<String>,
    /// For each move asked so far: its points, and whether it was the game's.
    marks: Vec<(u32, bool)>,
}

impl Dialogue {
    /// From the move that is being looked at, if one is.
    pub(super) fn guess_game_on_board(&mut self, request: &GuessRequest, reply: &mut Reply) {
        let tags = self.sitting.untouched_original().map(|it| it.game.record().tags.clone()).unwrap_or_default();
        let studied = if let Stage::Study(study) = &self.view.stage { Some(study.root) } else { None };
        let from = studied.filter(|&ply| ply < self.game().moves().len()).unwrap_or(0);
        self.start_guessing(&Record { tags, game: self.game().clone() }, from, request, reply);
    }

    /// With no side asked for, it is the winner's. `from` is the ply to start at, unless the request names a move.
    pub fn start_guessing(&mut self, record: &Record, from: usize, request: &GuessRequest, reply: &mut Reply) {
        let game = &record.game;
        if game.moves().is_empty() {
            return reply.say(GuessNews::NoGame);
        }
        let name = |color: Color| record.tags.known(color.pick("White", "Black"));
        let is_called = |color: Color, wanted: &str| {
            name(color).is_some_and(|it| it.to_lowercase().contains(&wanted.to_lowercase()))
        };
        let color = match (request.color, &request.player) {
            (Some(color), _) => color,
            (None, Some(wanted)) => match Color::ALL.into_iter().find(|&color| is_called(color, wanted)) {
                Some(color) => color,
                None => return reply.say(GuessNews::NoSuchPlayer),
            },
            (None, None) if record.result() == "0-1" => Color::Black,
            (None, None) => Color::White,
        };
        let is_first = |&ply: &usize| {
            let position = &game.positions()[ply];
            position.turn() == color && request.from_move.map_or(ply >= from, |it| position.fullmove_number() >= it)
        };
        let Some(first) = (0..game.moves().len()).find(is_first) else {
            return reply.say(GuessNews::NothingLeft(color));
        };
        let guessing = Guessing { game: game.clone(), player: name(color).map(str::to_owned), marks: Vec::new() };
        self.start_task(Attempt::new(game.up_to(first)).impersonal(true), guessing, reply);
    }
}

impl GuessMark {
    /// For a move other than the game's.
    fn of(guess: Grade, played: Grade) -> Self {
        match () {
            () if guess.verdict.is_error() => Self::Poor,
            () if played.verdict.is_error() && played.is_noticeably_worse_than(&guess) => Self::Better,
            () if guess.is_noticeably_worse_than(&played) => Self::Playable,
            () => Self::AsGood,
        }
    }

    fn points(self) -> u32 {
        match self {
            Self::Same | Self::Better => FULL_POINTS,
            Self::AsGood => 2,
            Self::Playable => 1,
            Self::Poor => 0,
        }
    }
}

impl Guessing {
    fn played(&self, attempt: &Attempt) -> Option<Move> {
        self.game.moves().get(attempt.board.moves().len()).copied()
    }

    /// The marks go by the board, which "try again" sets back.
    fn score(&self, attempt: &Attempt) -> GuessScore {
        let marks = &self.marks[..self.marks.len().min(attempt.moves().len().div_ceil(2))];
        let (moves, matched) = (marks.len() as u32, marks.iter().filter(|it| it.1).count() as u32);
        GuessScore { points: marks.iter().map(|it| it.0).sum(), possible: FULL_POINTS * moves, matched, moves }
    }

    /// Makes the game's move and the reply to it.
    fn go_on(&mut self, mark: (u32, bool), attempt: &mut Attempt, reply: &mut Reply) -> Mark {
        self.marks.truncate(attempt.moves().len() / 2);
        self.marks.push(mark);
        let before = *attempt.position();
        let moves: Vec<Move> = self.game.moves().iter().copied().skip(attempt.board.moves().len()).take(2).collect();
        moves.iter().for_each(|&mv| attempt.play(mv));
        if self.played(attempt).is_some() {
            reply.say(GuessNews::SoFar(self.score(attempt)));
        }
        if let [played, answer] = moves[..] {
            reply.say(GuessNews::Answer(before.play(played), answer));
        }
        if self.played(attempt).is_some() { Mark::Right } else { Mark::Solved }
    }
}

impl TaskKind for Guessing {
    fn name(&self) -> &'static str {
        "guess"
    }

    fn present(&self, attempt: &Attempt, reply: &mut Reply) {
        let moves_left = (self.game.moves().len() - attempt.board.moves().len()).div_ceil(2);
        reply.say(GuessNews::Set { board: attempt.board.clone(), player: self.player.clone(), moves_left });
        if !attempt.moves().is_empty() {
            reply.say(GuessNews::SoFar(self.score(attempt)));
        }
    }

    fn mark(&mut self, guess: Move, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let Some(played) = self.played(attempt) else { return Mark::Solved };
        let (moment, analyst) = (Moment::of(&attempt.board), &mut dialogue.analyst);
        let (mark, fault) = if guess == played {
            (GuessMark::Same, None)
        } else {
            let judgement = analyst.weigh(&moment, guess);
            (GuessMark::of(judgement.grade, analyst.grade(&moment, played)), judgement.fault.map(Box::new))
        };
        let points = mark.points().saturating_sub(attempt.hints.into());
        let explanation = Box::new(analyst.explain(&moment, played).discreet());
        reply.say(GuessNews::Marked { guess, mark, points, played: explanation, fault });
        dialogue.point_at(attempt.board.clone(), played);
        self.go_on((points, guess == played), attempt, reply)
    }

    fn hint(&mut self, attempt: &Attempt, _: &mut Dialogue, reply: &mut Reply) -> bool {
        let played = self.played(attempt).filter(|_| attempt.hints == 0);
        played.map(|mv| reply.say(Finding::PieceToMove(*attempt.position(), mv))).is_some()
    }

    fn reveal(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark {
        let Some(played) = self.played(attempt) else { return Mark::Solved };
        reply.say(GuessNews::Shown(Box::new(dialogue.analyst.explain(&Moment::of(&attempt.board), played).discreet())));
        dialogue.point_at(attempt.board.clone(), played);
        self.go_on((0, false), attempt, reply)
    }

    fn finish(&mut self, attempt: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) -> Then {
        reply.say(GuessNews::Final(self.score(attempt)));
        reply.say(GuessNews::WhatNext);
        Then::Stay
    }

    fn leave(&mut self, attempt: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) {
        if attempt.state == State::Open && !attempt.moves().is_empty() {
            reply.say(GuessNews::Final(self.score(attempt)));
        }
        dialogue.say_back_to_game(reply);
    }

    /// Asking after the score doesn't start again. Analysis of a game in progress is help with it.
    fn handle(
        &mut self,
        request: &Request,
        attempt: &mut Attempt,
        dialogue: &mut Dialogue,
        reply: &mut Reply,
    ) -> Option<Then> {
        if self.game == *dialogue.game() {
            dialogue.note_help();
        }
        let asks_for_more = matches!(
            request,
            Request::Answer(true) | Request::Practice(PracticeRequest::Another) | Request::View(ViewRequest::Next)
        );
        if asks_for_more && attempt.state != State::Open {
            reply.say(GuessNews::WhatNext);
            return Some(Then::Stay);
        }
        let asks_score = *request == TrainingRequest::Guess(GuessRequest::default()).into()
            || *request == Request::Practice(PracticeRequest::Progress);
        (asks_score && attempt.state == State::Open).then(|| {
            self.present(attempt, reply);
            Then::Stay
        })
    }
}
