//! Everything that is not a move: the classifier names the intent, and the submodules fill in its details.

mod analysis;
mod area;
mod board;
mod control;
mod follow_up;
mod lesson;
mod preferences;
mod talk;

use std::{collections::HashMap, sync::LazyLock};

use super::{
    Asked, Context, LoadRequest, MoveDescription, PieceFilter, Request,
    classifier::{Label, Opinion},
    clause::Clause,
    cues::{self, Cue},
    grammar::{Draft, Phrase, View},
    lexer::Token,
    lexicon::embedded,
    meaning::Meaning,
};
use crate::{chess::Color, knowledge};

/// Below this the bot says what may have been meant, and does nothing.
const LEAST_CONFIDENCE: f32 = 0.3;
/// The same for what is done at once and can't simply be asked again.
const LEAST_TO_ACT: f32 = 0.6;
const CLEAR_CHAT: f32 = 0.7;
/// Below this it has no idea.
const LEAST_HUNCH: f32 = 0.15;

/// Within this of 0 or 1, a probability is past changing by further evidence, which is then not sought.
const SETTLED: f32 = 0.002;
/// How many times likelier an opening's name makes a question about openings.
const OPENING_EVIDENCE: f32 = 4.0;

/// The classifier sees no punctuation, and whoever ends with a question mark wants an answer.
const MUSING_WITH_QUESTION_MARK: f32 = 0.03;

/// How many times likelier a choice of side is when the bot has asked for one, or the result once there is one.
const EXPECTED_ANSWER: f32 = 4.0;

static COMMANDS: LazyLock<HashMap<&str, Label>> = LazyLock::new(|| {
    let lines: HashMap<&str, Vec<&str>> = embedded(include_str!("words/commands.yaml"));
    lines.into_iter().flat_map(|(label, lines)| lines.into_iter().map(|line| (line, Label::new(label)))).collect()
});

/// A line, or one clause of it.
pub struct Utterance<'a> {
    /// The whole line as typed.
    pub text: String,
    pub tokens: &'a [Token],
    pub clauses: &'a [Clause<'a>],
    pub context: &'a Context<'a>,
}

/// The request, and the probability of its intent.
pub fn understand(utterance: &Utterance) -> (Request, f32) {
    if let Some(request) = follow_up::read(utterance) {
        return (request, 1.0);
    }
    let command = COMMANDS.get(cues::words(utterance.tokens).join(" ").as_str());
    let opinion = command.map_or_else(|| informed_opinion(utterance), |&label| Opinion::certain_of(label));
    let (label, chance) = opinion.best_among(|label| control::is_supported(label, utterance));
    if lesson::is_meant_in_general(label, chance, utterance) {
        return (request(Label::new("lesson.ask"), utterance), chance);
    }
    if chance >= least_confidence(label) || label.intent == "chat" {
        return (request(label, utterance), chance);
    }
    let maybe = (chance >= LEAST_HUNCH).then(|| request(label, utterance).intent());
    (Request::Unknown { maybe: maybe.filter(|name| !["chat", "unknown"].contains(name)) }, chance)
}

fn least_confidence(label: Label) -> f32 {
    if ["quit", "undo", "draw", "set_level"].contains(&label.intent) { LEAST_TO_ACT } else { LEAST_CONFIDENCE }
}

/// The classifier's opinion, weighed with what the lessons and the opening book make of the words.
fn informed_opinion(utterance: &Utterance) -> Opinion {
    let mut opinion = Opinion::of(utterance.tokens);
    let words = lesson::plain(utterance);
    if opinion.chance("lesson.ask") > SETTLED {
        opinion.weigh("lesson.ask", lesson::evidence(utterance, &words, &opinion));
    }
    if (SETTLED..1.0 - SETTLED).contains(&opinion.chance("opening")) && knowledge::openings::named_in(&words).is_some()
    {
        opinion.weigh("opening", OPENING_EVIDENCE);
    }
    if utterance.clauses.last().is_some_and(|it| it.asks) {
        opinion.weigh("chat.musing", MUSING_WITH_QUESTION_MARK);
    }
    if utterance.context.game.outcome().is_some() {
        opinion.weigh("ask_board.result", EXPECTED_ANSWER);
    } else if matches!(utterance.context.focus.request, Some(Request::Teaching(_))) {
        // "So is that a draw?" goes on with the lesson.
        opinion.weigh("ask_board.result", EXPECTED_ANSWER.powi(-2));
        if utterance.is_question() && !utterance.says_word(&["i", "now", "here"]) && knowledge::points_back(&words) {
            opinion.weigh("what_if", EXPECTED_ANSWER.powi(-2));
            opinion.weigh("lesson.ask", EXPECTED_ANSWER);
        }
    }
    if utterance.context.asked == Asked::Side {
        opinion.weigh("choose_side", EXPECTED_ANSWER);
        opinion.weigh("evaluate", EXPECTED_ANSWER.recip());
    }
    opinion
}

/// A game's number or an opponent's name, the bot having just listed them.
pub fn from_list(utterance: &Utterance) -> Option<Request> {
    let is_short = utterance.tokens.len() <= 4 && !utterance.is_question();
    match utterance.context.asked {
        Asked::GameNumber if is_short => Some(Request::Load(LoadRequest::Numbered(utterance.number()? as usize))),
        Asked::Persona if is_short && !utterance.has(Meaning::names_square) && !Cue::Refuse.opens(utterance.tokens) => {
            let (request, chance) = understand(utterance);
            let is_other = chance > 0.8 && !matches!(request, Request::Chat { .. } | Request::SetLevel(_));
            control::persona_name(utterance).filter(|_| !is_other).map(|name| Request::SetPersona(Some(name)))
        }
        _ => None,
    }
}

pub fn request(label: Label, utterance: &Utterance) -> Request {
    let readers = [analysis::read, board::read, control::read, preferences::read, talk::read];
    readers.into_iter().find_map(|read| read(label, utterance)).unwrap_or(Request::Unknown { maybe: None })
}

impl<'a> Utterance<'a> {
    fn view(&self) -> View<'a> {
        View::now(self.context)
    }

    fn has(&self, wanted: impl Fn(Meaning) -> bool) -> bool {
        self.tokens.iter().any(|token| wanted(token.meaning))
    }

    fn says(&self, cue: Cue) -> bool {
        cue.is_in(self.tokens)
    }

    fn says_word(&self, wanted: &[&str]) -> bool {
        cues::words(self.tokens).iter().any(|word| wanted.contains(word))
    }

    fn is_question(&self) -> bool {
        self.clauses.iter().any(Clause::is_question)
    }

    /// The first number, in figures or words; "the second" is 2.
    fn number(&self) -> Option<u32> {
        self.tokens.iter().find_map(|token| match token.meaning {
            Meaning::Number(number) => Some(number),
            Meaning::Ordinal(index) => Some(u32::from(index) + 1),
            _ => None,
        })
    }

    fn file_name(&self) -> Option<String> {
        self.tokens.iter().find(|token| token.meaning == Meaning::FileName).map(|token| token.text.clone())
    }

    /// The side first spoken of. The "you" of "can you tell me" is no side.
    fn side(&self) -> Option<Color> {
        let seat = self.context.seat;
        self.tokens.iter().find_map(|token| match (token.meaning, token.text.as_str()) {
            (Meaning::My, _) | (_, "i" | "i just moved") => Some(seat),
            (Meaning::You | Meaning::Your, _) | (_, "you just moved" | "you just played" | "you moved") => Some(!seat),
            (Meaning::White, _) => Some(Color::White),
            (Meaning::Black, _) => Some(Color::Black),
            _ => None,
        })
    }

    /// The moves named, as in "Nf3 or Nc3" and "is e4 better than d4".
    fn moves(&self, view: &View) -> Vec<MoveDescription> {
        let is_divider = |token: &Token| {
            matches!(
                token.meaning,
                Meaning::Mark(_)
                    | Meaning::Contrast
                    | Meaning::But
                    | Meaning::So
                    | Meaning::Question
                    | Meaning::Supposing
            ) || ["or", "versus", "than"].contains(&token.text.as_str())
        };
        let stretches = self.tokens.split(is_divider).map(before_reply);
        let drafts: Vec<_> = stretches.map(|tokens| view.parse(tokens)).filter(|it| it.is_move()).collect();
        let fullest = drafts.iter().map(|it| (it.is_explicit(), it.names_a_man())).max().unwrap_or_default();
        let is_full = |it: &&Draft| {
            it.is_explicit() || it.names_a_man() && (it.says_how() || !fullest.0) || fullest == (false, false)
        };
        drafts.iter().filter(is_full).map(|it| it.described(view)).collect()
    }

    /// The men first named, or else the man on the square named, or else the one last spoken of.
    fn men(&self, usually: Option<Color>) -> Option<PieceFilter> {
        let view = self.view();
        let phrases = view.phrases(self.tokens);
        let is_definite = |it: &&Phrase| it.role.is_some() || it.place.is_some();
        let on_square = || view.region(self.tokens).map(|on| PieceFilter { on, ..PieceFilter::ANY });
        let in_focus = || {
            let square =
                view.focus.filter(|_| phrases.iter().any(|it| it.is_pronoun) || self.says_word(&["he", "she"]))?;
            Some(PieceFilter { on: square.bitboard(), ..PieceFilter::ANY })
        };
        phrases.iter().find(is_definite).map(|it| it.men(usually, &view)).or_else(on_square).or_else(in_focus)
    }
}

/// "If I take | can you take back": cuts where the words turn from the move to what follows it.
fn before_reply(tokens: &[Token]) -> &[Token] {
    use Meaning::*;
    let acts = |it: &Token| it.meaning.is_move_verb() && it.text != "do" || it.meaning.names_square();
    let turns = |it: &Token| matches!(it.meaning, Subject | You | Polite | Auxiliary | Wavering) || it.text == "be";
    let start = tokens.iter().position(|it| acts(it) || matches!(it.meaning, Piece(_) | Check)).unwrap_or(0);
    let (kept, rest) = tokens.split_at(tokens[start..].iter().position(turns).map_or(tokens.len(), |at| start + at));
    let is_cut_too_soon = !kept.iter().any(acts) && rest.iter().any(|it| it.meaning.names_square());
    if is_cut_too_soon { tokens } else { kept }
}
