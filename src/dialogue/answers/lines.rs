//! Lines side by side.

use super::{Answer, Finding, Query};
use crate::{
    chess::Move,
    insight::{Analyst, Grade, WeighedLine},
};

const MOST_COMPARED: usize = 3;

/// It holds if the first line ends best for the side that begins them.
pub fn compare_lines(query: &Query, lines: &[Vec<Move>], analyst: &mut Analyst) -> Answer {
    let moment = query.moment();
    let weighed: Vec<WeighedLine> =
        lines.iter().take(MOST_COMPARED).map(|it| analyst.weigh_line(&moment, it)).collect();
    let chance = |index: usize| weighed[index].score.winning_chance();
    let beats = |one: usize, other: usize| one == other || Grade::is_noticeable(chance(one) - chance(other));
    let best = (0..weighed.len()).find(|&one| (0..weighed.len()).all(|other| beats(one, other)));
    let shown = lines.get(best.unwrap_or(0)).cloned().unwrap_or_default();
    Answer {
        mv: shown.first().copied(),
        listed: lines.iter().filter_map(|it| it.first().copied()).collect(),
        line: Some((moment, shown)),
        // Of two equal lines, neither is better and neither is worse.
        ..Answer::of(best.map_or(query.negated, |it| it == 0), Finding::LinesCompared { lines: weighed, best })
    }
    .counted_as_help()
}
