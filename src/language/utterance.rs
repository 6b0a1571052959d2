//! One request's share of a line: its words, and what the model makes of them.

use std::ops::Range;

use super::{
    Context, Form, Label,
    clause::{Clause, clauses},
    commitment::SURE_TO_ACT,
    cues::Cue,
    label::{Stance, Tag, Whose},
    lexer::{Line, Token},
    meaning::Meaning,
    model::Prediction,
};
use crate::chess::Color;

#[derive(Clone)]
pub struct Utterance<'a> {
    pub line: &'a Line,
    pub prediction: Prediction,
    pub tokens: Vec<Token>,
    pub context: &'a Context<'a>,
}

impl<'a> Utterance<'a> {
    pub fn new(line: &'a Line, mut prediction: Prediction, context: &'a Context<'a>) -> Self {
        prediction.label = prediction.label.given(|label| context.odds_of(label));
        complete_spans(line, &mut prediction);
        mark_exceptions(line, &mut prediction);
        Self { tokens: line.tokens(prediction.words.clone()), line, prediction, context }
    }

    pub fn typed(&self) -> &'a str {
        self.line.typed(self.prediction.words.clone())
    }

    pub fn clauses(&self) -> Vec<Clause<'_>> {
        clauses(&self.tokens)
    }

    pub fn has(&self, wanted: impl Fn(Meaning) -> bool) -> bool {
        self.tokens.iter().any(|token| wanted(token.meaning))
    }

    pub fn says(&self, cue: Cue) -> bool {
        cue.is_in(&self.tokens)
    }

    pub fn chance(&self, wanted: impl Fn(Label) -> bool) -> f32 {
        self.prediction.label.total(wanted)
    }

    pub fn chance_of_order(&self) -> f32 {
        self.prediction.stance.total(|stance| stance == Stance::Order)
    }

    pub fn side(&self) -> Option<Color> {
        match self.prediction.side.best().0 {
            Whose::Me => Some(self.context.seat),
            Whose::Bot => Some(!self.context.seat),
            Whose::White => Some(Color::White),
            Whose::Black => Some(Color::Black),
            Whose::Unsaid | Whose::Both => None,
        }
    }

    pub fn form(&self) -> Form {
        self.prediction.form.best().0
    }

    pub fn is_negated(&self) -> bool {
        self.prediction.negated > 1.0 - self.prediction.negated
    }

    pub fn is_sure_of_polarity(&self) -> bool {
        self.prediction.negated.max(1.0 - self.prediction.negated) >= SURE_TO_ACT
    }

    /// The words of each span with this tag.
    pub fn spans(&self, tag: Tag) -> impl Iterator<Item = Range<usize>> {
        self.prediction.spans.iter().filter(move |(it, _)| *it == tag).map(|(_, words)| words.clone())
    }

    /// The runs of words that are in no span.
    pub fn unmarked(&self) -> Vec<Vec<Token>> {
        let (mut start, mut runs) = (self.prediction.words.start, Vec::new());
        for (_, words) in &self.prediction.spans {
            runs.push(self.line.tokens(start..words.start));
            start = words.end;
        }
        runs.push(self.line.tokens(start..self.prediction.words.end));
        runs
    }

    /// A name or a value, as typed.
    pub fn value(&self) -> Option<&'a str> {
        let typed = self.line.typed(self.spans(Tag::Value).next()?);
        Some(typed.trim_matches(|symbol: char| symbol.is_ascii_punctuation())).filter(|it| !it.is_empty())
    }

    pub fn file_name(&self) -> Option<String> {
        self.tokens.iter().find(|token| token.meaning == Meaning::FileName).map(|token| token.text.clone())
    }
}

/// No phrase ends in "the" or "on", or between "rank" and its number, so a span that does runs on.
fn complete_spans(line: &Line, prediction: &mut Prediction) {
    use Meaning::*;
    let goes_on = |last: usize| match (line.words()[last].meaning, line.words()[last + 1].meaning) {
        (_, Mark(_) | And | But) => false,
        (The | On, _) | (RankWord, Number(_)) | (FileWord, File(_)) | (Ordinal(_), RankWord) | (File(_), FileWord) => {
            true
        }
        (Light, Light) | (Dark, Dark) => true,
        (Light | Dark | Left | Right | Other | File(_) | Possessive, Piece(_) | Man) => true,
        (My | Your | White | Black | A, Piece(_) | Man) => true,
        _ => false,
    };
    let limits: Vec<usize> =
        prediction.spans.iter().skip(1).map(|(_, it)| it.start).chain([prediction.words.end]).collect();
    for ((_, span), limit) in prediction.spans.iter_mut().zip(limits) {
        while span.end < limit && goes_on(span.end - 1) {
            span.end += 1;
        }
    }
}

/// What follows "except" is left out, however it was marked.
fn mark_exceptions(line: &Line, prediction: &mut Prediction) {
    for (tag, span) in &mut prediction.spans {
        let before: Vec<&str> =
            line.words()[span.start.saturating_sub(2)..span.start].iter().map(|it| &*it.text).collect();
        let is_left_out =
            (0..before.len()).any(|at| Cue::Except.length_at_start(&before[at..]) == Some(before.len() - at));
        if is_left_out && matches!(tag, Tag::Subject | Tag::Object) {
            *tag = Tag::Except;
        }
    }
}
