//! Splits a line into words, written moves and punctuation.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::Token;
use crate::language::{meaning::Meaning, written};

const OPENERS: &[char] = &['*', '_', '"', '(', '[', '\'', '`', '~', '<'];
const CLOSERS: &[char] = &['*', '_', '"', ')', ']', '\'', '`', '~', '.', ',', ';', ':', '!', '?'];
const FILE_ENDINGS: [&str; 7] = [".pgn", ".fen", ".txt", ".yaml", ".yml", ".json", ".png"];

pub fn scan(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let chunks: Vec<&str> = line.split_whitespace().collect();
    for (index, chunk) in chunks.iter().enumerate() {
        let name = chunk.trim_matches(['"', '\'', '`', ',', '?', '!']).trim_end_matches('.');
        if FILE_ENDINGS.iter().any(|ending| name.len() > ending.len() && name.to_lowercase().ends_with(ending)) {
            tokens.push(Token::new(name, Meaning::FileName));
        } else {
            scan_chunk(&plain(chunk), index + 1 == chunks.len(), &mut tokens);
        }
    }
    tokens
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

fn scan_chunk(chunk: &str, is_last: bool, tokens: &mut Vec<Token>) {
    let body = chunk.trim_start_matches(OPENERS);
    let core = body.trim_end_matches(CLOSERS);
    let (opening, closing) = (&chunk[..chunk.len() - body.len()], &body[core.len()..]);
    tokens.extend(opening.chars().filter_map(mark));
    match core {
        "-" | "--" | "—" => tokens.extend(mark(',')),
        "->" | "=>" | "→" | ">" => tokens.push(Token::word("to")),
        // The hyphen shows that this "a" is the file.
        "a-rook" | "a-pawn" | "A-rook" | "A-pawn" => tokens.extend(["the", "a", &core[2..]].map(Token::word)),
        "e.p" => tokens.push(Token::word("ep")),
        "oo" | "ooo" | "OO" | "OOO" if is_last => tokens.push(Token::new(core, Meaning::Notation)),
        _ if closing.starts_with('.') && core.len() < 4 && core.parse::<u8>().is_ok() && !is_last => return,
        _ => match written_move(written::without_move_number(core)) {
            Some(token) => tokens.push(token),
            None => scan_words(core, tokens),
        },
    }
    // After a move, "!?" and "?!" are annotations and ask nothing.
    let annotates = closing.contains('!') && tokens.last().is_some_and(|token| token.meaning.names_square());
    tokens.extend(closing.chars().filter(|&symbol| !(annotates && symbol == '?')).filter_map(mark));
}

fn scan_words(text: &str, tokens: &mut Vec<Token>) {
    let in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '\'';
    for piece in text.split_inclusive(|symbol| !in_word(symbol)) {
        let word = piece.trim_end_matches(|symbol| !in_word(symbol));
        if !word.is_empty() {
            tokens.push(written_move(word).unwrap_or_else(|| Token::word(word.to_lowercase())));
        }
        tokens.extend(piece[word.len()..].chars().filter_map(|symbol| symbol_word(symbol).or_else(|| mark(symbol))));
    }
}

fn written_move(text: &str) -> Option<Token> {
    if let Ok(square) = text.to_lowercase().parse() {
        return Some(Token::new(text.to_lowercase(), Meaning::Square(square)));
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
