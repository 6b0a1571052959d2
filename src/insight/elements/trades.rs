//! Whether a trade helps, and how the captures on one square come out.

use super::bishops::has_pair;
use super::formations::formation;
use super::kings::is_less_safe;
use super::pawns::PawnSort;
use super::placement::activity;
use super::{Element, Note};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};
use crate::insight::board::{captures_of, end_of, profit, winning_capture, worth_on};
use crate::insight::{Analyst, Fact, Haul, Moment, Verdict};

/// Centipawns. Two searches that differ by less agree.
const NOISE: i32 = 50;
/// The gap in activity that makes one piece clearly better than another.
const CLEARLY_BETTER: i32 = 35;

/// The part of a side's lead in material, or of its deficit, that will outlast a recapture now due.
fn settled_lead(moment: &Moment, side: Color) -> i32 {
    let (position, now) = (moment.position(), moment.position().material_lead(side));
    let due = moment.just_captured_on().and_then(|square| winning_capture(position, square)).map_or(0, |it| it.1);
    let then = if position.turn() == side { now + due } else { now - due };
    then.clamp(now.min(0), now.max(0))
}

/// Whether giving one piece for another, or with `None` trading pieces at large, suits a side in the long run.
pub fn in_principle(moment: &Moment, side: Color, pair: Option<(Square, Square)>) -> Note {
    let position = moment.position();
    let fact = |element: Element| element.at(position, side, pair.into_iter().flat_map(|(give, get)| [give, get]));
    let gap = |measure: fn(&Position, Square) -> i32| {
        pair.map_or(0, |(give, get)| measure(position, get) - measure(position, give))
    };
    let (gives, gets) = pair.map_or((None, None), |(give, get)| (position.role_at(give), position.role_at(get)));
    let lead = settled_lead(moment, side);
    let blunts_attack = gets.is_none_or(|role| role == Role::Queen);
    let is_minor = matches!(gives, Some(Role::Knight | Role::Bishop));
    let bishop = Some(Role::Bishop);
    let isolani = formation(position).filter(|it| it.is(Element::Isolani));
    let has_isolani = |side| isolani.as_ref().is_some_and(|it| it.side() == side);
    let weak = |side| PawnSort::Weak.find(position, side) & !PawnSort::Passed.find(position, side);
    // In order of weight. Each has whether it applies, and whether it speaks for the trade.
    let arguments = [
        (gap(worth_on) < 0, false, Element::GivesMore),
        (gap(worth_on) > 0, true, Element::GetsMore),
        (lead >= 2, true, Element::AheadInMaterial),
        (lead <= -2, false, Element::BehindInMaterial),
        (blunts_attack && is_less_safe(position, side), true, Element::OwnKingInDanger),
        (blunts_attack && is_less_safe(position, !side), false, Element::EnemyKingInDanger),
        (lead == 1, true, Element::AheadInMaterial),
        (lead == -1, false, Element::BehindInMaterial),
        (is_minor && gap(activity) >= CLEARLY_BETTER, true, Element::GivesWorse),
        (is_minor && gap(activity) <= -CLEARLY_BETTER, false, Element::GivesBetter),
        (gives == bishop && gets != bishop && has_pair(position, side), false, Element::BreaksOwnPair),
        (gives != bishop && gets == bishop && has_pair(position, !side), true, Element::BreaksEnemyPair),
        (has_isolani(side), false, Element::OwnIsolani),
        (has_isolani(!side), true, Element::EnemyIsolani),
        (blunts_attack && weak(side).count() > weak(!side).count(), false, Element::OwnWeakPawns),
        (blunts_attack && weak(!side).count() > weak(side).count(), true, Element::EnemyWeakPawns),
    ];
    let level =
        (position.material_lead(side) == 0 && lead == 0 && gap(worth_on) == 0).then(|| fact(Element::LevelMaterial));
    match arguments.into_iter().find(|it| it.0) {
        Some((_, helps, reason)) => {
            let verdict = if helps { Element::TradeHelps } else { Element::TradeHurts };
            let reason = match reason {
                Element::OwnWeakPawns => reason.at(position, side, weak(side)),
                Element::EnemyWeakPawns => reason.at(position, side, weak(!side)),
                _ => fact(reason),
            };
            fact(verdict).because(level.into_iter().chain([reason]))
        }
        None => fact(Element::TradeNeutral).because(level),
    }
}

/// The captures on a square after the first, cheapest man first, for as long as taking doesn't lose.
fn captures_after(position: &Position, first: Move) -> Vec<Move> {
    let (mut line, mut board) = (vec![first], position.play(first));
    let cheapest = |board: &Position| {
        let captures = captures_of(board, first.to()).into_iter();
        captures.min_by_key(|mv| (worth_on(board, mv.from()), mv.promotion().is_some_and(|it| it != Role::Queen)))
    };
    while let Some(mv) = cheapest(&board).filter(|&mv| profit(&board, mv) >= 0) {
        line.push(mv);
        board = board.play(mv);
    }
    line
}

impl Analyst {
    /// Searches with and without a trade that the side to move can make at once. `None` if it can't.
    pub fn trade_now(&mut self, moment: &Moment, give: Bitboard, get: Bitboard) -> Option<Fact> {
        let position = moment.position();
        let is_trade =
            |mv: &Move| give.contains(mv.from()) && position.victim(*mv).is_some() && get.contains(mv.victim_square());
        let (trades, others): (Vec<Move>, Vec<Move>) = position.legal_moves().into_iter().partition(is_trade);
        let mv = self.best_among(moment, trades)?;
        let with = self.follow(moment, mv);
        let is_best = self.recommend(moment) == Some(mv);
        let element = if !is_best && self.grade(moment, mv).verdict.is_error() {
            Element::TradeFails
        } else if others.is_empty() {
            Element::TradeWorks
        } else {
            let gain = with.score.centipawns() - self.study_among(moment, others).score.centipawns();
            match gain {
                NOISE.. if is_best => Element::TradeWorks,
                _ if gain < -4 * NOISE && !is_best => Element::TradeFails,
                _ => Element::TradePlayable,
            }
        };
        let retakes = with.moves.iter().take_while(|it| it.to() == mv.to()).count();
        Some(element.along(position, &with.moves[..retakes.max(2).min(with.moves.len())]))
    }

    /// The count of the captures that one of some men starts on a square, and the search's objection if it has one.
    pub fn exchange(&mut self, moment: &Moment, men: Bitboard, target: Square) -> Vec<Fact> {
        let (position, side) = (moment.position(), moment.position().turn());
        let captures = captures_of(position, target).into_iter().filter(|mv| men.contains(mv.from()));
        let Some(first) = captures.max_by_key(|&mv| (profit(position, mv), -worth_on(position, mv.from()))) else {
            return vec![Element::CannotCapture.at(position, side, [target])];
        };
        let line = captures_after(position, first);
        let end = end_of(position, &line);
        let gain = end.material_lead(side) - position.material_lead(side);
        let count = match gain {
            1.. => Element::ExchangeGains.along(position, &line).winning(Haul::between(position, &end, side)),
            0 => Element::ExchangeEven.along(position, &line),
            _ => Element::ExchangeLoses.along(position, &line).winning(Haul::between(position, &end, !side)),
        };
        let mut facts = vec![count];
        if gain >= 0 && self.grade(moment, first).verdict >= Verdict::Mistake {
            // A capture can be a mistake only for missing something better, which refutes nothing.
            let then = moment.after(first);
            let reply = self.study(&then);
            let punishment = self.outcome(&then, &reply).map(|outcome| outcome.fact);
            let punishment = punishment.filter(|fact| fact.haul().is_none_or(|haul| !haul.regained));
            let line = punishment.map(|fact| [&[first], fact.line()].concat());
            facts.extend(line.map(|line| Element::ExchangeRefuted.along(position, &line)));
        }
        facts
    }
}
