//! A chess clock with an increment: the [`TimeControl`] that sets it, and [`Clocks`], a reading of it.
//! The [`Referee`](super::Referee) works it.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Side;

const MINUTES: RangeInclusive<f64> = 0.01..=600.0;
const MOST_INCREMENT: u16 = 600;

/// Written as in chess: `5+3` is five minutes each, and three seconds more for every move made.
#[derive(
    Clone, Copy, Debug, PartialEq, derive_more::Display, SerializeDisplay, DeserializeFromStr,
)]
#[display("{minutes}+{increment_seconds}")]
pub struct TimeControl {
    minutes: f64,
    increment_seconds: u16,
}

impl TimeControl {
    /// What each player starts with.
    pub fn initial(self) -> Duration {
        Duration::from_secs_f64(self.minutes * 60.0)
    }

    /// What a move earns.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds.into())
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        match (minutes.trim().parse(), seconds.trim().parse()) {
            (Ok(minutes), Ok(increment_seconds @ ..=MOST_INCREMENT))
                if MINUTES.contains(&minutes) =>
            {
                Ok(Self { minutes, increment_seconds })
            }
            _ => Err(format!(
                "A clock is minutes+seconds, such as 5+3: up to {} minutes each, and up to \
                 {MOST_INCREMENT} seconds more for every move.",
                MINUTES.end()
            )),
        }
    }
}

/// Both players' time at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    /// What the game is played at.
    pub control: TimeControl,
    /// X's, then O's.
    pub left_ms: [u64; 2],
    /// Whose time runs.
    pub running: Option<Side>,
}

impl Clocks {
    /// A computer spends no more than one part in so many of its time on a move, beside the increment.
    const MOVES_TO_GO: u32 = 20;

    /// The time that `side` had left at this reading.
    pub fn left(self, side: Side) -> Duration {
        Duration::from_millis(self.left_ms[side as usize])
    }

    /// The whole seconds on each clock, rounded up, so long after this reading.
    pub fn seconds_left(self, after: Duration) -> [u64; 2] {
        Side::BOTH.map(|side| {
            let spent = if self.running == Some(side) { after } else { Duration::ZERO };
            self.left(side).saturating_sub(spent).as_millis().div_ceil(1000) as u64
        })
    }

    /// The most that a computer should spend on its move.
    pub fn allowance(self, side: Side) -> Duration {
        let left = self.left(side);
        (left / Self::MOVES_TO_GO + self.control.increment() / 2).min(left / 4)
    }
}
