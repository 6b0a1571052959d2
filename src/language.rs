//! A line of text to requests. No other module reads English.
//!
//! The `lexer` makes a `Line` of words with meanings. The `model` reads them once, and says what each request in the line
//! is for and which words play which part. The `grammar` reads those words as moves, pieces and squares. `commitment`
//! decides whether anything that was named is done, and `reading` holds the order of it all.

mod aid;
mod amendment;
mod answer;
mod claim;
mod clause;
mod command;
mod commitment;
mod context;
mod cues;
mod description;
mod gist;
mod grammar;
mod guard;
mod insights;
mod intent;
mod label;
mod lesson;
mod lexer;
mod lexicon;
mod meaning;
mod meant_move;
mod mention;
mod model;
mod numbers;
mod passage;
mod pasted;
mod path;
mod picking;
mod play;
mod practice;
mod question;
mod reading;
mod remark;
mod request;
mod screen;
mod sense;
mod side;
mod splitting;
#[cfg(test)]
mod tests;
mod time_control;
mod training;
mod turn;
mod turning;
mod utterance;
mod written;

pub use aid::{Aid, Odds};
pub use claim::speaks_of_the_game;
pub use command::rating_in;
pub use context::{Asked, Context, Focus};
pub use description::{MoveDescription, PieceFilter};
pub use grammar::Perspective;
pub use insights::{ExampleChoice, InsightsRequest, ReportPart, ReportRequest};
pub use label::{Aspect, Form, Label, Matter, SmallTalk};
pub use lexer::Line;
pub use mention::Mention;
pub use path::Files;
pub use practice::{Difficulty, PracticeRequest, PuzzleRequest};
pub use question::{Anchor, Event, Locus, Notion, Question, Timing};
pub use reading::Reader;
pub use remark::{Asks, Owner, Remark};
pub use request::*;
pub use screen::ScreenQuestion;
pub use sense::Sense;
pub use training::{Chapters, DrillChoice, GuessRequest, RepertoireAction, TrainingRequest};
pub use turning::turned;
pub use written::is_move as is_written_move;
