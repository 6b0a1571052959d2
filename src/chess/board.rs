//! Where the men stand. The only code that changes pieces, so the bitboards and the hashes cannot drift apart.

use super::{Bitboard, Color, Piece, Role, Square, attacks, zobrist};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    roles: [Option<Role>; 64],
    hash: u64,
    pawn_hash: u64,
}

impl Board {
    pub const EMPTY: Self = Self {
        by_role: [Bitboard::EMPTY; 6],
        by_color: [Bitboard::EMPTY; 2],
        roles: [None; 64],
        hash: 0,
        pawn_hash: 0,
    };

    #[inline]
    pub fn put(&mut self, piece: Piece, square: Square) {
        debug_assert!(self.role_at(square).is_none(), "{square} is taken");
        self.roles[square.index()] = Some(piece.role);
        self.toggle(piece, square);
    }

    #[inline]
    pub fn remove(&mut self, piece: Piece, square: Square) {
        debug_assert_eq!(self.piece_at(square), Some(piece));
        self.roles[square.index()] = None;
        self.toggle(piece, square);
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role.index()] ^= square.bitboard();
        self.by_color[piece.color.index()] ^= square.bitboard();
        let key = zobrist::piece(piece, square);
        self.hash ^= key;
        if piece.role == Role::Pawn {
            self.pawn_hash ^= key;
        }
    }

    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.by_color(Color::White).contains(square) { Color::White } else { Color::Black };
        Some(Piece { color, role: self.role_at(square)? })
    }

    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub fn pawn_hash(&self) -> u64 {
        self.pawn_hash
    }

    /// One side's pawns and knights that attack a square.
    #[inline]
    pub fn leapers_attacking(&self, square: Square, by: Color) -> Bitboard {
        let pawns = attacks::pawn(!by, square) & self.by_role(Role::Pawn);
        (pawns | attacks::knight(square) & self.by_role(Role::Knight)) & self.by_color(by)
    }

    /// One side's bishops, rooks and queens that attack a square, were just those squares occupied.
    #[inline]
    pub fn sliders_attacking(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let queens = self.by_role(Role::Queen);
        let diagonal = attacks::bishop(square, occupied) & (self.by_role(Role::Bishop) | queens);
        let straight = attacks::rook(square, occupied) & (self.by_role(Role::Rook) | queens);
        (diagonal | straight) & self.by_color(by)
    }

    #[inline]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.leapers_attacking(square, by)
            | self.sliders_attacking(square, by, occupied)
            | attacks::king(square) & self.pieces(by, Role::King)
    }
}
