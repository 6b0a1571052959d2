//! One player's games added up. What is kept doesn't grow with their number.

mod digest;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use digest::Digest;
use jiff::civil::DateTime;
pub use sample::{Results, Sample};

use super::{GameStage, Weakness};
use crate::chess::{Color, Game, Move, Position};
use crate::knowledge::openings::{self, Opening};

/// A kind of mistake is a pattern once it has come up in this many games, and in one game out of so many.
const FEWEST_GAMES_OF_A_PATTERN: u32 = 3;
const RAREST_PATTERN: u32 = 5;
const MOST_PATTERNS: usize = 3;
/// The trend is that of so many of the latest games.
const TREND_GAMES: usize = 100;
/// Standard errors. An opening is picked out of many, so chance alone takes one further.
const CLEAR: f64 = 2.0;
const CLEAR_AMONG_MANY: f64 = 2.6;

/// A game, and the player's part in it.
#[derive(Clone, Debug)]
pub struct Outing {
    /// In its file or on the shelf, from 1.
    pub number: usize,
    pub game: Game,
    pub color: Color,
    /// 1 for a win, a half for a draw and 0 for a loss; `None` if it has no result.
    pub points: Option<f64>,
    pub opponent: Option<String>,
    pub date: Option<DateTime>,
}

/// One mistake in one game.
#[derive(Clone, Debug)]
pub struct Example {
    pub weakness: Weakness,
    pub number: usize,
    pub opponent: Option<String>,
    /// The game up to the mistake.
    pub board: Game,
    pub played: Move,
    pub better: Move,
    /// Points of winning chance.
    pub lost: f64,
}

/// How often one kind of mistake was made, with the costliest.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub games: u32,
    pub times: u32,
    pub example: Example,
}

/// The results with one colour in one family of openings, or in a named opening.
#[derive(Clone, Debug)]
pub struct OpeningResults {
    pub name: String,
    pub color: Color,
    pub results: Results,
}

/// The accuracy of the latest dated games, in two halves.
#[derive(Clone, Copy, Debug)]
pub struct Trend {
    pub earlier: Sample,
    pub later: Sample,
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    pub games: u32,
    pub by_color: [Results; 2],
    by_opening: Vec<(&'static Opening, Color, Results)>,
    pub analysed: u32,
    pub accuracy: Sample,
    by_stage: [Sample; 3],
    latest: BTreeMap<(DateTime, usize), f64>,
    mistakes: BTreeMap<Weakness, Pattern>,
}

impl Career {
    /// Counts a game and its result, which takes no analysis.
    pub fn count(&mut self, outing: &Outing) {
        self.games += 1;
        let Some(points) = outing.points else { return };
        self.by_color[outing.color.index()].record(points);
        let is_standard = *outing.game.start() == Position::default();
        let Some(opening) = openings::identify(&outing.game).filter(|_| is_standard) else { return };
        let known = self.by_opening.iter().position(|&(it, color, _)| it == opening && color == outing.color);
        let index = known.unwrap_or_else(|| {
            self.by_opening.push((opening, outing.color, Results::default()));
            self.by_opening.len() - 1
        });
        self.by_opening[index].2.record(points);
    }

    /// Adds the analysis of a game that has been counted.
    pub fn add(&mut self, outing: &Outing, digest: &Digest) {
        let side = digest.side(outing.color);
        self.analysed += 1;
        if let Some(accuracy) = side.accuracy {
            self.accuracy.add(accuracy);
            self.latest.extend(outing.date.map(|date| ((date, outing.number), accuracy)));
            if self.latest.len() > TREND_GAMES {
                self.latest.pop_first();
            }
        }
        for (sample, accuracy) in self.by_stage.iter_mut().zip(side.by_stage) {
            accuracy.into_iter().for_each(|accuracy| sample.add(accuracy));
        }
        let mut seen = Vec::new();
        for example in side.mistakes.iter().filter_map(|mistake| mistake.in_game(outing)) {
            let weakness = example.weakness;
            let first = || Pattern { games: 0, times: 0, example: example.clone() };
            let pattern = self.mistakes.entry(weakness).or_insert_with(first);
            pattern.games += u32::from(!seen.contains(&weakness));
            pattern.times += 1;
            // The number settles a tie, so that the order of analysis changes nothing.
            if (example.lost, example.number) > (pattern.example.lost, pattern.example.number) {
                pattern.example = example;
            }
            seen.push(weakness);
        }
    }

    pub fn results(&self) -> Results {
        self.by_color[0] + self.by_color[1]
    }

    /// The colour that scores clearly better, if one does.
    pub fn better_color(&self) -> Option<Color> {
        let sample = |color: Color| self.by_color[color.index()].sample();
        Color::ALL.into_iter().find(|&color| sample(color).exceeds(&sample(!color), CLEAR))
    }

    /// By family and colour, the most played first. A game that has no named opening is in none.
    pub fn openings(&self) -> Vec<OpeningResults> {
        let mut families: BTreeMap<(&str, usize), Results> = BTreeMap::new();
        for &(opening, color, results) in &self.by_opening {
            let total = families.entry((&opening.family().name, color.index())).or_default();
            *total = *total + results;
        }
        let listed = families.into_iter().map(|((name, color), results)| OpeningResults {
            name: name.to_owned(),
            color: Color::ALL[color],
            results,
        });
        let mut listed: Vec<_> = listed.collect();
        listed.sort_by_key(|it| std::cmp::Reverse(it.results.games()));
        listed
    }

    /// With each colour that has had the opening or a branch of it.
    pub fn results_in(&self, opening: &Opening) -> Vec<OpeningResults> {
        let with = |color: Color| {
            let within = self.by_opening.iter().filter(|it| it.1 == color && opening.includes(it.0));
            let results = within.fold(Results::default(), |total, it| total + it.2);
            (results.games() > 0).then(|| OpeningResults { name: opening.name(), color, results })
        };
        Color::ALL.into_iter().filter_map(with).collect()
    }

    /// The most played opening that scores clearly worse than the other games with its colour.
    pub fn weak_opening(&self) -> Option<OpeningResults> {
        self.opening_where(|own, others| others.exceeds(own, CLEAR_AMONG_MANY))
    }

    pub fn strong_opening(&self) -> Option<OpeningResults> {
        self.opening_where(|own, others| own.exceeds(others, CLEAR_AMONG_MANY))
    }

    fn opening_where(&self, stands_out: impl Fn(&Sample, &Sample) -> bool) -> Option<OpeningResults> {
        let others = |it: &OpeningResults| self.by_color[it.color.index()] - it.results;
        self.openings().into_iter().find(|it| stands_out(&it.results.sample(), &others(it).sample()))
    }

    /// One figure for each game that reached the stage.
    pub fn accuracy_in(&self, stage: GameStage) -> Sample {
        self.by_stage[stage as usize]
    }

    /// The stage that is clearly less accurate than every other that was reached.
    pub fn weak_stage(&self) -> Option<GameStage> {
        let reached: Vec<_> = GameStage::ALL.into_iter().filter(|&it| self.accuracy_in(it).count() > 0).collect();
        let trails = |stage, other| self.accuracy_in(other).exceeds(&self.accuracy_in(stage), CLEAR);
        let is_weakest = |&stage: &GameStage| reached.iter().all(|&other| other == stage || trails(stage, other));
        reached.iter().copied().find(is_weakest).filter(|_| reached.len() > 1)
    }

    /// `None` until there are enough dated games to compare.
    pub fn trend(&self) -> Option<Trend> {
        let half = self.latest.len() / 2;
        let newest_first = self.latest.values().rev().copied();
        let later: Sample = newest_first.clone().take(half).collect();
        later.is_enough().then(|| Trend { later, earlier: newest_first.skip(half).take(half).collect() })
    }

    /// Every kind of mistake that was made, the one in most games first.
    pub fn mistakes(&self) -> Vec<&Pattern> {
        let mut kinds: Vec<&Pattern> = self.mistakes.values().collect();
        kinds.sort_by_key(|it| std::cmp::Reverse((it.games, it.times)));
        kinds
    }

    /// The first few of those, as far as the counts bear them out.
    pub fn patterns(&self) -> Vec<&Pattern> {
        let recurs =
            |it: &&Pattern| it.games >= FEWEST_GAMES_OF_A_PATTERN && it.games * RAREST_PATTERN >= self.analysed;
        self.mistakes().into_iter().filter(recurs).take(MOST_PATTERNS).collect()
    }

    /// One for each pattern; with no pattern, the costliest mistake of all.
    pub fn examples(&self) -> Vec<&Example> {
        let patterns = self.patterns();
        if patterns.is_empty() {
            let examples = self.mistakes.values().map(|it| &it.example);
            return examples.max_by(|a, b| a.lost.total_cmp(&b.lost)).into_iter().collect();
        }
        patterns.into_iter().map(|it| &it.example).collect()
    }
}

impl Trend {
    /// `None` if the difference could be chance.
    pub fn is_rising(&self) -> Option<bool> {
        let (rises, falls) = (self.later.exceeds(&self.earlier, CLEAR), self.earlier.exceeds(&self.later, CLEAR));
        (rises || falls).then_some(rises)
    }
}
