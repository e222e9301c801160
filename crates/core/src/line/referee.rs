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
    known: Option<Known>,
}

/// What the clock was last told.
#[derive(Clone, Copy, Debug)]
struct Known {
    /// How many moves are on the board, and how many ever were.
    step: usize,
    furthest: usize,
    is_swapped: bool,
    /// An increment belongs to its move: it goes when that is taken back, and no more than went comes back.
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
    /// With what has been chosen in it so far.
    pub opening: Option<Opening>,
}

impl Progress {
    /// How many moves at the start earn no increment: each side's first, or else the whole opening.
    fn free(self) -> usize {
        self.opening.map_or(2, |opening| opening.length().unwrap_or(usize::MAX))
    }

    /// Whose time is to run. Nobody's does until both have acted, so that nobody loses before sitting down.
    fn timed(self) -> Option<Side> {
        match self.opening.and_then(|it| Some((it, it.stage(self.step)?))) {
            // The second player's first act is always to swap, or not to.
            Some((opening, stage)) => {
                opening.swaps().next().filter(|_| opening.rule().is_timed).and(Some(stage.actor))
            }
            None => (self.step >= self.free()).then_some(self.turn),
        }
    }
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
        let set = |control| Clock { control, left_ms: full(control), running: None, known: None };
        Self { end: None, clock: control.map(set) }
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

    /// When the side whose time runs will have run out of time.
    pub fn deadline(&self) -> Option<Duration> {
        let (side, since) = self.clock?.running?;
        Some(since.saturating_add(Duration::from_millis(self.clock?.left_ms[side as usize])))
    }

    /// The end that is due, if that side is out of time.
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
    /// Players who swap colours take their time with them.
    pub fn follow(&mut self, progress: Progress, now: Duration) {
        let Some(clock) = &mut self.clock else { return };
        let Progress { step, turn, opening } = progress;
        let is_swapped = opening.is_some_and(Opening::is_swapped);
        let mut known =
            clock.known.unwrap_or(Known { step, furthest: step, is_swapped, withheld_ms: [0; 2] });
        let timed = clock.running.map(|(side, _)| side);
        if (known.step, known.is_swapped, timed) != (step, is_swapped, progress.timed()) {
            clock.stop(now);
        }
        if known.is_swapped != is_swapped {
            clock.left_ms.reverse();
        }
        let increment = millis(clock.control.increment());
        for index in known.step.min(step).max(progress.free())..known.step.max(step) {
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
        clock.known = Some(Known { step, furthest: known.furthest.max(step), is_swapped, ..known });
    }

    /// [Follows](Self::follow) the game, and has the time of whoever has to act run, unless that is free.
    pub fn run(&mut self, progress: Progress, now: Duration) {
        self.follow(progress, now);
        if let Some(clock) = &mut self.clock
            && self.end.is_none()
            && let Some(side) = progress.timed()
        {
            clock.running.get_or_insert((side, now));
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
