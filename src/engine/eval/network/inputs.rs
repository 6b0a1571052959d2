//! What the network is shown: the men from one side's point of view, and the named features.

use crate::chess::{Color, Piece, Position, Square};
use crate::engine::eval::feature::Feature;
use crate::engine::eval::tally::{Sum, Tally};

/// Own men and then the enemy's, by role and square.
pub const MAN_INPUTS: usize = 2 * 6 * 64;

/// The board as one side sees it: from its own end, and mirrored if need be to put its king on the queenside.
#[derive(Debug, Clone, Copy)]
pub struct Viewpoint {
    pub(super) color: Color,
    pub(super) is_mirrored: bool,
}

impl Viewpoint {
    #[inline(always)]
    pub fn of(position: &Position, color: Color) -> Self {
        Self { color, is_mirrored: position.king(color).file() >= 4 }
    }

    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let reflection = self.color.pick(0, 56) | (7 * usize::from(self.is_mirrored));
        (6 * usize::from(piece.color != self.color) + piece.role.index()) * 64 + (square.index() ^ reflection)
    }
}

/// For each colour, room for more features than any position has: each a slot, and how many times it counts.
pub(in crate::engine::eval) type Lists = [[(u16, i16); 256]; 2];

/// Sums the features, and lists those that are inputs.
pub(in crate::engine::eval) struct Listing<'a> {
    pub(in crate::engine::eval) sum: Sum,
    lists: &'a mut Lists,
    lengths: [u8; 2],
}

impl<'a> Listing<'a> {
    #[inline(always)]
    pub(in crate::engine::eval) fn new(sum: Sum, lists: &'a mut Lists) -> Self {
        Self { sum, lists, lengths: [0; 2] }
    }

    #[inline(always)]
    pub(in crate::engine::eval) fn of(&self, color: Color) -> &[(u16, i16)] {
        &self.lists[color.index()][..usize::from(self.lengths[color.index()])]
    }
}

impl Tally for Listing<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, feature: Feature, index: usize, times: i32) {
        self.sum.add(color, feature, index, times);
        if feature.is_input() {
            // Written in any case and kept only if it counts, since a branch here would often be mispredicted.
            let length = &mut self.lengths[color.index()];
            self.lists[color.index()][usize::from(*length)] = (feature.slot(index) as u16, times as i16);
            *length = length.wrapping_add(u8::from(times != 0));
        }
    }
}
