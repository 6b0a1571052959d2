//! A line to words and tokens: split it, mend its spelling, hear dictated squares, and look up the longest phrases.

mod dictation;
mod scan;
mod spelling;

use std::ops::Range;

use super::{lexicon::LEXICON, meaning::Meaning};
use crate::chess::{Color, Role};

/// A line as typed, and its words. Nothing else in the program splits or spells English.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    text: String,
    words: Vec<Word>,
}

/// One word or mark, as the model reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// In the usual spelling.
    pub text: String,
    /// That of the phrase which the word is part of.
    pub meaning: Meaning,
    /// The word by itself, since a phrase may straddle the edge of a span.
    alone: Token,
}

/// A word or a phrase, as the grammar reads it.
#[derive(Clone, Debug)]
pub struct Token {
    /// Lower case and in the usual spelling; notation and file names stay as typed.
    pub text: String,
    pub meaning: Meaning,
    /// The word was so misspelt that it may have been another.
    pub guessed: bool,
    /// The bytes of the line that it was read from.
    pub span: Range<usize>,
    /// The number that a move was written with.
    pub number: Option<MoveNumber>,
}

/// The `14...` of `14...Rfe8`. One dot says nothing of the side, since people write it for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub number: u32,
    pub by: Option<Color>,
}

impl Line {
    pub fn new(text: &str) -> Self {
        let spelt = dictation::join_squares(&spelling::mend_all(scan::scan(text)));
        let words = phrases(&spelt).into_iter().flat_map(|(token, parts)| {
            parts.iter().map(move |part| Word {
                text: if parts.len() == 1 { token.text.clone() } else { part.text.clone() },
                meaning: token.meaning,
                alone: part.clone(),
            })
        });
        Self { text: text.to_owned(), words: words.collect() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Some of the words, grouped into phrases.
    pub fn tokens(&self, words: Range<usize>) -> Vec<Token> {
        let spelt: Vec<Token> = self.words[words].iter().map(|word| word.alone.clone()).collect();
        without_field_marks(phrases(&spelt).into_iter().map(|(token, _)| token).collect())
    }

    /// Some of the words, just as they were typed.
    pub fn typed(&self, words: Range<usize>) -> &str {
        let words = &self.words[words];
        words.first().zip(words.last()).map_or("", |(first, last)| &self.text[first.span().start..last.span().end])
    }
}

impl Word {
    pub fn span(&self) -> Range<usize> {
        self.alone.span.clone()
    }

    /// Which square, move or file is named is for the grammar, so the model sees one word for each kind.
    pub fn model_text(&self) -> &str {
        match self.meaning {
            Meaning::Square(_) => "[square]",
            Meaning::Notation => "[move]",
            Meaning::FileName => "[file]",
            _ => &self.text,
        }
    }

    pub fn model_meaning(&self) -> &'static str {
        match self.meaning {
            Meaning::Piece(role) => role.name(),
            other => other.into(),
        }
    }
}

impl Token {
    pub fn new(text: impl Into<String>, meaning: Meaning) -> Self {
        Self { text: text.into(), meaning, guessed: false, span: 0..0, number: None }
    }

    /// A word that has yet to be looked up.
    fn word(text: impl Into<String>) -> Self {
        Self::new(text, Meaning::Unknown)
    }

    /// The same token, as the reading of these others.
    fn read_from(self, parts: &[Self]) -> Self {
        let span = parts.first().zip(parts.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end);
        Self { span, number: parts.first().and_then(|it| it.number), ..self }
    }

    pub fn is_plural(&self) -> bool {
        self.text.ends_with('s') && !self.text.ends_with("ss")
    }
}

/// Where a token stood is no part of what it says.
impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.meaning) == (&other.text, other.meaning)
    }
}

#[cfg(test)]
pub fn tokenise(text: &str) -> Vec<Token> {
    let line = Line::new(text);
    line.tokens(0..line.words.len())
}

/// Each phrase, with the words that make it up.
fn phrases(mut words: &[Token]) -> Vec<(Token, &[Token])> {
    let (mut tokens, mut parts) = (Vec::new(), Vec::new());
    while let Some(first) = words.first() {
        let (token, length) = longest_phrase(words).unwrap_or_else(|| (lone_word(first), 1));
        tokens.push(token.read_from(&words[..length]));
        parts.push(&words[..length]);
        words = &words[length..];
    }
    for index in 0..tokens.len() {
        if let Some(settled) = settle(&tokens[..index], &tokens[index], tokens.get(index + 1)) {
            tokens[index] = settled.read_from(parts[index]);
        }
    }
    tokens.into_iter().zip(parts).collect()
}

/// "From: e2, to: e4" and "move(e2, e4)" are each one clause, whatever their punctuation.
fn without_field_marks(mut tokens: Vec<Token>) -> Vec<Token> {
    use Meaning::*;
    let is_mark = |token: &Token| token.meaning == Mark(',') || token.text == "=";
    let words: Vec<Meaning> = tokens.iter().filter(|it| !is_mark(it)).map(|it| it.meaning).collect();
    if let [Go, Square(_), Square(_)] | [.., From, Square(_), To, Square(_)] = words[..]
        && !words.iter().any(|it| it.is_guard())
    {
        tokens.retain(|token| !is_mark(token));
    }
    tokens
}

pub fn meanings(tokens: &[Token]) -> Vec<Meaning> {
    tokens.iter().map(|token| token.meaning).collect()
}

fn longest_phrase(words: &[Token]) -> Option<(Token, usize)> {
    let most = *LEXICON.longest_from.get(&words.first()?.text)?;
    let unread: Vec<&Token> = words.iter().take(most).take_while(|word| word.meaning == Meaning::Unknown).collect();
    (1..=unread.len()).rev().find_map(|length| {
        let text = unread[..length].iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
        let meaning = *LEXICON.phrases.get(&text)?;
        Some((Token { guessed: unread[..length].iter().any(|word| word.guessed), ..Token::new(text, meaning) }, length))
    })
}

fn lone_word(word: &Token) -> Token {
    let meaning = match (word.meaning, word.text.parse(), dictation::plain_file(&word.text)) {
        (Meaning::Unknown, Ok(number), _) => Meaning::Number(number),
        (Meaning::Unknown, _, Some(file)) => Meaning::File(file),
        (Meaning::Unknown, ..) if let Some(verb) = LEXICON.verb_in(&word.text) => verb,
        (Meaning::Unknown, ..) if LEXICON.knows(&word.text) => Meaning::Plain,
        (meaning, ..) => meaning,
    };
    Token { meaning, ..word.clone() }
}

/// Reads the tokens whose sense hangs on their neighbours.
fn settle(before: &[Token], token: &Token, next: Option<&Token>) -> Option<Token> {
    let (previous, next) = (before.last().map(|it| it.meaning), next.map(|it| it.meaning));
    let is_square_expected = matches!(previous, Some(Meaning::To | Meaning::On | Meaning::From | Meaning::Piece(_)));
    let begins_phrase =
        |it: Meaning| it.is_foreign() || matches!(it, Meaning::Subject | Meaning::You | Meaning::The | Meaning::My);
    let before_square = matches!(next, Some(Meaning::Square(_)));
    let before_move = before_square || matches!(next, Some(Meaning::To | Meaning::Capture));
    let before_move_or_place = before_move || matches!(next, Some(Meaning::On | Meaning::From | Meaning::Go));
    let piece = |role: Role| Token::new(role.name(), Meaning::Piece(role));
    Some(match token.text.as_str() {
        "n" if before_move => piece(Role::Knight),
        "r" if before_move => piece(Role::Rook),
        "q" if before_move || matches!(previous, Some(Meaning::Promote | Meaning::Capture)) => piece(Role::Queen),
        "k" if before_move => piece(Role::King),
        "p" if before_move => piece(Role::Pawn),
        "r" if next.is_some() => Token::new("are", Meaning::Auxiliary),
        "y" if next.is_some() => Token::new("why", Meaning::Question),
        "n" if next.is_some() => Token::new("and", Meaning::And),
        "two" | "2" if before_square => Token::new("to", Meaning::To),
        "going to" | "i am going to" if before_square => Token::new(&token.text, Meaning::To),
        "b4" if next == Some(Meaning::It) && previous == Some(Meaning::Go) => Token::new("before", Meaning::Wavering),
        "b4" if !is_square_expected && next.is_some_and(begins_phrase) => Token::new("before", Meaning::Wavering),
        "have"
            if matches!(before.last(), Some(it) if it.meaning == Meaning::Commit || it.text == "will")
                && matches!(next, Some(Meaning::That | Meaning::Your)) =>
        {
            Token::new("take", Meaning::Capture)
        }
        "get" | "gets" | "got" | "claim" | "give me" | "i want" if next == Some(Meaning::Your) => {
            Token::new("take", Meaning::Capture)
        }
        "free" if matches!(next, Some(Meaning::Piece(_))) => Token::new("free", Meaning::Your),
        "right" if previous.is_none() && matches!(next, Some(Meaning::Mark(_))) => Token::new("ok", Meaning::Okay),
        "night" if matches!(before, [.., word, the] if the.meaning == Meaning::The && ["of", "through", "in", "into"].contains(&&*word.text)) => {
            Token::new("night", Meaning::Plain)
        }
        "me" if matches!(next, Some(Meaning::Piece(_))) && previous != Some(Meaning::Go) => {
            Token::new("my", Meaning::My)
        }
        "gets"
            if matches!(previous, Some(Meaning::Piece(_)))
                && matches!(next, Some(Meaning::The | Meaning::That | Meaning::It)) =>
        {
            Token::new("takes", Meaning::Capture)
        }
        "man" | "men"
            if matches!(previous, Some(Meaning::My | Meaning::Your | Meaning::Square(_))) && before_move_or_place =>
        {
            Token::new("man", Meaning::Man)
        }
        "have" if previous == Some(Meaning::Commit) || previous == Some(Meaning::And) && next == Some(Meaning::A) => {
            Token::new("have", Meaning::Go)
        }
        "until" | "till" | "til" if before_square => Token::new("to", Meaning::To),
        "w" if matches!(next, Some(Meaning::The | Meaning::My | Meaning::Piece(_))) => {
            Token::new("with", Meaning::With)
        }
        "after" if before_square && matches!(previous, Some(Meaning::Square(_))) => Token::new("to", Meaning::To),
        "question mark" => Token::new("?", Meaning::Mark('?')),
        "period" | "full stop" => Token::new(".", Meaning::Mark('.')),
        "comma" => Token::new(",", Meaning::Mark(',')),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(line: &str) -> String {
        tokenise(line).iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn splits_words_marks_and_notation() {
        assert_eq!(texts("*I’ll play 12.Nf3!?* (c-pawn)"), "*|i will|play|Nf3|!|*|,|c|pawn|,");
    }

    #[test]
    fn mends_slips_but_leaves_real_words() {
        assert_eq!(texts("bsihop tod4"), "bishop|to|d4");
        assert_eq!(texts("look cook ring"), "look|cook|ring");
    }

    #[test]
    fn hears_a_square_however_its_halves_are_joined() {
        for line in ["knight to f-3", "knight to F-3", "knight to fthree", "knight to foxtrot3", "knight to f-three"] {
            assert_eq!(texts(line), "knight|to|f3", "{line}");
        }
    }

    #[test]
    fn words_keep_their_place_in_the_line() {
        let line = Line::new("“Call me Zoë O’Neil,” I siad");
        assert_eq!(line.typed(3..5), "Zoë O’Neil");
    }

    #[test]
    fn hears_squares_only_where_one_is_expected() {
        assert_eq!(texts("rook to see for"), "rook|to|c4");
        assert_eq!(texts("golf one hotel three"), "g1|h3");
        assert_eq!(texts("i want to see two games"), "i want to|see|two|games");
    }
}
