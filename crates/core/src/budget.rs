//! What a search may spend.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The limits of one search; it ends at the first that it reaches. With a node limit, no time limit and one thread,
/// every search is deterministic.
#[derive(Clone, Debug)]
pub struct Budget {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: usize,
    /// Bytes for the search's own tables.
    pub memory: usize,
    pub stop: Stop,
}

impl Default for Budget {
    /// One thread and no limit but memory.
    fn default() -> Self {
        Self { time: None, nodes: None, threads: 1, memory: 64 << 20, stop: Stop::default() }
    }
}

impl Budget {
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// A flag that ends a search from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
