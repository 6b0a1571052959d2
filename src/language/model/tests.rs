use std::{collections::HashMap, fmt::Debug};

use serde::Deserialize;

use super::*;
use crate::language::Line;

/// What the trainer made of a line, stored beside the weights so that the two are always of one fit.
#[derive(Deserialize)]
struct Probe {
    /// The text and the meaning of each.
    words: Vec<(String, String)>,
    tags: Vec<usize>,
    starts: Vec<f32>,
    /// For each head, the likeliest class and its chance.
    best: HashMap<String, (usize, f32)>,
}

const TOLERANCE: f32 = 2e-3;

impl Probe {
    fn check<T: Copy + PartialEq + Debug>(&self, head: &str, classes: &[Option<T>], scores: &Scores<T>) {
        let (class, wanted) = self.best[head];
        let found = scores.total(|it| Some(it) == classes[class]);
        assert!((found - wanted).abs() < TOLERANCE, "{head} of {:?}: {found}, not {wanted}", self.words);
    }
}

#[test]
fn computes_what_the_trainer_did() {
    let probes: Vec<Probe> = WEIGHTS.list("probes").map(|row| serde_json::from_str(row).unwrap()).collect();
    assert!(probes.len() >= 36);
    for probe in probes {
        let line = Encoded::new(probe.words.iter().map(|(text, meaning)| (text.as_str(), meaning.as_str())));
        let found = line.request(0..probe.words.len());
        probe.check("label", &HEADS.label.classes, &found.label);
        probe.check("side", &HEADS.side.classes, &found.side);
        probe.check("form", &HEADS.form.classes, &found.form);
        probe.check("stance", &HEADS.stance.classes, &found.stance);
        probe.check("answer", &ANSWERS.ids, &found.answers());
        let answer = ANSWERS.ids[probe.best["answer"].0].unwrap();
        probe.check("verdict", &answers::VERDICTS.map(Some), &found.verdict(answer));

        let (polarity, chance) = probe.best["polarity"];
        let negated = if polarity == 1 { chance } else { 1.0 - chance };
        assert!((found.negated - negated).abs() < TOLERANCE, "{:?}", probe.words);
        let places = probe.tags.iter().map(|&tag| HEADS.tagger.places[tag]);
        assert_eq!(found.spans, spans::gather(places, 0), "{:?}", probe.words);
        let gaps = line.starts().into_iter().zip(&probe.starts).map(|(found, wanted)| (found - wanted).abs());
        assert!(gaps.fold(0.0, f32::max) < TOLERANCE, "{:?}", probe.words);
    }
}

#[test]
fn every_label_that_it_gives_is_one_of_ours() {
    let strange: Vec<&str> = WEIGHTS.list("labels").filter(|name| Label::from_name(name).is_none()).collect();
    assert_eq!(strange, [""; 0]);
}

/// Answers are known by their place in a lesson, so one put in before others would shift them all.
#[test]
fn the_lessons_answers_stand_where_they_did_when_it_was_fitted() {
    for (row, id) in WEIGHTS.list("answers").zip(&ANSWERS.ids) {
        let opening = row.splitn(3, '\t').last().unwrap();
        assert!(id.is_some_and(|id| id.entry().say.starts_with(opening)), "{row:?} has moved: refit the model");
    }
}

#[test]
fn requests_cover_the_words_of_any_line() {
    let long = "why zxqv ".repeat(150);
    for text in ["", "?", "undo that and play Nf3", "♞ 将棋 naïve", &"x".repeat(90), &long] {
        let line = Line::new(text);
        let covered: Vec<usize> = predict(line.words()).into_iter().flat_map(|it| it.words).collect();
        assert_eq!(covered, Vec::from_iter(0..line.words().len()));
        let whole = predict_alone(line.words(), 0..line.words().len());
        assert!((whole.label.total(|_| true) - 1.0).abs() < TOLERANCE, "{text}");
        assert!((whole.answers().total(|_| true) - 1.0).abs() < TOLERANCE, "{text}");
    }
}
