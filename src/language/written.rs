//! One move in any notation: algebraic, which `chess` reads, or descriptive (`P-K4`, `BxN`).

use crate::chess::{Bitboard, Color, MovePattern, Role, notation, pattern::Promotion};

/// What a written move can mean, the likelier first. Descriptive ranks count from the `seat`.
pub fn readings(text: &str, seat: Color) -> Vec<MovePattern> {
    let algebraic = notation::readings(text);
    // "N-B3" is descriptive and "N-b3" is not.
    let is_descriptive = algebraic.is_empty() || text.contains("-B");
    match descriptive(text, seat).filter(|_| is_descriptive) {
        Some(pattern) => vec![pattern],
        None => algebraic.into_iter().chain(foreign(text)).collect(),
    }
}

/// With the piece letters of German, Spanish, French or Italian: `Sf3`, `Cf3`. A letter that is also a file must be a
/// capital.
fn foreign(text: &str) -> Option<MovePattern> {
    let (letter, rest) = text.split_at_checked(1)?;
    let english = match letter {
        "S" | "s" | "C" => 'N',
        "L" | "l" | "A" | "F" => 'B',
        "T" | "t" => 'R',
        "D" => 'Q',
        _ => return None,
    };
    let is_lower_case = rest.starts_with(|symbol: char| symbol.is_ascii_lowercase());
    notation::readings(&format!("{english}{rest}")).into_iter().next().filter(|_| is_lower_case)
}

pub fn is_move(text: &str) -> bool {
    !readings(text, Color::White).is_empty()
}

/// The correspondence players' figures as coordinates: `5254` is e2e4, and a fifth figure names the promotion.
pub fn numeric(text: &str) -> Option<String> {
    let file = |figure: u8| (b'1'..=b'8').contains(&figure).then(|| char::from(figure - b'1' + b'a'));
    let (&[from_file, from_rank, to_file, to_rank], rest) = text.as_bytes().split_first_chunk()?;
    let promotion = match rest {
        [] => "",
        [figure @ b'1'..=b'4'] => ["q", "r", "b", "n"][usize::from(figure - b'1')],
        _ => return None,
    };
    Some(format!("{}{}{}{}{promotion}", file(from_file)?, char::from(from_rank), file(to_file)?, char::from(to_rank)))
}

/// "12. Nf3", "3...a6" and "...e5" without what comes before the move.
pub fn without_move_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    if after_digits.starts_with(['.', '…']) { after_digits.trim_start_matches(['.', '…', ' ']) } else { text }
}

/// The files named after a piece: both of the bishops', or with a `side` (king or queen) the one on that side.
pub fn files_of(side: Option<Role>, role: Role) -> Bitboard {
    let from_edge = match role {
        Role::Rook => 0,
        Role::Knight => 1,
        Role::Bishop => 2,
        Role::Queen => return Bitboard::file(3),
        Role::King => return Bitboard::file(4),
        Role::Pawn => return Bitboard::ALL,
    };
    match side {
        Some(Role::Queen) => Bitboard::file(from_edge),
        Some(_) => Bitboard::file(7 - from_edge),
        None => Bitboard::file(from_edge) | Bitboard::file(7 - from_edge),
    }
}

fn descriptive(text: &str, seat: Color) -> Option<MovePattern> {
    let text = text.get(..text.len().min(16)).filter(|short| short.len() == text.len())?;
    let text = text.to_uppercase().replace("KT", "N").replace(' ', "");
    let text = text.trim_end_matches(['+', '#', '!', '?', '.', ')']).trim_end_matches("CH").trim_end_matches("MATE");
    let (text, promotion) = match text.split_once(['=', '(', '/']) {
        Some((body, piece)) => (body, Promotion::To(*roles(piece)?.first()?)),
        None => (text, Promotion::Unsaid),
    };
    let (mover, target) = text.split_once(['-', 'X'])?;
    let (role, from) = man(mover)?;
    let pattern = MovePattern { role: Some(role), from, promotion, ..MovePattern::default() };
    if text.contains('X') {
        let (victim, victim_on) = man(target)?;
        return Some(MovePattern { victim: Some(victim), victim_on, ..pattern });
    }
    let rank = target.chars().last()?.to_digit(9)?.checked_sub(1)?;
    let files = files(&roles(&target[..target.len() - 1])?)?;
    Some(MovePattern { to: files & Bitboard::rank(seat.rank(rank as u8)), ..pattern })
}

/// `N`, `QR` or `KBP`: the kind of man, and where it may stand.
fn man(letters: &str) -> Option<(Role, Bitboard)> {
    match roles(letters)?.as_slice() {
        [role] => Some((*role, Bitboard::ALL)),
        [named_after @ .., Role::Pawn] => Some((Role::Pawn, files(named_after)?)),
        [Role::Queen, role] => Some((*role, Bitboard::ALL.filter(|square| square.file() < 4))),
        [Role::King, role] => Some((*role, Bitboard::ALL.filter(|square| square.file() >= 4))),
        _ => None,
    }
}

fn files(roles: &[Role]) -> Option<Bitboard> {
    match *roles {
        [role] if role != Role::Pawn => Some(files_of(None, role)),
        [side @ (Role::King | Role::Queen), role] => Some(files_of(Some(side), role)),
        _ => None,
    }
}

fn roles(letters: &str) -> Option<Vec<Role>> {
    letters.chars().map(Role::from_letter).collect()
}
