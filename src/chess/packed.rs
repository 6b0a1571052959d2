//! A position of standard chess in 25 bytes: the occupied squares, half a byte for each piece, and the move's number.

use super::{Color, Piece, Position, Role, Square, board::Board, setup::Setup};

pub const BYTES: usize = 25;

// The codes after the twelve pieces' carry the rest of the state.
const CASTLING_ROOK: u8 = 12;
const PAWN_JUST_ADVANCED: u8 = 13;
const BLACK_KING_TO_MOVE: u8 = 14;

impl Position {
    /// The halfmove clock is left out, and the move's number stops at 255. `None` for Chess960.
    pub(crate) fn packed(&self) -> Option<[u8; BYTES]> {
        let advanced = self.en_passant().and_then(|passed| passed.offset(0, -self.turn().forward().signum()));
        let mut bytes = [0; BYTES];
        for (index, square) in self.occupied().into_iter().enumerate() {
            let code = match self.piece_at(square)? {
                _ if self.castling_rooks().contains(square) => CASTLING_ROOK,
                _ if advanced == Some(square) => PAWN_JUST_ADVANCED,
                Piece { color: Color::Black, role: Role::King } if self.turn() == Color::Black => BLACK_KING_TO_MOVE,
                Piece { color, role } => (6 * color.index() + role.index()) as u8,
            };
            bytes[square.index() / 8] |= 1 << square.file();
            bytes[8 + index / 2] |= code << (index % 2 * 4);
        }
        bytes[BYTES - 1] = self.fullmove_number().try_into().unwrap_or(u8::MAX);
        (!self.is_chess960()).then_some(bytes)
    }

    /// `None` for bytes that [`packed`](Self::packed) can't have given.
    pub(crate) fn unpacked(bytes: &[u8; BYTES]) -> Option<Self> {
        let mut setup = Setup::of(Board::EMPTY, Color::White);
        setup.fullmove_number = bytes[BYTES - 1].max(1).into();
        let occupied = Square::all().filter(|square| bytes[square.index() / 8] >> square.file() & 1 == 1);
        for (index, square) in occupied.enumerate() {
            let owner = if square.rank() < 4 { Color::White } else { Color::Black };
            let piece = match bytes[8..BYTES - 1].get(index / 2)? >> (index % 2 * 4) & 15 {
                CASTLING_ROOK if square.rank_for(owner) == 0 && [0, 7].contains(&square.file()) => {
                    setup.castling_rooks |= square.bitboard();
                    Piece { color: owner, role: Role::Rook }
                }
                PAWN_JUST_ADVANCED if square.rank_for(owner) == 3 => {
                    setup.passed_square = square.offset(0, -owner.forward().signum());
                    Piece { color: owner, role: Role::Pawn }
                }
                BLACK_KING_TO_MOVE => {
                    setup.turn = Color::Black;
                    Piece { color: Color::Black, role: Role::King }
                }
                code => {
                    Piece { color: *Color::ALL.get(usize::from(code / 6))?, role: Role::ALL[usize::from(code % 6)] }
                }
            };
            setup.board.put(piece, square);
        }
        let is_at_home = |rook: Square| {
            let king = setup.board.piece_at(Square::new(4, rook.rank()));
            king.is_some_and(|king| king.role == Role::King && rook.rank_for(king.color) == 0)
        };
        let was_passed = |square: Square| square.rank_for(setup.turn) == 5 && setup.board.piece_at(square).is_none();
        let holds = setup.castling_rooks.into_iter().all(is_at_home) && setup.passed_square.is_none_or(was_passed);
        setup.into_position().ok().filter(|_| holds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_comes_back_whole() {
        for fen in [
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 40",
            "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 200",
        ] {
            let packed = fen.parse::<Position>().unwrap().packed().unwrap();
            assert_eq!(Position::unpacked(&packed).unwrap().fen(), fen);
        }
    }

    #[test]
    fn damaged_bytes_give_a_playable_position_or_none() {
        let packed = "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 40".parse::<Position>().unwrap().packed().unwrap();
        for (at, byte) in (0..BYTES).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
            let mut bytes = packed;
            bytes[at] = byte;
            if let Some(position) = Position::unpacked(&bytes) {
                assert_eq!(position.fen().parse::<Position>().unwrap().fen(), position.fen());
            }
        }
    }
}
