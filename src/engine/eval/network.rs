//! A network that learns what the named terms miss, and adds it to their sum.
//!
//! Each side has one layer of [`UNITS`] that see the men from that side. The first [`FEATURE_UNITS`] of them also see
//! the named features, so that little data goes a long way. It is all whole numbers in plain loops, which the compiler
//! turns into vector instructions, so every processor gets the same result.

mod accumulator;
mod inputs;

use std::sync::LazyLock;

pub(super) use self::accumulator::Accumulators;
pub use self::inputs::MAN_INPUTS;
#[cfg(feature = "tools")]
pub(super) use self::inputs::Viewpoint;
pub(super) use self::inputs::{Listing, Lists};

use super::FULL_PHASE;
use super::feature::Feature;
use crate::engine::score::Value;

pub const UNITS: usize = 128;
pub const FEATURE_UNITS: usize = 32;
/// A unit's sum is held between 0 and this, and then squared.
pub const SATURATION: i16 = 255;
/// No output weight is greater, so that its product with a unit fits 16 bits.
pub const GREATEST_OUTPUT: i16 = 127;
/// What a saturated unit adds for each point of its output weight.
pub const CENTIPAWNS_A_POINT: i32 = 2;

const _: () = assert!(2 * UNITS as u64 * (SATURATION as u64).pow(2) * GREATEST_OUTPUT as u64 <= i32::MAX as u64);

/// A number for each of one side's units.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Units([i16; UNITS]);

/// What one side's features add to its own units, and then to the other side's.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub(super) struct FeatureSums([i16; 2 * FEATURE_UNITS]);

impl Default for FeatureSums {
    fn default() -> Self {
        Self([0; 2 * FEATURE_UNITS])
    }
}

pub(super) struct Network {
    men: Vec<Units>,
    features: Vec<FeatureSums>,
    biases: Units,
    /// By phase: for the side to move, then for the other.
    outputs: Vec<[Units; 2]>,
}

impl Network {
    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            Network::read(include_bytes!("network/weights.bin")).expect("a test reads the embedded network")
        });
        &FITTED
    }

    /// The file is the fields in order, as little-endian 16-bit numbers.
    fn read(mut bytes: &[u8]) -> Option<Self> {
        fn row<const N: usize>(bytes: &mut &[u8]) -> Option<[i16; N]> {
            let (pairs, _) = bytes.split_off(..2 * N)?.as_chunks();
            Some(std::array::from_fn(|index| i16::from_le_bytes(pairs[index])))
        }
        let rest = &mut bytes;
        let network = Self {
            men: (0..MAN_INPUTS).map(|_| row(rest).map(Units)).collect::<Option<_>>()?,
            features: (0..Feature::SLOTS).map(|_| row(rest).map(FeatureSums)).collect::<Option<_>>()?,
            biases: Units(row(rest)?),
            outputs: (0..=FULL_PHASE).map(|_| Some([Units(row(rest)?), Units(row(rest)?)])).collect::<Option<_>>()?,
        };
        bytes.is_empty().then_some(network)
    }

    #[inline(always)]
    pub(super) fn add_features(&self, FeatureSums(mut sums): FeatureSums, uses: &[(u16, i16)]) -> FeatureSums {
        for &(slot, times) in uses {
            for (sum, weight) in sums.iter_mut().zip(&self.features[usize::from(slot)].0) {
                *sum = sum.wrapping_add(weight.wrapping_mul(times));
            }
        }
        FeatureSums(sums)
    }

    /// Centipawns for the side to move, which comes first in each pair.
    #[inline(always)]
    pub(super) fn output(&self, men: [&Units; 2], features: [&FeatureSums; 2], phase: i32) -> Value {
        let mut total = 0;
        for (side, weights) in self.outputs[phase as usize].iter().enumerate() {
            let (own, other) = (&features[side].0[..FEATURE_UNITS], &features[1 - side].0[FEATURE_UNITS..]);
            let mut sums = men[side].0;
            for ((sum, own), other) in sums.iter_mut().zip(own).zip(other) {
                *sum = sum.wrapping_add(*own).wrapping_add(*other);
            }
            total += squares_times(&sums, &weights.0);
        }
        total / (i32::from(SATURATION).pow(2) / CENTIPAWNS_A_POINT)
    }
}

#[inline(always)]
fn squares_times(sums: &[i16; UNITS], weights: &[i16; UNITS]) -> i32 {
    let mut total = 0i32;
    for (sum, weight) in sums.iter().zip(weights) {
        let unit = (*sum).clamp(0, SATURATION);
        total = total.wrapping_add(i32::from(unit.wrapping_mul(*weight)) * i32::from(unit));
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_weights_cannot_overflow() {
        let mut weights = Network::fitted().outputs.iter().flatten().flat_map(|units| units.0);
        assert!(weights.all(|weight| weight.abs() <= GREATEST_OUTPUT));
    }

    #[test]
    fn a_file_of_another_shape_is_refused() {
        let bytes = include_bytes!("network/weights.bin");
        assert!(Network::read(&bytes[2..]).is_none() && Network::read(&[&bytes[..], &[0, 0]].concat()).is_none());
    }
}
