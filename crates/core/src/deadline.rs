//! Keeps a search within its budget.
//!
//! A [`Deadline`] is a budget that has begun to run, and all threads of a search share one. Work that comes in large
//! pieces is charged to it directly. A search of many small nodes gives each thread a [`NodeCounter`] instead.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use web_time::Instant;

use crate::Budget;

/// The budget has run out, or the search was stopped.
#[derive(Clone, Copy, Debug)]
pub struct Spent;

#[derive(Debug)]
pub struct Deadline {
    budget: Budget,
    started: Instant,
    nodes: AtomicU64,
    is_closed: AtomicBool,
}

impl Deadline {
    pub fn start(budget: &Budget) -> Self {
        let budget = budget.clone();
        Self { budget, started: Instant::now(), nodes: 0.into(), is_closed: false.into() }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Those charged so far. It is exact while no [`NodeCounter`] is at work.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// What is left of the budget, up to so many nodes, for a part of the search that is charged when it is done.
    pub fn remaining(&self, nodes: u64) -> Budget {
        let nodes = Some(self.left_after(self.nodes()).min(nodes));
        let time = self.budget.time.map(|time| time.saturating_sub(self.started.elapsed()));
        Budget { nodes, time, ..self.budget.clone() }
    }

    pub fn charge(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Ends the search in all threads.
    pub fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    /// Whether nothing is left for more work.
    pub fn is_spent(&self) -> bool {
        self.left_after(self.nodes()) == 0 || self.is_over()
    }

    /// Whether work that has been charged in advance may go on.
    pub fn check(&self) -> Result<(), Spent> {
        let is_overdrawn = self.budget.nodes.is_some_and(|most| self.nodes() > most);
        if is_overdrawn || self.is_over() { Err(Spent) } else { Ok(()) }
    }

    /// For one thread, which looks at the clock once for each `batch` of nodes.
    pub fn counter(&self, batch: u64) -> NodeCounter<'_> {
        NodeCounter { deadline: self, batch, nodes: 0, granted: 0, is_spent: false }
    }

    /// Charges up to so many nodes, and tells how many the budget still had.
    fn draw(&self, nodes: u64) -> u64 {
        let grant = |before| self.left_after(before).min(nodes);
        if self.is_over() {
            return 0;
        }
        grant(self.nodes.update(Relaxed, Relaxed, |before| before + grant(before)))
    }

    fn left_after(&self, nodes: u64) -> u64 {
        self.budget.nodes.unwrap_or(u64::MAX).saturating_sub(nodes)
    }

    fn is_over(&self) -> bool {
        self.budget.stop.is_raised()
            || self.is_closed.load(Relaxed)
            || self.budget.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}

/// Counts one thread's nodes. It draws them in batches, and gives back the rest of the last when it is dropped.
#[derive(Debug)]
pub struct NodeCounter<'a> {
    deadline: &'a Deadline,
    batch: u64,
    nodes: u64,
    granted: u64,
    is_spent: bool,
}

impl NodeCounter<'_> {
    /// Pays for one node, if the budget has one left.
    #[inline]
    pub fn pay(&mut self) -> Result<(), Spent> {
        if self.nodes == self.granted && !self.is_spent {
            self.granted += self.deadline.draw(self.batch);
            self.is_spent = self.nodes == self.granted;
        }
        self.nodes += u64::from(!self.is_spent);
        if self.is_spent { Err(Spent) } else { Ok(()) }
    }

    /// Once this is so, whatever the search returns means nothing.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Drop for NodeCounter<'_> {
    fn drop(&mut self) {
        self.deadline.nodes.fetch_sub(self.granted - self.nodes, Relaxed);
    }
}
