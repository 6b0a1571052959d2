//! Forsyth-Edwards Notation, with the X-FEN and Shredder spellings of Chess960's castling rights.

use std::str::FromStr;

use super::{
    Bitboard, Color, ImpossiblePosition, Piece, Position, Role, Square, Wing, board::Board, setup::Setup,
    square::parse_file,
};

/// Why a FEN was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    #[error("the board needs 8 ranks separated by \"/\", but has {0}")]
    RankCount(usize),
    #[error("rank {0} does not add up to 8 squares")]
    RankLength(u8),
    #[error("{0:?} is not a piece; the letters are K, Q, R, B, N and P")]
    UnknownPiece(char),
    #[error("the side to move must be \"w\" or \"b\"")]
    Turn,
    #[error("the castling rights must be \"-\", or letters from KQkq, or the rooks' files")]
    Castling,
    #[error("the en passant field must be \"-\" or a square")]
    EnPassant,
    #[error("the move counters must be whole numbers from 0 to {LARGEST_COUNTER}")]
    Counter,
    #[error("there is more text after the sixth field")]
    ExtraFields,
    #[error("the position is impossible: {0}")]
    Impossible(#[from] ImpossiblePosition),
}

/// Something put right in a FEN that was accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenRepair {
    /// Fields were missing and got their defaults.
    MissingFields,
    /// A castling right was dropped because its king or rook is not at home.
    CastlingDropped,
    /// The en passant square was dropped because no pawn can just have passed it.
    EnPassantDropped,
    /// Move 0 became move 1.
    MoveNumberRaised,
}

const LARGEST_COUNTER: u32 = 1_000_000;

impl Position {
    /// Reads a FEN, and tells what had to be repaired. Castling rights given as files, or as `KQkq` with a shuffled
    /// back rank, mean Chess960. It may be in a link, be an EPD line, or give the side to move in words.
    ///
    /// ```
    /// use chessbot::chess::{FenRepair, Position};
    ///
    /// let (position, repairs) = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1")?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// assert_eq!(repairs, [FenRepair::CastlingDropped]);
    /// # Ok::<(), chessbot::chess::FenError>(())
    /// ```
    pub fn from_fen(fen: &str) -> Result<(Self, Vec<FenRepair>), FenError> {
        Self::from_variant_fen(&super::loose_fen::tidy(fen), false)
    }

    /// As [`from_fen`](Self::from_fen). Where the game is known to be Chess960, `KQkq` name the outermost rooks.
    pub(crate) fn from_variant_fen(fen: &str, chess960: bool) -> Result<(Self, Vec<FenRepair>), FenError> {
        let fields: Vec<&str> = fen.split_whitespace().take(7).collect();
        let field = |index: usize, default| fields.get(index).copied().unwrap_or(default);
        let board = read_board(field(0, ""))?;
        let turn = match field(1, "w") {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(FenError::Turn),
        };
        let mut setup = Setup { chess960, ..Setup::of(board, turn) };
        let castling_held = read_castling(field(2, "-"), &mut setup)?;
        let en_passant_held = read_en_passant(field(3, "-"), &mut setup)?;
        setup.halfmove_clock = read_counter(field(4, "0"))?;
        let move_number = read_counter(field(5, "1"))?;
        setup.fullmove_number = move_number.max(1);
        if fields.len() > 6 {
            return Err(FenError::ExtraFields);
        }
        let repairs = [
            (fields.len() < 6, FenRepair::MissingFields),
            (!castling_held, FenRepair::CastlingDropped),
            (!en_passant_held, FenRepair::EnPassantDropped),
            (move_number == 0, FenRepair::MoveNumberRaised),
        ];
        Ok((setup.into_position()?, repairs.into_iter().filter_map(|(made, repair)| made.then_some(repair)).collect()))
    }

    /// The FEN. It has an en passant square only where that capture is legal, and in Chess960 the rooks' files.
    pub fn fen(&self) -> String {
        let ranks: Vec<String> = (0..8).rev().map(|rank| self.fen_rank(rank)).collect();
        format!(
            "{} {} {} {} {} {}",
            ranks.join("/"),
            self.turn().pick('w', 'b'),
            self.fen_castling(),
            self.en_passant().map_or("-".to_owned(), |square| square.to_string()),
            self.halfmove_clock(),
            self.fullmove_number()
        )
    }

    fn fen_rank(&self, rank: u8) -> String {
        let squares: [Option<Piece>; 8] = std::array::from_fn(|file| self.piece_at(Square::new(file as u8, rank)));
        let runs = squares.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter)).collect()
    }

    fn fen_castling(&self) -> String {
        let mut rights = String::new();
        for color in Color::ALL {
            for (wing, standard) in Wing::ALL.into_iter().zip(['k', 'q']) {
                if let Some(rook) = self.castling_rook(color, wing) {
                    let letter = if self.is_chess960() { rook.file_letter() } else { standard };
                    rights.push(color.pick(letter.to_ascii_uppercase(), letter));
                }
            }
        }
        if rights.is_empty() { "-".to_owned() } else { rights }
    }
}

/// Reads a FEN, making any repairs silently.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen).map(|(position, _)| position)
    }
}

fn read_board(field: &str) -> Result<Board, FenError> {
    let ranks = field.split_terminator('/');
    if ranks.clone().count() != 8 {
        return Err(FenError::RankCount(ranks.count()));
    }
    let mut board = Board::EMPTY;
    for (rank, text) in (0..8).rev().zip(ranks) {
        let mut file = 0;
        for symbol in text.chars() {
            if file >= 8 {
                return Err(FenError::RankLength(rank + 1));
            } else if let Some(empty) = symbol.to_digit(10) {
                file += empty as u8;
            } else {
                board.put(Piece::from_letter(symbol).ok_or(FenError::UnknownPiece(symbol))?, Square::new(file, rank));
                file += 1;
            }
        }
        if file != 8 {
            return Err(FenError::RankLength(rank + 1));
        }
    }
    Ok(board)
}

fn is_dash(field: &str) -> bool {
    matches!(field, "-" | "–" | "—")
}

/// Whether every right given can hold.
fn read_castling(field: &str, setup: &mut Setup) -> Result<bool, FenError> {
    if is_dash(field) {
        return Ok(true);
    }
    if !field.chars().all(|letter| "kqKQ-".contains(letter) || parse_file(letter).is_some()) {
        return Err(FenError::Castling);
    }
    setup.chess960 |= field.chars().any(|letter| parse_file(letter).is_some()) || is_shuffled(field, setup);
    let mut all_held = true;
    for letter in field.chars().filter(|&letter| letter != '-') {
        match castling_rook(letter, setup) {
            Some(rook) => setup.castling_rooks |= rook.bitboard(),
            None => all_held = false,
        }
    }
    Ok(all_held)
}

/// Whether rights given as `KQkq` are those of Chess960, and not ones left standing after a king or rook has moved.
fn is_shuffled(field: &str, setup: &Setup) -> bool {
    let letters = || field.chars().filter(|&letter| letter != '-');
    let as_960 = Setup { chess960: true, ..*setup };
    let Some(rooks) = letters().map(|letter| castling_rook(letter, &as_960)).collect::<Option<Bitboard>>() else {
        return false;
    };
    let sides = Color::ALL.into_iter().filter(|&color| (rooks & setup.board.by_color(color)).any());
    let kings: Bitboard = sides.flat_map(|color| setup.board.pieces(color, Role::King)).collect();
    let is_standard = letters().all(|letter| castling_rook(letter, setup).is_some());
    // Both sides began with the same array, in which the king stands between the rooks.
    let file_of = |letter| field.contains(letter).then(|| castling_rook(letter, &as_960).map(Square::file)).flatten();
    let rooks_match = [('K', 'k'), ('Q', 'q')]
        .into_iter()
        .all(|(white, black)| file_of(white).zip(file_of(black)).is_none_or(|(white, black)| white == black));
    let Some(king_file @ 1..=6) = kings.first().map(Square::file) else { return false };
    let kings_match = kings.into_iter().all(|king| king.file() == king_file);
    // One side's king and rook alone may as well have walked there.
    !is_standard && rooks_match && kings_match && (kings.several() || displaced_pieces(&setup.board) >= 2)
}

/// The queens, bishops and knights that stand on their own back rank, but not where standard chess has them.
fn displaced_pieces(board: &Board) -> u32 {
    let standard = Position::default();
    let displaced = |color: Color, role| {
        (board.pieces(color, role) & Bitboard::rank(color.rank(0)) & !standard.pieces(color, role)).count()
    };
    let roles = [Role::Queen, Role::Bishop, Role::Knight];
    Color::ALL.into_iter().flat_map(|color| roles.map(|role| displaced(color, role))).sum()
}

fn castling_rook(letter: char, setup: &Setup) -> Option<Square> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let home = Bitboard::rank(color.rank(0));
    let king = (setup.board.pieces(color, Role::King) & home).single()?;
    let on_wing = |rooks: Bitboard, wing| (rooks & home).filter(|rook| Wing::of(king, rook) == wing);
    let rooks = setup.board.pieces(color, Role::Rook) & home;
    let rook = match letter.to_ascii_lowercase() {
        'k' => on_wing(rooks, Wing::Kingside).last(),
        'q' => on_wing(rooks, Wing::Queenside).first(),
        file => (rooks & Bitboard::file(parse_file(file)?)).first(),
    }?;
    let at_home = setup.chess960 || king.file() == 4 && matches!(rook.file(), 0 | 7);
    let only_one = on_wing(setup.castling_rooks, Wing::of(king, rook)).without(rook).is_empty();
    (at_home && only_one).then_some(rook)
}

/// Whether the square, if any, is one that a pawn can just have passed.
fn read_en_passant(field: &str, setup: &mut Setup) -> Result<bool, FenError> {
    if is_dash(field) {
        return Ok(true);
    }
    let square: Square = field.parse().map_err(|_| FenError::EnPassant)?;
    let (turn, passed) = (setup.turn, square.bitboard());
    let held = square.rank_for(turn) == 5
        && (setup.board.occupied() & (passed | passed.forward(turn))).is_empty()
        && (setup.board.pieces(!turn, Role::Pawn) & passed.forward(!turn)).any();
    setup.passed_square = held.then_some(square);
    Ok(held)
}

fn read_counter(field: &str) -> Result<u32, FenError> {
    field.parse().ok().filter(|&count| count <= LARGEST_COUNTER).ok_or(FenError::Counter)
}
