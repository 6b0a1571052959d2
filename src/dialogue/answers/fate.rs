//! What became of a piece that the user can no longer find.

use std::cmp::Reverse;

use super::{Answer, Observation, Query};
use crate::{
    chess::{Game, Move, Position, Square},
    dialogue::{Guidance, Statement},
    insight::profit,
    language::PieceFilter,
};

/// The move that accounts for a piece, with the position before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Taken(Position, Move),
    /// It has stood ever since where this move left it.
    Moved(Position, Move),
    Promoted(Position, Move),
}

/// Where a move leaves the piece on a square. Castling moves the rook too.
pub(super) fn square_after(mv: Move, square: Square) -> Square {
    match mv.wing() {
        _ if mv.from() == square => mv.destination(),
        Some(wing) if mv.to() == square => wing.rook_target(square.rank()),
        _ => square,
    }
}

/// Follows the piece that stood on a square before a ply. `None` if nothing has happened to it since.
fn trace(game: &Game, ply: usize, mut square: Square) -> Option<Fate> {
    let mut fate = None;
    for (before, mv) in game.plies().skip(ply) {
        if before.victim(mv).is_some() && mv.victim_square() == square {
            return Some(Fate::Taken(*before, mv));
        } else if mv.from() == square && mv.promotion().is_some() {
            return Some(Fate::Promoted(*before, mv));
        } else if square_after(mv, square) != square {
            (fate, square) = (Some(Fate::Moved(*before, mv)), square_after(mv, square));
        }
    }
    fate
}

/// Of the pieces that fit, the last to be taken or to leave. With `prefers_loss`, any capture comes before any move.
fn fate_of(game: &Game, wanted: PieceFilter, prefers_loss: bool) -> Option<Fate> {
    let plies = || game.plies().enumerate().rev();
    let taken = plies().find_map(|(ply, (before, mv))| {
        let square = mv.victim_square();
        (before.victim(mv).is_some() && wanted.find(before).contains(square)).then_some((ply, square))
    });
    let left = plies().find_map(|(ply, (before, mv))| {
        wanted.find(before).into_iter().find(|&it| square_after(mv, it) != it).map(|square| (ply, square))
    });
    let (ply, square) = if prefers_loss { taken.or(left) } else { taken.max(left) }?;
    trace(game, ply, square)
}

pub fn answer(query: &Query) -> Answer {
    let (position, game) = (query.position(), &query.game);
    let wanted = query.pieces_of(Some(query.owner()));
    let is_unplaced = wanted.on.single().is_none();
    let standing = wanted.find(position);
    let Some(fate) = fate_of(game, wanted, is_unplaced && wanted.color == Some(query.seat)) else {
        let answer = Answer::observed(position, None, [Observation::Standing(standing)]);
        return if standing.any() { answer } else { Answer::missing(position, wanted) };
    };
    let mut answer = Answer::of(None, Guidance::Fate(fate));
    match fate {
        Fate::Taken(before, mv) => {
            let is_fresh = game.outcome().is_none() && before.play(mv) == *position && position.turn() == query.seat;
            let recaptures = position.legal_moves().into_iter().filter(|it| is_fresh && it.to() == mv.to());
            answer.mv = recaptures
                .max_by_key(|&it| (profit(position, it), Reverse(position.mover(it))))
                .filter(|&it| profit(position, it) >= 0);
            if let Some(recapture) = answer.mv {
                answer.say(Guidance::CanTakeBack(*position, recapture));
            } else if (1..=2).contains(&standing.count()) && is_unplaced {
                answer.say(Statement::Board(*position, Observation::Remaining(standing)));
            }
        }
        Fate::Moved(_, mv) | Fate::Promoted(_, mv) => answer.piece = Some(mv.destination()),
    }
    answer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Bitboard, Color, Role};

    fn fate(moves: &str, role: Role, on: Option<&str>) -> Option<String> {
        let mut game = Game::default();
        moves.split(' ').for_each(|san| game.play(game.position().parse_san(san).unwrap()).unwrap());
        let on = on.map_or(Bitboard::ALL, |name| name.parse::<Square>().unwrap().bitboard());
        Some(match fate_of(&game, PieceFilter { color: Some(Color::White), role: Some(role), on }, true)? {
            Fate::Taken(before, mv) => format!("taken by {}", before.san(mv)),
            Fate::Moved(before, mv) | Fate::Promoted(before, mv) => before.san(mv),
        })
    }

    #[test]
    fn a_piece_is_followed_from_the_square_where_it_was_last_seen() {
        let moves = "e4 e5 Nf3 Nc6 Bb5 a6 O-O axb5 Nc3";
        assert_eq!(fate(moves, Role::Bishop, None).unwrap(), "taken by axb5");
        assert_eq!(fate(moves, Role::Bishop, Some("f1")).unwrap(), "taken by axb5");
        assert_eq!(fate(moves, Role::Knight, Some("g1")).unwrap(), "Nf3");
        assert_eq!(fate(moves, Role::Rook, None).unwrap(), "O-O");
        assert_eq!(fate(moves, Role::Queen, None), None);
    }

    #[test]
    fn a_pawn_taken_in_passing_is_found() {
        assert_eq!(fate("a3 d5 a4 d4 e4 dxe3", Role::Pawn, Some("e4")).unwrap(), "taken by dxe3");
    }
}
