//! A card's lorebook: entries that come into play when their keys are said.

use regex::{Regex, RegexBuilder};
use serde_json::Value;

use super::CardText;
use super::text::one_line;

const MOST_ENTRIES: usize = 1_000;
const MOST_KEYS: usize = 32;
/// Messages searched for keys, where the book doesn't say.
const USUAL_DEPTH: usize = 2;
/// How often entries may bring in further ones, in a book that asks for it.
const MOST_ROUNDS: usize = 3;
/// Each takes time to compile, so a book's later patterns are passed over.
const MOST_PATTERNS: usize = 200;
const LARGEST_PATTERN: usize = 1 << 18;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lorebook {
    /// In the order in which they go into a prompt.
    entries: Vec<LoreEntry>,
    scan_depth: Option<usize>,
    /// The most tokens that the book's author wants spent on it.
    pub token_budget: Option<usize>,
    is_recursive: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoreEntry {
    keys: Vec<Key>,
    /// If there are any, one of these must be said too.
    secondary_keys: Vec<Key>,
    /// In play whatever is said.
    is_constant: bool,
    /// Where there is no room for all, the lowest goes first.
    pub priority: i64,
    pub content: CardText,
}

#[derive(Clone, Debug)]
enum Key {
    Words { text: String, is_case_sensitive: bool },
    Pattern(Regex),
}

impl Lorebook {
    /// Reads `character_book`. What has the wrong type is passed over, as in the rest of a card.
    pub(super) fn from_json(book: &Value) -> Self {
        // Editors keep entries in a list, or by number in an object.
        let mut entries: Vec<&Value> = match &book["entries"] {
            Value::Object(entries) => entries.values().collect(),
            other => other.as_array().into_iter().flatten().collect(),
        };
        entries.retain(|entry| entry["enabled"] != false && entry["disable"] != true);
        entries.truncate(MOST_ENTRIES);
        entries.sort_by_key(|entry| entry["insertion_order"].as_i64());
        let count = |field: &str| book[field].as_u64().and_then(|it| it.try_into().ok()).filter(|&it| it > 0);
        let mut patterns_left = MOST_PATTERNS;
        Self {
            entries: entries.into_iter().filter_map(|entry| LoreEntry::from_json(entry, &mut patterns_left)).collect(),
            scan_depth: count("scan_depth"),
            token_budget: count("token_budget"),
            is_recursive: book["recursive_scanning"] == true,
        }
    }

    pub fn entries(&self) -> &[LoreEntry] {
        &self.entries
    }

    /// The entries that a conversation brings into play, in the book's order. `messages` has the latest first.
    pub fn in_play<'t>(&self, messages: impl Iterator<Item = &'t str>) -> Vec<&LoreEntry> {
        let mut scanned = messages.take(self.scan_depth.unwrap_or(USUAL_DEPTH)).collect::<Vec<_>>().join("\n");
        let mut is_in_play = vec![false; self.entries.len()];
        for _ in 0..=if self.is_recursive { MOST_ROUNDS } else { 0 } {
            let said = Said::new(&scanned);
            let mut contents = Vec::new();
            for (entry, is_in_play) in self.entries.iter().zip(&mut is_in_play) {
                if !*is_in_play && (entry.is_constant || entry.is_named_in(&said)) {
                    *is_in_play = true;
                    contents.push(entry.content.as_written());
                }
            }
            scanned = contents.join("\n");
            scanned.truncate(scanned.floor_char_boundary(CardText::LONGEST_EXPANSION));
        }
        self.entries.iter().zip(is_in_play).filter_map(|(entry, is_in_play)| is_in_play.then_some(entry)).collect()
    }
}

impl LoreEntry {
    fn from_json(entry: &Value, patterns_left: &mut usize) -> Option<Self> {
        // Lines such as `@@depth 4` are a V3 card's directions to the program.
        let lines = entry["content"].as_str()?.lines().filter(|line| !line.starts_with("@@"));
        let content = CardText::new(&lines.collect::<Vec<_>>().join("\n"));
        let mut keys = |field: &str| -> Vec<Key> {
            let written: Vec<&str> = match &entry[field] {
                Value::String(list) => list.split(',').collect(),
                other => other.as_array().into_iter().flatten().filter_map(Value::as_str).collect(),
            };
            let is_case_sensitive = entry["case_sensitive"] == true;
            written.iter().take(MOST_KEYS).filter_map(|key| Key::new(key, is_case_sensitive, patterns_left)).collect()
        };
        (!content.is_empty()).then(|| Self {
            keys: keys("keys"),
            secondary_keys: if entry["selective"] == true { keys("secondary_keys") } else { Vec::new() },
            is_constant: entry["constant"] == true,
            priority: entry["priority"].as_i64().or(entry["insertion_order"].as_i64()).unwrap_or_default(),
            content,
        })
    }

    /// Its keys that are plain words.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().filter_map(|key| match key {
            Key::Words { text, .. } => Some(text.as_str()),
            Key::Pattern(_) => None,
        })
    }

    fn is_named_in(&self, said: &Said) -> bool {
        let has_any = |keys: &[Key]| keys.iter().any(|key| key.is_in(said));
        has_any(&self.keys) && (self.secondary_keys.is_empty() || has_any(&self.secondary_keys))
    }
}

/// A text that is searched for many keys.
struct Said<'t> {
    text: &'t str,
    lower_case: String,
}

impl<'t> Said<'t> {
    fn new(text: &'t str) -> Self {
        Self { text, lower_case: text.to_lowercase() }
    }
}

impl Key {
    /// Editors set `use_regex` on every entry, so only `/slashes/` mark a pattern.
    fn new(written: &str, is_case_sensitive: bool, patterns_left: &mut usize) -> Option<Self> {
        let text = one_line(written);
        let Some((pattern, flags)) = text.strip_prefix('/').and_then(|rest| rest.rsplit_once('/')) else {
            return (!text.is_empty()).then_some(Self::Words { text, is_case_sensitive });
        };
        *patterns_left = patterns_left.checked_sub(1)?;
        let pattern =
            RegexBuilder::new(pattern).case_insensitive(flags.contains('i')).size_limit(LARGEST_PATTERN).build();
        pattern.ok().map(Self::Pattern)
    }

    /// Words match whole, or in the plural, in scripts that put spaces between them.
    fn is_in(&self, said: &Said) -> bool {
        let (text, key) = match self {
            Self::Pattern(pattern) => return pattern.is_match(said.text),
            Self::Words { text, is_case_sensitive: true } => (said.text, text.clone()),
            Self::Words { text, .. } => (said.lower_case.as_str(), text.to_lowercase()),
        };
        let is_cased = |c: char| c.is_lowercase() || c.is_uppercase() || c.is_ascii_digit();
        let is_whole = |(at, _): (usize, &str)| {
            let after = &text[at + key.len()..];
            !text[..at].ends_with(is_cased) && !after.strip_prefix('s').unwrap_or(after).starts_with(is_cased)
        };
        text.match_indices(&key).any(is_whole)
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pattern(one), Self::Pattern(other)) => one.as_str() == other.as_str(),
            (Self::Words { text, is_case_sensitive }, Self::Words { text: other, is_case_sensitive: is_other }) => {
                (text, is_case_sensitive) == (other, is_other)
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn in_play(book: &Value, messages: &[&str]) -> String {
        let book = Lorebook::from_json(book);
        book.in_play(messages.iter().copied()).iter().map(|entry| entry.content.as_written()).collect()
    }

    #[test]
    fn keys_match_as_the_entry_says() {
        let book = json!({"entries": [
            {"keys": ["owl", "鳥"], "content": "A", "insertion_order": 9},
            {"keys": ["Reed"], "case_sensitive": true, "content": "B"},
            {"keys": "mill, barn", "selective": true, "secondary_keys": ["fire"], "content": "C"},
            {"keys": ["/gr[ae]y/i", "/(/"], "content": "@@depth 2\nD"},
            {"keys": ["owl"], "enabled": false, "content": "E"},
            {"keys": [""], "content": "F"}, {"keys": 3}, null,
        ]});
        for (said, expected) in [
            ("OWLS of Reed", "BA"),
            ("a bowl, an owlet, a reed", ""),
            ("小鳥です", "A"),
            ("the barn", ""),
            ("the GREY barn is on fire", "CD"),
        ] {
            assert_eq!(in_play(&book, &[said]), expected, "{said}");
        }
    }

    #[test]
    fn the_book_sets_how_far_back_and_how_deep_to_look() {
        let mut book = json!({"entries": [
            {"keys": ["owl"], "content": "(barn)"},
            {"keys": ["barn"], "content": "(owl, red)"},
            {"constant": true, "content": "(always)"},
        ]});
        assert_eq!(in_play(&book, &["hi", "ho", "owl"]), "(always)");
        book["scan_depth"] = 3.into();
        assert_eq!(in_play(&book, &["hi", "ho", "owl"]), "(barn)(always)");
        book["recursive_scanning"] = true.into();
        assert_eq!(in_play(&book, &["owl"]), "(barn)(owl, red)(always)");
    }
}
