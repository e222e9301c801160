//! A search of one position in the background, and its latest report.

use std::time::{Duration, Instant};

use gridwise_core::Stop;
use gridwise_core::line::Position;

use crate::Result;
use crate::platform::{Job, Workload};

/// How long play line by line waits before it prints what there is.
const FIRST_LOOK: Duration = Duration::from_secs(2);

pub(super) struct Search<T> {
    pub position: Position,
    pub latest: Option<T>,
    job: Job<T>,
    started: Instant,
}

impl<T: Send + 'static> Search<T> {
    pub fn start(
        position: &Position,
        work: impl FnOnce(&Position, Stop, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let copy = position.clone();
        let job = Job::stream(move |stop, answer| {
            work(&copy, stop, answer);
            Ok(())
        });
        Self { position: position.clone(), latest: None, job, started: Instant::now() }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn has_run_for(&self, time: Duration) -> bool {
        self.started.elapsed() >= time
    }

    pub fn workload(&self) -> Workload {
        if self.is_running() && self.has_run_for(FIRST_LOOK) {
            Workload::Background
        } else {
            Workload::awaited_if(self.is_running())
        }
    }

    /// True if there is anything new to show.
    pub fn receive(&mut self, patience: Duration) -> Result<bool> {
        let was_running = self.is_running();
        let newest = self.job.answers(patience)?.pop();
        let has_news = newest.is_some() || was_running != self.is_running();
        self.latest = newest.or(self.latest.take());
        Ok(has_news)
    }
}
