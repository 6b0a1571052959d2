//! How a card's character talks: what it calls the user, its gestures and its stock phrases.

use super::source::{marked, speech_and_narration, spoken_by};
use super::words::{CHARACTER, Token, USER, WORDS, tokens, without_s};
use crate::persona::Persona;
use crate::voice::mentions::mentions;
use crate::voice::{Speech, sentences};

const MOST_TEXTS: usize = 20;
const MOST_OF_EACH: usize = 8;
const MOST_WORDS_IN_A_GESTURE: usize = 8;
const LONGEST_PHRASE: usize = 40;
const LONGEST_ADDRESS: usize = 24;

#[derive(Debug, Default, PartialEq)]
pub struct Manner {
    /// What the card says that it calls the user, even one whose name it knows.
    pub title: Option<String>,
    /// What it calls the user in its greetings and examples.
    pub address: Option<String>,
    /// "Taps a pencil", without asterisks.
    pub gestures: Vec<String>,
    /// "Jeepers!"
    pub phrases: Vec<String>,
}

impl Manner {
    /// `listed` are the stock phrases that the card gives under a label.
    pub fn of(persona: &Persona, listed: &[String]) -> Self {
        let mark = |text| marked(text, &persona.name);
        let described = [&persona.description, &persona.personality, &persona.scenario].map(mark).join("\n");
        let examples: Vec<String> = persona.example_dialogues.iter().take(MOST_TEXTS).map(mark).collect();
        let greetings = [&persona.first_message].into_iter().chain(&persona.alternate_greetings);
        let greetings: Vec<String> = greetings.take(MOST_TEXTS).map(mark).collect();

        let in_examples = examples.iter().chain([&described]).flat_map(|text| text.lines());
        let posts =
            in_examples.filter_map(|line| spoken_by(line, CHARACTER)).chain(greetings.iter().map(String::as_str));
        let (speech, narration): (Vec<_>, Vec<_>) = posts.map(|post| speech_and_narration(post).into()).unzip();
        let speech: Vec<&str> = speech.into_iter().flatten().flat_map(sentences::split).collect();
        let prose: Vec<&str> =
            described.lines().filter(|it| spoken_by(it, USER).or(spoken_by(it, CHARACTER)).is_none()).collect();

        let narrated = prose.iter().copied().chain(narration.into_iter().flatten());
        let phrases =
            listed.iter().cloned().chain(prose.iter().flat_map(|line| quoted_phrases(line))).chain(cries(&speech));
        Self {
            title: prose.iter().find_map(|line| title(line)),
            address: address(&speech),
            gestures: distinct(narrated.flat_map(sentences::split).flat_map(gestures)),
            phrases: distinct(phrases.filter(|it| it.len() <= LONGEST_PHRASE).map(|phrase| as_sentence(&phrase))),
        }
    }
}

/// They go into wordings, so they may hold no slot and no name, and nothing that could be taken for a word on the game.
fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    let is_safe = |text: &String| {
        !text.contains(['{', '}', '*'])
            && !text.contains(CHARACTER)
            && !text.contains(USER)
            && mentions(text).is_empty()
    };
    let mut kept = Vec::new();
    for text in texts.filter(is_safe) {
        if kept.len() < MOST_OF_EACH && !kept.contains(&text) {
            kept.push(text);
        }
    }
    kept
}

fn as_sentence(phrase: &str) -> String {
    let phrase = Speech::from(phrase.trim_end_matches(',')).capitalised().to_string();
    if sentences::is_finished(&phrase) { phrase } else { phrase + "!" }
}

/// `Refers to {{user}} as "Boss"`, `calls {{user}} darling`.
fn title(line: &str) -> Option<String> {
    let cues = [format!("efers to {USER} as "), format!("ddresses {USER} as "), format!("alls {USER} ")];
    let rest = cues.iter().find_map(|cue| Some(line.split_once(cue)?.1))?;
    let is_in_a_name = |c: char| c.is_alphabetic() || " -.".contains(c);
    let title = match rest.strip_prefix(['"', '“', '\'', '‘']) {
        Some(quoted) => quoted.split(|c| !is_in_a_name(c)).next()?.trim_end_matches(['.', ' ']),
        None => tokens(rest).first().filter(|it| WORDS.addresses.contains(&it.word))?.written,
    };
    ((1..=LONGEST_ADDRESS).contains(&title.len()) && !title.contains(USER)).then(|| title.to_owned())
}

/// The commonest form of address that stands between commas, or between one and the end.
fn address(speech: &[&str]) -> Option<String> {
    let clauses =
        speech.iter().filter(|it| it.contains(',')).flat_map(|it| it.split([',', '-', '—', '.', '!', '?', '~']));
    let found: Vec<&str> =
        clauses.map(str::trim).filter(|it| WORDS.addresses.contains(&it.to_lowercase())).take(100).collect();
    let count = |address: &&&str| found.iter().filter(|it| it.eq_ignore_ascii_case(address)).count();
    // A capital may only have opened the sentence.
    found.iter().rev().max_by_key(|it| (count(it), it.starts_with(char::is_lowercase))).map(|&it| it.to_owned())
}

/// `Often says "by my beard"`.
fn quoted_phrases(line: &str) -> Vec<String> {
    let parts: Vec<&str> = line.split(['"', '“', '”']).collect();
    let is_cue = |word: &Token| WORDS.phrase_cues.contains(&word.word);
    let is_introduced = |before: &str| tokens(before.rsplit(['.', ';']).next().unwrap_or_default()).iter().any(is_cue);
    let pairs = parts.chunks_exact(2).filter(|pair| is_introduced(pair[0]));
    pairs.map(|pair| pair[1].trim().to_owned()).filter(|phrase| !phrase.is_empty()).collect()
}

/// The single words that open its sentences, if they are known cries or it uses them again and again.
fn cries(speech: &[&str]) -> Vec<String> {
    let openings =
        speech.iter().filter_map(|sentence| Some(sentence.split_once([',', '!', '.', '~'])?.0.to_lowercase()));
    let openings: Vec<String> =
        openings.filter(|it| !it.is_empty() && it.chars().all(char::is_alphabetic)).take(100).collect();
    let is_habit = |word: &String| {
        openings.iter().filter(|it| *it == word).count() > 1
            && !WORDS.plain_openings.contains(word)
            && !WORDS.addresses.contains(word)
    };
    openings.iter().filter(|word| WORDS.cries.contains(*word) || is_habit(word)).cloned().collect()
}

/// Each gesture in a sentence about the character, as far as the end of its clause.
fn gestures(sentence: &str) -> Vec<String> {
    let tokens = tokens(sentence);
    let opening = tokens.first().map_or("", |first| first.word.as_str());
    let is_characters = opening.starts_with(CHARACTER) || ["she", "he"].contains(&opening) || WORDS.is_verb(opening);
    let is_break = |token: &Token| token.gap.contains(|c| c != ' ' && c != '-');
    let ends_clause = |token: &Token| {
        is_break(token) || WORDS.conjunctions.contains(&token.word) || WORDS.subordinators.contains(&token.word)
    };
    let gesture = |at: usize| {
        let follows_subject =
            at == 0 || is_break(&tokens[at]) || ["she", "he", "and", CHARACTER].contains(&&*tokens[at - 1].word);
        without_s(&tokens[at].word).filter(|verb| follows_subject && WORDS.gesture_verbs.contains(verb))?;
        let rest: Vec<&Token> = tokens[at + 1..].iter().take_while(|token| !ends_clause(token)).collect();
        // "Chews a thin, black cigar" would be cut short at its comma.
        let is_cut = rest.len() == 2
            && WORDS.determiners.contains(&rest[0].word)
            && tokens.get(at + 3).is_some_and(|next| {
                next.gap.contains(',')
                    && !WORDS.is_verb(&next.word)
                    && !next.word.ends_with("ing")
                    && !WORDS.conjunctions.contains(&next.word)
            });
        let words = rest.iter().flat_map(|token| [token.gap, token.written]);
        (rest.len() < MOST_WORDS_IN_A_GESTURE && !is_cut)
            .then(|| [tokens[at].word.as_str()].into_iter().chain(words).collect())
    };
    (0..tokens.len())
        .filter(|_| is_characters || sentence.contains(&format!("{CHARACTER}'s")))
        .filter_map(gesture)
        .collect()
}
