//! Finds the line on which something was written, which the YAML parser doesn't keep.

/// Lines count from 1. A search that finds nothing gives the line that it started from.
pub struct Source<'a>(Vec<&'a str>);

impl<'a> Source<'a> {
    pub fn new(yaml: &'a str) -> Self {
        Self(yaml.lines().collect())
    }

    pub fn key(&self, key: &str, from: usize) -> usize {
        let opens_with_key = |line: &str| {
            let rest = line.trim_start_matches([' ', '-', '"', '\'']).strip_prefix(key);
            rest.is_some_and(|rest| rest.trim_start_matches([' ', '"', '\'']).starts_with(':'))
        };
        self.find(from, opens_with_key).unwrap_or_else(|| self.text(key, from))
    }

    pub fn text(&self, text: &str, from: usize) -> usize {
        self.find(from, |line| line.contains(text)).unwrap_or(from)
    }

    /// Compares letters alone, since quotes, escapes and the braces of macros change in reading.
    pub fn wording(&self, wording: &str, from: usize) -> usize {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let opening: String = letters(wording).chars().take(40).collect();
        self.find(from, |line| letters(line).contains(&opening)).unwrap_or(from)
    }

    fn find(&self, from: usize, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        let mut lines = (from..).zip(self.0.get(from.saturating_sub(1)..)?);
        lines.find(|(_, line)| !line.trim_start().starts_with('#') && is_wanted(line)).map(|(number, _)| number)
    }
}
