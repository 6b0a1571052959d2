//! The searches behind every explanation, and the notebook that keeps answers consistent with each other.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Moment;
use super::opinion::Opinions;
use crate::chess::Move;
use crate::engine::{Engine, Limits, Line, Score, move_chances};

const HASH_MEGABYTES: usize = 16;
const NOTEBOOK_PAGES: usize = 1024;
const JOTTINGS: usize = 128;
const GLANCE_NODES: u64 = 6_000;
/// A smaller search would confirm nothing.
const FEWEST_NODES: u64 = 2_000;
/// The time for all the searches of one question, and the least that a search gets once it has run out.
const QUESTION_TIME: Duration = Duration::from_millis(800);
const LEAST_TIME: Duration = Duration::from_millis(4);
/// A search that only confirms a claim gets this fraction of the budget.
const CHECK_SHARE: u32 = 6;
/// A search for the cause of a large swing gets this many times the budget.
const DEEP_FACTOR: u32 = 3;
/// The rating that praise is measured against until the user's is known.
const USUAL_RATING: u16 = 1500;
const SHORTEST_LINE: usize = 5;

/// The limit on one main search. A question takes up to three of them and some smaller ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    Nodes(u64),
    Time(Duration),
}

impl Default for Budget {
    fn default() -> Budget {
        Budget::Time(Duration::from_millis(200))
    }
}

impl Budget {
    fn glance(self) -> Budget {
        match self {
            Budget::Nodes(nodes) => Budget::Nodes(nodes.min(GLANCE_NODES)),
            Budget::Time(_) => Budget::Nodes(GLANCE_NODES),
        }
    }

    fn deepened(self) -> Budget {
        match self {
            Budget::Nodes(nodes) => Budget::Nodes(nodes.saturating_mul(u64::from(DEEP_FACTOR))),
            Budget::Time(time) => Budget::Time(time * DEEP_FACTOR),
        }
    }

    fn limits(self, share: u32, time_left: Option<Duration>) -> Limits {
        match self {
            Budget::Nodes(nodes) => Limits::nodes((nodes / u64::from(share)).max(nodes.min(FEWEST_NODES))),
            Budget::Time(time) => {
                let affordable = time_left.map_or(time, |left| (left / (2 * share)).max(LEAST_TIME));
                Limits::time((time / share).min(affordable))
            }
        }
    }
}

/// Finds out what is true of moves and positions, at full strength whatever level is being played.
pub struct Analyst {
    engine: Engine,
    budget: Budget,
    stop: Arc<AtomicBool>,
    glancing: bool,
    /// What is left of the present question's time, if questions are being timed.
    time_left: Option<Duration>,
    /// Main searches already made. Asking twice gives one answer, so advice is never contradicted later.
    notebook: VecDeque<(Page, Line)>,
    /// The latest searches of any size, for the same reason.
    jottings: VecDeque<(Search, Line)>,
    pub(super) opinions: Opinions,
    rating: Option<u16>,
}

/// A position's hash, and how many earlier positions it could repeat.
pub(super) type Page = (u64, usize);

/// All that decides what a search is asked.
#[derive(PartialEq)]
struct Search {
    page: Page,
    budget: Budget,
    share: u32,
    only: Vec<Move>,
}

impl Analyst {
    pub fn new(budget: Budget, stop: Arc<AtomicBool>) -> Analyst {
        Analyst {
            engine: Engine::new(HASH_MEGABYTES),
            budget,
            stop,
            glancing: false,
            time_left: None,
            notebook: VecDeque::new(),
            jottings: VecDeque::new(),
            opinions: Opinions::default(),
            rating: None,
        }
    }

    /// Says whose moves praise is measured against.
    pub fn set_rating(&mut self, rating: Option<u16>) {
        self.rating = rating;
    }

    pub fn rating(&self) -> u16 {
        self.rating.unwrap_or(USUAL_RATING)
    }

    /// The share of players at the user's rating who would choose a move.
    pub(super) fn share_who_play(&self, moment: &Moment, mv: Move) -> f32 {
        let chances = move_chances(&moment.as_game(), self.rating());
        chances.into_iter().find(|&(other, _)| other == mv).map_or(0.0, |(_, chance)| chance)
    }

    /// Makes all that is asked from now until the next call share less than a second. Node budgets are left alone.
    pub fn begin_question(&mut self) {
        self.time_left = Some(QUESTION_TIME);
    }

    /// The best line, scored for the side to move. It has no moves if the game is over.
    pub fn study(&mut self, moment: &Moment) -> Line {
        if let Some(line) = self.recall(moment) {
            return line.clone();
        }
        let line = self.search(moment, 1, Vec::new());
        let line = self.by_the_book(moment, line);
        let line = self.lengthened(moment, line);
        if !self.glancing && !self.stop.load(Ordering::Relaxed) {
            self.remember(moment, line.clone());
        }
        line
    }

    /// A search that is cut off can leave a line too short to show its point.
    fn lengthened(&mut self, moment: &Moment, mut line: Line) -> Line {
        if (1..SHORTEST_LINE).contains(&line.moves.len()) && line.score.mate_in().is_none() {
            line.moves.extend(self.check(&moment.along(&line.moves)).moves);
        }
        line
    }

    /// As [`Analyst::study`], but choosing only among some of the moves, and not noted down.
    pub(super) fn study_among(&mut self, moment: &Moment, moves: Vec<Move>) -> Line {
        self.search(moment, 1, moves)
    }

    /// As [`Analyst::study`], but for longer, and not noted down.
    pub(super) fn study_deeply(&mut self, moment: &Moment) -> Line {
        let usual = self.budget;
        self.budget = usual.deepened();
        let line = self.search(moment, 1, Vec::new());
        self.budget = usual;
        self.lengthened(moment, line)
    }

    /// Takes over a search made elsewhere, such as on another thread, as if [`Analyst::study`] had made it.
    pub fn remember(&mut self, moment: &Moment, line: Line) {
        self.notebook.retain(|(known, _)| *known != page(moment));
        self.notebook.truncate(NOTEBOOK_PAGES - 1);
        self.notebook.push_front((page(moment), line));
    }

    /// Does some work with searches short enough to go unnoticed in a move's reply.
    pub fn at_a_glance<T>(&mut self, work: impl FnOnce(&mut Analyst) -> T) -> T {
        let before = std::mem::replace(&mut self.glancing, true);
        let result = work(self);
        self.glancing = before;
        result
    }

    pub(super) fn recall(&self, moment: &Moment) -> Option<&Line> {
        let wanted = page(moment);
        self.notebook.iter().find(|(page, _)| *page == wanted).map(|(_, line)| line)
    }

    /// A move and the best play after it, scored for the mover.
    pub(super) fn follow(&mut self, moment: &Moment, mv: Move) -> Line {
        let reply = self.study(&moment.after(mv));
        Line { score: -reply.score, moves: std::iter::once(mv).chain(reply.moves).collect() }
    }

    /// A smaller search, for a second opinion.
    pub(super) fn check(&mut self, moment: &Moment) -> Line {
        self.search(moment, CHECK_SHARE, Vec::new())
    }

    pub(super) fn check_moves(&mut self, moment: &Moment, moves: Vec<Move>) -> Line {
        self.search(moment, CHECK_SHARE, moves)
    }

    fn search(&mut self, moment: &Moment, share: u32, only: Vec<Move>) -> Line {
        let position = moment.position();
        if position.legal_moves().is_empty() {
            let score = if position.is_check() { Score::CHECKMATED } else { Score::DRAW };
            return Line { score, moves: Vec::new() };
        }
        let budget = if self.glancing { self.budget.glance() } else { self.budget };
        let search = Search { page: page(moment), budget, share, only };
        if let Some((_, line)) = self.jottings.iter().find(|(made, _)| *made == search) {
            return line.clone();
        }
        let limits = Limits { only: search.only.clone(), ..budget.limits(share, self.time_left) };
        let analysis = self.engine.search(position, moment.earlier(), &limits, &self.stop);
        self.time_left = self.time_left.map(|left| left.saturating_sub(analysis.elapsed));
        let line = analysis.lines.into_iter().next().unwrap_or(Line { score: Score::DRAW, moves: Vec::new() });
        if !self.stop.load(Ordering::Relaxed) {
            self.jottings.truncate(JOTTINGS - 1);
            self.jottings.push_front((search, line.clone()));
        }
        line
    }
}

pub(super) fn page(moment: &Moment) -> Page {
    (moment.position().hash(), moment.earlier().len())
}
