//! Multinomial logistic regression by stochastic gradient descent, with sparse weights. Used at build time.

use std::collections::HashMap;

use super::{
    dice::Dice,
    model::{Features, RECORD_BYTES, WEIGHT_SCALE, softmax},
};

const EPOCHS: usize = 6;
/// A feature seen this often learns at the plain rate.
const USUAL_COUNT: f32 = 60.0;
const LEAST_WEIGHT: f32 = 0.25;
/// One feature in this many is hidden at each step, so that no sentence is known by one word alone.
const DROPOUT: usize = 4;
/// A distraction is one in this many of a sentence's features, and one step in this many has none.
const DISTRACTION: usize = 3;

/// A file for the program to embed: its name and its bytes.
pub type Output = (&'static str, Vec<u8>);

/// How one model is fitted.
pub struct Recipe {
    pub labels: usize,
    pub first_rate: f32,
    /// How many times over the sentences of a rare label may count.
    pub most_emphasis: f32,
    /// How much faster a rare feature learns; at 0 all learn alike.
    pub rarity_power: f32,
    /// Smaller errors teach too little to be worth a weight. This is what keeps the model sparse.
    pub least_error: f32,
    /// Whether to mix in some features of another sentence, which teaches it to look past a story or a flourish.
    pub distracts: bool,
}

/// A feature's weight for each label that it has been seen to bear on.
type Row = Vec<(u16, f32)>;

struct Sample {
    label: usize,
    /// Row indices and values.
    features: Vec<(usize, f32)>,
}

impl Recipe {
    /// The weights that best give each example its label, as records sorted by feature.
    pub fn fit(&self, examples: impl Iterator<Item = (usize, Features)>) -> Vec<u8> {
        assert!(u16::try_from(self.labels).is_ok(), "a label's index must fit in two bytes");
        let (mut samples, hashes) = samples(examples);
        let mut rows = vec![Row::new(); hashes.len()];
        let (paces, emphasis) = (self.paces(&samples, hashes.len()), self.emphasis(&samples));
        let mut dice = Dice::default();
        let (mut step, steps) = (0, EPOCHS * samples.len());
        for _ in 0..EPOCHS {
            dice.shuffle(&mut samples);
            for sample in &samples {
                // Falling to nothing, so that the last few sentences don't sway the result.
                let rate = self.first_rate * emphasis[sample.label] * (steps - step) as f32 / steps as f32;
                step += 1;
                let mut seen: Vec<_> = sample.features.iter().copied().filter(|_| dice.below(DROPOUT) != 0).collect();
                if self.distracts && dice.below(DISTRACTION) != 0 {
                    let other = &samples[dice.below(samples.len())];
                    seen.extend(other.features.iter().filter(|_| dice.below(DISTRACTION) == 0));
                }
                self.learn(&mut rows, &seen, sample.label, |row| rate * paces[row]);
            }
        }
        encode(&hashes, &rows)
    }

    /// How fast each row learns: a rare word says more than a common one, and has fewer chances to say it.
    fn paces(&self, samples: &[Sample], rows: usize) -> Vec<f32> {
        let mut counts = vec![0.0_f32; rows];
        for &(row, _) in samples.iter().flat_map(|sample| &sample.features) {
            counts[row] += 1.0;
        }
        counts.into_iter().map(|count| (USUAL_COUNT / count.max(USUAL_COUNT / 4.0)).powf(self.rarity_power)).collect()
    }

    /// How much each label's sentences count, so that one with few is not drowned by one with thousands.
    fn emphasis(&self, samples: &[Sample]) -> Vec<f32> {
        let mut counts = vec![0.0_f32; self.labels];
        samples.iter().for_each(|sample| counts[sample.label] += 1.0);
        let mean = samples.len() as f32 / self.labels as f32;
        counts.into_iter().map(|count| (mean / count).sqrt().clamp(1.0, self.most_emphasis)).collect()
    }

    fn learn(&self, rows: &mut [Row], features: &[(usize, f32)], label: usize, rate: impl Fn(usize) -> f32) {
        let mut errors = vec![0.0; self.labels];
        for &(row, value) in features {
            for &(label, weight) in &rows[row] {
                errors[usize::from(label)] += weight * value;
            }
        }
        softmax(&mut errors);
        errors[label] -= 1.0;
        for (label, error) in (0..=u16::MAX).zip(errors).filter(|(_, error)| error.abs() >= self.least_error) {
            for &(row, value) in features {
                let (row, change) = (&mut rows[row], -rate(row) * error * value);
                match row.binary_search_by_key(&label, |&(label, _)| label) {
                    Ok(found) => row[found].1 += change,
                    Err(place) => row.insert(place, (label, change)),
                }
            }
        }
    }
}

/// The samples, and the hash of each row.
fn samples(examples: impl Iterator<Item = (usize, Features)>) -> (Vec<Sample>, Vec<u32>) {
    let (mut hashes, mut rows) = (Vec::new(), HashMap::new());
    let mut row_of = |hash: u32| {
        *rows.entry(hash).or_insert_with(|| {
            hashes.push(hash);
            hashes.len() - 1
        })
    };
    let samples = examples.map(|(label, features)| Sample {
        label,
        features: features.into_iter().map(|(hash, value)| (row_of(hash), value)).collect(),
    });
    (samples.collect(), hashes)
}

fn encode(hashes: &[u32], rows: &[Row]) -> Vec<u8> {
    let mut sorted: Vec<_> = hashes.iter().zip(rows).collect();
    sorted.sort_by_key(|&(hash, _)| hash);
    let records = sorted.into_iter().flat_map(|(hash, row)| {
        row.iter().filter(|(_, weight)| weight.abs() >= LEAST_WEIGHT).map(|&(label, weight)| -> [u8; RECORD_BYTES] {
            let ([a, b, c, d], [e, f]) = (hash.to_le_bytes(), label.to_le_bytes());
            let [g, h] = ((weight * WEIGHT_SCALE) as i16).to_le_bytes();
            [a, b, c, d, e, f, g, h]
        })
    });
    records.flatten().collect()
}
