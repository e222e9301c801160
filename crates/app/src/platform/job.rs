//! Work on another thread, so that input never waits for it.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use gridwise_core::Stop;

use crate::{Error, Result};

/// A slot for one piece of background work and its answers. Whoever leaves the position that the work is for empties
/// or refills the slot, which stops the work and drops its answers; so no answer can arrive for the wrong position.
///
/// Work that fails, panics or cannot be started gives an error as its last answer.
pub struct Job<T>(Option<Running<T>>);

struct Running<T> {
    stop: Stop,
    answers: Receiver<Result<T>>,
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
    pub fn start(work: impl FnOnce(Stop) -> Result<T> + Send + 'static) -> Self {
        Self::stream(|stop, answer| work(stop).map(answer))
    }

    /// Work that answers as it goes.
    pub fn stream(
        work: impl FnOnce(Stop, &(dyn Fn(T) + Sync)) -> Result<()> + Send + 'static,
    ) -> Self {
        let (sender, answers) = channel();
        let stop = Stop::default();
        let (worker, flag) = (sender.clone(), stop.clone());
        let started = super::search_thread().spawn(move || {
            let run = AssertUnwindSafe(|| work(flag, &|answer| _ = worker.send(Ok(answer))));
            if let Err(error) = panic::catch_unwind(run).unwrap_or_else(|cause| Err(crash(&*cause)))
            {
                _ = worker.send(Err(error));
            }
        });
        if let Err(error) = started {
            _ = sender.send(Err(Error::from(error).at("No thread could be started")));
        }
        Self(Some(Running { stop, answers }))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Every answer so far, waiting at most `patience` for the first.
    pub fn answers(&mut self, mut patience: Duration) -> Result<Vec<T>> {
        let mut answers = Vec::new();
        while let Some(answer) = self.next(patience) {
            answers.push(answer.inspect_err(|_| self.cancel())?);
            patience = Duration::ZERO;
        }
        Ok(answers)
    }

    /// The answer of work that answers once, if it comes within `patience`.
    pub fn finish(&mut self, patience: Duration) -> Option<Result<T>> {
        self.next(patience).inspect(|_| self.cancel())
    }

    fn next(&mut self, patience: Duration) -> Option<Result<T>> {
        let answer = self.0.as_ref()?.answers.recv_timeout(patience);
        if matches!(answer, Err(RecvTimeoutError::Disconnected)) {
            self.cancel();
        }
        answer.ok()
    }
}

fn crash(cause: &(dyn Any + Send)) -> Error {
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(cause.downcast_ref::<&str>().copied()).unwrap_or("no cause given");
    Error::new(format_args!("A fault in gridwise stopped its work ({message}). Your game is safe."))
}

/// How much background work is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Workload {
    Idle,
    /// Worth polling for, but not waiting for.
    Background,
    /// A program that answers line by line waits for this before it does.
    Awaited,
}

impl Workload {
    pub fn awaited_if(is_running: bool) -> Self {
        if is_running { Self::Awaited } else { Self::Idle }
    }
}
