//! The words of a remark that a reply may pick up: its subject, a thing offered, a name, the terms of a wager.

use std::ops::Range;

use super::{
    Matter, Sense, SmallTalk,
    cues::Cue,
    label::Tag,
    meaning::Meaning::{self, *},
    turning::{bare, without_marks},
    utterance::Utterance,
};

/// In words, the longest noun that is picked up, and the longest stake.
const LONGEST_NOUN: usize = 6;
const LONGEST_STAKE: usize = 20;

/// As typed.
pub struct Picked<'a> {
    pub object: Option<&'a str>,
    pub value: Option<&'a str>,
    /// A wager has terms, but who would owe what is not sure.
    pub has_unread_terms: bool,
}

pub fn subject(utterance: &Utterance) -> Option<Range<usize>> {
    utterance.spans(Tag::Subject).next().filter(|words| words.len() <= LONGEST_NOUN)
}

pub fn pick<'a>(kind: SmallTalk, utterance: &Utterance<'a>) -> Picked<'a> {
    if kind == SmallTalk::Wager {
        return stakes(utterance);
    }
    let typed = |tag| noun(utterance.spans(tag).next().filter(|it| it.len() <= LONGEST_NOUN)?, utterance);
    let takes_a_name =
        matches!(kind, SmallTalk::Correct | SmallTalk::Tell(Matter::Pet | Matter::Person | Matter::Home));
    let value = typed(Tag::Value).or_else(|| name_in(bare(utterance.typed())).filter(|_| takes_a_name));
    Picked { object: typed(Tag::Object), value, has_unread_terms: false }
}

pub fn noun<'a>(words: Range<usize>, utterance: &Utterance<'a>) -> Option<&'a str> {
    trimmed(utterance.line.typed(words))
}

/// A span runs to the end of a typed word, and so may hold its "'s". One of little words alone names nothing.
fn trimmed(typed: &str) -> Option<&str> {
    let typed = without_marks(typed);
    Some(["'s", "’s"].iter().find_map(|it| typed.strip_suffix(it)).unwrap_or(typed))
        .filter(|it| Sense::of(it).weight() > 0)
}

/// The first run of words with capitals, other than the opening one.
fn name_in(said: &str) -> Option<&str> {
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && Sense::of(word).weight() > 0;
    let (_, rest) = said.split_once(' ')?;
    let words = || rest.split_inclusive(' ');
    let start: usize = words().take_while(|it| !is_name(it)).map(str::len).sum();
    let length: usize = words().skip_while(|it| !is_name(it)).take_while(|it| is_name(it)).map(str::len).sum();
    trimmed(rest[start..start + length].split(',').next()?)
}

/// Only terms that are spelt out, as in "if I win, you wash up", are given a side. The model's spans may have the sides
/// reversed, so one is trusted only as the single stake of a plain bet.
fn stakes<'a>(utterance: &Utterance<'a>) -> Picked<'a> {
    let spelt = [Cue::UserWins, Cue::UserLoses].map(|it| following(it, utterance));
    let is_free = |at: &usize| spelt.iter().flatten().all(|(start, term)| !(*start..term.end).contains(at));
    let [prizes, stakes] = [Tag::Object, Tag::Value]
        .map(|tag| Vec::from_iter(utterance.spans(tag).filter(|words| words.clone().all(|at| is_free(&at)))));
    let may_open_a_term = |at: usize| {
        let word = &utterance.line.words()[at];
        matches!(word.meaning, And | But) || Cue::Party.length_at_start(&[&word.text]).is_some()
    };
    let has_more = !prizes.is_empty() || utterance.prediction.words.clone().filter(is_free).any(may_open_a_term);
    let terms = match (spelt.clone().map(|it| it.map(|(_, term)| term)), &stakes[..]) {
        (both @ [Some(_), Some(_)], _) => Some(both),
        _ if has_more => None,
        (terms, []) => Some(terms),
        ([None, None], [stake]) => Some([None, Some(stake.clone())]),
        _ => None,
    };
    match terms.filter(|it| it.iter().flatten().all(|words| words.len() <= LONGEST_STAKE)) {
        Some(terms) => {
            let [object, value] = terms.map(|words| noun(words?, utterance));
            Picked { object, value, has_unread_terms: false }
        }
        None => Picked { object: None, value: None, has_unread_terms: true },
    }
}

/// Where one result is named, and the words of what follows from it.
fn following(result: Cue, utterance: &Utterance) -> Option<(usize, Range<usize>)> {
    let all = utterance.prediction.words.clone();
    let words = &utterance.line.words()[..all.end];
    let texts: Vec<&str> = words.iter().map(|it| it.text.as_str()).collect();
    let is_joint = |meaning: Meaning| matches!(meaning, Mark(',') | And | But | Then);
    let (named, after) = all.clone().find_map(|at| Some((at, at + result.length_at_start(&texts[at..])?)))?;
    let start = (after..all.end).find(|&at| !is_joint(words[at].meaning))?;
    let ends_term = |&at: &usize| {
        matches!(words[at].meaning, Mark(_))
            || [Cue::UserWins, Cue::UserLoses].iter().any(|it| it.length_at_start(&texts[at..]).is_some())
    };
    let end = (start..all.end).find(ends_term).unwrap_or(all.end);
    let end = (start..end).rfind(|&at| !is_joint(words[at].meaning))? + 1;
    Some((named, start..end))
}
