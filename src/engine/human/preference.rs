//! How much a player of some rating prefers each move: a network with one layer of units over the move's cues.
//!
//! The setting and the rating decide, once for all the moves of a position, each unit's threshold and its weight. So a
//! unit can stand for "a pawn move beside the king", and count only when a bishop has just arrived there.

use std::sync::LazyLock;

use super::cues::{Cue, Cues, Noticeable, Options, Outcome, Setting};

/// Judges by [`Setting`] and [`Cue`], which are cheap enough to be fitted to millions of moves.
pub type Instinct = Model<96, { Setting::SLOTS }, { Cue::SLOTS }>;
/// Adds to that by [`Outcome`].
pub type Reflection = Model<32, 0, { Outcome::SLOTS }>;

#[derive(Debug, Clone, PartialEq)]
pub struct Model<const UNITS: usize, const SETTINGS: usize, const CUES: usize> {
    /// A row for each cue; then a pair, thresholds and weights, for each setting, for every position and for the rating.
    pub rows: Vec<[f32; UNITS]>,
}

pub static INSTINCT: LazyLock<Instinct> =
    LazyLock::new(|| Model::read(include_bytes!("instinct.bin")).expect("a test reads the embedded model"));
pub static REFLECTION: LazyLock<Reflection> =
    LazyLock::new(|| Model::read(include_bytes!("reflection.bin")).expect("a test reads the embedded model"));

impl<const UNITS: usize, const SETTINGS: usize, const CUES: usize> Model<UNITS, SETTINGS, CUES> {
    pub const ROWS: usize = CUES + 2 * (SETTINGS + 2);

    /// Each row is a little-endian `f32`, and then signed bytes to be multiplied by it.
    fn read(bytes: &[u8]) -> Option<Self> {
        let row = |bytes: &[u8]| {
            let (step, weights) = bytes.split_first_chunk()?;
            let weights: [u8; UNITS] = weights.try_into().ok()?;
            Some(weights.map(|weight| f32::from(weight.cast_signed()) * f32::from_le_bytes(*step)))
        };
        let rows: Vec<_> = bytes.chunks(size_of::<f32>() + UNITS).map(row).collect::<Option<_>>()?;
        (rows.len() == Self::ROWS).then_some(Self { rows })
    }

    /// For each move, the logarithm of its odds against the others.
    pub fn preferences(&self, options: &Options, rating: u16) -> Vec<f32> {
        let [thresholds, weights] = self.context(&options.setting, rating);
        options.moves.iter().map(|cues| dot(&self.units(cues, &thresholds), &weights)).collect()
    }

    /// The first row of each pair that makes up the context, and how much it counts.
    pub fn context_rows(setting: &Cues, rating: u16) -> impl Iterator<Item = (usize, f32)> {
        // From -1 at 900 to 1 at 2100.
        let strength = (f32::from(rating) - 1500.0) / 600.0;
        let pairs = setting.slots().map(|slot| (slot, 1.0)).chain([(SETTINGS, 1.0), (SETTINGS + 1, strength)]);
        pairs.map(|(pair, times)| (CUES + 2 * pair, times))
    }

    /// The units' thresholds and weights.
    pub fn context(&self, setting: &Cues, rating: u16) -> [[f32; UNITS]; 2] {
        [0, 1].map(|half| {
            let mut sums = [0.0; UNITS];
            Self::context_rows(setting, rating).for_each(|(row, times)| add(&mut sums, &self.rows[row + half], times));
            sums
        })
    }

    pub fn units(&self, cues: &Cues, thresholds: &[f32; UNITS]) -> [f32; UNITS] {
        let mut sums = *thresholds;
        cues.slots().for_each(|slot| add(&mut sums, &self.rows[slot], 1.0));
        sums.map(|sum| sum.max(0.0))
    }
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += times * value);
}

/// In separate sums, since the compiler may not reorder one long one. The length is a multiple of eight.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let pairs = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    pairs.fold([0.0; 8], |sums, (a, b)| std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane])).iter().sum()
}

/// Preferences as chances that add up to 1.
pub fn chances(mut preferences: Vec<f32>) -> Vec<f32> {
    let greatest = preferences.iter().copied().fold(f32::MIN, f32::max);
    preferences.iter_mut().for_each(|preference| *preference = (*preference - greatest).exp());
    let total: f32 = preferences.iter().sum();
    preferences.into_iter().map(|odds| odds / total).collect()
}
