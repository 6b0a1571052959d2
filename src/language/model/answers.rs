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
    keyword_buckets: &'static [[u8; 2]],
    keyword_weights: Table,
    premise: Linear,
    verdict: Linear,
    verdict_gates: Table,
    verdict_biases: Table,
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
            keyword_buckets: weights.bytes("keywords.buckets").as_chunks().0,
            keyword_weights: weights.table("keywords.weights"),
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
        let logits = self.keyword_buckets.chunks(self.keyword_weights.width()).enumerate().map(|(row, buckets)| {
            let likeness: f32 = self.prototypes.row(row).zip(&question).map(|(its, ours)| its * ours).sum();
            let held = buckets.iter().map(|&bucket| present[usize::from(u16::from_le_bytes(bucket))]);
            scale * likeness + self.keyword_weights.row(row).zip(held).map(|(weight, held)| weight * held).sum::<f32>()
        });
        Scores::from_logits(&self.ids, logits.collect())
    }

    /// Neither, for an answer that was written after the model was fitted.
    pub fn verdict(&self, topic: ArrayView1<f32>, answer: AnswerId) -> Scores<Option<bool>> {
        let Some(row) = self.ids.iter().position(|&id| id == Some(answer)) else {
            return Scores::from_logits(&[Some(None)], Array1::zeros(1));
        };
        let premise = self.premise.apply(topic).mapv_into(silu);
        let bent = premise * (self.verdict_gates.row(row).collect::<Array1<f32>>() + 1.0);
        let logits = self.verdict.apply(bent.view()) + self.verdict_biases.row(row).collect::<Array1<f32>>();
        Scores::from_logits(&VERDICTS.map(Some), logits)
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
