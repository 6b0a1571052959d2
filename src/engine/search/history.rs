//! Which moves have worked before: a move that refuted one position often refutes its neighbours.

use crate::chess::{Move, Position, Role};
use crate::engine::boxed_array;

/// No counter grows beyond this, either way.
const LIMIT: i32 = 16_384;
const STEPS: usize = 12 * 64;

/// A move as "this piece to that square", which means much the same in different positions.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step(u16);

impl Step {
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        let role = position.mover(mv).index();
        Self(((position.turn().index() * 6 + role) * 64 + mv.to().index()) as u16)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The opponent's last move and our own before it, where they were not passes.
pub(super) type Preceding = [Option<Step>; 2];

pub(super) struct History {
    /// By colour, origin and destination.
    quiet: Box<[i16; 2 * 64 * 64]>,
    /// By an earlier step, then this one.
    sequel: Box<[[i16; STEPS]; STEPS]>,
    /// By step, then victim.
    noisy: Box<[[i16; 6]; STEPS]>,
}

impl History {
    pub(super) fn new() -> Self {
        Self { quiet: boxed_array(0), sequel: boxed_array([0; STEPS]), noisy: boxed_array([0; 6]) }
    }

    pub(super) fn of_quiet(&self, position: &Position, mv: Move, preceding: Preceding) -> i32 {
        let step = Step::of(position, mv).index();
        let after = |earlier: Option<Step>| earlier.map_or(0, |earlier| i32::from(self.sequel[earlier.index()][step]));
        i32::from(self.quiet[quiet_index(position, mv)]) + after(preceding[0]) + after(preceding[1])
    }

    pub(super) fn of_noisy(&self, position: &Position, mv: Move) -> i32 {
        i32::from(self.noisy[Step::of(position, mv).index()][victim_index(position, mv)])
    }

    pub(super) fn reward_quiet(&mut self, position: &Position, mv: Move, preceding: Preceding, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(position, mv)], bonus);
        let step = Step::of(position, mv).index();
        for earlier in preceding.into_iter().flatten() {
            nudge(&mut self.sequel[earlier.index()][step], bonus);
        }
    }

    pub(super) fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[Step::of(position, mv).index()][victim_index(position, mv)], bonus);
    }
}

/// A deeper refutation is better evidence.
pub(super) fn bonus(depth: i32) -> i32 {
    (260 * depth - 160).min(2200)
}

/// The nearer a counter is to its limit the less it moves that way, so old evidence fades.
fn nudge(counter: &mut i16, bonus: i32) {
    *counter += (bonus - i32::from(*counter) * bonus.abs() / LIMIT) as i16;
}

fn quiet_index(position: &Position, mv: Move) -> usize {
    (position.turn().index() * 64 + mv.from().index()) * 64 + mv.to().index()
}

/// The king is never taken, so its place serves for promotions that take nothing.
fn victim_index(position: &Position, mv: Move) -> usize {
    position.victim(mv).unwrap_or(Role::King).index()
}
