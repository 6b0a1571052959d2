//! A card's text made ready for reading: the two names marked, and what is spoken told from the rest.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::words::{CHARACTER, USER, WORDS};
use crate::persona::{CardText, Names};
use crate::voice::sentences;

const QUOTES: [char; 3] = ['"', '“', '”'];
/// After these a name is spoken of, and doesn't stand for its bearer.
const NAMING: [&str; 4] = ["name is ", "named ", "called ", "known as "];

/// The text with stand-ins for the two names. Its random choices come out the same every time.
pub fn marked(text: &CardText, name: &str) -> String {
    let text = text.expand(Names { character: name, user: USER }, &mut Xoshiro256PlusPlus::seed_from_u64(0));
    let proper = name.split([',', '(']).next().and_then(|it| it.split(" the ").next()).unwrap_or(name).trim();
    let is_title = |word: &&str| {
        let word = word.to_lowercase();
        word.ends_with('.') || WORDS.addresses.contains(&word) || WORDS.determiners.contains(&word)
    };
    let first = proper.split(' ').find(|word| !is_title(word)).filter(|word| word.starts_with(char::is_uppercase));
    let names = [name, proper].into_iter().chain(first).filter(|name| !name.is_empty());
    names.fold(text.replace('’', "'"), |text, name| with_stand_in(&text, &name.replace('’', "'")))
}

fn with_stand_in(text: &str, name: &str) -> String {
    let (mut marked, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices(name) {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let is_whole = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
        if is_whole && !NAMING.iter().any(|words| before.trim_end_matches(QUOTES).ends_with(words)) {
            marked.extend([&text[done..at], CHARACTER]);
            done = at + name.len();
        }
    }
    marked + &text[done..]
}

/// What follows "Name:" on a line of an example.
pub fn spoken_by<'a>(line: &'a str, speaker: &str) -> Option<&'a str> {
    Some(line.trim().strip_prefix(speaker)?.strip_prefix(':')?.trim())
}

/// A post of the character's, as what is said aloud and what is narrated. Either quotation marks or asterisks tell which.
pub fn speech_and_narration(post: &str) -> [Vec<&str>; 2] {
    let (marks, speech_is_inside): (&[char], _) = if post.contains(QUOTES) { (&QUOTES, true) } else { (&['*'], false) };
    let mut parts = [Vec::new(), Vec::new()];
    for (index, part) in post.split(marks).enumerate() {
        let is_speech = (index % 2 == 1) == speech_is_inside;
        parts[usize::from(!is_speech)].extend(Some(part.trim()).filter(|part| !part.is_empty()));
    }
    parts
}

/// What the user said in an example, and how the character's spoken answer began.
pub fn exchanges(chat: &str) -> Vec<(String, String)> {
    let lines: Vec<&str> = chat.lines().filter(|line| !line.trim().is_empty()).collect();
    let exchange = |pair: &[&str]| {
        let (asked, answer) = (spoken_by(pair[0], USER)?, spoken_by(pair[1], CHARACTER)?);
        let [speech, _] = speech_and_narration(answer);
        let sentences = sentences::split(speech.first()?);
        let whole: Vec<&str> = sentences.iter().copied().take_while(|it| sentences::is_finished(it)).take(2).collect();
        // A comma ends speech that its narration follows.
        let cut_short = || Some(format!("{}.", sentences.first()?.trim_end_matches(',')));
        Some((asked.to_owned(), if whole.is_empty() { cut_short()? } else { whole.join(" ") }))
    };
    lines.windows(2).filter_map(exchange).collect()
}
