//! What sets one kind of task apart from another.

use super::Attempt;
use crate::{
    chess::Move,
    dialogue::{Dialogue, PracticeNews, Reply},
    knowledge::puzzle::Themes,
    language::Request,
};

/// Where a move, or the answer given away, leaves a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// There is a further move to find.
    Right,
    /// The same move is still to be found. The third in a row brings the answer.
    Wrong,
    /// The same, but it doesn't count against the user.
    Neither,
    Solved,
    Failed,
}

/// Whether a task's board stays in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    /// Whoever closes a task says so.
    Close,
}

/// While a method that may change the dialogue runs, the task is off the stage and the game is in view.
pub trait TaskKind: Send + Sync {
    /// A word for the prompt.
    fn name(&self) -> &'static str {
        "exercise"
    }

    /// Says what is to be done, at the start and whenever it is asked again. The board is drawn for it.
    fn present(&self, attempt: &Attempt, reply: &mut Reply);

    /// Judges a legal move. If it is right, this makes it and any answer to it.
    fn mark(&mut self, mv: Move, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark;

    /// Follows a wrong move that may be tried again.
    fn after_miss(&mut self, _: &mut Attempt, _: &mut Dialogue, reply: &mut Reply) {
        reply.say(PracticeNews::TryAgain);
    }

    /// Gives the hint that follows `attempt.hints` others. `false` if none is left, and then the answer is given.
    fn hint(&mut self, attempt: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> bool;

    /// Gives the answer away. `Right` goes on to the next move, and `Failed` ends the task.
    fn reveal(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Mark;

    /// Follows `Solved` or `Failed`. A board that stays can be asked about, or a fresh attempt may replace it.
    fn finish(&mut self, attempt: &mut Attempt, dialogue: &mut Dialogue, reply: &mut Reply) -> Then;

    /// The request that "another" and "next" stand for. With `None` they give up the move in hand.
    fn another(&self, _: &Attempt, _: &Dialogue) -> Option<Request> {
        None
    }

    /// Says that the user has left the task.
    fn leave(&mut self, _: &Attempt, dialogue: &mut Dialogue, reply: &mut Reply) {
        dialogue.say_back_to_game(reply);
    }

    /// Sees every request first, and answers those that mean something of their own in this kind of task.
    fn handle(&mut self, _: &Request, _: &mut Attempt, _: &mut Dialogue, _: &mut Reply) -> Option<Then> {
        None
    }

    /// The rating and the themes, if it is a puzzle.
    fn puzzle(&self) -> Option<(u16, Themes)> {
        None
    }
}
