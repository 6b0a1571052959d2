//! A card's prose, and the macros in it.

use rand::{Rng, RngExt};

use super::text::printable;

/// The most bytes that one text expands to; the rest is cut.
const LONGEST_EXPANSION: usize = 16_000;
/// A `{{` with no `}}` within this many bytes is only text.
const LONGEST_MACRO: usize = 4_000;

/// Text that may hold macros such as `{{user}}`. Expanding gives a `String`, so it cannot happen twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardText(String);

/// Whom `{{char}}` and `{{user}}` stand for.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    pub character: &'a str,
    pub user: &'a str,
}

impl CardText {
    pub(super) fn new(text: &str) -> Self {
        Self(printable(text).replace('\t', "    ").trim().to_owned())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text with its macros replaced, in one pass. Comments and unknown macros leave nothing behind.
    pub fn expand(&self, names: Names, rng: &mut impl Rng) -> String {
        let mut expanded = String::new();
        write_expanded(&self.0, names, rng, &mut expanded);
        if expanded.len() > LONGEST_EXPANSION {
            expanded.truncate(expanded.floor_char_boundary(LONGEST_EXPANSION));
            expanded.push('…');
        }
        expanded.trim().to_owned()
    }

    /// The macros that [`expand`](Self::expand) would drop for not knowing them.
    pub fn unknown_macros(&self) -> impl Iterator<Item = &str> {
        Tokens(&self.0).filter_map(|(token, written)| matches!(token, Token::Unknown).then_some(written))
    }
}

fn write_expanded(text: &str, names: Names, rng: &mut impl Rng, out: &mut String) {
    for (token, written) in Tokens(text) {
        match token {
            _ if out.len() > LONGEST_EXPANSION => return,
            Token::Text => out.push_str(written),
            Token::Character => out.push_str(names.character),
            Token::User => out.push_str(names.user),
            Token::Choice(list) => {
                let options = options(list);
                write_expanded(&options[rng.random_range(0..options.len())], names, rng, out);
            }
            Token::Roll(sides) => out.push_str(&rng.random_range(1..=sides).to_string()),
            Token::Reverse(text) => out.extend(text.chars().rev()),
            Token::Comment | Token::Unknown => {}
        }
    }
}

/// The options of `a,b` or `:a::b`: at least one. `\,` is a comma within an option.
fn options(list: &str) -> Vec<String> {
    match list.strip_prefix(':') {
        Some(list) => list.split("::").map(str::to_owned).collect(),
        // Card text never holds a NUL, so one can stand in for the escaped comma.
        None => list.replace("\\,", "\0").split(',').map(|option| option.trim().replace('\0', ",")).collect(),
    }
}

/// A persona's line with the macros for names written as slots, for the voice to fill with all the others.
pub(super) fn with_name_slots(line: &str) -> String {
    let as_slot = |(token, written)| match token {
        Token::Character => "{char}",
        Token::User => "{user}",
        _ => written,
    };
    Tokens(line).map(as_slot).collect()
}

enum Token<'a> {
    Text,
    Character,
    User,
    Choice(&'a str),
    Roll(u32),
    Reverse(&'a str),
    Comment,
    Unknown,
}

/// Splits a text into tokens, each with the text that it was written as.
struct Tokens<'a>(&'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.0.chars().next()?.len_utf8();
        let (token, length) = angled_macro(self.0).or_else(|| braced_macro(self.0)).unwrap_or_else(|| {
            let next_opening = self.0[first..].find(['{', '<']).map(|at| first + at);
            (Token::Text, next_opening.unwrap_or(self.0.len()))
        });
        let (written, rest) = self.0.split_at(length);
        self.0 = rest;
        Some((token, written))
    }
}

fn angled_macro(text: &str) -> Option<(Token<'_>, usize)> {
    [("<bot>", Token::Character), ("<char>", Token::Character), ("<user>", Token::User)]
        .into_iter()
        .find(|(name, _)| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
        .map(|(name, token)| (token, name.len()))
}

fn braced_macro(text: &str) -> Option<(Token<'_>, usize)> {
    let length = braced_length(text)?;
    let body = text[2..length - 2].trim();
    let (name, argument) = body.split_once([':', ' ']).unwrap_or((body, ""));
    let token = match name.to_ascii_lowercase().as_str() {
        "char" | "bot" => Token::Character,
        "user" => Token::User,
        "random" | "pick" => Token::Choice(argument),
        "roll" => match argument.trim().trim_start_matches("1d").trim_start_matches(['d', 'D']).parse() {
            Ok(sides @ 1..) => Token::Roll(sides),
            _ => Token::Unknown,
        },
        "reverse" => Token::Reverse(argument),
        "comment" | "hidden_key" | "original" => Token::Comment,
        _ if body.starts_with("//") => Token::Comment,
        _ => Token::Unknown,
    };
    Some((token, length))
}

/// The length of the `{{...}}` that the text starts with, which may hold others.
fn braced_length(text: &str) -> Option<usize> {
    if !text.starts_with("{{") {
        return None;
    }
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(LONGEST_MACRO) {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        if depth == 0 {
            return text[..=at].ends_with("}}").then_some(at + 1);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::proptest;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    fn expand(text: &str, user: &str, seed: u64) -> String {
        CardText::new(text).expand(Names { character: "Ada", user }, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[test]
    fn names_are_replaced_in_any_case() {
        assert_eq!(expand("{{Char}}, <BOT>, {{ USER }} and <user>", "Sam", 0), "Ada, Ada, Sam and Sam");
    }

    #[test]
    fn a_name_is_never_expanded_again() {
        assert_eq!(expand("Hi {{user}}", "{{char}} {{roll:6}}", 0), "Hi {{char}} {{roll:6}}");
        assert_eq!(expand("{{random:{{user}}}}", "a,<BOT>", 0), "a,<BOT>");
    }

    #[test]
    fn choices_and_dice_give_each_of_their_values() {
        let all = |text| {
            let values: std::collections::BTreeSet<_> = (0..60).map(|seed| expand(text, "Sam", seed)).collect();
            values.into_iter().collect::<Vec<_>>()
        };
        assert_eq!(all(r"{{random:a\,b, {{user}}}}"), ["Sam", "a,b"]);
        assert_eq!(all("{{pick::x, y::z}}"), ["x, y", "z"]);
        assert_eq!(all("{{roll:d3}}"), ["1", "2", "3"]);
    }

    #[test]
    fn comments_and_unknown_macros_vanish_but_other_braces_stay() {
        assert_eq!(expand("a{{// note}}{{comment: x}}{{weather}}{{roll:0}} {b} <c> {{d", "", 0), "a {b} <c> {{d");
        assert_eq!(CardText::new("{{usr}} {{user}} {{// x}}").unknown_macros().collect::<Vec<_>>(), ["{{usr}}"]);
    }

    #[test]
    fn expansion_is_bounded() {
        assert!(expand(&"{{user}}".repeat(10_000), "éééééééééé", 0).len() <= LONGEST_EXPANSION + '…'.len_utf8());
    }

    #[test]
    fn lines_keep_their_slots() {
        assert_eq!(with_name_slots("{{User}}, {piece} is <BOT>'s"), "{user}, {piece} is {char}'s");
    }

    proptest! {
        #[test]
        fn tokens_cover_any_text(text in r"(\{|\}|\{\{|\}\}|<|user|random:|roll:|,|:|é| ){0,24}") {
            assert_eq!(Tokens(&text).map(|(_, written)| written).collect::<String>(), text);
            expand(&text, "Sam", 0);
        }
    }
}
