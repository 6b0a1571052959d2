//! A player's tastes.

use serde::{Deserialize, Serialize};

/// Leanings among moves that are about as good as each other, each from -1 (dislikes) to 1 (loves).
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    /// Checks, threats and moves towards the enemy king.
    pub attacking: f32,
    /// Castling, guarded pieces and an unbroken pawn cover.
    pub solid: f32,
    /// Taking material.
    pub greedy: f32,
    /// Even exchanges.
    pub trading: f32,
}
