//! What the bot says, as parts tagged by meaning. A front end formats them last.

use std::fmt;

use super::{Diagram, Graph};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Words(String),
    Move(String),
    /// A language model's words, to be set apart from ours.
    Aside(String),
    /// The end of a line.
    Break,
    /// Lines of their own that must not be wrapped: a FEN, a PGN, a table.
    Verbatim(String),
    Diagram(Box<Diagram>),
    Graph(Graph),
}

impl Part {
    /// Opens an aside, since not every reader can see italics.
    pub const ASIDE_MARK: &str = "~ ";
}

impl Speech {
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_diagram(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Diagram(_) | Part::Graph(_)))
    }

    /// Adds to the end, with no space.
    pub fn push(&mut self, more: impl Into<Self>) {
        for part in more.into().0 {
            match (self.0.last_mut(), part) {
                (_, Part::Words(words)) if words.is_empty() => {}
                (Some(Part::Words(last)), Part::Words(words)) => last.push_str(&words),
                (_, part) => self.0.push(part),
            }
        }
    }

    /// Adds a sentence or a block, with a space if it continues a line.
    pub fn push_sentence(&mut self, sentence: Self) {
        let runs_on = |part: Option<&Part>| matches!(part, Some(Part::Words(_) | Part::Move(_)));
        if runs_on(self.0.last()) && runs_on(sentence.0.first()) {
            self.push(" ");
        }
        self.push(sentence);
    }

    /// With a capital first letter, unless it begins with notation, whose case has a meaning.
    #[must_use]
    pub fn capitalised(mut self) -> Self {
        let opening = match self.0.first_mut() {
            Some(Part::Words(words)) => Some(words),
            Some(Part::Move(in_words)) if in_words.contains(' ') => Some(in_words),
            _ => None,
        };
        if let Some(words) = opening
            && let Some(first) = words.chars().next()
            && !words[first.len_utf8()..].starts_with(|next: char| next.is_ascii_digit() || next == '-')
        {
            words.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        self
    }

    /// Whether a sentence that has come so far would next begin another.
    pub(super) fn ends_a_sentence(&self) -> bool {
        match self.0.last() {
            Some(Part::Words(words)) => {
                [". ", "! ", "? ", "* "].iter().any(|end| words.ends_with(end)) && !words.ends_with(".. ")
            }
            _ => false,
        }
    }

    pub fn join(items: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (index, item) in items.into_iter().enumerate() {
            joined.push(if index == 0 { "" } else { separator });
            joined.push(item);
        }
        joined
    }

    /// "a, b and c", or with another conjunction.
    pub fn list(items: impl IntoIterator<Item = Self>, conjunction: &str) -> Self {
        let mut items: Vec<Self> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => Self::join([Self::join(items, ", "), last], &format!(" {conjunction} ")),
            only => only.unwrap_or_default(),
        }
    }
}

impl From<Part> for Speech {
    fn from(part: Part) -> Self {
        Self(vec![part])
    }
}

impl From<String> for Speech {
    fn from(words: String) -> Self {
        if words.is_empty() { Self::default() } else { Part::Words(words).into() }
    }
}

impl From<&str> for Speech {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

/// Plain text, with lettered diagrams.
impl fmt::Display for Speech {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        let add_block = |text: &mut String, block: &str| {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text.push_str(block.trim_end());
            text.push('\n');
        };
        for part in &self.0 {
            match part {
                Part::Words(words) | Part::Move(words) => text.push_str(words),
                Part::Aside(words) => text.extend([Part::ASIDE_MARK, words]),
                Part::Break => text.push('\n'),
                Part::Verbatim(block) => add_block(&mut text, block),
                Part::Diagram(diagram) => add_block(&mut text, &diagram.lettered()),
                Part::Graph(graph) => add_block(&mut text, &graph.lettered(None)),
            }
        }
        f.write_str(text.trim_end())
    }
}
