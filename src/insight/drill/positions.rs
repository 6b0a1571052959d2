//! Positions for the drills, drawn at random and kept only if they teach what they should.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::{can_capture, moves_to_mate};
use crate::chess::{Color, Piece, Position, Role, Square};
use crate::engine::{Score, exact_score};
use crate::insight::profit;
use crate::knowledge::Drill;

/// A mate nearer than this, in moves, takes no technique.
const SHORTEST_MATE: u32 = 7;

/// A file and a rank, from 0, as the user sees them.
type Spot = (i8, i8);

/// The user is to move, and wins or draws as the drill says.
pub fn drill_position(drill: Drill, user: Color, rng: &mut impl Rng) -> Position {
    loop {
        if let Some(position) = draw(drill, user, rng).filter(|it| is_instructive(drill, it)) {
            return position;
        }
    }
}

fn draw(drill: Drill, user: Color, rng: &mut impl Rng) -> Option<Position> {
    let [own, others] = drill.material().map(|roles| [&[Role::King], roles].concat());
    let pieces = own.iter().map(|&role| Piece { color: user, role });
    let pieces = pieces.chain(others.iter().map(|&role| Piece { color: !user, role }));
    let corner = Square::new(if rng.random() { 7 } else { 0 }, user.rank(0));
    let [right, up] = [corner.file(), corner.rank()].map(|edge| if edge == 0 { 1 } else { -1 });
    let squares = spots(drill, rng).into_iter().map(|(file, rank)| corner.offset(file * right, rank * up));
    Position::from_men(pieces.zip(squares.collect::<Option<Vec<_>>>()?), user)
}

/// In the order of [`Drill::material`], each side's king first.
fn spots(drill: Drill, rng: &mut impl Rng) -> Vec<Spot> {
    let mut any = |range: RangeInclusive<i8>| rng.random_range(range);
    match drill {
        Drill::PawnWin => {
            let (file, rank) = (any(1..=3), any(1..=3));
            vec![(file + any(-2..=2), rank + any(-1..=1)), (file, rank), (file + any(-2..=3), any(5..=7))]
        }
        Drill::PawnDraw => {
            let (file, rank) = (any(1..=3), any(3..=5));
            vec![(file + any(-1..=1), any(0..=2)), (file + any(-1..=1), rank + any(0..=1)), (file, rank)]
        }
        // A rook's or a bishop's pawn would draw.
        Drill::QueenAgainstPawn => {
            let file = 1 + 2 * any(0..=1);
            vec![(any(0..=7), any(6..=7)), (any(0..=7), any(4..=7)), (file + 2 * any(0..=1) - 1, 1), (file, 1)]
        }
        Drill::Lucena => {
            let file = any(1..=4);
            vec![(file, 7), (file + 1, 0), (file, 6), (file + 2, any(6..=7)), (file - 1, any(1..=2))]
        }
        Drill::Philidor => {
            let file = any(2..=4);
            vec![(file, 0), (any(0..=1), any(5..=7)), (file + 2 * any(0..=1) - 1, 3), (any(6..=7), 1), (file, 3)]
        }
        _ => {
            let own = drill.material()[0].len() + 1;
            let mut spots: Vec<Spot> = (0..own).map(|_| (any(0..=7), any(0..=2))).collect();
            spots.push((any(2..=5), any(3..=5)));
            spots
        }
    }
}

fn is_instructive(drill: Drill, position: &Position) -> bool {
    let moves = position.legal_moves();
    if can_capture(position) || position.pass().is_none_or(|passed| can_capture(&passed)) {
        return false;
    }
    let result = |position: &Position| exact_score(position).map(|score| score.cmp(&Score::DRAW));
    let keeping =
        || moves.iter().filter(|&&mv| result(&position.play(mv)) == result(position).map(|it| it.reverse())).count();
    let is_long_win = || moves_to_mate(position).is_some_and(|moves| moves >= SHORTEST_MATE);
    match drill {
        Drill::Ladder | Drill::Lucena | Drill::Philidor => true,
        Drill::QueenAgainstPawn => moves.iter().any(|&mv| position.play(mv).is_check() && profit(position, mv) >= 0),
        Drill::PawnWin => is_long_win() && 2 * keeping() <= moves.len(),
        Drill::PawnDraw => exact_score(position) == Some(Score::DRAW) && keeping() < moves.len(),
        _ => is_long_win(),
    }
}
