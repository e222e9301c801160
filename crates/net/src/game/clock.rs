//! A chess clock with an increment.

use std::time::{Duration, Instant};

use gridwise_core::line::Side;
use gridwise_core::line::swap2::Swap2;
use serde::{Deserialize, Serialize};

use crate::api::{Clocks, TimeControl};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// As it was when the clock last stopped.
    left_ms: [u64; 2],
    /// Whose time runs, and since when. It is not stored: after a restart the turn begins afresh, so that
    /// nobody pays for the time that the server was away.
    #[serde(skip)]
    running: Option<(Side, Instant)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left_ms: [millis(control.initial()); 2], running: None }
    }

    pub fn with_time_left(self, left_ms: [u64; 2]) -> Self {
        Self { left_ms, ..self }
    }

    /// Whether the move after `step` others is timed. The first move of each side is free, or else the whole opening
    /// of Swap2, so that nobody loses on time before sitting down.
    pub fn times(step: usize, swap2: Option<Swap2>) -> bool {
        swap2.map_or(step >= 2, |swap2| swap2.stage(step).is_none())
    }

    pub fn left(&self, side: Side, now: Instant) -> Duration {
        let spent = match self.running {
            Some((running, since)) if running == side => now.saturating_duration_since(since),
            _ => Duration::ZERO,
        };
        Duration::from_millis(self.left_ms[side as usize]).saturating_sub(spent)
    }

    pub fn read(&self, now: Instant) -> Clocks {
        Clocks {
            control: self.control,
            left_ms: Side::BOTH.map(|side| millis(self.left(side, now))),
            running: self.running.map(|(side, _)| side),
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        let (side, since) = self.running?;
        since.checked_add(self.left(side, since))
    }

    pub fn start(&mut self, side: Side, now: Instant) {
        self.running.get_or_insert((side, now));
    }

    pub fn stop(&mut self, now: Instant) {
        self.left_ms = self.read(now).left_ms;
        self.running = None;
    }

    /// Stops the clock after a move, which earns the increment.
    pub fn press(&mut self, now: Instant) {
        if let Some((side, _)) = self.running {
            self.stop(now);
            let left = &mut self.left_ms[side as usize];
            *left = left.saturating_add(millis(self.control.increment()));
        }
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}
