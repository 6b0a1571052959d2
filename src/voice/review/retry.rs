//! The talk around a review: offers, and the mistakes set again as puzzles.

use crate::chess::{Game, Move};
use crate::dialogue::{RetryNews, ReviewNews};
use crate::voice::{Diagram, Part, Speaker, slots};

impl Speaker<'_> {
    pub(in crate::voice) fn review_news(&mut self, news: &ReviewNews) {
        match news {
            ReviewNews::Offer => self.say("review.offer", &[]),
            ReviewNews::NothingPlayed => self.say("review.nothing_played", &[]),
            ReviewNews::Stopped => self.say("review.stopped", &[]),
            ReviewNews::Summary(review) => self.accuracies(review),
            ReviewNews::Moment { review, ply, index, of } => self.step(&review.moves[*ply], *index, *of),
            ReviewNews::Habits(review) => self.habits(review),
            ReviewNews::Report(review) => self.review(review),
            ReviewNews::Highlight(praise) => {
                self.new_paragraph();
                self.highlight(praise);
            }
            ReviewNews::Revised(revisions) => {
                self.new_paragraph();
                self.revisions(revisions);
            }
            ReviewNews::Lesson(topic) => self.say("review.lesson", slots![title = topic.title()]),
            ReviewNews::OfferRetry => {
                self.new_paragraph();
                self.say("retry.offer", &[]);
            }
            ReviewNews::NothingToRetry => self.say("retry.nothing", &[]),
            ReviewNews::CanExport => _ = self.maybe_say("review.can_export", &[]),
            ReviewNews::Retry(news) => self.retry_news(news),
        }
    }

    fn retry_news(&mut self, news: &RetryNews) {
        match news {
            RetryNews::Puzzle { board, mistake, number, of } => self.puzzle(board, *mistake, *number, *of),
            RetryNews::Solution(best) => self.answer_with_reasons("retry.solution", best),
            RetryNews::Finished { solved, of } => {
                self.new_paragraph();
                self.say("retry.finished", slots![solved = solved.to_string(), count = of.to_string()]);
            }
            RetryNews::Left => self.say("retry.left", &[]),
        }
    }

    fn puzzle(&mut self, board: &Game, mistake: Move, number: usize, of: usize) {
        let position = board.position();
        if !self.spoken.speech.is_empty() {
            self.new_paragraph();
        }
        if self.scene.settings.draws_board() {
            self.sentence(Part::Diagram(Box::new(Diagram::of_game(board, position.turn()))));
        }
        self.say("retry.count", slots![number = number.to_string(), count = of.to_string()]);
        let key = if board.moves().is_empty() { "retry.puzzle" } else { "retry.puzzle_after" };
        let last = board.plies().next_back().map(|(before, mv)| self.mv(before, mv)).unwrap_or_default();
        self.say(
            key,
            slots![
                number = position.fullmove_number().to_string(),
                last = last,
                who = self.who(position.turn()),
                move = self.mv(position, mistake),
            ],
        );
        if number == 1 {
            let key = if self.scene.settings.screen_reader { "retry.how_by_ear" } else { "retry.how" };
            self.say(key, &[]);
        }
    }
}
