//! A card's lists, such as "blonde curls, blazer(navy blue), chews gum", as sentences.

use super::words::{CHARACTER, Subject, WORDS, words};
use crate::voice::Speech;

/// More than these in one breath is reciting.
const MOST_ITEMS: usize = 5;
const MOST_WORDS_IN_AN_ITEM: usize = 12;

/// The items between commas, with what brackets add to each put before it.
pub fn items(list: &str) -> Vec<String> {
    let mut depth = 0_u32;
    let is_divider = |character| {
        depth = (depth + u32::from(character == '(')).saturating_sub(u32::from(character == ')'));
        character == ',' && depth == 0
    };
    let written: Vec<&str> =
        list.trim_end_matches('.').split(is_divider).map(str::trim).filter(|it| !it.is_empty()).collect();
    let are_capitalised = written.iter().all(|item| item.starts_with(char::is_uppercase));
    let item = |(index, written): (usize, &&str)| {
        let written = written.strip_prefix("and ").unwrap_or(written);
        let (head, details) = written.split_once('(').unwrap_or((written, ""));
        let details = details.trim_end_matches(')').replace(',', "");
        let head = if are_capitalised || index == 0 { uncapitalised(head.trim()) } else { head.trim().to_owned() };
        if details.is_empty() || is_predicate(&head) { head } else { format!("{} {head}", details.trim()) }
    };
    written.iter().enumerate().map(item).collect()
}

/// "Quick-Witted" loses its capitals, and "New York" and "NASA" keep theirs.
fn uncapitalised(item: &str) -> String {
    let (first, rest) = item.split_once(' ').unwrap_or((item, ""));
    let is_name =
        rest.starts_with(char::is_uppercase) || first.chars().nth(1).is_none_or(char::is_uppercase) && first != "A";
    if is_name { item.to_owned() } else { first.to_lowercase() + &item[first.len()..] }
}

/// "Chews gum", "once worked for a bank".
pub fn is_predicate(item: &str) -> bool {
    let words = words(item);
    let mut rest = words.iter().skip_while(|word| WORDS.is_adverb(word));
    let (verb, next) = (rest.next(), rest.next());
    verb.zip(next).is_some_and(|(verb, next)| WORDS.is_verb(verb) && next != "by")
}

/// Sentences about the character, still in the third person, each with the subject that it is on.
pub fn sentences(items: &[String], subject: Option<&'static Subject>) -> Vec<(String, Option<&'static Subject>)> {
    let (mut predicates, mut things): (Vec<String>, Vec<&str>) = (Vec::new(), Vec::new());
    for item in items {
        match predicates.last_mut() {
            _ if is_predicate(item) => predicates.push(format!("{CHARACTER} {item}")),
            // "Likes apples, pears."
            Some(predicate) if subject.is_none() => predicate.extend([", ", item]),
            _ if words(item).len() <= MOST_WORDS_IN_AN_ITEM => things.push(item),
            _ => {}
        }
    }
    let mut sentences = Vec::new();
    let is_looks = subject.is_some_and(|subject| subject.item.is_some());
    for some in things.chunks(MOST_ITEMS) {
        let list = listed(some, subject);
        let list =
            if subject.is_some_and(|it| it.lists_names) { Speech::from(list).capitalised().to_string() } else { list };
        sentences.push((subject.map_or("I'm {list}.", |it| &it.say).replace("{list}", &list), subject));
    }
    for (kind, wording) in
        WORDS.subjects.iter().filter(|_| is_looks).filter_map(|kind| Some((kind, kind.item.as_ref()?)))
    {
        let is_of_kind = |thing: &&str| kind_of(thing).is_some_and(|it| std::ptr::eq(it, kind));
        let of_kind: Vec<&str> = things.iter().copied().filter(is_of_kind).collect();
        // All together, and then each alone for a question about just that one.
        let alone = of_kind.chunks(1).filter(|_| of_kind.len() > 1);
        for some in of_kind.chunks(MOST_ITEMS).take(1).chain(alone).filter(|some| some.len() < things.len()) {
            sentences.push((wording.replace("{item}", &listed(some, None)), Some(kind)));
        }
    }
    sentences.extend(predicates.into_iter().map(|predicate| (predicate, subject)));
    sentences
}

fn listed(things: &[&str], subject: Option<&Subject>) -> String {
    let worded =
        things.iter().map(|&thing| if takes_article(thing, subject) { with_article(thing) } else { thing.to_owned() });
    let has_its_and = things.last().is_some_and(|last| last.contains(" and "));
    let worded = worded.map(Speech::from);
    if has_its_and { Speech::join(worded, ", ") } else { Speech::list(worded, "and") }.to_string()
}

/// The subject of the noun that a phrase is about, which stands last or before a preposition.
fn kind_of(thing: &str) -> Option<&'static Subject> {
    let words = words(thing);
    let noun = words.iter().take_while(|word| !WORDS.prepositions.contains(*word)).last()?;
    WORDS.subjects.iter().find(|subject| subject.nouns.contains(noun))
}

fn takes_article(thing: &str, subject: Option<&Subject>) -> bool {
    kind_of(thing).is_some() || subject.is_some_and(|subject| subject.lists_roles)
}

fn with_article(thing: &str) -> String {
    let words = words(thing);
    let noun = words.iter().take_while(|word| !WORDS.prepositions.contains(*word)).last();
    let is_plural = |noun: &String| noun.ends_with('s') && !noun.ends_with("ss");
    let is_determined = words.first().is_some_and(|first| WORDS.determiners.contains(first) || first.ends_with("'s"));
    if is_determined || noun.is_none_or(|noun| is_plural(noun) || WORDS.mass_nouns.contains(noun)) {
        return thing.to_owned();
    }
    format!("{} {thing}", if thing.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}
