//! A search of one position in the background, and its latest report.

use std::time::Duration;

use gridwise_core::line::Position;
use serde::de::DeserializeOwned;

use crate::Result;
use crate::platform::{Job, Poll, Task, Workload, since, uptime};

pub struct Search<T> {
    pub position: Position,
    pub latest: Option<T>,
    job: Job<T>,
    started: Duration,
}

impl<T: DeserializeOwned> Search<T> {
    pub fn start<W: Task<Answer = T>>(
        position: &Position,
        task: impl FnOnce(Position) -> W,
    ) -> Self {
        let job = Job::start(task(position.clone()));
        Self { position: position.clone(), latest: None, job, started: uptime() }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Play line by line prints what there is after `first_look`, though the search goes on.
    pub fn poll(&mut self, poll: &mut Poll, first_look: Duration) -> Result<()> {
        let is_awaited = since(self.started) < first_look;
        let workload = if is_awaited { Workload::Awaited } else { Workload::Background };
        self.latest = self.job.answers(poll, workload)?.pop().or(self.latest.take());
        Ok(())
    }
}
