//! Which ending, opening or game the user wants to train on.

use super::{
    Label, Request,
    cues::Cue,
    label::{Tag, Whose},
    meaning::Meaning,
    numbers,
    utterance::Utterance,
};
use crate::{
    chess::{Color, Role},
    knowledge::{
        Drill, Goal, Topic,
        openings::{self, Opening},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum TrainingRequest {
    Drill(DrillChoice),
    Repertoire(RepertoireAction, Chapters),
    Guess(GuessRequest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillChoice {
    Named(Drill),
    /// "Let me defend the Lucena": that side of it is lost.
    WrongSideOf(Drill),
    /// An ending that there is no drill of, or none in particular.
    Unnamed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "repertoire_")]
pub enum RepertoireAction {
    Add,
    Remove,
    Show,
    Drill,
}

/// A part of a repertoire. With nothing named it is the whole.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chapters {
    pub openings: Vec<&'static Opening>,
    pub file: Option<String>,
    pub color: Option<Color>,
    /// "This opening".
    pub points_back: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GuessRequest {
    pub file: Option<String>,
    pub color: Option<Color>,
    pub player: Option<String>,
    pub from_move: Option<u32>,
}

impl Chapters {
    pub fn names_none(&self) -> bool {
        self.openings.is_empty() && self.file.is_none()
    }
}

/// The drill that a few words choose from the list.
pub fn drill_chosen(utterance: &Utterance) -> Option<Request> {
    let is_choice = !utterance.has(Meaning::names_square) && !utterance.clauses().iter().any(|it| it.is_question());
    let choice = drill(utterance.says(Cue::Holding), utterance);
    (is_choice && choice != DrillChoice::Unnamed).then_some(Request::Training(TrainingRequest::Drill(choice)))
}

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    let repertoire = |action| TrainingRequest::Repertoire(action, chapters(utterance));
    Some(Request::Training(match label {
        Label::Drill | Label::DrillHold => TrainingRequest::Drill(drill(label == Label::DrillHold, utterance)),
        Label::RepertoireAdd => repertoire(RepertoireAction::Add),
        Label::RepertoireRemove => repertoire(RepertoireAction::Remove),
        Label::RepertoireShow => repertoire(RepertoireAction::Show),
        Label::RepertoireDrill => repertoire(RepertoireAction::Drill),
        Label::Guess => TrainingRequest::Guess(GuessRequest {
            file: utterance.file_name(),
            color: color(utterance),
            player: utterance.value().map(|name| name.trim_end_matches("'s").trim_end_matches("’s").to_owned()),
            from_move: utterance.spans(Tag::When).find_map(|span| numbers::first(&utterance.line.tokens(span))),
        }),
        _ => return None,
    }))
}

/// By its name, or else by the men that are named.
fn drill(holds: bool, utterance: &Utterance) -> DrillChoice {
    use Role::*;
    let mut men: Vec<Role> = Vec::new();
    let mut has_two_rooks = false;
    for token in &utterance.tokens {
        let role = match token.meaning {
            Meaning::Piece(role) if role != King => role,
            Meaning::Castle => Rook,
            _ => continue,
        };
        has_two_rooks |= role == Rook && token.is_plural();
        men.push(role);
    }
    men.sort();
    men.dedup();
    let is_ending = utterance.says(Cue::Ending) && !utterance.says(Cue::Mating);
    let winning = match (Topic::named_in(utterance.typed()).map(Topic::id), &men[..]) {
        _ if utterance.says(Cue::Philidor) => return DrillChoice::Named(Drill::Philidor),
        (Some("endgame.philidor"), _) => return DrillChoice::Named(Drill::Philidor),
        (Some("endgame.lucena"), _) => Drill::Lucena,
        (Some("basic_mates.ladder"), _) => Drill::Ladder,
        (_, [Pawn]) | (Some("opposition" | "opposition.key_squares"), []) if holds => Drill::PawnDraw,
        (_, [Pawn]) | (Some("opposition" | "opposition.key_squares"), []) => Drill::PawnWin,
        (_, [Pawn, Rook] | [Rook]) if holds => Drill::Philidor,
        (_, [Pawn, Rook]) => Drill::Lucena,
        (_, [Rook]) if has_two_rooks => Drill::Ladder,
        (_, [Rook]) if is_ending => Drill::Lucena,
        (_, [Rook]) => Drill::RookMate,
        (_, [Queen]) => Drill::QueenMate,
        (_, [Pawn, Queen]) => Drill::QueenAgainstPawn,
        (_, [Bishop]) => Drill::TwoBishops,
        (_, [Knight, Bishop]) => Drill::BishopAndKnight,
        _ => return DrillChoice::Unnamed,
    };
    if holds && winning.goal() != Goal::Hold { DrillChoice::WrongSideOf(winning) } else { DrillChoice::Named(winning) }
}

fn chapters(utterance: &Utterance) -> Chapters {
    let joins = utterance.tokens.iter().filter(|it| matches!(it.meaning, Meaning::And | Meaning::Mark(',')));
    let span = utterance
        .tokens
        .first()
        .zip(utterance.tokens.last())
        .map_or(0..0, |(first, last)| first.span.start..last.span.end);
    let cuts: Vec<usize> = [span.start].into_iter().chain(joins.map(|it| it.span.start)).chain([span.end]).collect();
    let parts = cuts.windows(2).filter_map(|cut| utterance.line.text().get(cut[0]..cut[1]));
    let mut openings: Vec<&Opening> = parts.filter_map(openings::named_in).collect();
    // "The French Defence, Advance Variation" is one opening.
    if openings.len() < 2 || openings.windows(2).any(|pair| pair[0].includes(pair[1])) {
        openings = openings::named_in(utterance.typed()).into_iter().collect();
    }
    let points_back = utterance.has(|it| matches!(it, Meaning::It | Meaning::That));
    Chapters { openings, file: utterance.file_name(), color: color(utterance), points_back }
}

fn color(utterance: &Utterance) -> Option<Color> {
    utterance.side().filter(|_| matches!(utterance.prediction.side.best().0, Whose::White | Whose::Black))
}
