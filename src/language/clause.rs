//! Splits tokens into clauses, at punctuation and at the words that people use in its place.

use super::{
    lexer::Token,
    meaning::Meaning::{self, *},
};
use crate::chess::Role;

/// What comes before a clause. Where several do, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    Pause,
    And,
    /// A remark on the move just named: "to guard my pawn", "like last time".
    Aside,
    So,
    Sentence,
    Then,
    But,
    /// "Sorry" or "actually": a correction if another move follows.
    Apology,
    /// "No, wait": takes back what came before, whatever follows.
    Correction,
}

#[derive(Clone, Copy, Debug)]
pub struct Clause<'a> {
    pub tokens: &'a [Token],
    /// Where the tokens begin in the line.
    pub start: usize,
    pub joint: Joint,
    /// Counts from 0.
    pub sentence: usize,
    /// It ends in a question mark.
    pub asks: bool,
    /// It stands between asterisks.
    pub narrated: bool,
}

impl Clause<'_> {
    pub fn has(&self, wanted: impl Fn(Meaning) -> bool) -> bool {
        self.tokens.iter().any(|token| wanted(token.meaning))
    }

    /// "Not e3", "instead of the rook".
    pub fn rejects(&self) -> bool {
        self.tokens.iter().find(|it| it.meaning != No).is_some_and(|it| matches!(it.meaning, Negation | Contrast))
    }

    pub fn is_question(&self) -> bool {
        self.asks || opens_question(self.tokens)
    }
}

pub fn clauses(tokens: &[Token]) -> Vec<Clause<'_>> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut open = Clause { tokens: &[], start: 0, joint: Joint::Pause, sentence: 0, asks: false, narrated: false };
    for (index, token) in tokens.iter().enumerate() {
        let so_far = &tokens[open.start..index];
        let Some(split) = split_at(so_far, &tokens[index..]) else { continue };
        let (Split::Drop(joint) | Split::Keep(joint)) = split;
        if so_far.is_empty() {
            open.joint = open.joint.max(joint);
        } else {
            clauses.push(Clause { tokens: so_far, ..open });
            open.joint = joint;
        }
        open.start = index + usize::from(matches!(split, Split::Drop(_)));
        open.sentence += usize::from(joint == Joint::Sentence);
        open.narrated ^= token.meaning == Mark('*');
        if let (Mark('?'), Some(last)) = (token.meaning, clauses.last_mut()) {
            last.asks = true;
        }
    }
    if open.start < tokens.len() || open.joint == Joint::Correction {
        clauses.push(Clause { tokens: &tokens[open.start..], ..open });
    }
    clauses
}

#[derive(Clone, Copy)]
enum Split {
    /// The token is the joint.
    Drop(Joint),
    /// The token begins the next clause.
    Keep(Joint),
}

fn split_at(so_far: &[Token], rest: &[Token]) -> Option<Split> {
    let (here, next) = (rest[0].meaning, rest.get(1).map(|token| token.meaning));
    let previous = so_far.last().map(|token| token.meaning);
    let after_square = previous.is_some_and(Meaning::names_square);
    let after_move = after_square || matches!(previous, Some(Piece(_) | Castle | Kingside | Queenside | Short | Long));
    // A word inside a question or a supposition must not start a clause that forgets it.
    let in_question = opens_question(so_far) || so_far.iter().any(|token| token.meaning == Supposing);
    let dangling = previous.is_some_and(|it| it.is_guard() || matches!(it, Link | Commit | Wish | That));
    Some(match here {
        Mark(',') => Split::Drop(Joint::Pause),
        Mark(_) => Split::Drop(Joint::Sentence),
        But => Split::Drop(Joint::But),
        No if after_move || matches!(next, None | Some(Mark(_) | Commit | Subject)) => Split::Drop(Joint::Correction),
        No if previous.is_none() && rest.get(2).is_some_and(|it| it.meaning == Mark(',')) => {
            Split::Keep(Joint::Apology)
        }
        Correction if previous.is_none() || after_move || !in_question && !dangling => Split::Drop(Joint::Correction),
        _ if in_question => return None,
        And if continues_list(so_far, &rest[1..]) => return None,
        And => Split::Drop(Joint::And),
        Then if next.is_none_or(|it| matches!(it, Mark(_))) => return None,
        Then => Split::Drop(Joint::Then),
        So => Split::Drop(Joint::So),
        Okay if !dangling && !after_square => Split::Drop(Joint::Pause),
        Apology if previous.is_none() || after_move => Split::Drop(Joint::Apology),
        _ if previous.is_none() || dangling => return None,
        Contrast => Split::Keep(Joint::Pause),
        Negation if after_move && next.is_some_and(begins_alternative) => Split::Keep(Joint::Pause),
        Aside if after_move || matches!(previous, Some(Squares | Forward)) => Split::Keep(Joint::Aside),
        Attack | Defend | Fork | Pin if after_square && !follows_origin(so_far) => Split::Keep(Joint::Aside),
        To if after_square && next.is_some_and(begins_purpose) && !is_origin(so_far) => Split::Keep(Joint::Aside),
        Commit if next.is_some_and(|it| !matches!(it, Mark(_))) && !rest[0].text.starts_with("is ") => {
            Split::Keep(Joint::Pause)
        }
        That | It
            if after_square
                && next == Some(Auxiliary)
                && rest.get(2).is_some_and(|it| !matches!(it.meaning, Mark(_))) =>
        {
            Split::Keep(Joint::Pause)
        }
        Subject if after_move || previous == Some(It) => Split::Keep(Joint::Pause),
        _ => return None,
    })
}

fn opens_question(tokens: &[Token]) -> bool {
    let mut spoken = tokens.iter().skip_while(|token| token.meaning == Filler && !is_inverted(&token.text));
    spoken.next().is_some_and(|first| match first.meaning {
        Question | Auxiliary => true,
        Wavering | Past | Filler | Go => {
            is_inverted(&first.text)
                && (first.text == "is it" || spoken.next().is_some_and(|next| may_be_subject(&first.text, next)))
        }
        _ => false,
    })
}

/// A verb that asks a question by standing first.
fn is_inverted(word: &str) -> bool {
    ["can", "could", "should", "would", "may", "might", "shall", "will", "am", "do", "did", "was", "were", "is it"]
        .contains(&word)
}

/// "Will Nf3 work" and "do pawns jump" ask, but "do Nf3" and "will play Nf3" don't.
fn may_be_subject(verb: &str, next: &Token) -> bool {
    let word = next.meaning;
    matches!(word, Subject | You | Wish)
        || matches!(word, Piece(_)) && next.is_plural()
        || verb != "do" && verb != "am" && !word.is_move_verb() && word != Negation
}

/// "Your king and rook", "up and to the left".
fn continues_list(so_far: &[Token], after: &[Token]) -> bool {
    let is_direction =
        |it: Meaning| matches!(it, Forward | Back | Down | Left | Right | Diagonal | Number(_) | Squares);
    let next = after.iter().map(|token| token.meaning).find(|it| !matches!(it, To | The | My | Your | Filler));
    match (so_far.last().map(|token| token.meaning), next) {
        (Some(Piece(Role::King)), Some(Piece(Role::Rook) | Castle))
        | (Some(Piece(Role::Rook) | Castle), Some(Piece(Role::King))) => {
            after.iter().chain(so_far).any(|token| token.meaning == Trade || token.meaning.is_effect_verb())
        }
        (Some(Piece(_)), Some(Piece(_))) => so_far.iter().any(|token| token.meaning.is_effect_verb()),
        (Some(previous), Some(next)) => is_direction(previous) && is_direction(next),
        _ => false,
    }
}

fn begins_alternative(next: Meaning) -> bool {
    matches!(next, Square(_) | Notation | Piece(_) | The | My | To | With | Kingside | Queenside | Short | Long)
}

fn begins_purpose(next: Meaning) -> bool {
    next.is_effect_verb()
        || next.is_foreign()
        || matches!(next, Go | Develop | Negation | Escape | Castle | Filler | Block)
}

/// "The rook from a8", "the rook of a8".
fn is_origin(so_far: &[Token]) -> bool {
    matches!(so_far, [.., preposition, _] if matches!(preposition.meaning, Of | From))
}

/// The last square is where a man stands: "the bishop on b4 pins".
fn follows_origin(so_far: &[Token]) -> bool {
    let before_square = so_far.iter().rev().nth(1).map(|token| token.meaning);
    before_square == Some(On) && !so_far.iter().any(|token| token.meaning.is_move_verb())
}
