//! A review told one moment at a time.

use std::sync::Arc;

use super::ReviewNews;
use crate::{
    dialogue::{
        Dialogue, Notice, Reply,
        guidance::Sequence,
        view::{Stage, Variation},
    },
    insight::Review,
};

/// The index of the moment last told.
#[derive(Clone, Copy)]
pub struct Walk(usize);

impl Dialogue {
    pub(super) fn start_walk(&mut self, review: &Arc<Review>, reply: &mut Reply) {
        reply.say(ReviewNews::Summary(Arc::clone(review)));
        self.walk_to(0, review, reply);
    }

    pub(in crate::dialogue) fn walk_on(&mut self, Walk(last): Walk, is_back: bool, reply: &mut Reply) {
        if let Some(review) = self.current_review().cloned() {
            self.walk_to(if is_back { last.saturating_sub(1) } else { last + 1 }, &review, reply);
        }
    }

    pub(in crate::dialogue) fn leave_moment(&mut self, reply: &mut Reply) {
        if !self.view.is_game() {
            self.set_stage(Stage::Game, reply);
            reply.say(Notice::BackToGame);
        }
    }

    fn walk_to(&mut self, index: usize, review: &Arc<Review>, reply: &mut Reply) {
        let moments = review.told(self.student());
        let Some(moment) = moments.get(index) else {
            self.bookmarks.sequence = None;
            self.leave_moment(reply);
            reply.say(ReviewNews::Habits(Arc::clone(review)));
            return self.close_review(review, reply);
        };
        // While the game goes on its board stays in view, or the user's next move would be made in the past.
        let board = review.game.up_to(moment.ply);
        if self.sitting.is_over() {
            self.set_stage(Stage::Study(Variation::from(board.clone())), reply);
        }
        self.point_at(board, moment.mv);
        self.bookmarks.sequence = Some(Sequence::Review(Walk(index)));
        reply.say(ReviewNews::Moment { review: Arc::clone(review), ply: moment.ply, index, of: moments.len() });
    }
}
