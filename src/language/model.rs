//! The language model: what a line's words ask for, with calibrated probabilities.
//!
//! One pass of a small BERT `encoder` gives a vector for each piece of each word. The `heads` read from these where a
//! request begins and which words form spans, and from a request's pooled vectors what it wants. The weights are fitted
//! by `training/refit.py`, and `training/labels.md` defines what is predicted.

mod answers;
mod encoder;
mod heads;
mod layers;
mod scores;
mod spans;
#[cfg(test)]
mod tests;
mod vocabulary;
mod weights;

use std::{ops::Range, sync::LazyLock};

use ndarray::{Array1, Array2, s};
pub use scores::Scores;

use self::{answers::Answers, encoder::Encoder, heads::Heads, vocabulary::Vocabulary, weights::Weights};
use super::{
    label::{Form, Label, Stance, Tag, Whose},
    lexer::Word,
};
use crate::knowledge::AnswerId;

static WEIGHTS: LazyLock<Weights> = LazyLock::new(Weights::embedded);
static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::load(&WEIGHTS));
static ENCODER: LazyLock<Encoder> = LazyLock::new(|| Encoder::load(&WEIGHTS));
static PIECES: LazyLock<weights::Table> = LazyLock::new(|| WEIGHTS.table("pieces.weight"));
static HEADS: LazyLock<Heads> = LazyLock::new(|| Heads::load(&WEIGHTS));
/// Apart from the other heads, because it needs the lessons read.
static ANSWERS: LazyLock<Answers> = LazyLock::new(|| Answers::load(&WEIGHTS));

/// What the model makes of one request.
#[derive(Clone, Debug)]
pub struct Prediction {
    /// This and the spans count the words of the whole line.
    pub words: Range<usize>,
    pub spans: Vec<(Tag, Range<usize>)>,
    pub label: Scores<Label>,
    pub side: Scores<Whose>,
    pub form: Scores<Form>,
    /// The chance that it is about the opposite of the label's own sense.
    pub negated: f32,
    /// Supposing that it names a move or a command. It says nothing of a question or of small talk.
    pub stance: Scores<Stance>,
    topic: Array1<f32>,
    pieces: Vec<usize>,
}

impl Prediction {
    /// Which answer of the lessons it asks for, supposing that it asks for one.
    pub fn answers(&self) -> Scores<AnswerId> {
        ANSWERS.rank(self.topic.view(), &self.pieces)
    }

    /// Whether that answer should open with a yes, a no or neither.
    pub fn verdict(&self, answer: AnswerId) -> Scores<Option<bool>> {
        ANSWERS.verdict(self.topic.view(), &self.pieces, answer)
    }
}

/// One prediction for each request, in order. Together they cover all the words.
pub fn predict(words: &[Word]) -> Vec<Prediction> {
    let line = Encoded::of(words);
    let starts = line.starts();
    let mut edges: Vec<usize> = (0..words.len()).filter(|&word| word == 0 || starts[word] > 0.5).collect();
    edges.push(words.len());
    edges.windows(2).map(|edge| line.request(edge[0]..edge[1])).collect()
}

/// Some of a line's words, taken as one request and with no sight of the others.
pub fn predict_alone(words: &[Word], part: Range<usize>) -> Prediction {
    let mut prediction = Encoded::of(&words[part.clone()]).request(0..part.len());
    prediction.spans.iter_mut().for_each(|(_, span)| *span = span.start + part.start..span.end + part.start);
    Prediction { words: part, ..prediction }
}

/// A word's meaning out of any context, of length 1, if the model knows it whole.
pub fn word_vector(word: &str) -> Option<Array1<f32>> {
    let vector: Array1<f32> = PIECES.row(VOCABULARY.whole(word)?).collect();
    Some(&vector / vector.dot(&vector).sqrt())
}

/// A line after the encoder's pass.
struct Encoded {
    pieces: Vec<usize>,
    /// Where each word's pieces begin, and then where the last one's end.
    edges: Vec<usize>,
    /// A row for each piece.
    states: Array2<f32>,
}

impl Encoded {
    fn of(words: &[Word]) -> Self {
        Self::new(words.iter().map(|word| (word.model_text(), word.model_meaning())))
    }

    /// From each word's text and meaning.
    fn new<'a>(words: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let (mut pieces, mut meanings, mut edges) = (vec![VOCABULARY.start], vec![0], vec![1]);
        for (text, meaning) in words {
            pieces.extend(VOCABULARY.cut(text));
            meanings.resize(pieces.len(), VOCABULARY.meaning(meaning));
            edges.push(pieces.len());
        }
        Self { states: ENCODER.encode(&pieces, &meanings), pieces, edges }
    }

    /// A word is represented by its first piece.
    fn word_states(&self, words: Range<usize>) -> Array2<f32> {
        self.states.select(ndarray::Axis(0), &self.edges[words])
    }

    /// For each word, the chance that a new request begins there.
    fn starts(&self) -> Vec<f32> {
        HEADS.starts(self.word_states(0..self.edges.len() - 1).view())
    }

    fn request(&self, words: Range<usize>) -> Prediction {
        let pieces = self.edges[words.start]..self.edges[words.end];
        let [intent, topic] = HEADS.pool(self.states.slice(s![pieces.clone(), ..]));
        Prediction {
            spans: HEADS.tagger.spans(self.word_states(words.clone()).view(), intent.view(), words.start),
            label: HEADS.label.scores(intent.view()),
            side: HEADS.side.scores(intent.view()),
            form: HEADS.form.scores(intent.view()),
            negated: HEADS.negated.scores(intent.view()).total(|is_negated| is_negated),
            stance: HEADS.stance.scores(intent.view()),
            topic,
            pieces: self.pieces[pieces].to_vec(),
            words,
        }
    }
}
