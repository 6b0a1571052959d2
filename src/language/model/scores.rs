//! Probabilities over a head's classes.

use ndarray::Array1;

use super::layers::softmax;

/// Classes with their probabilities, likeliest first. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Scores<T>(Vec<(T, f32)>);

impl<T: Copy> Scores<T> {
    /// The share of a class that is `None` goes to no other, so it can't make a wrong one look sure.
    pub(super) fn from_logits(classes: &[Option<T>], mut logits: Array1<f32>) -> Self {
        softmax(logits.view_mut());
        let mut scores: Vec<(T, f32)> =
            classes.iter().zip(logits).filter_map(|(class, chance)| Some(((*class)?, chance))).collect();
        scores.sort_by(|first, second| second.1.total_cmp(&first.1));
        Self(scores)
    }

    /// By Bayes's rule, once each class is known to be so many times as likely as it was in training.
    #[must_use]
    pub fn given(mut self, odds: impl Fn(T) -> f32) -> Self {
        let before = self.total(|_| true);
        self.0.iter_mut().for_each(|(class, chance)| *chance *= odds(*class));
        let scale = before / self.total(|_| true);
        self.0.iter_mut().for_each(|(_, chance)| *chance *= scale);
        self.0.sort_by(|first, second| second.1.total_cmp(&first.1));
        self
    }

    pub fn best(&self) -> (T, f32) {
        self.0[0]
    }

    pub fn ranked(&self) -> impl Iterator<Item = (T, f32)> {
        self.0.iter().copied()
    }

    /// The chance that it is any of the wanted classes.
    pub fn total(&self, wanted: impl Fn(T) -> bool) -> f32 {
        self.ranked().filter(|&(class, _)| wanted(class)).map(|(_, chance)| chance).sum()
    }
}
