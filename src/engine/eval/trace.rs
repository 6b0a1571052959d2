//! The evaluation laid open for the tuner: which weights a position uses, and how they are combined.

pub use super::feature::Feature;
pub use super::tally::{DANGER_ENDGAME_DIVISOR, DANGER_SQUARE_DIVISOR};
pub use super::weights::fitted;

use super::tally::Tally;
use super::{FULL_PHASE, count_pawns_and_kings, count_pieces, phase, scale, sign};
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
