//! Which runs of a request's words are its subject, its place, its moves and so on.

use std::ops::Range;

use ndarray::{ArrayView1, ArrayView2};

use super::{
    layers::{Linear, silu},
    weights::Weights,
};
use crate::language::label::Tag;

/// Where a word stands in relation to the spans.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Outside,
    Begins(Tag),
    Continues(Tag),
}

pub struct Tagger {
    linear: Linear,
    /// With `request` and `tag`, a small network that reads the word in the light of what its request asks.
    word: Linear,
    request: Linear,
    tag: Linear,
    pub places: Vec<Place>,
}

impl Place {
    fn from_name(name: &str) -> Self {
        match name.split_once('-').map(|(place, tag)| (place, Tag::from_name(tag))) {
            Some(("B", Some(tag))) => Self::Begins(tag),
            Some(("I", Some(tag))) => Self::Continues(tag),
            _ => Self::Outside,
        }
    }

    fn may_follow(self, last: Self) -> bool {
        match self {
            Self::Continues(tag) => last == self || last == Self::Begins(tag),
            Self::Outside | Self::Begins(_) => true,
        }
    }
}

impl Tagger {
    pub fn load(weights: &Weights) -> Self {
        Self {
            linear: Linear::load(weights, "heads.tag"),
            word: Linear::load(weights, "tagger.word"),
            request: Linear::load(weights, "tagger.request"),
            tag: Linear::load(weights, "tagger.tag"),
            places: weights.list("tags").map(Place::from_name).collect(),
        }
    }

    /// `first` is the number in the line of the first of these words.
    pub fn spans(&self, words: ArrayView2<f32>, intent: ArrayView1<f32>, first: usize) -> Vec<(Tag, Range<usize>)> {
        let in_request = (self.word.apply_to_rows(words) + self.request.apply(intent)).mapv_into(silu);
        let logits = self.linear.apply_to_rows(words) + self.tag.apply_to_rows(in_request.view());
        gather(self.likeliest(logits.view()), first)
    }

    /// Viterbi's algorithm: the best places for the words among those that make well-formed spans.
    fn likeliest(&self, logits: ArrayView2<f32>) -> Vec<Place> {
        let mut paths = vec![(0.0, Vec::new())];
        for word in logits.rows() {
            paths = self.extend(&paths, word);
        }
        best(paths.iter()).map_or_else(Vec::new, |(_, places)| places.clone())
    }

    /// For each place that the next word may take, the best path that ends so.
    fn extend(&self, paths: &[Path], word: ArrayView1<f32>) -> Vec<Path> {
        let extended = self.places.iter().zip(word).filter_map(|(&place, logit)| {
            let open = paths.iter().filter(|(_, it)| place.may_follow(it.last().copied().unwrap_or(Place::Outside)));
            best(open).map(|(score, places)| (score + logit, [places, &[place][..]].concat()))
        });
        extended.collect()
    }
}

/// The places of the words so far, after the sum of their logits.
type Path = (f32, Vec<Place>);

fn best<'a>(paths: impl Iterator<Item = &'a Path>) -> Option<&'a Path> {
    paths.max_by(|first, second| first.0.total_cmp(&second.0))
}

pub fn gather(places: impl IntoIterator<Item = Place>, first: usize) -> Vec<(Tag, Range<usize>)> {
    let mut spans: Vec<(Tag, Range<usize>)> = Vec::new();
    for (word, place) in (first..).zip(places) {
        match (place, spans.last_mut()) {
            (Place::Begins(tag), _) => spans.push((tag, word..word + 1)),
            (Place::Continues(_), Some((_, words))) => words.end = word + 1,
            _ => {}
        }
    }
    spans
}
