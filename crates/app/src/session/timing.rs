//! The clocks of a game at this keyboard. They run only while the game is on screen and waits at its latest move.
//!
//! Core's [`Referee`] says whose time runs and when it is up. The end itself is kept in the session's outcome, since a
//! game may be varied after it.

use std::time::Duration;

use gridwise_core::line::{Clocks, End, Progress, Referee, Side, TimeControl};

use super::{Kind, Mode, Session};
use crate::platform::uptime;

pub(super) struct Timing {
    referee: Referee,
    is_on_screen: bool,
    seconds_shown: [u64; 2],
}

impl Timing {
    pub fn new(control: TimeControl) -> Self {
        let referee = Referee::new(Some(control));
        Self { referee, is_on_screen: false, seconds_shown: [0; 2] }
    }
}

impl<K: Kind> Session<K> {
    /// As they stand now.
    pub fn clocks(&self) -> Option<Clocks> {
        self.timing.as_ref()?.referee.clocks(uptime())
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.clocks().is_some_and(|clocks| clocks.running.is_some())
    }

    /// Has the clocks follow the game. True if their faces have changed.
    pub(super) fn tend_clock(&mut self) -> bool {
        self.run_clock();
        let (Some(clocks), Some(timing)) = (self.clocks(), &mut self.timing) else { return false };
        let seconds = clocks.seconds_left(Duration::ZERO);
        std::mem::replace(&mut timing.seconds_shown, seconds) != seconds
    }

    /// A player that is paused, or has failed, spends no time.
    fn run_clock(&mut self) {
        self.settle_increments();
        let is_at_latest = !self.history.can_redo() && matches!(self.mode, Mode::Play);
        let is_at_rest = self.is_computers_turn() && !self.is_thinking();
        let is_waiting = self.outcome.is_none() && is_at_latest && !is_at_rest;
        let progress = self.progress_at(self.history.step());
        match &mut self.timing {
            Some(it) if it.is_on_screen && is_waiting => it.referee.run(progress, uptime()),
            Some(it) => it.referee.pause(uptime()),
            None => {}
        }
    }

    /// Ends the game if the side to move is out of time. True if it has.
    pub(super) fn call_flag(&mut self) -> bool {
        if self.time_out().is_none() {
            return false;
        }
        // Another program may have made the move in time.
        self.catch_up();
        self.run_clock();
        let Some(End { result, reason }) = self.time_out() else { return false };
        self.turn = None;
        self.record(result.into(), reason);
        self.tend_clock();
        self.save_move();
        true
    }

    fn time_out(&self) -> Option<End> {
        self.timing.as_ref()?.referee.time_out(uptime())
    }

    /// Once the game has ended, the clocks stay as they were.
    pub(super) fn settle_increments(&mut self) {
        let progress = self.progress_at(self.history.step());
        if let (Some(timing), None) = (&mut self.timing, &self.outcome) {
            timing.referee.follow(progress, uptime());
        }
    }

    /// On that step of the current line.
    fn progress_at(&self, step: usize) -> Progress {
        let nature = self.options.nature();
        Progress { step, turn: Side::BOTH[(nature.first + step) % 2], free: nature.free_moves }
    }

    /// This is what is stored, so that looking back and then quitting costs no increments.
    pub(super) fn time_left_at_end(&self) -> Option<[u64; 2]> {
        let timing = self.timing.as_ref()?;
        let (mut referee, now) = (timing.referee, uptime());
        if self.outcome.is_none() {
            referee.follow(self.progress_at(self.history.last_step()), now);
        }
        Some(referee.clocks(now)?.left_ms)
    }

    pub(super) fn restore_clock(&mut self, left_ms: Option<[u64; 2]>) {
        let progress = self.progress_at(self.history.last_step());
        if let (Some(timing), Some(left_ms)) = (&mut self.timing, left_ms) {
            timing.referee.follow(progress, uptime());
            timing.referee.set_time_left(left_ms);
        }
    }

    pub(super) fn show_clock(&mut self) {
        if let Some(timing) = &mut self.timing {
            timing.is_on_screen = true;
        }
        self.tend_clock();
    }

    /// Stops the clocks and saves what is left on them.
    pub(super) fn put_clock_away(&mut self) {
        let was_running = self.is_clock_running();
        if let Some(timing) = &mut self.timing {
            timing.is_on_screen = false;
        }
        self.tend_clock();
        if was_running {
            self.save();
        }
    }
}
