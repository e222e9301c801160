//! Taking in what background work, other programs and the passing of time have done.

use std::time::Duration;

use super::App;
use crate::Result;
use crate::games::{Effect, ReadHeaders};
use crate::platform::{Job, Poll, Workload, since, uptime};

impl App {
    /// Does not wait. True if the view may have changed.
    pub fn poll(&mut self) -> bool {
        if self.around.archive.is_none() && !self.reading_archive.is_running() {
            self.read_archive();
        }
        self.receive_archive(Duration::ZERO) | self.poll_games(Duration::ZERO)
    }

    /// Whether [`poll`](Self::poll) has anything to wait for.
    pub fn is_busy(&self) -> bool {
        self.workload().max(self.parked_workload) > Workload::Idle
            || self.reading_archive.is_running()
    }

    /// Whether the player is waiting for some of that, so that it should show at once.
    pub fn is_awaiting(&self) -> bool {
        self.workload() == Workload::Awaited
    }

    /// Waits until the computer has moved and the coach has spoken.
    pub fn settle(&mut self) {
        while !self.settle_for(Duration::from_millis(100)) {}
    }

    /// Waits for at most `patience`; true if nothing is left to wait for.
    pub fn settle_for(&mut self, patience: Duration) -> bool {
        let start = uptime();
        self.poll_games(Duration::ZERO);
        while self.workload() == Workload::Awaited && since(start) < patience {
            self.poll_games(patience.saturating_sub(since(start)));
        }
        self.workload() < Workload::Awaited
    }

    fn workload(&self) -> Workload {
        match self.awaited {
            Some(_) => Workload::Awaited,
            None => self.session().workload().max(self.workload),
        }
    }

    fn poll_games(&mut self, patience: Duration) -> bool {
        let mut poll = Poll::new(patience);
        if let Err(error) = self.poll_awaited(&mut poll) {
            self.around.messages.fail(error);
        }
        self.game.session_mut().poll(&mut poll);
        self.poll_game(poll) | self.poll_parked()
    }

    fn poll_awaited(&mut self, poll: &mut Poll) -> Result<()> {
        let Some(mut awaited) = self.awaited.take() else { return Ok(()) };
        match (awaited.poll)(poll)? {
            Some(start) => self.start_from_dialog(start)?,
            None => self.awaited = Some(awaited),
        }
        Ok(())
    }

    /// Has the game follow whatever has just been done to its session.
    pub(super) fn catch_up(&mut self) {
        self.poll_game(Poll::default());
    }

    /// Also collects the game's messages, and keeps the tally in step. True if there is news.
    fn poll_game(&mut self, mut poll: Poll) -> bool {
        poll.workload = Workload::Idle;
        // A review goes by the player's results so far.
        if self.around.archive.is_none() && self.session().has_review() {
            self.archive();
        }
        let effect = self.game.poll(&mut poll, self.around.context(true));
        poll.has_news |= !matches!(effect, Ok(Effect::Done));
        self.workload = match effect {
            // It may fail again at every poll, so that alone is nothing to wait for.
            Err(_) => poll.workload.max(Workload::Background),
            // An answer may lead to more work, which the next poll finds.
            Ok(_) if poll.has_news => Workload::Awaited,
            Ok(_) => poll.workload,
        };
        self.around.messages.collect(self.game.session_mut());
        let (session, file) = (self.game.session(), self.game.session().file());
        if let Some(archive) = &mut self.around.archive
            && !file.is_scratch
            && let Ok(entry) =
                session.header().and_then(|it| self.around.catalog.entry(&file.id, it))
        {
            archive.update(entry);
        }
        if let Err(error) = effect.and_then(|effect| self.apply(effect)) {
            self.around.messages.fail(error);
        }
        poll.has_news
    }

    /// Follows the games that go on elsewhere, and tries again to save those that were left unsaved. True if there is
    /// anything to tell.
    pub(super) fn poll_parked(&mut self) -> bool {
        let (mut poll, before) = (Poll::default(), self.notice());
        for game in &mut self.parked {
            if game.session().file().error.is_some() {
                game.session_mut().poll(&mut poll);
                poll.note(Workload::Background);
            }
            if let Err(error) = game.poll(&mut poll, self.around.context(false)) {
                self.around.messages.fail(error);
            }
            self.around.messages.collect(game.session_mut());
        }
        self.parked_workload = poll.workload;
        self.notice() != before
    }

    pub(super) fn read_archive(&mut self) {
        self.reading_archive = Job::start(ReadHeaders(self.around.store.clone()));
    }

    pub(super) fn receive_archive(&mut self, patience: Duration) -> bool {
        let read = self.reading_archive.finish(&mut Poll::new(patience));
        // A folder whose name is not text cannot be put into a task.
        let Some(headers) = read.unwrap_or_else(|_| Some(self.around.store.headers())) else {
            return false;
        };
        self.around.archive = Some(self.around.catalog.archive_of(&self.around.store, headers));
        self.refresh_dialog();
        true
    }
}
