//! Ends a search when its budget is spent.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use crate::Budget;

/// Work on so many answers at once is slow enough to be worth a look at the time between its steps.
const LARGE: usize = 200;

pub struct Stopped;

pub struct Deadline {
    budget: Budget,
    start: Instant,
    nodes: AtomicU64,
}

impl Deadline {
    pub fn start(budget: &Budget) -> Self {
        Self { budget: budget.clone(), start: Instant::now(), nodes: AtomicU64::new(0) }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// A node is one answer swept against one block of guesses, which takes some nanoseconds.
    pub fn spend(&self, nodes: usize) -> Result<(), Stopped> {
        if self.budget.nodes.is_some() {
            self.nodes.fetch_add(nodes as u64, Ordering::Relaxed);
        }
        self.check()
    }

    pub fn check(&self) -> Result<(), Stopped> {
        let is_spent =
            self.budget.nodes.is_some_and(|most| self.nodes.load(Ordering::Relaxed) > most);
        if is_spent || self.budget.is_over(self.start) { Err(Stopped) } else { Ok(()) }
    }

    pub fn check_if_large(&self, answers: usize) -> Result<(), Stopped> {
        if answers >= LARGE { self.check() } else { Ok(()) }
    }
}
