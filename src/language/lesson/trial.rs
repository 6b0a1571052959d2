//! "Can a king take a queen?", "do rooks move diagonally?": a rule that can be tried on a board.

use crate::{
    chess::Role,
    knowledge::{Deed, Direction, Trial},
    language::{
        cues::Cue,
        lexer::Token,
        meaning::Meaning::{self, *},
    },
};

/// `None` if there is any other word, which may be a condition, or if a bare yes or no would mislead.
pub fn read(tokens: &[Token]) -> Option<Trial> {
    let is_padding = |token: &Token| {
        matches!(token.meaning, A | The | Mark(_) | Okay | So)
            || token.text.split(' ').all(|word| Cue::Ability.length_at_start(&[word]).is_some())
    };
    let asks = tokens.iter().find(|it| !matches!(it.meaning, Okay | So | Mark(_))).is_some_and(is_padding);
    let jumps = Cue::Jumping.is_in(tokens);
    let words: Vec<Meaning> = tokens.iter().filter(|it| !is_padding(it)).map(|it| it.meaning).collect();
    let (role, deed) = match words[..] {
        _ if !asks => return None,
        [Piece(role), Go] | [Piece(role), Go, Man] if jumps => (role, Deed::Jump),
        [Piece(role), Go, way] => (role, Deed::Move(direction(way)?)),
        [Piece(role), Capture] | [Piece(role), Capture, Man] => (role, Deed::Capture { victim: None, direction: None }),
        [Piece(role), Capture, Piece(victim)] | [Piece(victim), FallsTo, Piece(role)] => {
            (role, Deed::Capture { victim: Some(victim), direction: None })
        }
        [Piece(role), Capture, way] => (role, Deed::Capture { victim: None, direction: Some(direction(way)?) }),
        _ => return None,
    };
    // A pawn does go diagonally, to capture, and a knight's leap is partly sideways.
    let misleads = matches!(
        (role, deed),
        (Role::Pawn, Deed::Move(Direction::Diagonally) | Deed::Jump) | (Role::Knight, Deed::Move(Direction::Sideways))
    );
    (!misleads).then_some(Trial { role, deed })
}

fn direction(word: Meaning) -> Option<Direction> {
    Some(match word {
        Back => Direction::Backwards,
        Sideways => Direction::Sideways,
        Diagonal => Direction::Diagonally,
        Straight => Direction::Straight,
        _ => return None,
    })
}
