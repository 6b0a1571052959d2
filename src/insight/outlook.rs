//! Where nothing is forced: what expected play comes to, beside what other play would have.

use super::assessment::assets;
use super::board::{end_of, positions_along};
use super::{Analyst, Fact, Haul, Kind, Moment};
use crate::chess::{Color, Move, Position};
use crate::engine::{Term, terms};

/// The plies of a line after which the positions are compared, as soon as nothing is being taken.
const COMPARED_PLIES: std::ops::RangeInclusive<usize> = 4..=8;
/// The plies from which a line is searched afresh, since the tail of a main line is barely searched.
const FRESH_LOOKS: [usize; 2] = [6, 10];
/// In plies: how far material is followed, and the longest line that is shown for it.
const HORIZON: usize = 14;
const LONGEST_SHOWN: usize = 11;
/// Centipawns that a score must show for each pawn, or the pawn was only lent.
const LEAST_PER_PAWN: i32 = 55;
/// Centipawns by which a term of the evaluation must differ between two lines to be named.
const TELLING_GROUND: i32 = 15;

/// What a move costs along the expected play. Each line starts after the move.
#[derive(Clone, Debug)]
pub enum Concession {
    /// A [`Kind::LikelyGain`] for the other side.
    Material(Fact),
    /// The other side comes to have an advantage.
    Gives { line: Fact, asset: Fact },
    /// The mover's own advantage goes. The fact is about the board before the move.
    Loses { line: Fact, asset: Fact },
    /// No advantage changes hands, but the balance shifts in one respect.
    Ground { line: Fact, respect: Respect },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Respect {
    KingSafety,
    PassedPawns,
    Activity,
    Pawns,
    Space,
}

impl Analyst {
    /// A line carried on until slow gains have had time to show.
    pub(super) fn played_out(&mut self, moment: &Moment, line: &[Move]) -> Vec<Move> {
        let mut moves = line.to_vec();
        for trusted in FRESH_LOOKS {
            moves.truncate(trusted);
            moves.extend(self.check(&moment.along(&moves)).moves);
        }
        moves
    }
}

/// The plies of a line at which no capture, promotion or check is pending, with their positions.
pub(super) fn calm_points(start: &Position, line: &[Move]) -> Vec<(usize, Position)> {
    let positions = positions_along(start, line);
    let is_quiet = |ply: usize| positions[ply].victim(line[ply]).is_none() && line[ply].promotion().is_none();
    let is_calm = |&ply: &usize| is_quiet(ply.min(line.len() - 1)) && !positions[ply].is_check();
    (1..=line.len().min(HORIZON)).filter(is_calm).map(|ply| (ply, positions[ply])).collect()
}

/// A side's lead in material once a line has settled.
pub(super) fn settled_lead(start: &Position, line: &[Move], side: Color) -> i32 {
    calm_points(start, line).last().map_or_else(|| end_of(start, line), |it| it.1).material_lead(side)
}

/// The start of a line up to where `side` has more than in `baseline`, and keeps it. `worth` is what the score shows.
pub(super) fn likely_gain(
    start: &Position,
    line: &[Move],
    baseline: &Position,
    side: Color,
    worth: i32,
) -> Option<Fact> {
    let points = calm_points(start, line);
    let gained = |position: &Position| position.material_lead(side) - baseline.material_lead(side);
    let kept = points.iter().rev().take_while(|(_, position)| gained(position) > 0);
    let last = gained(&points.last()?.1);
    let shown = kept.filter(|(ply, position)| *ply <= LONGEST_SHOWN && gained(position) <= last);
    let &(plies, end) = shown.min_by_key(|(ply, position)| (-gained(position), *ply))?;
    (worth >= LEAST_PER_PAWN * gained(&end)).then(|| {
        Fact::of_line(Kind::LikelyGain, start, &line[..plies]).by(side).winning(Haul::between(baseline, &end, side))
    })
}

/// What the line `played` costs its mover and `better` doesn't. `worth` is the gap between their scores.
pub(super) fn concession(moment: &Moment, played: &[Move], better: &[Move], worth: i32) -> Option<Concession> {
    let (position, side) = (moment.position(), moment.position().turn());
    let after = position.play(*played.first()?);
    let loses_more = settled_lead(position, played, side) < settled_lead(position, better, side);
    let loss = likely_gain(&after, &played[1..], moment.baseline(), !side, worth).filter(|_| loses_more);
    if let Some(loss) = loss {
        return Some(Concession::Material(loss));
    }
    let compared = |line| calm_points(position, line).into_iter().find(|(ply, _)| COMPARED_PLIES.contains(ply));
    let ((plies, end), (_, alternative)) = (compared(played)?, compared(better)?);
    let line = Fact::of_line(Kind::Line, &after, &played[1..plies]);
    let has = |position, side, asset: &Fact| assets(position, side).iter().any(|it| it.kind() == asset.kind());
    let is_new = |asset: &Fact| !has(position, !side, asset) && !has(&alternative, !side, asset);
    let is_gone = |asset: &Fact| has(&alternative, side, asset) && !has(&end, side, asset);
    if let Some(asset) = assets(&end, !side).into_iter().find(is_new) {
        Some(Concession::Gives { line, asset })
    } else if let Some(asset) = assets(position, side).into_iter().find(is_gone) {
        Some(Concession::Loses { line, asset })
    } else {
        ground_lost(&end, &alternative, side).map(|respect| Concession::Ground { line, respect })
    }
}

/// The respect in which a side is worst off in one position, beside another.
pub(super) fn ground_lost(worse: &Position, better: &Position, side: Color) -> Option<Respect> {
    let (low, high) = (terms(worse), terms(better));
    let gap = |term| high.lead(term, side) - low.lead(term, side);
    let gaps = [
        (Respect::KingSafety, gap(Term::KingSafety)),
        (Respect::PassedPawns, gap(Term::PassedPawns)),
        (Respect::Activity, gap(Term::Mobility) + gap(Term::Placement)),
        (Respect::Pawns, gap(Term::PawnStructure)),
        (Respect::Space, gap(Term::Space)),
    ];
    gaps.into_iter().filter(|it| it.1 >= TELLING_GROUND).max_by_key(|it| it.1).map(|it| it.0)
}
