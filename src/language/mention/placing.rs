//! Pieces that are listed, each with its square.

use super::Mention;
use crate::language::{lexer::Token, meaning::Meaning::*};

impl Mention {
    /// "A bishop on c1 and one on f1", "my king on e1, queen d1": a mention for each square, however the words were
    /// divided. `None` unless they are a list of that kind, all of it claimed.
    pub fn each_placed(mentions: &[Self]) -> Option<Vec<Self>> {
        let (mut owner, mut piece, mut placed) = (None, None, Vec::new());
        let mut awaits_square = false;
        for token in mentions.iter().flat_map(|it| &it.tokens) {
            match token.meaning {
                My | Your | White | Black => owner = Some(token),
                Piece(_) if !awaits_square => (piece, awaits_square) = (Some(token), true),
                Square(_) => {
                    let words = [piece?.clone(), Token::new("on", On), token.clone()];
                    placed.push(Self { tokens: owner.cloned().into_iter().chain(words).collect() });
                    awaits_square = false;
                }
                A | The | On | And | Other | Number(1) | Auxiliary | Filler => {}
                _ => return None,
            }
        }
        (placed.len() > 1 && !awaits_square).then_some(placed)
    }

    /// The same of a whole line that states such a list, in which "queen d1" is no move.
    pub(in crate::language) fn roll_call(tokens: &[Token]) -> Option<Vec<Self>> {
        let start = tokens.iter().position(|it| matches!(it.meaning, My | Your | White | Black | Piece(_)))?;
        let end = tokens.iter().rposition(|it| matches!(it.meaning, Square(_)))? + 1;
        let list = Self::new(tokens.get(start..end)?.to_vec()).filter(|it| it.has(|word| word == On))?;
        let mut around = tokens[..start].iter().chain(&tokens[end..]);
        Self::each_placed(&[list]).filter(|_| !around.any(|it| it.meaning.is_guard() || it.meaning.is_move_verb()))
    }
}
