//! The facts of a card's description, each as a sentence that the character can say.
//!
//! Cards are written as prose, under labels ("Likes: tea, rain") or in a shorthand of brackets and semicolons.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::first_person::{Pronouns, first_person};
use super::lists;
use super::source::{marked, spoken_by};
use super::temperament::is_trait;
use super::words::{CHARACTER, Subject, USER, WORDS, holds, words};
use crate::persona::Persona;
use crate::voice::mentions::{Mention, mentions};
use crate::voice::{Speech, sentences};

const MOST_FACTS: usize = 150;
const LONGEST_FACT: usize = 240;
const MOST_WORDS_IN_A_LABEL: usize = 4;
/// A card is a rule book if it has this many rules, and fewer than this many facts of looks, tastes and the like.
const FEWEST_RULES: usize = 3;
const FEWEST_TO_BE_SOMEONE: usize = 3;

/// `Likes("tea" + "rain")`.
static BRACKETED_LIST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"([A-Za-z][A-Za-z ]*)\( *("[^()\n]*") *\)"#).expect("the pattern is valid"));

pub struct Fact {
    pub said: String,
    pub subjects: Vec<&'static Subject>,
}

impl Fact {
    /// Whether it is about the character, and not about its world.
    pub fn is_own(&self) -> bool {
        words(&self.said).iter().any(|word| ["i", "i'm", "i'd", "i've", "my", "me"].contains(&word.as_str()))
    }
}

#[derive(Default)]
pub struct Portrait {
    /// In the card's order.
    pub facts: Vec<Fact>,
    /// What it lists as the character's stock phrases.
    pub phrases: Vec<String>,
    /// The card is instructions, with nobody in them.
    pub is_rule_book: bool,
}

/// What a stretch of text stands under.
#[derive(Clone, Copy)]
enum Heading {
    None,
    /// The character's name, or a label such as "Summary".
    Open,
    Subject(&'static Subject),
    Phrases,
    /// A label that is not for reading out, such as "Tags".
    Other,
}

struct Reader {
    portrait: Portrait,
    /// How many sentences were orders to a model or rules of the game.
    rules: usize,
    /// It has a list such as "shy, kind", as no rule book does.
    lists_traits: bool,
    pronouns: Pronouns,
    /// The last sentence brought in someone else, whom "she" or "he" may now mean.
    follows_another: bool,
}

impl Portrait {
    pub fn of(persona: &Persona) -> Self {
        let texts = [&persona.description, &persona.personality, &persona.scenario].map(|it| marked(it, &persona.name));
        let pronouns = Pronouns::of(&(texts.join("\n") + &marked(&persona.first_message, &persona.name)));
        let mut reader =
            Reader { portrait: Self::default(), rules: 0, lists_traits: false, pronouns, follows_another: false };
        for (text, heading) in texts.iter().zip([Heading::None, Heading::of("personality"), Heading::None]) {
            reader.read(text, heading);
        }
        let Reader { mut portrait, rules, lists_traits, .. } = reader;
        let personal =
            portrait.facts.iter().filter(|fact| fact.subjects.iter().any(|it| !it.is("personality"))).count();
        portrait.is_rule_book =
            rules > portrait.facts.len() && rules >= FEWEST_RULES && personal < FEWEST_TO_BE_SOMEONE && !lists_traits;
        portrait.facts.retain(|_| !portrait.is_rule_book);
        portrait
    }
}

impl Heading {
    fn of(label: &str) -> Self {
        let is_idle =
            |word: &String| word.starts_with(CHARACTER) || ["her", "his", "my", "is", "are"].contains(&&**word);
        let label = words(label).into_iter().filter(|word| !is_idle(word)).collect::<Vec<_>>().join(" ");
        match WORDS.subject_labelled(&label) {
            Some(subject) => Self::Subject(subject),
            None if label.is_empty() || WORDS.open_labels.contains(&label) => Self::Open,
            None if WORDS.phrase_labels.contains(&label) => Self::Phrases,
            None => Self::Other,
        }
    }
}

impl Reader {
    fn read(&mut self, text: &str, usual: Heading) {
        let as_label = |list: &Captures| format!("\n{}: {}\n", &list[1], list[2].replace('"', "").replace(" +", ","));
        let text = BRACKETED_LIST.replace_all(text, as_label);
        let is_chat = text.lines().any(|line| spoken_by(line, USER).is_some());
        let is_spoken = |line: &&str| is_chat && spoken_by(line, USER).or(spoken_by(line, CHARACTER)).is_some();
        // A label alone on its line heads those below it, as far as an empty one.
        let mut above = usual;
        for line in text.lines().filter(|line| !is_spoken(line)) {
            let mut heading = above;
            let pieces = sentences::split(line).into_iter().flat_map(|sentence| sentence.split(';'));
            for piece in pieces.map(|piece| piece.trim_matches([' ', '[', ']', '{', '}', '*', '-', '•'])) {
                let labelled = piece.split_once([':', '=']).filter(|it| words(it.0).len() <= MOST_WORDS_IN_A_LABEL);
                heading = labelled.map_or(heading, |(label, _)| Heading::of(label));
                match labelled.map_or(piece, |(_, value)| value.trim_matches([' ', '*'])) {
                    "" => above = heading,
                    value if self.portrait.facts.len() < MOST_FACTS => self.read_piece(value, heading),
                    _ => return,
                }
            }
            if line.trim().is_empty() {
                above = usual;
            }
        }
    }

    fn read_piece(&mut self, piece: &str, heading: Heading) {
        let subject = match heading {
            Heading::Phrases => {
                let phrases = piece.split(['"', '“', '”', ',']).filter(|it| it.contains(char::is_alphabetic));
                return self.portrait.phrases.extend(phrases.map(|phrase| phrase.trim().to_owned()));
            }
            Heading::Other => return self.rules += usize::from(is_rule(piece)),
            Heading::Subject(subject) => Some(subject),
            Heading::None | Heading::Open => None,
        };
        if self.is_sentence(piece) {
            return self.read_sentence(piece, subject);
        }
        let (rules, items): (Vec<_>, Vec<_>) =
            lists::items(piece).into_iter().partition(|it| is_rule(it) || is_order(it));
        self.rules += usize::from(!rules.is_empty());
        self.lists_traits |=
            subject.is_some() && rules.is_empty() && items.len() > 1 && items.iter().any(|it| is_trait(it));
        let opens_plainly =
            items.first().is_some_and(|it| lists::is_predicate(it) || it.starts_with("a ") || it.starts_with("an "));
        if !matches!(heading, Heading::None) || opens_plainly {
            for (sentence, subject) in lists::sentences(&items, subject) {
                self.keep(&sentence, self.pronouns, subject);
            }
        }
    }

    fn is_about_character(&self, first_word: &str) -> bool {
        first_word.starts_with(CHARACTER)
            || ["i", "i'm", "i've", "my"].contains(&first_word)
            || self.pronouns.is_subject(first_word)
            || self.pronouns.is_possessive(first_word)
    }

    /// As against a list or a fragment, it has a subject.
    fn is_sentence(&self, piece: &str) -> bool {
        let words = words(piece);
        let has_verb = words.iter().skip(1).any(|word| {
            WORDS.is_verb(word) || word == "are" || word == "were" || word.ends_with("ed") && !piece.contains(',')
        });
        let is_written_out = !piece.starts_with(char::is_lowercase) && sentences::is_finished(piece);
        words.first().is_some_and(|first| self.is_about_character(first) && (has_verb || !first.ends_with("'s")))
            || has_verb && is_written_out && !lists::is_predicate(piece)
    }

    fn read_sentence(&mut self, sentence: &str, subject: Option<&'static Subject>) {
        let words = words(sentence);
        let first = words[0].as_str();
        if is_rule(sentence) || is_order(sentence) {
            return self.rules += 1;
        }
        let is_pronoun = self.pronouns.is_subject(first) || self.pronouns.is_possessive(first);
        // Said alone, these would point at nobody, or at the wrong one.
        let leans_on_the_last =
            ["he", "she", "his", "her", "it", "they", "their", "this", "these", "you", "your"].contains(&first);
        if leans_on_the_last && (!is_pronoun || self.follows_another) {
            return;
        }
        let opens_with_a_name = !self.is_about_character(first)
            && ![&WORDS.determiners, &WORDS.prepositions, &WORDS.subordinators].iter().any(|it| it.contains(first))
            && !first.starts_with(USER)
            && !WORDS.is_adverb(first)
            // "Raised by monks, she..."
            && !sentence.split(", ").skip(1).any(|clause| clause.split(' ').next().is_some_and(|it| self.pronouns.is_subject(it)));
        let opens_with_kin = WORDS.subject_labelled("family").is_some_and(|family| {
            (first.ends_with("'s") || WORDS.determiners.contains(first))
                && words.iter().take(3).any(|it| family.words.contains(it))
        });
        self.follows_another = opens_with_a_name || opens_with_kin;
        let is_anothers = opens_with_a_name && !sentence.contains(CHARACTER);
        // Prose under "Personality" is often the whole card.
        let subject = subject.filter(|it| !it.is("personality") || WORDS.subjects_in(sentence).next().is_none());
        self.keep(sentence, if is_anothers { Pronouns::Neither } else { self.pronouns }, subject);
    }

    fn keep(&mut self, sentence: &str, pronouns: Pronouns, subject: Option<&'static Subject>) {
        if let Some(said) = sayable(sentence, pronouns) {
            let is_of_character =
                said.strip_prefix("I am ").is_some_and(|rest| words(rest).iter().take(2).any(|it| is_trait(it)));
            let character = WORDS.subject_labelled("personality").filter(|_| is_of_character);
            let subjects = subject.or(character).into_iter().chain(WORDS.subjects_in(&said)).collect();
            self.portrait.facts.push(Fact { said, subjects });
        }
    }
}

/// A sentence in the first person, unless it is too long or points at a board: a card knows nothing of this game.
pub fn sayable(sentence: &str, pronouns: Pronouns) -> Option<String> {
    let said = Speech::from(first_person(sentence, pronouns).replace('*', "")).capitalised().to_string();
    let is_plain = said.len() <= LONGEST_FACT
        && !said.contains(['#', '|', '{', '}', '[', ']', '<', '>', '='])
        && said.contains(' ')
        && !said.contains(CHARACTER)
        && !said.contains(USER);
    let ending = if sentences::is_finished(&said) { "" } else { "." };
    (is_plain && !mentions(&said).iter().any(Mention::is_particular)).then(|| said + ending)
}

/// Whether it is meant for a model, or tells how the game is played.
pub fn is_rule(text: &str) -> bool {
    let words = words(text);
    let forbids = matches!(&words[..], [who, modal, not, ..] if who == CHARACTER && modal == "will" && (not == "not" || not == "never"));
    forbids
        || WORDS.orders.iter().any(|order| holds(&words, order))
        || words.iter().any(|it| WORDS.game_terms.contains(it))
}

/// "Keep it short."
fn is_order(text: &str) -> bool {
    let words = words(text);
    let mut rest = words.iter().skip_while(|word| WORDS.is_adverb(word));
    rest.next().is_some_and(|word| WORDS.is_bare_verb(word)) && rest.next().is_some()
}
