//! The stage of the game, or the strategic idea, that a question names.

use std::{ops::Range, sync::LazyLock};

use serde::Deserialize;

use crate::language::{Aspect, Line, cues, label::Tag, lexicon::embedded, utterance::Utterance};

static NAMES: LazyLock<Vec<(Notion, Vec<String>)>> = LazyLock::new(|| embedded(include_str!("../words/notions.yaml")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notion {
    Opening,
    Middlegame,
    Ending,
    Fianchetto,
    MinorityAttack,
    PawnStorm,
    RookLift,
    DoubleRooks,
    Luft,
    Tension,
    OpenCentre,
    CloseCentre,
    WingPlay,
    KingWalk,
    Sacrifice,
    Space,
    PassedPawn,
}

impl Notion {
    fn is_stage(self) -> bool {
        matches!(self, Self::Opening | Self::Middlegame | Self::Ending)
    }

    /// The speller doesn't know every name, so the words count both as typed and as spelt.
    fn all_in(line: &Line, span: Range<usize>, are_stages: bool) -> Vec<Self> {
        let typed = line.typed(span.clone()).to_lowercase().replace(|it: char| !it.is_alphabetic(), " ");
        let words = format!(" {typed} | {} ", cues::words(&line.tokens(span)).join(" "));
        let is_said = |name: &String| words.contains(&format!(" {name} "));
        let named = NAMES.iter().filter(|(notion, names)| notion.is_stage() == are_stages && names.iter().any(is_said));
        named.map(|it| it.0).collect()
    }
}

/// An "it" is the idea named earlier in the line, or that of the last lesson. Several stages are the whole game.
pub fn read(aspect: Aspect, utterance: &Utterance) -> Option<Notion> {
    let (line, own) = (utterance.line, utterance.prediction.words.clone());
    let idea_in = |line: &Line, span| Notion::all_in(line, span, false).first().copied();
    let idea_of = |line: &Line| idea_in(line, 0..line.words().len());
    match aspect {
        Aspect::Accuracy => Some(Notion::all_in(line, own, true)).filter(|it| it.len() == 1)?.pop(),
        Aspect::Idea => (utterance.spans(Tag::Value).chain([own]).find_map(|span| idea_in(line, span)))
            .or_else(|| idea_of(line))
            .or_else(|| idea_of(&Line::new(utterance.context.focus.topic?.title()))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_means_its_own_notion() {
        for (notion, name) in NAMES.iter().flat_map(|(notion, names)| names.iter().map(move |it| (*notion, it))) {
            let line = Line::new(name);
            let found = Notion::all_in(&line, 0..line.words().len(), notion.is_stage());
            assert_eq!(found.first(), Some(&notion), "{name}");
        }
    }
}
