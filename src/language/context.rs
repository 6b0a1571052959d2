//! What a line is read against: the game, the bot's open question, and what was last spoken of.

use super::{Label, Mention, MoveDescription, Request, SmallTalk, lexer::Token, meaning::Meaning};
use crate::{
    chess::{Color, Game, Move, Position, Square},
    knowledge::Topic,
};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The board that moves are made on: the game, an earlier position or an exercise.
    pub game: &'a Game,
    /// The end of the line being supposed, if there is one.
    pub line: Option<&'a Game>,
    /// The user is looking at the end of that line, and not at the game.
    pub is_line_in_view: bool,
    /// The names of the people and things in the opponent's own story.
    pub story_names: &'a [String],
    /// All the words of that story, in lower case and sorted.
    pub story_words: &'a [String],
    /// Whose men "my" means. White before a side is chosen; the side to move when the user plays both.
    pub seat: Color,
    pub asked: Asked<'a>,
    pub focus: &'a Focus,
}

/// How much likelier a conversation is to go on as it was than the model, which sees one line alone, supposes.
const STAYING_ON_SUBJECT: f32 = 3.0;
/// Pieces on their first squares, and fewer, once a game has a position to talk about.
const UNMOVED_IN_OPENING: usize = 26;

impl Context<'_> {
    /// What the conversation so far says of a label, as a factor on the model's odds.
    pub(super) fn odds_of(&self, label: Label) -> f32 {
        let (position, start) = (self.game.position(), Position::default());
        let is_unmoved = |square| position.piece_at(square) == start.piece_at(square);
        let is_under_way = || start.occupied().into_iter().filter(|&it| is_unmoved(it)).count() <= UNMOVED_IN_OPENING;
        match (label, &self.focus.request) {
            (Label::LessonAsk, Some(Request::Teaching(_))) => STAYING_ON_SUBJECT,
            (Label::LessonAsk, _) if is_under_way() => STAYING_ON_SUBJECT.recip(),
            _ => 1.0,
        }
    }
}

/// The kind of answer that the bot is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked<'a> {
    Nothing,
    Side,
    YesOrNo,
    /// A yes or a no on which something would be lost, so that only a plain one counts.
    Consent,
    /// One of these moves, in the order offered. They may differ only in the promotion.
    Which(&'a [Move]),
    /// One of these readings of the last line, in the order offered.
    Reading(&'a [Request]),
    /// A game's number, the shelf having just been listed.
    GameNumber,
    /// An opponent's name, the personas having just been listed.
    Persona,
    /// An ending to play out, the drills having just been listed.
    Drill,
    /// A player of a file, these being the commonest, for this part of the report.
    Player(&'a [String], super::ReportPart),
    /// Word to go on, the clock being paused.
    GoOn,
}

/// What "it", "that" and an elliptical follow-up refer to.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// The man last moved or spoken of, of either side.
    pub piece: Option<Square>,
    /// A move that can be made now and was just hinted at or asked about: "ok, play that".
    pub mv: Option<Move>,
    /// The moves that were just listed, which can be made now: "the second one".
    pub listed: Vec<Move>,
    /// The move that the last turn refused or said could be made: "why not?", "can I?".
    pub attempt: Option<MoveDescription>,
    pub topic: Option<Topic>,
    /// The last request of the previous line.
    pub request: Option<Request>,
    /// The chief thing that the previous line's talk did, if it had any.
    pub talk: Option<SmallTalk>,
    /// The user is playing a part, so a doubtful line is likelier to be story than a request.
    pub is_in_story: bool,
}

impl Focus {
    /// The move that "play it" or "play the second one" means.
    pub(super) fn move_meant(&self, tokens: &[Token]) -> Option<Move> {
        let is_place = |it: &&Token| matches!(it.meaning, Meaning::Ordinal(_) | Meaning::Last);
        let place = Mention::new(tokens.iter().filter(is_place).cloned().collect());
        match place.and_then(|it| it.place_in_list(self.listed.len())) {
            Some(place) if place > 0 || !self.listed.is_empty() => self.listed.get(place).copied(),
            _ => self.mv,
        }
    }
}
