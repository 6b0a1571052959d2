//! How long to think.

use std::time::{Duration, Instant};

use crate::engine::limits::{Clock, Limits};
use crate::engine::score::Value;

/// With no time control to come, plan as if this many moves were left.
const MOVES_EXPECTED: u32 = 20;
/// With less than this on the clock some of each increment is saved, against a moment when the machine is busy.
const RESERVE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, Copy)]
pub(super) struct Budget {
    began: Instant,
    pub(super) nodes: u64,
    /// No new iteration starts after about this long.
    target: Option<Duration>,
    /// The search is abandoned after this long.
    deadline: Option<Duration>,
}

/// Signs of whether more thought would change the move.
pub(super) struct Doubt {
    /// Iterations in a row with the same best move.
    pub(super) agreement: u32,
    /// The share of all nodes that went on the best move: small when its rivals were hard to refute.
    pub(super) effort_on_best: f64,
    /// How far the value fell in the last iteration.
    pub(super) fall: Value,
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Self {
        let (target, clock_deadline) = limits.clock.map(share_of).unzip();
        let deadline = limits.time.into_iter().chain(clock_deadline).min();
        Self { began: Instant::now(), nodes: limits.nodes.unwrap_or(u64::MAX), target, deadline }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.elapsed() >= deadline)
    }

    pub(super) fn allows_another_iteration(&self, doubt: &Doubt) -> bool {
        let instability = 1.35 - 0.075 * f64::from(doubt.agreement.min(7));
        let rivalry = 2.0 - 1.45 * doubt.effort_on_best;
        let worry = 1.0 + f64::from(doubt.fall.clamp(-16, 80)) / 160.0;
        self.target.is_none_or(|target| self.elapsed() < target.mul_f64(instability * rivalry * worry))
    }
}

/// The target and the deadline for one move.
fn share_of(clock: Clock) -> (Duration, Duration) {
    let moves = clock.moves_to_go.filter(|&moves| moves > 0).map_or(MOVES_EXPECTED, |moves| moves.min(MOVES_EXPECTED));
    let most = clock.remaining.mul_f64(if moves == 1 { 0.8 } else { 0.5 });
    let increment = clock.increment.mul_f64(clock.remaining.div_duration_f64(RESERVE).min(1.0));
    let target = (clock.remaining / moves + increment).mul_f64(0.65).min(most);
    (target, (target * 5).min(most))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_may_use_the_whole_clock() {
        for (remaining, increment, moves_to_go) in
            [(60_000, 0, None), (30, 5000, None), (1000, 0, Some(1)), (1000, 0, Some(0))]
        {
            let remaining = Duration::from_millis(remaining);
            let (target, deadline) =
                share_of(Clock { remaining, increment: Duration::from_millis(increment), moves_to_go });
            assert!(Duration::ZERO < target && target <= deadline && deadline < remaining);
        }
    }
}
