//! What a newcomer or a listener asks for: another try at the last point, their bearings, odds, a place in the course.

use super::{
    Aspect, Label, Question, Request, TeachingRequest,
    lexer::Token,
    meaning::Meaning::{self, *},
    numbers, question,
    utterance::Utterance,
};
use crate::{
    chess::{Move, Role},
    knowledge::Topic,
};

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Aid {
    /// The last point again, in plainer words.
    Simpler,
    /// The squares just said, or those of the last move. `files` are the letters that the user is in doubt between.
    Spell {
        files: Vec<u8>,
        is_of_move: bool,
    },
    Recap,
    /// How far the course has come.
    Progress,
    /// The board read out a rank at a time, from the eighth or else from the first.
    Ranks {
        is_upwards: bool,
    },
    /// The rank or file after the one just read, or the one before it.
    NextLine {
        is_back: bool,
    },
    /// The score sheet, from the move of one number to that of another.
    Stretch(std::ops::RangeInclusive<u32>),
    /// How a move is entered.
    Typing,
    /// Whether moves can be taken back, and how.
    Undoing,
    /// Speech and beeps.
    Sound,
    /// The answer to this question is to be the user's move.
    Delegate(Box<Question>),
    /// The move that was meant in place of the user's last.
    Amend(Move),
}

impl Aid {
    pub(super) fn intent(&self) -> &'static str {
        match self {
            Self::Simpler | Self::Progress => "lesson",
            Self::Spell { .. } | Self::Recap | Self::Stretch(_) => "history",
            Self::Typing | Self::Undoing | Self::Sound => "help",
            Self::Delegate(_) => "hint",
            Self::Amend(_) => "undo",
            Self::Ranks { .. } | Self::NextLine { .. } => "ask_board",
        }
    }
}

/// The pieces that one player starts without.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub is_given_by_user: bool,
    /// A kind is listed once for each piece of it.
    pub pieces: Vec<Role>,
}

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    Some(Request::Aid(match label {
        Label::AgainSimpler => Aid::Simpler,
        Label::AgainSpell => Aid::Spell {
            files: utterance.tokens.iter().filter_map(file_of).collect(),
            is_of_move: utterance.tokens.iter().any(|it| it.text.ends_with("move")),
        },
        Label::Recap => Aid::Recap,
        Label::LessonProgress => Aid::Progress,
        Label::BoardRanks => {
            let is_first = |words: &[Token]| {
                matches!(
                    [0, 1, 2].map(|at| words[at].meaning),
                    [From, RankWord, Number(1)] | [The, Ordinal(0), RankWord]
                )
            };
            Aid::Ranks { is_upwards: utterance.tokens.windows(3).any(is_first) }
        }
        Label::BoardNextRank => Aid::NextLine { is_back: utterance.is_negated() },
        Label::HelpMoving => Aid::Typing,
        Label::HelpSound => Aid::Sound,
        Label::Delegate => {
            let subject = question::read(Aspect::Best, utterance)?.subject;
            let side = Some(utterance.context.seat);
            Aid::Delegate(Box::new(Question { subject, side, ..Question::about(Aspect::Best) }))
        }
        _ => return None,
    }))
}

/// "Your last two moves" are several, where "two moves ago" is one.
pub fn latest_moves(utterance: &Utterance) -> Option<u32> {
    utterance.tokens.windows(3).find_map(|words| match words {
        [last, count, noun] if last.meaning == Last && noun.text == "moves" => numbers::of(count),
        _ => None,
    })
}

/// "From move 7", "moves 3 to 8", "the first five moves".
pub fn stretch(utterance: &Utterance) -> Option<Request> {
    let numbers = match numbers::all(&utterance.tokens)[..] {
        _ if utterance.has(|it| it == Last) => return None,
        [first, last] if first < last => first..=last,
        [first] if utterance.tokens.windows(2).any(|it| it[0].text == "move" && numbers::of(&it[1]).is_some()) => {
            first..=u32::MAX
        }
        _ => return None,
    };
    Some(Request::Aid(Aid::Stretch(numbers)))
}

fn file_of(token: &Token) -> Option<u8> {
    match token.meaning {
        File(file) => Some(file),
        Meaning::Square(square) => Some(square.file()),
        _ => None,
    }
}

/// With no piece named it is the queen, as is usual against a beginner.
pub fn odds(utterance: &Utterance) -> Odds {
    let (mut pieces, mut count) = (Vec::new(), None);
    for token in &utterance.tokens {
        let role = match token.meaning {
            Piece(role) => role,
            Castle => Role::Rook,
            meaning => {
                let is_lead = matches!(meaning, Of | My | Your | The);
                count = numbers::of(token).or(count.filter(|_| is_lead));
                continue;
            }
        };
        let count = count.take().unwrap_or(if token.is_plural() { 2 } else { 1 });
        if !pieces.contains(&role) {
            pieces.extend(std::iter::repeat_n(role, count.min(role.at_start()) as usize));
        }
    }
    if pieces.is_empty() {
        pieces.push(Role::Queen);
    }
    Odds { is_given_by_user: utterance.side() == Some(utterance.context.seat), pieces }
}

/// The course from the lesson that the words name or number, or else from where it stopped.
pub fn course(utterance: &Utterance) -> TeachingRequest {
    let course = Topic::course();
    let numbered = utterance.tokens.windows(2).filter(|pair| ["lesson", "chapter"].contains(&&*pair[0].text));
    let numbered = numbered.filter_map(|pair| course.get((numbers::of(&pair[1])? as usize).checked_sub(1)?)).next();
    let named = || Topic::named_in(utterance.typed()).filter(|topic| course.contains(topic));
    numbered.copied().or_else(named).map_or(TeachingRequest::Course, TeachingRequest::CourseFrom)
}
