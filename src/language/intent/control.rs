//! The details of requests that change the game, and the evidence that they need.

use super::Utterance;
use crate::language::{
    Asked, DrawKind, DrawRule, LoadRequest, Request, SideChoice,
    classifier::Label,
    clause::{Clause, Joint},
    cues::{self, Cue},
    meaning::Meaning,
    side,
};

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    Some(match (label.intent, label.kind) {
        ("undo", "undo") => {
            Request::Undo { turns: utterance.number().filter(|_| !utterance.says_word(&["that"])).unwrap_or(1) }
        }
        ("undo", "redo") => Request::Redo,
        ("resign", _) => Request::Resign,
        ("draw", kind) => Request::Draw { kind: draw_kind(kind, utterance), after: None },
        ("new_game", kind) => Request::NewGame { chess960: kind == "chess960" },
        ("choose_side", "pick") => Request::ChooseSide(SideChoice::Color(side::chosen(utterance.clauses)?.0)),
        ("choose_side", "random") => Request::ChooseSide(SideChoice::Random),
        ("choose_side", "swap") => Request::ChooseSide(SideChoice::Swap),
        ("choose_side", "both") => Request::ChooseSide(SideChoice::Both),
        ("set_persona", "change") => Request::SetPersona(utterance.file_name().or_else(|| persona_name(utterance))),
        ("set_persona", "list") => Request::SetPersona(None),
        ("save", "save") => Request::Save { file: utterance.file_name() },
        ("save", "export") => Request::Save { file: utterance.file_name().or_else(|| Some("game.pgn".to_owned())) },
        ("load", "resume") => Request::Load(game_to_load(utterance)),
        ("load", "list") => Request::Load(LoadRequest::Shelf),
        ("help", _) => Request::Help,
        ("quit", _) => Request::Quit,
        ("repeat", _) => Request::Repeat,
        _ => return None,
    })
}

/// Naming a rule makes a claim, unless the line says that it is an offer.
fn draw_kind(kind: &str, utterance: &Utterance) -> DrawKind {
    let line = utterance.text.to_lowercase();
    let says = |stems: &[&str]| {
        line.split(|symbol: char| !symbol.is_alphanumeric()).any(|word| stems.iter().any(|it| word.starts_with(it)))
    };
    let rules: [(DrawRule, &[&str]); 4] = [
        (DrawRule::Repetition, &["repe", "threefold", "fivefold", "3fold", "fold", "thrice", "times", "perpetual"]),
        (DrawRule::FiftyMoves, &["fifty", "50", "seventy", "75"]),
        (DrawRule::Stalemate, &["stalemate"]),
        (DrawRule::DeadPosition, &["insufficient"]),
    ];
    let named = rules.into_iter().find(|(_, stems)| says(stems)).map(|(rule, _)| rule);
    let rule = named.or(line.contains("dead position").then_some(DrawRule::DeadPosition));
    let is_offer = says(&["offer", "propos", "agree", "accept"]);
    let is_claim = says(&["claim", "demand", "invok"]) || !is_offer && (kind == "claim" || rule.is_some());
    if is_claim { DrawKind::Claim(rule) } else { DrawKind::Offer }
}

/// A guess alone never changes the game: the line must hold a word for it, in a clause that doesn't deny it.
pub fn is_supported(label: Label, utterance: &Utterance) -> bool {
    let is_choosing = utterance.context.asked == Asked::Side;
    let cue = match (label.intent, label.kind) {
        ("undo", _) if utterance.tokens.len() == 1 && utterance.text.len() < 8 => return true,
        ("undo", _) if utterance.says_word(&["run"]) => return false,
        ("undo", _) => Cue::Undo,
        ("resign", _) => Cue::Resign,
        ("draw", _) => Cue::Draw,
        ("quit", _) => Cue::Quit,
        ("new_game", _) => Cue::NewGame,
        ("choose_side", "swap") if utterance.has(|it| matches!(it, Meaning::Piece(_))) => return false,
        ("choose_side", "swap") => Cue::Swap,
        ("choose_side", "random") => {
            return is_choosing
                || utterance.says_word(&["colour", "colours", "side", "sides"]) && utterance.says(Cue::Chance);
        }
        ("choose_side", "both") => return is_choosing || utterance.tokens.len() > 1,
        ("choose_side", "pick") => {
            return (is_choosing || plainly_names_side(utterance)) && side::chosen(utterance.clauses).is_some();
        }
        _ => return true,
    };
    let is_whole = utterance.clauses.len() == 1;
    utterance
        .clauses
        .iter()
        .any(|clause| (cue.is_in(clause.tokens) || is_whole && utterance.says(cue)) && !is_denied(cue, clause))
        || utterance.says(cue) && !utterance.clauses.iter().any(|clause| cue.is_in(clause.tokens))
}

/// In the middle of a game, "let me be black" asks for a side and "a plan for black" does not.
fn plainly_names_side(utterance: &Utterance) -> bool {
    let is_color = |it: Meaning| matches!(it, Meaning::White | Meaning::Black);
    let is_bare = utterance.tokens.iter().all(|it| is_color(it.meaning) || it.meaning.is_idle());
    let asks_about = utterance.has(|it| matches!(it, Meaning::Question | Meaning::Auxiliary | Meaning::Piece(_)));
    utterance.has(is_color) && (is_bare || utterance.says(Cue::Taking) && !asks_about)
}

/// "I will never resign", "what if I undo", "is it a draw".
fn is_denied(cue: Cue, clause: &Clause) -> bool {
    let words = cues::words(clause.tokens);
    let before = &words[..cue.position_in(&words).unwrap_or(0)];
    let is_offer = matches!(before, ["why" | "how" | "what", "not" | "about", ..] | ["why", "do", "not", ..]);
    let is_negated = before.iter().any(|it| ["not", "never", "if", "how"].contains(it)) && !before.contains(&"mind");
    // "No, undo" and "what a mess, undo" are still orders.
    let is_doubted = cue != Cue::Undo
        && before.iter().rev().take(4).any(|it| ["not", "no", "if", "should", "when", "why", "what"].contains(it));
    let asks_whether = cue == Cue::Draw && matches!(before, ["is" | "was" | "does", "it" | "this" | "that", ..]);
    let is_reported = cue == Cue::Draw
        && (before.iter().any(|it| ["was", "called", "ended"].contains(it))
            || clause.joint == Joint::And && before.contains(&"is"));
    !is_offer && (is_negated || is_doubted || asks_whether || is_reported)
}

pub fn persona_name(utterance: &Utterance) -> Option<String> {
    let typed = utterance.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '\'').map(str::to_lowercase);
    let is_idle =
        |word: &str| word.is_empty() || word.contains('\'') || Cue::NotAName.length_at_start(&[word]).is_some();
    let name = typed.filter(|word| !is_idle(word)).collect::<Vec<_>>();
    (1..=3).contains(&name.len()).then(|| name.join(" "))
}

fn game_to_load(utterance: &Utterance) -> LoadRequest {
    match (utterance.file_name(), utterance.number()) {
        (Some(file), _) => LoadRequest::File(file),
        (None, Some(number)) if !utterance.has(|it| it == Meaning::Past) => LoadRequest::Numbered(number as usize),
        _ if utterance.says_word(&["fen", "pgn", "file", "paste", "position"]) => LoadRequest::Shelf,
        _ => LoadRequest::Latest,
    }
}
