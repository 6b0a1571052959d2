//! Where one request of a line ends and the next begins.

use super::{
    Context, Label, Line, command,
    commitment::{Commitment, Wording, commitment},
    meaning::Meaning,
    model,
    utterance::Utterance,
};

pub fn utterances<'a>(line: &'a Line, context: &'a Context<'a>) -> Vec<Utterance<'a>> {
    let found = model::predict(line.words()).into_iter().map(|it| Utterance::new(line, it, context));
    found.flat_map(|it| two_orders(&it).map_or_else(|| vec![it], Vec::from)).collect()
}

/// A second look before the game changes: half of "undo that and play Nc3" is worse than none of it.
fn two_orders<'a>(whole: &Utterance<'a>) -> Option<[Utterance<'a>; 2]> {
    let (words, part) = (whole.line.words(), &whole.prediction.words);
    let label = whole.prediction.label.best().0;
    if matches!(label, Label::Ask(_) | Label::LessonAsk | Label::Chat(_) | Label::Beyond) {
        return None;
    }
    let is_joint = |&at: &usize| matches!(words[at].meaning, Meaning::And | Meaning::Then);
    let joint = (part.start + 1..part.end - 1).find(is_joint)?;
    let [first, second] = [part.start..joint, joint..part.end]
        .map(|half| Utterance::new(whole.line, model::predict_alone(words, half), whole.context));
    // Alone, "and play Nc3" sounds as much like the next move of a line.
    let is_order = |label| matches!(label, Label::Move | Label::LineExtend | Label::LinePlay);
    let is_move = |half: &Utterance| commitment(Wording::Loose, half.chance(is_order)) == Commitment::Act;
    let is_command = |half: &Utterance| {
        let best = half.prediction.label.best().0;
        let is_plain = |(label, _)| best.is_akin_to(label) && command::wording(label, half) == Wording::Plain;
        half.prediction.label.ranked().any(is_plain)
            && commitment(Wording::Plain, half.chance(|it| best.is_akin_to(it))) == Commitment::Act
    };
    let sure_command = |half: &Utterance| {
        let (best, chance) = half.prediction.label.best();
        command::read(best, half).filter(|_| commitment(command::wording(best, half), chance) == Commitment::Act)
    };
    let are_two_commands =
        sure_command(&first).zip(sure_command(&second)).is_some_and(|(a, b)| a.intent() != b.intent());
    (are_two_commands || is_command(&first) && is_move(&second) || is_move(&first) && is_command(&second))
        .then_some([first, second])
}
