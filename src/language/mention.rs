//! Words that name a move, some pieces or some squares, kept until it is known on which board.

mod moves;
mod pieces;
mod placing;

use std::fmt;

use super::{
    lexer::{Line, MoveNumber, Token},
    meaning::Meaning::{self, *},
    numbers,
};
use crate::chess::Color;

/// Only this module sees inside it: others hand it a board and get moves or pieces back.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    tokens: Vec<Token>,
}

impl Mention {
    /// `None` if the words are only punctuation.
    pub(super) fn new(mut tokens: Vec<Token>) -> Option<Self> {
        tokens.retain(|token| !matches!(token.meaning, Mark(_)));
        (!tokens.is_empty()).then_some(Self { tokens })
    }

    /// The move or the piece last spoken of.
    pub fn that() -> Self {
        Self { tokens: vec![Token::new("that", That)] }
    }

    /// A move in notation.
    pub(super) fn written(san: &str) -> Option<Self> {
        let line = Line::new(san);
        Self::new(line.tokens(0..line.words().len()))
    }

    /// The pieces of "we trade rooks". `None` for any other move.
    pub(super) fn traded(&self) -> Option<Self> {
        let verb = self.tokens.iter().position(|it| it.meaning == Trade).filter(|_| !self.is_exact())?;
        Self::new(self.tokens[verb + 1..].to_vec()).filter(|it| it.has(|word| matches!(word, Piece(_))))
    }

    /// "Nf3 or e4".
    pub(super) fn is_a_choice(&self) -> bool {
        self.tokens.iter().any(|it| it.text == "or")
    }

    /// "The second one", "the last option": its index in a list of some length, if it names nothing else.
    pub(super) fn place_in_list(&self, length: usize) -> Option<usize> {
        let is_last = self.has(|it| it == Last) && !self.has(|it| matches!(it, Go | Your));
        let place = self.ordinal().or(length.checked_sub(1).filter(|_| is_last));
        place.filter(|_| !self.tells_of_a_move() && !self.has(|it| it == My))
    }

    /// A run of notation is a mention for each move.
    pub(super) fn each_move(self) -> Vec<Self> {
        let is_written = |token: &Token| token.meaning.names_square();
        let is_between = |token: &Token| {
            token.meaning.is_idle() && token.meaning != You || token.text == "or" || numbers::of(token).is_some()
        };
        let written = self.tokens.iter().filter(|it| is_written(it)).count();
        if written < 2 || !self.tokens.iter().all(|it| is_written(it) || is_between(it)) {
            return vec![self];
        }
        self.tokens
            .split_inclusive(is_written)
            .filter(|run| run.iter().any(is_written))
            .map(|run| Self { tokens: run.to_vec() })
            .collect()
    }

    /// "A bishop on c4 and a knight on f3" is a mention for each piece.
    pub fn each_piece(&self) -> Vec<Self> {
        let runs: Vec<Self> =
            self.tokens.split(|it| it.meaning == And).filter_map(|run| Self::new(run.to_vec())).collect();
        if runs.iter().all(|it| it.has(|word| matches!(word, Piece(_)))) { runs } else { vec![self.clone()] }
    }

    pub(super) fn has(&self, wanted: impl Fn(Meaning) -> bool) -> bool {
        self.tokens.iter().any(|token| wanted(token.meaning))
    }

    pub(super) fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// "It", "that move", "she": it names nothing of its own.
    pub fn is_pointer(&self) -> bool {
        self.tokens.iter().all(|token| {
            matches!(token.meaning, It | That | The | My | Your | Go | Last | Man | Number(1) | JustMoved)
                || token.meaning.is_idle()
                || token.meaning.is_foreign() && moves::verb_of(token).is_none()
                || token.meaning == Past && moves::verb_of(token).is_none_or(|verb| verb == Go)
        })
    }

    /// It stands for a piece that was spoken of before.
    pub fn is_pronoun(&self) -> bool {
        let is_pronoun = |it: &Token| matches!(it.meaning, It | That) || ["she", "he"].contains(&it.text.as_str());
        self.is_pointer() && self.tokens.iter().any(is_pronoun) && !self.has(|it| matches!(it, My | Your))
    }

    /// "The first capture": which of several is meant, from 0.
    fn ordinal(&self) -> Option<usize> {
        self.tokens
            .iter()
            .take(4)
            .find_map(|it| if let Ordinal(index) = it.meaning { Some(index.into()) } else { None })
    }

    pub fn is_counted(&self) -> bool {
        self.ordinal().is_some()
    }

    /// The number written on a move, as in `14...Rfe8` or "7 Nh4".
    pub fn number(&self) -> Option<MoveNumber> {
        let spoken = match &self.tokens[..] {
            [number, written] if written.meaning.names_square() => numbers::of(number),
            _ => None,
        };
        self.tokens.iter().find_map(|token| token.number).or(spoken.map(|number| MoveNumber { number, by: None }))
    }

    /// The first side that the words name, and the token that does.
    fn side(&self, seat: Color) -> Option<(usize, Color)> {
        self.tokens.iter().enumerate().find_map(|(at, token)| {
            let person = token.text.split(' ').find_map(|word| match word {
                "i" | "my" | "mine" => Some(seat),
                "you" | "your" | "yours" | "he" | "opponent" => Some(!seat),
                _ => None,
            });
            let named = match token.meaning {
                White => Some(Color::White),
                Black => Some(Color::Black),
                _ => person,
            };
            Some((at, named?))
        })
    }

    /// Whose the pieces are, if the words say.
    pub(super) fn owner(&self, seat: Color) -> Option<Color> {
        self.side(seat).map(|(_, side)| side)
    }

    /// The same of the other side: "my queen on d1" becomes "your queen".
    pub(super) fn mirrored(&self) -> Self {
        let is_placed = self.has(|it| matches!(it, Piece(_)));
        let mirror = |token: &Token| match (token.meaning, token.text.as_str()) {
            (My, _) => Some(Token::new("your", Your)),
            (Your, _) => Some(Token::new("my", My)),
            (White, _) => Some(Token::new("black", Black)),
            (Black, _) => Some(Token::new("white", White)),
            (You, _) => Some(Token::new("i", Subject)),
            (_, "i") => Some(Token::new("you", You)),
            (Square(_), _) if is_placed => None,
            _ => Some(token.clone()),
        };
        Self { tokens: self.tokens.iter().filter_map(mirror).collect() }
    }

    /// "The bishop", after a question about "your knight", is yours too.
    pub(super) fn owned_like(mut self, earlier: &Self) -> Self {
        let is_owner = |it: Meaning| matches!(it, My | Your | White | Black);
        if !self.has(|it| is_owner(it) || it.names_square()) {
            let owner = earlier.tokens.iter().find(|it| is_owner(it.meaning)).cloned();
            let article = usize::from(owner.is_some() && self.tokens[0].meaning == The);
            self.tokens.splice(..article, owner);
        }
        self
    }

    /// "Rank 4" with another number, as "and the sixth?" asks.
    pub(super) fn on_rank(&self, number: u32) -> Option<Self> {
        let at = self.tokens.iter().position(|it| matches!(it.meaning, RankWord | BackRank))?;
        let pieces = self.tokens[..at].iter().rposition(|it| matches!(it.meaning, Piece(_) | Man));
        let head = self.tokens[..pieces.map_or(0, |last| last + 1)].iter();
        let rank = [Token::new("rank", RankWord), Token::new(number.to_string(), Number(number))];
        Some(Self { tokens: head.cloned().chain(rank).collect() })
    }

    /// "I captured it" and "I took there", with what the question is about in place of the pointer.
    pub(super) fn referring_to(&self, subject: &Self) -> Self {
        let names_piece = subject.has(|it| matches!(it, Piece(_)));
        let put = |token: &Token| match (token.meaning, token.text.as_str()) {
            (It, _) | (_, "she" | "her") if names_piece => subject.tokens.clone(),
            (_, "there") if self.tells_of_a_move() && !names_piece && subject.has(Meaning::names_square) => {
                let square = subject.tokens.iter().filter(|it| it.meaning.names_square()).cloned();
                [Token::new("on", On)].into_iter().chain(square).collect()
            }
            _ => vec![token.clone()],
        };
        Self { tokens: self.tokens.iter().flat_map(put).collect() }
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.tokens.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" "))
    }
}
