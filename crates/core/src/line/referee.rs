//! What decides a game besides the board: the clock, and an end that is declared.
//!
//! A [`Referee`] is told how far the game has come, and from that knows whose time runs and which moves earn an
//! increment. Each `now` is the time since any one start.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::opening::Opening;
use super::{Clocks, Ending, Reason, Side, TimeControl};

/// Keeps the clock of one game, if it has one, and how it ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Referee {
    end: Option<End>,
    clock: Option<Clock>,
}

/// How a game ended, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    /// Who won, if anyone.
    pub result: Ending,
    /// What brought that about.
    pub reason: Reason,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many moves are on the board.
    pub step: usize,
    /// The side to move.
    pub turn: Side,
    /// How many moves at the start neither cost nor earn time.
    pub free: usize,
}

impl End {
    /// `loser` gives up.
    pub fn resignation(loser: Side) -> Self {
        Self { result: Ending::Win(!loser), reason: Reason::Resignation }
    }
}

impl Referee {
    /// For a game that has not begun.
    pub fn new(control: Option<TimeControl>) -> Self {
        Self { end: None, clock: control.map(Clock::new) }
    }

    /// The first move of each side is free, or else the whole opening, so that nobody loses on time before sitting
    /// down.
    pub fn free_moves(opening: Option<Opening>) -> usize {
        opening.map_or(2, |opening| opening.length().unwrap_or(usize::MAX))
    }

    /// None for a game without clocks.
    pub fn control(&self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control)
    }

    /// As they stand.
    pub fn clocks(&self, now: Duration) -> Option<Clocks> {
        self.clock.map(|clock| clock.read(now))
    }

    /// The end that was [declared](Self::finish).
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// When the side to move will have run out of time.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.clock?.deadline()?.1)
    }

    /// The end that is due, if the side to move is out of time.
    pub fn time_out(&self, now: Duration) -> Option<End> {
        let (loser, deadline) = self.clock?.deadline()?;
        (deadline <= now).then_some(End { result: Ending::Win(!loser), reason: Reason::Time })
    }

    /// Whether an end has been declared, or is due.
    pub fn is_over(&self, now: Duration) -> bool {
        self.end.or(self.time_out(now)).is_some()
    }

    /// If `progress` is news, the clock stops, and each move made or taken back since brings or takes its increment.
    pub fn follow(&mut self, progress: Progress, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.follow(progress, now);
        }
    }

    /// [Follows](Self::follow) the game, and has the time of the side to move run unless that move is free.
    pub fn run(&mut self, progress: Progress, now: Duration) {
        self.follow(progress, now);
        if let Some(clock) = &mut self.clock
            && self.end.is_none()
            && progress.step >= progress.free
        {
            clock.start(progress.turn, now);
        }
    }

    /// Stops the clock until it is [run](Self::run) again.
    pub fn pause(&mut self, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }

    /// Declares the end, and stops the clock for good.
    pub fn finish(&mut self, end: End, now: Duration) {
        self.end = Some(end);
        self.pause(now);
    }

    /// Sets the clocks to what X and O had left when the game was put away.
    pub fn set_time_left(&mut self, left_ms: [u64; 2]) {
        if let Some(clock) = &mut self.clock {
            clock.left_ms = left_ms;
        }
    }
}
