//! How much a style likes a move.

use crate::chess::{Move, Position, Role, attacks};
use crate::engine::Style;
use crate::engine::exchange::{see, worth};
use crate::engine::geometry::{distance, rank_for};

/// A full leaning makes a move that wholly suits it about 150 times as likely among its equals.
const STRENGTH: f32 = 5.0;

/// To be added to the move's preference.
pub(super) fn for_move(style: &Style, position: &Position, mv: Move) -> f32 {
    let after = position.play(mv);
    let leanings = [
        (style.attacking, aggression(position, mv, &after)),
        (style.solid, solidity(position, mv, &after)),
        (style.greedy, greed(position, mv, &after)),
        (style.trading, trade(position, mv, &after)),
    ];
    let finite = leanings.into_iter().filter(|(leaning, _)| leaning.is_finite());
    STRENGTH * finite.map(|(leaning, fit)| leaning.clamp(-1.0, 1.0) * fit.clamp(-1.0, 1.0)).sum::<f32>()
}

fn aggression(position: &Position, mv: Move, after: &Position) -> f32 {
    let (us, to) = (position.turn(), mv.destination());
    let (king, reach) = (position.king(!us), after.attacks_from(to));
    share(&[
        (after.is_check(), 0.7),
        ((reach & attacks::king(king)).any(), 0.5),
        ((reach & after.by_color(!us) & !after.by_role(Role::Pawn)).any(), 0.3),
        (distance(to, king) < distance(mv.from(), king), 0.3),
        (rank_for(us, to) < rank_for(us, mv.from()), -0.4),
    ])
}

fn solidity(position: &Position, mv: Move, after: &Position) -> f32 {
    let (us, to) = (position.turn(), mv.destination());
    let is_shelter = position.mover(mv) == Role::Pawn && distance(mv.from(), position.king(us)) <= 1;
    share(&[
        (mv.is_castle(), 1.0),
        (after.attackers(to, us, after.occupied()).any(), 0.3),
        (rank_for(us, to) > 3, -0.5),
        (is_shelter, -0.4),
        (see(position, mv) < 0, -0.7),
    ])
}

/// Takes what is on offer, or goes after a man that nothing guards.
fn greed(position: &Position, mv: Move, after: &Position) -> f32 {
    let (gain, them) = (see(position, mv), after.turn());
    let targets = after.attacks_from(mv.destination()) & after.by_color(them).without(after.king(them));
    let hunts = targets.into_iter().any(|square| after.attackers(square, them, after.occupied()).is_empty());
    share(&[(gain > 0, 0.6), (position.victim(mv).is_some(), 0.4), (hunts, 0.5), (gain < 0, -1.0)])
}

/// Makes an even exchange, or offers one.
fn trade(position: &Position, mv: Move, after: &Position) -> f32 {
    let mover = position.mover(mv);
    let is_equal = |role: Role| worth(role) == worth(mover);
    let takers = after.attackers(mv.destination(), after.turn(), after.occupied());
    let offers = mover != Role::Pawn && takers.into_iter().filter_map(|square| after.role_at(square)).any(is_equal);
    share(&[(position.victim(mv).is_some_and(is_equal), 1.0), (offers, 0.6)])
}

fn share(signs: &[(bool, f32)]) -> f32 {
    signs.iter().map(|&(present, weight)| f32::from(present) * weight).sum()
}
