//! Hears squares in spoken words: "e four", "foxtrot three", and in the right company "see for".

use super::Token;
use crate::{
    chess::Square,
    language::{
        lexicon::{Heard, LEXICON},
        meaning::Meaning,
    },
};

pub fn join_squares(words: &[Token]) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    let mut rest = words;
    while let Some(first) = rest.first() {
        let heard = spelt_out(rest)
            .or_else(|| pair(&joined, rest).map(|square| (square, 2)))
            .or_else(|| Some((single(&joined, first).or_else(|| after_run_on_file(&joined, rest))?, 1)));
        let (token, length) = match heard {
            Some((square, length)) => {
                (Token::new(square.to_string(), Meaning::Square(square)).read_from(&rest[..length]), length)
            }
            None => (first.clone(), 1),
        };
        joined.push(token);
        rest = &rest[length..];
    }
    joined
}

pub fn plain_file(word: &str) -> Option<u8> {
    index_in(&LEXICON.sounds.files.plain, word)
}

/// "Fthree" and "echo4".
pub fn glued_square(word: &str) -> Option<Square> {
    let halves = (1..word.len()).filter_map(|at| word.split_at_checked(at));
    halves
        .filter_map(|(file, rank)| Some(Square::new(plain_file(file)?, index_in(&LEXICON.sounds.ranks.plain, rank)?)))
        .next()
}

fn single(before: &[Token], word: &Token) -> Option<Square> {
    let follows_to = before.last().is_some_and(|previous| previous.text == "to");
    LEXICON.sounds.squares.get(&word.text).filter(|_| follows_to)?.parse().ok()
}

/// The rank that ends "rookie one", where the file has run into the piece's name.
fn after_run_on_file(before: &[Token], words: &[Token]) -> Option<Square> {
    let file = plain_file(LEXICON.sounds.run_on.get(&before.last()?.text)?)?;
    let [rank, after @ ..] = words else { return None };
    let rank = index_in(&LEXICON.sounds.ranks.plain, &rank.text)?;
    after.first().map(meaning).is_none_or(ends_phrase).then(|| Square::new(file, rank))
}

/// "C as in charlie, three", and the number of words that it takes.
fn spelt_out(words: &[Token]) -> Option<(Square, usize)> {
    let [letter, as_, in_, _example, after @ ..] = words else { return None };
    let file = plain_file(&letter.text).filter(|_| as_.text == "as" && in_.text == "in")?;
    let pause = usize::from(matches!(after.first()?.meaning, Meaning::Mark(_)));
    let (rank, _) = hear(&LEXICON.sounds.ranks, &after.get(pause)?.text)?;
    Some((Square::new(file, rank), 5 + pause))
}

fn pair(before: &[Token], words: &[Token]) -> Option<Square> {
    let [first, second, after @ ..] = words else { return None };
    let (file, plain_file) = hear(&LEXICON.sounds.files, &first.text)?;
    let (rank, plain_rank) = hear(&LEXICON.sounds.ranks, &second.text)?;
    let (previous, next) = (before.last().map(meaning), after.first().map(meaning));
    let counts_steps = matches!(next, Some(Meaning::Squares | Meaning::Forward));
    // "The b one" is a man, and "rook a to d8" goes to d8.
    let is_pronoun = second.text == "one" && previous == Some(Meaning::The) && next.is_none_or(ends_phrase);
    let is_preposition = second.text == "to" && begins_with_square(after);
    let expected = expects_square(before) && (plain_file || fits_after_square(after));
    // "The four" is d4 only where nothing else could be meant.
    let expected = expected
        && (first.text != "the" || rank > 1 && plain_rank && matches!(previous, Some(Meaning::To | Meaning::On)));
    // "A free queen".
    let is_article = first.text == "a" && !plain_rank && matches!(next, Some(Meaning::Piece(_)));
    let heard = plain_file && plain_rank || expected && !is_article;
    (heard && !counts_steps && !is_pronoun && !is_preposition).then(|| Square::new(file, rank))
}

/// The file or rank, and whether the word can be nothing else.
fn hear(heard: &Heard, word: &str) -> Option<(u8, bool)> {
    let plain = index_in(&heard.plain, word).map(|index| (index, true));
    plain.or_else(|| index_in(&heard.doubtful, word).map(|index| (index, false)))
}

fn index_in(lists: &[Vec<String>; 8], word: &str) -> Option<u8> {
    (0..).zip(lists).find(|(_, words)| words.iter().any(|listed| listed == word)).map(|(index, _)| index)
}

fn meaning(word: &Token) -> Meaning {
    LEXICON.phrases.get(&word.text).copied().filter(|_| word.meaning == Meaning::Unknown).unwrap_or(word.meaning)
}

fn expects_square(before: &[Token]) -> bool {
    use Meaning::*;
    match before {
        [.., verb, to] if to.text == "to" => !["want", "like", "have", "need", "got", "how"].contains(&&*verb.text),
        [.., previous] => {
            let previous = meaning(previous);
            matches!(previous, Piece(_) | Castle | Square(_) | To | On | From | Number(2) | Capture | Go | Push)
                || matches!(previous, Okay | Filler | Mark(_) | Auxiliary | Wavering | Correction)
        }
        [] => true,
    }
}

fn fits_after_square(after: &[Token]) -> bool {
    use Meaning::*;
    let goes_on = |next| matches!(next, To | Capture | With | Check | Checkmate | Promote | Become | Piece(_));
    after.first().map(meaning).is_none_or(|next| ends_phrase(next) || goes_on(next)) || begins_with_square(after)
}

fn ends_phrase(next: Meaning) -> bool {
    use Meaning::*;
    matches!(next, Mark(_) | Filler | And | But | So | Then | Okay | No | Correction | Apology | Subject | Auxiliary)
}

fn begins_with_square(words: &[Token]) -> bool {
    match words {
        [first, ..] if first.meaning.names_square() => true,
        [file, rank, ..] => {
            hear(&LEXICON.sounds.files, &file.text).is_some() && hear(&LEXICON.sounds.ranks, &rank.text).is_some()
        }
        _ => false,
    }
}
