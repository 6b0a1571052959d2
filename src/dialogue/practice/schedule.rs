//! Spaced repetition: when something that is being learnt is next to be asked.

use std::time::SystemTime;

use jiff::{Timestamp, ToSpan, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

/// The days to wait after the first success in a row, the second and the third. With one more it is learnt.
const INTERVALS: [u16; 3] = [3, 7, 21];

/// Tells the user's date: that of a given moment, or else the system's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Calendar(pub Option<SystemTime>);

impl Calendar {
    pub fn today(self) -> Day {
        let now = Timestamp::try_from(self.0.unwrap_or_else(SystemTime::now)).unwrap_or_default();
        Day(now.to_zoned_datetime(TimeZone::system()).date())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

impl Day {
    pub fn after(self, days: u16) -> Self {
        Self(self.0.saturating_add(i32::from(days).days()))
    }

    /// 0 for a day that has come.
    pub fn days_until(self, later: Self) -> u32 {
        (later.0 - self.0).get_days().try_into().unwrap_or(0)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

/// The default is that of something learnt, which is never due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedule {
    due: Option<Day>,
    /// Successes in a row.
    streak: u8,
}

impl Schedule {
    pub fn due_on(day: Day) -> Self {
        Self { due: Some(day), streak: 0 }
    }

    /// `None` once it is learnt.
    pub fn due(self) -> Option<Day> {
        self.due
    }

    pub fn is_due(self, today: Day) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// A miss starts over from tomorrow. A success counts only when it was due, so cramming gains nothing.
    pub fn record(&mut self, is_known: bool, today: Day) {
        if !is_known {
            *self = Self::due_on(today.after(1));
        } else if self.is_due(today) {
            self.due = INTERVALS.get(usize::from(self.streak)).map(|&days| today.after(days));
            self.streak = self.streak.saturating_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_waits_grow_until_it_is_learnt_and_a_miss_starts_over() {
        let mut today = Day::try_from("2027-02-27".to_owned()).unwrap();
        let mut schedule = Schedule::due_on(today);
        let waits = [true, true, false, true, true, true, true].map(|is_known| {
            schedule.record(is_known, today);
            schedule.record(true, today);
            schedule.due().map(|due| std::mem::replace(&mut today, due).days_until(due))
        });
        assert_eq!(waits, [Some(3), Some(7), Some(1), Some(3), Some(7), Some(21), None]);
    }
}
