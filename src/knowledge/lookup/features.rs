//! A question as hashed features, for the classifiers of answers and verdicts.

use super::{
    form::Form,
    question::Question,
    vocabulary::{Class, Vocabulary},
};
use crate::linear::{Features, hash, to_unit_length};

/// How far apart two concepts may stand and still count as a pair.
const PAIR_REACH: usize = 6;

/// The labels of the classifier of verdicts. Some questions have the form of a yes or no, and neither for an answer.
pub const VERDICTS: [Option<bool>; 3] = [Some(true), Some(false), None];

/// What tells one answer's questions from another's.
pub fn for_answer(question: &Question, vocabulary: &Vocabulary) -> Features {
    let form = if question.form == Form::YesOrNo { "yes or no" } else { "open" };
    let mut found = vec![(hash(&["form", form]), 0.3)];
    let stems: Vec<&str> = ["^"].into_iter().chain(question.stems.iter().map(String::as_str)).chain(["$"]).collect();
    found.extend(question.stems.iter().map(|stem| (hash(&["word", stem]), 0.6)));
    found.extend(stems.windows(2).map(|pair| (hash(&["words", pair[0], pair[1]]), 0.35)));
    for (at, term) in question.terms.iter().enumerate() {
        let (name, value) = (vocabulary.name(term.concept), value_of(vocabulary.class(term.concept)));
        found.push((hash(&["concept", name]), value));
        found.extend(term.is_target.then(|| (hash(&["target", name]), 1.0)));
        for (gap, later) in question.terms[at + 1..].iter().take(PAIR_REACH).enumerate() {
            let other = vocabulary.name(later.concept);
            found.extend(later.is_target.then(|| (hash(&["acts on", name, other]), 0.6)));
            found.extend((gap == 0).then(|| (hash(&["then", name, other]), 0.4)));
            let both = 0.45 * value * value_of(vocabulary.class(later.concept));
            found.push((hash(&["pair", name.min(other), name.max(other)]), both));
        }
    }
    to_unit_length(found)
}

/// What tells a yes from a no among the questions of one answer, given by its number.
pub fn for_verdict(question: &Question, answer: usize, vocabulary: &Vocabulary) -> Features {
    let concepts = question.terms.iter().map(|term| term.concept);
    let mut operators: Vec<&str> =
        concepts.filter(|&it| vocabulary.class(it) == Class::Operator).map(|it| vocabulary.name(it)).collect();
    operators.sort_unstable();
    let mut found = for_answer(question, vocabulary);
    found.extend([(hash(&["bias"]), 0.3), (hash(&operators), 0.5)]);
    let own = hash(&["answer", &answer.to_string()]);
    found.iter_mut().for_each(|(feature, _)| *feature ^= own);
    found
}

fn value_of(class: Class) -> f32 {
    match class {
        Class::Ignored => 0.0,
        Class::Light => 0.4,
        Class::Common => 0.7,
        Class::Plain | Class::Operator => 0.9,
        Class::Detail => 1.0,
        Class::Subject => 1.2,
    }
}
