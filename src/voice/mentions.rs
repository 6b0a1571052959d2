//! What a sentence names of the game: moves, squares, pieces, results and tactics.

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

use crate::chess::{Role, Square};

/// Whose piece it is, as the bot would put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Mine,
    Yours,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mention {
    /// In notation, in lower case and without its check sign.
    Move(String),
    Square(Square),
    Piece(Role),
    Owned(Owner, Role),
    Placed(Role, Square),
    /// A result or a tactic, by the first word of its group in [`EVENTS`].
    Event(&'static str),
}

impl Mention {
    /// Whether it points at this game's board, as "e4" and "your rook" do and "a rook" doesn't.
    pub fn is_particular(&self) -> bool {
        !matches!(self, Self::Piece(_) | Self::Event(_))
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(written) => f.write_str(written),
            Self::Square(square) => write!(f, "{square}"),
            Self::Piece(role) => write!(f, "{role}"),
            Self::Owned(Owner::Mine, role) => write!(f, "my {role}"),
            Self::Owned(Owner::Yours, role) => write!(f, "your {role}"),
            Self::Placed(role, square) => write!(f, "{role} on {square}"),
            Self::Event(word) => f.write_str(word),
        }
    }
}

const EVENTS: [&[&str]; 16] = [
    &["checkmate", "checkmated", "checkmates", "mate", "mated", "mates", "mating"],
    &["stalemate", "stalemated"],
    &["draw", "drawn", "drew", "tie", "tied", "½-½", "½–½", "1/2-1/2"],
    &["win", "wins", "won", "winning", "winner", "victory", "victorious", "beaten"],
    &["lose", "loses", "lost", "losing", "loser", "defeat", "defeated"],
    &["resign", "resigns", "resigned", "resignation"],
    &["1-0"],
    &["0-1"],
    &["check", "checks"],
    &["castle", "castles", "castled", "castling", "o-o", "o-o-o", "0-0", "0-0-0"],
    &["capture", "captures", "captured", "capturing"],
    &["promote", "promotes", "promoted", "promotion"],
    &["fork", "forks", "forked", "forking"],
    &["pin", "pins", "pinned", "pinning"],
    &["skewer", "skewers", "skewered"],
    &["passant"],
];

static MOVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[kqrbn]?[a-h]?[1-8]?[-x]?([a-h][1-8])(?:=?[qrbn])?$").expect("the pattern is valid")
});

pub(super) fn mentions(text: &str) -> HashSet<Mention> {
    let text = text.to_lowercase();
    let words = words(&text);
    let mut found = HashSet::new();
    for (at, word) in words.iter().enumerate() {
        if let Some(group) = EVENTS.iter().find(|group| group.contains(word)) {
            found.insert(Mention::Event(group[0]));
        } else if let Some(role) = role_named(word) {
            found.insert(Mention::Piece(role));
            found.extend(owner_before(&words[..at]).map(|owner| Mention::Owned(owner, role)));
            found.extend(square_beside(&words, at).map(|square| Mention::Placed(role, square)));
        } else {
            found.extend(in_notation(word));
        }
    }
    found
}

/// A hyphen divides words ("e4-pawn") unless it is part of a move or a result.
fn words(text: &str) -> Vec<&str> {
    let is_whole = |word: &str| MOVE.is_match(word) || EVENTS.iter().any(|group| group.contains(&word));
    let rough = text.split(|c: char| !c.is_alphanumeric() && !"-–/=".contains(c));
    let parts = rough.flat_map(|word| word.split(move |c: char| !c.is_alphanumeric() && !is_whole(word)));
    parts.filter(|word| !word.is_empty()).collect()
}

fn role_named(word: &str) -> Option<Role> {
    match word.strip_suffix('s').unwrap_or(word) {
        "horse" | "horsey" | "steed" => Some(Role::Knight),
        singular => Role::ALL.into_iter().find(|role| role.name() == singular),
    }
}

/// "my" or "your" in the two words before a piece, as in "your poor knight".
fn owner_before(words: &[&str]) -> Option<Owner> {
    words.iter().rev().take(2).find_map(|&word| match word {
        "my" => Some(Owner::Mine),
        "your" => Some(Owner::Yours),
        _ => None,
    })
}

/// The square in "knight on f3", "knight to f3" or "f3 knight".
fn square_beside(words: &[&str], piece: usize) -> Option<Square> {
    match words[piece + 1..] {
        ["on" | "to" | "at", square, ..] | ["is", "on" | "at", square, ..] => square.parse().ok(),
        _ => words[..piece].last()?.parse().ok(),
    }
}

fn in_notation(word: &str) -> Vec<Mention> {
    if let Ok(square) = word.parse() {
        return vec![Mention::Square(square)];
    }
    let target = MOVE.captures(word).and_then(|parts| parts[1].parse().ok());
    target.map_or_else(Vec::new, |square| vec![Mention::Move(word.to_owned()), Mention::Square(square)])
}
