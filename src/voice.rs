//! A reply in a persona's words. Everything said here has already been decided and proven.

mod analysis;
mod appearance;
mod board;
mod card;
pub mod check;
mod company;
mod diagram;
mod doubt;
mod graph;
mod guidance;
mod insights;
mod legality;
mod mentions;
pub mod model;
mod naming;
mod narrator;
mod phrasebook;
mod play;
mod practice;
mod preferences;
mod records;
mod refusal;
mod retrospect;
mod review;
mod screen;
mod sentences;
mod speaker;
mod speech;
mod statement;
mod teaching;
mod training;
#[cfg(test)]
mod vocabulary;

pub use analysis::Tense;
pub use appearance::{Appearance, Canvas};
pub use card::voiced;
pub use diagram::{Arrow, ArrowKind, Diagram, figure};
pub use graph::{Graph, GraphPoint};
pub use guidance::names_a_square;
pub use narrator::Narrator;
pub use phrasebook::FILES as PHRASE_FILES;
pub(crate) use speaker::slots;
pub use speaker::{Memory, Scene, Speaker, Spoken};
pub use speech::{Part, Speech};
