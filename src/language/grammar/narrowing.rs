//! Chooses among the moves that fit a draft, by the words that compare them.

use super::{Draft, Perspective, draft::Goal, phrase::Pick};
use crate::chess::{Bitboard, Move, MovePattern, Position, Role, Square, pattern::Step};

impl Draft {
    /// Applies what can only be said of a move beside its rivals: "the left one", "towards the centre".
    pub(super) fn narrowed(&self, pattern: MovePattern, view: &Perspective) -> MovePattern {
        let mut moves = pattern.candidates(view.position);
        let all = moves.len();
        if let Some(pick) = self.mover.and_then(|it| it.pick).filter(|_| self.picks_among_candidates()) {
            let picked = pick.among(squares(&moves, Move::from), view.mover);
            moves.retain(|mv| picked.contains(mv.from()));
        }
        if !self.names_square() {
            self.keep_those_that_fit(&mut moves, view);
        }
        if moves.len() == all {
            return pattern;
        }
        let from = if moves.is_empty() { pattern.from } else { squares(&moves, Move::from) };
        MovePattern { from, to: squares(&moves, Move::to), ..pattern }
    }

    /// Keeps the best of some offered moves by the words that compare: "left", "two squares", "the one with check".
    pub fn compare(&self, moves: &mut Vec<Move>, view: &Perspective) {
        let pick = self.mover.and_then(|it| it.pick).or(self.wing.map(Pick::Towards));
        if let Some(pick) = pick {
            let square_of = if squares(moves, Move::from).several() { Move::from } else { Move::to };
            let picked = pick.among(squares(moves, square_of), view.mover);
            moves.retain(|&mv| picked.contains(square_of(mv)));
        }
        let step = Step { right: None, ..self.step(Some(Role::Knight)) };
        let pattern = MovePattern { step, effects: self.effects.clone(), ..MovePattern::default() };
        moves.retain(|&mv| mv.is_castle() || self.names_square() || pattern.fits(view.position, mv));
        self.keep_those_that_fit(moves, view);
    }

    fn keep_those_that_fit(&self, moves: &mut Vec<Move>, view: &Perspective) {
        let position = view.position;
        if let [Some(first), Some(second)] = self.path.counts {
            let files = if self.path.sideways_first { first } else { second };
            moves.retain(|mv| mv.from().file().abs_diff(mv.to().file()) == files);
        }
        match self.goal {
            Some(Goal::Centre) => keep_least(moves, off_centre),
            Some(Goal::Outwards) => keep_least(moves, |mv| u8::MAX - off_centre(mv)),
            Some(Goal::Farthest) if self.to.is_none() => keep_least(moves, |mv| 8 - mv.from().distance(mv.to())),
            Some(Goal::Home) => {
                moves.retain(|mv| Position::default().piece_at(mv.to()) == position.piece_at(mv.from()))
            }
            Some(Goal::NoCapture) => moves.retain(|&mv| position.victim(mv).is_none()),
            Some(Goal::CameFrom) => moves.retain(|mv| came_from(mv.from(), view) == Some(mv.to())),
            _ => {}
        }
    }
}

/// How far from the centre a move ends, as the crow flies. Of two moves to one square, the one from further out goes towards it.
fn off_centre(mv: Move) -> u8 {
    let outwards = (2 * mv.to().file()).abs_diff(7) > (2 * mv.from().file()).abs_diff(7);
    let squared = |line: u8| (2 * line).abs_diff(7).pow(2);
    2 * (squared(mv.to().file()) + squared(mv.to().rank())) + u8::from(outwards && mv.from().distance(mv.to()) == 1)
}

fn came_from(square: Square, view: &Perspective) -> Option<Square> {
    view.game.moves().iter().rfind(|mv| mv.destination() == square).map(|mv| mv.from())
}

fn keep_least(moves: &mut Vec<Move>, cost: impl Fn(Move) -> u8) {
    let least = moves.iter().map(|&mv| cost(mv)).min();
    moves.retain(|&mv| Some(cost(mv)) == least);
}

fn squares(moves: &[Move], square_of: impl Fn(Move) -> Square) -> Bitboard {
    moves.iter().fold(Bitboard::EMPTY, |all, &mv| all | square_of(mv).bitboard())
}
