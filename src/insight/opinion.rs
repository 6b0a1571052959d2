//! The verdicts already given, so that a different one is never given without saying so.

use std::collections::VecDeque;

use super::analyst::{Page, page};
use super::{Analyst, Moment, Review, Verdict};
use crate::chess::{Move, Position};

const MOST_KEPT: usize = 512;

/// How a verdict differs from what was said before. At least one part does.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    pub position: Position,
    pub mv: Move,
    /// The earlier verdict on the move and the present one.
    pub verdicts: Option<(Verdict, Verdict)>,
    /// The move that was preferred and the one that is now.
    pub best: Option<(Move, Move)>,
}

/// The latest first.
#[derive(Default)]
pub(super) struct Opinions {
    verdicts: VecDeque<((Page, Move), Verdict)>,
    preferred: VecDeque<(Page, Move)>,
}

impl Opinions {
    /// Notes a verdict, with the better move if one is named, and returns what it takes back.
    pub fn give(&mut self, moment: &Moment, mv: Move, verdict: Verdict, better: Option<Move>) -> Option<Revision> {
        let earlier = replace(&mut self.verdicts, (page(moment), mv), verdict);
        let was_preferred = self.preferred.iter().any(|&entry| entry == (page(moment), mv));
        let earlier = if was_preferred { Some(Verdict::Best) } else { earlier };
        let verdicts = earlier.filter(|&it| it != verdict && (it.is_error() || verdict.is_error()));
        if was_preferred && verdict != Verdict::Best && better.is_none() {
            self.preferred.retain(|&entry| entry != (page(moment), mv));
        }
        let best = better.or((verdict == Verdict::Best).then_some(mv));
        let best = best.and_then(|best| Some((self.prefer(moment, best)?, best))).filter(|&(was, _)| was != mv);
        // One mate is as good as another, so it overrules nothing.
        let best = best.filter(|_| better.is_some() || !moment.position().play(mv).is_checkmate());
        let verdicts = verdicts.map(|was| (was, verdict));
        (verdicts.is_some() || best.is_some()).then(|| Revision { position: *moment.position(), mv, verdicts, best })
    }

    /// Notes the move recommended, and returns the earlier one if it was another.
    pub fn prefer(&mut self, moment: &Moment, best: Move) -> Option<Move> {
        replace(&mut self.preferred, page(moment), best).filter(|&was| was != best)
    }

    fn has_blamed(&self, moment: &Moment, mv: Move) -> bool {
        self.verdicts.iter().any(|&(key, verdict)| key == (page(moment), mv) && verdict.is_error())
    }

    fn has_spoken_of(&self, moment: &Moment) -> bool {
        let wanted = page(moment);
        self.preferred.iter().any(|it| it.0 == wanted) || self.verdicts.iter().any(|it| it.0.0 == wanted)
    }
}

fn replace<K: PartialEq, V>(entries: &mut VecDeque<(K, V)>, key: K, value: V) -> Option<V> {
    let old = entries.iter().position(|entry| entry.0 == key).and_then(|index| entries.remove(index));
    entries.truncate(MOST_KEPT - 1);
    entries.push_front((key, value));
    old.map(|(_, value)| value)
}

impl Analyst {
    /// How a review departs from what was said of one of the game's moves before it. It is reported once.
    pub fn revision(&mut self, review: &Review, ply: usize) -> Option<Revision> {
        let (reviewed, moment) = (review.moves.get(ply)?, Moment::in_game(&review.game, ply));
        let better = reviewed.fault.as_ref().map(|fault| fault.better.mv);
        // Which of two good moves is the best is not worth a word until the user asks about it.
        let matters = better.is_some() || self.opinions.has_blamed(&moment, reviewed.mv);
        (matters && self.opinions.has_spoken_of(&moment))
            .then(|| self.opinions.give(&moment, reviewed.mv, reviewed.grade.verdict, better))?
    }
}
