//! What decides a game besides the board: the clock, and an end that is declared.
//!
//! A [`Referee`] is told how far the game has come, and from that knows whose time runs and which moves earn an
//! increment. It never looks at the time itself: each `now` is the time since any one start.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::opening::Opening;
use super::{Clocks, Ending, Reason, Side, TimeControl};

/// Keeps the clock of one game, if it has one, and how it ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Referee {
    end: Option<End>,
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Clock {
    control: TimeControl,
    /// As it was when the clock last stopped.
    left_ms: [u64; 2],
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
        let full = |control: TimeControl| [millis(control.initial()); 2];
        let set =
            |control| Clock { control, left_ms: full(control), running: None, increments: None };
        Self { end: None, clock: control.map(set) }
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
        let mut clock = self.clock?;
        let running = clock.stop(now);
        Some(Clocks { control: clock.control, left_ms: clock.left_ms, running })
    }

    /// The end that was [declared](Self::finish).
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// When the side to move will have run out of time.
    pub fn deadline(&self) -> Option<Duration> {
        let (side, since) = self.clock?.running?;
        Some(since.saturating_add(Duration::from_millis(self.clock?.left_ms[side as usize])))
    }

    /// The end that is due, if the side to move is out of time.
    pub fn time_out(&self, now: Duration) -> Option<End> {
        let (loser, _) = self.clock?.running?;
        let end = End { result: Ending::Win(!loser), reason: Reason::Time };
        (self.deadline()? <= now).then_some(end)
    }

    /// Whether an end has been declared, or is due.
    pub fn is_over(&self, now: Duration) -> bool {
        self.end.or(self.time_out(now)).is_some()
    }

    /// If `progress` is news, the clock stops, and each move made or taken back since brings or takes its increment.
    pub fn follow(&mut self, Progress { step, turn, free }: Progress, now: Duration) {
        let Some(clock) = &mut self.clock else { return };
        let mut known =
            clock.increments.unwrap_or(Increments { step, furthest: step, withheld_ms: [0; 2] });
        if known.step != step {
            clock.stop(now);
        }
        let increment = millis(clock.control.increment());
        for index in known.step.min(step).max(free)..known.step.max(step) {
            let mover = (turn as usize + index.abs_diff(step)) % 2;
            let (left, withheld) = (&mut clock.left_ms[mover], &mut known.withheld_ms[mover]);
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
        clock.increments = Some(Increments { step, furthest: known.furthest.max(step), ..known });
    }

    /// [Follows](Self::follow) the game, and has the time of the side to move run unless that move is free.
    pub fn run(&mut self, progress: Progress, now: Duration) {
        self.follow(progress, now);
        if let Some(clock) = &mut self.clock
            && self.end.is_none()
            && progress.step >= progress.free
        {
            clock.running.get_or_insert((progress.turn, now));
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

impl Clock {
    /// Charges the side whose time ran, and tells which that was.
    fn stop(&mut self, now: Duration) -> Option<Side> {
        let (side, since) = self.running.take()?;
        let left = &mut self.left_ms[side as usize];
        *left = millis(Duration::from_millis(*left).saturating_sub(now.saturating_sub(since)));
        Some(side)
    }
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}
