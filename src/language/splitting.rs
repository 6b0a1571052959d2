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
    found.flat_map(|it| command_and_move(&it).map_or_else(|| vec![it], Vec::from)).collect()
}

/// A second look before the game changes: half of "undo that and play Nc3" is worse than none of it.
fn command_and_move<'a>(whole: &Utterance<'a>) -> Option<[Utterance<'a>; 2]> {
    let (words, part) = (whole.line.words(), &whole.prediction.words);
    let label = whole.prediction.label.best().0;
    if label != Label::Move && command::read(label, whole).is_none() {
        return None;
    }
    let is_joint = |&at: &usize| matches!(words[at].meaning, Meaning::And | Meaning::Then);
    let joint = (part.start + 1..part.end - 1).find(is_joint)?;
    let [first, second] = [part.start..joint, joint..part.end]
        .map(|half| Utterance::new(whole.line, model::predict_alone(words, half), whole.context));
    let is_move = |half: &Utterance| commitment(Wording::Loose, half.chance(|it| it == Label::Move)) == Commitment::Act;
    let is_command = |half: &Utterance| {
        let (label, chance) = half.prediction.label.best();
        let wording = command::wording(label, half);
        wording == Wording::Plain && commitment(wording, chance) == Commitment::Act
    };
    (is_command(&first) && is_move(&second) || is_move(&first) && is_command(&second)).then_some([first, second])
}
