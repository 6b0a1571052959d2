//! What is true of a move or a position. Every claim is a [`Fact`], tested on the board before anything words it.

mod analyst;
mod assessment;
mod board;
mod direct;
mod drawbacks;
pub mod elements;
mod explanation;
mod fact;
mod haul;
mod judgement;
mod kind;
mod lapse;
mod moment;
mod motifs;
mod outcome;
mod plain;
mod plan;
mod quiet;
mod review;
mod step;
mod structure;
#[cfg(test)]
mod tests;
mod threats;

pub use analyst::{Analyst, Budget};
pub use assessment::{Assessment, Margin};
pub use board::profit;
pub use explanation::Explanation;
pub use fact::Fact;
pub use haul::Haul;
pub use judgement::{Cause, Fault, Grade, Judgement, Swing, Verdict};
pub use kind::Kind;
pub use moment::Moment;
pub use motifs::may_be_tactic;
pub use plan::plan;
pub use review::{Effort, Habit, Phase, Review, ReviewedMove, Standing};
pub use threats::Threats;
