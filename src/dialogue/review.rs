//! Going over the game on the board.

mod retry;
mod walk;

use std::sync::Arc;

pub use retry::RetryNews;
pub use walk::Walk;

use super::{Dialogue, Notice, Pending, PracticeNews, Reply, Statement};
use crate::insight::{Praise, Review, Revision};
use crate::knowledge::Topic;
use crate::language::ReviewRequest;

/// A game shorter than this has nothing in it to offer to go over.
const FEWEST_PLIES_OFFERED: usize = 4;

pub enum ReviewNews {
    Offer,
    NothingPlayed,
    Stopped,
    Report(Arc<Review>),
    /// The report in parts: the accuracy, each moment by its index among so many, and the habits.
    Summary(Arc<Review>),
    Moment {
        review: Arc<Review>,
        ply: usize,
        index: usize,
        of: usize,
    },
    Habits(Arc<Review>),
    /// The user's finest move.
    Highlight(Box<Praise>),
    /// Where the review departs from what was said during the game.
    Revised(Vec<Revision>),
    /// The lesson that treats the user's habit.
    Lesson(Topic),
    OfferRetry,
    NothingToRetry,
    /// That an export now carries the review's notes.
    CanExport,
    Retry(Box<RetryNews>),
}

impl From<ReviewNews> for Statement {
    fn from(news: ReviewNews) -> Self {
        Statement::Review(news)
    }
}

impl Dialogue {
    /// The review of the game as it now stands, if one has been made.
    pub fn current_review(&self) -> Option<&Arc<Review>> {
        self.review.as_ref().filter(|review| review.game == *self.game())
    }

    /// At the end of a game: a review if there is anything to go over, and otherwise another game.
    pub(super) fn offer_review(&mut self, reply: &mut Reply) {
        if self.game().moves().len() < FEWEST_PLIES_OFFERED {
            return self.offer_rematch(reply);
        }
        reply.say(ReviewNews::Offer);
        self.pending = Some(Pending::Review(ReviewRequest::Game));
    }

    pub(super) fn answer_review(&mut self, request: ReviewRequest, reply: &mut Reply) {
        if request == ReviewRequest::Retry && self.game().moves().is_empty() {
            return self.set_due_card(reply);
        }
        let Some(review) = self.reviewed(reply) else { return };
        // What the review says of a game in progress is help with it.
        self.note_help();
        match request {
            // A page of it can be skimmed by eye, but not by ear or by a beginner.
            ReviewRequest::Game if !self.settings.screen_reader && !self.settings.guide => {
                reply.say(ReviewNews::Report(Arc::clone(&review)));
                self.close_review(&review, reply);
            }
            ReviewRequest::Game | ReviewRequest::Walk => self.start_walk(&review, reply),
            ReviewRequest::Retry => self.start_retry(review, reply),
        }
    }

    /// The user wants no review, or no more of it.
    pub(super) fn leave_review(&mut self, reply: &mut Reply) {
        if self.current_review().is_some() {
            reply.say(ReviewNews::CanExport);
        }
        if self.sitting.is_over() { self.offer_rematch(reply) } else { self.say_turn(reply) }
    }

    fn offer_rematch(&mut self, reply: &mut Reply) {
        reply.say(Notice::OfferRematch);
        self.pending = Some(Pending::Rematch);
    }

    /// The review, made now if need be. If there can be none, the user is told why.
    pub(super) fn reviewed(&mut self, reply: &mut Reply) -> Option<Arc<Review>> {
        if self.game().moves().is_empty() {
            reply.say(ReviewNews::NothingPlayed);
            return None;
        }
        if self.current_review().is_none() {
            self.review = Review::of(self.game(), &self.effort()).map(Arc::new);
            self.review.iter().for_each(|review| self.analyst.adopt(review));
        }
        if self.review.is_none() {
            reply.say(ReviewNews::Stopped);
        }
        self.review.clone()
    }

    fn own_up_to_revisions(&mut self, review: &Review, reply: &mut Reply) {
        let revisions: Vec<_> = (0..review.moves.len()).filter_map(|ply| self.analyst.revision(review, ply)).collect();
        if !revisions.is_empty() {
            reply.say(ReviewNews::Revised(revisions));
        }
    }

    fn close_review(&mut self, review: &Review, reply: &mut Reply) {
        let student = self.student();
        let habit = student.and_then(|color| review.habit(color));
        if let Some(topic) = habit.and_then(|habit| Topic::find(habit.weakness.name_and_topic().1)) {
            reply.say(ReviewNews::Lesson(topic));
            self.focus.topic = Some(topic);
        }
        self.begin_analysis();
        if let Some(praise) = student.and_then(|color| self.analyst.highlight(review, color)) {
            reply.say(ReviewNews::Highlight(Box::new(praise)));
        }
        self.own_up_to_revisions(review, reply);
        // A game from a file may be anyone's.
        let kept = if self.sitting.is_from_elsewhere { 0 } else { self.keep_mistakes(review) };
        if kept > 0 && self.means.is_saving {
            reply.say(PracticeNews::MistakesKept(kept));
        }
        if review.serious_errors(student).is_empty() {
            return self.leave_review(reply);
        }
        reply.say(ReviewNews::OfferRetry);
        self.pending = Some(Pending::Review(ReviewRequest::Retry));
    }
}
