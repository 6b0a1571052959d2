//! An unchecked arrangement of men, and the one gate through which it becomes a `Position`.

use super::{Bitboard, Color, Piece, Position, Role, Square, board::Board};

#[derive(Clone, Copy)]
pub struct Setup {
    pub board: Board,
    pub turn: Color,
    pub castling_rooks: Bitboard,
    pub passed_square: Option<Square>,
    pub halfmove_clock: u32,
    pub fullmove_number: u32,
    pub chess960: bool,
}

/// Why no game could reach an arrangement of men.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossiblePosition {
    #[error("{0} has no king")]
    NoKing(Color),
    #[error("{0} has more than one king")]
    SeveralKings(Color),
    #[error("there is a pawn on {0}, and pawns never stand on the first or last rank")]
    PawnOnEndRank(Square),
    #[error("{0} has more men than eight pawns and their promotions allow")]
    TooManyMen(Color),
    #[error("the kings stand next to each other")]
    KingsTouch,
    #[error("{0} is in check, but it is the other side's move")]
    WaitingSideInCheck(Color),
}

/// The standard array's number among the 960.
const STANDARD_ARRAY: u16 = 518;

impl Setup {
    pub fn standard() -> Self {
        Self { chess960: false, ..Self::start_array(STANDARD_ARRAY) }
    }

    fn start_array(number: u16) -> Self {
        let mut board = Board::EMPTY;
        for (file, role) in (0..).zip(back_rank(number)) {
            for color in Color::ALL {
                board.put(Piece { color, role }, Square::new(file, color.rank(0)));
                board.put(Piece { color, role: Role::Pawn }, Square::new(file, color.rank(1)));
            }
        }
        Self { castling_rooks: board.by_role(Role::Rook), chess960: true, ..Self::of(board, Color::White) }
    }

    /// With no castling, no en passant and fresh counters.
    pub fn of(board: Board, turn: Color) -> Self {
        Self {
            board,
            turn,
            castling_rooks: Bitboard::EMPTY,
            passed_square: None,
            halfmove_clock: 0,
            fullmove_number: 1,
            chess960: false,
        }
    }

    pub fn into_position(self) -> Result<Position, ImpossiblePosition> {
        for color in Color::ALL {
            self.check_men(color)?;
        }
        if let Some(square) = (self.board.by_role(Role::Pawn) & Bitboard::END_RANKS).first() {
            return Err(ImpossiblePosition::PawnOnEndRank(square));
        }
        let position = Position::from_checked(&self);
        let (own_king, waiting_king) = (position.king(self.turn), position.king(!self.turn));
        if own_king.distance(waiting_king) == 1 {
            return Err(ImpossiblePosition::KingsTouch);
        }
        if position.attackers(waiting_king, self.turn, position.occupied()).any() {
            return Err(ImpossiblePosition::WaitingSideInCheck(!self.turn));
        }
        Ok(position)
    }

    fn check_men(&self, color: Color) -> Result<(), ImpossiblePosition> {
        let count = |role| self.board.pieces(color, role).count();
        let promoted: u32 = Role::PROMOTIONS.iter().map(|&role| count(role).saturating_sub(role.at_start())).sum();
        match count(Role::King) {
            0 => Err(ImpossiblePosition::NoKing(color)),
            1 if count(Role::Pawn) + promoted > 8 => Err(ImpossiblePosition::TooManyMen(color)),
            1 => Ok(()),
            _ => Err(ImpossiblePosition::SeveralKings(color)),
        }
    }
}

impl Position {
    /// The usual start without the men on some squares, for a game at odds.
    pub(crate) fn standard_without(squares: Bitboard) -> Result<Self, ImpossiblePosition> {
        let mut setup = Setup::standard();
        for square in squares {
            setup.board.piece_at(square).into_iter().for_each(|piece| setup.board.remove(piece, square));
        }
        setup.castling_rooks &= !squares;
        setup.into_position()
    }
}

/// Scharnagl's numbering: the digits place the bishops, the queen and the knights, and the king ends between the rooks.
fn back_rank(number: u16) -> [Role; 8] {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    let number = usize::from(number % 960);
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    let (knight, later_knight) = KNIGHTS[number / 96];
    let mut rank = vec![Role::Rook, Role::King, Role::Rook];
    rank.insert(knight, Role::Knight);
    rank.insert(later_knight, Role::Knight);
    rank.insert(number / 16 % 6, Role::Queen);
    rank.insert(light.min(dark), Role::Bishop);
    rank.insert(light.max(dark), Role::Bishop);
    std::array::from_fn(|file| rank[file])
}

impl Position {
    /// The Chess960 start with this number, from 0 to 959; larger numbers wrap. The standard array is 518.
    pub fn chess960(number: u16) -> Self {
        Self::from_checked(&Setup::start_array(number))
    }

    /// A position of just these men, with no castling or en passant. `None` if two share a square or it is impossible.
    pub(crate) fn from_men(men: impl IntoIterator<Item = (Piece, Square)>, turn: Color) -> Option<Self> {
        let mut board = Board::EMPTY;
        for (piece, square) in men {
            if board.occupied().contains(square) {
                return None;
            }
            board.put(piece, square);
        }
        Setup::of(board, turn).into_position().ok()
    }
}
