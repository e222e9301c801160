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

/// A take-back leaves at least this, so that it loses nobody the game.
const LEAST_MS: u64 = 1_000;

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left_ms: [millis(control.initial()); 2], running: None, increments: None }
    }

    pub fn with_time_left(self, left_ms: [u64; 2]) -> Self {
        Self { left_ms, ..self }
    }

    /// Whether the move after `step` others is timed. The first move of each side is free, or else the whole opening
    /// of Swap2, so that nobody loses on time before sitting down.
    pub fn times(step: usize, swap2: Option<Swap2>) -> bool {
        swap2.map_or(step >= 2, |swap2| swap2.stage(step).is_none())
    }

    /// How many moves are free.
    pub fn free_moves(swap2: Option<Swap2>) -> usize {
        swap2.map_or(2, Swap2::stones)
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

    /// The game stands on `step`, with `turn` to move, and its first `free` moves earn nothing. If that is news, the
    /// clock stops, and each move made or taken back since brings or takes its increment.
    pub fn follow(&mut self, step: usize, turn: Side, free: usize, now: Instant) {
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
                let taken = increment.min(left.saturating_sub(LEAST_MS));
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
