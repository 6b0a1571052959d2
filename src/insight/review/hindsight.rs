//! What came of each move, carried back to the position before it. This sees much further than one search can.

use crate::chess::{Game, Move};
use crate::engine::Line;
use crate::insight::{Analyst, Moment};

/// Points of winning chance by which the chosen move must disappoint before another is looked for.
const DISAPPOINTMENT: f64 = 3.0;
/// No explanation follows a line further, unless it mates.
const LONGEST_LINE: usize = 24;

/// Corrects the best line of each position, from the last to the first.
pub(super) fn revise(lines: &mut [Line], game: &Game, analyst: &mut Analyst) {
    for (ply, &mv) in game.moves().iter().enumerate().rev() {
        let (expected, played) = (&lines[ply], leading_to(mv, &lines[ply + 1]));
        let was_chosen = expected.moves.first() == Some(&mv);
        let shortfall = expected.score.winning_chance() - played.score.winning_chance();
        let is_proven = expected.score.mate_in().is_some();
        if was_chosen && !is_proven && shortfall >= DISAPPOINTMENT {
            let rival = best_other_than(mv, &Moment::in_game(game, ply), analyst);
            lines[ply] = rival.filter(|rival| rival.score > played.score).unwrap_or(played);
        } else if !is_proven && (was_chosen || played.score > expected.score) {
            lines[ply] = played;
        }
    }
}

fn leading_to(mv: Move, reply: &Line) -> Line {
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
