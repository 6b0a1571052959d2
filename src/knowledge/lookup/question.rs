//! A question reduced to the concepts it mentions.

use super::form::{self, Form};
use super::vocabulary::{Class, Concept, Phrase, Vocabulary};
use super::words::{self, CLAUSE_END};

/// Longer questions are read up to here.
const MOST_WORDS: usize = 80;

const PRONOUNS: &[&str] =
    &["it", "its", "they", "them", "their", "that", "this", "he", "she", "him", "her", "those", "one"];
const PASSIVE_MARKERS: &[&str] = &["be", "been", "being", "get", "gets", "got", "getting", "is", "was"];
/// The concepts of verbs whose subject and object must not be confused.
const TRANSITIVE: &[&str] = &["capturing", "check", "checkmate", "attack", "block", "jump", "through", "pin"];
/// Words that put the piece after them in second place: "move like a rook", "a check from a knight".
const COMPARING: &[&str] = &["like", "than", "from"];
/// The concepts that can stand between such a verb and its object.
const MODIFIERS: &[&str] = &["determiner", "own", "enemy", "protect", "lone", "another", "must", "white", "black"];

const PIECES: &[&str] = &["king", "queen", "rook", "bishop", "knight", "pawn"];
const DIRECTIONS: &[&str] = &["backwards", "forwards", "sideways", "diagonally", "straight"];

/// A concept as one question uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub concept: Concept,
    /// A piece that is taken or attacked: "can I take the king?" is not "can the king take?".
    pub is_target: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub terms: Vec<Term>,
    /// Every word, without its ending.
    pub stems: Vec<String>,
    pub form: Form,
    /// It asks the opposite of what its terms say: "is it illegal to ...".
    pub inverted: bool,
    /// Words that nothing learnt from uses.
    pub unknown_words: usize,
    /// It has a pronoun, or begins as a follow-up does.
    pub leans_back: bool,
    pub pronoun_is_target: bool,
    /// It begins "and ...", "what about ...".
    continues: bool,
}

impl Question {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Self {
        let folded = words::fold(text);
        let mut words = words::split(&folded);
        words.truncate(MOST_WORDS);
        form::drop_rhetorical_negation(&mut words);
        let phrases = vocabulary.read(&words);
        let mut terms: Vec<Term> = Vec::new();
        for term in (0..phrases.len()).filter_map(|at| term_at(&phrases, at, vocabulary)) {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        let form = form::form(&words);
        // In "is it a draw when ..." the word only joins two clauses.
        terms.retain(|term| form == Form::Open || vocabulary.name(term.concept) != "when");
        let pronoun = phrases.iter().position(|phrase| is_pronoun(phrase, vocabulary));
        let continues =
            words.first() == Some(&"and") || words.windows(2).any(|pair| matches!(pair, ["what" | "how", "about"]));
        Question {
            terms,
            stems: words.iter().filter(|&&word| word != CLAUSE_END).map(|word| words::stem(word).into()).collect(),
            form,
            inverted: is_inverted(&phrases),
            unknown_words: phrases.iter().filter(|p| p.concept.is_none() && p.first_word != CLAUSE_END).count(),
            leans_back: continues || pronoun.is_some(),
            pronoun_is_target: pronoun.is_some_and(|at| is_target(&phrases, at, vocabulary)),
            continues,
        }
    }

    /// This question asked again of what `next` names, if `next` is no more than "and the bishop?" or "sideways?".
    pub fn with_subject_of(&self, next: &Self, vocabulary: &Vocabulary) -> Option<Self> {
        let mut weighty = next.terms.iter().filter(|term| vocabulary.class(term.concept) > Class::Light);
        let new = weighty.next().filter(|_| weighty.next().is_none() && next.continues)?.concept;
        let kind = |concept| [PIECES, DIRECTIONS].map(|names| names.contains(&vocabulary.name(concept)));
        let place = self.terms.iter().position(|old| kind(old.concept) == kind(new) && kind(new) != [false; 2])?;
        let mut again = Self { leans_back: false, stems: Vec::new(), ..self.clone() };
        again.terms[place].concept = new;
        Some(again)
    }

    /// Makes the concepts that it borrowed its own, so that the next follow-up can borrow them in turn.
    pub fn adopt(&mut self, borrowed: impl Iterator<Item = Concept>) {
        for concept in borrowed {
            if self.terms.iter().all(|term| term.concept != concept) {
                self.terms.insert(0, Term { concept, is_target: false });
            }
        }
    }
}

/// The "it" of "is it legal" points at nothing, and is part of a phrase with another concept.
fn is_pronoun(phrase: &Phrase, vocabulary: &Vocabulary) -> bool {
    PRONOUNS.contains(&phrase.first_word)
        && phrase.concept.is_some_and(|concept| matches!(vocabulary.name(concept), "pronoun" | "determiner"))
}

pub fn is_inverted(phrases: &[Phrase]) -> bool {
    phrases.iter().filter(|phrase| phrase.opposite).count() % 2 == 1
}

/// The term for one phrase, unless it says nothing.
pub fn term_at(phrases: &[Phrase], at: usize, vocabulary: &Vocabulary) -> Option<Term> {
    let concept = phrases[at].concept.filter(|&concept| vocabulary.class(concept) != Class::Ignored)?;
    let is_piece = PIECES.contains(&vocabulary.name(concept)) || vocabulary.name(concept) == "piece";
    Some(Term { concept, is_target: is_piece && is_target(phrases, at, vocabulary) })
}

/// Whether the piece or pronoun at a place is acted on, rather than acting.
fn is_target(phrases: &[Phrase], at: usize, vocabulary: &Vocabulary) -> bool {
    let is = |phrase: &Phrase, names: &[&str]| phrase.concept.is_some_and(|c| names.contains(&vocabulary.name(c)));
    let mut before = phrases[..at].iter().rev().filter(|phrase| !is(phrase, MODIFIERS) && phrase.first_word != "over");
    let is_object = match (before.next(), before.next()) {
        (Some(word), _) if is(word, TRANSITIVE) || COMPARING.contains(&word.first_word) => true,
        // "Move two pawns" is not "a pawn moves two".
        (Some(number), Some(verb)) if is(number, &["two"]) => is(verb, &["move"]),
        (Some(to), Some(verb)) if to.first_word == "to" => is(verb, &["promotion"]),
        (Some(verb), _) => is(verb, &["promotion"]) && !is(&phrases[at], &["pawn"]),
        (None, _) => false,
    };
    let is_passive = |pair: &[&Phrase]| {
        let word = pair[1].first_word;
        PASSIVE_MARKERS.contains(&pair[0].first_word)
            && is(pair[1], TRANSITIVE)
            && (matches!(word, "in" | "under") || word.ends_with("ed") || word.ends_with("en"))
    };
    // "Be put in check" is "be in check".
    let after: Vec<&Phrase> = phrases[at + 1..].iter().filter(|phrase| phrase.first_word != "put").take(3).collect();
    is_object || after.windows(2).any(is_passive)
}
