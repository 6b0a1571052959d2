//! A reply in a persona's words. Everything said here has already been decided and proven.

pub mod check;
mod company;
mod analysis;
mod diagram;
mod graph;
mod mentions;
pub mod model;
mod naming;
mod phrasebook;
mod sentences;
mod speaker;
mod speech;

pub use analysis::Tense;
pub use diagram::Diagram;
pub use graph::{Graph, GraphPoint};
pub use phrasebook::FILES as PHRASE_FILES;
pub(crate) use speaker::slots;
pub use speaker::{Memory, Scene, Speaker, Spoken};
pub use speech::{Part, Speech};
