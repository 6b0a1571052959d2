//! Finding an opening by what people call it.

use std::sync::LazyLock;

use super::{BOOK, Opening};
use crate::knowledge::name::Name as Words;

struct Name {
    words: Words,
    opening: &'static Opening,
    scope: Scope,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    /// "Exchange", which means something only beside its family's name.
    WithinFamily,
    Variation,
    Family,
}

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for lines in BOOK.lines.chunk_by(|a, b| a.family == b.family) {
        let family = lines[0].family();
        let mut add = |name: &str, opening, scope| names.push(Name { words: Words::new(name), opening, scope });
        family.aliases.iter().chain([&family.name]).for_each(|name| add(name, &lines[0], Scope::Family));
        for line in lines {
            line.aliases.iter().for_each(|alias| add(alias, line, Scope::Variation));
            if let Some(variation) = &line.variation {
                add(variation.trim_end_matches(" Variation"), line, Scope::WithinFamily);
            }
        }
    }
    names
});

impl Name {
    fn length(&self) -> usize {
        self.words.length()
    }

    fn is_part_of(&self, other: &Self) -> bool {
        self.words.is_in(&other.words)
    }
}

/// The most specific opening that the text names.
pub fn named_in(text: &str) -> Option<&'static Opening> {
    let typed = Words::new(text);
    let present: Vec<&Name> = NAMES.iter().filter(|name| name.words.is_in(&typed)).collect();
    let longest =
        |fits: &dyn Fn(&Name) -> bool| present.iter().rev().filter(|name| fits(name)).max_by_key(|n| n.length());
    // "The English Attack" is a Sicilian, though it begins as "the English" does.
    let is_outgrown = |family: &Name| {
        let grows = |name: &&Name| name.words.0.len() > 1 && name.words.0.first() == family.words.0.last();
        family.words.0.first().is_some_and(|word| word == "the")
            && present.iter().filter(|name| name.scope == Scope::Variation).any(grows)
    };
    let Some(family) = longest(&|name| name.scope == Scope::Family && !is_outgrown(name)) else {
        return longest(&|name| name.scope == Scope::Variation).map(|name| name.opening);
    };
    let is_branch = |name: &Name| name.opening.family == family.opening.family && !name.is_part_of(family);
    let extends =
        |name: &Name| name.scope == Scope::Variation && name.length() > family.length() && family.is_part_of(name);
    let variation = longest(&|name| name.scope != Scope::Family && (is_branch(name) || extends(name)));
    Some(variation.unwrap_or(family).opening)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_specific_name_wins() {
        let names = [
            ("play the sicillian", "Sicilian Defence"),
            ("the Sicilian Najdorf please", "Sicilian Defence, Najdorf Variation"),
            ("what is the fried liver?", "Italian Game, Fried Liver Attack"),
            ("advance variation of the French Defense", "French Defence, Advance Variation"),
            ("Queen's Gambit Declined", "Queen's Gambit Declined"),
            ("kings indian attack", "King's Indian Attack"),
            ("the reversed sicilian", "English Opening, Reversed Sicilian"),
            ("the idea of the English Attack", "Sicilian Defence, Najdorf Variation, English Attack"),
            ("Grunfeld", "Grünfeld Defence"),
        ];
        for (text, name) in names {
            assert_eq!(named_in(text).map(Opening::name).as_deref(), Some(name), "{text}");
        }
    }

    #[test]
    fn ordinary_words_name_nothing() {
        for text in ["say it in plain English", "what is the exchange?", "move the knight", "is en passant French?", ""]
        {
            assert_eq!(named_in(text), None, "{text}");
        }
    }

    #[test]
    fn every_family_is_found_by_its_name_and_begins_with_its_plain_line() {
        for family in &BOOK.families {
            assert_eq!(named_in(&family.name).map(Opening::name).as_ref(), Some(&family.name));
        }
    }
}
