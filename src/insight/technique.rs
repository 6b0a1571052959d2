//! Endgame techniques that have names.

use super::elements::{Element, endings, pawn_endings};
use super::outcome::mating_side;
use super::step::{Predicate, Step};
use super::structure::*;
use super::{Analyst, Fact, Kind, Moment, Verdict};
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::engine::{Line, Score, exact_score};

pub(super) const TECHNIQUES: [Predicate; 6] = [bridge, philidor, cuts_off, key_square, enters_square, far_opposition];

/// Centipawns by which passing must beat every move. Less is the search's noise.
const ZUGZWANG_GAP: i32 = 220;

/// The pawn of `side` in an ending of rook and pawn against rook.
fn extra_pawn(position: &Position, side: Color) -> Option<Square> {
    let has_one_rook =
        |side| officers(position, side).single().is_some_and(|it| position.role_at(it) == Some(Role::Rook));
    let pawn = position.by_role(Role::Pawn).single().filter(|&pawn| pawns(position, side).contains(pawn));
    pawn.filter(|_| has_one_rook(side) && has_one_rook(!side))
}

/// The three steps of the Lucena win: the check, the rook's lift, and the block that it was lifted for.
fn bridge(step: &Step) -> Option<Fact> {
    let pawn = extra_pawn(&step.before, step.side).filter(|pawn| pawn.rank_for(step.side) == 6)?;
    if step.role != Role::Rook || !step.is_safe() || step.victim().is_some() {
        return None;
    }
    if step.before.is_check() {
        let is_bridge = (3..=4).contains(&step.to().rank_for(step.side))
            && step.to().file() == pawn.file()
            && step.to().distance(step.after.king(step.side)) == 1;
        return step.fact_if(is_bridge, Kind::CompletesBridge);
    }
    endings::textbook_position(&step.before).filter(|it| it.is(Element::Lucena))?;
    let (rook, king) = (step.to().file(), step.after.king(!step.side).file());
    let is_between = pawn.file().min(king) < rook && rook < pawn.file().max(king);
    let is_lift = step.from().file() == rook && (3..=4).contains(&step.to().rank_for(step.side));
    step.fact_if(is_lift && is_between, Kind::Bridge)
        .or_else(|| step.fact_if(rook == king && step.after.is_check(), Kind::DrivesKingOff))
}

/// With the king in front of the pawn, the rook holds its third rank, and goes behind once the pawn has come to it.
fn philidor(step: &Step) -> Option<Fact> {
    let pawn = extra_pawn(&step.after, !step.side).filter(|_| step.role == Role::Rook && step.is_safe())?;
    let (king, attacker) = (step.after.king(step.side), step.after.king(!step.side));
    let is_in_front = king.file().abs_diff(pawn.file()) <= 1 && king.rank_for(step.side) <= 1;
    let rank = |square: Square| square.rank_for(step.side);
    let holds_rank = rank(step.to()) == 2 && rank(pawn) > 2 && rank(attacker) > 2;
    let goes_behind = rank(pawn) == 2 && rank(attacker) > 2 && rank(step.from()) == 2 && rank(step.to()) >= 6;
    step.fact_if(is_in_front && holds_rank, Kind::ThirdRankDefence)
        .or_else(|| step.fact_if(is_in_front && goes_behind, Kind::ChecksFromBehind))
}

/// A rook takes a file between the enemy king and a passed pawn, and sees past the king along it.
fn cuts_off(step: &Step) -> Option<Fact> {
    let (rook, king) = (step.to(), step.after.king(!step.side));
    let is_rook_ending = step.role == Role::Rook && officers(&step.after, !step.side).count() <= 1;
    let crossings = file_of(rook) & (attacks::king(king) | Bitboard::rank(king.rank()));
    let is_barrier = step.from().file() != rook.file() && (crossings & !step.reach()).is_empty();
    let is_beyond =
        |pawn: &Square| pawn.file().min(king.file()) < rook.file() && rook.file() < pawn.file().max(king.file());
    let pawn = passed_pawns(&step.after, step.side).into_iter().find(is_beyond)?;
    (is_rook_ending && is_barrier && step.is_safe() && is_endgame(&step.after))
        .then(|| step.fact(Kind::CutsOff).on([pawn]))
}

fn key_square(step: &Step) -> Option<Fact> {
    let pawn = pawns(&step.after, step.side).single().filter(|_| step.after.occupied().count() == 3)?;
    let keys = pawn_endings::key_squares(&step.after, pawn).square_set();
    let is_won = exact_score(&step.after).is_some_and(|score| score < Score::DRAW);
    (step.role == Role::King && keys.contains(step.to()) && !keys.contains(step.from()) && is_won)
        .then(|| step.fact(Kind::KeySquare).on([pawn]))
}

fn enters_square(step: &Step) -> Option<Fact> {
    let passed =
        step.before.pass().filter(|_| step.role == Role::King && officers(&step.after, step.side).is_empty())?;
    let is_caught_now = |&pawn: &Square| {
        pawn_endings::catch(&passed, pawn, None).is(Element::OutsideSquare)
            && pawn_endings::catch(&step.after, pawn, None).is(Element::Catches)
    };
    let pawn = passed_pawns(&step.after, !step.side).into_iter().find(is_caught_now)?;
    Some(step.fact(Kind::EntersSquare).on([pawn]))
}

fn far_opposition(step: &Step) -> Option<Fact> {
    let only_pawns = (officers(&step.after, step.side) | officers(&step.after, !step.side)).is_empty();
    // It means something only when no pawn can spend a move instead.
    let has_spare_move = (pawns(&step.after, !step.side).forward(!step.side) & !step.after.occupied()).any();
    let is_distant = pawn_endings::opposition(&step.after).is(Element::DistantOpposition);
    step.fact_if(step.role == Role::King && only_pawns && is_distant && !has_spare_move, Kind::DistantOpposition)
}

impl Analyst {
    /// The other side would be far better off if it could pass. `score` is the mover's, after the move.
    pub(super) fn zugzwang(&mut self, moment: &Moment, step: &Step, score: Score) -> Option<Fact> {
        let is_bare = officers(&step.after, !step.side).count() <= 1 && step.enemies().several();
        if !is_bare || !is_endgame(&step.after) || step.victim().is_some() || score.centipawns() < ZUGZWANG_GAP {
            return None;
        }
        let if_passed = self.check(&moment.after(step.mv).passed()?).score.centipawns();
        // A smaller search scores a win lower, so only a win that would vanish counts.
        step.fact_if(if_passed < ZUGZWANG_GAP / 3 && score.centipawns() - if_passed >= ZUGZWANG_GAP, Kind::Zugzwang)
    }

    /// In the Lucena position many moves win, and the one to learn is the book's.
    pub(super) fn by_the_book(&mut self, moment: &Moment, line: Line) -> Line {
        let steps = endings::bridge_steps(moment.position());
        if steps.is_empty()
            || line.moves.first().is_some_and(|mv| steps.contains(mv))
            || mating_side(line.score).is_some()
        {
            return line;
        }
        let book = self.study_among(moment, steps);
        if Verdict::beside(moment.position(), &line, &book).is_error() { line } else { book }
    }
}
