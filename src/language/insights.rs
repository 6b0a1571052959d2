//! What is asked of all a player's games together.

use super::{
    Aspect, Context, Label, Question, Request, cues::Cue, meaning::Meaning, numbers, question, utterance::Utterance,
};
use crate::knowledge::{
    Topic,
    openings::{self, Opening},
};

#[derive(Clone, Debug, PartialEq)]
pub enum InsightsRequest {
    Report(ReportRequest),
    /// Words that might have been about the player, taken to be about the board.
    OfBoard(Question),
    Example(ExampleChoice),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReportRequest {
    pub part: ReportPart,
    pub file: Option<String>,
    pub player: Option<String>,
    /// The words rule out a file that was named earlier.
    pub is_of_saved_games: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ReportPart {
    #[default]
    Whole,
    /// By colour and opening, or in the one named.
    Openings(Option<&'static Opening>),
    Accuracy,
    Advice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExampleChoice {
    /// From 1.
    Numbered(usize),
    Last,
    /// Of the kind of mistake that this lesson treats.
    Of(Topic),
    Next,
}

impl InsightsRequest {
    pub(super) fn intent(&self) -> &'static str {
        if let Self::OfBoard(question) = self { question.intent() } else { "insights" }
    }
}

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    let report = |part| {
        InsightsRequest::Report(ReportRequest {
            part,
            file: utterance.file_name(),
            player: utterance.value().map(str::to_owned),
            is_of_saved_games: utterance.says(Cue::SavedGames),
        })
    };
    Some(Request::Insights(match label {
        Label::Insights => report(ReportPart::Whole),
        Label::InsightsOpenings => report(ReportPart::Openings(openings::named_in(utterance.typed()))),
        Label::InsightsAccuracy => report(ReportPart::Accuracy),
        Label::InsightsAdvice => report(ReportPart::Advice),
        Label::InsightsOrBoard if has_position_to_discuss(utterance.context) => {
            InsightsRequest::OfBoard(question::read(Aspect::Weaknesses, utterance)?)
        }
        Label::InsightsOrBoard => report(ReportPart::Whole),
        Label::InsightsExample => InsightsRequest::Example(example(utterance)),
        _ => return None,
    }))
}

/// The board in view is still in play and has left the opening book, or has just been asked about.
fn has_position_to_discuss(context: &Context) -> bool {
    let board = context.line.filter(|_| context.is_line_in_view).unwrap_or(context.game);
    let was_asked_about = matches!(context.focus.request, Some(Request::Ask(_))) && !board.moves().is_empty();
    board.outcome().is_none() && (was_asked_about || !openings::is_in_book(board.position()))
}

fn example(utterance: &Utterance) -> ExampleChoice {
    // "One of my games" counts nothing.
    let is_counted = utterance.value().is_some() || utterance.tokens.iter().all(|it| it.text != "one");
    let number = numbers::first(&utterance.tokens).filter(|_| is_counted);
    match (number, Topic::named_in(utterance.typed())) {
        (Some(number), _) => ExampleChoice::Numbered(number as usize),
        _ if utterance.has(|it| it == Meaning::Last) => ExampleChoice::Last,
        (None, Some(topic)) => ExampleChoice::Of(topic),
        (None, None) => ExampleChoice::Next,
    }
}
