//! Looking for a tactic of a given sort, and for the moves worth a look.

use super::Element;
use crate::chess::{Bitboard, Move, Position, Role, Square};
use crate::insight::board::{Lineup, attackers, is_hanging, profit, sliders, worth_on};
use crate::insight::structure::officers;
use crate::insight::{Analyst, Explanation, Fact, Kind, Moment};

/// In pawns. A try that gives away more than this, and isn't the best move, isn't worth a mention.
const MOST_RISKED: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Fork,
    Pin,
    Skewer,
    Discovery,
    Trap,
}

/// What a search for one motif turns up.
pub enum Attempt {
    /// The search confirms it as the point of a move.
    Wins(Box<Explanation>),
    /// It is there on the board, and the move is playable.
    Playable(Fact),
    /// It is there on the board, but the second fact says why not to play it.
    Fails(Fact, Box<Fact>),
}

impl Motif {
    fn is_in(self, explanation: &Explanation, targets: Bitboard) -> bool {
        let mut facts = explanation.points.iter().chain(&explanation.sequel);
        facts.any(|fact| match (self, fact.kind(), fact.squares()) {
            (Motif::Fork, Kind::Fork, _)
            | (Motif::Trap, Kind::Trapped, _)
            | (Motif::Skewer, Kind::Skewer, _)
            | (Motif::Discovery, Kind::DiscoveredAttack | Kind::DiscoveredCheck, _) => {
                (fact.square_set() & targets).any()
            }
            (Motif::Pin, Kind::Pin | Kind::PinnedTarget, &[_, front, _]) => targets.contains(front),
            _ => false,
        })
    }

    /// The pattern that a move makes against one of some men, whether or not it works.
    fn made_by(self, position: &Position, mv: Move, targets: Bitboard) -> Option<Fact> {
        let (side, after) = (position.turn(), position.play(mv));
        let is_prey =
            |it: Square| worth_on(&after, it) > worth_on(&after, mv.to()) || attackers(&after, it, !side).is_empty();
        match self {
            _ if mv.is_castle() => None,
            Motif::Fork => {
                let prey = (after.attacks_from(mv.to()) & after.by_color(!side)).filter(is_prey);
                let is_fork = prey.several() && (prey & !after.by_role(Role::Pawn)).any() && (prey & targets).any();
                is_fork.then(|| Element::Forks.by(position, mv).on(prey))
            }
            Motif::Pin => {
                let old = Lineup::all(position, side);
                let is_new = |it: &Lineup| !old.iter().any(|old| (old.front, old.behind) == (it.front, it.behind));
                // Nobody who asks for a pin means that of a pawn, unless they name it.
                let pieces = Some(targets & officers(&after, !side)).filter(|it| it.any()).unwrap_or(targets);
                let mut pins = Lineup::all(&after, side).into_iter().filter(|it| it.is_pin(&after) && is_new(it));
                let pin = pins.find(|it| pieces.contains(it.front) && is_prey(it.behind))?;
                Some(Element::Pins.by(position, mv).on(pin.squares()))
            }
            Motif::Skewer => {
                let is_skewer =
                    |it: &Lineup| it.attacker == mv.to() && worth_on(&after, it.front) > worth_on(&after, it.behind);
                let is_wanted = |it: &Lineup| targets.contains(it.front) || targets.contains(it.behind);
                let mut skewers = Lineup::all(&after, side).into_iter().filter(|it| is_skewer(it) && is_wanted(it));
                let skewer = skewers.find(|it| is_prey(it.behind) && after.role_at(it.behind) != Some(Role::Pawn))?;
                Some(Element::Skewers.by(position, mv).on(skewer.squares()))
            }
            Motif::Discovery => sliders(&after, side).without(mv.to()).into_iter().find_map(|slider| {
                let pieces = after.by_color(!side) & !after.by_role(Role::Pawn) & targets;
                let target = (after.attacks_from(slider) & !position.attacks_from(slider) & pieces).first()?;
                Some(Element::Discovers.by(position, mv).on([slider, target]))
            }),
            Motif::Trap => {
                let is_trapped = |&piece: &Square| {
                    let mut flights = after.moves_between(piece.bitboard(), Bitboard::ALL).into_iter();
                    is_hanging(&after, piece)
                        && !after.pinned().contains(piece)
                        && flights.all(|it| profit(&after, it) < 0)
                };
                let is_doing = |&piece: &Square| !after.is_check() && after.attacks_from(mv.to()).contains(piece);
                let piece = (officers(&after, !side) & targets).into_iter().filter(is_doing).find(is_trapped)?;
                Some(Element::Traps.by(position, mv).on([piece]))
            }
        }
    }
}

/// A check, a capture, a promotion, or an attack that can't be ignored.
pub fn is_forcing(position: &Position, mv: Move) -> bool {
    let after = position.play(mv);
    let attacked = after.attacks_from(mv.destination()) & after.by_color(after.turn());
    let is_break = |it: Square| position.mover(mv) == Role::Pawn && after.role_at(it) == Some(Role::Pawn);
    after.is_check()
        || position.victim(mv).is_some()
        || mv.promotion().is_some()
        || attacked.into_iter().any(|it| is_break(it) || is_hanging(&after, it) && !is_hanging(position, it))
}

/// Whether a move's gain includes one of some men, wherever it has run to. Mate includes everything.
fn wins_one_of(explanation: &Explanation, mut targets: Bitboard) -> bool {
    let Some(outcome) = explanation.outcome.as_ref().filter(|_| explanation.wins_something()) else { return false };
    let Some(haul) = outcome.haul() else { return true };
    let mut position = explanation.position;
    for (ply, &mv) in outcome.line().iter().enumerate() {
        let is_kept = |role: Role| haul.won.iter().any(|won| won.value() >= role.value());
        if ply % 2 == 0 && targets.contains(mv.victim_square()) && position.victim(mv).is_some_and(is_kept) {
            return true;
        } else if ply % 2 == 1 && targets.contains(mv.from()) {
            targets = targets.without(mv.from()) | mv.destination().bitboard();
        }
        position = position.play(mv);
    }
    false
}

impl Analyst {
    /// A sound move among some that mates, forks or wins material: one of `targets`, if they are given.
    pub fn tactic(&mut self, moment: &Moment, moves: &[Move], targets: Option<Bitboard>) -> Option<Explanation> {
        let position = moment.position();
        let grabs = moves.iter().copied().filter(|&mv| {
            profit(position, mv) > 0 && targets.is_none_or(|targets| targets.contains(mv.victim_square()))
        });
        [moves.to_vec(), grabs.collect()].into_iter().find_map(|moves| {
            let mv = self.best_among(moment, moves)?;
            let found = self.explain(moment, mv);
            let wins = match targets {
                Some(targets) => wins_one_of(&found, targets),
                None => found.wins_something() || Motif::Fork.is_in(&found, Bitboard::ALL),
            };
            (wins && !self.grade(moment, mv).verdict.is_error()).then_some(found)
        })
    }

    pub fn attempt(&mut self, moment: &Moment, motif: Motif, moves: &[Move], targets: Bitboard) -> Option<Attempt> {
        let position = moment.position();
        let best = self.best_move(moment).filter(|best| moves.contains(&best.mv) && motif.is_in(best, targets));
        if let Some(best) = best {
            return Some(Attempt::Wins(Box::new(best)));
        }
        let tries = moves.iter().copied().filter(|&mv| motif.made_by(position, mv, targets).is_some());
        let tries = tries.filter(|&mv| profit(position, mv) >= -MOST_RISKED);
        let mv = self.best_among(moment, tries.collect())?;
        let (pattern, explanation) = (motif.made_by(position, mv, targets)?, self.explain(moment, mv));
        Some(match self.better_first(moment, mv) {
            None if motif.is_in(&explanation, targets) => Attempt::Wins(Box::new(explanation)),
            None => Attempt::Playable(pattern),
            Some(better) if profit(position, mv) >= 0 => Attempt::Fails(pattern, better.into()),
            Some(_) => {
                let line = self.follow(moment, mv).moves;
                Attempt::Fails(pattern, Element::Refuted.along(position, &line[..line.len().min(2)]).into())
            }
        })
    }

    /// The best few of some moves, in order, each with its reasons and its score.
    pub fn candidates(&mut self, moment: &Moment, mut moves: Vec<Move>, count: usize) -> Vec<Explanation> {
        let mut found: Vec<Explanation> = Vec::new();
        while found.len() < count
            && let Some(mv) = self.best_among(moment, moves.clone())
        {
            moves.retain(|&other| other != mv);
            found.push(self.explain(moment, mv));
        }
        // The first stays first, so that it is the move which a hint would give.
        if let Some((first, rest)) = found.split_first_mut() {
            rest.iter_mut().for_each(|other| other.score = other.score.min(first.score));
            rest.sort_by_key(|other| std::cmp::Reverse(other.score));
        }
        found
    }
}
