//! Pawn walls that nothing can ever break, and whether a mate is possible behind one.
//!
//! Each man is given every square that it could ever stand on, and perhaps more. If even then no pawn can capture, be
//! captured or promote, the wall is there for good. Too many squares can only hide a dead position, never invent one.

use super::{Bitboard, Color, Piece, Position, Role, Square, attacks};

/// Where one man could ever stand, and what it could attack from there.
struct Range {
    piece: Piece,
    squares: Bitboard,
    attacks: Bitboard,
}

pub(super) struct Blockade {
    ranges: Vec<Range>,
}

impl Blockade {
    /// `None` unless the pawns are proven to be locked for ever.
    pub fn of(position: &Position) -> Option<Self> {
        let wall = immobile_pawns(position);
        if wall.is_empty() || position.en_passant().is_some() {
            return None;
        }
        let held_by = |color| attacks::pawns(color, wall & position.by_color(color));
        let mut ranges = Vec::new();
        for from in position.occupied() {
            let piece = position.piece_at(from)?;
            let squares = match piece.role {
                Role::Pawn => pawn_path(from, piece.color, wall | position.pieces(!piece.color, Role::Pawn))?,
                Role::King => flood(piece, from, wall, wall | held_by(!piece.color)),
                _ => flood(piece, from, wall, wall),
            };
            ranges.push(Range { piece, squares, attacks: attacks_from(piece, squares, wall) });
        }
        let blockade = Self { ranges };
        let breaks = |color: Color| blockade.ranges_of(color).any(|man| blockade.breaks_wall(man, held_by(!color)));
        (!Color::ALL.into_iter().any(breaks)).then_some(blockade)
    }

    /// Whether the other king has a square on which it could be checked with no way out.
    pub fn allows_mate_by(&self, winner: Color) -> bool {
        let checks = union(self.ranges_of(winner).filter(|man| man.piece.role != Role::King).map(|man| man.attacks));
        let covered = union(self.ranges_of(winner).map(|man| man.attacks));
        let realm = self.squares_of(!winner, |role| role == Role::King);
        (realm & checks).into_iter().any(|king| {
            // Each way out that can't be attacked must be filled by a man of the king's own.
            let exits = attacks::king(king) & realm & !covered;
            let fillers =
                || self.ranges_of(!winner).filter(|man| man.piece.role != Role::King && (man.squares & exits).any());
            (exits & !union(fillers().map(|man| man.squares))).is_empty() && fillers().count() >= exits.count() as usize
        })
    }

    /// Whether a man could take a pawn, or as a pawn take anything. A king can't take on a `guarded` square.
    fn breaks_wall(&self, man: &Range, guarded: Bitboard) -> bool {
        let enemy = !man.piece.color;
        let victims = match man.piece.role {
            Role::Pawn => self.squares_of(enemy, |role| role != Role::King),
            Role::King => self.squares_of(enemy, |role| role == Role::Pawn) & !guarded,
            _ => self.squares_of(enemy, |role| role == Role::Pawn),
        };
        (man.attacks & victims).any()
    }

    fn ranges_of(&self, color: Color) -> impl Iterator<Item = &Range> {
        self.ranges.iter().filter(move |man| man.piece.color == color)
    }

    fn squares_of(&self, color: Color, is_wanted: impl Fn(Role) -> bool) -> Bitboard {
        union(self.ranges_of(color).filter(|man| is_wanted(man.piece.role)).map(|man| man.squares))
    }
}

/// The pawns that stand against an enemy pawn, and those queued up right behind them.
fn immobile_pawns(position: &Position) -> Bitboard {
    union(Color::ALL.into_iter().map(|color| {
        let (own, mut stuck) = (position.pieces(color, Role::Pawn), Bitboard::EMPTY);
        let mut ahead = position.pieces(!color, Role::Pawn);
        while ahead.any() {
            ahead = ahead.forward(!color) & own;
            stuck |= ahead;
        }
        stuck
    }))
}

/// `None` if nothing stops the pawn from promoting.
fn pawn_path(from: Square, color: Color, stops: Bitboard) -> Option<Bitboard> {
    let (mut path, mut next) = (Bitboard::EMPTY, from.bitboard());
    while next.any() {
        path |= next;
        next = next.forward(color) & !stops;
    }
    (path & Bitboard::END_RANKS).is_empty().then_some(path)
}

fn flood(piece: Piece, from: Square, wall: Bitboard, barred: Bitboard) -> Bitboard {
    let (mut reached, mut fresh) = (Bitboard::EMPTY, from.bitboard());
    while fresh.any() {
        reached |= fresh;
        fresh = attacks_from(piece, fresh, wall) & !barred & !reached;
    }
    reached
}

fn attacks_from(piece: Piece, squares: Bitboard, wall: Bitboard) -> Bitboard {
    union(squares.into_iter().map(|square| attacks::of(piece, square, wall)))
}

fn union(sets: impl Iterator<Item = Bitboard>) -> Bitboard {
    sets.fold(Bitboard::EMPTY, |all, set| all | set)
}
