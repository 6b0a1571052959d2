//! Counting and exchanging material. Unlike the search's own exchange estimate, everything here keeps to legal moves.

use crate::chess::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// In pawns. The king outweighs everything, so that it sorts last as an attacker and first as a target.
pub fn worth(role: Role) -> i32 {
    if role == Role::King { 100 } else { role.value() }
}

pub fn worth_on(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, worth)
}

pub fn attackers(position: &Position, square: Square, by: Color) -> Bitboard {
    position.attackers(square, by, position.occupied())
}

/// The position before a line and after each of its moves.
pub fn positions_along(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut positions = vec![*start];
    for (ply, &mv) in line.iter().enumerate() {
        positions.push(positions[ply].play(mv));
    }
    positions
}

pub fn end_of(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |position, &mv| position.play(mv))
}

/// The position with `side` to move, if need be by a pass. A side in check can't pass.
pub fn with_turn(position: &Position, side: Color) -> Option<Position> {
    if position.turn() == side { Some(*position) } else { position.pass() }
}

/// Where the piece that a move takes stands.
pub fn victim_square(position: &Position, mv: Move) -> Option<Square> {
    position.victim(mv).map(|_| mv.victim_square())
}

pub fn captures_of(position: &Position, square: Square) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| victim_square(position, mv) == Some(square)).collect()
}

/// What a move gains once the captures on its square are over.
pub fn profit(position: &Position, mv: Move) -> i32 {
    let (side, after) = (position.turn(), position.play(mv));
    let taken_back = if mv.is_castle() { 0 } else { exchange(&after, mv.to()) };
    after.material_lead(side) - position.material_lead(side) - taken_back
}

/// What the side to move gains by taking on a square with its cheapest piece, or 0 if it had better not.
fn exchange(position: &Position, square: Square) -> i32 {
    let cost = |mv: &Move| (worth_on(position, mv.from()), -mv.promotion().map_or(0, worth));
    captures_of(position, square).into_iter().min_by_key(cost).map_or(0, |mv| profit(position, mv).max(0))
}

/// The most profitable capture of the piece on a square, were it the other side's turn; `None` if none profits.
pub fn winning_capture(position: &Position, square: Square) -> Option<(Move, i32)> {
    let owner = position.piece_at(square)?.color;
    if attackers(position, square, !owner).is_empty() {
        return None;
    }
    let position = with_turn(position, !owner)?;
    let captures = captures_of(&position, square).into_iter().map(|mv| (mv, profit(&position, mv)));
    captures.filter(|&(_, gain)| gain > 0).max_by_key(|&(mv, gain)| (gain, -worth_on(&position, mv.from())))
}

pub fn is_hanging(position: &Position, square: Square) -> bool {
    winning_capture(position, square).is_some()
}

/// The pieces of `owner` that can be taken at a profit, the greatest loss first.
pub fn hanging_pieces(position: &Position, owner: Color) -> Vec<Square> {
    let losses =
        position.by_color(owner).into_iter().filter_map(|square| Some((square, winning_capture(position, square)?.1)));
    let mut losses: Vec<_> = losses.collect();
    losses.sort_by_key(|&(_, loss)| -loss);
    losses.into_iter().map(|(square, _)| square).collect()
}

/// A bishop, rook or queen, the enemy piece that it attacks, and the enemy piece next behind that one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lineup {
    pub attacker: Square,
    pub front: Square,
    pub behind: Square,
}

impl Lineup {
    pub fn all(position: &Position, side: Color) -> Vec<Lineup> {
        let enemies = position.by_color(!side);
        let mut found = Vec::new();
        for attacker in sliders(position, side) {
            let Some(piece) = position.piece_at(attacker) else { continue };
            let seen = position.attacks_from(attacker);
            for front in seen & enemies {
                let beyond = attacks::of(piece, attacker, position.occupied() ^ front.bitboard()) & !seen;
                found.extend((beyond & enemies).into_iter().map(|behind| Lineup { attacker, front, behind }));
            }
        }
        found
    }

    pub fn is_pin(&self, position: &Position) -> bool {
        worth_on(position, self.front) < worth_on(position, self.behind)
    }

    pub fn squares(&self) -> [Square; 3] {
        [self.attacker, self.front, self.behind]
    }
}

pub fn sliders(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Bishop) | position.pieces(side, Role::Rook) | position.pieces(side, Role::Queen)
}
