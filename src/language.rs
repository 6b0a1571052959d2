//! A line of text to requests.

mod context;
mod mention;
mod request;

pub use context::{Asked, Context, Focus};
pub use mention::{Described, Men};
pub use request::*;
