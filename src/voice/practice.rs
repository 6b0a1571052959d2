//! Words puzzles, their results and the days on which they return.

use super::{Speaker, Speech, naming::counted, naming::number, slots};
use crate::{
    chess::{Game, Move},
    dialogue::{PracticeNews, Progress},
    insight::{Cause, Explanation},
    knowledge::puzzle::{Theme, Themes},
};

impl Speaker<'_> {
    pub(super) fn practice(&mut self, news: &PracticeNews) {
        match news {
            PracticeNews::TryAgain => self.say("retry.try_again", &[]),
            PracticeNews::Wrong { before, tried, fault } => {
                // Saying what a move misses would give the answer away.
                let harmful = fault.as_ref().filter(|it| !matches!(it.cause, Cause::MissesMate | Cause::MissesGain));
                let key = if harmful.is_some() { "retry.wrong" } else { "retry.falls_short" };
                self.say(key, slots![move = self.mv(before, *tried)]);
                harmful.into_iter().for_each(|fault| self.harm(fault));
            }
            PracticeNews::Over => self.say("task.over", &[]),
            PracticeNews::WhatNext => _ = self.maybe_say("task.what_next", &[]),
            PracticeNews::Help => self.say("task.help", &[]),
            PracticeNews::Rated { rating, is_new } => {
                self.say(if *is_new { "puzzle.rated" } else { "puzzle.seen" }, slots![rating = rating.to_string()]);
            }
            PracticeNews::Due { count, is_from_game } => {
                self.say(if *is_from_game { "due.from_game" } else { "due.missed" }, &[]);
                if *count > 1 {
                    self.maybe_say("due.first_of", slots![count = number(*count as u32)]);
                }
            }
            PracticeNews::Board { board, asked, is_mate, played } => {
                self.puzzle_board(board, *asked, *is_mate, *played)
            }
            PracticeNews::Answered(before, [mv, answer]) => {
                let after = before.play(*mv);
                self.say("puzzle.right", slots![move = self.announced(before, *mv)]);
                self.say("puzzle.answer", slots![move = self.announced(&after, *answer)]);
            }
            PracticeNews::Solved(found) => self.answer_with_reasons("retry.solved", found),
            PracticeNews::Completed { before, last, whole } => {
                self.say("puzzle.completed", slots![move = self.announced(before, *last)]);
                self.merits("explain.named", whole);
            }
            PracticeNews::AlsoWins { found, intended } => {
                self.answer_with_reasons("puzzle.also_wins", found);
                self.say("puzzle.intended", slots![move = self.mv(&found.position, *intended)]);
            }
            PracticeNews::SlowerWin(before, mv) => self.say("puzzle.slower", slots![move = self.mv(before, *mv)]),
            PracticeNews::SameAgain => self.say("retry.same_again", &[]),
            PracticeNews::Solution(best, line) => {
                self.answer_with_reasons("retry.solution", best);
                let is_told = best.outcome.as_ref().is_some_and(|outcome| outcome.line().starts_with(line));
                if line.len() > 1 && (!is_told || self.scene.settings.guide && !best.mates()) {
                    self.say("puzzle.line", slots![line = self.line(&best.position, line)]);
                }
            }
            PracticeNews::Rating { from, to } => {
                let key = match from {
                    None => "rating.first",
                    Some(from) if from < to => "rating.up",
                    Some(from) if from > to => "rating.down",
                    Some(_) => "rating.same",
                };
                let change = from.map_or(0, |from| from.abs_diff(*to));
                self.say(&format!("puzzle.{key}"), slots![rating = to.to_string(), change = change.to_string()]);
            }
            PracticeNews::UnratedForHelp => self.say("puzzle.helped", &[]),
            PracticeNews::NoSuchTheme => {
                self.say("puzzle.no_such_theme", &[]);
                self.say("puzzle.themes", &[]);
            }
            PracticeNews::NoSuchPuzzle => self.say("puzzle.none", &[]),
            PracticeNews::NoneNear(rating) => self.say("puzzle.none_near", slots![rating = rating.to_string()]),
            PracticeNews::Returns(None) => self.say("due.learnt", &[]),
            PracticeNews::Returns(Some(days)) => self.say("due.returns", slots![when = when(*days)]),
            PracticeNews::StillDue(0) => self.say("due.done", &[]),
            PracticeNews::StillDue(count) => self.say("due.more", slots![count = number(*count as u32)]),
            PracticeNews::NothingDue(None) => self.say("due.none_kept", &[]),
            PracticeNews::NothingDue(Some(days)) => self.say("due.none_yet", slots![when = when(*days)]),
            PracticeNews::Reminder(count) => {
                self.new_line();
                self.say("due.reminder", slots![positions = positions(*count)]);
            }
            PracticeNews::MistakesKept(count) => self.say("due.kept", slots![positions = positions(*count)]),
            PracticeNews::Progress(progress) => self.progress_in_practice(progress),
            PracticeNews::Added { added, left_out } => {
                self.say("puzzle.added", slots![count = added.to_string()]);
                if *left_out > 0 {
                    self.say("puzzle.left_out", slots![count = left_out.to_string()]);
                }
            }
        }
    }

    pub(super) fn answer_with_reasons(&mut self, key: &str, answer: &Explanation) {
        self.say(key, slots![move = self.mv(&answer.position, answer.mv)]);
        self.merits("explain.it", answer);
    }

    /// Where no board is drawn, the position is read out. A newcomer is told what there is to be had.
    fn puzzle_board(&mut self, board: &Game, asked: Themes, is_mate: bool, played: Option<Move>) {
        let position = board.position();
        let last = board.plies().next_back().map(|(before, mv)| self.announced(before, mv)).unwrap_or_default();
        self.say("puzzle.side", slots![side = position.turn().to_string(), last = last]);
        self.read_out_unless_drawn(position);
        let length = (1..).map_while(Theme::mate_in).position(|theme| asked.has(theme) && board.moves().len() == 1);
        match (played, length) {
            (Some(mv), _) => self.say("puzzle.goal.better", slots![move = self.mv(position, mv)]),
            (_, Some(index)) => self.say("puzzle.goal.mate_in", slots![count = number(index as u32 + 1)]),
            _ if asked.iter().any(Theme::is_mate) => self.say("puzzle.goal.mate", &[]),
            _ if self.scene.settings.guide => {
                self.say(if is_mate { "puzzle.goal.mate" } else { "puzzle.goal.gain" }, &[])
            }
            _ => self.say("puzzle.goal", &[]),
        }
        self.say_once("puzzle.how", &[]);
    }

    fn progress_in_practice(&mut self, progress: &Progress) {
        match progress.rating {
            Some(it) => self.say(
                "practice.rating",
                slots![rating = it.estimate.to_string(), solved = it.solved.to_string(), tried = it.tried.to_string()],
            ),
            None => self.say("practice.no_rating", &[]),
        }
        if progress.learning > 0 {
            self.say("practice.learning", slots![positions = positions(progress.learning)]);
        }
        match (progress.due, progress.days_to_next) {
            (0, None) => {}
            (0, Some(days)) => self.say("practice.next", slots![when = when(days)]),
            (due, _) => self.say("practice.due", slots![count = number(due as u32)]),
        }
        if progress.learnt > 0 {
            self.say("practice.learnt", slots![positions = positions(progress.learnt)]);
        }
        self.maybe_say("puzzle.themes", &[]);
    }
}

fn positions(count: usize) -> String {
    if count == 1 { "one position".to_owned() } else { counted(count as u32, "position") }
}

pub(super) fn when(days: u32) -> Speech {
    if days == 1 { "tomorrow".into() } else { format!("in {}", counted(days, "day")).into() }
}
