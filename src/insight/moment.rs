//! A position together with as much of its past as analysis needs.

use super::board::victim_square;
use crate::chess::{Game, Move, Position, Square};

/// No repetition reaches back further, and no run of captures.
const PLIES_REMEMBERED: usize = 100;

#[derive(Clone, Debug)]
pub struct Moment {
    position: Position,
    /// The positions since the last capture or pawn move, oldest first.
    earlier: Vec<u64>,
    last: Option<(Position, Move)>,
    /// The position before the run of captures that led here; this one, after a quiet move.
    calm: Position,
}

impl Moment {
    pub fn new(position: Position) -> Moment {
        Moment { position, earlier: Vec::new(), last: None, calm: position }
    }

    /// The game as it stood after `plies` of its moves.
    pub fn in_game(game: &Game, plies: usize) -> Moment {
        let first = plies.saturating_sub(PLIES_REMEMBERED);
        Moment::new(game.positions()[first]).along(&game.moves()[first..plies])
    }

    /// The game as it stands.
    pub fn of(game: &Game) -> Moment {
        Moment::in_game(game, game.moves().len())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn after(&self, mv: Move) -> Moment {
        self.along(&[mv])
    }

    pub fn along(&self, line: &[Move]) -> Moment {
        let mut moment = self.clone();
        line.iter().for_each(|&mv| moment.advance(mv));
        moment
    }

    fn advance(&mut self, mv: Move) {
        let before = self.position;
        self.position = before.play(mv);
        self.last = Some((before, mv));
        self.earlier.push(before.hash());
        if self.position.halfmove_clock() == 0 {
            self.earlier.clear();
        }
        if before.victim(mv).is_none() {
            self.calm = self.position;
        }
    }

    /// The same board with the other side to move, unless the side to move is in check.
    pub(super) fn passed(&self) -> Option<Moment> {
        self.position.pass().map(Moment::new)
    }

    /// A game that ends here, with the last move if that is known.
    pub(super) fn as_game(&self) -> Game {
        let with_last = self.last.and_then(|(before, mv)| {
            let mut game = Game::new(before);
            game.play(mv).ok().map(|()| game)
        });
        with_last.unwrap_or_else(|| Game::new(self.position))
    }

    pub(super) fn earlier(&self) -> &[u64] {
        &self.earlier
    }

    pub(super) fn is_repetition(&self) -> bool {
        self.earlier.contains(&self.position.hash())
    }

    /// Where the piece that has just captured stands.
    pub(super) fn just_captured_on(&self) -> Option<Square> {
        self.last.and_then(|(before, mv)| victim_square(&before, mv).map(|_| mv.to()))
    }

    /// The position to count gains from: taking back what was just lost wins nothing.
    pub(super) fn baseline(&self) -> &Position {
        let side = self.position.turn();
        if self.calm.material_lead(side) > self.position.material_lead(side) { &self.calm } else { &self.position }
    }
}
