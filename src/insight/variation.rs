//! A line of several moves: where it leads, where it goes wrong, and what each move is for.

use super::board::end_of;
use super::outlook::ground_lost;
use super::{Analyst, Explanation, Fact, Kind, Moment, Respect, Verdict};
use crate::chess::{Move, Position};
use crate::engine::Score;

/// No more plies than this are graded or explained, so that the answer stays quick and short.
const MOST_GRADED: usize = 10;
const MOST_EXPLAINED: usize = 6;

#[derive(Clone, Debug)]
pub struct WeighedLine {
    pub line: Fact,
    /// At its end, for the side that begins it.
    pub score: Score,
    pub slip: Option<Slip>,
}

/// A mistake within a line, which makes its end no guide to its first move.
#[derive(Clone, Debug)]
pub struct Slip {
    pub position: Position,
    pub mv: Move,
    pub verdict: Verdict,
    pub better: Move,
}

impl WeighedLine {
    /// The respect in which this line ends better for the side that begins it than another does.
    pub fn edge_over(&self, other: &WeighedLine) -> Option<Respect> {
        let [own, others] = [self, other].map(|it| end_of(it.line.position(), it.line.line()));
        let side = self.line.side();
        ground_lost(&others, &own, side).filter(|_| own.material_lead(side) == others.material_lead(side))
    }
}

impl Analyst {
    pub fn weigh_line(&mut self, moment: &Moment, moves: &[Move]) -> WeighedLine {
        let score = self.study(&moment.along(moves)).score;
        WeighedLine {
            line: Fact::of_line(Kind::Line, moment.position(), moves),
            score: if moves.len().is_multiple_of(2) { score } else { -score },
            slip: self.first_slip(moment, moves),
        }
    }

    /// The first mistake of either side. Most moves are cleared at a glance.
    pub fn first_slip(&mut self, moment: &Moment, moves: &[Move]) -> Option<Slip> {
        moves.iter().enumerate().take(MOST_GRADED).find_map(|(ply, &mv)| {
            let reached = moment.along(&moves[..ply]);
            let is_suspect = self.at_a_glance(|analyst| analyst.grade(&reached, mv)).verdict.is_error();
            let grade = is_suspect.then(|| self.grade(&reached, mv)).filter(|it| it.verdict >= Verdict::Mistake)?;
            Some(Slip { position: *reached.position(), mv, verdict: grade.verdict, better: grade.best? })
        })
    }

    /// The point of each of the first moves of a line.
    pub fn annotate(&mut self, moment: &Moment, moves: &[Move]) -> Vec<Explanation> {
        let plies = moves.iter().enumerate().take(MOST_EXPLAINED);
        self.at_a_glance(|analyst| plies.map(|(ply, &mv)| analyst.explain(&moment.along(&moves[..ply]), mv)).collect())
    }
}
