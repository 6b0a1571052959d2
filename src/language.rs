//! A line of text to requests.

mod context;
mod mention;
mod polar;
mod premise;
mod request;

pub use context::{Asked, Context, Focus};
pub use mention::{Described, Men};
pub use polar::asks_yes_or_no;
pub use premise::{Premise, Slant};
pub use request::*;

/// The requests in a line. So far only moves in notation.
pub fn read(line: &str, _context: &Context) -> Vec<Request> {
    let readings = crate::chess::notation::readings(line);
    vec![if readings.is_empty() {
        Request::Unknown { maybe: None }
    } else {
        Request::Move { described: Described(readings), guessed: false }
    }]
}
