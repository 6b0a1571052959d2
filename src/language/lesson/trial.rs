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
    let mut words: Vec<Meaning> = tokens.iter().filter(|it| !is_padding(it)).map(|it| it.meaning).collect();
    // "Can I" and "am I allowed to" are padding, and leave the verb with no subject.
    if words.first() == Some(&Capture) {
        words.insert(0, Subject);
    }
    let (role, deed) = match words[..] {
        _ if !asks => return None,
        // No condition makes it possible.
        [Subject | Piece(_), Capture, Piece(Role::King), ..] if is_whole_object(tokens) => {
            (Role::King, Deed::Capture { victim: Some(Role::King), direction: None })
        }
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

/// Nothing follows "the king" but the start of a condition, as against "the king's pawn" or "the king back".
fn is_whole_object(tokens: &[Token]) -> bool {
    let after_verb = tokens.iter().skip_while(|it| it.meaning != Capture);
    let next = after_verb.skip_while(|it| it.meaning != Piece(Role::King)).nth(1);
    let is_choice = tokens.iter().any(|it| it.text == "or");
    !is_choice
        && next.is_none_or(|it| matches!(it.meaning, Mark(_)) || Cue::Circumstance.opens(std::slice::from_ref(it)))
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
