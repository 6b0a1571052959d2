//! The embedded weights file, as `training/trainer/export.py` writes it.
//!
//! It is part of the program and not input, so a missing tensor is a bug, which any test of the model would find.

use ndarray::{Array1, Array2};
use safetensors::SafeTensors;

const FILE: &[u8] = include_bytes!("weights.safetensors");

pub struct Weights(SafeTensors<'static>);

/// A matrix left in the file's eight bits, with a scale for each row.
pub struct Table {
    bytes: &'static [u8],
    scales: Array1<f32>,
}

impl Weights {
    pub fn embedded() -> Self {
        Self(SafeTensors::deserialize(FILE).expect("the embedded weights are well formed"))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.tensor(name).is_ok()
    }

    pub fn bytes(&self, name: &str) -> &'static [u8] {
        self.0.tensor(name).unwrap_or_else(|_| panic!("the embedded weights lack {name}")).data()
    }

    /// The names of a table's rows.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        str::from_utf8(self.bytes(&format!("lists.{name}"))).expect("the embedded lists are UTF-8").split('\n')
    }

    pub fn vector(&self, name: &str) -> Array1<f32> {
        self.bytes(name).as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    pub fn table(&self, name: &str) -> Table {
        Table { bytes: self.bytes(name), scales: self.vector(&format!("{name}.scales")) }
    }

    pub fn matrix(&self, name: &str) -> Array2<f32> {
        let table = self.table(name);
        let mut values = Vec::with_capacity(table.bytes.len());
        for row in 0..table.rows() {
            values.extend(table.row(row));
        }
        Array2::from_shape_vec((table.rows(), table.width()), values).expect("the rows are of one length")
    }
}

impl Table {
    pub fn rows(&self) -> usize {
        self.scales.len()
    }

    pub fn width(&self) -> usize {
        self.bytes.len() / self.rows()
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = f32> + use<> {
        let (scale, width) = (self.scales[row], self.width());
        self.bytes[row * width..][..width].iter().map(move |&byte| scale * f32::from(byte.cast_signed()))
    }
}
