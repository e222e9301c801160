//! Which guesses a full search tries, in what order, and on which threads.

use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Listener;
use super::lanes::{LANES, Lane};
use super::narrow::narrow;
use super::node::{Node, Waste};
use super::patterns::Answer;
use super::sweep::{Candidate, check_if_large};
use super::tree::{NEVER, Total, Tree};
use super::worker::{Step, Worker};
use crate::deadline::Spent;

/// Up to so many answers, the sharpest guess is tried before the others are even listed.
pub const SMALL: usize = 30;
/// The sharpest guesses are put in order by a better estimate: so many, or so many for each that will be tried.
const SHORTLIST: usize = 24;
const SHORTLIST_PER_WIDTH: usize = 4;
/// A table of its own pays for a set when its size times the guesses left to try comes to so much.
const NARROW_WORK: usize = 3000;
const NARROW_BYTES: usize = 16 << 20;
/// Likewise, more threads.
const THREAD_WORK: usize = 2000;

/// The best tree for a set so far, which all threads on that set share.
pub struct Incumbent<'a> {
    floor: Total,
    best: Mutex<(Total, Option<Tree>)>,
    on_progress: Listener<'a>,
}

impl<'a> Incumbent<'a> {
    pub fn new(floor: Total, ceiling: Total, on_progress: Listener<'a>) -> Self {
        Self { floor, best: Mutex::new((ceiling, None)), on_progress }
    }

    pub fn winner(self) -> Option<Tree> {
        self.best().1.take()
    }

    pub fn ceiling(&self) -> Total {
        self.best().0
    }

    /// The candidates, in order of waste, that could still win.
    fn hopeful<T: Lane>(&self, node: &Node<T>, candidates: &[Candidate]) -> Vec<Candidate> {
        let limit = self.waste_limit(node);
        let sharp = candidates.iter().take_while(|candidate| candidate.waste < limit);
        sharp.filter(|candidate| !node.bars(candidate.column)).copied().collect()
    }

    fn waste_limit<T: Lane>(&self, node: &Node<T>) -> Waste {
        let ceiling = self.ceiling();
        if ceiling <= self.floor { 0 } else { node.waste_limit(ceiling) }
    }

    /// Keeps the tree if it is the best so far.
    pub fn offer(&self, tree: Option<Tree>) {
        let mut best = self.best();
        if let Some(tree) = tree.filter(|tree| tree.total < best.0) {
            *best = (tree.total, Some(tree));
        }
    }

    pub fn report(&self, done: usize, of: usize) {
        (self.on_progress)(done, of, self.best().1.as_ref());
    }

    fn best(&self) -> MutexGuard<'_, (Total, Option<Tree>)> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Lane> Worker<'_, T> {
    /// The best tree under the ceiling, for a set that is known to cost at least the floor.
    pub fn best_tree(
        &mut self,
        node: &Node<T>,
        floor: Total,
        ceiling: Total,
    ) -> Result<Option<Tree>, Spent> {
        let incumbent = Incumbent::new(floor, ceiling, &|_, _, _| ());
        let deadline = self.shared.deadline;
        if node.set.len() <= SMALL && ceiling > floor + 2 {
            let least = node.waste_limit(floor);
            let sharpest =
                self.sweeper.sharpest(node, least, node.waste_limit(ceiling), deadline)?;
            self.try_each(node, sharpest.as_slice(), &incumbent)?;
        }
        let most = if self.needs_perfect_split(node) { 2 } else { Waste::MAX };
        let limit = incumbent.waste_limit(node).min(most);
        if limit > 0 {
            let candidates = self.sweeper.all(node, limit, deadline)?;
            self.choose(node, &candidates, limit, &incumbent)?;
        }
        Ok(incumbent.winner())
    }

    /// `candidates` are all the guesses that waste less than `listed`, the least first.
    pub fn choose(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        listed: Waste,
        incumbent: &Incumbent,
    ) -> Result<(), Spent> {
        let width = self.shared.pass.width;
        let shortlist = self.shortlist(node, &incumbent.hopeful(node, candidates))?;
        let (first, rest) = shortlist.split_at(shortlist.len().min(1));
        // The first guess sets the ceiling for the others, so it is worth all threads.
        self.try_each(node, first, incumbent)?;
        let hopeful = incumbent.hopeful(node, candidates);
        if let Some(width) = width.filter(|&width| width < hopeful.len()) {
            self.shared.was_cut.store(true, Ordering::Relaxed);
            return self.try_each(node, &rest[..rest.len().min(width - 1)], incumbent);
        }
        let bytes = node.set.len() * node.table.blocks() * LANES * size_of::<T>();
        let pays = hopeful.len() * node.set.len() >= NARROW_WORK && bytes <= NARROW_BYTES;
        if !pays || self.shared.instance.rules.is_strict() {
            return self.try_likeliest_first(node, hopeful, incumbent);
        }
        // The sets below may need guesses that are hopeless here.
        let (deadline, useless) = (self.shared.deadline, node.waste_limit(NEVER));
        let useful =
            if listed < useless { &self.sweeper.all(node, useless, deadline)? } else { candidates };
        let (table, candidates) = narrow(self.shared.instance, node, useful, deadline)?;
        let set: Vec<_> = (0..node.set.len() as Answer).collect();
        let node = Node { table: &table, set: &set, ..*node };
        self.try_likeliest_first(&node, incumbent.hopeful(&node, &candidates), incumbent)
    }

    /// The likeliest guesses, the best first.
    fn shortlist(
        &mut self,
        node: &Node<T>,
        sharpest: &[Candidate],
    ) -> Result<Vec<Candidate>, Spent> {
        let more = self.shared.pass.width.unwrap_or(0).saturating_mul(SHORTLIST_PER_WIDTH);
        self.by_estimate(node, &sharpest[..sharpest.len().min(SHORTLIST.saturating_add(more))])
    }

    /// These guesses by their likely totals, the best first.
    pub fn by_estimate(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
    ) -> Result<Vec<Candidate>, Spent> {
        let mut estimates = Vec::with_capacity(candidates.len());
        for &candidate in candidates {
            check_if_large(self.shared.deadline, node.set.len())?;
            estimates.push((self.splitter.estimate(node, candidate.column), candidate));
        }
        estimates.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(estimates.into_iter().map(|(_, candidate)| candidate).collect())
    }

    fn try_likeliest_first(
        &mut self,
        node: &Node<T>,
        mut candidates: Vec<Candidate>,
        incumbent: &Incumbent,
    ) -> Result<(), Spent> {
        let shortlist = self.shortlist(node, &candidates)?;
        candidates[..shortlist.len()].copy_from_slice(&shortlist);
        self.try_each(node, &candidates, incumbent)
    }

    /// On several threads, if there is enough to do.
    fn try_each(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        incumbent: &Incumbent,
    ) -> Result<(), Spent> {
        let try_one = |worker: &mut Self, turn, &Candidate { column, waste }: &Candidate| {
            let ceiling = incumbent.ceiling();
            if node.floor(waste).max(incumbent.floor) < ceiling {
                check_if_large(worker.shared.deadline, node.set.len())?;
                incumbent.offer(worker.attempt(node, column, ceiling, Step::Search, &|_| ())?);
                incumbent.report(turn, candidates.len());
            }
            Ok(())
        };
        let count = candidates.len();
        if self.threads > 1 && count > 1 && count * node.set.len() >= THREAD_WORK {
            return self.shared.share(self.threads, candidates, try_one);
        }
        candidates.iter().enumerate().try_for_each(|(turn, it)| try_one(self, turn, it))
    }
}
