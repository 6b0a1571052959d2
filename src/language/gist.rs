//! A last resort for a line that sounds like a move but that the grammar can't follow: "me bishop sinks yer rook".
//!
//! The verbs are ignored. A move fits only if it accounts for every man, square and effect that the line names.

use super::{
    grammar::Perspective,
    lexer::Token,
    meaning::Meaning::{self, *},
};
use crate::chess::{Move, Position, Role, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Mover,
    Enemy,
    Unsaid,
}

#[derive(Default)]
struct Clues {
    men: Vec<(Role, Owner)>,
    squares: Vec<Square>,
    captures: bool,
    checks: bool,
    mates: bool,
    /// "Up" or "back", which may be part of a verb of capturing and would otherwise be a direction.
    has_particle: bool,
}

/// The one legal move that fits, if the words hold nothing that this reading would have to pass over.
pub fn only_move(tokens: &[Token], view: &Perspective) -> Option<Move> {
    let mut clues = Clues::gather(tokens)?;
    let (position, moves) = (view.position, view.position.legal_moves());
    // "Mate" is also a way to address someone.
    clues.mates &= moves.iter().any(|&mv| position.play(mv).is_checkmate());
    let count = clues.men.len() + clues.squares.len() + usize::from(clues.captures) + usize::from(clues.checks);
    let mut fitting = moves.iter().copied().filter(|&mv| clues.fit(position, mv));
    fitting.next().filter(|_| fitting.next().is_none() && (count >= 2 || clues.mates))
}

impl Clues {
    fn gather(tokens: &[Token]) -> Option<Self> {
        let (mut clues, mut owner) = (Self::default(), Owner::Unsaid);
        for (at, token) in tokens.iter().enumerate() {
            match token.meaning {
                Piece(_) if matches!(tokens.get(at + 1).map(|it| it.meaning), Some(Possessive)) => return None,
                Piece(role) => clues.men.push((role, std::mem::replace(&mut owner, Owner::Unsaid))),
                Square(square) if !clues.squares.contains(&square) => clues.squares.push(square),
                My | With => owner = Owner::Mover,
                Your => (owner, clues.captures) = (Owner::Enemy, clues.captures || token.text == "free"),
                Capture | Recapture | Trade => (owner, clues.captures) = (Owner::Unsaid, true),
                Check => clues.checks = true,
                Checkmate => clues.mates = true,
                Forward | Back | Down => clues.has_particle = true,
                Mark(_) | And | To | On | Go => owner = Owner::Unsaid,
                other if is_beyond_a_gist(other) => return None,
                _ => {}
            }
        }
        Some(clues)
    }

    fn fit(&self, position: &Position, mv: Move) -> bool {
        let (after, is_capture) = (position.play(mv), position.victim(mv).is_some());
        let on_its_squares = match self.squares[..] {
            [] => true,
            [square] => [mv.to(), mv.victim_square()].contains(&square) || square == mv.from() && is_capture,
            [first, second] => {
                [first, second] == [mv.from(), mv.to()] || is_capture && [second, first] == [mv.from(), mv.to()]
            }
            _ => false,
        };
        let is_told_apart = !self.squares.is_empty() && !self.men.is_empty() || is_capture || self.checks || self.mates;
        on_its_squares
            && is_told_apart
            && !mv.is_castle()
            && (is_capture || !self.captures)
            && (is_capture || self.mates || !self.has_particle || !self.squares.is_empty())
            && (after.is_check() || !self.checks)
            && (after.is_checkmate() || !self.mates)
            && self.accounts_for_men(position, mv)
    }

    /// A man of no stated side is the mover only if it comes first and no other is said to be the mover.
    fn accounts_for_men(&self, position: &Position, mv: Move) -> bool {
        let (mover, victim) = (position.mover(mv), position.victim(mv));
        let names_mover = self.men.iter().any(|&(_, owner)| owner == Owner::Mover);
        let first_unsaid = self.men.iter().position(|&(_, owner)| owner == Owner::Unsaid);
        let is_checked_king = |role| role == Role::King && position.play(mv).is_check();
        let names_victim =
            self.men.iter().filter(|&&(role, _)| Some(role) == victim).count() > usize::from(victim == Some(mover));
        let is_guess = self.squares.is_empty() && !self.checks && !self.mates && !names_victim;
        !is_guess
            && self.men.iter().enumerate().all(|(at, &(role, owner))| match owner {
                _ if mv.promotion() == Some(role) && owner != Owner::Enemy => true,
                Owner::Mover => role == mover,
                Owner::Enemy => Some(role) == victim || is_checked_king(role),
                Owner::Unsaid if !names_mover && first_unsaid == Some(at) => {
                    // Without a verb, a rook that takes a rook may be only a rook that is looked at.
                    role == mover && (Some(role) != victim || self.men.len() > 1 || self.captures)
                        || self.men.len() == 1 && Some(role) == victim && self.captures
                }
                Owner::Unsaid => Some(role) == victim || is_checked_king(role),
            })
    }
}

/// A word that narrows a move in a way that only the grammar can apply.
fn is_beyond_a_gist(meaning: Meaning) -> bool {
    let is_plain = matches!(
        meaning,
        The | A | That | It | Man | Square(_) | From | Of | For | Off | White | Black | Become | Promote | Squares
    );
    !(is_plain
        || meaning.is_idle()
        || meaning.is_foreign()
        || meaning.is_guard()
        || matches!(meaning, Push | Advance | Retreat | Develop | Sacrifice | Escape))
}
