//! Questions about what to do: kings, trades, plans, candidate moves and tactics.

use super::scope::*;
use super::{Coaching, NoMove, Outcome, endings, pawns, pieces, squares, telling};
use crate::chess::{Bitboard, Color, Move, Position, Role};
use crate::dialogue::answers::{Answer, Finding, Query};
use crate::insight::elements::pawns::{PawnSort, weakness};
use crate::insight::elements::tactics::{Attempt, Motif, is_forcing};
use crate::insight::elements::{Element, endings::textbook_position, kings, owner, trades};
use crate::insight::{Analyst, Explanation, Fact, Moment, profit};
use crate::language::{Aspect, PieceFilter};

const USUAL_CANDIDATES: u32 = 3;
const MOST_CANDIDATES: u32 = 5;

impl Answer {
    /// Says something of a move, which "it" and "and then?" then go on from.
    fn show(&mut self, query: &Query, moment: &Moment, found: Explanation, say: fn(Box<Explanation>) -> Coaching) {
        self.suggest(query, &found.position, found.mv);
        self.line = found.outcome.as_ref().map(|outcome| (moment.clone(), outcome.line().to_vec()));
        self.say(say(Box::new(found)));
    }
}

pub fn king_safety(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let sides = if wants_yes_or_no(query) { vec![query.owner()] } else { sides(query) };
    let _ = query.subject();
    let notes: Vec<_> = sides.iter().map(|&side| analyst.king_safety(&query.moment(), side)).collect();
    let mut answer = telling(!notes.iter().any(|it| it.is(Element::ExposedKing)), notes);
    if let [side] = sides[..] {
        // A king in check is not to be called safe, however little comes of it.
        answer.holds = answer.holds.filter(|&is_safe| !(is_safe && position.is_check() && position.turn() == side));
        answer.piece = Some(position.king(side));
        answer.tell(Some(kings::back_rank(position, side)).filter(|it| it.is(Element::WeakBackRank)));
    }
    Ok(answer)
}

pub fn attack_plan(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let object = query.object().or_else(|| query.subject()).unwrap_or(PieceFilter::ANY);
    let side = query.side.or(object.color.map(|it| !it)).unwrap_or(query.seat);
    let moment = turn_of(query, side)?;
    if object.on.single().is_some_and(|it| position.piece_at(it).is_none()) && object.role.is_none() {
        return Ok(squares::occupation(query, side, object.on));
    }
    let is_man = object.role.is_some_and(|role| role != Role::King)
        || only_man(position, object.on).is_some() && !object.on.several();
    let named = if is_man { men(position, object, Some(!side), !side)? } else { Bitboard::EMPTY };
    let weak = weakness(position, !side, named);
    let target = weak.as_ref().and_then(|it| it.fact.squares().first().copied()).or(named.first());
    let mut answer = Answer { is_help: side == query.seat, ..Answer::default() };
    if let Some(target) = target.filter(|&it| position.role_at(it) != Some(Role::King)) {
        let is_pawn = position.role_at(target) == Some(Role::Pawn);
        answer.tell(weak.or_else(|| PawnSort::Weak.denial(position, target).filter(|_| is_pawn).map(Into::into)));
        answer.tell([kings::target_count(position, target)]);
        let win = analyst.tactic(&moment, &moment.position().legal_moves(), Some(target.bitboard()));
        let pressure = analyst.add_attacker(&moment, target).filter(|_| win.is_none());
        (answer.holds, answer.piece) = (Some(win.is_some() || pressure.is_some()), Some(target));
        answer.recommend(query, pressure);
        win.into_iter().for_each(|win| answer.show(query, &moment, win, Coaching::Tactic));
    } else if let Some(best) = analyst.best_move(&moment).filter(Explanation::mates) {
        answer.holds = Some(true);
        answer.show(query, &moment, best, Coaching::Tactic);
    } else {
        let plan = kings::attack_plan(position, side);
        let safety = analyst.king_safety(&query.moment(), !side);
        let has_plan = plan.is(Element::AttackPlan);
        answer.holds = Some(has_plan && !safety.is(Element::SafeKing));
        answer.tell(has_plan.then_some(safety.fact));
        answer.tell([plan]);
    }
    Ok(answer)
}

/// The men that a side would give and get.
fn trade_partners(query: &Query, side: Color) -> Found<Option<(Bitboard, Bitboard)>> {
    let position = query.position();
    let names_men = |it: &PieceFilter| it.role.is_some() || it.on != Bitboard::ALL;
    let (mut give, mut get) = (query.subject().filter(names_men), query.object().filter(names_men));
    let is_enemys = |it: PieceFilter| {
        it.color == Some(!side)
            || it.find(position).any()
                && (it.find(position) & position.by_color(side)).is_empty()
                && it.on != Bitboard::ALL
    };
    if give.is_some_and(is_enemys) {
        (give, get) = (get, give);
    }
    let find = |filter: PieceFilter, side| men(position, PieceFilter { color: Some(side), ..filter }, None, side);
    // The like of a piece is one of its kind, or else one of its worth.
    let like = |named: Bitboard, side| {
        let role = named.first().and_then(|it| position.role_at(it));
        let peers = position.by_color(side).filter(|it| position.role_at(it).map(Role::value) == role.map(Role::value));
        let is_one_piece = named.single().is_some_and(|it| (position.attacks_from(it) & peers).any());
        let twins = find(PieceFilter { role, ..PieceFilter::ANY }, side);
        if peers.any() && (is_one_piece || twins.is_err()) { Ok(peers) } else { twins }
    };
    Ok(match (give.map(|it| find(it, side)).transpose()?, get.map(|it| find(it, !side)).transpose()?) {
        (Some(give), Some(get)) => Some((give, get)),
        (Some(give), None) => Some((give, like(give, !side)?)),
        (None, Some(get)) => Some((like(get, side)?, get)),
        (None, None) => None,
    })
}

pub fn trade(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, side) = (query.position(), query.side.unwrap_or(query.seat));
    let mut partners = trade_partners(query, side)?;
    let moment = query.moment_for(side);
    if let Some(board) = moment.as_ref().map(Moment::position) {
        let capture = named_moves(query, board)?.into_iter().find(|&mv| board.victim(mv).is_some());
        partners = capture.map(|mv| (mv.from().bitboard(), mv.victim_square().bitboard())).or(partners);
    }
    let at_hand = partners.zip(moment).and_then(|((give, get), moment)| analyst.trade_now(&moment, give, get));
    let first = at_hand.as_ref().and_then(|it| it.line().first().copied());
    let pair = first.map(|mv| (mv.from(), mv.victim_square()));
    let pair = pair.or_else(|| partners.and_then(|(give, get)| give.first().zip(get.first())));
    let principle = trades::in_principle(&query.moment(), side, pair);
    let mut answer = Answer { is_help: side == query.seat, ..Answer::default() };
    let helps = match &at_hand {
        Some(now) if !now.is(Element::TradePlayable) => Some(now.is(Element::TradeWorks)),
        _ => (!principle.is(Element::TradeNeutral)).then(|| principle.is(Element::TradeHelps)),
    };
    // After "should I keep the queens on?", "No. The trade suits you" would sound like a contradiction.
    answer.holds = helps.filter(|_| !query.negated);
    match at_hand {
        Some(now) if now.is(Element::TradePlayable) => answer.tell([principle, now.into()]),
        // A rule of thumb that the search has just overruled would only confuse.
        Some(now) if principle.is(Element::TradeNeutral) || helps != Some(principle.is(Element::TradeHelps)) => {
            answer.tell([now]);
        }
        now => answer.tell(now.map(Into::into).into_iter().chain([principle])),
    }
    answer.mv = first.filter(|_| side == position.turn());
    Ok(answer)
}

pub fn exchange(query: &Query, analyst: &mut Analyst) -> Outcome {
    let position = query.position();
    let (object, takers) = match query.object() {
        Some(object) => (object, subject(query)),
        None => (subject(query), PieceFilter::ANY),
    };
    let mover = query.side.unwrap_or(position.turn());
    let targets = men(position, object, None, !mover)?;
    let side = targets.first().map_or(mover, |it| !owner(position, it));
    let moment = turn_of(query, side)?;
    let board = moment.position();
    let named = named_moves(query, board)?;
    let takers = if named.is_empty() { takers.find(position) } else { named.iter().map(|mv| mv.from()).collect() };
    let captures = board.legal_moves().into_iter().filter(|&mv| {
        board.victim(mv).is_some() && targets.contains(mv.victim_square()) && (named.is_empty() || named.contains(&mv))
    });
    let target = captures.max_by_key(|&mv| profit(board, mv)).map(|mv| mv.victim_square()).or(targets.first());
    let facts = analyst.exchange(&moment, takers, target.ok_or_else(|| missing(object))?);
    let count = facts.first();
    let line = count.map(Fact::line).unwrap_or_default().to_vec();
    let gain = count.and_then(|it| it.haul()).map_or(0, |haul| haul.amount);
    let gainer = match count {
        _ if facts.len() > 1 => Some(!side),
        Some(it) if it.is(Element::ExchangeGains) => Some(side),
        Some(it) if it.is(Element::ExchangeLoses) => Some(!side),
        _ => None,
    };
    let is_as_much = query.amount().is_none_or(|amount| amount as i32 == gain);
    let mut answer = telling(gainer == Some(query.side.unwrap_or(side)) && is_as_much, facts);
    // A capture that loses by the count may still be the start of a combination.
    let combination =
        line.first().filter(|_| gainer != Some(side)).and_then(|&mv| analyst.tactic(&moment, &[mv], None));
    answer.piece = target;
    answer.mv = line.first().copied().filter(|_| side == position.turn());
    answer.line = (!line.is_empty()).then(|| (moment.clone(), line));
    if let Some(found) = combination {
        answer = Answer { holds: Some(query.side.unwrap_or(side) == side), ..Answer::default() };
        answer.show(query, &moment, found, Coaching::Tactic);
    }
    Ok(answer)
}

pub fn plan(query: &Query, analyst: &mut Analyst) -> Outcome {
    let (position, side, named) = (query.position(), query.owner(), subject(query));
    let is_pawn_ending = officers(position).is_empty();
    match named.role {
        Some(Role::Pawn | Role::King) if is_pawn_ending => {}
        Some(_) => return pieces::best_square(query, analyst),
        None if named.on != Bitboard::ALL => return pawns::breaks(query, analyst),
        None => {}
    }
    let (is_waiting, now) = (side != position.turn(), turn_of(query, position.turn())?);
    if textbook_position(position).is_some() || position.occupied().count() <= 4 {
        let mut answer = endings::ending(query, analyst)?;
        let has_aim = textbook_position(position).is_none() && position.pieces(side, Role::Pawn).any();
        let aim = query.moment_for(side).filter(|_| has_aim).map(|moment| analyst.plan_for(&moment));
        answer.statements.splice(..0, telling(None, aim).statements);
        return Ok(answer);
    }
    let forced = if is_waiting { analyst.forced_reply(&now) } else { None };
    let moment = forced.as_ref().and_then(Fact::mv).map_or_else(|| turn_of(query, side), |mv| Ok(now.after(mv)))?;
    let best = analyst.best_move(&moment).ok_or_else(|| no_move(NoMove::NoneFits, side))?;
    let mut answer = telling(true, forced);
    if best.is_combination() {
        let is_decisive = best.mates() || !is_waiting;
        answer.show(query, &moment, best, if is_waiting { Coaching::ThreatFirst } else { Coaching::TacticFirst });
        if !is_decisive {
            answer.tell([analyst.plan_for(&moment)]);
        }
        return Ok(answer);
    }
    // A threat against the side that isn't to move is the other side's next move, not its own business.
    answer.tell(analyst.threat_to_meet(&moment).filter(|_| !is_waiting));
    answer.tell([analyst.plan_for(&moment)]);
    answer.suggest(query, &best.position, best.mv);
    answer.say(Coaching::FirstMove(Box::new(best)));
    Ok(answer)
}

/// The legal moves that the question leaves open.
fn allowed_moves(query: &Query, board: &Position, movers: Option<PieceFilter>) -> Found<Vec<Move>> {
    let except = query.except();
    let movers = movers.map(|it| men(board, it, Some(board.turn()), board.turn())).transpose()?;
    let banned: Vec<Move> = except.moves.iter().flat_map(|it| it.fitting(board).unwrap_or_default()).collect();
    let named = named_moves(query, board)?;
    let mut moves = if named.is_empty() { board.legal_moves().to_vec() } else { named };
    moves.retain(|mv| (movers.unwrap_or(Bitboard::ALL) & !except.pieces).contains(mv.from()) && !banned.contains(mv));
    if moves.is_empty() { Err(no_move(NoMove::NoneFits, board.turn())) } else { Ok(moves) }
}

pub fn candidates(query: &Query, analyst: &mut Analyst) -> Outcome {
    let side = query.side.or(subject(query).color).unwrap_or(query.position().turn());
    let moment = turn_of(query, side)?;
    let moves = allowed_moves(query, moment.position(), query.subject())?;
    let count = query.amount().unwrap_or(USUAL_CANDIDATES).clamp(1, MOST_CANDIDATES);
    let found = analyst.candidates(&moment, moves, count as usize);
    let mut answer = Answer { holds: Some(true), ..Answer::default() };
    found.iter().take(1).for_each(|best| answer.suggest(query, &best.position, best.mv));
    answer.listed = found.iter().map(|it| it.mv).filter(|_| side == query.position().turn()).collect();
    answer.say(Coaching::Candidates(found));
    Ok(answer)
}

/// The best of the forcing moves, or of the quiet ones.
pub fn by_temper(query: &Query, analyst: &mut Analyst) -> Outcome {
    let moment = turn_of(query, query.side.unwrap_or(query.position().turn()))?;
    let (position, is_sharp) = (*moment.position(), query.aspect == Aspect::Sharpest);
    let mut moves = allowed_moves(query, &position, query.subject())?;
    moves.retain(|&mv| is_forcing(&position, mv) == is_sharp);
    let judgement = analyst.best_among(&moment, moves).map(|mv| analyst.judge(&moment, mv));
    // A quiet move that loses is not a safe one.
    let Some(judgement) = judgement.filter(|it| is_sharp || it.fault.is_none()) else {
        let mut answer = Answer::of(false, if is_sharp { Coaching::NothingSharp } else { Coaching::NothingQuiet });
        analyst.best_move(&moment).into_iter().for_each(|it| answer.show(query, &moment, it, Coaching::FirstMove));
        return Ok(answer);
    };
    let (mv, name) = (judgement.played.mv, if is_sharp { Coaching::Sharpest } else { Coaching::Safest });
    let mut answer = Answer::of(judgement.fault.is_none(), name(position, mv));
    answer.suggest(query, &position, mv);
    answer.say(Finding::Considered(judgement));
    Ok(answer)
}

/// Who looks for a tactic, with which moves, and against which men.
struct Hunt {
    moment: Moment,
    moves: Vec<Move>,
    targets: Option<Bitboard>,
    is_narrowed: bool,
}

impl Hunt {
    fn of(query: &Query) -> Found<Hunt> {
        let (position, mut movers, mut object) = (query.position(), query.subject(), query.object());
        let side = object.and_then(|it| it.color).map(|it| !it).or(query.side).unwrap_or(position.turn());
        if object.is_none() && movers.is_some_and(|it| it.color == Some(!side)) {
            object = movers.take();
        }
        let moment = turn_of(query, side)?;
        let moves = allowed_moves(query, moment.position(), movers)?;
        // Whoever asks to win a pawn would take anything, and "material" names nothing.
        let object = object.filter(|it| it.on != Bitboard::ALL || it.role.is_some_and(|role| role != Role::Pawn));
        let targets = object.map(|it| men(position, it, Some(!side), !side)).transpose()?;
        let is_narrowed = targets.is_some() || moves.len() < moment.position().legal_moves().len();
        Ok(Hunt { moment, moves, targets, is_narrowed })
    }

    /// Says that there is none, and what else there is.
    fn give_up(&self, query: &Query, analyst: &mut Analyst, motif: Option<Motif>) -> Answer {
        let (side, is_narrowed) = (self.moment.position().turn(), self.is_narrowed);
        let mut answer = Answer::of(false, Coaching::NoTactic { side, motif, is_narrowed });
        let other = analyst.best_move(&self.moment).filter(|it| it.wins_something() && self.moves.contains(&it.mv));
        other.into_iter().for_each(|other| answer.show(query, &self.moment, other, Coaching::OtherTactic));
        answer
    }
}

pub fn tactic(query: &Query, analyst: &mut Analyst) -> Outcome {
    let hunt = Hunt::of(query)?;
    let Some(found) = analyst.tactic(&hunt.moment, &hunt.moves, hunt.targets) else {
        return Ok(hunt.give_up(query, analyst, None));
    };
    let is_enough = query.amount().is_none_or(|amount| found.mates() || found.gain() >= amount as i32);
    let mut answer = Answer { holds: Some(is_enough), ..Answer::default() };
    answer.show(query, &hunt.moment, found, Coaching::Tactic);
    Ok(answer)
}

pub fn motif(query: &Query, analyst: &mut Analyst, motif: Motif) -> Outcome {
    let hunt = Hunt::of(query)?;
    let mut answer = Answer { holds: Some(true), ..Answer::default() };
    match analyst.attempt(&hunt.moment, motif, &hunt.moves, hunt.targets.unwrap_or(Bitboard::ALL)) {
        Some(Attempt::Wins(found)) => answer.show(query, &hunt.moment, *found, Coaching::Tactic),
        Some(Attempt::Playable(pattern)) => answer.recommend(query, Some(pattern)),
        Some(Attempt::Fails(pattern, why)) => {
            answer = telling(!why.is(Element::Refuted), [pattern, *why]);
            answer.is_help = hunt.moment.position().turn() == query.seat;
        }
        None => answer = hunt.give_up(query, analyst, Some(motif)),
    }
    Ok(answer)
}
