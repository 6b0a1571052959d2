//! Turns what a card says of its character into what the character would say.

use super::words::{CHARACTER, Token, USER, WORDS, irregular, tokens, without_s, words};

/// The pronouns that a card uses of its character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pronouns {
    She,
    He,
    /// "It" and "they" are too often something else, so only "its" and "their" are taken for the character.
    Neither,
}

impl Pronouns {
    /// Those that the text uses most.
    pub fn of(text: &str) -> Self {
        let words = words(text);
        let count = |forms: &[&str]| words.iter().filter(|word| forms.contains(&word.as_str())).count();
        let counts = [
            (count(&["he", "him", "his"]), Self::He),
            (count(&["she", "her"]), Self::She),
            (count(&["its", "their"]), Self::Neither),
        ];
        counts.into_iter().max_by_key(|&(count, _)| count).map_or(Self::Neither, |(_, pronouns)| pronouns)
    }

    pub fn is_subject(self, word: &str) -> bool {
        matches!((self, word), (Self::She, "she" | "she's") | (Self::He, "he" | "he's"))
    }

    pub fn is_possessive(self, word: &str) -> bool {
        matches!((self, word), (Self::She, "her") | (Self::He, "his"))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Person {
    First,
    Second,
}

/// The sentence with the character as "I" and the user as "you", and their verbs in agreement.
pub fn first_person(sentence: &str, pronouns: Pronouns) -> String {
    let tokens = tokens(sentence);
    let mut said = String::new();
    // Whose verbs the clause has, if it is one of the two, and whether the first of them is yet to come.
    let (mut subject, mut awaits_verb) = (None, false);
    let mut has_named_character = false;
    for (at, token) in tokens.iter().enumerate() {
        let word = token.word.as_str();
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        said.push_str(token.gap);
        let owns_its = pronouns == Pronouns::Neither && has_named_character;
        if let Some((pronoun, new_subject)) = pronoun(token, before, after, pronouns, owns_its) {
            has_named_character |= !word.starts_with(USER);
            subject = new_subject.or(subject);
            awaits_verb = new_subject.is_some() && !pronoun.contains('\'');
            said.push_str(pronoun);
            continue;
        }
        let is_its_verb =
            awaits_verb && !token.gap.contains(',') || WORDS.is_verb(word) && is_coordinated(token, before);
        let agreeing = subject.filter(|_| is_its_verb).and_then(|person| agree(word, person));
        said.push_str(agreeing.as_deref().unwrap_or(token.written));
        awaits_verb &= WORDS.is_adverb(word);
        if WORDS.subordinators.contains(word) && after.first().is_some_and(|next| opens_clause(word, next)) {
            subject = None;
        }
    }
    said
}

/// "That" and "as" also stand before a plain noun or adjective.
fn opens_clause(subordinator: &str, next: &Token) -> bool {
    !["that", "as", "so"].contains(&subordinator)
        || WORDS.is_verb(&next.word)
        || without_s(&next.word).is_some()
        || next.word == "the"
}

/// What takes the place of a word for the character or the user, and the person of its verbs if it is a subject.
fn pronoun(
    token: &Token,
    before: &[Token],
    after: &[Token],
    pronouns: Pronouns,
    owns_its: bool,
) -> Option<(&'static str, Option<Person>)> {
    let next = after.first().filter(|next| next.gap == " ").map_or("", |next| next.word.as_str());
    let ends_phrase = next.is_empty()
        || [&WORDS.prepositions, &WORDS.determiners, &WORDS.conjunctions, &WORDS.subordinators]
            .iter()
            .any(|words| words.contains(next));
    let follows_preposition = before.last().is_some_and(|last| WORDS.prepositions.contains(&last.word));
    let has_verb =
        after.iter().find(|it| !WORDS.is_adverb(&it.word)).is_some_and(|it| it.gap == " " && WORDS.is_verb(&it.word));
    let opens = before.last().is_none_or(|last| WORDS.subordinators.contains(&last.word) || token.gap.contains(','));
    let is_subject = !follows_preposition && has_verb || opens && !next.is_empty();
    Some(match (token.word.as_str(), pronouns) {
        (CHARACTER, _) if is_subject || before.is_empty() => ("I", Some(Person::First)),
        (CHARACTER, _) | ("him", Pronouns::He) => ("me", None),
        (USER, _) => ("you", is_subject.then_some(Person::Second)),
        (word, _) if word.strip_suffix("'s") == Some(CHARACTER) => ("my", None),
        (word, _) if word.strip_suffix("'s") == Some(USER) => ("your", None),
        (word, _) if pronouns.is_subject(word) => {
            let short = if next == "been" || next == "got" { "I've" } else { "I'm" };
            (if word.ends_with("'s") { short } else { "I" }, Some(Person::First))
        }
        ("her", Pronouns::She) if ends_phrase => ("me", None),
        ("his", Pronouns::He) if next.is_empty() => ("mine", None),
        (word, _) if pronouns.is_possessive(word) => ("my", None),
        ("its" | "their", _) if owns_its => ("my", None),
        ("hers", Pronouns::She) => ("mine", None),
        ("herself", Pronouns::She) | ("himself", Pronouns::He) => ("myself", None),
        ("itself" | "themselves", _) if owns_its => ("myself", None),
        _ => return None,
    })
}

/// Whether only a comma or a conjunction, and adverbs, stand between a word and what came before.
fn is_coordinated(token: &Token, before: &[Token]) -> bool {
    let adverbs = before.iter().rev().take_while(|it| WORDS.is_adverb(&it.word)).count();
    let (before, adverbs) = before.split_at(before.len() - adverbs);
    adverbs.first().unwrap_or(token).gap.contains(',')
        || before.last().is_some_and(|it| WORDS.conjunctions.contains(&it.word))
}

fn agree(verb: &str, person: Person) -> Option<String> {
    match irregular(verb) {
        Some([first, second]) => Some(if person == Person::First { first } else { second }.to_owned()),
        None => without_s(verb).filter(|_| !WORDS.is_adverb(verb)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pronouns_and_verbs_change_together() {
        for (written, said) in [
            ("C is a smith and has two forges.", "I am a smith and have two forges."),
            (
                "She always carries her tools, but never fixes U's gate.",
                "I always carry my tools, but never fix your gate.",
            ),
            (
                "C loves apples and pears, and secretly writes songs.",
                "I love apples and pears, and secretly write songs.",
            ),
            ("C has a dog that barks and runs at her.", "I have a dog that barks and runs at me."),
            ("U is new here, and C doesn't trust U.", "you are new here, and I don't trust you."),
            ("When U visits C, she teaches herself to wait.", "When you visit me, I teach myself to wait."),
            ("C's brother gave her a knife; he misses her.", "my brother gave me a knife; he misses me."),
            ("She's been here since she was six.", "I've been here since I was six."),
        ] {
            let written = written.replace('C', CHARACTER).replace('U', USER);
            assert_eq!(first_person(&written, Pronouns::She), said);
        }
    }

    #[test]
    fn its_is_the_characters_only_after_its_name() {
        let say = |written: &str| first_person(&written.replace('C', CHARACTER), Pronouns::Neither);
        assert_eq!(say("C loves its basket."), "I love my basket.");
        assert_eq!(say("The mill has lost its sails."), "The mill has lost its sails.");
    }
}
