//! The graph of a game in outline, for those who hear it instead of seeing it.

use super::Review;
use crate::chess::Color;

const MOST_PHASES: usize = 6;
/// Winning chances from which a side is better, and winning.
const BETTER: f64 = 60.0;
const WINNING: f64 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Level,
    Better(Color),
    Winning(Color),
}

/// A stretch of the game in which one standing mostly held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    pub first_ply: usize,
    pub standing: Standing,
}

impl Review {
    pub fn course(&self) -> Vec<Phase> {
        let standings: Vec<_> = self.moves.iter().map(|reviewed| standing(reviewed.chance(Color::White))).collect();
        outline(&standings)
    }
}

fn standing(whites_chance: f64) -> Standing {
    let leader = if whites_chance > 50.0 { Color::White } else { Color::Black };
    match whites_chance.max(100.0 - whites_chance) {
        WINNING.. => Standing::Winning(leader),
        BETTER.. => Standing::Better(leader),
        _ => Standing::Level,
    }
}

/// Leaves out ever longer swings, until few enough phases are left to listen to.
fn outline(standings: &[Standing]) -> Vec<Phase> {
    let mut outlines = (2..).map(|shortest| phases(standings, shortest));
    outlines.find(|phases| phases.len() <= MOST_PHASES).unwrap_or_default()
}

/// How the game began and ended is always told.
fn phases(standings: &[Standing], shortest: usize) -> Vec<Phase> {
    let mut phases = Vec::new();
    let mut first_ply = 0;
    for run in standings.chunk_by(|a, b| a == b) {
        if run.len() >= shortest || first_ply == 0 || first_ply + run.len() == standings.len() {
            phases.push(Phase { first_ply, standing: run[0] });
        }
        first_ply += run.len();
    }
    phases.dedup_by_key(|phase| phase.standing);
    phases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flicker_is_left_out_but_the_end_is_not() {
        let standings = [50.0, 52.0, 70.0, 55.0, 45.0, 30.0, 25.0, 99.0].map(standing);
        let told: Vec<_> = outline(&standings).iter().map(|phase| (phase.first_ply, phase.standing)).collect();
        assert_eq!(
            told,
            [(0, Standing::Level), (5, Standing::Better(Color::Black)), (7, Standing::Winning(Color::White))]
        );
    }

    #[test]
    fn a_wild_game_is_still_short_to_tell() {
        let standings = [90.0, 90.0, 10.0, 10.0].repeat(30).into_iter().map(standing).collect::<Vec<_>>();
        assert_eq!(outline(&standings).len(), 2);
    }
}
