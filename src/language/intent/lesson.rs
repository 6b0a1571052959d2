//! Which words of a lesson question to look up.

use super::Utterance;
use crate::{
    knowledge,
    language::{
        TeachingRequest,
        classifier::{Label, Opinion},
        clause::Clause,
        cues::{self, Cue},
        lexer::Token,
        meaning::Meaning,
    },
};

/// How much better a trimmed question must match a lesson than the line as typed, to be used in its place.
const CLEARLY_BETTER: f32 = 0.06;
const EVEN_CHANCE: f32 = 0.5;
const SURELY_A_LESSON: f32 = 0.95;
const WORD_FOR_WORD: f32 = 0.87;
/// In words. "Can I castle on the queenside?" is about this game even when the answer is no.
const SHORT_QUESTION: usize = 8;
/// The log odds of a lesson gained from no match with the lessons' own questions to a perfect one.
const MATCH_EVIDENCE: f32 = 3.5;
/// The match that speaks neither for a lesson nor against one.
const EVEN_MATCH: f32 = 0.8;
/// The share of the lessons' own log odds that counts, since both classifiers have learnt from the same words.
const CHANCE_EVIDENCE: f32 = 0.6;
/// In a line with a square, a "my" or another sign of this game, only log odds beyond this count for a lesson.
const THIS_GAME_EVIDENCE: f32 = 3.0;
/// The log odds that a "now" or a "here" takes from a lesson.
const NOW_EVIDENCE: f32 = 1.2;
/// The lessons have learnt only from questions, so a statement or an order gains no more log odds than this.
const MOST_FOR_A_STATEMENT: f32 = 0.3;
/// The least and the most that it is believed. It knows little of long lines with a question somewhere in them.
const CHANCE_BOUNDS: (f32, f32) = (0.3, 0.999);

pub fn request(utterance: &Utterance) -> TeachingRequest {
    let mut written = utterance.tokens.iter().filter(|token| token.meaning.names_square());
    match (written.next(), written.next()) {
        (Some(only), None) if utterance.says(Cue::Meaning) && utterance.tokens.len() <= 8 => {
            TeachingRequest::Decode(only.text.clone())
        }
        _ if utterance.says_word(&["fen"]) && utterance.says_word(&["this", "current", "our"]) => {
            TeachingRequest::ReadFen(None)
        }
        _ => TeachingRequest::Question(question(utterance)),
    }
}

/// How many times likelier a lesson is than `opinion` has it, given what the lessons make of the plain words.
pub fn evidence(utterance: &Utterance, words: &str, opinion: &Opinion) -> f32 {
    let fit = knowledge::lookup(words, None).map_or(0.0, |found| found.confidence);
    let chance = knowledge::sounds_like_lesson(words).clamp(CHANCE_BOUNDS.0, CHANCE_BOUNDS.1);
    let log_odds = MATCH_EVIDENCE * (fit - EVEN_MATCH) + CHANCE_EVIDENCE * (chance / (1.0 - chance)).ln();
    // "Can I castle?" and "where is the knight?" have lessons too, but are asked of this board.
    let is_short_and_of_board =
        utterance.tokens.len() < SHORT_QUESTION && opinion.chance_of_any(&["legal_moves", "ask_board"]) > EVEN_CHANCE;
    // An opening "now" only clears the throat.
    let says_now = utterance.tokens.iter().skip(1).any(|it| ["now", "here", "yet"].contains(&it.text.as_str()));
    if says_now {
        (log_odds.min(0.0) - NOW_EVIDENCE).exp()
    } else if is_short_and_of_board {
        log_odds.min(0.0).exp()
    } else if !utterance.is_question() {
        log_odds.min(MOST_FOR_A_STATEMENT).exp()
    } else if utterance.has(Meaning::names_square) || utterance.says(Cue::ThisGame) {
        log_odds.min((log_odds - THIS_GAME_EVIDENCE).max(0.0)).exp()
    } else {
        log_odds.exp()
    }
}

/// A question that the lessons hold almost word for word, and that makes no sense as what it was taken for: "is it bad
/// to bring my queen out early?" when she has no move.
pub fn is_meant_in_general(label: Label, chance: f32, utterance: &Utterance) -> bool {
    let fits_no_move = || {
        let view = utterance.view();
        utterance.moves(&view).iter().all(|it| it.fitting(view.position).is_err())
    };
    let is_surely_of_a_lesson = || knowledge::sounds_like_lesson(&utterance.text) > SURELY_A_LESSON;
    let is_misfit = match (label.intent, label.kind) {
        ("what_if", "move" | "opinion") => utterance.tokens.len() > SHORT_QUESTION / 2 && fits_no_move(),
        ("legal_moves", "may") => {
            (utterance.tokens.len() > SHORT_QUESTION || utterance.says_word(&["when", "if"]))
                && !utterance.says(Cue::ThisGame)
                && !utterance.says(Cue::Why)
                && fits_no_move()
        }
        ("chat", "other") => chance < super::CLEAR_CHAT || is_surely_of_a_lesson(),
        _ => chance < super::LEAST_CONFIDENCE,
    };
    is_misfit
        && utterance.is_question()
        && (!utterance.has(Meaning::names_square) || is_surely_of_a_lesson())
        && !utterance.has(|it| matches!(it, Meaning::It | Meaning::That) && label.intent == "chat")
        && knowledge::lookup(&utterance.text, None).is_some_and(|found| found.confidence >= WORD_FOR_WORD)
}

/// The line as typed, unless it matches a lesson clearly better once mended and rid of flourishes and preamble.
fn question(utterance: &Utterance) -> String {
    let confidence = |text: &str| knowledge::lookup(text, None).map_or(0.0, |found| found.confidence);
    let mut trimmed = vec![plain(utterance)];
    let asking = utterance.clauses.iter().filter(|it| it.is_question() && it.tokens.len() > 3 && !leans_back(it));
    // A condition is no preamble: "if my king has moved, may I castle?" has another answer without it.
    let is_condition = |clause: &Clause| {
        clause.tokens.first().is_some_and(|first| ["if", "when"].contains(&first.text.as_str())) && names_man(clause)
    };
    if !utterance.clauses.iter().any(is_condition) {
        trimmed.extend(asking.map(|clause| without_flourishes(clause.tokens)));
    }
    let as_typed = cues::words(utterance.tokens).join(" ");
    trimmed.retain(|text| *text != as_typed || !utterance.text.to_lowercase().starts_with(text));
    trimmed.dedup();
    let best = trimmed.into_iter().map(|text| (confidence(&text), text)).max_by(|a, b| a.0.total_cmp(&b.0));
    let better = best.filter(|(score, _)| *score > confidence(&utterance.text) + CLEARLY_BETTER);
    better.map_or_else(|| utterance.text.clone(), |(_, text)| text)
}

fn names_man(clause: &Clause) -> bool {
    clause.has(|it| matches!(it, Meaning::Piece(_)))
}

/// The words in their usual spelling, without those that are only for show.
pub fn plain(utterance: &Utterance) -> String {
    // A lone word between commas is a form of address: "teach me, master, ...".
    let clauses = utterance.clauses;
    let is_address = |at: usize| {
        at > 0 && at + 1 < clauses.len() && matches!(clauses[at].tokens, [only] if only.meaning.is_foreign())
    };
    let addresses: Vec<usize> = (0..clauses.len()).filter(|&at| is_address(at)).map(|at| clauses[at].start).collect();
    let kept = utterance.tokens.iter().enumerate().filter(|(at, _)| !addresses.contains(at));
    without_flourishes(&kept.map(|(_, token)| token.clone()).collect::<Vec<_>>())
}

fn without_flourishes(tokens: &[Token]) -> String {
    let usual = |token: &Token| match token.meaning {
        Meaning::Piece(role) if !token.text.starts_with(role.name()) => {
            Token { text: role.name().into(), ..token.clone() }
        }
        Meaning::EnPassant => Token { text: "en passant".into(), ..token.clone() },
        _ => token.clone(),
    };
    let tokens: Vec<Token> = tokens.iter().map(usual).collect();
    let words = cues::words(&tokens);
    let (mut rest, mut kept) = (words.as_slice(), Vec::new());
    while let Some(&word) = rest.first() {
        let flourish = Cue::Flourish.length_at_start(rest);
        kept.extend(flourish.is_none().then_some(word));
        rest = &rest[flourish.unwrap_or(1)..];
    }
    // "How does it move again?" asks to be reminded, and not about moving twice.
    if let ["how" | "what", .., "again"] = kept[..] {
        kept.pop();
    }
    kept.join(" ")
}

fn leans_back(clause: &Clause) -> bool {
    clause.has(|it| matches!(it, Meaning::It | Meaning::That))
}
