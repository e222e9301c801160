//! Each task on a thread of its own. One that fails, panics or cannot be started ends with an error.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, channel};
use std::thread::Builder;
use std::time::Duration;

use gridwise_app::Error;
use gridwise_app::platform::{Order, Progress, Runner, Running, Tasks, platform};
use gridwise_core::Stop;
use rayon::prelude::*;

pub struct Threads(pub Vec<Runner>);

struct Thread {
    stop: Stop,
    progress: Receiver<Progress>,
}

impl Tasks for Threads {
    fn start(&self, order: Order) -> Box<dyn Running> {
        let ((sender, progress), stop) = (channel(), Stop::default());
        let (runners, worker, flag) = (self.0.clone(), sender.clone(), stop.clone());
        let platform = platform();
        let started = search_thread().spawn(move || {
            platform.install_on_this_thread();
            let run = || order.run(&runners, flag, &|json| _ = worker.send(Progress::Answer(json)));
            let ending = panic::catch_unwind(AssertUnwindSafe(run));
            _ = worker.send(Progress::Done(ending.unwrap_or_else(|cause| Err(crash(&*cause)))));
        });
        if let Err(error) = started {
            _ = sender
                .send(Progress::Done(Err(Error::from(error).at("No thread could be started"))));
        }
        Box::new(Thread { stop, progress })
    }

    fn cores(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    fn spread(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        // Less is done before a pool of threads has started.
        if count < 100 {
            return (0..count).for_each(work);
        }
        let platform = platform();
        let enter = || platform.install_on_this_thread();
        (0..count).into_par_iter().for_each_init(enter, |(), number| work(number));
    }
}

impl Running for Thread {
    fn next(&mut self, patience: Duration) -> Progress {
        self.progress.recv_timeout(patience).unwrap_or(Progress::Pending)
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// The searches recurse as deep as a board has cells.
pub fn search_thread() -> Builder {
    Builder::new().stack_size(16 << 20)
}

fn crash(cause: &(dyn Any + Send)) -> Error {
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    Error::of_fault(formatted.or(cause.downcast_ref::<&str>().copied()).unwrap_or("no cause given"))
}
