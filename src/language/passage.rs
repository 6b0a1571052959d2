//! The parts of a roleplayer's turn: *narration*, "speech", ((asides)), and the sentences of each.

use super::{Line, cues::Cue, meaning::Meaning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Plain,
    Narration,
    Speech,
    /// Out of character.
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage<'a> {
    pub mode: Mode,
    /// Without the marks around it.
    pub text: &'a str,
}

const BRACKETS: [(&str, &str, Mode); 9] = [
    ("((", "))", Mode::Aside),
    ("(ooc", ")", Mode::Aside),
    ("[ooc", "]", Mode::Aside),
    ("ooc:", "\n", Mode::Aside),
    ("**", "**", Mode::Plain),
    ("*", "*", Mode::Narration),
    ("\"", "\"", Mode::Speech),
    ("“", "”", Mode::Speech),
    ("«", "»", Mode::Speech),
];

/// A mark that only stresses or quotes some words within a sentence opens no passage.
pub fn passages(text: &str) -> Vec<Passage<'_>> {
    let (mut found, mut done, mut at) = (Vec::new(), 0, 0);
    while let Some(symbol) = text[at..].chars().next() {
        match opening_at(text, done, at) {
            Some((passage, end)) if passage.mode != Mode::Plain => {
                found.extend([Passage { mode: Mode::Plain, text: text[done..at].trim() }, passage]);
                (done, at) = (end, end);
            }
            Some((_, end)) => at = end,
            None => at += symbol.len_utf8(),
        }
    }
    found.push(Passage { mode: Mode::Plain, text: text[done..].trim() });
    found.retain(|it| it.text.contains(char::is_alphanumeric));
    found
}

/// The passage that opens at this byte, and where it ends. The last one ended at `done`.
fn opening_at(text: &str, done: usize, at: usize) -> Option<(Passage<'_>, usize)> {
    let (before, rest) = (&text[done..at], &text[at..]);
    let opens = |open: &str| rest.get(..open.len()).is_some_and(|it| it.eq_ignore_ascii_case(open));
    let &(open, close, mode) = BRACKETS.iter().find(|(open, ..)| opens(open))?;
    let inside = &rest[open.len()..];
    if before.ends_with(char::is_alphanumeric) || mode == Mode::Narration && inside.starts_with(' ') {
        return None;
    }
    let (inside, after) = inside.split_once(close).or((mode == Mode::Aside).then_some((inside, "")))?;
    let follows_word = before.trim_end().ends_with(char::is_alphanumeric);
    let runs_on = after.trim_start().starts_with(|it: char| it.is_lowercase() || it == '?');
    let is_sentence = inside.trim_end().ends_with(['.', '!', '?', ',', '…']);
    let is_within_sentence = match mode {
        Mode::Narration => follows_word && runs_on,
        Mode::Speech => (follows_word || runs_on) && !is_sentence,
        Mode::Plain | Mode::Aside => false,
    };
    let inside = inside.trim_start_matches([':', ',', ' ']).trim_end();
    let passage = Passage { mode: if is_within_sentence { Mode::Plain } else { mode }, text: inside };
    Some((passage, text.len() - after.len()))
}

/// The sentences of a line, as typed.
pub fn sentences(line: &Line) -> Vec<&str> {
    let (words, text) = (line.words(), line.text());
    let ends_sentence = |&at: &usize| {
        matches!(words[at].meaning, Meaning::Mark('.' | '?' | '!'))
            && text[words[at].span().end..].starts_with(char::is_whitespace)
            && !(at > 0 && Cue::Title.length_at_start(&[&words[at - 1].text]).is_some())
    };
    let mut edges: Vec<usize> = (0..words.len()).filter(ends_sentence).map(|at| words[at].span().end).collect();
    edges.insert(0, 0);
    edges.push(text.len());
    let sentences = edges.windows(2).map(|edge| text[edge[0]..edge[1]].trim());
    sentences.filter(|it| it.contains(char::is_alphanumeric)).collect()
}

#[cfg(test)]
mod tests {
    use super::{Mode::*, *};

    fn parts(text: &str) -> Vec<(Mode, &str)> {
        passages(text).into_iter().map(|it| (it.mode, it.text)).collect()
    }

    #[test]
    fn tells_narration_speech_and_asides_apart() {
        assert_eq!(
            parts("*bows* “Evening,” I say. e4 (OOC: back soon)"),
            [(Narration, "bows"), (Speech, "Evening,"), (Plain, "I say. e4"), (Aside, "back soon")]
        );
        assert_eq!(parts("\"Well.\" ooc: who's ahead?"), [(Speech, "Well."), (Aside, "who's ahead?")]);
    }

    #[test]
    fn stress_and_quotation_within_a_sentence_are_plain() {
        for text in ["is that *really* best?", "what does \"en prise\" mean", "\"Nf3\" means what", "2*3*4", "**e4**"] {
            assert_eq!(parts(text), [(Plain, text)]);
        }
    }

    #[test]
    fn a_title_or_a_move_number_ends_no_sentence() {
        let line = Line::new("Ask Dr. Lim! I went 1. e4 at 3.30. Why?");
        assert_eq!(sentences(&line), ["Ask Dr. Lim!", "I went 1. e4 at 3.30.", "Why?"]);
    }
}
