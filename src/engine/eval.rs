//! The static evaluation: named features, each with a middlegame and an endgame weight, blended by the material left;
//! and a [`network`] that corrects their sum.
//!
//! The other modules only count features into a [`Tally`]. One walk over the board therefore serves the search (a sum,
//! and the network's inputs), explanations (a sum for each [`Term`]) and the tuners (the counts themselves). It is
//! inlined whole, so that colours and weights become constants.

mod control;
mod feature;
mod king;
pub mod network;
mod passed;
mod pawns;
mod pieces;
mod pins;
mod scale;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(feature = "tools")]
pub mod trace;
mod weights;

pub use terms::{Term, terms};

use self::control::Control;
use self::feature::Feature;
use self::network::{Accumulators, FeatureSums, Listing, Lists, Network};
use self::pawns::Structure;
use self::tally::{Sum, Tally, Tapered};
use super::endgame::lone_king;
use super::hardware::with_vectors;
use super::score::{Score, Value};
use crate::chess::{Color, Position, Role};

/// The phase of the starting material; bare kings and pawns are 0.
pub const FULL_PHASE: i32 = 24;
/// Beyond these sums of the named terms the network's correction fades, and is gone. Winning chances say little about
/// a decided game, and there the terms keep the better sense of material.
const FADING: (Value, Value) = (900, 1924);
const FULL_TRUST: i32 = FADING.1 - FADING.0;
const CACHE_SLOTS: usize = 1 << 12;

/// How the position stands for the side to move, without looking ahead.
pub fn evaluate(position: &Position) -> Score {
    let mut judge = Judge::new();
    Score::from_value(with_vectors(
        #[inline(always)]
        || {
            let entry = judge.pawn_entry(position, 0);
            judge.value(position, &entry)
        },
    ))
}

/// The same by the named terms alone.
#[cfg(any(test, feature = "tools"))]
pub fn named_value(position: &Position) -> Score {
    let mut sum = Sum::default();
    let structure = count_pawns_and_kings(position, &mut sum);
    count_pieces(position, &structure, &mut sum);
    let for_white = lone_king::value(position).unwrap_or_else(|| blend(position, sum.total()));
    Score::from_value(for_white * sign(position.turn()))
}

/// Evaluates for the search, remembering the work that depends on pawns and kings alone.
pub(super) struct Evaluator {
    cache: Box<[PawnEntry; CACHE_SLOTS]>,
    judge: Box<Judge>,
}

impl Evaluator {
    pub(super) fn new() -> Self {
        Self { cache: super::boxed_array(PawnEntry::default()), judge: Box::new(Judge::new()) }
    }

    pub(super) fn value(&mut self, position: &Position) -> Value {
        with_vectors(
            #[inline(always)]
            || self.portable_value(position),
        )
    }

    #[inline(always)]
    fn portable_value(&mut self, position: &Position) -> Value {
        let kings = position.king(Color::White).index() * 64 + position.king(Color::Black).index();
        let key = position.pawn_hash() ^ (kings as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let entry = &mut self.cache[key as usize % CACHE_SLOTS];
        if entry.key != key {
            *entry = self.judge.pawn_entry(position, key);
        }
        self.judge.value(position, entry)
    }
}

#[derive(Clone, Copy, Default)]
struct PawnEntry {
    key: u64,
    structure: Structure,
    sum: Sum,
    /// By colour.
    features: [FeatureSums; 2],
}

/// The network and its working space.
struct Judge {
    network: &'static Network,
    accumulators: Accumulators,
    lists: Lists,
}

impl Judge {
    fn new() -> Self {
        let network = Network::fitted();
        Self { network, accumulators: Accumulators::new(network), lists: [[(0, 0); _]; _] }
    }

    #[inline(always)]
    fn pawn_entry(&mut self, position: &Position, key: u64) -> PawnEntry {
        let mut listing = Listing::new(Sum::default(), &mut self.lists);
        let structure = count_pawns_and_kings(position, &mut listing);
        let white = self.network.add_features(FeatureSums::default(), listing.of(Color::White));
        let black = self.network.add_features(FeatureSums::default(), listing.of(Color::Black));
        PawnEntry { key, structure, sum: listing.sum, features: [white, black] }
    }

    #[inline(always)]
    fn value(&mut self, position: &Position, pawns: &PawnEntry) -> Value {
        let us = position.turn();
        if let Some(for_white) = lone_king::value(position) {
            return for_white * sign(us);
        }
        let mut listing = Listing::new(pawns.sum, &mut self.lists);
        count_pieces(position, &pawns.structure, &mut listing);
        let white = self.network.add_features(pawns.features[0], listing.of(Color::White));
        let black = self.network.add_features(pawns.features[1], listing.of(Color::Black));
        let men = self.accumulators.update(self.network, position);
        let correction = self.network.output(men, us.pick([&white, &black], [&black, &white]), phase(position));
        let total = listing.sum.total();
        blend(position, total) * sign(us) + correction * trust(position, total) / FULL_TRUST
    }
}

#[inline(always)]
fn count_pawns_and_kings(position: &Position, tally: &mut impl Tally) -> Structure {
    let structure = Structure::of(position);
    for color in Color::ALL {
        pawns::count(position, &structure, color, tally);
        king::count_shelter(position, color, tally);
        passed::count_races(position, &structure, color, tally);
    }
    structure
}

#[inline(always)]
fn count_pieces(position: &Position, structure: &Structure, tally: &mut impl Tally) {
    let mut control = Color::ALL.map(|color| Control::of_pawns_and_king(position, color));
    pieces::count(position, structure, Color::White, &mut control, tally);
    pieces::count(position, structure, Color::Black, &mut control, tally);
    count_contacts(position, structure, Color::White, &control, tally);
    count_contacts(position, structure, Color::Black, &control, tally);
    tally.add(position.turn(), Feature::Tempo, 0, 1);
}

/// The features that need to know all that both sides attack.
#[inline(always)]
fn count_contacts(
    position: &Position,
    structure: &Structure,
    color: Color,
    control: &[Control; 2],
    tally: &mut impl Tally,
) {
    let (ours, theirs) = (&control[color.index()], &control[(!color).index()]);
    king::count_danger(position, color, ours, theirs, tally);
    threats::count(position, color, ours, theirs, tally);
    pins::count(position, color, tally);
    passed::count_paths(position, structure, color, ours, theirs, tally);
}

#[inline(always)]
fn blend(position: &Position, total: Tapered) -> Value {
    taper(total.middlegame(), total.endgame() * winnable(position, total) / scale::FULL, phase(position))
}

/// How much of the network's correction counts, out of [`FULL_TRUST`]. In a drawish ending it shrinks with the rest.
#[inline(always)]
fn trust(position: &Position, total: Tapered) -> i32 {
    let trust = (FADING.1 - blend(position, total).abs()).clamp(0, FULL_TRUST);
    taper(trust, trust * winnable(position, total) / scale::FULL, phase(position))
}

#[inline(always)]
fn winnable(position: &Position, total: Tapered) -> i32 {
    scale::winnable(position, if total.endgame() >= 0 { Color::White } else { Color::Black })
}

fn taper(middlegame: i32, endgame: i32, phase: i32) -> Value {
    (middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE
}

#[inline(always)]
fn phase(position: &Position) -> i32 {
    let minors = position.by_role(Role::Knight) | position.by_role(Role::Bishop);
    let phase = minors.count() + 2 * position.by_role(Role::Rook).count() + 4 * position.by_role(Role::Queen).count();
    (phase as i32).min(FULL_PHASE)
}

#[inline(always)]
const fn sign(color: Color) -> i32 {
    match color {
        Color::White => 1,
        Color::Black => -1,
    }
}
