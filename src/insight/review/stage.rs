//! The opening, the middlegame and the ending of a game.

use std::ops::Range;

use super::Review;
use crate::chess::{Color, Position};
use crate::insight::structure::{is_endgame, officers};

/// The opening is over after this move, or once this many pieces or fewer are left.
const LAST_OPENING_MOVE: u32 = 12;
const MIDDLEGAME_PIECES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum GameStage {
    Opening,
    Middlegame,
    Ending,
}

impl GameStage {
    pub const ALL: [GameStage; 3] = [GameStage::Opening, GameStage::Middlegame, GameStage::Ending];

    pub(in crate::insight) fn of(position: &Position) -> GameStage {
        let pieces = (officers(position, Color::White) | officers(position, Color::Black)).count();
        match () {
            () if is_endgame(position) => GameStage::Ending,
            () if position.fullmove_number() > LAST_OPENING_MOVE || pieces <= MIDDLEGAME_PIECES => {
                GameStage::Middlegame
            }
            () => GameStage::Opening,
        }
    }
}

impl Review {
    /// The plies of a stage, which may be none. A promotion doesn't take the game back to an earlier one.
    pub fn plies_of(&self, stage: GameStage) -> Range<usize> {
        let first = |is_reached: &dyn Fn(GameStage) -> bool| {
            self.moves.iter().position(|it| is_reached(GameStage::of(&it.before))).unwrap_or(self.moves.len())
        };
        first(&|it| it >= stage)..first(&|it| it > stage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_ends_with_the_moves_or_with_the_pieces() {
        let stage = |fen: &str| GameStage::of(&fen.parse().unwrap());
        assert_eq!(stage("r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 12"), GameStage::Opening);
        assert_eq!(stage("r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 13"), GameStage::Middlegame);
        assert_eq!(stage("r1bq1rk1/pp2bppp/4p3/8/3P4/3B4/PP3PPP/R1BQ1RK1 w - - 0 11"), GameStage::Middlegame);
        assert_eq!(stage("r4rk1/pp2bppp/4p3/8/3P4/3B4/PP3PPP/R4RK1 w - - 0 11"), GameStage::Ending);
    }
}
