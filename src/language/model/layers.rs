//! The arithmetic that the encoder and the heads are made of.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, ArrayViewMut1};

use super::weights::Weights;

pub struct Linear {
    /// A row for each output.
    weight: Array2<f32>,
    bias: Array1<f32>,
}

impl Linear {
    pub fn load(weights: &Weights, name: &str) -> Self {
        Self { weight: weights.matrix(&format!("{name}.weight")), bias: weights.vector(&format!("{name}.bias")) }
    }

    pub fn apply(&self, input: ArrayView1<f32>) -> Array1<f32> {
        self.weight.dot(&input) + &self.bias
    }

    pub fn apply_to_rows(&self, inputs: ArrayView2<f32>) -> Array2<f32> {
        inputs.dot(&self.weight.t()) + &self.bias
    }
}

pub struct LayerNorm {
    weight: Array1<f32>,
    bias: Array1<f32>,
}

impl LayerNorm {
    /// PyTorch's default.
    const EPSILON: f32 = 1e-5;

    pub fn load(weights: &Weights, name: &str) -> Self {
        Self { weight: weights.vector(&format!("{name}.weight")), bias: weights.vector(&format!("{name}.bias")) }
    }

    pub fn apply_to_rows(&self, mut inputs: Array2<f32>) -> Array2<f32> {
        let width = inputs.ncols() as f32;
        for mut row in inputs.rows_mut() {
            row -= row.sum() / width;
            row /= (row.dot(&row) / width + Self::EPSILON).sqrt();
        }
        inputs * &self.weight + &self.bias
    }
}

pub fn silu(value: f32) -> f32 {
    value / (1.0 + (-value).exp())
}

pub fn softmax(mut logits: ArrayViewMut1<f32>) {
    let highest = logits.fold(f32::NEG_INFINITY, |highest, &logit| highest.max(logit));
    logits.mapv_inplace(|logit| (logit - highest).exp());
    logits /= logits.sum();
}
