//! The stage of the game, or the strategic idea, that a question names.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::language::{Aspect, Line, cues, label::Tag, lexer::Token, lexicon::embedded, utterance::Utterance};

static NAMES: LazyLock<Vec<(Theme, Vec<String>)>> = LazyLock::new(|| embedded(include_str!("../words/themes.yaml")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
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

impl Theme {
    fn is_stage(self) -> bool {
        matches!(self, Self::Opening | Self::Middlegame | Self::Ending)
    }

    fn all_in(tokens: &[Token], are_stages: bool) -> Vec<Self> {
        let words = format!(" {} ", cues::words(tokens).join(" "));
        let is_said = |name: &String| words.contains(&format!(" {name} "));
        let named = NAMES.iter().filter(|(theme, names)| theme.is_stage() == are_stages && names.iter().any(is_said));
        named.map(|it| it.0).collect()
    }
}

/// An "it" is the idea named earlier in the line, or that of the last lesson. Several stages are the whole game.
pub fn read(aspect: Aspect, utterance: &Utterance) -> Option<Theme> {
    let whole = |line: &Line| line.tokens(0..line.words().len());
    match aspect {
        Aspect::Accuracy => Some(Theme::all_in(&utterance.tokens, true)).filter(|it| it.len() == 1)?.pop(),
        Aspect::Idea => {
            let marked = utterance.spans(Tag::Value).map(|words| utterance.line.tokens(words));
            let taught = utterance.context.focus.topic.map(|topic| whole(&Line::new(topic.title())));
            let mut sources = marked.chain([utterance.tokens.clone(), whole(utterance.line)]).chain(taught);
            sources.find_map(|tokens| Theme::all_in(&tokens, false).first().copied())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_survives_the_speller_and_means_its_own_theme() {
        for (theme, name) in NAMES.iter().flat_map(|(theme, names)| names.iter().map(move |it| (*theme, it))) {
            let line = Line::new(name);
            let found = Theme::all_in(&line.tokens(0..line.words().len()), theme.is_stage());
            assert_eq!(found.first(), Some(&theme), "{name}");
        }
    }
}
