//! A card's facts, examples and lorebook as topics of small talk.

use std::collections::BTreeSet;

use super::first_person::Pronouns;
use super::portrait::{Fact, Portrait, is_rule, sayable};
use super::source::{exchanges, marked};
use super::words::{CHARACTER, Subject, Token, USER, WORDS, tokens, words};
use crate::persona::{CardText, LoreEntry, Persona, Topic};
use crate::voice::mentions::{Mention, mentions};
use crate::voice::sentences;

const MOST_EXAMPLES: usize = 20;
const MOST_LORE_ENTRIES: usize = 140;
const MOST_NAMES_TRIED: usize = 50;
const MOST_NAMES: usize = 10;
const LINES_IN_A_TOPIC: usize = 40;
const LONGEST_ANSWER: usize = 240;

pub fn of(persona: &Persona, portrait: &Portrait) -> Vec<Topic> {
    let chats = persona.example_dialogues.iter().take(MOST_EXAMPLES).chain([&persona.description]);
    let examples = chats.flat_map(|chat| exchanges(&marked(chat, &persona.name))).take(MOST_EXAMPLES);
    let lore =
        persona.lorebook.entries().iter().take(MOST_LORE_ENTRIES).filter_map(|entry| from_lore(entry, &persona.name));
    let loose: Vec<&Fact> = portrait.facts.iter().filter(|fact| fact.subjects.is_empty()).collect();

    let mut topics: Vec<Topic> = WORDS.subjects.iter().filter_map(|subject| on_subject(subject, portrait)).collect();
    topics.extend(loose.chunks(LINES_IN_A_TOPIC).map(|facts| topic(Vec::new(), facts.iter().map(|it| &it.said))));
    topics.extend(examples.filter_map(|(asked, answer)| from_example(&asked, &answer)).chain(lore));
    topics.extend(on_names(portrait));
    topics
}

/// For "what are you like?", where the card doesn't say.
pub fn character(said: &String) -> Topic {
    topic(WORDS.subject_labelled("personality").map(|it| it.asks.clone()).unwrap_or_default(), [said])
}

fn topic<'s>(about: Vec<String>, lines: impl IntoIterator<Item = &'s String>) -> Topic {
    Topic { about, say: lines.into_iter().map(|line| CardText::new(line)).collect(), ..Topic::default() }
}

/// The facts that are most plainly on it come first. A question of looks is answered by any part of them.
fn on_subject(subject: &'static Subject, portrait: &Portrait) -> Option<Topic> {
    let place = |fact: &Fact| {
        let is_part = || subject.is("appearance") && fact.subjects.iter().any(|it| it.item.is_some());
        let place = fact.subjects.iter().position(|&it| std::ptr::eq(it, subject));
        place.or_else(|| is_part().then_some(usize::MAX)).map(|place| (!fact.is_own(), place))
    };
    let mut facts: Vec<&Fact> = portrait.facts.iter().filter(|fact| place(fact).is_some()).collect();
    facts.sort_by_key(|fact| place(fact));
    let nouns = facts.iter().filter(|_| subject.item.is_some()).flat_map(|fact| words(&fact.said));
    let nouns: BTreeSet<String> = nouns.filter(|word| subject.nouns.contains(word)).collect();
    let mut topic = topic(subject.asks.iter().cloned().chain(nouns).collect(), facts.iter().map(|fact| &fact.said));
    if subject.is("backstory") {
        topic.tales = std::mem::take(&mut topic.say);
    }
    (subject.is_exact || !facts.is_empty()).then_some(topic)
}

/// A topic for each thing that the facts name with a capital, more than once.
fn on_names(portrait: &Portrait) -> impl Iterator<Item = Topic> {
    let is_name = |it: &Token| it.gap == " " && it.written.starts_with(char::is_uppercase) && it.word.len() > 3;
    let names = portrait.facts.iter().flat_map(|fact| tokens(&fact.said).into_iter().skip(1).filter(is_name));
    let names: BTreeSet<String> = names.map(|name| name.word).collect();
    let about = |name: String| {
        let facts = portrait.facts.iter().filter(|fact| words(&fact.said).contains(&name));
        topic(vec![name.clone()], facts.map(|fact| &fact.said))
    };
    names.into_iter().take(MOST_NAMES_TRIED).map(about).filter(|topic| topic.say.len() > 1).take(MOST_NAMES)
}

/// Much the same request gets the same answer, even if only its first clause is alike.
fn from_example(asked: &str, answer: &str) -> Option<Topic> {
    let cue =
        |text: &str| words(text).into_iter().filter(|it| it != CHARACTER && it != USER).collect::<Vec<_>>().join(" ");
    let opening = asked.split([',', '.', '?', '!']).next().map(cue).filter(|it| it.split(' ').count() > 3);
    let about = [cue(asked)].into_iter().chain(opening).filter(|it| it.contains(' ')).collect();
    Some(topic(about, [&quotable(answer)?]))
}

fn quotable(answer: &str) -> Option<String> {
    let is_quotable = answer.len() <= LONGEST_ANSWER
        && !answer.contains(['{', '}'])
        && !mentions(answer).iter().any(Mention::is_particular);
    is_quotable.then(|| answer.replace(CHARACTER, "{{char}}").replace(USER, "{{user}}"))
}

/// An entry is prose, or a question that the character answers. It is told two sentences at a time.
fn from_lore(entry: &LoreEntry, name: &str) -> Option<Topic> {
    let content = marked(&entry.content, name);
    let answers: Vec<String> = exchanges(&content).iter().filter_map(|(_, answer)| quotable(answer)).collect();
    let prose = sentences::split(&content).into_iter().filter(|it| sentences::is_finished(it) && !is_rule(it));
    // "She" in an entry is whoever the entry is about.
    let pronouns =
        if content.starts_with(&format!("{CHARACTER} ")) { Pronouns::of(&content) } else { Pronouns::Neither };
    let prose: Vec<String> = prose.take(2 * LINES_IN_A_TOPIC).filter_map(|it| sayable(it, pronouns)).collect();
    let lines: Vec<String> =
        if answers.is_empty() { prose.chunks(2).map(|pair| pair.join(" ")).collect() } else { answers };
    // A key with a capital claims every line that holds it, which a word of chess must not.
    let is_chess = |key: &String| {
        ["white", "black"].contains(&&**key) || WORDS.game_terms.contains(key) || !mentions(key).is_empty()
    };
    let cue = |key: &str| Some(key.to_lowercase()).filter(is_chess).unwrap_or_else(|| key.to_owned());
    (!lines.is_empty()).then(|| topic(entry.keys().map(cue).collect(), &lines))
}
