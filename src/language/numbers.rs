//! Numbers in figures and in words.

use super::{lexer::Token, meaning::Meaning};

const UNITS: [(&str, &str); 20] = [
    ("zero", "zeroth"),
    ("one", "first"),
    ("two", "second"),
    ("three", "third"),
    ("four", "fourth"),
    ("five", "fifth"),
    ("six", "sixth"),
    ("seven", "seventh"),
    ("eight", "eighth"),
    ("nine", "ninth"),
    ("ten", "tenth"),
    ("eleven", "eleventh"),
    ("twelve", "twelfth"),
    ("thirteen", "thirteenth"),
    ("fourteen", "fourteenth"),
    ("fifteen", "fifteenth"),
    ("sixteen", "sixteenth"),
    ("seventeen", "seventeenth"),
    ("eighteen", "eighteenth"),
    ("nineteen", "nineteenth"),
];
/// Without the "y" or the "ieth".
const TENS: [&str; 8] = ["twent", "thirt", "fort", "fift", "sixt", "sevent", "eight", "ninet"];

/// The number that a word names, counting or ordering: "nine", "ninth" and "9th" are all 9.
pub fn named(word: &str) -> Option<u32> {
    let unit = || (0..).zip(UNITS).find(|&(_, (count, order))| word == count || word == order).map(|(value, _)| value);
    let tens = || {
        let stem = word.strip_suffix('y').or(word.strip_suffix("ieth"))?;
        (2..).zip(TENS).find(|&(_, it)| it == stem).map(|(tens, _)| tens * 10)
    };
    let figures = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    figures.parse().ok().or_else(unit).or_else(tens)
}

pub fn of(token: &Token) -> Option<u32> {
    match token.meaning {
        Meaning::Number(number) => Some(number),
        _ => named(&token.text),
    }
}

/// Every number, in order. "Twenty one" and "fifteen hundred" are one each.
pub fn all(tokens: &[Token]) -> Vec<u32> {
    let mut numbers: Vec<u32> = Vec::new();
    let mut follows_number = false;
    for token in tokens {
        let value = of(token);
        let last = numbers.last_mut().filter(|_| follows_number);
        follows_number = value.is_some() && !token.text.starts_with(|symbol: char| symbol.is_ascii_digit());
        match (last, value, token.text.as_str()) {
            (Some(last), _, scale @ ("hundred" | "thousand")) => {
                *last = last.saturating_mul(if scale == "hundred" { 100 } else { 1000 });
                follows_number = true;
            }
            (Some(last), Some(less), _) if *last >= 20 && *last % if less < 10 { 10 } else { 100 } == 0 => {
                *last = last.saturating_add(less)
            }
            _ => numbers.extend(value),
        }
    }
    numbers
}

pub fn first(tokens: &[Token]) -> Option<u32> {
    all(tokens).first().copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::lexer::tokenise;

    #[test]
    fn reads_figures_words_and_ordinals() {
        let read = |text| all(&tokenise(text));
        assert_eq!(read("move twenty-one or the 12th or the thirtieth"), [21, 12, 30]);
        assert_eq!(read("fifteen hundred"), [1500]);
        assert_eq!(read("20 5"), [20, 5]);
    }
}
