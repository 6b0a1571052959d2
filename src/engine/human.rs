//! Playing like a person of a given rating.
//!
//! A person doesn't weigh every move: a few come to mind, and those are checked as far as skill allows. Here models
//! fitted to people's games ([`preference`]) say how likely each move is, from what can be seen of it at once
//! ([`noticing`]) and after a little thought ([`checking`]); a handful are drawn by those odds; and a search whose size
//! depends on the rating ([`skill`]) sets how often the faulty ones get through. So the errors are natural-looking
//! moves with a hidden flaw.

pub mod checking;
pub mod cues;
pub mod noticing;
pub mod popularity;
pub mod preference;
mod skill;
mod taste;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use rand::{Rng, RngExt};

use self::popularity::Popularity;
use self::skill::Skill;
use super::endgame::lone_king;
use super::{Analysis, Choice, Engine, Limits, Line, Score, Style};
use crate::chess::{Game, Move, Position};

/// Enough to mate a lone king briskly with any force that can.
const MATING_NODES: u64 = 6000;
/// Moves whose regrets differ by less than this are of about equal merit.
const EQUAL_MERIT: f32 = 4.0;

/// A move that came to mind, and what checking it showed.
struct Idea {
    line: Line,
    appeal: f32,
    regret: f32,
}

/// One player's turn.
pub(super) struct Deliberation<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) game: &'a Game,
    pub(super) limits: &'a Limits,
    pub(super) stop: &'a AtomicBool,
}

impl Deliberation<'_> {
    pub(super) fn choose(mut self, rating: u16, style: &Style, rng: &mut impl Rng) -> Option<Choice> {
        let (position, skill) = (self.game.position(), Skill::at(rating));
        if has_basic_mate(position) && rng.random::<f32>() < skill.technique {
            let analysis = self.search(MATING_NODES, self.limits.only.clone(), 1);
            return Some(Choice { mv: analysis.best_move()?, analysis });
        }

        let impulses = self.impulses(rating, &skill, style, rng);
        let moves = impulses.iter().map(|&(mv, _)| mv).collect();
        let mut analysis = self.search(skill.nodes as u64, moves, impulses.len());
        let (best_move, best) = (analysis.best_move()?, analysis.lines.first()?.score);
        // However careless, people take back.
        let care = if is_recapture(self.game, best_move) { skill.care.max(0.0) } else { skill.care };
        let weigh = |line: Line| {
            let &(_, impulse) = impulses.iter().find(|(mv, _)| *mv == line.moves[0])?;
            let regret = regret(best, line.score);
            Some(Idea { line, appeal: impulse - care * regret, regret })
        };
        let mut ideas: Vec<_> = analysis.lines.drain(..).filter_map(weigh).collect();
        ideas.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
        apply_style(&mut ideas, position, style);

        analysis.lines = ideas.into_iter().map(|idea| idea.line).collect();
        Some(Choice { mv: analysis.best_move()?, analysis })
    }

    /// The moves that come to mind, each with the strength of the urge to play it.
    fn impulses(&mut self, rating: u16, skill: &Skill, style: &Style, rng: &mut impl Rng) -> Vec<(Move, f32)> {
        let only = &self.limits.only;
        let mut seen = Popularity::seen_by(self.engine, self.game).chances(rating);
        if seen.iter().any(|(mv, _)| only.contains(mv)) {
            seen.retain(|(mv, _)| only.contains(mv));
        }
        let urge = |(mv, chance): (Move, f32)| (mv, chance.ln() + skill.whim * gumbel(rng));
        let mut impulses: Vec<_> = seen.into_iter().map(urge).collect();
        impulses.sort_by(|a, b| b.1.total_cmp(&a.1));
        // The last idea is the one that the style likes best, however few other players would think of it.
        if let Some(rest) = impulses.get_mut(skill::IDEAS - 1..) {
            let liking = |&(mv, urge): &(Move, f32)| urge + taste::for_move(style, self.game.position(), mv);
            rest.sort_by(|a, b| liking(b).total_cmp(&liking(a)));
        }
        impulses.truncate(skill::IDEAS);
        impulses
    }

    fn search(&mut self, nodes: u64, only: Vec<Move>, lines: usize) -> Analysis {
        let nodes = Some(self.limits.nodes.map_or(nodes, |most| most.min(nodes)));
        let earlier = self.game.hashes_before(self.game.moves().len());
        self.engine.search(self.game.position(), &earlier, &Limits { nodes, only, lines, ..*self.limits }, self.stop)
    }
}

fn is_recapture(game: &Game, mv: Move) -> bool {
    game.plies().next_back().is_some_and(|(before, last)| before.victim(last).is_some() && last.to() == mv.to())
}

fn has_basic_mate(position: &Position) -> bool {
    lone_king::attacker(position) == Some(position.turn()) && lone_king::can_force_mate(position, position.turn())
}

/// What choosing `score` over `best` costs, in points of winning chance. Material counts a little besides, so that
/// play stays purposeful when the result is no longer in doubt.
fn regret(best: Score, score: Score) -> f32 {
    let pawns = (best.centipawns() - score.centipawns()).min(2000) as f32 / 200.0;
    (best.winning_chance() - score.winning_chance()) as f32 + 0.5 * pawns
}

/// With this noise added to each preference, the greatest is a fair draw from the model's odds.
fn gumbel(rng: &mut impl Rng) -> f32 {
    -(-rng.random_range(f32::MIN_POSITIVE..1.0).ln()).ln()
}

/// Style may swap the chosen move, the first, only for another of the same merit, so it leaves the strength alone.
fn apply_style(ideas: &mut [Idea], position: &Position, style: &Style) {
    let liking = |idea: &Idea| idea.appeal + taste::for_move(style, position, idea.line.moves[0]);
    let equals = (0..ideas.len()).filter(|&index| (ideas[index].regret - ideas[0].regret).abs() < EQUAL_MERIT);
    if let Some(favourite) = equals.max_by(|&a, &b| liking(&ideas[a]).total_cmp(&liking(&ideas[b]))) {
        ideas[..=favourite].rotate_right(1);
    }
}
