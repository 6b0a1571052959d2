//! Whether words that the user didn't write, such as a language model's, say something of the game.

use super::{Label, Line, SmallTalk, cues::Cue, meaning::Meaning, model};
use crate::knowledge::openings;

/// A false claim is worse than a lost sentence, so this much chance of one is enough.
const CHANCE_OF_A_CLAIM: f32 = 0.2;

/// By their meaning, so "you're in trouble" does though it names nothing on the board. The burden is on the words: they,
/// and each of their clauses, must surely be of something else.
pub fn speaks_of_the_game(text: &str) -> bool {
    let clauses = text.split([',', ';', ':', '—', '*']).filter(|it| it.split_whitespace().count() > 2 && *it != text);
    openings::named_in(text).is_some() || [text].into_iter().chain(clauses).any(may_be_a_claim)
}

fn may_be_a_claim(text: &str) -> bool {
    use SmallTalk::*;
    let line = Line::new(text);
    let words = line.words();
    let is_of_the_game = |label| match label {
        Label::Chat(kind) => matches!(kind, Boast | Musing | Threat | Feeling | Frustration | Whimsy),
        Label::Ask(_) | Label::Move | Label::LineExtend | Label::AgainSame | Label::LessonAsk | Label::Review => true,
        label => matches!(label, Label::Resign | Label::DrawOffer | Label::DrawClaim),
    };
    // Praise of a move reads as a compliment, and is a verdict all the same.
    words.iter().any(|word| word.meaning == Meaning::Man || Cue::Play.length_at_start(&[&word.text]).is_some())
        || !words.is_empty()
            && model::predict(words).iter().any(|it| it.label.total(is_of_the_game) >= CHANCE_OF_A_CLAIM)
}
