//! Work in the background, so that input never waits for it.
//!
//! A [`Task`] is data, and so are its answers. The platform gets it as an [`Order`], takes that to a thread or to
//! another process, and there has it run by the [`Runner`] of its type. A [`Job`] holds the near end.

use std::any::type_name;
use std::marker::PhantomData;
use std::time::Duration;

use gridwise_core::Stop;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::platform;
use crate::{Error, Result, refuse};

pub trait Task: Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned;

    /// May take any time, and answer any number of times. Once `stop` is raised nobody is listening.
    fn run(self, stop: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()>;
}

pub trait Tasks: Send + Sync {
    fn start(&self, order: Order) -> Box<dyn Running>;

    /// How many threads one search may use.
    fn cores(&self) -> usize;

    /// False in a browser, where an answer comes only once the app has returned.
    fn can_wait(&self) -> bool {
        true
    }

    /// How many bytes one search may use.
    fn memory(&self) -> usize {
        usize::MAX
    }

    /// Calls `work` with each number below `count`, on all cores if that is worth it, and waits until it is done.
    fn spread(&self, count: usize, work: &(dyn Fn(usize) + Sync));
}

/// Dropping it stops the task.
pub trait Running {
    /// Waits at most `patience`.
    fn next(&mut self, patience: Duration) -> Progress;
}

#[derive(Serialize, Deserialize)]
pub enum Progress {
    Pending,
    /// As JSON.
    Answer(String),
    Done(Result<()>),
}

#[derive(Serialize, Deserialize)]
pub struct Order {
    name: String,
    json: String,
}

/// Knows how to run the tasks of one type.
#[derive(Clone, Copy)]
pub struct Runner {
    name: &'static str,
    run: fn(&str, Stop, Answers) -> Result<()>,
}

type Answers<'a> = &'a dyn Fn(String);

impl Runner {
    pub fn of<T: Task>() -> Self {
        let run = |json: &str, stop, answer: Answers| {
            let task: T = serde_json::from_str(json).map_err(Error::new)?;
            task.run(stop, &|found| serde_json::to_string(&found).into_iter().for_each(answer))
        };
        Self { name: type_name::<T>(), run }
    }
}

/// A [`Runner`] for each of these types of task.
#[macro_export]
macro_rules! runners {
    ($($task:ty),+) => { vec![$($crate::platform::Runner::of::<$task>()),+] };
}

impl Order {
    pub fn is_for<T: Task>(&self) -> bool {
        self.name == type_name::<T>()
    }

    pub fn run(&self, runners: &[Runner], stop: Stop, answer: Answers) -> Result<()> {
        match runners.iter().find(|runner| runner.name == self.name) {
            Some(runner) => (runner.run)(&self.json, stop, answer),
            None => refuse!("No kind of game lists the task {}.", self.name),
        }
    }
}

/// A slot for one task and its answers. Whoever leaves the position that the task is for empties or refills the slot,
/// which stops the task and drops its answers; so no answer can arrive for the wrong position.
pub struct Job<T>(Option<Result<Box<dyn Running>>>, PhantomData<T>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

impl<T: DeserializeOwned> Job<T> {
    pub fn start<W: Task<Answer = T>>(task: W) -> Self {
        let start = |json| platform().tasks.start(Order { name: type_name::<W>().into(), json });
        Self(Some(serde_json::to_string(&task).map(start).map_err(Error::new)), PhantomData)
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Every answer so far. `workload` is what the task counts for while it goes on.
    pub fn answers(&mut self, poll: &mut Poll, workload: Workload) -> Result<Vec<T>> {
        let mut answers = Vec::new();
        while let Some(started) = self.0.take() {
            let mut running = started.inspect_err(|_| poll.has_news = true)?;
            let progress = running.next(poll.patience_for(workload));
            let is_pending = matches!(progress, Progress::Pending);
            poll.has_news |= !is_pending;
            match progress {
                Progress::Pending => {}
                Progress::Answer(json) => {
                    answers.push(serde_json::from_str(&json).map_err(Error::new)?)
                }
                Progress::Done(ending) => return ending.map(|()| answers),
            }
            self.0 = Some(Ok(running));
            if is_pending {
                break;
            }
        }
        Ok(answers)
    }

    /// The answer of an awaited task that answers once, if it has come.
    pub fn finish(&mut self, poll: &mut Poll) -> Result<Option<T>> {
        let answer = self.answers(poll, Workload::Awaited)?.pop();
        Ok(answer.inspect(|_| self.cancel()))
    }
}

/// How much background work is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Workload {
    #[default]
    Idle,
    /// Worth polling for, but not waiting for.
    Background,
    /// A program that answers line by line waits for this before it does.
    Awaited,
}

/// One round of looking for answers, and what it has found.
#[derive(Default)]
pub struct Poll {
    /// The first piece of awaited work may be waited for so long.
    patience: Duration,
    pub workload: Workload,
    /// The view may have changed.
    pub has_news: bool,
}

impl Poll {
    pub fn new(patience: Duration) -> Self {
        Self { patience, ..Self::default() }
    }

    pub fn is_patient(&self) -> bool {
        !self.patience.is_zero()
    }

    pub fn note(&mut self, workload: Workload) {
        self.workload = self.workload.max(workload);
    }

    /// Notes a piece of work, and gives the time that it may be waited for.
    pub fn patience_for(&mut self, workload: Workload) -> Duration {
        self.note(workload);
        let waits = workload == Workload::Awaited && !self.has_news;
        if waits { std::mem::take(&mut self.patience) } else { Duration::ZERO }
    }
}
