//! Tasks, each in a Worker with a copy of this program. They share no memory, so a task is stopped by ending its Worker.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use gridwise_app::games::ReadHeaders;
use gridwise_app::platform::{Order, Progress, Running, Tasks};
use gridwise_app::{Error, catalog};
use gridwise_core::line::ai::bench;
use gridwise_core::{Budget, Stop};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::errands::{self, Errand};
use crate::{assets, system};

/// A phone ends a page that takes much more.
const SEARCH_MEMORY: usize = 64 << 20;

thread_local! {
    static LAST_TASK: Cell<u32> = const { Cell::new(0) };
    /// What each task that is still wanted has said.
    static HEARD: RefCell<HashMap<u32, VecDeque<Progress>>> = RefCell::default();
}

pub struct Workers;

struct Task(u32);

impl Tasks for Workers {
    fn start(&self, order: Order) -> Box<dyn Running> {
        let task = LAST_TASK.replace(LAST_TASK.get() + 1);
        HEARD.with_borrow_mut(|heard| heard.insert(task, VecDeque::new()));
        // A Worker has none of the files.
        if order.is_for::<ReadHeaders>() {
            run(&order, Stop::default(), &|progress| hear(task, progress));
        } else {
            errands::ask(Errand::Start { task, order: json(&order) });
        }
        Box::new(Task(task))
    }

    fn cores(&self) -> usize {
        1
    }

    fn can_wait(&self) -> bool {
        false
    }

    fn memory(&self) -> usize {
        SEARCH_MEMORY
    }

    fn spread(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }
}

impl Running for Task {
    fn next(&mut self, _: Duration) -> Progress {
        let next = HEARD.with_borrow_mut(|heard| heard.get_mut(&self.0)?.pop_front());
        next.unwrap_or(Progress::Pending)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        HEARD.with_borrow_mut(|heard| heard.remove(&self.0));
        errands::ask(Errand::Stop { task: self.0 });
    }
}

fn run(order: &Order, stop: Stop, say: &dyn Fn(Progress)) {
    let answer = |json| say(Progress::Answer(json));
    say(Progress::Done(order.run(&catalog().runners(), stop, &answer)));
}

fn hear(task: u32, progress: Progress) {
    HEARD.with_borrow_mut(|heard| heard.get_mut(&task).map(|said| said.push_back(progress)));
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// In a Worker: carries an order out, and calls `say` with each piece of its progress. A task that lacks an asset is
/// stopped and no longer heard. Then this gives the errands that fetch it, after which the order can be given again.
#[wasm_bindgen]
pub fn work(order: &str, say: &Function) -> Result<String, JsError> {
    system::install(String::new(), None);
    let lack = assets::watch();
    run(&serde_json::from_str(order)?, lack.clone(), &|progress| {
        if !lack.is_raised() {
            _ = say.call1(&JsValue::NULL, &json(&progress).into());
        }
    });
    if !lack.is_raised() {
        assets::forget_failures();
    }
    Ok(json(&errands::take()))
}

/// In the page: takes what a Worker has said.
#[wasm_bindgen]
pub fn hear_progress(task: u32, progress: &str) -> Result<(), JsError> {
    hear(task, serde_json::from_str(progress)?);
    Ok(())
}

/// In the page: a Worker has failed, or could not be started.
#[wasm_bindgen]
pub fn hear_fault(task: u32, cause: &str) {
    hear(task, Progress::Done(Err(Error::of_fault(cause))));
}

/// The nodes of `gridwise bench`, for the page's benchmark to time.
#[wasm_bindgen]
pub fn bench_nodes() -> f64 {
    bench::run(bench::DEPTH, &Budget::default()).map(|run| run.nodes as f64).sum()
}
