//! Fits the classifiers of answers and verdicts. Used at build time.

use std::collections::BTreeMap;

use super::{
    corpus::{self, Asked},
    features::{self, VERDICTS},
    form::Form,
    question::Question,
    vocabulary::Vocabulary,
    words,
};
use crate::linear::fit::{Output, Recipe};

/// A word of the questions that is rarer than this may be a typo, and is read as one.
const LEAST_USES: usize = 2;

/// `others` are lines that ask for no lesson, which get the last label.
pub fn files(others: &[&str]) -> Result<[Output; 3], String> {
    let lessons = corpus::lessons().map_err(|error| error.to_string())?;
    let texts: Vec<&str> = corpus::answers(&lessons).map(|(_, entry)| entry.say.as_str()).collect();
    let (samples, natural) = (corpus::samples(&lessons), corpus::natural(&lessons)?);
    let trusted = texts.iter().copied().chain(samples.iter().map(|it| it.text.as_str()));
    let known = known_words(trusted, natural.iter().map(|it| it.text.as_str()).chain(others.iter().copied()));
    let vocabulary = Vocabulary::load(lessons.iter().map(|it| (it.id.as_str(), it.names.as_slice())), &known);

    let read = |text: &str| Question::read(text, &vocabulary);
    // A sample counts twice, as it says what its answer is meant for.
    let asked: Vec<(&Asked, Question)> =
        samples.iter().chain(&samples).chain(&natural).map(|it| (it, read(&it.text))).collect();
    let statements = texts.iter().enumerate().chain(others.iter().map(|line| (texts.len(), line)));
    let answers = (asked.iter().map(|(it, question)| (it.answer, features::for_answer(question, &vocabulary))))
        .chain(statements.map(|(label, text)| (label, features::for_answer(&read(text), &vocabulary))));
    let verdicts = asked.iter().filter(|(_, question)| question.form == Form::YesOrNo).filter_map(|(it, question)| {
        let label = VERDICTS.iter().position(|&label| label == it.verdict.map(|yes| yes != question.inverted))?;
        Some((label, features::for_verdict(question, it.answer, &vocabulary)))
    });
    let of_answers = Recipe {
        labels: texts.len() + 1,
        first_rate: 9.0,
        most_emphasis: 1.0,
        rarity_power: 0.0,
        least_error: 0.005,
        distracts: true,
    };
    let of_verdicts = Recipe { labels: VERDICTS.len(), first_rate: 2.0, distracts: false, ..of_answers };
    Ok([
        ("answers.bin", of_answers.fit(answers)),
        ("verdicts.bin", of_verdicts.fit(verdicts)),
        ("question_words.txt", known.into()),
    ])
}

/// The words that are no typos, separated by spaces.
fn known_words<'a>(trusted: impl Iterator<Item = &'a str>, typed: impl Iterator<Item = &'a str>) -> String {
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for (text, count) in trusted.map(|text| (text, LEAST_USES)).chain(typed.map(|text| (text, 1))) {
        for word in words::split(&words::fold(text)) {
            *uses.entry(word.to_owned()).or_default() += count;
        }
    }
    uses.retain(|word, count| *count >= LEAST_USES && word != words::CLAUSE_END);
    uses.into_keys().collect::<Vec<_>>().join(" ")
}
