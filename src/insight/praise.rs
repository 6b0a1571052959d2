//! What makes a good move worth a compliment.

use super::board::profit;
use super::{Analyst, Explanation, Fact, Kind, Moment, Review, ReviewedMove, Verdict};
use crate::chess::{Color, Move};
use crate::engine::Score;

/// Centipawns. Below this a sacrifice is a gamble.
const SOUND: i32 = -45;
/// The shares of players who would choose a move, below which it is rare and above which it is obvious.
const RARE: f32 = 0.1;
const OBVIOUS: f32 = 0.7;
/// How many of a game's least natural best moves are looked at.
const CANDIDATES: usize = 3;

#[derive(Clone, Debug)]
pub struct Praise {
    /// A [`Kind::SoundSacrifice`], a [`Kind::OnlyGoodMove`] or a [`Kind::RareFind`].
    pub fact: Fact,
    /// The rating that the move's difficulty was judged for.
    pub rating: u16,
}

impl Analyst {
    /// What is admirable in a move that has been graded the best.
    pub(super) fn praise(&mut self, moment: &Moment, played: &Explanation) -> Option<Praise> {
        let kind = self.merit(moment, played)?;
        Some(Praise { fact: Fact::of_move(kind, moment.position(), played.mv), rating: self.rating() })
    }

    fn merit(&mut self, moment: &Moment, played: &Explanation) -> Option<Kind> {
        let (position, mv) = (moment.position(), played.mv);
        if played.score.centipawns() >= SOUND && played.all_points.iter().any(|it| it.kind() == Kind::Sacrifice) {
            return Some(Kind::SoundSacrifice);
        }
        let is_routine = profit(position, mv) > 0 || moment.just_captured_on() == Some(mv.to());
        let others: Vec<Move> = position.legal_moves().into_iter().filter(|&other| other != mv).collect();
        if is_routine || others.is_empty() || played.is_hopeless() {
            return None;
        }
        let share = self.share_who_play(moment, mv);
        if share >= OBVIOUS {
            return None;
        }
        let rival = self.check_moves(moment, others);
        let loses = |score: Score| Verdict::for_loss(played.score.winning_chance() - score.winning_chance());
        let &second = rival.moves.first().filter(|_| loses(rival.score).is_error())?;
        // Two searches must agree, and the milder counts.
        for_finding(self.grade(moment, second).verdict.min(loses(rival.score)), share)
    }

    /// The move of a side that most deserves a compliment, if any does.
    pub fn highlight(&mut self, review: &Review, side: Color) -> Option<Praise> {
        let is_candidate = |it: &&ReviewedMove| it.grade.verdict == Verdict::Best && profit(&it.before, it.mv) <= 0;
        let mut found: Vec<(f32, Moment, Move)> = Vec::new();
        for reviewed in review.moves_by(side).filter(is_candidate) {
            let moment = Moment::in_game(&review.game, reviewed.ply);
            found.push((self.share_who_play(&moment, reviewed.mv), moment, reviewed.mv));
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().take(CANDIDATES).find_map(|(_, moment, mv)| {
            let played = self.explain(&moment, mv);
            self.praise(&moment, &played)
        })
    }
}

/// The merit of a move that a share of players would choose, given the verdict on the next best.
fn for_finding(next_best: Verdict, share: f32) -> Option<Kind> {
    match next_best {
        Verdict::Mistake | Verdict::Blunder if share < OBVIOUS => Some(Kind::OnlyGoodMove),
        Verdict::Inaccuracy if share < RARE => Some(Kind::RareFind),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_a_find_only_if_it_matters_and_is_not_obvious() {
        assert_eq!(for_finding(Verdict::Mistake, 0.5), Some(Kind::OnlyGoodMove));
        assert_eq!(for_finding(Verdict::Mistake, 0.9), None);
        assert_eq!(for_finding(Verdict::Inaccuracy, 0.05), Some(Kind::RareFind));
        assert_eq!(for_finding(Verdict::Inaccuracy, 0.3), None);
        assert_eq!(for_finding(Verdict::Good, 0.01), None);
    }
}
