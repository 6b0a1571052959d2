//! The chess clock. It is told how much time has passed, and never reads the time itself.

use std::time::Duration;

use super::{Dialogue, Reply};
use crate::{chess::Color, language::TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// White's time, then Black's.
    pub remaining: [Duration; 2],
}

/// The longest that any level thinks unless asked.
const USUAL_THINK: Duration = Duration::from_millis(1500);
const MOVES_TO_PLAN_FOR: u32 = 30;

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, remaining: [control.base; 2] }
    }

    pub(super) fn add_increment(&mut self, mover: Color) {
        self.remaining[mover.index()] = self.remaining[mover.index()].saturating_add(self.control.increment);
    }

    /// The time for a move, if the clock allows less than would be taken anyway.
    pub(super) fn allowance(self, mover: Color, wanted: Option<Duration>) -> Option<Duration> {
        let share = self.remaining[mover.index()] / MOVES_TO_PLAN_FOR;
        (share < wanted.unwrap_or(USUAL_THINK)).then_some(share)
    }
}

impl Dialogue {
    /// The clocks start with the first move.
    pub(super) fn run_users_clock(&mut self, waited: Duration, reply: &mut Reply) {
        if self.sitting.clock.is_some() && self.sitting.is_under_way() {
            self.spend_time(self.position().turn(), waited);
            if self.sitting.is_over() {
                self.report_state(false, reply);
            }
        }
    }

    pub(super) fn spend_time(&mut self, color: Color, spent: Duration) {
        if let Some(clock) = &mut self.sitting.clock {
            let left = &mut clock.remaining[color.index()];
            *left = left.saturating_sub(spent);
            if left.is_zero() {
                self.sitting.game.lose_on_time(color);
            }
        }
    }
}
