//! Fits the weights of the difficulty to rated puzzles, by least squares.

use chessbot::tools::puzzles::{DIFFICULTY_TERMS as TERMS, Puzzle, difficulty_terms};

type Terms = [f64; TERMS];

pub struct Fit {
    pub weights: Terms,
    pub correlation: f64,
    pub mean_error: f64,
}

/// Least squares alone would draw every estimate towards the middle, and leave none for the ends of the scale. So the
/// estimates are then stretched to the spread of the true ratings.
pub fn fit(puzzles: impl Iterator<Item = Puzzle>) -> Fit {
    let sample = |puzzle: Puzzle| (difficulty_terms(&puzzle.position(), puzzle.solution()), f64::from(puzzle.rating));
    let samples: Vec<(Terms, f64)> = puzzles.map(sample).collect();
    let mean = |value: &dyn Fn(&Terms, f64) -> f64| {
        samples.iter().map(|(terms, rating)| value(terms, *rating)).sum::<f64>() / samples.len() as f64
    };
    let products =
        std::array::from_fn(|row| std::array::from_fn(|column| mean(&|terms, _| terms[row] * terms[column])));
    let plain = solve(products, std::array::from_fn(|row| mean(&|terms, rating| terms[row] * rating)));

    let middle = mean(&|_, rating| rating);
    let explained = mean(&|terms, _| (dot(terms, &plain) - middle).powi(2));
    let correlation = (explained / mean(&|_, rating| (rating - middle).powi(2))).sqrt();
    let mut weights = plain.map(|weight| weight / correlation);
    weights[0] += middle - middle / correlation;
    Fit { weights, correlation, mean_error: mean(&|terms, rating| (dot(terms, &weights) - rating).abs()) }
}

fn dot(a: &Terms, b: &Terms) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination, which needs no pivoting for a matrix of products.
fn solve(mut matrix: [Terms; TERMS], mut sums: Terms) -> Terms {
    for pivot in 0..TERMS {
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = std::array::from_fn(|column| matrix[row][column] - factor * matrix[pivot][column]);
            sums[row] -= factor * sums[pivot];
        }
    }
    std::array::from_fn(|row| sums[row] / matrix[row][row])
}
