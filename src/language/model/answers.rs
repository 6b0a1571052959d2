//! Which answer of the lessons a question asks for, and whether that answer is a yes or a no to it.

use ndarray::{Array1, ArrayView1};

use super::{
    Scores,
    layers::{Linear, silu},
    weights::{Table, Weights},
};
use crate::knowledge::AnswerId;

/// A piece is its own bucket, and pairs are hashed over the upper ones, as in `training/trainer/keywords.py`.
const BUCKETS: usize = 1 << 16;
const FIRST_PAIR_BUCKET: usize = 1 << 14;
/// In the trainer's order.
pub const VERDICTS: [Option<bool>; 3] = [None, Some(true), Some(false)];

/// Each table has a row for each answer.
pub struct Answers {
    /// `None` for an answer that the lessons have dropped since the model was fitted.
    pub ids: Vec<Option<AnswerId>>,
    question: Linear,
    prototypes: Table,
    sharpness: f32,
    keywords: Sparse,
    leanings: Sparse,
    /// One row, for any answer.
    shared_leanings: Table,
    premise: Linear,
    verdict: Linear,
    verdict_gates: Table,
    verdict_biases: Table,
}

/// For each answer, a few buckets and their weights.
struct Sparse {
    buckets: &'static [[u8; 2]],
    weights: Table,
}

impl Sparse {
    fn load(weights: &Weights, name: &str) -> Self {
        Self {
            buckets: weights.bytes(&format!("{name}.buckets")).as_chunks().0,
            weights: weights.table(&format!("{name}.weights")),
        }
    }

    fn dot(&self, row: usize, present: &[f32]) -> f32 {
        let buckets = &self.buckets[row * self.weights.width()..];
        self.weights
            .row(row)
            .zip(buckets)
            .map(|(weight, &bucket)| weight * present[usize::from(u16::from_le_bytes(bucket))])
            .sum()
    }
}

impl Answers {
    pub fn load(weights: &Weights) -> Self {
        let find = |row: &str| {
            let mut fields = row.split('\t');
            AnswerId::find(fields.next()?, fields.next()?.parse().ok()?)
        };
        Self {
            ids: weights.list("answers").map(find).collect(),
            question: Linear::load(weights, "question"),
            prototypes: weights.table("prototypes"),
            sharpness: weights.vector("sharpness")[0],
            keywords: Sparse::load(weights, "keywords"),
            leanings: Sparse::load(weights, "leanings"),
            shared_leanings: weights.table("leanings"),
            premise: Linear::load(weights, "premise"),
            verdict: Linear::load(weights, "verdict"),
            verdict_gates: weights.table("verdict_gates"),
            verdict_biases: weights.table("verdict_biases"),
        }
    }

    /// By the cosine between the question and each answer's prototype, plus the answer's keywords that it holds.
    pub fn rank(&self, topic: ArrayView1<f32>, pieces: &[usize]) -> Scores<AnswerId> {
        let question = self.question.apply(topic);
        let scale = self.sharpness / question.dot(&question).sqrt();
        let present = keywords(pieces);
        let logits = (0..self.ids.len()).map(|row| {
            let likeness: f32 = self.prototypes.row(row).zip(&question).map(|(its, ours)| its * ours).sum();
            scale * likeness + self.keywords.dot(row, &present)
        });
        Scores::from_logits(&self.ids, logits.collect())
    }

    /// Neither, for an answer that was written after the model was fitted.
    pub fn verdict(&self, topic: ArrayView1<f32>, pieces: &[usize], answer: AnswerId) -> Scores<Option<bool>> {
        let Some(row) = self.ids.iter().position(|&id| id == Some(answer)) else {
            return Scores::from_logits(&[Some(None)], Array1::zeros(1));
        };
        let premise = self.premise.apply(topic).mapv_into(silu);
        let bent = premise * (self.verdict_gates.row(row).collect::<Array1<f32>>() + 1.0);
        let logits = self.verdict.apply(bent.view()) + self.verdict_biases.row(row).collect::<Array1<f32>>();
        let present = keywords(pieces);
        let shared: f32 = self.shared_leanings.row(0).zip(&present).map(|(weight, held)| weight * held).sum();
        let lean = (self.leanings.dot(row, &present) + shared) / 2.0;
        Scores::from_logits(&VERDICTS.map(Some), logits + ndarray::array![0.0, lean, -lean])
    }
}

/// A vector of unit length over the buckets of the pieces and of their pairs.
fn keywords(pieces: &[usize]) -> Vec<f32> {
    let hash = |pair: &[usize]| FIRST_PAIR_BUCKET + (pair[0] * 40503 + pair[1] * 977) % (BUCKETS - FIRST_PAIR_BUCKET);
    let mut buckets: Vec<usize> = pieces.iter().copied().chain(pieces.windows(2).map(hash)).collect();
    buckets.sort_unstable();
    buckets.dedup();
    let mut present = vec![0.0; BUCKETS];
    for &bucket in &buckets {
        present[bucket] = (buckets.len() as f32).sqrt().recip();
    }
    present
}
