//! A BERT encoder: pieces to vectors, each read in the light of the whole line.

use ndarray::{Array2, ArrayView2, s};

use super::{
    layers::{LayerNorm, Linear, silu, softmax},
    weights::{Table, Weights},
};

const HEAD_WIDTH: usize = 32;

pub struct Encoder {
    pieces: Table,
    meanings: Table,
    positions: Table,
    input_norm: LayerNorm,
    layers: Vec<Layer>,
}

struct Layer {
    query_key_value: Linear,
    mix: Linear,
    attention_norm: LayerNorm,
    up: Linear,
    down: Linear,
    output_norm: LayerNorm,
}

impl Encoder {
    pub fn load(weights: &Weights) -> Self {
        let names = (0..).map(|it| format!("layers.{it}")).take_while(|it| weights.has(&format!("{it}.mix.bias")));
        Self {
            pieces: weights.table("pieces.weight"),
            meanings: weights.table("meanings"),
            positions: weights.table("positions"),
            input_norm: LayerNorm::load(weights, "input_norm"),
            layers: names.map(|name| Layer::load(weights, &name)).collect(),
        }
    }

    /// A row for each piece.
    pub fn encode(&self, pieces: &[usize], meanings: &[usize]) -> Array2<f32> {
        let mut states = Array2::zeros((pieces.len(), self.pieces.width()));
        for (at, mut state) in states.rows_mut().into_iter().enumerate() {
            let position = at.min(self.positions.rows() - 1);
            for row in [self.pieces.row(pieces[at]), self.meanings.row(meanings[at]), self.positions.row(position)] {
                state.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
            }
        }
        self.layers.iter().fold(self.input_norm.apply_to_rows(states), |states, layer| layer.apply(states))
    }
}

impl Layer {
    fn load(weights: &Weights, name: &str) -> Self {
        let linear = |part| Linear::load(weights, &format!("{name}.{part}"));
        let norm = |part| LayerNorm::load(weights, &format!("{name}.{part}"));
        Self {
            query_key_value: linear("query_key_value"),
            mix: linear("mix"),
            attention_norm: norm("attention_norm"),
            up: linear("up"),
            down: linear("down"),
            output_norm: norm("output_norm"),
        }
    }

    fn apply(&self, states: Array2<f32>) -> Array2<f32> {
        let seen = self.mix.apply_to_rows(self.attend(states.view()).view());
        let states = self.attention_norm.apply_to_rows(states + seen);
        let active = self.up.apply_to_rows(states.view()).mapv_into(silu);
        self.output_norm.apply_to_rows(states + self.down.apply_to_rows(active.view()))
    }

    fn attend(&self, states: ArrayView2<f32>) -> Array2<f32> {
        let (width, projected) = (states.ncols(), self.query_key_value.apply_to_rows(states));
        let mut seen = Array2::zeros(states.dim());
        for head in (0..width).step_by(HEAD_WIDTH) {
            let columns = |from: usize| s![.., from..from + HEAD_WIDTH];
            let [query, key, value] = [0, 1, 2].map(|part| projected.slice(columns(part * width + head)));
            let mut attention = query.dot(&key.t()) / (HEAD_WIDTH as f32).sqrt();
            attention.rows_mut().into_iter().for_each(softmax);
            seen.slice_mut(columns(head)).assign(&attention.dot(&value));
        }
        seen
    }
}
