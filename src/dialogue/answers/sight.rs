//! What a piece meets along its lines, whichever side that belongs to.

use super::{Answer, Observation, Query};
use crate::{
    chess::{Bitboard, Piece, Position, Role, Square, attacks},
    language::{Form, PieceFilter},
};

/// Of more pieces than this, the lines are too many to listen to.
const MOST_TOLD: u32 = 2;

/// A king has lines too, since it can be attacked along them, and so has an empty square.
fn lines(position: &Position, from: Square, occupied: Bitboard) -> Bitboard {
    match position.piece_at(from).filter(|piece| piece.role != Role::King) {
        Some(pawn @ Piece { role: Role::Pawn, color }) => {
            attacks::of(pawn, from, occupied) | from.bitboard().forward(color)
        }
        Some(piece) => attacks::of(piece, from, occupied),
        None => attacks::of(Piece { color: position.turn(), role: Role::Queen }, from, occupied),
    }
}

fn view_from(position: &Position, from: Square) -> Observation {
    let seen = lines(position, from, position.occupied());
    let whole = lines(position, from, Bitboard::EMPTY);
    let is_last = |to: Square| whole.into_iter().all(|further| !attacks::between(from, further).contains(to));
    let has_long_lines = !matches!(position.role_at(from), Some(Role::Pawn | Role::Knight));
    let clear_to = (seen & !position.occupied()).filter(|to| has_long_lines && is_last(to));
    Observation::Sight { from, pieces: seen & position.occupied(), clear_to }
}

/// The pieces in the way. `None` if there is no line to be in the way of.
fn obstacles(position: &Position, from: Square, to: Square) -> Option<Bitboard> {
    lines(position, from, Bitboard::EMPTY).contains(to).then(|| attacks::between(from, to) & position.occupied())
}

/// The pieces, or the one square, that some words name.
fn ends(position: &Position, filter: PieceFilter) -> Bitboard {
    if filter.role.is_none() && filter.on.single().is_some() { filter.on } else { filter.find(position) }
}

pub fn answer(query: &Query) -> Option<Answer> {
    let (position, subject) = (query.position(), query.pieces_of(query.side));
    let found = ends(position, subject);
    let pairs: Vec<(Square, Square)> = match query.object() {
        _ if found.is_empty() => return Some(Answer::missing(position, subject)),
        _ if found.count() > MOST_TOLD => return None,
        Some(object) => match ends(position, object) & !found {
            none if none.is_empty() => return Some(Answer::missing(position, object)),
            many if many.count() > MOST_TOLD => return None,
            targets => found.into_iter().flat_map(|from| targets.into_iter().map(move |to| (from, to))).collect(),
        },
        None if found.several() && matches!(query.form, Form::YesNo | Form::Claim) => {
            vec![(found.first()?, found.last()?)]
        }
        None => {
            let views = found.into_iter().map(|from| view_from(position, from));
            return Some(Answer { piece: found.single(), ..Answer::observed(position, None, views) });
        }
    };
    let mut told: Vec<_> = pairs.into_iter().map(|(from, to)| (from, to, obstacles(position, from, to))).collect();
    if told.iter().any(|(.., obstacles)| obstacles.is_some()) {
        told.retain(|(.., obstacles)| obstacles.is_some());
    }
    let is_clear = told.iter().any(|&(.., obstacles)| obstacles == Some(Bitboard::EMPTY));
    let said = told.into_iter().map(|(from, to, obstacles)| Observation::LineTo { from, to, obstacles });
    Some(Answer { piece: found.single(), ..Answer::observed(position, is_clear, said) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(names: &str) -> Bitboard {
        names.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect()
    }

    #[test]
    fn each_line_ends_at_a_piece_or_at_the_edge() {
        let position = Position::from_fen("3rk3/8/8/8/8/5N2/8/2BQK3 w - -").unwrap().0;
        let from = "d1".parse().unwrap();
        let sight = Observation::Sight { from, pieces: set("c1 e1 f3 d8"), clear_to: set("a4") };
        assert_eq!(view_from(&position, from), sight);
        let to = |name: &str| obstacles(&position, from, name.parse().unwrap());
        assert_eq!([to("d8"), to("h5"), to("e8")], [Some(set("")), Some(set("f3")), None]);
    }
}
