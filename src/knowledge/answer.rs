//! What a lesson can say: one of its written answers, or something worked out.

use super::{Entry, Trial, Valuation, WrittenMove};
use crate::chess::Square;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Written(&'static Entry),
    Moves(Vec<WrittenMove>),
    Square(Square),
    Values(Valuation),
    Tried(Trial),
    TimeControl { minutes: u32, increment: u32 },
}
