//! What is true of a move or a position. Every claim is a [`Fact`], tested on the board before anything words it.

mod analyst;
mod assessment;
mod board;
mod contrast;
mod difficulty;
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
mod opinion;
mod outcome;
mod pawn_play;
mod plain;
mod plan;
mod posts;
mod praise;
mod quiet;
mod review;
mod solution;
mod step;
mod structure;
mod technique;
#[cfg(test)]
mod tests;
mod threats;
mod trading;

pub use analyst::{Analyst, Budget};
pub use assessment::{Assessment, Margin};
pub use board::{profit, winning_capture};
pub use contrast::Concession;
pub use difficulty::difficulty;
#[cfg(feature = "tools")]
pub use difficulty::{TERMS as DIFFICULTY_TERMS, terms as difficulty_terms};
pub use explanation::Explanation;
pub use fact::Fact;
pub use haul::Haul;
pub use judgement::{Cause, Fault, Grade, Judgement, Swing, Verdict};
pub use kind::Kind;
pub use moment::Moment;
pub use motifs::may_be_tactic;
pub use opinion::Revision;
pub use plan::plan;
pub use praise::Praise;
pub use review::{Effort, Habit, Phase, Review, ReviewedMove, Standing};
pub use solution::themes;
pub use structure::CENTRE;
pub use threats::Threats;
