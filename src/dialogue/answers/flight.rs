//! Why a king can or can't get away, square by square, and why a piece that may move had better not.

use super::{Answer, Query};
use crate::{
    chess::{Bitboard, Color, Move, Position, Refusal, Role, Square, attacks},
    dialogue::Guidance,
    insight::Fact,
    language::{Aspect, Form},
};

/// Every way out that a king might have.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub king: Square,
    pub checkers: Bitboard,
    /// The squares beside it that its own men stand on.
    pub own: Bitboard,
    /// Each enemy piece with the squares beside the king that are put down to it. No square is listed twice.
    pub covered: Vec<(Square, Bitboard)>,
    pub free: Bitboard,
    /// The captures and blocks that answer the check.
    pub answers: Vec<Move>,
    /// The men that would have such an answer, but for a pin.
    pub pinned: Bitboard,
}

impl Flight {
    pub fn of(position: &Position, color: Color) -> Self {
        let king = position.king(color);
        let checkers = position.attackers(king, !color, position.occupied());
        let own = attacks::king(king) & position.by_color(color);
        // A line of attack runs on through the square that the king leaves.
        let guards = |square| position.attackers(square, !color, position.occupied().without(king));
        let (mut free, mut covered) = (attacks::king(king) & !own, Vec::new());
        loop {
            let share = |by: Square| free.filter(|square| guards(square).contains(by));
            let shares = position.by_color(!color).into_iter().map(|by| (by, share(by)));
            match shares.max_by_key(|&(by, squares)| (squares.count(), checkers.contains(by))) {
                Some((by, squares)) if squares.any() => {
                    covered.push((by, squares));
                    free &= !squares;
                }
                _ => break,
            }
        }
        let answers = position.legal_moves().into_iter().filter(|mv| checkers.any() && mv.from() != king).collect();
        let pinned = checkers.single().map_or(Bitboard::EMPTY, |checker| {
            position.pinned().filter(|from| would_answer(position, from, checker, attacks::between(king, checker)))
        });
        Self { king, checkers, own, covered, free, answers, pinned }
    }
}

fn would_answer(position: &Position, from: Square, checker: Square, line: Bitboard) -> bool {
    let steps = match position.piece_at(from) {
        Some(piece) if piece.role == Role::Pawn => {
            let one = from.bitboard().forward(piece.color) & !position.occupied();
            if from.rank_for(piece.color) == 1 { one | one.forward(piece.color) } else { one }
        }
        _ => position.attacks_from(from),
    };
    position.attacks_from(from).contains(checker) || (steps & line).any()
}

/// The question asks why it is mate or isn't, or looks for a way out of a mate.
pub fn is_wanted(query: &Query) -> bool {
    let position = query.position();
    match query.aspect {
        Aspect::Escape => true,
        Aspect::Checkmate => position.is_check() && query.form == Form::Open,
        Aspect::Moves | Aspect::SafeMoves | Aspect::Blocks | Aspect::Captures | Aspect::Rescue => {
            position.is_checkmate()
                && query.side.is_none_or(|side| side == position.turn())
                && query.moves().iter().flat_map(|it| &it.0).all(|it| it.castling.is_none())
        }
        _ => false,
    }
}

pub fn answer(query: &Query) -> Answer {
    let position = query.position();
    // Whichever piece or square was named, the account covers it.
    let (subject, _) = (query.subject(), query.object());
    let named = query.side.or(subject.and_then(|it| it.color)).filter(|_| !position.is_check());
    let flight = Flight::of(position, named.unwrap_or(position.turn()));
    let is_mate = position.is_checkmate();
    let holds = if query.aspect == Aspect::Checkmate { is_mate } else { flight.free.any() };
    let mut answer = Answer { holds: Some(holds), piece: Some(flight.king), ..Answer::default() };
    answer.illegal = (is_mate && query.aspect.intent() == "legal_moves").then_some(Refusal::GameOver);
    answer.claim(position.is_check().then(|| Fact::attackers_of(position, flight.king, !position.turn())));
    answer.say(Guidance::Flight(*position, flight));
    answer
}

/// "May I move my knight?" deserves more than a yes when the queen stands behind it.
pub fn with_pin_warning(query: &Query, mut answer: Answer) -> Answer {
    let position = query.position();
    let asks_leave = query.aspect == Aspect::Moves && query.form == Form::YesNo && answer.holds == Some(true);
    let movers = answer.attempt.iter().flat_map(|it| &it.0).flat_map(|it| it.movers(position));
    let movers: Bitboard = movers.filter(|_| asks_leave).collect();
    let mut pins = movers.into_iter().filter_map(|piece| Fact::pin_on(position, piece));
    if let Some(pin) = pins.next().filter(|_| movers.count() <= 2)
        && let [by, piece, behind] = *pin.squares()
        && position.role_at(behind) != Some(Role::King)
    {
        answer.say(Guidance::Shielding { position: *position, by, piece, behind });
        answer.claim(Some(pin));
    }
    answer
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flight(fen: &str) -> Flight {
        let position = Position::from_fen(fen).unwrap().0;
        Flight::of(&position, position.turn())
    }

    fn names(squares: Bitboard) -> String {
        squares.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_square_behind_the_king_is_covered_through_it() {
        let flight = flight("R5k1/5ppp/8/8/8/8/8/4K3 b - -");
        assert_eq!((names(flight.own), names(flight.covered[0].1)), ("f7 g7 h7".into(), "f8 h8".into()));
        assert!(flight.free.is_empty() && flight.answers.is_empty());
    }

    #[test]
    fn a_pinned_defender_is_named() {
        assert_eq!(names(flight("r1bqkb1r/pp1npppp/2pN1n2/8/3P4/8/PPP1QPPP/R1B1KBNR b KQkq -").pinned), "e7");
    }

    #[test]
    fn the_free_squares_are_the_kings_legal_moves() {
        let mut position = Position::default();
        for ply in 0..300 {
            let (moves, flight) = (position.legal_moves(), Flight::of(&position, position.turn()));
            let steps = moves.iter().filter(|mv| mv.from() == flight.king && !mv.is_castle());
            assert_eq!(flight.free, steps.map(|mv| mv.to()).collect(), "{}", position.fen());
            let Some(&mv) = moves.get(ply * 7 % moves.len().max(1)) else { break };
            position = position.play(mv);
        }
    }
}
