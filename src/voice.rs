//! A reply in a persona's words. Everything said here has already been decided and proven.

mod diagram;
mod graph;
mod naming;
mod phrasebook;
mod speaker;
mod speech;

pub use diagram::Diagram;
pub use graph::{Graph, GraphPoint};
pub(crate) use speaker::slots;
pub use speaker::{Memory, Scene, Speaker, Spoken};
pub use speech::{Part, Speech};
