//! Finds puzzles in games between the human-like levels, among the moves that come to the players' minds.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use chessbot::chess::{Game, Move};
use chessbot::tools::engine::{Engine, Level, Limits, Line, Style, see};
use chessbot::tools::puzzles::{Analyst, Budget, Moment, Puzzle, Theme, themes};
use rand::{Rng, RngExt};

/// Centipawns. The solution scores at least the first, and the next best move at most the second, by a wide gap.
const WINNING: i32 = 270;
const NOT_WINNING: i32 = 110;
const LEAST_GAP: i32 = 290;
/// Beside a mate, the next best move may keep this much.
const SHORT_OF_MATE: i32 = 350;
/// A player's own short search sees only part of what a mistake loses.
const SUSPECT: i32 = 170;
/// A game more lopsided than this is decided, and a player who is further behind has nothing left to lose.
const DECIDED: i32 = 400;
const ALREADY_LOST: i32 = -150;
const LONGEST_GAME: usize = 110;
/// Most mistakes leave something to be taken, and so only this share of those is looked at.
const PLAIN_CAPTURES_KEPT: f64 = 0.1;
const PLAYING_NODES: u64 = 1600;
const GLANCE_NODES: u64 = 3500;

pub struct Finder {
    engine: Engine,
    glance: Analyst,
    proof: Analyst,
}

impl Finder {
    pub fn new(nodes: u64) -> Self {
        let analyst = |nodes| Analyst::new(Budget::Nodes(nodes), Arc::default());
        Self { engine: Engine::new(2), glance: analyst(GLANCE_NODES), proof: analyst(nodes) }
    }

    /// Plays one game. A mistake that would decide it is not made, so that it goes on to give more.
    pub fn play(&mut self, rng: &mut impl Rng) -> Vec<Puzzle> {
        let (mut game, mut puzzles, mut answers) = (Game::default(), Vec::new(), HashSet::new());
        let level = Level::from_rating(rng.random_range(1200..1750));
        while game.outcome().is_none() && game.claimable_draw().is_none() && game.moves().len() < LONGEST_GAME {
            let (limits, stop) = (Limits::nodes(PLAYING_NODES), AtomicBool::new(false));
            let Some(choice) = self.engine.choose_move(&game, level, &Style::default(), &limits, rng, &stop) else {
                break;
            };
            let ideas = choice.analysis.lines;
            let Some(best) = ideas.iter().map(|idea| idea.score.centipawns()).max() else { break };
            let is_mistake = |idea: &&Line| idea.score.centipawns() <= (-SUSPECT).min(best - SUSPECT);
            let is_mated = |idea: &Line| idea.score.mate_in().is_some_and(|moves| moves < 0);
            for idea in ideas.iter().filter(is_mistake).filter(|idea| best >= ALREADY_LOST || is_mated(idea)) {
                // One threat, left standing for several moves, is one puzzle.
                if let [mistake, answer, ..] = idea.moves[..]
                    && answers.insert(answer)
                    && (is_mated(idea)
                        || !is_plain_capture(&game, mistake, answer)
                        || rng.random_bool(PLAIN_CAPTURES_KEPT))
                {
                    puzzles.extend(self.puzzle(&game, mistake));
                }
            }
            let sound = ideas.iter().find(|idea| !is_mistake(idea)).map_or(choice.mv, |idea| idea.moves[0]);
            if best.abs() > DECIDED || game.play(sound).is_err() {
                break;
            }
        }
        puzzles
    }

    fn puzzle(&mut self, game: &Game, mistake: Move) -> Option<Puzzle> {
        // A puzzle is set without the game's past, so it is proven without it.
        let moment = Moment::new(*game.position()).after(mistake);
        if !has_one_solution(&mut self.glance, &moment, SUSPECT, NOT_WINNING + 40, SUSPECT)
            || !has_one_solution(&mut self.proof, &moment, WINNING, NOT_WINNING, LEAST_GAP)
        {
            return None;
        }
        let solution = self.proof.solution(&moment);
        let explanation = self.glance.explain_solution(&moment, &solution)?;
        let themes = themes(&explanation, &solution);
        let is_finished = match self.proof.study(&moment).score.mate_in() {
            Some(moves) => themes.has(Theme::Mate) && solution.len() + 1 == 2 * moves as usize,
            None => explanation.gain() >= 2 && explanation.score.centipawns() >= SUSPECT,
        };
        Puzzle::new(*game.position(), [&[mistake], &solution[..]].concat(), 0, themes).filter(|_| is_finished)
    }
}

fn is_plain_capture(game: &Game, mistake: Move, answer: Move) -> bool {
    game.position().try_play(mistake).is_some_and(|after| see(&after, answer) >= 150)
}

fn has_one_solution(analyst: &mut Analyst, moment: &Moment, winning: i32, not_winning: i32, gap: i32) -> bool {
    let best = analyst.study(moment).score;
    let ceiling = if best.mate_in().is_some() { SHORT_OF_MATE } else { not_winning.min(best.centipawns() - gap) };
    best.centipawns() >= winning && analyst.second_best(moment).is_some_and(|second| second.centipawns() <= ceiling)
}
