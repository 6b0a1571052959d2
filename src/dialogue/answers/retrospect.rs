//! Questions about the game as a whole, and about how much hung on one move.

use std::sync::Arc;

use super::{Answer, Finding, Observation, Query};
use crate::{
    chess::{Bitboard, Color, Game, Move, Piece, Position, Square},
    dialogue::Statement,
    engine::Score,
    insight::{Analyst, Cause, Explanation, GameStage, Moment, Review, ReviewedMove, Verdict},
    language::{Aspect, Form},
};

/// Of more pieces or chances than this, the story of each is not told.
const MOST_TOLD: usize = 2;

pub enum Retrospect {
    /// A piece, and the squares that it stood on before, in order.
    Travels(Position, Square, Vec<Square>),
    /// The pieces that have moved, or that haven't; perhaps none.
    Stirred {
        position: Position,
        pieces: Bitboard,
        have_moved: bool,
    },
    /// Every move that fits a description; never none.
    Occasions(Vec<(Position, Move)>),
    /// The moves that made something so. None if it has been so from the start.
    Since(Position, Vec<Move>),
    Errors(Color, Vec<(Position, Move, Verdict)>),
    Faultless,
    NothingMissed(Color),
    Habit(Arc<Review>, Color),
    /// The errors have nothing in common, and this is the worst.
    NoPattern(Box<ReviewedMove>),
    /// In one stage, with the move that ends it and the side's score there; or in all, with each stage's.
    Accuracy {
        side: Color,
        stage: Option<GameStage>,
        accuracy: f64,
        stages: Vec<(GameStage, f64)>,
        end: Option<(u32, Score)>,
    },
    NoStage(GameStage),
    /// A piece that was not lost but traded, by these moves.
    Traded(Piece, Position, Vec<Move>),
    /// Pieces that were thought lost, and still stand.
    NeverTaken(Position, Bitboard),
    /// The capture of a piece, and the earlier move that would have kept it, beside the one played.
    Lost {
        piece: Piece,
        capture: (Position, Move),
        rescue: Option<(Position, Move, Move)>,
    },
    /// The best move doesn't save what was asked about, and this one does.
    Saves(Position, Move),
    /// A move, and the one that would have won something.
    Missed(Move, Box<Explanation>),
    /// Scores for the mover.
    Cost {
        position: Position,
        mv: Move,
        best: Score,
        played: Score,
    },
    OnlyLegal {
        position: Position,
        mv: Move,
        is_past: bool,
    },
    /// The best of the other moves, and what it is worth.
    Alternative {
        position: Position,
        mv: Move,
        other: Move,
        verdict: Verdict,
        is_past: bool,
    },
    /// Scores for a side, on the move of that number and now.
    Change {
        side: Color,
        number: u32,
        then: Score,
        now: Score,
    },
}

impl From<Retrospect> for Statement {
    fn from(retrospect: Retrospect) -> Self {
        Statement::Retrospect(Box::new(retrospect))
    }
}

/// The squares that the piece now on a square stood on earlier, in order.
fn earlier_squares(game: &Game, mut square: Square) -> Vec<Square> {
    let mut path = Vec::new();
    for (before, mv) in game.plies().rev() {
        let (after, own) = (before.play(mv), before.by_color(before.turn()));
        let is_rook = mv.is_castle() && (after.by_color(before.turn()) & !own).contains(square);
        // Castling is written as the king taking its rook, so the rook starts on the move's target.
        let from = if mv.destination() == square { Some(mv.from()) } else { is_rook.then(|| mv.to()) };
        square = from.unwrap_or(square);
        path.extend(from);
    }
    path.reverse();
    path
}

pub fn moved(query: &Query) -> Answer {
    let (position, filter) = (query.position(), query.pieces_of(Some(query.owner())));
    let found = filter.find(position) & !query.except().pieces;
    if found.is_empty() {
        return Answer { holds: None, ..Answer::missing(position, filter) };
    }
    let paths: Vec<(Square, Vec<Square>)> =
        found.into_iter().map(|it| (it, earlier_squares(&query.game, it))).collect();
    let count = paths.iter().map(|(_, path)| path.len() as u32).sum();
    let holds = query.amount().map_or(count > 0, |amount| amount == count);
    let number = (query.form == Form::Count).then_some(Observation::Number(count));
    let mut answer = Answer { piece: found.single(), ..Answer::observed(position, holds, number) };
    if paths.len() <= MOST_TOLD {
        paths.into_iter().for_each(|(piece, path)| answer.say(Retrospect::Travels(*position, piece, path)));
    } else {
        let have_moved = !query.negated;
        let pieces = paths.iter().filter(|(_, path)| path.is_empty() != have_moved).map(|it| it.0).collect();
        answer.say(Retrospect::Stirred { position: *position, pieces, have_moved });
    }
    answer
}

/// The mistakes, or the missed chances, among some of a game's moves.
pub fn errors(query: &Query, moves: &[ReviewedMove]) -> Answer {
    let mut answer = Answer { holds: Some(false), ..Answer::default() };
    let sides = match query.side {
        None if query.aspect == Aspect::Mistakes => vec![query.seat, !query.seat],
        side => vec![side.unwrap_or(query.seat)],
    };
    for side in sides {
        let faults = moves.iter().filter(|it| it.mover() == side).filter_map(|it| Some((it, it.fault.as_ref()?)));
        let mut faults: Vec<_> = faults.collect();
        if query.aspect == Aspect::Missed {
            faults.retain(|(_, it)| matches!(it.cause, Cause::MissesMate | Cause::MissesGain) || it.better.mates());
            // A chance that stayed on the board for several turns is one chance.
            faults.dedup_by_key(|(_, fault)| fault.better.mv);
        }
        answer.holds = answer.holds.map(|any| any || !faults.is_empty());
        match (query.aspect, faults.is_empty()) {
            (Aspect::Missed, true) => answer.say(Retrospect::NothingMissed(side)),
            (Aspect::Missed, false) => {
                if query.form == Form::Count {
                    answer.say(Statement::Board(*query.position(), Observation::Number(faults.len() as u32)));
                }
                faults.sort_by(|a, b| b.0.grade.lost.total_cmp(&a.0.grade.lost));
                for (reviewed, fault) in faults.into_iter().take(MOST_TOLD) {
                    answer.say(Retrospect::Missed(reviewed.mv, Box::new(fault.better.clone())));
                }
            }
            _ => answer.say(faults_of(side, moves).map_or_else(|| Finding::NoErrors(side).into(), Statement::from)),
        }
    }
    answer
}

/// A side's errors among some moves, if it made any.
pub(super) fn faults_of(side: Color, moves: &[ReviewedMove]) -> Option<Retrospect> {
    let faulty = moves.iter().filter(|it| it.mover() == side && it.fault.is_some());
    let listed: Vec<_> = faulty.map(|it| (it.before, it.mv, it.grade.verdict)).collect();
    (!listed.is_empty()).then_some(Retrospect::Errors(side, listed))
}

/// From the query's board to a later one.
pub fn change(query: &Query, later: &Moment, analyst: &mut Analyst) -> Answer {
    let mut score_of = |moment: &Moment| {
        let score = analyst.study(moment).score;
        if moment.position().turn() == query.seat { score } else { -score }
    };
    let (then, now) = (score_of(&query.moment()), score_of(later));
    let gain = (now.winning_chance() - then.winning_chance()) * if query.owner() == query.seat { 1.0 } else { -1.0 };
    let number = query.position().fullmove_number();
    let mut answer =
        Answer::of(Verdict::for_loss(gain).is_error(), Retrospect::Change { side: query.seat, number, then, now });
    answer.say(Finding::Standing(analyst.assess(later)));
    answer
}

pub fn cost(query: &Query, mv: Move, analyst: &mut Analyst) -> Answer {
    let moment = query.moment();
    let judgement = analyst.judge(&moment, mv);
    let played = judgement.played.score;
    let best = judgement.fault.as_ref().map_or_else(|| analyst.study(&moment).score, |fault| fault.better.score);
    let best = if judgement.grade.verdict == Verdict::Best { played } else { best.max(played) };
    let cost = Retrospect::Cost { position: *query.position(), mv, best, played };
    let mut answer = Answer { mv: Some(mv), ..Answer::of(judgement.grade.verdict >= Verdict::Mistake, cost) };
    if judgement.fault.is_some() {
        answer.say(if query.played == Some(mv) { Finding::Judged(judgement) } else { Finding::Considered(judgement) });
    }
    answer
}

/// Whether nothing but one of some moves would do.
pub fn forced(query: &Query, named: Vec<Move>, analyst: &mut Analyst) -> Option<Answer> {
    let (moment, position, is_past) = (query.moment(), *query.position(), query.played.is_some());
    let others: Vec<Move> = position.legal_moves().into_iter().filter(|mv| !named.contains(mv)).collect();
    let mv = analyst.best_among(&moment, named)?;
    let answer = match analyst.best_among(&moment, others) {
        None => Answer::of(true, Retrospect::OnlyLegal { position, mv, is_past }),
        Some(other) => {
            let (own, rival) = (analyst.grade(&moment, mv), analyst.grade(&moment, other));
            let holds = !own.verdict.is_error() && rival.verdict >= Verdict::Mistake;
            Answer::of(holds, Retrospect::Alternative { position, mv, other, verdict: rival.verdict, is_past })
        }
    };
    Some(Answer { mv: Some(mv), is_help: !is_past, ..answer })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_is_followed_through_captures_and_castling() {
        let mut game = Game::default();
        for san in "e4 d5 exd5 Qxd5 Nf3 Qe6+ Be2 Nf6 O-O Qd5 Re1".split(' ') {
            game.play(game.position().parse_san(san).unwrap()).unwrap();
        }
        let path = |name: &str| {
            earlier_squares(&game, name.parse().unwrap()).iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
        };
        assert_eq!([path("d5"), path("e1"), path("g1"), path("a1")], ["d8 d5 e6", "h1 f1", "e1", ""]);
    }
}
