//! What came of each move, carried back to the position before it. This sees much further than one search can.

use crate::chess::{Game, Move, Position};
use crate::engine::Line;
use crate::insight::lapse::{dropped_piece, is_rout};
use crate::insight::outcome::mating_side;
use crate::insight::{Analyst, Moment, Verdict, profit};

/// Points of winning chance by which the chosen move must disappoint before another is looked for.
const DISAPPOINTMENT: f64 = 3.0;
/// No explanation follows a line further, unless it mates.
const LONGEST_LINE: usize = 24;

/// Corrects the best line of each position, from the last to the first. A move then loses just what the score falls by.
pub(super) fn revise(lines: &mut [Line], game: &Game, analyst: &mut Analyst) {
    for (ply, &mv) in game.moves().iter().enumerate().rev() {
        let (moment, played) = (Moment::in_game(game, ply), leading_to(mv, &lines[ply + 1]));
        if lines[ply].score.mate_in().is_none() {
            lines[ply] = best_line(&lines[ply], played, &moment, analyst);
        }
    }
}

fn best_line(expected: &Line, played: Line, moment: &Moment, analyst: &mut Analyst) -> Line {
    let mv = played.moves[0];
    // However lost the game, a mate is carried back only if no other move escapes it.
    let disappoints = expected.score.winning_chance() - played.score.winning_chance() >= DISAPPOINTMENT
        || mating_side(played.score) == Some(false);
    let rival = if expected.moves.first() == Some(&mv) {
        disappoints.then(|| best_other_than(mv, moment, analyst)).flatten()
    } else {
        Some(expected.clone())
    };
    let rival = rival.map(|rival| with_equal_look(rival, &played, moment, analyst));
    rival.filter(|rival| is_better(moment.position(), rival, &played)).unwrap_or(played)
}

/// In a rout the search may think as well of giving a piece as of taking one, so there the piece decides.
fn is_better(position: &Position, rival: &Line, played: &Line) -> bool {
    let gain = |line: &Line| line.moves.first().map_or(0, |&mv| profit(position, mv).max(0));
    let took_piece = is_rout(rival.score, played.score) && gain(played) >= gain(rival) + 2;
    !took_piece && (rival.score >= played.score || dropped_piece(position, rival, played).is_some())
}

/// The move played was searched a ply further than its rival, so blame waits for the same look at that.
fn with_equal_look(rival: Line, played: &Line, moment: &Moment, analyst: &mut Analyst) -> Line {
    let blames = rival.score.mate_in().is_none() && Verdict::beside(moment.position(), &rival, played).is_error();
    match rival.moves.first() {
        Some(&best) if blames => leading_to(best, &analyst.study(&moment.after(best))),
        _ => rival,
    }
}

pub(super) fn leading_to(mv: Move, reply: &Line) -> Line {
    let length = if reply.score.mate_in().is_some() { usize::MAX } else { LONGEST_LINE };
    let moves = [mv].into_iter().chain(reply.moves.iter().copied()).take(length).collect();
    Line { score: reply.score.a_ply_earlier(), moves }
}

fn best_other_than(mv: Move, moment: &Moment, analyst: &mut Analyst) -> Option<Line> {
    let others: Vec<Move> = moment.position().legal_moves().into_iter().filter(|&other| other != mv).collect();
    (!others.is_empty()).then(|| analyst.study_among(moment, others))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::chess::pgn;
    use crate::engine::Score;
    use crate::insight::Budget;

    #[test]
    fn a_move_that_seemed_best_is_blamed_once_its_result_is_seen() {
        let game = pgn::read_nth("f3 e5 g4 Qh4".as_bytes(), 1).unwrap().game;
        let short_sighted = game.moves().iter().map(|&mv| Line { score: Score::DRAW, moves: vec![mv] });
        let mut lines: Vec<Line> =
            short_sighted.chain([Line { score: Score::CHECKMATED, moves: Vec::new() }]).collect();
        revise(&mut lines, &game, &mut Analyst::new(Budget::Nodes(2000), Arc::default()));
        assert_eq!(lines[3].score.mate_in(), Some(1));
        assert_ne!(lines[2].moves[0], game.moves()[2]);
        assert_eq!(lines[2].score.mate_in(), None);
    }
}
