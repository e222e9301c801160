//! The proof that no opener beats the best so far. Most are far worse, and the floors of their largest groups show it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::choice::Incumbent;
use super::lanes::Lane;
use super::node::Node;
use super::patterns::Column;
use super::sweep::Candidate;
use super::worker::{Step, Worker};
use crate::deadline::Spent;

/// The openers that are known to do no better than the best so far.
pub struct Settled {
    by_word: Vec<AtomicBool>,
    count: AtomicUsize,
}

impl Settled {
    pub fn none(words: usize) -> Self {
        Self { by_word: bytemuck::zeroed_vec(words), count: 0.into() }
    }

    pub fn insert(&self, opener: Column) {
        let was_settled = self.by_word[opener as usize].swap(true, Ordering::Relaxed);
        self.count.fetch_add(usize::from(!was_settled), Ordering::Relaxed);
    }

    pub fn contains(&self, opener: Column) -> bool {
        self.by_word[opener as usize].load(Ordering::Relaxed)
    }
}

impl<T: Lane> Worker<'_, T> {
    /// Searches those of the openers that are not settled yet, the likeliest first.
    pub fn settle(
        &mut self,
        root: &Node<T>,
        openers: &[Candidate],
        settled: &Settled,
        incumbent: &Incumbent,
    ) -> Result<(), Spent> {
        let search = |worker: &mut Self, _, &Candidate { column, .. }: &Candidate| {
            worker.shared.deadline.check()?;
            let tree = worker.attempt(root, column, incumbent.ceiling(), Step::Search, &|_| ())?;
            settled.insert(column);
            incumbent.offer(tree);
            incumbent.report(settled.count.load(Ordering::Relaxed), settled.by_word.len());
            Ok(())
        };
        let mut open = self.by_estimate(root, openers)?;
        open.retain(|opener| !settled.contains(opener.column));
        let Some((first, rest)) = open.split_first() else { return Ok(()) };
        // The first may lower the ceiling for all others, so it is worth all threads.
        search(self, 0, first)?;
        self.shared.share(self.threads, rest, search)
    }
}
