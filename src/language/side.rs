//! Which colour the user asks for: "black please", "you go first", "not white".

use super::{
    clause::{Clause, Joint},
    cues::Cue,
    meaning::Meaning::{self, *},
};
use crate::chess::Color;

/// The last colour chosen in the line, and the clause that chooses it.
pub fn chosen(clauses: &[Clause]) -> Option<(Color, usize)> {
    let mut choice = None;
    for (index, clause) in clauses.iter().enumerate() {
        let Some(color) = in_clause(clause) else { continue };
        // "Black, because white is too much pressure": a remark doesn't undo a choice.
        let is_remark = clause.has(|it| matches!(it, Auxiliary | Negation | Wavering)) || clause.joint == Joint::So;
        if choice.is_none() || !is_remark || clause.joint >= Joint::Apology {
            choice = Some((color, index));
        }
    }
    choice
}

fn in_clause(clause: &Clause) -> Option<Color> {
    let asks_in_general = clause.is_question()
        && clause.has(|it| matches!(it, Question | Auxiliary))
        && !clause.has(|it| matches!(it, Subject | You));
    let offers_both = clause.tokens.iter().any(|it| it.text == "or");
    if asks_in_general || offers_both || clause.has(|it| matches!(it, Later | Past)) {
        return None;
    }
    if Cue::AfterYou.is_in(clause.tokens) {
        return Some(Color::Black);
    }
    let (at, color) = named_color(clause).or_else(|| by_order(clause))?;
    let before = &clause.tokens[..at];
    let is_person = |it: &Meaning| matches!(it, You | Your | Subject | Commit | Wish | My);
    let person = before.iter().map(|it| it.meaning).rfind(is_person);
    let is_given = matches!(person, Some(You | Your)) && !before.iter().any(|it| it.text == "me")
        || before.iter().any(|it| it.text.ends_with("you to"))
        || before.iter().any(|it| it.meaning == Polite)
            && !before.iter().any(|it| it.text == "me" || it.text.contains(" i "))
        || clause.tokens[at + 1..].iter().take(2).any(|it| it.text == "for you" || it.text == "yourself");
    // An order with no subject is an order to the bot: "do go first".
    let is_given = is_given
        || person.is_none()
            && named_color(clause).is_none()
            && before.iter().any(|it| it.text == "do" || it.text == "please");
    let is_denied = before.iter().any(|it| matches!(it.meaning, Negation | Contrast))
        && !clause.has(|it| it == Question)
        && !before.iter().any(|it| it.text == "mind");
    Some(if is_given == is_denied { color } else { !color })
}

fn named_color(clause: &Clause) -> Option<(usize, Color)> {
    let is_last = |at: usize| clause.tokens[at + 1..].iter().all(|it| it.meaning.is_idle());
    clause.tokens.iter().enumerate().find_map(|(at, token)| match (token.meaning, token.text.as_str()) {
        (White | Light, _) => Some((at, Color::White)),
        (Black | Dark, _) => Some((at, Color::Black)),
        (_, "w") if is_last(at) => Some((at, Color::White)),
        (_, "b") if is_last(at) => Some((at, Color::Black)),
        _ => None,
    })
}

/// "I'll go first", "you start".
fn by_order(clause: &Clause) -> Option<(usize, Color)> {
    let find = |cue: Cue| (0..clause.tokens.len()).find(|&at| cue.is_in(&clause.tokens[at..=at]));
    let is_personal = clause.has(|it| matches!(it, You | Subject | Commit | Wish | Polite))
        || clause.tokens.len() <= 2
        || ["me", "do", "go", "please"].contains(&clause.tokens[0].text.as_str());
    let is_about_us = clause.tokens.iter().any(|it| ["let us", "we"].contains(&&*it.text))
        || clause.tokens.iter().any(|it| ["is", "are"].contains(&&*it.text));
    let order = find(Cue::Second).map(|at| (at, Color::Black)).or(find(Cue::First).map(|at| (at, Color::White)));
    order.filter(|_| is_personal && !is_about_us)
}
