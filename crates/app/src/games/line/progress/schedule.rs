//! When something that went wrong comes back: at growing intervals, as in a Leitner system.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rating::Score;

/// The days until it comes back, by how often in a row it was solved cleanly. One more time retires it.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    /// How often in a row it was solved cleanly.
    pub passes: u8,
    /// None once it is retired.
    pub due: Option<Date>,
}

impl Schedule {
    pub fn is_due(self, today: Date) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    pub fn after(self, score: Score, today: Date) -> Self {
        let passes = match score {
            Score::Failed => 0,
            Score::Helped => self.passes,
            Score::Clean => self.passes.saturating_add(1),
        };
        let interval = INTERVALS.get(usize::from(passes));
        Self { passes, due: interval.map(|days| today.saturating_add(days.days())) }
    }

    /// Of two schedules for one thing, the one for which this is later has been practised last.
    pub fn reach(self) -> Date {
        self.due.unwrap_or(Date::MAX)
    }
}
