//! What a search may spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The limits of one search; it ends at the first that it reaches. With a node limit, no time limit and one thread,
/// every search is deterministic.
#[derive(Clone, Debug)]
pub struct Budget {
    /// The longest that it may take by the clock.
    pub time: Option<Duration>,
    /// The most positions that it may visit, all threads together.
    pub nodes: Option<u64>,
    /// How many threads it may use.
    pub threads: usize,
    /// Bytes for the search's own tables.
    pub memory: usize,
    /// Ends it early, with the best answer so far.
    pub stop: Stop,
}

impl Default for Budget {
    /// One thread and no limit but memory.
    fn default() -> Self {
        Self { time: None, nodes: None, threads: 1, memory: 64 << 20, stop: Stop::default() }
    }
}

impl Budget {
    /// The default budget with a time limit.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// The default budget with a node limit, under which a search repeats exactly.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// With a limit of so many nodes, if it has no limit at all.
    pub(crate) fn or_nodes(&self, nodes: u64) -> Self {
        Self { nodes: self.nodes.or(self.time.is_none().then_some(nodes)), ..self.clone() }
    }

    pub(crate) fn percent(&self, percent: u32) -> Self {
        Self {
            time: self.time.map(|time| time.saturating_mul(percent) / 100),
            nodes: self.nodes.map(|nodes| nodes.saturating_mul(percent.into()) / 100),
            ..self.clone()
        }
    }
}

/// A flag that ends a search from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks every search that holds this flag to end. It cannot be lowered again.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether this flag, or a clone of it, has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
