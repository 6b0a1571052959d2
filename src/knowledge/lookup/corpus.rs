//! Gathers the questions that each answer is known to answer. Used at build time.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::entry::{Entry, FILES};
use crate::linear::dice::Dice;

const QUESTIONS: [&str; 10] = [
    include_str!("../questions/board.yaml"),
    include_str!("../questions/pieces.yaml"),
    include_str!("../questions/check.yaml"),
    include_str!("../questions/special_moves.yaml"),
    include_str!("../questions/endings.yaml"),
    include_str!("../questions/records.yaml"),
    include_str!("../questions/tactics.yaml"),
    include_str!("../questions/strategy.yaml"),
    include_str!("../questions/endgames.yaml"),
    include_str!("../questions/improving.yaml"),
];

/// Ways to ask for a lesson's introduction, with `_` for its name.
const BY_NAME: [&str; 6] = [
    "_",
    "what is _",
    "what does the word _ mean in chess",
    "could you explain _ in simple terms",
    "define _ for me",
    "tell me about _",
];
/// Wordings drawn from a sample that offers choices.
const DRAWS: usize = 3;

#[derive(Deserialize)]
pub struct Lesson {
    pub id: String,
    #[serde(default)]
    pub names: Vec<String>,
    pub answers: Vec<Entry>,
}

pub struct Asked {
    /// Counted through all the lessons.
    pub answer: usize,
    pub text: String,
    pub verdict: Option<bool>,
}

pub fn lessons() -> Result<Vec<Lesson>, serde_yaml::Error> {
    let files: Result<Vec<Vec<Lesson>>, _> = FILES.iter().map(|yaml| serde_yaml::from_str(yaml)).collect();
    Ok(files?.into_iter().flatten().collect())
}

/// Each answer with its lesson, in the order of their numbers.
pub fn answers(lessons: &[Lesson]) -> impl Iterator<Item = (&Lesson, &Entry)> {
    lessons.iter().flat_map(|lesson| lesson.answers.iter().map(move |entry| (lesson, entry)))
}

/// The lessons' own samples, and their names as questions for their introductions.
pub fn samples(lessons: &[Lesson]) -> Vec<Asked> {
    let (mut asked, mut dice) = (Vec::new(), Dice::default());
    for (answer, (lesson, entry)) in answers(lessons).enumerate() {
        if std::ptr::eq(entry, &lesson.answers[0]) {
            let by_name = lesson.names.iter().take(2).flat_map(|name| BY_NAME.map(|it| it.replace('_', name)));
            asked.extend(by_name.map(|text| Asked { answer, text, verdict: None }));
        }
        for (sample, verdict) in entry.questions() {
            let mut wordings = vec![super::words::plain_wording(sample)];
            wordings.extend((1..DRAWS).filter(|_| sample.contains(['|', '('])).map(|_| draw(sample, &mut dice)));
            asked.extend(wordings.into_iter().map(|text| Asked { answer, text, verdict }));
        }
    }
    asked
}

fn draw(sample: &str, dice: &mut Dice) -> String {
    let chosen = sample.split(' ').filter_map(|word| {
        let choices: Vec<&str> = word.trim_matches(['(', ')']).split('|').collect();
        (!word.starts_with('(') || dice.below(2) == 0).then(|| choices[dice.below(choices.len())])
    });
    chosen.collect::<Vec<_>>().join(" ").replace('_', " ")
}

/// The questions in people's own words, which are filed by lesson and then by the answer's opening words.
pub fn natural(lessons: &[Lesson]) -> Result<Vec<Asked>, String> {
    let mut asked = Vec::new();
    for file in QUESTIONS {
        let file: BTreeMap<String, BTreeMap<String, String>> =
            serde_yaml::from_str(file).map_err(|error| error.to_string())?;
        for (id, opening, lines) in file.iter().flat_map(|(id, it)| it.iter().map(move |(key, it)| (id, key, it))) {
            let fitting =
                answers(lessons).enumerate().filter(|(_, it)| it.0.id == *id && it.1.say.starts_with(opening));
            let [(answer, _)] = fitting.collect::<Vec<_>>()[..] else {
                return Err(format!("exactly one answer of the lesson {id} must begin {opening:?}"));
            };
            asked.extend(lines.lines().map(|line| {
                let (verdict, text) = match line.split_once(": ") {
                    Some((word @ ("yes" | "no"), text)) => (Some(word == "yes"), text),
                    _ => (None, line),
                };
                Asked { answer, text: text.to_owned(), verdict }
            }));
        }
    }
    Ok(asked)
}
