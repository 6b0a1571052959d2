//! A lesson's positions: one to look at, and one to solve.

use serde::Deserialize;

use crate::chess::{Bitboard, Game, Move, Position, Square};

const REPLAYED: &str = "the tests replay every example";

/// A diagram with its caption.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// The starting position if absent.
    fen: Option<String>,
    #[serde(default)]
    moves: String,
    /// The square of a piece whose reach is marked.
    reach_of: Option<String>,
    pub caption: String,
}

impl Example {
    /// The moves that lead to the position shown.
    pub fn game(&self) -> Game {
        replay(start(self.fen.as_deref()), &self.moves)
    }

    /// The squares to mark.
    pub fn marked(&self) -> Bitboard {
        let Some(square) = &self.reach_of else { return Bitboard::EMPTY };
        let square: Square = square.parse().expect(REPLAYED);
        let shown = *self.game().position();
        let owner = shown.piece_at(square).expect(REPLAYED).color;
        let to_move = if owner == shown.turn() { shown } else { shown.pass().expect(REPLAYED) };
        to_move.legal_moves().into_iter().filter(|mv| mv.from() == square).map(Move::to).collect()
    }
}

/// One move to find.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    fen: Option<String>,
    pub task: String,
    solutions: Vec<String>,
    pub hint: String,
    /// Said once the solution is on the board.
    pub moral: String,
}

impl Exercise {
    pub fn position(&self) -> Position {
        start(self.fen.as_deref())
    }

    /// Every move that does the task; never empty.
    pub fn solutions(&self) -> Vec<Move> {
        let position = self.position();
        self.solutions.iter().map(|san| position.parse_san(san).expect(REPLAYED)).collect()
    }
}

fn start(fen: Option<&str>) -> Position {
    fen.map_or_else(Position::default, |fen| Position::from_fen(fen).expect(REPLAYED).0)
}

/// Plays moves that were written in the YAML.
pub(super) fn replay(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for san in moves.split_whitespace() {
        let mv = game.position().parse_san(san).expect(REPLAYED);
        game.play(mv).expect(REPLAYED);
    }
    game
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;
    use crate::knowledge::Topic;

    fn written(game: &Game) -> String {
        game.plies().map(|(position, mv)| position.san(mv)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn diagrams_replay_with_their_checks_and_mates_as_written() {
        for example in Topic::all().filter_map(Topic::example) {
            let game = example.game();
            assert_eq!(written(&game), example.moves);
            assert_eq!(example.marked().any(), example.reach_of.is_some(), "{}", example.caption);
            assert_eq!(game.position().is_stalemate(), example.caption.contains("stalemate"), "{}", example.caption);
        }
    }

    #[test]
    fn solutions_are_legal_and_where_one_mates_every_mate_is_listed() {
        for exercise in Topic::all().filter_map(Topic::exercise) {
            let (position, solutions) = (exercise.position(), exercise.solutions());
            assert_eq!(solutions.iter().map(|&mv| position.san(mv)).collect::<Vec<_>>(), exercise.solutions);
            let mates: Vec<Move> =
                position.legal_moves().into_iter().filter(|&mv| position.play(mv).is_checkmate()).collect();
            assert!(!solutions.is_empty() && (mates.is_empty() || mates == solutions), "{}", exercise.task);
        }
    }

    #[test]
    fn lines_quoted_in_answers_replay() {
        let line = Regex::new(r"\b1\. (?:(?:\d\.|[KQRBN]?x?[a-h][1-8][+#]?) ?)+").unwrap();
        let texts = Topic::all().flat_map(Topic::answers).map(|entry| &entry.say);
        let quoted: Vec<&str> = texts.flat_map(|text| line.find_iter(text)).map(|found| found.as_str()).collect();
        assert!(!quoted.is_empty());
        for line in quoted {
            let moves = line.split_whitespace().filter(|word| !word.ends_with('.')).collect::<Vec<_>>().join(" ");
            assert_eq!(written(&replay(Position::default(), &moves)), moves);
        }
    }
}
