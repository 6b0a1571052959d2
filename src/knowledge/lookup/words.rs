//! Text as words: case, accents and endings removed, the signs of chess notation kept.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands in the word list for any punctuation that ends a clause.
pub const CLAUSE_END: &str = ",";

/// Lower case, without accents or apostrophes, so that "Grünfeld's" and "grunfelds" are one word.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.replace('\'', "").to_ascii_lowercase();
    }
    text.nfd().filter(|&c| !is_combining_mark(c) && !"'’‘".contains(c)).flat_map(char::to_lowercase).collect()
}

/// The words of folded text.
pub fn split(folded: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut chunks = folded.split_whitespace().peekable();
    while let Some(chunk) = chunks.next() {
        let may_be_punctuation = chunks.peek().is_none() && !matches!(words.last(), Some(&("is" | "whats" | "about")));
        if let Some(sign) = notation_sign(chunk, may_be_punctuation) {
            words.push(sign);
            continue;
        }
        words.extend(chunk.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
        if chunk.ends_with([',', '.', '?', '!', ';', ':']) {
            words.push(CLAUSE_END);
        }
    }
    words
}

/// A sign such as `#`, `??`, `1-0` or `o-o` that stands by itself.
fn notation_sign(chunk: &str, may_be_punctuation: bool) -> Option<&str> {
    let unquoted = chunk.trim_matches(['"', '“', '”', '(', ')', ',']);
    let sign = unquoted.trim_end_matches(['?', '!', '.', '"', '”', ')']);
    if sign.is_empty() {
        return (!unquoted.is_empty() && !may_be_punctuation).then_some(unquoted);
    }
    let is_sign = sign != "-" && sign.contains(['#', '+', '=', '-']) && sign.chars().all(|c| "#+=-/½012o".contains(c));
    is_sign.then_some(sign)
}

/// A sample as someone might type it: the first of each choice, with the optional words in.
pub fn plain_wording(sample: &str) -> String {
    let words = sample.split(' ').map(|word| word.split('|').next().unwrap_or(word).trim_matches(['(', ')']));
    words.collect::<Vec<_>>().join(" ").replace('_', " ")
}

/// The part of a word that its inflections share: "captures", "captured" and "capturing" all give "captur".
pub fn stem(word: &str) -> &str {
    if word.len() <= 3 || !word.is_ascii() {
        return word;
    }
    let singular = if word.ends_with("ss") { word } else { without(word, &["ies", "s"]) };
    let root = without(singular, &["ing", "ied", "ed"]);
    match root.as_bytes() {
        [_, _, .., a, b] if a == b && root != singular && !b"ls".contains(b) => &root[..root.len() - 1],
        _ => without(root, &["e", "y"]),
    }
}

fn without<'a>(word: &'a str, endings: &[&str]) -> &'a str {
    endings.iter().filter_map(|ending| word.strip_suffix(ending)).find(|root| root.len() >= 3).unwrap_or(word)
}

/// How many slips of the finger turn `typed` into `word`, if few enough for its length.
pub fn typo_distance(typed: &str, word: &str) -> Option<usize> {
    let allowed = match typed.len().max(word.len()) {
        0..4 => return None,
        4..8 => 1,
        _ => 2,
    };
    if typed.as_bytes().first() != word.as_bytes().first() || typed.len().abs_diff(word.len()) > allowed {
        return None;
    }
    // Among short words one changed letter is usually another word: "form" is no "fork".
    if typed.len() == 4 && word.len() == 4 && strsim::hamming(typed, word) == Ok(1) {
        return None;
    }
    Some(strsim::osa_distance(typed, word)).filter(|&distance| distance <= allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_share_a_stem() {
        for family in [["move", "moves", "moving"], ["pin", "pins", "pinned"], ["try", "try", "trying"]] {
            assert!(family.iter().all(|word| stem(word) == stem(family[0])), "{family:?}");
        }
        assert_eq!([stem("king"), stem("kings"), stem("passed")], ["king", "king", "pass"]);
    }

    #[test]
    fn signs_are_words_and_punctuation_is_not() {
        assert_eq!(split("does # mean mate?"), ["does", "#", "mean", "mate", CLAUSE_END]);
        assert_eq!(split("what does ?? mean ??"), ["what", "does", "??", "mean", CLAUSE_END]);
        assert_eq!(split("what is \"1-0\"?"), ["what", "is", "1-0"]);
        assert_eq!(split("in-between"), ["in", "between"]);
    }

    #[test]
    fn a_typo_is_near_and_another_word_is_not() {
        assert_eq!(typo_distance("knigth", "knight"), Some(1));
        assert_eq!(typo_distance("form", "fork"), None);
        assert_eq!(typo_distance("book", "rook"), None);
    }
}
