//! Requests for puzzles and practice.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    Label, Request, SmallTalk, TeachingRequest, command, intent, label::Tag, lexer::Token, lexicon::embedded,
    meaning::Meaning, numbers, utterance::Utterance,
};
use crate::{
    chess::Color,
    knowledge::puzzle::{Theme, Themes},
};

static THEME_NAMES: LazyLock<HashMap<Theme, Vec<String>>> =
    LazyLock::new(|| embedded(include_str!("words/themes.yaml")));

/// A smaller number is a count, of puzzles or of moves.
const LOWEST_RATING: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeRequest {
    Puzzle(PuzzleRequest),
    /// A puzzle on a theme that none is tagged with.
    UnknownTheme,
    /// One more of whatever was last had.
    Another,
    Due,
    Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleRequest {
    pub difficulty: Difficulty,
    pub themes: Themes,
    pub side: Option<Color>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Difficulty {
    /// The user's puzzle rating, as it goes up and down.
    #[default]
    Own,
    Near(u16),
    Easier,
    Harder,
}

impl From<PuzzleRequest> for Request {
    fn from(request: PuzzleRequest) -> Self {
        Self::Practice(PracticeRequest::Puzzle(request))
    }
}

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    let focus = utterance.context.focus;
    Some(Request::Practice(match label {
        Label::Puzzle => puzzle(Difficulty::Own, utterance),
        Label::PuzzleEasier => puzzle(Difficulty::Easier, utterance),
        Label::PuzzleHarder => puzzle(Difficulty::Harder, utterance),
        // To drill a tactic is to solve puzzles on it.
        Label::Drill if themes_in(&utterance.tokens)?.iter().any(Theme::is_tactic) => {
            puzzle(Difficulty::Own, utterance)
        }
        Label::PracticeDue => PracticeRequest::Due,
        Label::PracticeProgress => PracticeRequest::Progress,
        Label::AgainAnother => match (focus.talk, &focus.request) {
            (Some(talk @ (SmallTalk::Joke | SmallTalk::Tale)), _) => return Some(intent::chat(talk, utterance)),
            (_, Some(again @ (Request::Greeting(None) | Request::Teaching(TeachingRequest::More)))) => {
                return Some(again.clone());
            }
            _ => PracticeRequest::Another,
        },
        _ => return None,
    }))
}

fn puzzle(unrated: Difficulty, utterance: &Utterance) -> PracticeRequest {
    let spans = |tag| utterance.spans(tag).map(|words| utterance.line.tokens(words));
    let themes = themes_in(&utterance.tokens);
    if themes.is_none_or(|it| it == Themes::default() && spans(Tag::Subject).next().is_some()) {
        return PracticeRequest::UnknownTheme;
    }
    // The middle of a range.
    let ratings = Vec::from_iter(numbers::all(&utterance.tokens).into_iter().filter(|&it| it >= LOWEST_RATING));
    let given = ratings.first().zip(ratings.last()).map(|(&low, &high)| low.midpoint(high));
    let rating = given.or_else(|| spans(Tag::Value).find_map(|words| command::rating_named(&words)));
    PracticeRequest::Puzzle(PuzzleRequest {
        difficulty: rating.map_or(unrated, |it| Difficulty::Near(it.try_into().unwrap_or(u16::MAX))),
        themes: themes.unwrap_or_default(),
        side: utterance.tokens.iter().find_map(|token| match token.meaning {
            Meaning::White => Some(Color::White),
            Meaning::Black => Some(Color::Black),
            _ => None,
        }),
    })
}

/// `None` for a mate in more moves than any theme has.
fn themes_in(tokens: &[Token]) -> Option<Themes> {
    // The lexer joins "back rank mate" and "mate in one" into single tokens.
    let words: Vec<&str> = tokens.iter().flat_map(|token| token.text.split(' ')).collect();
    let is_at = |name: &String, at: usize| {
        let is_word = |(word, at): (&str, usize)| {
            words.get(at).is_some_and(|&it: &&str| it == word || it.strip_suffix('s') == Some(word))
        };
        name.split(' ').zip(at..).all(is_word)
    };
    let is_named = |names: &[String]| names.iter().any(|name| (0..words.len()).any(|at| is_at(name, at)));
    let named = THEME_NAMES.iter().filter(|(_, names)| is_named(names)).map(|(&theme, _)| theme);
    let moves = words.windows(2).find_map(|pair| match (pair[0], pair[1]) {
        ("in", _) => numbers::named(pair[1]),
        (_, "move" | "moves" | "mover") => numbers::named(pair[0]),
        _ => None,
    });
    let mut themes: Vec<Theme> = named.collect();
    if let Some(moves) = moves.filter(|_| themes.contains(&Theme::Mate)) {
        themes.push(Theme::mate_in(moves as usize)?);
    }
    Some(themes.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::lexer::tokenise;

    #[test]
    fn themes_are_known_by_their_names() {
        let read = |text| themes_in(&tokenise(text)).map(Vec::from);
        assert_eq!(read("ten forks in the endgame"), Some(vec![Theme::Fork, Theme::Endgame]));
        assert_eq!(read("a two move checkmate"), Some(vec![Theme::MateIn2, Theme::Mate]));
        assert_eq!(read("one back-rank puzzle"), Some(vec![Theme::BackRankMate]));
        assert_eq!(read("mate in 7"), None);
    }

    #[test]
    fn every_name_survives_the_lexer() {
        for (&theme, names) in THEME_NAMES.iter() {
            for name in names {
                assert!(themes_in(&tokenise(name)).unwrap().has(theme), "{name}: {:?}", tokenise(name));
            }
        }
    }
}
