//! What groups of pieces are worth.

use crate::chess::Role;

/// Pieces with their numbers: "two rooks", "a bishop and a pawn".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Army(pub Vec<(u32, Role)>);

impl Army {
    /// In pawns.
    pub fn value(&self) -> u32 {
        self.0.iter().map(|&(count, role)| count * role.value().unsigned_abs()).sum()
    }
}

/// An army to be priced, perhaps against another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valuation {
    pub army: Army,
    pub against: Option<Army>,
}
