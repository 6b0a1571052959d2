//! "What is a rook worth?", "are two rooks better than a queen?": the pieces to be weighed.

use std::cmp::Ordering;

use crate::{
    chess::Role,
    knowledge::{Answer, Army, Topic, Valuation},
    language::{Form, Lesson, cues::Cue, lexer::Token, meaning::Meaning, numbers, utterance::Utterance},
};

pub fn read(utterance: &Utterance) -> Option<Lesson> {
    if utterance.has(|it| it == Meaning::Piece(Role::King)) {
        return None;
    }
    let mut armies = armies(&utterance.tokens);
    // In "how many pawns is a rook worth?" the pawns are only the unit.
    if utterance.form() != Form::YesNo
        && armies.len() == 2
        && armies[0] == Army(vec![(1, Role::Pawn)])
        && utterance.says(Cue::HowMany)
    {
        armies.remove(0);
    }
    let (holds, army, against) = match armies[..] {
        [ref army] => (stated_value(&utterance.tokens).map(|value| value == army.value()), army, None),
        [ref army, ref other] => {
            (claimed(utterance).map(|order| order == army.value().cmp(&other.value())), army, Some(other.clone()))
        }
        _ => return None,
    };
    let is_plain =
        utterance.form() == Form::YesNo && !utterance.tokens.iter().any(|it| ["not", "or"].contains(&it.text.as_str()));
    let answer = Answer::Values(Valuation { army: army.clone(), against });
    Some(Lesson {
        topic: Topic::find("piece_values")?,
        answer,
        verdict: holds.filter(|_| is_plain),
        runner_up: None,
        wish: None,
    })
}

fn claimed(utterance: &Utterance) -> Option<Ordering> {
    // In a trade, who gives which is too easily misread, and the figures speak for themselves.
    let is_trade =
        utterance.has(|it| matches!(it, Meaning::For | Meaning::Trade | Meaning::Sacrifice | Meaning::Capture));
    let orders = [(Cue::Less, Ordering::Less), (Cue::More, Ordering::Greater), (Cue::Same, Ordering::Equal)];
    orders.into_iter().find(|&(cue, _)| !is_trade && utterance.says(cue)).map(|(_, order)| order)
}

/// The pieces named, in groups split where a comparison divides them. Two lone pieces are always two groups.
fn armies(tokens: &[Token]) -> Vec<Army> {
    let army = |run: &[Token]| {
        let counted = (0..run.len()).filter_map(|at| match run[at].meaning {
            Meaning::Piece(role) => {
                Some((run[..at].last().and_then(numbers::of).map_or(1, |count| count.min(99)), role))
            }
            _ => None,
        });
        Army(counted.collect())
    };
    let divides = |token: &Token| token.meaning != Meaning::And && Cue::Versus.opens(std::slice::from_ref(token));
    let armies: Vec<Army> = tokens.split(divides).map(army).filter(|army| !army.0.is_empty()).collect();
    match &armies[..] {
        [Army(pieces)] if pieces.len() == 2 => pieces.iter().map(|&piece| Army(vec![piece])).collect(),
        _ => armies,
    }
}

/// The 5 of "is a rook worth 5 points?".
fn stated_value(tokens: &[Token]) -> Option<u32> {
    let counts_piece =
        |at: usize| tokens.get(at + 1).is_some_and(|next| matches!(next.meaning, Meaning::Piece(_) | Meaning::Man));
    (0..tokens.len()).rev().filter(|&at| !counts_piece(at)).find_map(|at| numbers::of(&tokens[at]))
}
