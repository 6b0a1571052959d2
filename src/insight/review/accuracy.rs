//! Accuracy by Lichess's formulas, so that the figures can be set beside theirs.

use std::ops::Range;

use super::Review;
use crate::chess::Color;

impl Review {
    /// From 0 to 100; `None` for a side that made no move.
    pub fn accuracy(&self, color: Color) -> Option<f64> {
        self.accuracy_in(color, 0..self.moves.len())
    }

    /// The same for some plies only.
    pub fn accuracy_in(&self, color: Color, plies: Range<usize>) -> Option<f64> {
        let after_moves = self.moves.iter().map(|reviewed| reviewed.chance(color));
        let chances: Vec<f64> = [self.chance_at_start(color)].into_iter().chain(after_moves).collect();
        let rated = |ply: usize| (move_accuracy((chances[ply] - chances[ply + 1]).max(0.0)), volatility(&chances, ply));
        let moves: Vec<_> =
            self.moves_by(color).map(|it| it.ply).filter(|ply| plies.contains(ply)).map(rated).collect();
        (!moves.is_empty()).then(|| game_accuracy(&moves))
    }
}

fn move_accuracy(lost: f64) -> f64 {
    (103.1668 * (-0.043544 * lost).exp() - 2.1669).clamp(0.0, 100.0)
}

/// The harmonic mean lets one blunder show; the weighted one makes sharp moments count most.
fn game_accuracy(accuracies_and_weights: &[(f64, f64)]) -> f64 {
    let sum = |term: fn(f64, f64) -> f64| -> f64 {
        accuracies_and_weights.iter().map(|&(accuracy, weight)| term(accuracy, weight)).sum()
    };
    let weighted = sum(|accuracy, weight| accuracy * weight) / sum(|_, weight| weight);
    let harmonic = accuracies_and_weights.len() as f64 / sum(|accuracy, _| 1.0 / accuracy.max(1.0));
    f64::midpoint(weighted, harmonic)
}

/// The standard deviation of the winning chance over a window that ends with this ply.
fn volatility(chances: &[f64], ply: usize) -> f64 {
    let size = ((chances.len() - 1) / 10).clamp(2, 8);
    let window = &chances[(ply + 2).saturating_sub(size)..][..size];
    let mean = window.iter().sum::<f64>() / size as f64;
    let variance = window.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / size as f64;
    variance.sqrt().clamp(0.5, 12.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_scores_by_what_it_loses() {
        assert_eq!([0.0, 5.0, 15.0, 95.0].map(|lost| move_accuracy(lost).round()), [100.0, 81.0, 52.0, 0.0]);
    }

    #[test]
    fn a_game_averages_the_two_means() {
        // Weighted: (100 + 3 * 25) / 4 = 43.75. Harmonic: 2 / (1/100 + 1/25) = 40.
        assert!((game_accuracy(&[(100.0, 1.0), (25.0, 3.0)]) - 41.875).abs() < 1e-9);
    }

    #[test]
    fn swings_weigh_more_within_limits() {
        let chances = [50.0, 50.0, 56.0, 5.0];
        assert_eq!([0, 1, 2].map(|ply| volatility(&chances, ply)), [0.5, 3.0, 12.0]);
    }
}
