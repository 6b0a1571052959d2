//! A card's prose, and the macros in it.

use jiff::ZonedDateTime;
use rand::{Rng, RngExt};

use super::dice::Dice;
use super::markup;
use super::text::printable;

/// A `{{` with no `}}` within this many bytes is only text.
const LONGEST_MACRO: usize = 4_000;

/// Text without markup that may hold macros such as `{{user}}`. Expanding gives a `String`, so it cannot happen twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardText(String);

/// Whom `{{char}}` and `{{user}}` stand for.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    pub character: &'a str,
    pub user: &'a str,
}

impl CardText {
    /// The most bytes that one text expands to; the rest is cut.
    pub(super) const LONGEST_EXPANSION: usize = 16_000;

    pub fn new(text: &str) -> Self {
        Self(printable(&markup::stripped(&printable(text))).replace('\t', "    ").trim().to_owned())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As written, macros and all.
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// With its macros still in it, so not for showing.
    pub(super) fn as_written(&self) -> &str {
        &self.0
    }

    /// The text with its macros replaced, in one pass. Comments and unknown macros leave nothing behind.
    pub fn expand(&self, names: Names, rng: &mut impl Rng) -> String {
        let mut expanded = String::new();
        write_expanded(&self.0, names, rng, &mut expanded);
        if expanded.len() > Self::LONGEST_EXPANSION {
            expanded.truncate(expanded.floor_char_boundary(Self::LONGEST_EXPANSION));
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
            _ if out.len() > CardText::LONGEST_EXPANSION => return,
            Token::Text => out.push_str(written),
            Token::Character => out.push_str(names.character),
            Token::User => out.push_str(names.user),
            Token::Choice(list) => {
                let options = options(list);
                write_expanded(&options[rng.random_range(0..options.len())], names, rng, out);
            }
            Token::Roll(dice) => out.push_str(&dice.roll(rng).to_string()),
            Token::Spacing(spacing) => out.push_str(spacing),
            Token::Now(format) => out.push_str(&ZonedDateTime::now().strftime(format).to_string()),
            Token::Reverse(text) => out.extend(text.chars().rev()),
            Token::Comment | Token::Unknown => {}
        }
    }
}

/// The options of `a,b`, `:a,b` or `:a::b`: at least one. `\,` is a comma within an option.
fn options(list: &str) -> Vec<String> {
    let list = list.trim_start().strip_prefix(':').unwrap_or(list);
    match split_outside_macros(list, "::")[..] {
        [_] => split_outside_macros(list, ",").iter().map(|option| option.trim().replace("\\,", ",")).collect(),
        ref options => options.iter().map(|&option| option.to_owned()).collect(),
    }
}

fn split_outside_macros<'a>(list: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut offset) = (Vec::new(), 0, 0);
    for (token, written) in Tokens(list) {
        let found = written.match_indices(separator).filter(|_| matches!(token, Token::Text));
        for at in found.map(|(at, _)| offset + at).filter(|&at| !list[..at].ends_with('\\')) {
            parts.push(&list[start..at]);
            start = at + separator.len();
        }
        offset += written.len();
    }
    parts.push(&list[start..]);
    parts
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
    Roll(Dice),
    Spacing(&'static str),
    /// The date or the time, in this `strftime` format.
    Now(&'static str),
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
        "roll" => Dice::parse(argument.trim_start_matches([':', ' '])).map_or(Token::Unknown, Token::Roll),
        "reverse" => Token::Reverse(argument.strip_prefix(':').unwrap_or(argument)),
        "newline" => Token::Spacing("\n"),
        "space" => Token::Spacing(" "),
        "time" => Token::Now("%-I:%M %p"),
        "date" => Token::Now("%B %-d, %Y"),
        "weekday" => Token::Now("%A"),
        "isotime" => Token::Now("%H:%M"),
        "isodate" => Token::Now("%Y-%m-%d"),
        "comment" | "hidden_key" | "original" | "noop" | "trim" => Token::Comment,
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
        assert_eq!(all("{{Pick::x,y}}"), ["x", "y"]);
        assert_eq!(all("{{random:a,{{pick::b::c}},{{pick:d,e}}}}"), ["a", "b", "c", "d", "e"]);
        assert_eq!(all("{{roll:2d2}}"), ["2", "3", "4"]);
        assert_eq!(all("{{roll::1D2 + 10}}"), ["11", "12"]);
        assert_eq!(all("{{roll:4000000000d6}}"), [""]);
    }

    #[test]
    fn line_breaks_and_the_time_are_filled_in() {
        let shape = regex::Regex::new(r"^\d\d?:\d\d [AP]M\n\w+day, \w+ \d\d?, \d{4}$").unwrap();
        let expanded = expand("{{time}}{{newline}}{{weekday}}, {{date}}", "Sam", 0);
        assert!(shape.is_match(&expanded), "{expanded}");
    }

    #[test]
    fn markup_is_stripped_from_the_card_but_not_from_a_name() {
        assert_eq!(expand("<b>{{user}}</b>&#x202e;&nbsp;**sits**", "<i>_Sam_</i>", 0), "<i>_Sam_</i> sits");
    }

    #[test]
    fn comments_and_unknown_macros_vanish_but_other_braces_stay() {
        assert_eq!(expand("a{{// note}}{{comment: x}}{{weather}}{{roll:0}} {b} <c> {{d", "", 0), "a {b} <c> {{d");
        assert_eq!(CardText::new("{{usr}} {{user}} {{// x}}").unknown_macros().collect::<Vec<_>>(), ["{{usr}}"]);
    }

    #[test]
    fn expansion_is_bounded() {
        assert!(
            expand(&"{{user}}".repeat(10_000), "éééééééééé", 0).len() <= CardText::LONGEST_EXPANSION + '…'.len_utf8()
        );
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
