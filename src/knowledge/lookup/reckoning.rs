//! Answers that are worked out from the question: written moves, squares, time controls and piece values.

use std::cmp::Ordering;

use super::form::Form;
use super::index::INDEX;
use super::question::Question;
use super::ranking::Background;
use super::vocabulary::{Class, Phrase};
use super::{Answer, Found, Wish, words};
use crate::chess::{Role, Square};
use crate::knowledge::{Army, Topic, Valuation, WrittenMove};

/// No more moves than this are explained in one answer.
const MOST_MOVES: usize = 4;
/// The confidence in decoding a move whose meaning wasn't asked: "is Qg6 stalemate?".
const MERELY_MENTIONED: f32 = 0.45;
const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// Words that stand between the two sides of a comparison.
const DIVIDERS: &[&str] = &["than", "then", "for", "or", "vs", "versus", "against", "as", "to", "worth", "equal", "is"];

fn found(id: &str, answer: Answer, verdict: Option<bool>, question: &Question) -> Option<Found> {
    let verdict = verdict.filter(|_| question.form == Form::YesOrNo && !question.mentions(&["not", "or"]));
    Some(Found {
        topic: Topic::find(id)?,
        answer,
        verdict,
        confidence: 1.0,
        wish: Wish::of(question),
        question: question.clone(),
    })
}

/// "What does Nbd7 mean?", "where is e4?", "what is 3+2?".
pub fn notation(text: &str, question: &Question) -> Option<Found> {
    if let Some((minutes, increment)) = text.split_whitespace().find_map(time_control) {
        return found("clocks.increment", Answer::TimeControl { minutes, increment }, None, question);
    }
    let moves: Vec<WrittenMove> = WrittenMove::all_in(text).take(MOST_MOVES).collect();
    let asks_meaning = question.mentions(&["mean", "read", "notation"]);
    let vocabulary = &INDEX.vocabulary;
    let names_lesson = question.terms.iter().any(|term| vocabulary.topic(term.concept).is_some());
    match moves.iter().map(WrittenMove::bare_square).collect::<Option<Vec<Square>>>().as_deref() {
        Some([]) => None,
        Some(&[square]) if !asks_meaning && !names_lesson && !question.mentions(&["why", "good", "move"]) => {
            let shades = [("white", true), ("black", false)];
            let asked = shades.into_iter().find(|(shade, _)| question.mentions(&[shade]));
            // "On White's left" and "Black's side" name a player, not a shade.
            let is_of_player = ["whites", "blacks", "side"].iter().any(|word| words::fold(text).contains(word));
            let verdict = asked.filter(|_| !is_of_player).map(|(_, light)| light == square.is_light());
            found("notation.squares", Answer::Square(square), verdict, question)
        }
        Some(_) if !asks_meaning => None,
        _ => {
            let is_asked = asks_meaning
                || question.mentions(&["what", "letter", "symbol"])
                || (1..=2).contains(&question.stems.len());
            let confidence = if is_asked { 1.0 } else { MERELY_MENTIONED };
            found("notation", Answer::Moves(moves), None, question).map(|found| Found { confidence, ..found })
        }
    }
}

fn time_control(word: &str) -> Option<(u32, u32)> {
    let (minutes, increment) = word.trim_matches(|c: char| !c.is_ascii_digit()).split_once(['+', '|'])?;
    Some((minutes.parse().ok()?, increment.parse().ok()?))
}

/// "What is a rook worth?", "are two rooks better than a queen?", "should I give a knight for three pawns?".
pub fn values(text: &str, question: &Question, background: &Background) -> Option<Found> {
    let vocabulary = &INDEX.vocabulary;
    let is_off_topic = |name: &str| !matches!(name, "trading" | "piece_values" | "sacrifice" | "capturing");
    let mut lessons = question.terms.iter().filter_map(|term| vocabulary.topic(term.concept));
    if lessons.any(|topic| topic.role().map_or(is_off_topic(topic.id()), |role| role == Role::King)) {
        return None;
    }
    let folded = words::fold(text);
    let words = words::split(&folded);
    let phrases = vocabulary.read(&words);
    // "Trade rooks when a pawn up" and "pawns on my bishop's colour" set no piece against another.
    if words.iter().any(|word| ["when", "while", "colour", "color", "pieces"].contains(word))
        && !question.mentions(&["how many"])
    {
        return None;
    }
    let mut armies = armies(&phrases);
    if armies.len() < 2 && question.leans_back && !(armies.len() == 1 && question.form == Form::Open) {
        let earlier = background.concepts.iter().find_map(|&concept| vocabulary.role(concept));
        armies.splice(..0, earlier.filter(|&role| role != Role::King).map(|role| Army(vec![(1, role)])));
    }
    // In "how many pawns is a rook worth?" the pawns are only the unit.
    if question.mentions(&["how many"]) && armies.len() == 2 && armies[0] == Army(vec![(1, Role::Pawn)]) {
        armies.remove(0);
    }
    let (verdict, army, against) = match &armies[..] {
        [army] if question.mentions(&["worth"]) && !question.mentions(&["more", "less"]) => {
            (stated_value(&phrases).map(|value| value == army.value()), army, None)
        }
        [army, other] if is_comparison(question, army, other) => {
            (compare(question, &words, army, other), army, Some(other.clone()))
        }
        _ => return None,
    };
    found("piece_values", Answer::Values(Valuation { army: army.clone(), against }), verdict, question)
}

/// Whether a bishop is "better" than a knight is a matter of strategy, which has its own entry.
fn is_comparison(question: &Question, army: &Army, other: &Army) -> bool {
    let is_about_moving = question.terms.iter().any(|term| {
        INDEX.vocabulary.class(term.concept) == Class::Subject && INDEX.vocabulary.topic(term.concept).is_none()
    }) || question.mentions(&["move"]);
    let is_uneven = army.value() != other.value() || army.0.len() + other.0.len() > 2 || army.0[0].0 != other.0[0].0;
    let weighs = question.mentions(&["better", "worse", "more", "less", "trading", "give up", "good"]);
    question.mentions(&["worth"]) || (weighs && is_uneven && !is_about_moving)
}

fn compare(question: &Question, words: &[&str], army: &Army, other: &Army) -> Option<bool> {
    let order = army.value().cmp(&other.value());
    let is_trade = words.iter().any(|word| ["for", "losing", "lose"].contains(word))
        || question.mentions(&["trading", "give up", "sacrifice"]);
    let claimed = if is_trade || question.mentions(&["how many", "capturing"]) {
        // Who gives which is too easily misread, and the figures speak for themselves.
        return None;
    } else if question.mentions(&["less", "worse"]) {
        Ordering::Less
    } else if question.mentions(&["more", "better"]) {
        Ordering::Greater
    } else if question.mentions(&["same", "worth"]) {
        Ordering::Equal
    } else {
        return None;
    };
    Some(order == claimed)
}

/// The pieces named, in groups split where a comparison divides them. Two lone pieces are always two groups.
fn armies(phrases: &[Phrase]) -> Vec<Army> {
    let mut armies = vec![Army::default()];
    let mut count = 1;
    for phrase in phrases {
        if let Some((role, army)) = role(phrase).zip(armies.last_mut()) {
            army.0.push((count, role));
        } else if DIVIDERS.contains(&phrase.first_word) || is_named(phrase, "same") {
            armies.push(Army::default());
        }
        count = number(phrase.first_word).unwrap_or(1);
    }
    armies.retain(|army| !army.0.is_empty());
    match &armies[..] {
        [Army(pieces)] if pieces.len() == 2 => pieces.iter().map(|&piece| Army(vec![piece])).collect(),
        _ => armies,
    }
}

fn role(phrase: &Phrase) -> Option<Role> {
    INDEX.vocabulary.role(phrase.concept?)
}

fn is_named(phrase: &Phrase, name: &str) -> bool {
    phrase.concept.is_some_and(|concept| INDEX.vocabulary.name(concept) == name)
}

fn number(word: &str) -> Option<u32> {
    let spelt = (1..).zip(NUMBERS).find(|&(_, name)| name == word).map(|(number, _)| number);
    spelt.or_else(|| word.parse::<u8>().ok().map(u32::from))
}

/// The 5 of "is a rook worth 5 points?".
fn stated_value(phrases: &[Phrase]) -> Option<u32> {
    let counts_piece =
        |at: usize| phrases.get(at + 1).is_some_and(|next| role(next).is_some() || is_named(next, "piece"));
    (0..phrases.len()).rev().filter(|&at| !counts_piece(at)).find_map(|at| number(phrases[at].first_word))
}
