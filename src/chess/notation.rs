//! Reading algebraic notation as people type it. Needs no board: the result is a pattern to resolve.

use super::{
    Bitboard, Move, MovePattern, Position, Resolution, Role, Square, Wing,
    pattern::{Castling, Promotion},
    square::{parse_file, parse_rank},
};

/// Why a written move could not be read in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SanError {
    #[error("it is not a move")]
    Syntax,
    #[error("it is not legal")]
    Illegal,
    #[error("it fits more than one move")]
    Ambiguous,
    #[error("it does not say what the pawn becomes")]
    MissingPromotion,
}

/// Nothing longer can be one move, so longer text is refused unread.
const LONGEST: usize = 32;

impl Position {
    /// Reads one move in algebraic notation or coordinates, forgiving letter case and wrong `x`, `+` and `#` signs.
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        let mut readings = readings(text);
        if readings.is_empty() {
            return Err(SanError::Syntax);
        }
        // "bxc3" with nothing to take is a pawn's move that can't be made, not a quiet move of the bishop.
        let quiet = readings.iter().filter(|it| it.capture && it.role != Some(Role::Pawn) && !text.starts_with('b'));
        readings.extend(quiet.map(|it| MovePattern { capture: false, ..it.clone() }).collect::<Vec<_>>());
        match MovePattern::resolve_first(&readings, self) {
            Resolution::Move(mv) => Ok(mv),
            Resolution::Several(_) => Err(SanError::Ambiguous),
            Resolution::NeedsPromotion(_) => Err(SanError::MissingPromotion),
            Resolution::Refused(_) => Err(SanError::Illegal),
        }
    }
}

/// What a written move can mean, the likelier first. Only a leading `b`, file or bishop, gives two; none means that
/// it is not notation.
pub fn readings(text: &str) -> Vec<MovePattern> {
    if text.len() > LONGEST {
        return Vec::new();
    }
    let plain: String = text.chars().filter(|c| !c.is_whitespace()).filter_map(plain_symbol).collect();
    let (body, en_passant) = without_suffixes(&plain);
    if let Some(wing) = castling_wing(body) {
        return vec![MovePattern { castling: Some(Castling::On(wing)), ..MovePattern::default() }];
    }
    let capture = body.contains(['x', 'X', ':']);
    // Some programs put the check sign before the promotion: "exd8+=Q".
    let is_sign = |c: char| "xX:->=()/".contains(c) || "+#".contains(c) && body.contains(['1', '8']);
    let symbols: Vec<char> = body.chars().filter(|&c| !is_sign(c)).collect();
    let (symbols, promotion) = split_promotion(&symbols);
    let Some((&first, rest)) = symbols.split_first() else { return Vec::new() };

    let bare = without_piece_letter(symbols);
    // "b2c3" is coordinates, whatever a bishop on the second rank could do.
    let only_coordinates = first == 'b' && rest.first().is_some_and(char::is_ascii_digit);
    let lettered =
        Role::from_letter(first).filter(|_| !only_coordinates).and_then(|role| with_piece_letter(role, rest));
    let ordered = if first == 'b' { [bare, lettered] } else { [lettered, bare] };
    let complete = |it: MovePattern| MovePattern { capture: capture || it.capture, promotion, en_passant, ..it };
    ordered.into_iter().flatten().map(complete).collect()
}

fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'P',
        '–' | '—' | '‑' | '−' | '→' => '-',
        '×' => 'x',
        '\u{fe0e}' | '\u{fe0f}' => return None,
        other => other,
    })
}

/// Strips check signs and annotations, and tells whether "e.p." was among them.
fn without_suffixes(text: &str) -> (&str, bool) {
    let marks = ['+', '#', '!', '?', '.', '†', '‡'];
    let text = text.trim_end_matches(marks);
    let before_suffix = ["e.p", "ep", "E.P", "EP"].into_iter().find_map(|suffix| text.strip_suffix(suffix));
    (before_suffix.unwrap_or(text).trim_end_matches(marks), before_suffix.is_some())
}

fn castling_wing(text: &str) -> Option<Wing> {
    let rings = text.chars().filter(|&c| c != '-');
    match rings.clone().all(|c| "oO0".contains(c)).then(|| rings.count()) {
        Some(2) => Some(Wing::Kingside),
        Some(3) => Some(Wing::Queenside),
        _ => None,
    }
}

fn split_promotion(symbols: &[char]) -> (&[char], Promotion) {
    if let [.., rank, letter] = symbols
        && rank.is_ascii_digit()
        && let Some(role) = Role::from_letter(*letter)
    {
        (&symbols[..symbols.len() - 1], Promotion::To(role))
    } else {
        (symbols, Promotion::Unsaid)
    }
}

fn square(file: char, rank: char) -> Option<Bitboard> {
    Some(Square::new(parse_file(file)?, parse_rank(rank)?).bitboard())
}

/// `Nf3`, `Nbd7`, `R1a3` or `Ng1f3`, after the letter.
fn with_piece_letter(role: Role, symbols: &[char]) -> Option<MovePattern> {
    let (from, to) = match *symbols {
        [file, rank] => (Bitboard::ALL, square(file, rank)?),
        [hint, file, rank] => {
            let line = parse_file(hint).map(Bitboard::file).or(parse_rank(hint).map(Bitboard::rank))?;
            (line, square(file, rank)?)
        }
        [from_file, from_rank, file, rank] => (square(from_file, from_rank)?, square(file, rank)?),
        _ => return None,
    };
    Some(MovePattern { role: Some(role), from, to, ..MovePattern::default() })
}

/// `e4`, `exd5`, `ed`, or the coordinates of any man's move.
fn without_piece_letter(symbols: &[char]) -> Option<MovePattern> {
    let pawn = |from_file: char, to_file: char, to: Bitboard| {
        let (from_file, to_file) = (parse_file(from_file)?, parse_file(to_file)?);
        let (from, to) = (Bitboard::file(from_file), to & Bitboard::file(to_file));
        let pattern = MovePattern { role: Some(Role::Pawn), from, to, ..MovePattern::default() };
        (from_file.abs_diff(to_file) <= 1).then_some(MovePattern { capture: from_file != to_file, ..pattern })
    };
    match *symbols {
        [file, rank] if rank.is_ascii_digit() => pawn(file, file, square(file, rank)?),
        [from_file, file] => pawn(from_file, file, Bitboard::ALL).filter(|it| it.capture),
        [from_file, file, rank] => pawn(from_file, file, square(file, rank)?).filter(|it| it.capture),
        [from_file, from_rank, file, rank] => {
            Some(MovePattern { from: square(from_file, from_rank)?, to: square(file, rank)?, ..MovePattern::default() })
        }
        _ => None,
    }
}
