//! A FEN as people come by it: in a link, as an EPD line, or with the side to move in words.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::Color;

/// The operations that an EPD line usually opens with, for those that lack the closing semicolon.
const OPCODES: [&str; 8] = ["bm", "am", "id", "dm", "c0", "ce", "hmvc", "fmvn"];

/// The text as bare FEN fields. Whatever else is wrong with it is left for the FEN reader to name.
pub fn tidy(text: &str) -> String {
    let unlinked = text.split_whitespace().find_map(in_link);
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let turn = take_turn_in_words(&mut words);
    let mut fields = without_operations(unlinked.as_deref().map_or(words, |fen| fen.split_whitespace().collect()));
    match (turn.map(|color| color.pick("w", "b")), fields.get_mut(1)) {
        (Some(turn), Some(field)) => *field = turn,
        (turn, _) => fields.extend(turn),
    }
    fields.join(" ")
}

/// As [`tidy`], for a FEN that takes up these words of a sentence.
pub fn tidy_among(sentence: &[&str], fen: Range<usize>) -> String {
    let is_epd = sentence.get(fen.end).is_some_and(|word| OPCODES.contains(word));
    let mut words = sentence[fen.start..if is_epd { sentence.len() } else { fen.end }].to_vec();
    words.iter_mut().for_each(|word| *word = word.trim_end_matches('.'));
    let turn = take_turn_in_words(&mut sentence.to_vec());
    words.extend(turn.into_iter().flat_map(|color| [color.name(), "to", "move"]));
    tidy(&words.join(" "))
}

/// Whether the word is meant as a FEN's board, or a link with one. A few faults don't change that.
pub fn holds_board(word: &str) -> bool {
    is_board(word.trim_end_matches(['.', ',', ':', ';'])) || in_link(word).is_some()
}

fn is_board(word: &str) -> bool {
    let strays = word.chars().filter(|&c| !"KQRBNPkqrbnp/".contains(c) && !c.is_ascii_digit()).count();
    word.matches('/').count() >= 5
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '/')
        && !word.starts_with('/')
        && strays * 2 < word.len()
        && word.split('/').filter(|rank| rank.contains(|c: char| c.is_ascii_digit())).count() >= 2
}

/// Sites put the FEN at the end of the path or in a parameter, with `_`, `+` or `%20` for its spaces.
fn in_link(word: &str) -> Option<String> {
    if !word.contains(['.', '_', '%']) {
        return None;
    }
    let decoded = percent_decode_str(word).decode_utf8_lossy().replace(['_', '+'], " ");
    decoded.split(['?', '&', '=', '#']).find_map(|part| {
        let part = part.trim_end_matches([')', '>', ']', '.', ',', '"']);
        let (path, fields) = part.split_once(' ').unwrap_or((part, ""));
        let steps: Vec<&str> = path.split('/').collect();
        let ranks = &steps[steps.len().checked_sub(8)?..];
        let is_rank = |rank: &&str| !rank.is_empty() && rank.chars().all(|c| "KQRBNPkqrbnp12345678".contains(c));
        let is_link = steps.len() > 8 || part.len() < decoded.len() - 1 || !fields.is_empty();
        (is_link && ranks.iter().all(is_rank)).then(|| format!("{} {fields}", ranks.join("/")))
    })
}

/// "Black to move", "white to play and win", "Black's turn": all from there on is prose, unless the board follows.
fn take_turn_in_words(words: &mut Vec<&str>) -> Option<Color> {
    let plain = |word: &&str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase().replace('’', "'");
    let plain: Vec<String> = words.iter().map(plain).collect();
    let plain: Vec<&str> = plain.iter().map(|word| word.trim_end_matches("'s")).collect();
    // An EPD line's comments say nothing of whose move it is.
    let is_opcode = |&at: &usize| OPCODES.contains(&plain[at]) && holds_board(words[at - 4]);
    let end = (4..plain.len()).find(is_opcode).unwrap_or(plain.len());
    let (at, color) = (0..end).find_map(|at| match plain[at..] {
        [name, "to", "move" | "play", ..] | [name, "turn" | "move" | "moves" | "plays", ..] => {
            Some((at, Color::ALL.into_iter().find(|color| color.name() == name)?))
        }
        _ => None,
    })?;
    match words.iter().position(|word| holds_board(word)) {
        Some(board) if board > at => drop(words.drain(..board)),
        _ => words.truncate(at),
    }
    while words.len() > 1 && words.last().is_some_and(|word| ["with", "and", "but", "it's", "it", "is"].contains(word))
    {
        words.pop();
    }
    words.iter_mut().for_each(|word| *word = word.trim_end_matches([',', ';', '.', ':']));
    Some(color)
}

/// An EPD line has four fields, then operations such as `bm Ra8#; id "one";`, two of which hold the counters.
fn without_operations(mut fields: Vec<&str>) -> Vec<&str> {
    let has_semicolon = fields.iter().skip(3).any(|field| field.contains(';'));
    let is_operation = |field: &&str| {
        OPCODES.contains(field) || has_semicolon && field.starts_with(|c: char| c == ';' || c.is_ascii_alphabetic())
    };
    let end = fields.iter().skip(4).position(is_operation).map_or(fields.len(), |at| 4 + at);
    let operations = fields.split_off(end);
    if fields.len() == 4 && !operations.is_empty() {
        let operand = |opcode| operations.windows(2).find(|pair| pair[0] == opcode).map(|pair| pair[1]);
        fields.extend([operand("hmvc").unwrap_or("0"), operand("fmvn").unwrap_or("1")]);
    }
    fields.into_iter().map(|field| field.trim_end_matches(';')).collect()
}

#[cfg(test)]
mod tests {
    use crate::chess::{FenError, Position};

    const BOARD: &str = "8/8/8/4k3/8/8/4P3/4K3";

    #[test]
    fn links_words_and_operations_give_the_position() {
        for text in [
            format!("{BOARD} black to move"),
            format!("{BOARD}, with Black to play and draw"),
            format!("Black's turn: {BOARD}"),
            format!("{BOARD} w - - 0 1 (black to move)"),
            format!("https://lichess.org/analysis/standard/{BOARD}_b_-_-_0_1?color=black"),
            format!("https://example.org/analysis?fen={}+b+-+-+0+1&flip=true", BOARD.replace('/', "%2F")),
            format!("lichess.org/editor/{BOARD}%20b%20-%20-"),
            format!("{BOARD} b - - bm Ke4; id \"one\";"),
            format!("{BOARD} b - - 0 1 ;D1 8"),
        ] {
            assert_eq!(text.parse::<Position>().map(|it| it.fen()), Ok(format!("{BOARD} b - - 0 1")), "{text}");
        }
        let counted = format!("{BOARD} b - - hmvc 7; fmvn 40;").parse::<Position>().unwrap();
        assert!(counted.fen().ends_with(" 7 40"));
    }

    #[test]
    fn a_faulty_fen_is_still_refused() {
        assert_eq!(format!("{BOARD} x - - 0 1").parse::<Position>(), Err(FenError::Turn));
        assert_eq!(format!("{BOARD} w - - zero 1").parse::<Position>(), Err(FenError::Counter));
        assert_eq!(format!("8/{BOARD} w - - 0 1").parse::<Position>(), Err(FenError::RankCount(9)));
    }
}
