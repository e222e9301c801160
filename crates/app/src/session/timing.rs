//! The clocks of a game at this keyboard. They run only while the game is on screen and waits at its latest move.
//!
//! Core's [`Referee`](gridwise_core::line::Referee) says whose time runs and when it is up. The end itself is kept in
//! the session's outcome, since a game may be varied after it.

use std::time::Duration;

use gridwise_core::line::{Clocks, End, Progress, Side};

use super::{AnySession, Kind, Session};
use crate::platform::uptime;

impl<K: Kind> Session<K> {
    /// As they stand now.
    pub fn clocks(&self) -> Option<Clocks> {
        self.referee.clocks(uptime())
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.clocks().is_some_and(|clocks| clocks.running.is_some())
    }

    /// Has the clocks follow the game. True if their faces have changed.
    pub(super) fn tend_clock(&mut self) -> bool {
        self.settle_increments();
        let is_at_latest =
            !self.history.can_redo() && self.review.is_none() && self.preview.is_none();
        // A player that is paused, or has failed, spends no time. One that has a choice to make is always at it.
        let is_at_rest =
            self.is_computers_turn() && !self.is_thinking() && self.standing().block.is_none();
        if self.is_on_screen && self.outcome.is_none() && is_at_latest && !is_at_rest {
            self.referee.run(self.progress_at(self.history.step()), uptime());
        } else {
            self.referee.pause(uptime());
        }
        let seconds = self.clocks().map(|clocks| clocks.seconds_left(Duration::ZERO));
        std::mem::replace(&mut self.seconds_shown, seconds) != seconds
    }

    /// Ends the game if the side to move is out of time. True if it has.
    pub(super) fn call_flag(&mut self) -> bool {
        if self.referee.time_out(uptime()).is_none() {
            return false;
        }
        // Another program may have made the move in time.
        self.catch_up();
        self.tend_clock();
        let Some(End { result, reason }) = self.referee.time_out(uptime()) else { return false };
        self.turn = None;
        self.record(result.into(), reason, None);
        self.tend_clock();
        self.save_move();
        true
    }

    /// Once the game has ended, the clocks stay as they were.
    pub(super) fn settle_increments(&mut self) {
        if self.outcome.is_none() {
            self.referee.follow(self.progress_at(self.history.step()), uptime());
        }
    }

    /// On that step of the current line.
    fn progress_at(&self, step: usize) -> Progress {
        let nature = self.options.nature();
        Progress { step, turn: Side::BOTH[(nature.first + step) % 2], opening: nature.opening }
    }

    /// This is what is stored, so that looking back and then quitting costs no increments.
    pub(super) fn time_left_at_end(&self) -> Option<[u64; 2]> {
        let (mut referee, now) = (self.referee, uptime());
        if self.outcome.is_none() {
            referee.follow(self.progress_at(self.history.last_step()), now);
        }
        Some(referee.clocks(now)?.left_ms)
    }

    pub(super) fn restore_clock(&mut self, left_ms: [u64; 2]) {
        self.referee.follow(self.progress_at(self.history.last_step()), uptime());
        self.referee.set_time_left(left_ms);
    }
}
