//! Puzzles: a mistake, and the one way to punish it.

mod choice;
mod record;
mod theme;

pub use choice::Wanted;
pub use record::{RECORD_BYTES, Record};
pub use theme::{Theme, Themes};

use crate::chess::{Game, Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    start: Position,
    /// The other side's move, and then the solution. All are legal, and the last is the solver's.
    moves: Vec<Move>,
    pub rating: u16,
    pub themes: Themes,
}

impl Puzzle {
    /// `None` unless the moves are legal, and the first is followed by a solution that ends with the solver's move.
    pub fn new(start: Position, moves: Vec<Move>, rating: u16, themes: Themes) -> Option<Self> {
        moves.iter().try_fold(start, |position, &mv| position.try_play(mv))?;
        (!moves.is_empty() && moves.len().is_multiple_of(2)).then_some(Self { start, moves, rating, themes })
    }

    /// From a FEN, and moves in coordinates.
    pub fn of_text(fen: &str, moves: &str, rating: u16, themes: Themes) -> Option<Self> {
        let start: Position = fen.parse().ok()?;
        let mut position = start;
        let read = |uci| position.parse_uci(uci).inspect(|&mv| position = position.play(mv));
        Self::new(start, moves.split_whitespace().map(read).collect::<Option<_>>()?, rating, themes)
    }

    /// The FEN and the moves for [`of_text`](Self::of_text).
    pub fn text(&self) -> (String, String) {
        let moves: Vec<String> = self.plies().map(|(position, mv)| position.uci(mv)).collect();
        (self.start.fen(), moves.join(" "))
    }

    /// From a row of Lichess's puzzle database: `PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes`.
    pub fn of_row(row: &str) -> Option<Self> {
        let mut fields = row.split(',').map(|field| field.trim().trim_matches('"'));
        let (fen, moves, rating) = (fields.nth(1)?, fields.next()?, fields.next()?.parse().ok()?);
        let themes = fields.nth(3).unwrap_or_default().split(' ').filter_map(Theme::of_lichess).collect();
        Self::of_text(fen, moves, rating, themes)
    }

    /// The position to be solved.
    pub fn position(&self) -> Position {
        self.start.play(self.moves[0])
    }

    /// The same, with the move that led to it.
    pub fn board(&self) -> Game {
        let mut game = Game::new(self.start);
        _ = game.record(self.moves[0]);
        game
    }

    /// The solver's moves, and the answers between them.
    pub fn solution(&self) -> &[Move] {
        &self.moves[1..]
    }

    fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start, |position, &mv| Some((std::mem::replace(position, position.play(mv)), mv)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROW: &str = "a1,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 30,a2b2 d1d8,640,80,95,100,backRankMate mateIn1 short,,";

    #[test]
    fn a_row_survives_packing() {
        let puzzle = Puzzle::of_row(ROW).unwrap();
        assert_eq!(Vec::from_iter(puzzle.themes.iter()), [Theme::MateIn1, Theme::BackRankMate]);
        assert_eq!((puzzle.rating, puzzle.position().san(puzzle.solution()[0])), (640, "Rd8#".to_owned()));
        assert_eq!(Record::of(&puzzle).unwrap().puzzle(), Some(puzzle));
    }

    #[test]
    fn a_faulty_row_is_no_puzzle() {
        for (part, fault) in [("d1d8", "d1e8"), (" d1d8", ""), ("640", "hard"), ("6k1", "8"), (ROW, "PuzzleId,FEN")] {
            assert_eq!(Puzzle::of_row(&ROW.replace(part, fault)), None, "{fault}");
        }
    }
}
