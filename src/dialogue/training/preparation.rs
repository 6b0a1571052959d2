//! What is remembered of the user's openings: the repertoire, and the places in it that were missed.

use serde::{Deserialize, Serialize};

use crate::{
    chess::{Color, Game},
    dialogue::practice::{Day, Schedule},
    knowledge::{
        openings::{self, Opening},
        repertoire::{Chapter, Line, Repertoire, Tree},
    },
};

/// Beyond this the oldest goes.
const MOST_MISSED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preparation {
    pub(super) repertoire: Repertoire,
    missed: Vec<MissedLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct MissedLine {
    /// Up to the move that was missed.
    line: Line,
    /// The book's opening that was being drilled, if it is not in the repertoire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    schedule: Schedule,
}

impl MissedLine {
    fn opening(&self) -> Option<&'static Opening> {
        openings::called(self.opening.as_deref()?)
    }
}

impl Preparation {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The moves of an opening of the book, or else of the whole repertoire, for one colour.
    pub(super) fn tree(&self, opening: Option<&'static Opening>, color: Color) -> Tree {
        match opening {
            Some(opening) => Tree::of([&Chapter::of_opening(opening, color)]),
            None => Tree::of(self.repertoire.chapters.iter().filter(|it| it.color() == color)),
        }
    }

    /// Notes whether the user knew the move on this board. A line that has been learnt is dropped.
    pub(super) fn record(&mut self, board: &Game, opening: Option<&Opening>, is_known: bool, today: Day) {
        let (line, opening) = (Line::new(board.start(), board.moves()), opening.map(Opening::name));
        let is_it = |it: &MissedLine| it.line == line && it.opening == opening;
        if !is_known && !self.missed.iter().any(is_it) {
            self.missed.push(MissedLine {
                line: line.clone(),
                opening: opening.clone(),
                schedule: Schedule::default(),
            });
        }
        self.missed.iter_mut().filter(|it| is_it(it)).for_each(|it| it.schedule.record(is_known, today));
        self.missed.retain(|it| it.schedule.due().is_some());
        self.missed.drain(..self.missed.len().saturating_sub(MOST_MISSED));
    }

    /// Drops the missed lines that can no longer be asked, as after a change to the repertoire.
    pub(super) fn prune(&mut self) {
        let trees = Color::ALL.map(|color| self.tree(None, color));
        self.missed.retain(|it| {
            let Some(position) = it.line.game().map(|game| *game.position()) else { return false };
            match it.opening() {
                Some(opening) => {
                    !Tree::of([&Chapter::of_opening(opening, position.turn())]).moves(&position).is_empty()
                }
                None => !trees[position.turn().index()].moves(&position).is_empty(),
            }
        });
    }

    /// The boards that are due, the longest overdue first, each with its opening if that is not of the repertoire.
    pub(super) fn due(&self, today: Day) -> Vec<(Game, Option<&'static Opening>)> {
        let mut due: Vec<&MissedLine> = self.missed.iter().filter(|it| it.schedule.is_due(today)).collect();
        due.sort_by_key(|it| it.schedule.due());
        due.into_iter().filter_map(|it| Some((it.line.game()?, it.opening()))).collect()
    }

    /// When each missed line is next to be asked.
    pub fn due_days(&self) -> impl Iterator<Item = Day> + use<'_> {
        self.missed.iter().filter_map(|it| it.schedule.due())
    }

    /// The soonest day on which a missed line that this board has passed through comes back.
    pub(super) fn return_of(&self, board: &Game) -> Option<Day> {
        let whole = Line::new(board.start(), board.moves());
        self.missed.iter().filter(|it| it.line.begins(&whole)).filter_map(|it| it.schedule.due()).min()
    }
}
