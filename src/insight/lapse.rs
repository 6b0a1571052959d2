//! Errors that the winning chance hides: in a one-sided game it barely moves for a mate or a piece.

use super::board::positions_along;
use super::outcome::mating_side;
use super::{Haul, Verdict};
use crate::chess::{Move, Position, Role};
use crate::engine::{Line, Score};

/// In moves. A longer mate comes and goes with the depth of the search.
const SHORT_MATE: i32 = 5;
/// Centipawns that must go with a piece, or it was a sound sacrifice.
const LEAST_DROP: i32 = 200;
/// Centipawns. Beyond this a score wavers by more than a piece, so one taken at once counts whatever the score.
const ROUT: i32 = 1000;
/// The plies of a line after which material is counted: each ends with the mover's chance to take back.
const COUNTED_AFTER: [usize; 2] = [3, 5];

/// The mildest verdict that `played` can have beside `best`. Both lines start from `position`.
pub(super) fn mildest_verdict(position: &Position, best: &Line, played: &Line) -> Verdict {
    match mate_verdict(best.score, played.score) {
        Some(verdict) => verdict,
        None if dropped_piece(position, best, played).is_some() => Verdict::Inaccuracy,
        None => Verdict::Good,
    }
}

/// Lichess's rule for a mate that is missed or allowed. A slower mate is no error.
fn mate_verdict(best: Score, played: Score) -> Option<Verdict> {
    let is_short = |score: Score| score.mate_in().is_some_and(|moves| moves.abs() <= SHORT_MATE);
    let lead_without_mate = match (mating_side(best), mating_side(played)) {
        (Some(true), None) if is_short(best) => played.centipawns(),
        (None, Some(false)) if is_short(played) => -best.centipawns(),
        _ => return None,
    };
    Some(match lead_without_mate {
        1000.. => Verdict::Inaccuracy,
        701.. => Verdict::Mistake,
        _ => Verdict::Blunder,
    })
}

/// The replies to `played` up to the one that takes a piece, if `best` would have kept it.
pub(super) fn dropped_piece<'a>(position: &Position, best: &Line, played: &'a Line) -> Option<&'a [Move]> {
    let is_worse = match (mating_side(best.score), mating_side(played.score)) {
        (_, Some(true)) | (Some(false), _) => false,
        (Some(true), _) => true,
        (None, _) => {
            let is_plain = is_rout(best.score, played.score) && plies_to_lose_piece(position, &played.moves) == Some(2);
            (is_plain || best.score.centipawns() - played.score.centipawns() >= LEAST_DROP)
                && plies_to_lose_piece(position, &best.moves).is_none()
        }
    };
    plies_to_lose_piece(position, &played.moves).filter(|_| is_worse).map(|plies| &played.moves[1..plies])
}

/// Whether two scores are so far to one side, short of mate, that the gap between them means nothing.
pub(super) fn is_rout(one: Score, other: Score) -> bool {
    let (low, high) = (one.min(other), one.max(other));
    low.mate_in().or(high.mate_in()).is_none() && (low.centipawns() >= ROUT || high.centipawns() <= -ROUT)
}

/// How far into a line its mover has lost a piece, for too little and for good.
fn plies_to_lose_piece(start: &Position, line: &[Move]) -> Option<usize> {
    let positions = positions_along(start, line);
    let is_down = |ply: usize| {
        let haul = Haul::between(start, &positions[ply.min(line.len())], !start.turn());
        haul.amount >= 2 && haul.won.iter().any(|&role| role != Role::Pawn)
    };
    let counted = COUNTED_AFTER.into_iter().find(|&ply| ply <= line.len() && is_down(ply) && is_down(ply + 2))?;
    Some(counted - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_missed_or_allowed_counts_for_less_the_more_lopsided_the_game() {
        use Verdict::*;
        let mate = Score::CHECKMATED.a_ply_earlier();
        for (lead, verdict) in [(-50, Blunder), (700, Blunder), (701, Mistake), (999, Mistake), (1000, Inaccuracy)] {
            let lead = Score::from_centipawns(lead);
            assert_eq!([mate_verdict(mate, lead), mate_verdict(-lead, -mate)], [Some(verdict); 2]);
        }
    }

    #[test]
    fn a_slower_or_distant_mate_is_no_error() {
        let mate_in = |moves: usize| (0..2 * moves - 1).fold(Score::CHECKMATED, |score, _| score.a_ply_earlier());
        assert_eq!(mate_verdict(mate_in(1), mate_in(3)), None);
        assert_eq!(mate_verdict(-mate_in(3), -mate_in(1)), None);
        assert_eq!(mate_verdict(mate_in(9), Score::from_centipawns(1200)), None);
    }
}
