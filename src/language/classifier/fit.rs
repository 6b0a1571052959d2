//! Multinomial logistic regression by stochastic gradient descent, with sparse weights. Used at build time.

use std::collections::HashMap;

use super::{
    corpus::{Corpus, Dice},
    features::{RECORD_BYTES, Thesaurus, WEIGHT_SCALE, features, softmax},
};

const EPOCHS: usize = 6;
const FIRST_RATE: f32 = 3.0;
/// A feature seen this often learns at the plain rate.
const USUAL_COUNT: f32 = 60.0;
const MOST_EMPHASIS: f32 = 3.0;
const RARITY_POWER: f32 = 0.3;
/// Smaller errors teach too little to be worth a weight. This is what keeps the model sparse.
const LEAST_ERROR: f32 = 0.02;
const LEAST_WEIGHT: f32 = 0.25;
/// One feature in this many is hidden at each step, so that no sentence is known by one word alone.
const DROPOUT: usize = 4;

/// A feature's weight for each label that it has been seen to bear on.
type Row = Vec<(u8, f32)>;

struct Sample {
    label: usize,
    /// Row indices and values.
    features: Vec<(usize, f32)>,
}

/// The fitted weights as records sorted by feature.
pub fn weights(corpus: &Corpus, thesaurus: &Thesaurus) -> Vec<u8> {
    assert!(corpus.labels.len() <= 256, "a label's index must fit in a byte");
    let (mut samples, hashes) = samples(corpus, thesaurus);
    let mut rows = vec![Row::new(); hashes.len()];
    let paces = paces(&samples, hashes.len());
    let emphasis = emphasis(&samples, corpus.labels.len());
    let mut dice = Dice::default();
    let (mut step, steps) = (0, EPOCHS * samples.len());
    for _ in 0..EPOCHS {
        dice.shuffle(&mut samples);
        for sample in &samples {
            // Falling to nothing, so that the last few sentences don't sway the result.
            let rate = FIRST_RATE * emphasis[sample.label] * (steps - step) as f32 / steps as f32;
            step += 1;
            let seen: Vec<_> = sample.features.iter().copied().filter(|_| dice.below(DROPOUT) != 0).collect();
            learn(&mut rows, &seen, sample.label, corpus.labels.len(), |row| rate * paces[row]);
        }
    }
    encode(&hashes, &rows)
}

/// The samples, and the hash of each row.
fn samples(corpus: &Corpus, thesaurus: &Thesaurus) -> (Vec<Sample>, Vec<u32>) {
    let (mut hashes, mut rows) = (Vec::new(), HashMap::new());
    let mut row_of = |hash: u32| {
        *rows.entry(hash).or_insert_with(|| {
            hashes.push(hash);
            hashes.len() - 1
        })
    };
    let samples = corpus.examples.iter().map(|example| {
        let words: Vec<&str> = example.text.split_whitespace().collect();
        let features = features(&words, thesaurus).into_iter().map(|(hash, value)| (row_of(hash), value)).collect();
        Sample { label: example.label, features }
    });
    (samples.collect(), hashes)
}

/// How fast each row learns: a rare word says more than a common one, and has fewer chances to say it.
fn paces(samples: &[Sample], rows: usize) -> Vec<f32> {
    let mut counts = vec![0.0_f32; rows];
    for &(row, _) in samples.iter().flat_map(|sample| &sample.features) {
        counts[row] += 1.0;
    }
    counts.into_iter().map(|count| (USUAL_COUNT / count.max(USUAL_COUNT / 4.0)).powf(RARITY_POWER)).collect()
}

/// How much each label's sentences count, so that one with few is not drowned by one with thousands.
fn emphasis(samples: &[Sample], labels: usize) -> Vec<f32> {
    let mut counts = vec![0.0_f32; labels];
    samples.iter().for_each(|sample| counts[sample.label] += 1.0);
    let mean = samples.len() as f32 / labels as f32;
    counts.into_iter().map(|count| (mean / count).sqrt().clamp(1.0, MOST_EMPHASIS)).collect()
}

fn learn(rows: &mut [Row], features: &[(usize, f32)], label: usize, labels: usize, rate: impl Fn(usize) -> f32) {
    let mut errors = vec![0.0; labels];
    for &(row, value) in features {
        for &(label, weight) in &rows[row] {
            errors[usize::from(label)] += weight * value;
        }
    }
    softmax(&mut errors);
    errors[label] -= 1.0;
    for (label, error) in (0..=u8::MAX).zip(errors).filter(|(_, error)| error.abs() >= LEAST_ERROR) {
        for &(row, value) in features {
            let (row, change) = (&mut rows[row], -rate(row) * error * value);
            match row.binary_search_by_key(&label, |&(label, _)| label) {
                Ok(found) => row[found].1 += change,
                Err(place) => row.insert(place, (label, change)),
            }
        }
    }
}

fn encode(hashes: &[u32], rows: &[Row]) -> Vec<u8> {
    let mut sorted: Vec<_> = hashes.iter().zip(rows).collect();
    sorted.sort_by_key(|&(hash, _)| hash);
    let records = sorted.into_iter().flat_map(|(hash, row)| {
        row.iter().filter(|(_, weight)| weight.abs() >= LEAST_WEIGHT).map(|&(label, weight)| -> [u8; RECORD_BYTES] {
            let ([a, b, c, d], [low, high]) = (hash.to_le_bytes(), ((weight * WEIGHT_SCALE) as i16).to_le_bytes());
            [a, b, c, d, label, low, high]
        })
    });
    records.flatten().collect()
}
