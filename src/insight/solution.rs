//! A position as a puzzle: the moves that have to be found, their reason and their themes.

use super::board::{end_of, positions_along, profit};
use super::outcome::mating_side;
use super::{Analyst, Explanation, GameStage, Judgement, Kind, Moment};
use crate::chess::{Move, Position};
use crate::engine::{Line, Score};
use crate::knowledge::puzzle::{Theme, Themes};

/// In plies: five moves of the solver's.
const LONGEST_SOLUTION: usize = 9;
/// Another move wins as well if it scores so many centipawns, and falls no more points than these short of the best.
const STILL_WINNING: i32 = 250;
const WINNING_TOLERANCE: f64 = 10.0;
/// Points by which the correction of a mistake may fall short of the best, as on Lichess.
const TOLERANCE: f64 = 4.0;

impl Analyst {
    /// The best move and its follow-up: a short mate to the end, or else as far as each further move is the only one.
    pub fn solution(&mut self, moment: &Moment) -> Vec<Move> {
        let mut line = self.study(moment);
        let mut solution: Vec<Move> = line.moves.iter().copied().take(1).collect();
        while let Some(&reply) = line.moves.get(1).filter(|_| solution.len() < LONGEST_SOLUTION) {
            if mating_side(line.score) == Some(true) && solution.len() + line.moves.len() <= LONGEST_SOLUTION + 1 {
                solution.extend(&line.moves[1..]);
                break;
            }
            let reached = moment.along(&solution).after(reply);
            line = self.check(&reached);
            let Some(&next) = line.moves.first() else { break };
            let others = others(reached.position(), next);
            let mut lead =
                || line.score.winning_chance() - self.check_moves(&reached, others.clone()).score.winning_chance();
            if others.is_empty() || lead() <= WINNING_TOLERANCE {
                break;
            }
            solution.extend([reply, next]);
        }
        solution
    }

    /// The score of the best move but one; `None` if there is no other.
    #[cfg(feature = "tools")]
    pub fn second_best(&mut self, moment: &Moment) -> Option<Score> {
        let others = others(moment.position(), self.recommend(moment)?);
        (!others.is_empty()).then(|| self.study_among(moment, others).score)
    }

    /// Why a solution works. It is explained as given, even if a short search would not have found it.
    pub fn explain_solution(&mut self, moment: &Moment, solution: &[Move]) -> Option<Explanation> {
        let rest = self.study(&moment.along(solution));
        let score = solution.iter().fold(rest.score, |score, _| score.a_ply_earlier());
        let line = Line { score, moves: [solution, &rest.moves].concat() };
        Some(self.explain_line(moment, *solution.first()?, &line))
    }
}

fn others(position: &Position, mv: Move) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&other| other != mv).collect()
}

impl Judgement {
    /// Whether the move is near enough the best to stand as the correction of a mistake.
    pub fn is_as_good(&self) -> bool {
        self.grade.lost <= TOLERANCE && !self.grade.is_lapse()
    }

    /// Whether the move wins, and about as surely as the best.
    pub fn wins_as_well(&self) -> bool {
        self.played.score >= Score::from_centipawns(STILL_WINNING) && self.grade.lost <= WINNING_TOLERANCE
    }
}

/// The themes of a solution, from the explanation of its first move.
pub fn themes(explanation: &Explanation, solution: &[Move]) -> Themes {
    let (start, first) = (&explanation.position, explanation.mv);
    let mut themes: Vec<Theme> = explanation.facts().filter_map(|fact| theme_of(fact.kind())).collect();
    if end_of(start, solution).is_checkmate() {
        // What else a mating move attacks is beside the point.
        themes.retain(|theme| !matches!(theme, Theme::Fork | Theme::Skewer | Theme::TrappedPiece));
        themes.extend(Theme::mate_in(solution.len().div_ceil(2)).into_iter().chain([Theme::Mate]));
    } else {
        themes.retain(|theme| !theme.is_mate());
    }
    let positions = positions_along(start, solution);
    let is_offered = |ply: usize| {
        profit(&positions[ply], solution[ply]) <= -2
            && solution.get(ply + 1).is_some_and(|it| it.to() == solution[ply].to())
    };
    let own = || (0..solution.len()).step_by(2);
    let is_quiet = !start.is_check() && start.victim(first).is_none() && !start.play(first).is_check();
    let is_threat = explanation.all_points.iter().any(|fact| fact.kind().is_motif() || fact.kind() == Kind::Attack);
    themes.extend(own().any(is_offered).then_some(Theme::Sacrifice));
    themes.extend(own().any(|ply| solution[ply].promotion().is_some()).then_some(Theme::Promotion));
    themes.extend((is_quiet && !is_threat && first.promotion().is_none()).then_some(Theme::QuietMove));
    themes.push(match GameStage::of(start) {
        GameStage::Opening => Theme::Opening,
        GameStage::Middlegame => Theme::Middlegame,
        GameStage::Ending => Theme::Endgame,
    });
    themes.into()
}

fn theme_of(kind: Kind) -> Option<Theme> {
    Some(match kind {
        Kind::Fork => Theme::Fork,
        Kind::Pin | Kind::PinnedGuard | Kind::PinnedTarget => Theme::Pin,
        Kind::Skewer => Theme::Skewer,
        Kind::DiscoveredAttack | Kind::DiscoveredCheck => Theme::DiscoveredAttack,
        Kind::DoubleCheck => Theme::DoubleCheck,
        Kind::Trapped => Theme::TrappedPiece,
        Kind::TakesHanging => Theme::HangingPiece,
        Kind::Deflection => Theme::Deflection,
        Kind::RemovesDefender => Theme::RemovingTheDefender,
        Kind::Clearance => Theme::Clearance,
        Kind::BackRankMate => Theme::BackRankMate,
        Kind::SmotheredMate => Theme::SmotheredMate,
        _ => return None,
    })
}
