//! A legal position, and making a move in it.

use std::{fmt, sync::LazyLock};

use super::{Bitboard, Color, Move, Piece, Role, Square, Wing, attacks, board::Board, setup::Setup, zobrist};

/// A position that obeys the Laws. It is a small value: a move gives a new one.
///
/// ```
/// use chessbot::chess::Position;
///
/// let start = Position::default();
/// let after = start.try_play(start.parse_san("Nf3")?).expect("parsed moves are legal");
/// assert_eq!(after.fen(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
/// # Ok::<(), chessbot::chess::SanError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    board: Board,
    castling_rooks: Bitboard,
    checkers: Bitboard,
    pinned: Bitboard,
    /// The hash of everything but the men.
    state_hash: u64,
    halfmove_clock: u32,
    fullmove_number: u32,
    /// The square that a pawn has just passed over.
    passed_square: Option<Square>,
    /// The same, only if it can legally be taken: what the Laws compare for repetition.
    en_passant: Option<Square>,
    turn: Color,
    chess960: bool,
}

impl Default for Position {
    /// The start of a standard game.
    fn default() -> Self {
        static START: LazyLock<Position> = LazyLock::new(|| Position::from_checked(&Setup::standard()));
        *START
    }
}

impl Position {
    pub(super) fn from_checked(setup: &Setup) -> Self {
        let turn_key = setup.turn.pick(0, zobrist::BLACK_TO_MOVE);
        let mut position = Self {
            board: setup.board,
            castling_rooks: setup.castling_rooks,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            state_hash: zobrist::castling(setup.castling_rooks) ^ turn_key,
            halfmove_clock: setup.halfmove_clock,
            fullmove_number: setup.fullmove_number,
            passed_square: setup.passed_square,
            en_passant: None,
            turn: setup.turn,
            chess960: setup.chess960,
        };
        position.derive_state();
        position
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The man on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        self.board.role_at(square)
    }

    /// Where one side's men of one kind stand.
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.board.pieces(color, role)
    }

    #[inline]
    pub(crate) fn by_color(&self, color: Color) -> Bitboard {
        self.board.by_color(color)
    }

    #[inline]
    pub(crate) fn by_role(&self, role: Role) -> Bitboard {
        self.board.by_role(role)
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    /// The men that give check to the side to move.
    #[inline]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// The men of the side to move that are pinned to their king.
    #[inline]
    pub(crate) fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// The enemy slider that pins the man on a square, of either side, to its king.
    pub(crate) fn pinner_of(&self, square: Square) -> Option<Square> {
        let color = self.piece_at(square)?.color;
        let king = self.king(color);
        let uncovered = self.board.sliders_attacking(king, !color, self.occupied().without(square));
        uncovered.into_iter().find(|&slider| attacks::between(king, slider).contains(square))
    }

    /// One side's men that attack a square, were just those squares occupied. Pins are ignored.
    #[inline]
    pub(crate) fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.board.attackers(square, by, occupied)
    }

    /// What the man on a square attacks or guards.
    #[inline]
    pub(crate) fn attacks_from(&self, square: Square) -> Bitboard {
        self.piece_at(square).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, self.occupied()))
    }

    /// The rooks of both sides that keep the right to castle.
    #[inline]
    pub(crate) fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The square on which a legal capture en passant would land.
    #[inline]
    pub(crate) fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    pub(super) fn passed_square(&self) -> Option<Square> {
        self.passed_square
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move about to be made, from 1.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// Whether castling is written as in Chess960.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// Equal for positions that the Laws call the same.
    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.board.hash() ^ self.state_hash
    }

    /// The hash after a legal move, without making it; wrong where castling, en passant or promotion is involved.
    #[inline]
    pub(crate) fn likely_hash_after(&self, mv: Move) -> u64 {
        let mover = Piece { color: self.turn, role: self.mover(mv) };
        let taken = self.role_at(mv.to()).map_or(0, |role| zobrist::piece(Piece { color: !self.turn, role }, mv.to()));
        self.hash() ^ zobrist::BLACK_TO_MOVE ^ zobrist::piece(mover, mv.from()) ^ zobrist::piece(mover, mv.to()) ^ taken
    }

    #[inline]
    pub(crate) fn pawn_hash(&self) -> u64 {
        self.board.pawn_hash()
    }

    /// The kind of man that a legal move moves.
    #[inline]
    pub(crate) fn mover(&self, mv: Move) -> Role {
        self.role_at(mv.from()).unwrap_or(Role::Pawn)
    }

    /// The kind of man that a legal move captures.
    #[inline]
    pub(crate) fn victim(&self, mv: Move) -> Option<Role> {
        if mv.is_castle() { None } else { self.role_at(mv.victim_square()) }
    }

    /// The position after a move, or `None` if it is not legal here.
    pub fn try_play(&self, mv: Move) -> Option<Self> {
        self.is_legal(mv).then(|| self.play(mv))
    }

    /// The position after a move known to be legal.
    #[inline]
    #[must_use]
    pub(crate) fn play(&self, mv: Move) -> Self {
        debug_assert!(self.is_legal(mv), "{mv:?} in {self:?}");
        let (color, role, from, to) = (self.turn, self.mover(mv), mv.from(), mv.to());
        let mut next = *self;
        next.hand_over();
        next.board.remove(Piece { color, role }, from);
        if let Some(wing) = mv.wing() {
            next.finish_castling(color, to, wing);
        } else {
            if let Some(victim) = self.victim(mv) {
                next.board.remove(Piece { color: !color, role: victim }, mv.victim_square());
                next.halfmove_clock = 0;
            }
            next.board.put(Piece { color, role: mv.promotion().unwrap_or(role) }, to);
        }
        if role == Role::Pawn {
            next.halfmove_clock = 0;
            if from.index() ^ to.index() == 16 {
                next.passed_square = Some(from.shifted(color.forward()));
            }
        }
        let disturbed = if role == Role::King { self.by_color(color) } else { from.bitboard() };
        next.drop_castling_rights(disturbed | to.bitboard());
        next.derive_state();
        next
    }

    /// The same position with the fifty-move count back at zero.
    pub(crate) fn with_fresh_clock(&self) -> Self {
        Self { halfmove_clock: 0, ..*self }
    }

    /// The position if the side to move could skip its turn. Never out of check.
    #[inline]
    pub(crate) fn pass(&self) -> Option<Self> {
        (!self.is_check()).then(|| {
            let mut next = *self;
            next.hand_over();
            next.derive_state();
            next
        })
    }

    #[inline]
    fn hand_over(&mut self) {
        self.state_hash ^= zobrist::BLACK_TO_MOVE ^ zobrist::en_passant(self.en_passant.take());
        self.passed_square = None;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.fullmove_number = self.fullmove_number.saturating_add(self.turn.pick(0, 1));
        self.turn = !self.turn;
    }

    fn finish_castling(&mut self, color: Color, rook_square: Square, wing: Wing) {
        let (rook, rank) = (Piece { color, role: Role::Rook }, rook_square.rank());
        self.board.remove(rook, rook_square);
        self.board.put(rook, wing.rook_target(rank));
        self.board.put(Piece { color, role: Role::King }, wing.king_target(rank));
    }

    #[inline]
    fn drop_castling_rights(&mut self, disturbed: Bitboard) {
        self.state_hash ^= zobrist::castling(self.castling_rooks & disturbed);
        self.castling_rooks &= !disturbed;
    }

    /// Checks, pins and en passant, which every move generation needs.
    #[inline]
    fn derive_state(&mut self) {
        let (king, enemy) = (self.king(self.turn), !self.turn);
        self.checkers = self.board.leapers_attacking(king, enemy);
        self.pinned = Bitboard::EMPTY;
        for slider in self.board.sliders_attacking(king, enemy, self.by_color(enemy)) {
            let shields = attacks::between(king, slider) & self.occupied();
            if shields.is_empty() {
                self.checkers |= slider.bitboard();
            } else if !shields.several() {
                self.pinned |= shields;
            }
        }
        if let Some(square) = self.passed_square
            && self.en_passant_capturers(square).any()
        {
            self.en_passant = Some(square);
            self.state_hash ^= zobrist::en_passant(self.en_passant);
        }
    }
}

/// Equal when their FENs are, however the castling rights are spelt.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        let counters = |position: &Self| (position.halfmove_clock, position.fullmove_number);
        self.state_hash == other.state_hash && self.board == other.board && counters(self) == counters(other)
    }
}

impl Eq for Position {}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}
