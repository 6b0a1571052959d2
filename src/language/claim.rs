//! Whether words that the user didn't write, such as a language model's, say something of the game.

use super::{Label, Line, SmallTalk, meaning::Meaning, model, reading::SURE};
use crate::knowledge::openings;

/// By their meaning, so "you're in trouble" does though it names nothing on the board.
pub fn speaks_of_the_game(text: &str) -> bool {
    use SmallTalk::*;
    let line = Line::new(text);
    let words = line.words();
    let is_of_the_game = |label| match label {
        Label::Chat(kind) => matches!(kind, Boast | Musing | Threat | Feeling | Frustration | Whimsy),
        Label::Ask(_) | Label::Move | Label::LineExtend | Label::AgainSame | Label::LessonAsk | Label::Review => true,
        label => matches!(label, Label::Resign | Label::DrawOffer | Label::DrawClaim),
    };
    // Praise of a move reads as a compliment, and is a verdict all the same.
    let names_a_move =
        words.iter().any(|word| word.meaning == Meaning::Man || word.text.trim_end_matches('s') == "move");
    names_a_move
        || openings::named_in(text).is_some()
        || !words.is_empty() && model::predict(words).iter().any(|it| it.label.total(is_of_the_game) >= SURE)
}
