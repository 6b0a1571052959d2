//! Who does it and to whom, where the model's marks leave one of the two empty and word order settles it.

use std::ops::Range;

use crate::chess::Color;
use crate::language::{
    Aspect, Mention,
    label::Tag,
    lexer::Token,
    meaning::Meaning::{self, *},
    utterance::Utterance,
};

/// The subject and the object, if the marked ones can't be right.
pub fn by_word_order(aspect: Aspect, utterance: &Utterance) -> Option<(Vec<Mention>, Vec<Mention>)> {
    let has = |words: Range<usize>, wanted: &dyn Fn(Meaning) -> bool| {
        utterance.line.tokens(words).iter().any(|it| wanted(it.meaning))
    };
    let naming_pieces = |tag| -> Vec<Range<usize>> {
        utterance.spans(tag).filter(|it| has(it.clone(), &|word| matches!(word, Piece(_) | Man))).collect()
    };
    let mention = |words: &Range<usize>| Vec::from_iter(Mention::new(utterance.line.tokens(words.clone())));
    let (subjects, objects) = (naming_pieces(Tag::Subject), naming_pieces(Tag::Object));
    let has_both = utterance.spans(Tag::Subject).next().is_some() && utterance.spans(Tag::Object).next().is_some();
    let rest = |words: &Range<usize>| words.end..utterance.prediction.words.end;
    let is_verb = |word| matches!(word, Capture | Attack);
    match (&subjects[..], &objects[..]) {
        _ if has_both || !matches!(aspect, Aspect::Attacks | Aspect::Captures | Aspect::Trade) => None,
        ([first, second], []) | ([], [first, second]) => {
            let between = utterance.line.tokens(first.end..second.start);
            let is_list = between.iter().all(|it| matches!(it.meaning, And | Mark(_)) || it.text == "or");
            // "Which of your pieces can that pawn take?" names the victim first.
            let is_fronted = !between.iter().any(|it| is_verb(it.meaning)) && has(rest(second), &is_verb);
            let (doer, target) = if is_fronted { (second, first) } else { (first, second) };
            (!is_list).then(|| (mention(doer), mention(target)))
        }
        // "Is there a rook that I can take?" has a person for its subject.
        ([only], []) if aspect == Aspect::Captures => {
            let after = utterance.line.tokens(rest(only));
            let verb = after.iter().position(|it| it.meaning == Capture)?;
            let has_doer = after[..verb].iter().any(|it| it.text.split(' ').any(|word| matches!(word, "i" | "you")));
            (has_doer && !after[verb..].iter().any(|it| it.meaning == With)).then(|| (Vec::new(), mention(only)))
        }
        _ => None,
    }
}

/// In "can you castle?" the "can you" is no courtesy: it names the mover.
pub fn addressed(utterance: &Utterance) -> Option<Color> {
    let is_asked_to_move = |pair: &[Token]| {
        pair[0].text.ends_with(" you")
            && pair[0].meaning == Polite
            && matches!(pair[1].meaning, Castle | Promote | Recapture)
    };
    utterance.tokens.windows(2).any(is_asked_to_move).then_some(!utterance.context.seat)
}
