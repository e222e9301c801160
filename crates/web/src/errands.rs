//! What the page is asked to do after a turn.

use std::cell::RefCell;

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "type", content = "content", rename_all = "snake_case")]
pub enum Errand {
    /// Give this order to a Worker.
    Start {
        task: u32,
        order: String,
    },
    Stop {
        task: u32,
    },
    /// The asset of this name.
    Fetch(&'static str),
    Copy(String),
    Visit(String),
}

thread_local! {
    static WAITING: RefCell<Vec<Errand>> = const { RefCell::new(Vec::new()) };
}

pub fn ask(errand: Errand) {
    WAITING.with_borrow_mut(|waiting| waiting.push(errand));
}

pub fn take() -> Vec<Errand> {
    WAITING.take()
}
