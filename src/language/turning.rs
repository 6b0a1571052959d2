//! The user's words as the bot would say them back: "my cat likes you" becomes "your cat likes me".

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Line, lexicon::embedded, meaning::Meaning};

/// In words, the longest clause that is echoed, and the longest name or tag that is dropped from beside it.
const LONGEST_ECHO: usize = 10;
const LONGEST_TAG: usize = 2;

static WORDS: LazyLock<Words> = LazyLock::new(|| embedded(include_str!("words/turning.yaml")));

#[derive(Deserialize)]
struct Words {
    turned: HashMap<String, String>,
    before_subject: Vec<String>,
    auxiliaries: Vec<String>,
    agreeing: HashMap<String, String>,
    shared: Vec<String>,
    articles: Vec<String>,
    determiners: Vec<String>,
    lower_case: Vec<String>,
    openers: Vec<String>,
    closers: Vec<String>,
}

/// With the two persons exchanged, and no capital that only opened the sentence.
pub fn turned(text: &str) -> String {
    let chunks: Vec<(&str, &str, &str)> = text.split_whitespace().map(between_marks).collect();
    let plain: Vec<String> = chunks.iter().map(|(_, word, _)| word.to_lowercase().replace('’', "'")).collect();
    let word_at = |at: Option<usize>| at.and_then(|at| plain.get(at)).map_or("", String::as_str);
    let is_in = |list: &[String], word: &str| list.iter().any(|it| it == word);
    let is_subject = |at: usize| {
        let before = word_at(at.checked_sub(1));
        before.is_empty() || !chunks[at - 1].2.is_empty() || is_in(&WORDS.before_subject, before)
    };
    let turn = |(at, &(open, typed, close)): (usize, &(&str, &str, &str))| {
        let (last, last_but_one) = (word_at(at.checked_sub(1)), word_at(at.checked_sub(2)));
        let follows_bot = last == "you" && is_subject(at - 1);
        let word = match plain[at].as_str() {
            "you" if is_subject(at) => "I",
            "are" if follows_bot => "am",
            "were" if follows_bot => "was",
            "am" if last == "i" || last_but_one == "i" => "are",
            "was" if last == "i" => "were",
            "wasn't" if last == "i" => "weren't",
            "mine" | "us" if is_in(&WORDS.articles, last) => typed,
            word if let Some(turned) = WORDS.turned.get(word) => turned,
            word if (at == 0 || chunks[at - 1].2 == ";") && is_in(&WORDS.lower_case, word) => word,
            _ => typed,
        };
        [open, word, close].concat()
    };
    let words: Vec<String> = chunks.iter().enumerate().map(turn).collect();
    words.join(" ").replace(char::is_control, "")
}

/// A short clause as a listener would repeat it: "did you see us, sir" becomes "did I see us".
/// `None` where it is not plain whether a "you" is a subject.
pub fn echoed(text: &str) -> Option<String> {
    let typed: Vec<&str> = main_clause(text)?.split_whitespace().collect();
    let plain: Vec<String> = typed.iter().map(|it| it.to_lowercase().replace('’', "'")).collect();
    let is_words = text.chars().all(|it| it.is_alphanumeric() || " ,-'’".contains(it));
    if !is_words || !(2..=LONGEST_ECHO).contains(&typed.len()) {
        return None;
    }
    let mut words: Vec<String> = turned(&typed.join(" ")).split(' ').map(str::to_owned).collect();
    let is_open_question = Line::new(typed[0]).words().iter().any(|it| it.meaning == Meaning::Question);
    let opens_question = |at: usize| at == 0 || at <= 3 && is_open_question;
    for (at, word) in plain.iter().enumerate() {
        let verb = at.checked_sub(1).filter(|&it| opens_question(it) && WORDS.auxiliaries.contains(&plain[it]));
        match (word.as_str(), verb) {
            ("you" | "i", Some(verb)) => {
                let agreed = WORDS.agreeing.get(&format!("{} {word}", plain[verb]));
                words[verb].clone_from(agreed.unwrap_or(&plain[verb]));
                words[at] = if word == "you" { "I" } else { "you" }.to_owned();
            }
            ("you", None) if at > 0 && at + 1 < plain.len() => return None,
            ("you", None) if plain.get(1).is_some_and(|it| it.ends_with("ren't")) => return None,
            _ if WORDS.shared.contains(word) => words[at].clone_from(word),
            _ => {}
        }
    }
    Some(words.join(" "))
}

/// The one clause between commas that is more than a name or a tag.
fn main_clause(text: &str) -> Option<&str> {
    let mut clauses = text.split(", ").filter(|it| it.len() == text.len() || it.split(' ').count() > LONGEST_TAG);
    clauses.next().filter(|_| clauses.next().is_none())
}

/// "His sword" or "a sword", once it has been seen, is "the sword".
pub fn definite(phrase: &str) -> String {
    let noun = phrase.split_once(' ').filter(|(first, _)| WORDS.determiners.contains(&first.to_lowercase()));
    format!("the {}", noun.map_or(phrase, |(_, noun)| noun)).replace(char::is_control, "")
}

/// The statement itself, without the "oh, by the way" before it, or the "you know" or "not Bob" after it.
pub fn bare(text: &str) -> &str {
    let mut rest = without_marks(text);
    loop {
        let opened = WORDS.openers.iter().find_map(|it| {
            let (front, back) = rest.split_at_checked(it.len())?;
            (front.eq_ignore_ascii_case(it) && back.starts_with([' ', ',', ':', '!'])).then_some(back)
        });
        let closed = WORDS.closers.iter().find_map(|it| {
            let (front, back) = rest.split_at_checked(rest.len().checked_sub(it.len())?)?;
            (back.eq_ignore_ascii_case(it) && front.ends_with([' ', ','])).then_some(front)
        });
        let corrected = rest.rsplit_once(", not ").filter(|(_, wrong)| wrong.split(' ').count() <= 2).map(|it| it.0);
        match opened.or(closed).or(corrected).map(without_marks) {
            Some(shorter) if !shorter.is_empty() => rest = shorter,
            _ => return rest,
        }
    }
}

pub fn without_marks(text: &str) -> &str {
    text.trim_matches(|it: char| !it.is_alphanumeric() && !"$£€".contains(it))
}

/// "A dog" or "the dog", of which the user has told as their own, is "your dog".
pub fn owned(phrase: &str) -> String {
    match phrase.split_once(' ') {
        Some((first, rest)) if WORDS.articles.contains(&first.to_lowercase()) => format!("your {rest}"),
        _ => phrase.to_owned(),
    }
}

fn between_marks(chunk: &str) -> (&str, &str, &str) {
    let body = chunk.trim_start_matches(|it: char| !it.is_alphanumeric());
    let word = body.trim_end_matches(|it: char| !it.is_alphanumeric());
    (&chunk[..chunk.len() - body.len()], word, &body[word.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_the_persons_with_their_verbs() {
        for (said, back) in [
            ("My cat likes you", "your cat likes me"),
            ("I’m sure I was right, and you are wrong", "you're sure you were right, and I am wrong"),
            ("you give me your hat", "I give you my hat"),
            ("The US has a mine of ours at 9 am", "the US has a mine of yours at 9 am"),
            ("Tal is my hero", "Tal is your hero"),
        ] {
            assert_eq!(turned(said), back);
        }
    }

    #[test]
    fn echoes_a_clause_only_where_the_persons_are_plain() {
        for (said, back) in [
            ("Were you expecting me, Doctor", Some("was I expecting you")),
            ("How long have you known", Some("How long have I known")),
            ("Am I in your way", Some("are you in my way")),
            ("Shall we take our chances", Some("Shall we take our chances")),
            ("I never doubted you", Some("you never doubted me")),
            ("Do you think you can hide", None),
            ("You aren't well", None),
            ("I came all this way, and the door was shut", None),
        ] {
            assert_eq!(echoed(said).as_deref(), back);
        }
    }

    #[test]
    fn drops_what_is_no_part_of_the_statement() {
        assert_eq!(bare("\"Oh, by the way, I keep bees, you know.\""), "I keep bees");
        assert_eq!(bare("no, my dog is Rex, not Max lol"), "my dog is Rex");
        assert_eq!(bare("Sophie is nice"), "Sophie is nice");
    }
}
