//! The clocks of a game at this keyboard. They run only while the game is on screen and waits at its latest move.

use std::time::Instant;

use gridwise_core::line::{Reason, Side};
use gridwise_net::Clock;
use gridwise_net::api::Clocks;

use super::{Kind, Mode, Session};

pub(super) struct Timing {
    pub clock: Clock,
    is_on_screen: bool,
    seconds_shown: [u64; 2],
}

impl Timing {
    pub fn new(clock: Clock) -> Self {
        Self { clock, is_on_screen: false, seconds_shown: [0; 2] }
    }
}

impl<K: Kind> Session<K> {
    /// As they stand now.
    pub fn clocks(&self) -> Option<Clocks> {
        self.timing.as_ref().map(|timing| timing.clock.read(Instant::now()))
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.clocks().is_some_and(|clocks| clocks.running.is_some())
    }

    /// Whose time should be running. A player that is paused, or has failed, spends none.
    fn timed_side(&self) -> Option<Side> {
        let is_on = self.timing.as_ref()?.is_on_screen && self.outcome.is_none();
        let is_at_latest = !self.history.can_redo() && matches!(self.mode, Mode::Play);
        let is_at_rest = self.is_players_turn() && !self.is_thinking();
        let runs = is_on && is_at_latest && !is_at_rest && self.options.is_timed(self.game());
        runs.then(|| Side::BOTH[self.mover()])
    }

    /// Has the clocks follow the game. True if their faces have changed.
    pub(super) fn tend_clock(&mut self) -> bool {
        let (side, now) = (self.timed_side(), Instant::now());
        if self.outcome.is_none() {
            self.settle_increments();
        }
        let Some(Timing { clock, seconds_shown, .. }) = &mut self.timing else { return false };
        if clock.read(now).running != side {
            clock.stop(now);
        }
        if let Some(side) = side {
            clock.start(side, now);
        }
        let seconds = clock.read(now).seconds_left(Default::default());
        std::mem::replace(seconds_shown, seconds) != seconds
    }

    /// Ends the game if the side to move is out of time. True if it has.
    pub(super) fn call_flag(&mut self) -> bool {
        let is_out = |clocks: Clocks| clocks.running.is_some_and(|it| clocks.left(it).is_zero());
        if !self.clocks().is_some_and(is_out) {
            return false;
        }
        // Another program may have made the move in time.
        self.catch_up();
        let Some(loser) = self.timed_side() else { return false };
        self.turn = None;
        self.record(K::resignation(loser as usize), Reason::Time);
        self.tend_clock();
        self.save_move();
        true
    }

    pub(super) fn settle_increments(&mut self) {
        if let Some(clock) = self.clock_at(self.history.step())
            && let Some(timing) = &mut self.timing
        {
            timing.clock = clock;
        }
    }

    /// The clock as it would be on that step of the current line.
    fn clock_at(&self, step: usize) -> Option<Clock> {
        let mut clock = self.timing.as_ref()?.clock.clone();
        let turn = (K::turn(self.history.game()) + step.abs_diff(self.history.step())) % 2;
        clock.follow(step, Side::BOTH[turn], self.options.free_moves(), Instant::now());
        Some(clock)
    }

    /// This is what is stored, so that looking back and then quitting costs no increments.
    pub(super) fn time_left_at_end(&self) -> Option<[u64; 2]> {
        if self.outcome.is_some() {
            return self.clocks().map(|clocks| clocks.left_ms);
        }
        Some(self.clock_at(self.history.last_step())?.read(Instant::now()).left_ms)
    }

    pub(super) fn restore_clock(&mut self, left_ms: Option<[u64; 2]>) {
        if let Some(clock) = self
            .clock_at(self.history.last_step())
            .zip(left_ms)
            .map(|(it, left)| it.with_time_left(left))
            && let Some(timing) = &mut self.timing
        {
            timing.clock = clock;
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
