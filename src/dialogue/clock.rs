//! The chess clock. It is told how much time has passed, and never reads the time itself.

use std::time::Duration;

use super::{Dialogue, Notice, Preference, Reply, Statement};
use crate::{
    chess::{Color, Refusal},
    language::{Request, TimeControl},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// White's time, then Black's.
    pub remaining: [Duration; 2],
    pub is_paused: bool,
    /// How many of the game's latest plies were made on this clock, and so earned an increment.
    pub timed_plies: usize,
}

/// The longest that any level thinks unless asked.
const USUAL_THINK: Duration = Duration::from_millis(1500);
const MOVES_TO_PLAN_FOR: u32 = 30;
const LONGEST_CLOCK: Duration = Duration::from_secs(24 * 60 * 60);
/// An increment that has been spent is taken back only down to this, so that an undo never fells a flag.
const LEAST_AFTER_UNDO: Duration = Duration::from_secs(1);

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, remaining: [control.base; 2], is_paused: false, timed_plies: 0 }
    }

    /// A move has been made, which also ends a pause.
    pub(super) fn press(&mut self, mover: Color) {
        self.remaining[mover.index()] = self.remaining[mover.index()].saturating_add(self.control.increment);
        self.timed_plies += 1;
        self.is_paused = false;
    }

    pub(super) fn take_back(&mut self, mover: Color) {
        let Some(earlier) = self.timed_plies.checked_sub(1) else { return };
        self.timed_plies = earlier;
        let left = &mut self.remaining[mover.index()];
        *left = left.saturating_sub(self.control.increment).max(LEAST_AFTER_UNDO.min(*left));
    }

    /// The time for a move, if the clock allows less than would be taken anyway.
    pub(super) fn allowance(self, mover: Color, wanted: Option<Duration>) -> Option<Duration> {
        let share = self.remaining[mover.index()] / MOVES_TO_PLAN_FOR;
        (share < wanted.unwrap_or(USUAL_THINK)).then_some(share)
    }
}

impl Dialogue {
    /// The time of the side to move, while it is running. The clocks start with the first move.
    pub fn time_left(&self) -> Option<Duration> {
        let clock = self.sitting.clock.filter(|clock| !clock.is_paused && self.sitting.is_under_way())?;
        Some(clock.remaining[self.position().turn().index()])
    }

    /// Charges the time since the last turn, and tells whether the flag fell.
    pub fn run_clock(&mut self, waited: Duration, reply: &mut Reply) -> bool {
        if self.time_left().is_none() {
            return false;
        }
        self.spend_time(self.position().turn(), waited);
        let Some(outcome) = self.game().outcome() else { return false };
        self.close_game(outcome, reply);
        // A line may be half typed, so no question stays open for it to answer, old or new.
        self.pending = None;
        reply.say(Notice::GameIsOver);
        true
    }

    /// Answers a request that was typed in ignorance of the fallen flag. Only leaving and saving still make sense.
    pub fn handle_too_late(&mut self, request: Request, reply: &mut Reply) {
        match request {
            Request::Quit | Request::Save { .. } => return self.handle(request, reply),
            Request::Move { .. } | Request::Moves(_) | Request::Pick(_) => reply.illegal = Some(Refusal::GameOver),
            _ => {}
        }
        reply.intents.push(request.intent());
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

    pub(super) fn set_clock(&mut self, control: Option<TimeControl>, reply: &mut Reply) {
        if control.is_some_and(|it| it.base.is_zero() || it.base.max(it.increment) > LONGEST_CLOCK) {
            return reply.say(Preference::BadClock);
        }
        let old = std::mem::replace(&mut self.sitting.clock, control.map(Clock::new));
        reply.say(control.map_or(Preference::NoClock, Preference::ClockSet));
        let has_moved = self.sitting.user_color().is_some_and(|user| self.game().last_ply_by(user).is_some());
        if old != self.sitting.clock && has_moved && !self.sitting.is_over() && !self.sitting.assisted {
            self.sitting.assisted = true;
            reply.say(Notice::NowUnrated);
        }
    }

    pub(super) fn pause_clock(&mut self, is_paused: bool, reply: &mut Reply) {
        let is_over = self.sitting.is_over();
        match &mut self.sitting.clock {
            None => reply.say(Preference::NoClock),
            Some(_) if is_over => reply.say(Notice::GameIsOver),
            Some(clock) => {
                clock.is_paused = is_paused;
                reply.say(if is_paused { Notice::ClockPaused } else { Notice::ClockResumed });
                reply.say(Statement::Clock(*clock));
            }
        }
    }
}
