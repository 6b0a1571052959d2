//! Practice that goes on from day to day: rated puzzles, and mistakes that return until they are learnt.

mod book;
mod card;
mod news;
mod rating;
mod schedule;
mod solving;

pub use book::Practice;
pub use card::Card;
pub use news::{PracticeNews, Progress};
use rand::RngExt;
pub use schedule::{Calendar, Day, Schedule};
use serde::Serialize;
use solving::Solving;

use super::{
    Dialogue, Effect, Reply,
    task::{Attempt, State},
};
use crate::{
    engine::Level,
    insight::Review,
    knowledge::puzzle::{Record, Themes, Wanted},
    language::{Difficulty, PracticeRequest, PuzzleRequest, Request},
};

/// How far "easier" and "harder" move the rating.
const STEP: u16 = 250;
/// The puzzle rating that a user starts from who is being taught the rules.
const NEWCOMERS_RATING: u16 = 600;
/// Nobody starts above this, since playing the strongest level says nothing of the user.
const HIGHEST_START: u16 = 1800;

/// The puzzle in view, as JSON gives it.
#[derive(Clone, Debug, Serialize)]
pub struct PuzzleInView {
    rating: u16,
    themes: Themes,
    state: State,
}

impl Dialogue {
    pub(super) fn practise(&mut self, request: PracticeRequest, reply: &mut Reply) {
        match request {
            PracticeRequest::Puzzle(wanted) => reply.effects.push(Effect::Puzzle(wanted)),
            PracticeRequest::UnknownTheme => reply.say(PracticeNews::NoSuchTheme),
            PracticeRequest::Another => self.give_another(reply),
            PracticeRequest::Due => self.set_due_card(reply),
            PracticeRequest::Progress => reply.say(PracticeNews::Progress(self.practice.progress(self.today()))),
        }
    }

    /// Sets the best fit among the puzzles that are shipped and some that the user has `added`.
    pub fn set_puzzle(&mut self, request: PuzzleRequest, added: &[u8], reply: &mut Reply) {
        let request = self.made_definite(request);
        let asked = if let Difficulty::Near(rating) = request.difficulty { Some(rating) } else { None };
        let rating = asked.unwrap_or(self.puzzle_rating());
        let wanted = Wanted { rating, themes: request.themes, side: request.side, is_rating_firm: asked.is_some() };
        let records = Record::shipped().chain(Record::all_in(added));
        let Some((id, puzzle)) = wanted.choose(records, self.practice.seen(), &mut self.means.practice_rng) else {
            return reply.say(PracticeNews::NoSuchPuzzle);
        };
        if asked.is_some() && !wanted.is_near(puzzle.rating) {
            reply.say(PracticeNews::NoneNear(rating));
        }
        let is_new = self.practice.see(id);
        Solving::rated(puzzle, request, is_new).start(self, reply);
    }

    /// "Harder" is harder than the last puzzle, and of the same kind unless another is named.
    fn made_definite(&self, request: PuzzleRequest) -> PuzzleRequest {
        let last = match self.another {
            Some(Request::Practice(PracticeRequest::Puzzle(last))) => last,
            _ => PuzzleRequest::default(),
        };
        let from = match (self.task().and_then(|task| task.kind.puzzle()), last.difficulty) {
            (Some((rating, _)), _) | (None, Difficulty::Near(rating)) => rating,
            _ => self.puzzle_rating(),
        };
        let rating = match request.difficulty {
            Difficulty::Easier => from.saturating_sub(STEP),
            Difficulty::Harder => from.saturating_add(STEP),
            Difficulty::Own | Difficulty::Near(_) => return request,
        };
        let themes = if request.themes == Themes::default() { last.themes } else { request.themes };
        PuzzleRequest { difficulty: Difficulty::Near(rating), themes, side: request.side.or(last.side) }
    }

    /// Until a puzzle has been rated, it is taken from how the user plays.
    fn puzzle_rating(&self) -> u16 {
        let of_play = self.scorecard.rating.map(|it| it.estimate).or(self.sitting.level.rating());
        let start = of_play.or(Level::default().rating()).map_or(HIGHEST_START, |it| it.min(HIGHEST_START));
        self.practice.rating().unwrap_or(if self.settings.guide { NEWCOMERS_RATING } else { start })
    }

    fn give_another(&mut self, reply: &mut Reply) {
        let new_game = Request::NewGame { chess960: self.game().start().is_chess960() };
        match self.another.clone() {
            Some(request) => self.dispatch(request, reply),
            None if self.sitting.is_over() => self.dispatch(new_game, reply),
            None => self.offer_readings(vec![PuzzleRequest::default().into(), new_game], reply),
        }
    }

    pub(super) fn set_due_card(&mut self, reply: &mut Reply) {
        let today = self.today();
        let first = self.practice.due(today).find_map(Solving::due);
        match first {
            Some(solving) => solving.start(self, reply),
            None if self.start_due_line(None, reply) => {}
            None => reply.say(PracticeNews::NothingDue(self.practice.days_to_next(today))),
        }
    }

    /// Sets a mistake now, and keeps it to be set again.
    pub(super) fn set_mistake(&mut self, card: Card, reply: &mut Reply) {
        if let Some((solving, puzzle)) = Solving::due(&card).zip(card.puzzle()) {
            self.practice.add(card, self.today().after(1));
            self.start_task(Attempt::new(puzzle.board()), solving, reply);
        }
    }

    /// Keeps the user's mistakes in a game just reviewed, whose answers are too fresh to be asked for today. Gives how
    /// many are new.
    pub(super) fn keep_mistakes(&mut self, review: &Review) -> usize {
        let Some(student) = self.student() else { return 0 };
        let tomorrow = self.today().after(1);
        let cards =
            review.worth_retrying(Some(student)).into_iter().filter_map(|it| Card::of_mistake(&review.game, it));
        cards.map(|card| usize::from(self.practice.add(card, tomorrow))).sum()
    }

    /// With the greeting, on the first visit of a day.
    pub(super) fn remind_of_practice(&mut self, reply: &mut Reply) {
        let calendar = self.means.calendar;
        if let Some(due) = self.practice.remind(|| calendar.today()) {
            reply.say(PracticeNews::Reminder(due));
        }
    }

    /// One of so many places, counting from 0.
    pub fn pick_at_random(&mut self, places: u64) -> u64 {
        self.means.practice_rng.random_range(0..places.max(1))
    }

    pub fn today(&self) -> Day {
        self.means.calendar.today()
    }

    /// A puzzle has failed with its first wrong move, though the user may go on with it.
    pub fn puzzle_in_view(&self) -> Option<PuzzleInView> {
        let task = self.task()?;
        let (rating, themes) = task.kind.puzzle()?;
        let state = if task.attempt.has_slipped { State::Failed } else { task.attempt.state };
        Some(PuzzleInView { rating, themes, state })
    }
}
