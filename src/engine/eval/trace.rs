//! The evaluation laid open for the tuners: which weights a position uses, and how they are combined.

pub use super::FULL_PHASE;
pub use super::feature::Feature;
pub use super::tally::{DANGER_ENDGAME_DIVISOR, DANGER_SQUARE_DIVISOR};
pub use super::weights::fitted;

use super::network::{Listing, Viewpoint};
use super::tally::{Sum, Tally};
use super::{FULL_TRUST, blend, count_pawns_and_kings, count_pieces, phase, scale, sign, trust};
use crate::chess::{Color, Position};
use crate::engine::endgame::lone_king;

/// A weight's [slot](Feature::slot), and how many times it counts.
pub type Use = (u16, i16);

#[derive(Debug, Clone)]
pub struct Trace {
    /// White's features less Black's.
    pub linear: Box<[Use]>,
    /// The danger to each colour's king.
    pub danger: [Box<[Use]>; 2],
    /// The middlegame's share of the blend, from 0 to 1.
    pub phase: f32,
    /// The share of an endgame advantage that each colour could win with.
    pub winnable: [f32; 2],
}

impl Trace {
    /// `None` for a position that the weights don't decide.
    pub fn of(position: &Position) -> Option<Self> {
        if lone_king::value(position).is_some() {
            return None;
        }
        let mut counts = Counts { linear: [0; Feature::SLOTS], danger: [[0; Feature::SLOTS]; 2] };
        let structure = count_pawns_and_kings(position, &mut counts);
        count_pieces(position, &structure, &mut counts);
        Some(Self {
            linear: in_use(counts.linear),
            danger: counts.danger.map(in_use),
            phase: phase(position) as f32 / FULL_PHASE as f32,
            winnable: Color::ALL.map(|color| scale::winnable(position, color) as f32 / scale::FULL as f32),
        })
    }
}

/// All that the network's trainer needs of a position. Each pair has the side to move first.
pub struct Inputs {
    pub men: [Box<[u16]>; 2],
    pub features: [Box<[Use]>; 2],
    /// The named terms' sum, for the side to move.
    pub named_value: f32,
    /// The middlegame's share of the blend, from 0 to 1.
    pub phase: f32,
    /// How much of the network's output counts, from 0 to 1.
    pub share: f32,
}

impl Inputs {
    /// `None` for a position that the network is not asked about.
    pub fn of(position: &Position) -> Option<Self> {
        if lone_king::value(position).is_some() {
            return None;
        }
        let mut lists = [[(0, 0); _]; _];
        let mut listing = Listing::new(Sum::default(), &mut lists);
        let structure = count_pawns_and_kings(position, &mut listing);
        count_pieces(position, &structure, &mut listing);
        let men = |color| {
            let viewpoint = Viewpoint::of(position, color);
            let input = |square| Some(viewpoint.input(position.piece_at(square)?, square) as u16);
            position.occupied().into_iter().filter_map(input).collect()
        };
        let (sides, total) = ([position.turn(), !position.turn()], listing.sum.total());
        Some(Self {
            men: sides.map(men),
            features: sides.map(|color| listing.of(color).into()),
            named_value: (blend(position, total) * sign(position.turn())) as f32,
            phase: phase(position) as f32 / FULL_PHASE as f32,
            share: trust(position, total) as f32 / FULL_TRUST as f32,
        })
    }
}

struct Counts {
    linear: [i16; Feature::SLOTS],
    danger: [[i16; Feature::SLOTS]; 2],
}

impl Tally for Counts {
    fn add(&mut self, color: Color, feature: Feature, index: usize, times: i32) {
        if feature.is_danger() {
            self.danger[color.index()][feature.slot(index)] += times as i16;
        } else {
            self.linear[feature.slot(index)] += (times * sign(color)) as i16;
        }
    }
}

fn in_use(counts: [i16; Feature::SLOTS]) -> Box<[Use]> {
    (0..).zip(counts).filter(|&(_, times)| times != 0).collect()
}
