//! Work on another thread, so that input never waits for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use gridwise_core::Stop;

/// A slot for one piece of background work and its answers. Whoever leaves the position that the work is for empties
/// or refills the slot, which stops the work and drops its answers; so no answer can arrive for the wrong position.
pub(crate) struct Job<T>(Option<Running<T>>);

struct Running<T> {
    stop: Stop,
    answers: Receiver<T>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    /// Work that answers once.
    pub fn start(work: impl FnOnce(Stop) -> T + Send + 'static) -> Self {
        Self::stream(|stop, answer| answer(work(stop)))
    }

    /// Work that answers as it goes.
    pub fn stream(work: impl FnOnce(Stop, &(dyn Fn(T) + Sync)) + Send + 'static) -> Self {
        let (sender, answers) = channel();
        let stop = Stop::default();
        let flag = stop.clone();
        let thread = super::search_thread();
        let started = thread.spawn(move || work(flag, &|answer| _ = sender.send(answer)));
        Self(started.ok().map(|_| Running { stop, answers }))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// The next answer, if one comes within `patience`.
    pub fn next(&mut self, patience: Duration) -> Option<T> {
        let answer = self.0.as_ref()?.answers.recv_timeout(patience);
        if matches!(answer, Err(RecvTimeoutError::Disconnected)) {
            self.cancel();
        }
        answer.ok()
    }

    /// Every answer so far, waiting at most `patience` for the first.
    pub fn answers(&mut self, patience: Duration) -> Vec<T> {
        let first = self.next(patience);
        first.into_iter().chain(std::iter::from_fn(|| self.next(Duration::ZERO))).collect()
    }

    /// The answer of work that answers once.
    pub fn finish(&mut self, patience: Duration) -> Option<T> {
        self.next(patience).inspect(|_| self.cancel())
    }
}
