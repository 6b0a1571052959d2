//! The units' sums over the men, updated by just the men that differ from the last position evaluated.

use super::inputs::Viewpoint;
use super::{Network, Units};
use crate::chess::{Bitboard, Color, Piece, Position, Role};

/// One for each colour, plain and mirrored, so that a king that crosses the middle costs little.
pub(in crate::engine::eval) struct Accumulators([[Accumulator; 2]; 2]);

#[derive(Clone, Copy)]
struct Accumulator {
    sums: Units,
    men: Men,
}

/// A board in four words: Black's men, and then each bit of a man's role, counted from 1.
#[derive(Clone, Copy)]
struct Men([Bitboard; 4]);

impl Men {
    #[inline(always)]
    fn of(position: &Position) -> Self {
        let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| position.by_role(role));
        let black = position.by_color(Color::Black);
        Self([black, pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings])
    }

    /// Calls `visit` with the input of each man that stands on one of `squares`.
    #[inline(always)]
    fn each_input(self, squares: Bitboard, viewpoint: Viewpoint, mut visit: impl FnMut(usize)) {
        let [_, ones, twos, fours] = self.0;
        for square in squares & (ones | twos | fours) {
            let [black, one, two, four] = self.0.map(|plane| usize::from(plane.contains(square)));
            let piece = Piece { color: Color::ALL[black], role: Role::ALL[one + 2 * two + 4 * four - 1] };
            visit(viewpoint.input(piece, square));
        }
    }
}

impl Accumulators {
    pub(in crate::engine::eval) fn new(network: &Network) -> Self {
        Self([[Accumulator { sums: network.biases, men: Men([Bitboard::EMPTY; 4]) }; 2]; 2])
    }

    /// The sums for the side to move, and for the other.
    #[inline(always)]
    pub(in crate::engine::eval) fn update(&mut self, network: &Network, position: &Position) -> [&Units; 2] {
        let (men, us) = (Men::of(position), position.turn());
        let viewpoints = [Viewpoint::of(position, us), Viewpoint::of(position, !us)];
        for viewpoint in viewpoints {
            self.0[viewpoint.color.index()][usize::from(viewpoint.is_mirrored)].update(network, men, viewpoint);
        }
        viewpoints.map(|viewpoint| &self.0[viewpoint.color.index()][usize::from(viewpoint.is_mirrored)].sums)
    }
}

impl Accumulator {
    #[inline(always)]
    fn update(&mut self, network: &Network, men: Men, viewpoint: Viewpoint) {
        let changed = (0..4).fold(Bitboard::EMPTY, |changed, plane| changed | (self.men.0[plane] ^ men.0[plane]));
        let mut sums = self.sums.0;
        self.men.each_input(
            changed,
            viewpoint,
            #[inline(always)]
            |input| combine(&mut sums, &network.men[input], i16::wrapping_sub),
        );
        men.each_input(
            changed,
            viewpoint,
            #[inline(always)]
            |input| combine(&mut sums, &network.men[input], i16::wrapping_add),
        );
        *self = Self { sums: Units(sums), men };
    }
}

#[inline(always)]
fn combine(sums: &mut [i16; super::UNITS], weights: &Units, operation: impl Fn(i16, i16) -> i16) {
    for (sum, &weight) in sums.iter_mut().zip(&weights.0) {
        *sum = operation(*sum, weight);
    }
}
