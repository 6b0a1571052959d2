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
    Picked { object: typed(Tag::Object), value }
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

/// Terms that are spelt out, as in "if I win, you wash up", outrank the model's spans.
fn stakes<'a>(utterance: &Utterance<'a>) -> Picked<'a> {
    let [prize, stake] = [Cue::UserWins, Cue::UserLoses].map(|it| following(it, utterance));
    let is_free = |words: &Range<usize>| {
        [&prize, &stake].into_iter().flatten().all(|it| it.end <= words.start || words.end <= it.start)
    };
    let [marked_prize, marked_stake] = [Tag::Object, Tag::Value].map(|tag| utterance.spans(tag).find(is_free));
    // "Loser [buys the drinks]" is no stake without the rest of its sentence.
    let is_party = |at: usize| Cue::Party.length_at_start(&[&utterance.line.words()[at].text]).is_some();
    let is_half =
        stake.is_none() && marked_stake.as_ref().is_some_and(|it| (it.start.saturating_sub(2)..it.start).any(is_party));
    let typed = |words: Option<Range<usize>>| noun(words.filter(|it| it.len() <= LONGEST_STAKE)?, utterance);
    let value = if is_half { Some(bare(utterance.typed())) } else { typed(stake.or(marked_stake)) };
    Picked { object: typed(prize.or(marked_prize)), value }
}

/// The words of what follows from one result.
fn following(result: Cue, utterance: &Utterance) -> Option<Range<usize>> {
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
