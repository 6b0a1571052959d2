//! `chessbot perft`: the usual test of a move generator.

use super::{Finish, output};
use crate::chess::Position;

/// Deeper counts would take centuries.
const DEEPEST: i64 = 20;

#[derive(clap::Args)]
pub struct Perft {
    /// How many half-moves deep to count
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST))]
    depth: u32,
    /// Count from this position instead of the start
    #[arg(long)]
    fen: Option<Position>,
}

impl Perft {
    /// Prints the count after each first move, which shows where two programs differ, and then the total.
    pub fn run(self) -> Finish {
        let position = self.fen.unwrap_or_default();
        let Some(deeper) = self.depth.checked_sub(1) else { return Ok(output::print_line("1")?) };
        let mut total = 0;
        for mv in position.legal_moves() {
            let count = position.play(mv).perft(deeper);
            output::print_line(&format!("{}: {count}", position.uci(mv)))?;
            total += count;
        }
        Ok(output::print_line(&total.to_string())?)
    }
}
