//! A board to be drawn, and its plainest drawing.

use crate::chess::{Bitboard, Color, Game, Move, Piece, Position, Role, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub position: Position,
    /// The side at the bottom.
    pub seat: Color,
    pub last_move: Option<Move>,
    /// The squares spoken of.
    pub marked: Bitboard,
    /// The men that White and Black have captured, the dearest first.
    pub captured_by: [Vec<Role>; 2],
}

impl Diagram {
    pub fn of_position(position: Position, seat: Color) -> Self {
        Self { position, seat, last_move: None, marked: Bitboard::EMPTY, captured_by: Default::default() }
    }

    pub fn of_game(game: &Game, seat: Color) -> Self {
        Self {
            last_move: game.moves().last().copied(),
            captured_by: Color::ALL.map(|color| game.captured_by(color)),
            ..Self::of_position(*game.position(), seat)
        }
    }

    /// The squares as the seat sees them, the top row first.
    pub fn rows(&self) -> [[Square; 8]; 8] {
        let seen = |index: usize| self.seat.rank(index as u8);
        std::array::from_fn(|row| std::array::from_fn(|column| Square::new(seen(column), seen(7 - row))))
    }

    /// The squares that the last move left and reached.
    pub fn moved(&self) -> Bitboard {
        self.last_move.map_or(Bitboard::EMPTY, |mv| mv.from().bitboard() | mv.destination().bitboard())
    }

    /// The king, if it is in check.
    pub fn checked(&self) -> Option<Square> {
        self.position.is_check().then(|| self.position.king(self.position.turn()))
    }

    /// ASCII: capitals for White, `[ ]` round the last move, `! !` round a check and `( )` round marked squares.
    pub fn lettered(&self) -> String {
        let rows = self.rows();
        let mut lines: Vec<String> = rows
            .iter()
            .map(|row| format!("{} {}", row[0].rank_digit(), row.map(|square| self.lettered_square(square)).concat()))
            .collect();
        for (line, taker) in [(0, !self.seat), (7, self.seat)] {
            let captured = self.captured_by[taker.index()].iter().map(|&role| Piece { color: !taker, role }.letter());
            lines[line].extend(std::iter::once(' ').chain(captured));
        }
        lines.push(format!("  {}", rows[0].map(|square| format!(" {} ", square.file_letter())).concat()));
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn lettered_square(&self, square: Square) -> String {
        let man = self.position.piece_at(square).map_or('.', Piece::letter);
        if self.checked() == Some(square) {
            format!("!{man}!")
        } else if self.moved().contains(square) {
            format!("[{man}]")
        } else if self.marked.contains(square) {
            format!("({man})")
        } else {
            format!(" {man} ")
        }
    }
}
