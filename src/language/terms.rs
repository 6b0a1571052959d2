//! The terms of a wager that spells them out: "if I win, you wash up".

use std::ops::Range;

use super::{
    cues::Cue,
    meaning::Meaning::{self, *},
    utterance::Utterance,
};

/// The words of what follows from one result, which is either `Cue::UserWins` or `Cue::UserLoses`.
pub fn following(result: Cue, utterance: &Utterance) -> Option<Range<usize>> {
    let all = utterance.prediction.words.clone();
    let words = &utterance.line.words()[..all.end];
    let texts: Vec<&str> = words.iter().map(|it| it.text.as_str()).collect();
    let is_joint = |meaning: Meaning| matches!(meaning, Mark(',') | And | But | Then);
    let after = all.clone().find_map(|at| Some(at + result.length_at_start(&texts[at..])?))?;
    let start = (after..all.end).find(|&at| !is_joint(words[at].meaning))?;
    let ends_term = |&at: &usize| {
        matches!(words[at].meaning, Mark(_))
            || [Cue::UserWins, Cue::UserLoses].iter().any(|it| it.length_at_start(&texts[at..]).is_some())
    };
    let end = (start..all.end).find(ends_term).unwrap_or(all.end);
    let end = (start..end).rfind(|&at| !is_joint(words[at].meaning))? + 1;
    Some(start..end)
}
