//! Questions about what the bot shows and says, and not about the game.

use super::{
    Aspect, Label, Lesson, Mention, Perspective, Request, TeachingRequest, meaning::Meaning, utterance::Utterance,
};
use crate::{
    chess::{Bitboard, Color, Move, Role, Square},
    knowledge::{Answer, Definition, Topic, openings},
};

/// The part of the drawn board that is asked about.
#[derive(Clone, Debug, PartialEq)]
pub enum ScreenQuestion {
    /// How these pieces look and where they are; with none, how all of them look.
    Pieces {
        roles: Vec<Role>,
        owner: Option<Color>,
    },
    /// Which men are whose, and who sits at the bottom.
    Sides,
    Empty,
    Marks,
    Captured,
    /// Where these squares are.
    Squares(Bitboard),
    /// The whole drawing.
    Key,
}

pub fn question(label: Label, utterance: &Utterance) -> Option<ScreenQuestion> {
    Some(match label {
        Label::ScreenPiece => {
            let is_named = |role: &Role| utterance.has(|it| it == Meaning::Piece(*role));
            ScreenQuestion::Pieces {
                roles: Role::ALL.into_iter().rev().filter(is_named).collect(),
                owner: utterance.side(),
            }
        }
        Label::ScreenSides => ScreenQuestion::Sides,
        Label::ScreenEmpty => ScreenQuestion::Empty,
        Label::ScreenMarks => ScreenQuestion::Marks,
        Label::ScreenCaptured => ScreenQuestion::Captured,
        Label::ScreenKey => ScreenQuestion::Key,
        Label::ScreenSquare => ScreenQuestion::Squares(squares(utterance)?),
        _ => return None,
    })
}

/// The squares that are named, or else the one last spoken of.
fn squares(utterance: &Utterance) -> Option<Bitboard> {
    let (context, subject) = (utterance.context, super::question::read(Aspect::Pieces, utterance)?.subject);
    let view = Perspective::now(context);
    let named =
        Mention::pieces(&subject, None, &view).map(|it| if it.role.is_some() { it.find(view.position) } else { it.on });
    let spoken_of = context.focus.mv.map(Move::destination).or(context.focus.piece).map(Square::bitboard);
    named.filter(|&it| it.any() && it != Bitboard::ALL).or(spoken_of)
}

/// The definition of the word that the line names, if the glossary or a lesson has one.
pub fn definition(utterance: &Utterance) -> Option<Request> {
    // The Queen's Gambit is not defined by what a gambit is.
    let word = utterance.value().filter(|word| openings::named_in(word).is_none())?;
    let request =
        match Definition::find(word, utterance.typed()).or_else(|| Topic::named_in(word).map(Definition::Lesson))? {
            Definition::Plain(words) => TeachingRequest::Definition(words),
            Definition::Lesson(topic) => {
                let answer = Answer::Written(topic.introduction());
                TeachingRequest::Lesson(Lesson { topic, answer, verdict: None, runner_up: None, wish: None })
            }
        };
    Some(Request::Teaching(request))
}
