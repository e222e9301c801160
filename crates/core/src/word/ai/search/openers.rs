//! The proof that no opener beats the best so far. Most are far worse, and floors for their largest groups show it;
//! only the others are searched.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::choice::Incumbent;
use super::instance::Instance;
use super::lanes::Lane;
use super::node::Node;
use super::patterns::Column;
use super::sliced::{SETS, Slicer};
use super::split::Split;
use super::sweep::Candidate;
use super::transpositions::TranspositionTable;
use super::tree::{Total, Value};
use super::worker::{Shared, Step, Worker};
use crate::deadline::{Deadline, Spent};

/// A smaller group is quicker swept by itself.
const SMALLEST_SLICED: usize = 24;

pub struct Proof<'a, T> {
    pub shared: &'a Shared<'a>,
    pub root: &'a Node<'a, T>,
    pub incumbent: &'a Incumbent<'a>,
    pub settled: &'a Settled,
}

/// The openers that are known to do no better than the best so far.
pub struct Settled {
    by_word: Vec<AtomicBool>,
    count: AtomicUsize,
}

/// An opener whose floor is being raised, group by group.
struct Opener<'a, T> {
    column: Column,
    split: Split<'a, T>,
    floor: Total,
    /// How many groups the floor takes into account.
    counted: usize,
}

/// The memory that screening takes; none if the words are too long for it, or it would take over half of the budget's.
pub fn screening_bytes(instance: &Instance, deadline: &Deadline) -> Option<usize> {
    let bytes = 2 * instance.table_bytes();
    (instance.fits_bytes() && bytes <= deadline.budget().memory / 2).then_some(bytes)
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

impl<'a, T: Lane> Proof<'a, T> {
    /// Settles these openers, the likeliest first.
    pub fn run(&self, worker: &mut Worker<T>, openers: &[Candidate]) -> Result<(), Spent> {
        let openers = worker.by_estimate(self.root, openers)?;
        let open = || openers.iter().map(|it| it.column).filter(|&it| !self.settled.contains(it));
        let (Shared { instance, deadline, .. }, threads) = (self.shared, worker.threads);
        // The first may lower the ceiling for all others, so it is worth all threads.
        if let Some(first) = open().next() {
            self.search(worker, first)?;
        }
        if screening_bytes(instance, deadline).is_some() {
            let slicer = Slicer::new(self.root.table, deadline)?;
            let pending: Vec<_> = open().collect();
            let batches: Vec<_> = pending.chunks(SETS).collect();
            let screen =
                |worker: &mut Worker<T>, _, batch: &&[Column]| self.screen(worker, &slicer, batch);
            self.shared.share(threads, &batches, screen)?;
        }
        let left: Vec<_> = open().collect();
        self.shared.share(threads, &left, |worker, _, &opener| self.search(worker, opener))
    }

    fn search(&self, worker: &mut Worker<T>, opener: Column) -> Result<(), Spent> {
        self.shared.deadline.check()?;
        let ceiling = self.incumbent.ceiling();
        let tree = worker.attempt(self.root, opener, ceiling, Step::Search, &|_| ())?;
        self.settled.insert(opener);
        self.incumbent.offer(tree);
        self.report();
        Ok(())
    }

    fn report(&self) {
        let Settled { by_word, count } = self.settled;
        self.incumbent.report(count.load(Ordering::Relaxed), by_word.len());
    }

    /// Settles those openers that the floors of their large groups rule out. The floors stay in the table.
    fn screen(
        &self,
        worker: &mut Worker<T>,
        slicer: &Slicer<T>,
        openers: &[Column],
    ) -> Result<(), Spent> {
        let opener = |&column: &Column| {
            let split =
                worker.splitter.split(self.root, column, self.shared.instance.spelling(column));
            Opener { column, floor: split.floor, split, counted: 0 }
        };
        let mut pending: Vec<_> = openers.iter().map(opener).collect();
        while !pending.is_empty() {
            self.raise_floors(slicer, &mut pending)?;
            let ceiling = self.incumbent.ceiling();
            for cleared in pending.extract_if(.., |opener| opener.floor >= ceiling) {
                self.settled.insert(cleared.column);
            }
            pending.retain(|opener| opener.has_large_group());
        }
        self.report();
        Ok(())
    }

    /// Counts the next groups of each opener: all that the table knows, and its share of one batch.
    fn raise_floors(&self, slicer: &Slicer<T>, pending: &mut [Opener<T>]) -> Result<(), Spent> {
        let (table, ceiling) = (&self.shared.transpositions, self.incumbent.ceiling());
        let (share, mut unknown) = (SETS / pending.len(), Vec::new());
        for (owner, opener) in pending.iter_mut().enumerate() {
            let groups = std::iter::from_fn(|| opener.next_unknown(table, ceiling));
            unknown.extend(groups.take(share).map(|index| (owner, index)));
        }
        if unknown.is_empty() {
            return Ok(());
        }
        let groups: Vec<_> =
            unknown.iter().map(|&(owner, index)| pending[owner].split.group(index)).collect();
        let wastes = slicer.least_wastes(&groups, self.shared.deadline)?;
        for (group, &waste) in groups.iter().zip(&wastes) {
            table.put(group.key(), &Value::AtLeast(group.floor(waste)));
        }
        for (&(owner, _), waste) in unknown.iter().zip(wastes) {
            pending[owner].raise(waste.into());
        }
        Ok(())
    }
}

impl<T: Lane> Opener<'_, T> {
    fn has_large_group(&self) -> bool {
        self.split.sizes().nth(self.counted).is_some_and(|size| size >= SMALLEST_SLICED)
    }

    fn raise(&mut self, waste: Total) {
        self.floor = self.floor.saturating_add(waste);
    }

    /// Counts the large groups that the table knows, up to one that it does not, or to the ceiling.
    fn next_unknown(&mut self, table: &TranspositionTable, ceiling: Total) -> Option<usize> {
        while self.floor < ceiling && self.has_large_group() {
            let group = self.split.group(self.counted);
            let waste = table.get(group.key()).map(|known| known.floor() - group.floor(0));
            self.counted += 1;
            let Some(waste) = waste else { return Some(self.counted - 1) };
            self.raise(waste);
        }
        None
    }
}
