//! Brings a word to its usual form: contractions, slang, stretched letters and slips of the finger.

use super::{Token, dictation};
use crate::language::{lexicon::LEXICON, meaning::Meaning};

/// The words that a slip is likeliest to have been, and most worth mending.
const CHESS_WORDS: [&str; 18] = [
    "knight",
    "bishop",
    "queen",
    "king",
    "rook",
    "pawn",
    "castle",
    "takes",
    "take",
    "capture",
    "kingside",
    "queenside",
    "promote",
    "check",
    "horse",
    "white",
    "black",
    "passant",
];
const LONGEST_WORD: usize = 24;
/// Shorter words have too many neighbours for any slip but swapped letters or the next key to be mended.
const SHORTEST_MENDED: usize = 5;

pub fn mend_all(tokens: Vec<Token>) -> Vec<Token> {
    let mut mended: Vec<Token> = Vec::new();
    for token in tokens {
        let pair = mended.last().and_then(|last| LEXICON.spellings.get(&format!("{} {}", last.text, token.text)));
        if let Some(usual) = pair {
            let parts: Vec<Token> = mended.pop().into_iter().chain([token]).collect();
            mended.extend(usual.split(' ').map(|word| Token::word(word).read_from(&parts)));
            continue;
        }
        // "Its" is nearly always "it's", but not in "back to its square".
        let is_possessive =
            token.text == "its" && mended.last().is_some_and(|it| ["to", "on", "from"].contains(&&*it.text));
        let span = token.span.clone();
        let words = if is_possessive { vec![Token::word("the")] } else { mend(token) };
        mended.extend(words.into_iter().map(|word| Token { span: span.clone(), ..word }));
    }
    mended
}

fn mend(token: Token) -> Vec<Token> {
    if token.meaning != Meaning::Unknown || token.text.len() > LONGEST_WORD {
        return vec![token];
    }
    let (word, bare) = (token.text.as_str(), token.text.replace('\'', ""));
    if let Some(usual) = LEXICON.spellings.get(word).or_else(|| LEXICON.spellings.get(&bare)) {
        return usual.split(' ').map(Token::word).collect();
    }
    if let Some(owner) = word.strip_suffix("'s") {
        return mend(Token::word(owner)).into_iter().chain([Token::word("'s")]).collect();
    }
    // "Snatchin'" and "plunderin".
    if bare.ends_with("in") && !LEXICON.knows(&bare) && LEXICON.verb_in(&format!("{bare}g")).is_some() {
        return vec![Token::word(bare + "g")];
    }
    if LEXICON.knows(&bare) || LEXICON.verb_in(&bare).is_some() || !bare.is_ascii() {
        return vec![Token::word(bare)];
    }
    if let Some(square) = dictation::glued_square(&bare) {
        return vec![Token::new(square.to_string(), Meaning::Square(square))];
    }
    if bare.contains(|symbol: char| symbol.is_ascii_digit()) {
        return unglued(&bare).unwrap_or_else(|| vec![token]);
    }
    match unstretched(&bare).or_else(|| chess_word(&bare)).or_else(|| neighbour(&bare).map(Token::word)) {
        Some(mended) if LEXICON.spellings.contains_key(&mended.text) => mend(mended),
        mended => vec![mended.unwrap_or(token)],
    }
}

/// "toc4" and "10min".
fn unglued(word: &str) -> Option<Vec<Token>> {
    let (front, back) = word.split_at(word.len().saturating_sub(2));
    if let Ok(square) = back.parse() {
        let square = Token::new(back, Meaning::Square(square));
        return LEXICON.phrases.contains_key(front).then(|| vec![Token::word(front), square]);
    }
    let (number, unit) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_digit())?);
    (!number.is_empty() && LEXICON.knows(unit)).then(|| vec![Token::word(number), Token::word(unit)])
}

/// "Nooooo" and "pleeease".
fn unstretched(word: &str) -> Option<Token> {
    let runs: Vec<&[u8]> = word.as_bytes().chunk_by(u8::eq).collect();
    let squeezed = |most: usize| -> String {
        let kept = runs.iter().flat_map(|run| &run[..if run.len() > 2 { most } else { run.len() }]);
        kept.map(|&letter| char::from(letter)).collect()
    };
    [1, 2].map(squeezed).into_iter().find(|shorter| is_word(shorter)).map(Token::word)
}

fn chess_word(word: &str) -> Option<Token> {
    let within = |distance: usize| -> Vec<&str> {
        let starts_alike = |known: &str| known.get(..1) == word.get(..1) || known.get(1..2) == word.get(..1);
        let near = |known: &&str| starts_alike(known) && strsim::osa_distance(word, known) <= distance;
        CHESS_WORDS.into_iter().filter(near).collect()
    };
    match (word.len(), within(1).as_slice()) {
        (..3, _) => None,
        (_, [nearest, others @ ..]) => {
            let guessed = others.iter().any(|other| !nearest.starts_with(other));
            Some(Token { guessed, ..Token::word(*nearest) })
        }
        (SHORTEST_MENDED.., []) if neighbour(word).is_none() => {
            let far = within(2).into_iter().find(|known| known.len() > SHORTEST_MENDED)?;
            Some(Token { guessed: true, ..Token::word(far) })
        }
        _ => None,
    }
}

/// The commonest known word one slip away.
fn neighbour(word: &str) -> Option<String> {
    if word.len() < 3 {
        return None;
    }
    let mut slips = vec![format!("{word}e")];
    for at in 1..=word.len() {
        let (head, tail) = word.split_at(at);
        if let Some(next) = tail.get(..1) {
            slips.push(format!("{}{next}{}{}", &head[..at - 1], &head[at - 1..], &tail[1..]));
        }
        if word.len() >= SHORTEST_MENDED - 1 {
            slips.extend(tail.strip_prefix(&head[at - 1..]).map(|rest| format!("{head}{rest}")));
            slips.extend(('a'..='z').map(|missed| format!("{head}{missed}{tail}")));
        }
        if let Some(rest) = tail.get(1..).filter(|_| word.len() >= SHORTEST_MENDED) {
            slips.push(format!("{head}{rest}"));
            slips.extend(('a'..='z').map(|meant| format!("{head}{meant}{rest}")));
        } else if word.len() == SHORTEST_MENDED - 1 && !tail.is_empty() {
            slips.extend(keys_beside(&tail[..1]).map(|meant| format!("{head}{meant}{}", &tail[1..])));
        }
    }
    slips
        .into_iter()
        .filter(|slip| is_word(slip))
        .min_by_key(|slip| LEXICON.rarity.get(slip).copied().unwrap_or(usize::MAX))
}

fn keys_beside(letter: &str) -> impl Iterator<Item = char> {
    const ROWS: &str = " qwertyuiop asdfghjkl zxcvbnm ";
    let beside = ROWS.find(letter).into_iter().flat_map(|at| [at - 1, at + 1]);
    beside.map(|at| char::from(ROWS.as_bytes()[at])).filter(char::is_ascii_alphabetic)
}

fn is_word(text: &str) -> bool {
    LEXICON.knows(text) || LEXICON.spellings.contains_key(text)
}
