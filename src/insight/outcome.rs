//! Proving that a line mates or wins material. The tail of a main line is barely searched, so it is searched again.

use super::board::{end_of, hanging_pieces, positions_along, profit};
use super::{Analyst, Fact, Haul, Kind, Moment};
use crate::chess::{Move, Position};
use crate::engine::{Line, Score, evaluate};

/// A gain that takes longer than this can't be followed, nor be trusted to be forced.
const LONGEST_GAIN: usize = 8;
/// How long a gain must be kept after the line ends.
const PLIES_KEPT: usize = 4;
/// How often a line may change under a second look before the claim is dropped.
const SECOND_LOOKS: usize = 3;
/// Below this score, in centipawns, what is taken is likely to be bait.
const LOSING: i32 = -300;
const ROUTED: i32 = -700;
/// Centipawns by which another defence may score worse and still be a fair choice.
const DEFENCE_SLACK: i32 = 30;
/// In pawns: how much less another defence must lose for the claim to change.
const CLEARLY_LESS: i32 = 2;
/// Centipawns. A check that scores less hides no forced win of a piece.
const WORTH_A_PIECE: i32 = 280;

/// A proven mate or gain, and the play expected along and beyond it.
pub(super) struct Outcome {
    pub fact: Fact,
    pub moves: Vec<Move>,
}

impl Analyst {
    /// What the side to move forces with the first move of `expected`, if anything.
    pub(super) fn outcome(&mut self, moment: &Moment, expected: &Line) -> Option<Outcome> {
        match mating_side(expected.score) {
            Some(true) => self.prove_mate(moment, &expected.moves),
            Some(false) => None,
            None => {
                let outcome = self.prove_gain(moment, expected)?;
                self.against_best_defence(moment, expected.score, outcome)
            }
        }
    }

    /// What is left of a gain if the defender has another move, about as good, that gives up less or nothing.
    fn against_best_defence(&mut self, moment: &Moment, score: Score, outcome: Outcome) -> Option<Outcome> {
        let (start, line) = (moment.position(), outcome.fact.line().to_vec());
        let claimed = outcome.fact.haul().map_or(0, |haul| haul.amount);
        // The last reply comes after the gain, and can't lessen it.
        for ply in (1..line.len().saturating_sub(1)).step_by(2).filter(|_| claimed >= CLEARLY_LESS) {
            let Some(other) = self.other_defence(moment, &line[..=ply], score) else { continue };
            let positions = positions_along(start, &other.moves);
            let gained =
                |plies: usize| positions[plies].material_lead(start.turn()) - start.material_lead(start.turn());
            // What the other line loses a little later is lost all the same.
            let most = (2..=other.moves.len().min(line.len() + PLIES_KEPT)).step_by(2).map(gained).max().unwrap_or(0);
            if most + CLEARLY_LESS > claimed {
                continue;
            }
            if let Some(smaller) = self.prove_gain(moment, &other) {
                return Some(smaller);
            }
            // A short line may only have stopped before its gain, which a forcing start makes likely.
            if other.moves.len() > line.len() && !is_forcing(start, line[0]) {
                return None;
            }
        }
        Some(outcome)
    }

    /// A line that differs in its last move, the defender's, and is no worse for the defender than `score`.
    fn other_defence(&mut self, moment: &Moment, line: &[Move], score: Score) -> Option<Line> {
        let (&reply, before) = line.split_last()?;
        let reached = moment.along(before);
        let others: Vec<Move> = reached.position().legal_moves().into_iter().filter(|&mv| mv != reply).collect();
        let defence = (!others.is_empty()).then(|| self.check_moves(&reached, others))?;
        let worst = score.centipawns() + DEFENCE_SLACK + score.centipawns().abs() / 10;
        (defence.score.mate_in().is_none() && -defence.score.centipawns() <= worst)
            .then(|| Line { score: -defence.score, moves: [before, &defence.moves].concat() })
    }

    /// A gain by checks and captures after a check, where the search would rather keep it in hand and play on quietly.
    pub(super) fn gain_in_hand(&mut self, moment: &Moment, expected: &Line) -> Option<Outcome> {
        let [check, reply, next, ..] = expected.moves[..] else { return None };
        let reached = moment.along(&[check, reply]);
        if !moment.position().play(check).is_check() || expected.score.centipawns() < WORTH_A_PIECE {
            return None;
        }
        let board = reached.position();
        let is_try = |&mv: &Move| mv != next && is_forcing(board, mv) && profit(board, mv) >= 0;
        let tries: Vec<Move> = board.legal_moves().into_iter().filter(is_try).collect();
        let found = (!tries.is_empty()).then(|| self.study_among(&reached, tries))?;
        let line = Line { score: found.score, moves: [&[check, reply], &found.moves[..]].concat() };
        let is_sound = 2 * line.score.centipawns() >= expected.score.centipawns() && line.score.mate_in().is_none();
        let outcome = is_sound.then(|| self.outcome(moment, &line))??;
        outcome.fact.haul().is_some_and(|haul| haul.amount >= 2).then_some(outcome)
    }

    fn prove_mate(&mut self, moment: &Moment, line: &[Move]) -> Option<Outcome> {
        let ends_in_mate = line.len() % 2 == 1 && end_of(moment.position(), line).is_checkmate();
        let proven = ends_in_mate && {
            // The defender gets a fresh look. It may be too short to reach a distant mate, but must find no way out.
            let defence = self.check(&moment.after(line[0])).score;
            mating_side(defence) == Some(false) || line.len() > LONGEST_GAIN && defence.centipawns() < ROUTED
        };
        proven.then(|| Outcome { fact: Fact::of_line(Kind::Mate, moment.position(), line), moves: line.to_vec() })
    }

    fn prove_gain(&mut self, moment: &Moment, expected: &Line) -> Option<Outcome> {
        let start = moment.position();
        let mut moves = expected.moves.clone();
        let mut length = settling_point(start, &moves).or_else(|| cut_short(start, &moves))?;
        for _ in 0..SECOND_LOOKS {
            moves.truncate(length);
            let tail = self.check(&moment.along(&moves));
            let score = if length % 2 == 0 { tail.score } else { -tail.score };
            moves.extend(tail.moves);
            let settled = settling_point(start, &moves)?;
            if settled <= length {
                let shown = shown_part(start, &moves[..settled]);
                let fact = gain(moment, shown)?;
                let amount = fact.haul().map_or(0, |haul| haul.amount);
                let is_real = is_credible(expected.score, score, amount)
                    && (amount > 1 || is_clean_pawn(start, expected.score, shown))
                    && self.survives_recapture(moment, shown, amount);
                return is_real.then_some(Outcome { fact, moves });
            }
            length = settled;
        }
        None
    }

    /// Where a line ends with the defender declining to take most of the gain back, tests that taking would be no better.
    fn survives_recapture(&mut self, moment: &Moment, line: &[Move], amount: i32) -> bool {
        let Some((&reply, rest)) = line.split_last().filter(|_| line.len().is_multiple_of(2)) else { return true };
        let (start, before) = (moment.position(), moment.along(rest));
        let is_declined = |&(mv, profit): &(Move, i32)| {
            mv.to() != reply.to() && before.position().victim(reply).is_none() && 2 * profit >= amount
        };
        let Some((capture, _)) = best_capture(before.position()).filter(is_declined) else { return true };
        let answer = self.check(&before.after(capture));
        let whole = [rest, &[capture], &answer.moves].concat();
        let lead =
            |ply: usize| end_of(start, &whole[..ply]).material_lead(start.turn()) - start.material_lead(start.turn());
        let mut later = (line.len() + 2..=whole.len().min(line.len() + PLIES_KEPT)).step_by(2);
        mating_side(answer.score) == Some(true) || later.any(|ply| lead(ply) >= (amount - 1).max(1))
    }
}

/// Whether the side whose score this is gives the mate, if there is one.
pub(super) fn mating_side(score: Score) -> Option<bool> {
    score.mate_in().map(|_| score > Score::DRAW)
}

/// The scores before and after a line agree, so neither side went wrong in it, and the winner isn't lost anyway.
fn is_credible(before: Score, after: Score, amount: i32) -> bool {
    let (early, late) = (before.centipawns(), after.centipawns());
    let slack = 45 + 45 * amount + early.abs() / 5;
    let unhelped = late - early <= slack || amount >= 2 && early >= 420;
    let floor = LOSING - 350 * (amount - 1).min(3);
    unhelped && late >= early.min(700) - 2 * slack && early.min(late) >= floor
}

/// A single pawn is within the search's noise. It counts only if the defender has no free move on the way, and if it
/// shows in the score: a gambit pawn is lent, not won.
fn is_clean_pawn(start: &Position, score: Score, line: &[Move]) -> bool {
    let without_it = evaluate(start).centipawns().min(150 * start.material_lead(start.turn()));
    let positions = positions_along(start, line);
    let is_forced = |ply: usize| positions[ply].is_check() || positions[ply].victim(line[ply]).is_some();
    (1..line.len()).step_by(2).all(is_forced) && score.centipawns() >= without_it + 60
}

/// The side to move's most profitable capture, with its profit.
fn best_capture(position: &Position) -> Option<(Move, i32)> {
    let captures = position.legal_moves().into_iter().filter(|&mv| position.victim(mv).is_some());
    captures.map(|mv| (mv, profit(position, mv))).max_by_key(|&(_, profit)| profit)
}

/// The length of the prefix of a line after which the mover is best off in material and stays so.
/// The prefix is made of forcing moves, but for the first and at most one other, and ends with a reply.
fn settling_point(start: &Position, line: &[Move]) -> Option<usize> {
    let positions = positions_along(start, line);
    let side = start.turn();
    let gained = |ply: usize| positions[ply.min(line.len())].material_lead(side) - start.material_lead(side);
    let is_kept = |ply: usize| {
        let tolerance = i32::from(gained(ply) >= 3);
        // What the mover then chooses to give up was still won.
        let later = (ply + 2..=ply + PLIES_KEPT).step_by(2).filter(|&later| later < line.len());
        let mut later =
            later.take_while(|&later| gained(ply) < 2 || !is_sacrifice(&positions[later - 2], line[later - 2]));
        later.all(|later| gained(later).max(gained(later + 1)) >= gained(ply) - tolerance)
    };
    // Two more plies are worth following only for more than a pawn.
    let merit = |ply: usize| 2 * gained(ply) - ply as i32;
    let mut best: Option<usize> = None;
    let mut quiet_moves = 0;
    for ply in (2..=LONGEST_GAIN.min(line.len())).step_by(2) {
        let takes_back = line
            .get(ply)
            .is_some_and(|mv| mv.to() == line[ply - 1].to() && positions[ply - 1].victim(line[ply - 1]).is_some());
        let is_settled = gained(ply) > 0
            && is_kept(ply)
            && !(takes_back && ply + 2 <= LONGEST_GAIN.min(line.len()) && gained(ply + 2) > gained(ply));
        if is_settled && best.is_none_or(|best| merit(ply) > merit(best)) {
            best = Some(ply);
        }
        // Once a piece is won, what a defender with a free hand goes on to lose is no part of it.
        let is_free = !positions[ply - 1].is_check() && !is_forcing(&positions[ply - 1], line[ply - 1]);
        if ply > 2 && is_free && best.is_some_and(|best| gained(best) >= 3) {
            break;
        }
        // A piece that has taken a dearer one may be rounded up at leisure, and the gain is counted after that.
        let awaits_recapture = best.is_none() && gained(ply) >= 5;
        if !awaits_recapture && line.get(ply).is_some_and(|&mv| !is_forcing(&positions[ply], mv)) {
            quiet_moves += 1;
            if best.is_some() || quiet_moves > 1 || ply > 4 {
                break;
            }
        }
    }
    // A pawn at the end of a long line is more often the search's fancy than a forced gain.
    best.filter(|&ply| gained(ply) >= 2 || ply <= 4 || ply <= 6 && quiet_moves == 0)
}

/// The length of a line that ends too early to settle but ends ahead.
fn cut_short(start: &Position, line: &[Move]) -> Option<usize> {
    let side = start.turn();
    (line.len() <= 3 && end_of(start, line).material_lead(side) > start.material_lead(side)).then_some(line.len())
}

fn is_forcing(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some() || mv.promotion().is_some() || position.is_check() || position.play(mv).is_check()
}

fn is_sacrifice(position: &Position, mv: Move) -> bool {
    !position.is_check() && profit(position, mv) < 0 && hanging_pieces(position, position.turn()).is_empty()
}

/// A settled line without its last reply, when that reply changes nothing and couldn't have.
fn shown_part<'a>(start: &Position, line: &'a [Move]) -> &'a [Move] {
    let Some((&reply, rest)) = line.split_last() else { return line };
    let before = end_of(start, rest);
    let negligible = i32::from(before.material_lead(start.turn()) - start.material_lead(start.turn()) >= 3);
    let could_take = best_capture(&before).is_some_and(|(_, profit)| profit > negligible);
    if could_take || before.victim(reply).is_some() || reply.promotion().is_some() { line } else { rest }
}

/// The gain along a line, set against what was lost just before it. A plain recapture gains nothing.
fn gain(moment: &Moment, line: &[Move]) -> Option<Fact> {
    let (start, side) = (moment.position(), moment.position().turn());
    let end = end_of(start, line);
    let (gross, net) = (Haul::between(start, &end, side), Haul::between(moment.baseline(), &end, side));
    let haul = if net.amount > 0 {
        Haul { amount: gross.amount, ..net }
    } else if line.first().map(|mv| mv.to()) == moment.just_captured_on() {
        return None;
    } else {
        Haul { regained: true, ..gross }
    };
    Some(Fact::of_line(Kind::WinsMaterial, start, line).winning(haul))
}
