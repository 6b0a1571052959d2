//! Who stands better, and why.

use super::board::end_of;
use super::outlook::{calm_points, likely_gain};
use super::structure::*;
use super::{Analyst, Fact, Haul, Kind, Moment};
use crate::chess::{Color, Position};
use crate::engine::{Score, Term, terms};

/// Centipawns. An advantage that the evaluation rates lower isn't named.
const NEGLIGIBLE: i32 = 12;
/// Centipawns. A pawn of a lead accounts for this much of a score, and lasting features for this much more.
const PAWN_ACCOUNTS_FOR: i32 = 150;
const FEATURES_ACCOUNT_FOR: i32 = 160;

/// How far ahead the leader is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Margin {
    Level,
    Slight,
    Clear,
    Winning,
}

impl Margin {
    /// The lead of the side whose score this is.
    pub(super) fn of(score: Score) -> Margin {
        match score.centipawns() {
            ..65 => Margin::Level,
            65..160 => Margin::Slight,
            160..375 => Margin::Clear,
            _ => Margin::Winning,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Assessment {
    /// The side that the score favours, however little.
    pub leader: Color,
    pub margin: Margin,
    /// For the leader.
    pub score: Score,
    /// What the leader, being to move, can force; or the mate that can't be stopped.
    pub tactic: Option<Fact>,
    /// The leader's advantages, greatest first.
    pub assets: Vec<Fact>,
    /// The other side's.
    pub compensation: Vec<Fact>,
    /// The captures now due. The advantages are those that stand after them.
    pub exchange: Option<Fact>,
    /// The material that the leader should go on to win, where what it has doesn't account for the score.
    pub outlook: Option<Fact>,
}

impl Analyst {
    pub fn assess(&mut self, moment: &Moment) -> Assessment {
        let (position, line) = (moment.position(), self.study(moment));
        let is_mover_ahead = line.score >= Score::DRAW;
        let (leader, score) =
            if is_mover_ahead { (position.turn(), line.score) } else { (!position.turn(), -line.score) };
        let margin = Margin::of(score);
        let tactic = if is_mover_ahead {
            self.outcome(moment, &line).map(|outcome| outcome.fact)
        } else {
            let is_mated = line.score.mate_in().is_some() && end_of(position, &line.moves).is_checkmate();
            (is_mated && !line.moves.is_empty()).then(|| Fact::of_line(Kind::Mate, position, &line.moves).by(leader))
        };
        let tactic = tactic.filter(|fact| margin > Margin::Level && fact.haul().is_none_or(|haul| !haul.regained));
        // In the middle of an exchange the count of material says nothing.
        let is_exchanging = line.moves.first().is_some_and(|mv| Some(mv.to()) == moment.just_captured_on());
        let settled = calm_points(position, &line.moves).into_iter().next().filter(|_| is_exchanging);
        let exchange = settled.map(|(plies, _)| Fact::of_line(Kind::Line, position, &line.moves[..plies]));
        let board = settled.map_or(*position, |it| it.1);
        let of = |side| {
            let mut assets = assets(&board, side);
            assets.retain(|fact| fact.kind() != Kind::MaterialLead || is_exchanging == settled.is_some());
            assets
        };
        let beyond_material = score.centipawns() - PAWN_ACCOUNTS_FOR * board.material_lead(leader);
        let is_unexplained = tactic.is_none() && margin >= Margin::Clear && beyond_material >= FEATURES_ACCOUNT_FOR;
        let outlook = is_unexplained.then(|| self.played_out(moment, &line.moves));
        let outlook = outlook.and_then(|moves| likely_gain(position, &moves, &board, leader, beyond_material));
        Assessment { leader, margin, score, tactic, assets: of(leader), compensation: of(!leader), exchange, outlook }
    }
}

/// The advantages of `side` that the board shows and the evaluation agrees with, the weightiest first.
pub(super) fn assets(position: &Position, side: Color) -> Vec<Fact> {
    let terms = terms(position);
    let worth = |term| if term == Term::Material { i32::MAX } else { terms.lead(term, side) };
    let mut found = advantages(position, side);
    found.retain(|&(_, term)| worth(term) > NEGLIGIBLE);
    found.sort_by_key(|&(_, term)| -worth(term));
    found.into_iter().map(|(fact, _)| fact).collect()
}

/// What `side` has more of, each with the part of the evaluation that puts a value on it.
fn advantages(position: &Position, side: Color) -> Vec<(Fact, Term)> {
    let fact = |kind| Fact::of_position(kind, position, side);
    let fact_if = |holds: bool, kind| holds.then(|| fact(kind));
    let lead = |measure: &dyn Fn(Color) -> i32| measure(side) - measure(!side);
    let is_endgame = is_endgame(position);
    let are_forces_alike = lead(&|side| officers(position, side).count() as i32) == 0;
    let flaws = |side| (isolated_pawns(position, side).len() + doubled_pawns(position, side)) as i32;
    let central_pawns = |side| (pawns(position, side) & CENTRE).count() as i32;
    let at_home = |side| undeveloped(position, side).len() as i32;
    let king_distance = |side| i32::from(distance_from_centre(position.king(side)));
    let material = fact_if(position.material_lead(side) > 0, Kind::MaterialLead);
    let found = [
        (material.map(|fact| fact.winning(Haul::lead(position, side))), Term::Material),
        (
            fact_if(is_king_exposed(position, !side) && !is_king_exposed(position, side), Kind::SaferKing),
            Term::KingSafety,
        ),
        (passed_pawns(position, side).first().map(|&pawn| fact(Kind::HasPasser).on([pawn])), Term::PassedPawns),
        (fact_if(lead(&at_home) < 0, Kind::DevelopmentLead), Term::Placement),
        (fact_if(is_endgame && lead(&king_distance) <= -2, Kind::BetterKing), Term::Placement),
        (fact_if(!is_endgame && lead(&central_pawns) > 0, Kind::MoreCentre), Term::Placement),
        (fact_if(are_forces_alike && activity_lead(position, side) >= CLEAR_LEAD, Kind::MoreActive), Term::Mobility),
        (fact_if(!is_endgame && space_lead(position, side) >= CLEAR_LEAD, Kind::MoreSpace), Term::Space),
        (fact_if(lead(&flaws) < 0 && pawns(position, side).count() >= 3, Kind::BetterPawns), Term::PawnStructure),
        (
            fact_if(has_bishop_pair(position, side) && !has_bishop_pair(position, !side), Kind::BishopPair),
            Term::BishopPair,
        ),
    ];
    found.into_iter().filter_map(|(fact, term)| Some((fact?, term))).collect()
}
