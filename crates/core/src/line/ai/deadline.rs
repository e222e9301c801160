//! Keeps a search within its budget.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use crate::Budget;

/// Nodes between two looks at the clock: a fraction of a millisecond.
const BATCH: u64 = 128;

/// One search's budget, from which each of its threads draws nodes in batches.
#[derive(Debug)]
pub struct Deadline<'a> {
    budget: &'a Budget,
    started: Instant,
    drawn: AtomicU64,
    closed: AtomicBool,
}

impl<'a> Deadline<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, started: Instant::now(), drawn: 0.into(), closed: false.into() }
    }

    /// Ends the search in all threads.
    pub fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }

    /// How many more nodes the calling thread may search before it asks again.
    fn draw(&self) -> u64 {
        if self.budget.is_over(self.started) || self.closed.load(Ordering::Relaxed) {
            return 0;
        }
        let before = self.drawn.fetch_add(BATCH, Ordering::Relaxed);
        self.budget.nodes.map_or(BATCH, |nodes| nodes.saturating_sub(before).min(BATCH))
    }
}

/// Counts one thread's nodes.
#[derive(Debug)]
pub struct NodeCounter<'a> {
    deadline: &'a Deadline<'a>,
    nodes: u64,
    granted: u64,
    spent: bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(deadline: &'a Deadline<'a>) -> Self {
        Self { deadline, nodes: 0, granted: 0, spent: false }
    }

    /// Pays for one node, if the budget has one left.
    #[inline]
    pub fn pay(&mut self) -> bool {
        if self.nodes == self.granted && !self.spent {
            self.granted += self.deadline.draw();
            self.spent = self.nodes == self.granted;
        }
        self.nodes += u64::from(!self.spent);
        !self.spent
    }

    /// Once this is so, whatever the search returns means nothing.
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
