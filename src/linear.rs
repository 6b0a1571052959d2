//! Linear classifiers over hashed features. `build.rs` fits them with `linear/fit.rs`, and the program looks weights up.

#[cfg(test)]
pub mod dice;
mod model;

pub use model::{Features, Weights, hash, to_unit_length};
