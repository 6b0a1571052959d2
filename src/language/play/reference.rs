//! A move that is only pointed at.

use super::{Part, Play};
use crate::language::{
    Context,
    grammar::Perspective,
    lexer::meanings,
    meaning::Meaning::{self, *},
};

/// "Play that", of the move named earlier in the line, or just hinted at or asked about.
pub(super) fn by_reference(parts: &[Part], context: &Context, view: &Perspective) -> Option<Play> {
    let refers = |part: &&Part| {
        let words: Vec<Meaning> = meanings(part.clause.tokens).into_iter().filter(|it| !it.is_idle()).collect();
        let is_plain_verb = part
            .clause
            .tokens
            .iter()
            .any(|it| ["play", "do", "make", "go for", "go with", "try", "playing", "doing"].contains(&&*it.text));
        let points_back = matches!(words[..], [Go, It | That] | [Go, That | The | Your, Go | Number(1)]);
        part.is_meant && (words == [Ditto] || is_plain_verb && points_back)
    };
    let part = parts.iter().find(refers)?;
    let mut named =
        parts[..part.index].iter().filter(|it| it.draft.is_explicit() || it.draft.says_how() && it.draft.names_a_man());
    let (described, guessed) = match (named.next(), named.next()) {
        (Some(only), None) => (
            only.draft.described(view),
            only.draft.guessed || only.clause.has(|it| matches!(it, Negation | Your | Past)),
        ),
        (Some(_), Some(_)) => return None,
        (None, _) => (context.focus.mv?.into(), false),
    };
    Some(Play { guessed, ..Play::new(described, vec![part.index]) })
}
