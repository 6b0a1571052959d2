//! The shape of the weights' tables, and writing them as Rust.

use chessbot::tools::engine::trace::{Feature, fitted};

use crate::model::Weights;

const HEADER: &str = "\
//! The evaluation's weights, as (middlegame, endgame). Written by `examples/tune`.

use super::feature::Feature;

#[rustfmt::skip]
#[inline(always)]
pub const fn fitted(feature: Feature) -> &'static [(i16, i16)] {
    match feature {
";

/// The width of a row that is really a board, folded down the middle.
fn board_width(feature: Feature) -> Option<usize> {
    use Feature::*;
    matches!(feature, PawnSquare | KnightSquare | BishopSquare | RookSquare | QueenSquare | KingSquare).then_some(4)
}

/// Pairs of weights that should be alike: neighbouring squares, and neighbouring counts of moves.
pub fn neighbouring_slots() -> Vec<(usize, usize)> {
    use Feature::*;
    let mut pairs = Vec::new();
    for &feature in Feature::ALL {
        let length = fitted(feature).len();
        let is_curve = matches!(feature, KnightMobility | BishopMobility | RookMobility | QueenMobility);
        let Some(width) = board_width(feature).or(is_curve.then_some(length)) else { continue };
        let across = (1..length).filter(|index| index % width != 0).map(|index| (index - 1, index));
        let up = (width..length).map(|index| (index - width, index));
        pairs.extend(across.chain(up).map(|(a, b)| (feature.slot(a), feature.slot(b))));
    }
    pairs
}

pub fn weights_file(weights: &Weights) -> String {
    let rows: String = Feature::ALL.iter().map(|&feature| row(feature, weights)).collect();
    format!("{HEADER}{rows}    }}\n}}\n")
}

fn row(feature: Feature, weights: &Weights) -> String {
    let own = &weights[feature.slot(0)..][..fitted(feature).len()];
    let pairs: Vec<_> = own.iter().map(|[mg, eg]| format!("({}, {})", mg.round() as i16, eg.round() as i16)).collect();
    if pairs.len() <= 5 {
        return format!("        Feature::{feature:?} => &[{}],\n", pairs.join(", "));
    }
    let width = match feature {
        Feature::Shelter | Feature::Storm => 6,
        Feature::MinorThreat | Feature::RookThreat => 5,
        _ => board_width(feature).unwrap_or(8),
    };
    let lines: String = pairs.chunks(width).map(|line| format!("            {},\n", line.join(", "))).collect();
    format!("        Feature::{feature:?} => &[\n{lines}        ],\n")
}
