//! A chess clock with an increment: the [`TimeControl`] that sets it, and [`Clocks`], a reading of it.
//!
//! It never looks at the time itself. A moment is a `Duration` since any start, which the caller passes in as `now`.
//! The [`Referee`](super::Referee) works it.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Progress, Side};

/// Written as in chess: `5+3` is five minutes each, and three seconds more for every move made.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct TimeControl {
    minutes: f64,
    increment_seconds: u16,
}

impl TimeControl {
    const MINUTES: RangeInclusive<f64> = 0.01..=600.0;
    const LARGEST_INCREMENT: u16 = 600;

    /// What each player starts with.
    pub fn initial(self) -> Duration {
        Duration::from_secs_f64(self.minutes * 60.0)
    }

    /// What a move earns.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds.into())
    }

    fn read(text: &str) -> Option<Self> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let minutes = minutes.trim().parse().ok()?;
        let increment_seconds = seconds.trim().parse().ok()?;
        let fits = Self::MINUTES.contains(&minutes) && increment_seconds <= Self::LARGEST_INCREMENT;
        fits.then_some(Self { minutes, increment_seconds })
    }
}

impl Display for TimeControl {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes, self.increment_seconds)
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).ok_or_else(|| {
            format!(
                "A clock is minutes+seconds, such as 5+3: up to {} minutes each, and up to {} \
                 seconds more for every move.",
                Self::MINUTES.end(),
                Self::LARGEST_INCREMENT
            )
        })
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Clock {
    pub control: TimeControl,
    /// As it was when the clock last stopped.
    pub left_ms: [u64; 2],
    /// Whose time runs, and since when. It is not stored: after a restart the turn begins afresh, so that
    /// nobody pays for the time that the program was away.
    #[serde(skip)]
    running: Option<(Side, Duration)>,
    #[serde(skip)]
    increments: Option<Increments>,
}

/// An increment belongs to its move: it goes when that is taken back, and no more than went comes back.
#[derive(Clone, Copy, Debug)]
struct Increments {
    /// How many moves are on the board, and how many ever were.
    step: usize,
    furthest: usize,
    withheld_ms: [u64; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left_ms: [millis(control.initial()); 2], running: None, increments: None }
    }

    pub fn read(&self, now: Duration) -> Clocks {
        let mut left_ms = self.left_ms;
        if let Some((side, since)) = self.running {
            let left = Duration::from_millis(left_ms[side as usize]);
            left_ms[side as usize] = millis(left.saturating_sub(now.saturating_sub(since)));
        }
        Clocks { control: self.control, left_ms, running: self.running.map(|(side, _)| side) }
    }

    /// Whose time runs, and when it will have run out.
    pub fn deadline(&self) -> Option<(Side, Duration)> {
        let (side, since) = self.running?;
        Some((side, since.saturating_add(Duration::from_millis(self.left_ms[side as usize]))))
    }

    pub fn start(&mut self, side: Side, now: Duration) {
        self.running.get_or_insert((side, now));
    }

    pub fn stop(&mut self, now: Duration) {
        self.left_ms = self.read(now).left_ms;
        self.running = None;
    }

    pub fn follow(&mut self, Progress { step, turn, free }: Progress, now: Duration) {
        let mut known =
            self.increments.unwrap_or(Increments { step, furthest: step, withheld_ms: [0; 2] });
        if known.step != step {
            self.stop(now);
        }
        let increment = millis(self.control.increment());
        for index in known.step.min(step).max(free)..known.step.max(step) {
            let mover = (turn as usize + index.abs_diff(step)) % 2;
            let (left, withheld) = (&mut self.left_ms[mover], &mut known.withheld_ms[mover]);
            if index >= step {
                // A player keeps up to one increment, so that a take-back loses nobody the game.
                let taken = increment.min(left.saturating_sub(increment));
                (*left, *withheld) = (*left - taken, *withheld + taken);
            } else {
                let given =
                    if index < known.furthest { increment.min(*withheld) } else { increment };
                (*left, *withheld) = (left.saturating_add(given), withheld.saturating_sub(given));
            }
        }
        self.increments = Some(Increments { step, furthest: known.furthest.max(step), ..known });
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}
