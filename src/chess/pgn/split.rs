//! Finds where each game starts and ends, and which of its words are moves, without playing any.

use std::io::{self, Read};

use super::draft::{Draft, Mark};
use super::error::Problem;
use super::lexer::{Lexer, Token};
use super::words::{Parts, as_result};

pub(super) struct Splitter<'a> {
    lexer: Lexer<'a>,
    /// The lexer holds a token that belongs to the next game.
    waiting: Option<Token>,
}

impl<'a> Splitter<'a> {
    pub fn new(utf8: impl Read + 'a) -> Self {
        Splitter { lexer: Lexer::new(utf8), waiting: None }
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.lexer.span().end
    }

    pub fn next_draft(&mut self, keeps_marks: bool) -> io::Result<Option<Draft>> {
        loop {
            let (draft, more) = self.next_stretch(keeps_marks)?;
            if draft.is_game() {
                return Ok(Some(draft));
            }
            if !more {
                return Ok(None);
            }
        }
    }

    /// A game or the text between two, and whether the input goes on.
    pub fn next_stretch(&mut self, keeps_marks: bool) -> io::Result<(Draft, bool)> {
        let mut draft = Draft::new(keeps_marks);
        self.lexer.keeps_comments = keeps_marks;
        let more = self.fill(&mut draft)?;
        draft.keep_closing_as_comment();
        if draft.open_variations > 0 {
            draft.report(Problem::UnclosedVariation);
        }
        Ok((draft, more))
    }

    /// "[diagram here]" among the moves is no tag: those have a capital and a value.
    fn is_remark(&self) -> bool {
        let Lexer { name, text, .. } = &self.lexer;
        !name.eq_ignore_ascii_case("Event") && (text.is_empty() || name.starts_with(char::is_lowercase))
    }

    /// The `[pgn]` and `[/pgn]` that forums put round a game.
    fn is_wrapper(&self) -> bool {
        let Lexer { name, text, .. } = &self.lexer;
        name.eq_ignore_ascii_case("pgn") || name.is_empty() && text.eq_ignore_ascii_case("/pgn")
    }

    fn next_token(&mut self) -> io::Result<Option<Token>> {
        self.waiting.take().map_or_else(|| self.lexer.next_token(), |token| Ok(Some(token)))
    }

    /// Reads to the end of one game. False if that is also the end of the input.
    fn fill(&mut self, draft: &mut Draft) -> io::Result<bool> {
        let mut numbers_have_brackets = false;
        while let Some(token) = self.next_token()? {
            let Lexer { name, text, .. } = &self.lexer;
            match token {
                Token::Tag if self.is_wrapper() => continue,
                Token::Tag if draft.has_move() && self.is_remark() => {
                    draft.mark(|| Mark::Comment(format!("[{}]", format!("{name} {text}").trim())));
                }
                Token::Tag if draft.is_ended_by_tag(name) => {
                    self.waiting = Some(token);
                    return Ok(true);
                }
                Token::Tag => draft.add_tag(name, text),
                Token::Comment => draft.mark(|| Mark::Comment(text.clone())),
                Token::Word => {
                    let word = Parts::of(text);
                    if let Some(result) = as_result(text) {
                        if draft.open_variations == 0 {
                            draft.add_result(result);
                            return self.finish(draft).map(|()| true);
                        }
                        draft.mark(|| Mark::Comment(result.to_owned()));
                    } else if draft.is_ended_by_word(&word) {
                        self.waiting = Some(token);
                        return Ok(true);
                    } else {
                        draft.add_word(&word);
                        // In "1) e4" the bracket is the number's, and in "(see game 1)" it is not.
                        if word.number == text && (draft.open_variations == 0 || numbers_have_brackets) {
                            numbers_have_brackets |= self.lexer.skip_bracket();
                        }
                    }
                }
                Token::VariationStart => {
                    draft.open_variations += 1;
                    draft.mark(|| Mark::VariationStart);
                }
                Token::VariationEnd if draft.open_variations == 0 => draft.report(Problem::UnopenedVariation),
                Token::VariationEnd => {
                    draft.open_variations -= 1;
                    draft.mark(|| Mark::VariationEnd);
                }
                Token::UnclosedTag => draft.report(Problem::UnclosedTag),
                Token::UnclosedComment => {
                    draft.report(Problem::UnclosedComment);
                    return Ok(true);
                }
            }
            draft.cover(self.lexer.span());
        }
        Ok(false)
    }

    /// A comment straight after the result is still this game's.
    fn finish(&mut self, draft: &mut Draft) -> io::Result<()> {
        draft.cover(self.lexer.span());
        if self.lexer.comment_follows() && self.lexer.next_token()? == Some(Token::Comment) {
            draft.mark(|| Mark::Comment(self.lexer.text.clone()));
            draft.cover(self.lexer.span());
        }
        Ok(())
    }
}
