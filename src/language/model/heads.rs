//! What is read from the encoder's vectors for every request.

use ndarray::{Array1, ArrayView1, ArrayView2};

use super::{
    Scores,
    layers::{Linear, softmax},
    spans::Tagger,
    weights::Weights,
};
use crate::language::label::{Form, Label, Stance, Whose};

pub struct Heads {
    pool: Linear,
    start: Linear,
    pub tagger: Tagger,
    pub label: Choice<Label>,
    pub side: Choice<Whose>,
    pub form: Choice<Form>,
    pub negated: Choice<bool>,
    pub stance: Choice<Stance>,
}

/// A head that picks one of several classes.
pub struct Choice<T> {
    linear: Linear,
    /// `None` for a class that the program has dropped since the model was fitted.
    pub classes: Vec<Option<T>>,
}

impl Heads {
    pub fn load(weights: &Weights) -> Self {
        Self {
            pool: Linear::load(weights, "pool"),
            start: Linear::load(weights, "heads.start"),
            tagger: Tagger::load(weights),
            label: Choice::load(weights, "label", "labels", Label::from_name),
            side: Choice::load(weights, "side", "side", Whose::from_name),
            form: Choice::load(weights, "form", "form", Form::from_name),
            negated: Choice::load(weights, "polarity", "polarity", |name| Some(name == "not")),
            stance: Choice::load(weights, "stance", "stance", Stance::from_name),
        }
    }

    /// For each word, the chance that a new request begins there.
    pub fn starts(&self, words: ArrayView2<f32>) -> Vec<f32> {
        let mut chances = self.start.apply_to_rows(words);
        chances.rows_mut().into_iter().for_each(softmax);
        chances.column(1).to_vec()
    }

    /// Two weighted means of a request's pieces: one for what is wanted, one for what a lesson's question is about.
    pub fn pool(&self, pieces: ArrayView2<f32>) -> [Array1<f32>; 2] {
        let mut shares = self.pool.apply_to_rows(pieces);
        shares.columns_mut().into_iter().for_each(softmax);
        let means = shares.t().dot(&pieces);
        [0, 1].map(|row| means.row(row).to_owned())
    }
}

impl<T: Copy> Choice<T> {
    fn load(weights: &Weights, head: &str, list: &str, from_name: impl Fn(&str) -> Option<T>) -> Self {
        let linear = Linear::load(weights, &format!("heads.{head}"));
        Self { linear, classes: weights.list(list).map(from_name).collect() }
    }

    pub fn scores(&self, request: ArrayView1<f32>) -> Scores<T> {
        Scores::from_logits(&self.classes, self.linear.apply(request))
    }
}
