//! Splits a line into words, written moves and punctuation.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{MoveNumber, Token};
use crate::{
    chess::Color,
    language::{meaning::Meaning, written},
};

const OPENERS: &[char] = &['*', '_', '"', '(', '[', '\'', '`', '~', '<', '“', '‘', '«'];
const CLOSERS: &[char] =
    &['*', '_', '"', ')', ']', '\'', '`', '~', '.', ',', ';', ':', '!', '?', '”', '’', '»', '…', '？', '！'];
const FILE_ENDINGS: [&str; 11] =
    [".pgn", ".fen", ".txt", ".yaml", ".yml", ".json", ".png", ".charx", ".csv", ".csv.gz", ".csv.zst"];

pub fn scan(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut start, end) = (0, line.trim_end().len());
    let mut number = None;
    for piece in line.split_inclusive(char::is_whitespace) {
        let chunk = piece.trim_end();
        let name = chunk.trim_matches(['"', '\'', '`', ',', '?', '!']).trim_end_matches('.');
        if FILE_ENDINGS.iter().any(|ending| name.len() > ending.len() && name.to_lowercase().ends_with(ending)) {
            tokens.push(Token { span: start..start + chunk.len(), ..Token::new(name, Meaning::FileName) });
        } else {
            let first = tokens.len();
            number = move_number(chunk).or(number);
            scan_chunk(chunk, start, start + chunk.len() == end, &mut tokens);
            if let Some(token) = tokens[first..].iter_mut().find(|it| !matches!(it.meaning, Meaning::Mark(_))) {
                token.number = number.take().filter(|_| token.meaning.names_square());
            }
        }
        start += piece.len();
    }
    tokens
}

fn move_number(chunk: &str) -> Option<MoveNumber> {
    let chunk = chunk.trim_start_matches(OPENERS);
    let (figures, rest) = chunk.split_at(chunk.find(['.', '…'])?);
    let by = (rest.starts_with("..") || rest.starts_with('…')).then_some(Color::Black);
    Some(MoveNumber { number: figures.parse().ok()?, by })
}

/// Without accents, and with one kind of quote and dash.
fn plain(chunk: &str) -> String {
    let simple = |symbol| match symbol {
        '’' | '‘' | 'ʼ' => '\'',
        '“' | '”' | '«' | '»' => '"',
        '–' | '‑' | '‐' | '−' => '-',
        // Cyrillic letters that look like ours.
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        other => other,
    };
    chunk.nfkd().filter(|&symbol| !is_combining_mark(symbol)).map(simple).collect()
}

/// A run of characters between spaces, which begins at byte `start` of the line.
fn scan_chunk(chunk: &str, start: usize, is_last: bool, tokens: &mut Vec<Token>) {
    let body = chunk.trim_start_matches(OPENERS);
    let core = body.trim_end_matches(CLOSERS);
    let (opening, closing) = (&chunk[..chunk.len() - body.len()], plain(&body[core.len()..]));
    let span = start + opening.len()..start + opening.len() + core.len();
    let follows_move = tokens.last().is_some_and(|it| it.text == "move");
    let is_move_number =
        closing.starts_with('.') && core.len() < 4 && core.parse::<u8>().is_ok() && !is_last && !follows_move;
    let words = if is_move_number { Vec::new() } else { scan_core(&plain(core), is_last) };
    // After a move, "!?" and "?!" are annotations and ask nothing.
    let annotates = closing.contains('!') && words.last().is_some_and(|token| token.meaning.names_square());
    let closers = closing.chars().filter(|&symbol| !(is_move_number || annotates && symbol == '?'));
    tokens.extend(plain(opening).chars().filter_map(mark).map(|it| Token { span: start..span.start, ..it }));
    tokens.extend(words.into_iter().map(|it| Token { span: span.clone(), ..it }));
    tokens.extend(closers.filter_map(mark).map(|it| Token { span: span.end..start + chunk.len(), ..it }));
}

fn scan_core(core: &str, is_last: bool) -> Vec<Token> {
    match core {
        "-" | "--" | "—" => mark(',').into_iter().collect(),
        "->" | "=>" | "→" | ">" => vec![Token::word("to")],
        // The hyphen shows that this "a" is the file.
        "a-rook" | "a-pawn" | "A-rook" | "A-pawn" => ["the", "a", &core[2..]].map(Token::word).into(),
        "e.p" => vec![Token::word("ep")],
        "oo" | "ooo" | "OO" | "OOO" if is_last => vec![Token::new(core, Meaning::Notation)],
        _ => written_move(written::without_move_number(core)).map_or_else(|| scan_words(core), |token| vec![token]),
    }
}

fn scan_words(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '\'';
    for piece in text.split_inclusive(|symbol| !in_word(symbol)) {
        let word = piece.trim_end_matches(|symbol| !in_word(symbol));
        if !word.is_empty() {
            tokens.push(written_move(word).unwrap_or_else(|| Token::word(word.to_lowercase())));
        }
        tokens.extend(piece[word.len()..].chars().filter_map(|symbol| symbol_word(symbol).or_else(|| mark(symbol))));
    }
    tokens
}

fn written_move(text: &str) -> Option<Token> {
    // "F-3" is a square, and says nothing of which piece goes there.
    let name = if let [file, b'-', rank] = *text.as_bytes() {
        [file, rank].map(char::from).iter().collect()
    } else {
        text.to_owned()
    };
    if let Ok(square) = name.to_lowercase().parse() {
        return Some(Token::new(name.to_lowercase(), Meaning::Square(square)));
    }
    // In a sentence, "ed" and "ooo" are words.
    let unlike_a_word = text.contains(|symbol: char| ('1'..='8').contains(&symbol) || "-xX".contains(symbol));
    (unlike_a_word && written::is_move(text)).then(|| Token::new(text, Meaning::Notation))
}

fn symbol_word(symbol: char) -> Option<Token> {
    let word = match symbol {
        '♔' | '♚' => "king",
        '♕' | '♛' => "queen",
        '♖' | '♜' => "rook",
        '♗' | '♝' => "bishop",
        '♘' | '♞' | '🐴' | '🐎' => "knight",
        '♙' | '♟' => "pawn",
        '=' => "=",
        '&' => "and",
        '>' | '→' => "to",
        '×' => "x",
        '👍' => "yes",
        '👎' => "no",
        _ => return None,
    };
    Some(Token::word(word))
}

fn mark(symbol: char) -> Option<Token> {
    let kind = match symbol {
        '*' | '_' => '*',
        '?' | '!' | '.' => symbol,
        ',' | ';' | ':' | '(' | ')' | '[' | ']' | '"' | '—' => ',',
        _ => return None,
    };
    Some(Token::new(kind, Meaning::Mark(kind)))
}
