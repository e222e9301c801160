//! Which guesses a full search tries, in what order, and on which threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Listener;
use super::clock::Stopped;
use super::lanes::{LANES, Lane};
use super::narrow::narrow;
use super::node::{Node, Waste};
use super::plan::{NEVER, Plan, Total};
use super::sweep::Candidate;
use super::table::Answer;
use super::worker::{Step, Worker};
use crate::threads::on_threads;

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

/// The best plan for a set so far, which all threads on that set share.
pub struct Contest<'a> {
    floor: Total,
    best: Mutex<(Total, Option<Plan>)>,
    on_progress: Listener<'a>,
}

impl<'a> Contest<'a> {
    pub fn new(floor: Total, ceiling: Total, on_progress: Listener<'a>) -> Self {
        Self { floor, best: Mutex::new((ceiling, None)), on_progress }
    }

    pub fn winner(self) -> Option<Plan> {
        self.best().1.take()
    }

    fn ceiling(&self) -> Total {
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

    fn enter(&self, plan: Option<Plan>, done: usize, of: usize) {
        let mut best = self.best();
        if let Some(plan) = plan.filter(|plan| plan.total < best.0) {
            *best = (plan.total, Some(plan));
        }
        (self.on_progress)(done, of, best.1.as_ref());
    }

    fn best(&self) -> MutexGuard<'_, (Total, Option<Plan>)> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Lane> Worker<'_, T> {
    /// The best plan under the ceiling, for a set that is known to cost at least the floor.
    pub fn best_plan(
        &mut self,
        node: &Node<T>,
        floor: Total,
        ceiling: Total,
    ) -> Result<Option<Plan>, Stopped> {
        let contest = Contest::new(floor, ceiling, &|_, _, _| ());
        let clock = self.shared.clock;
        if node.set.len() <= SMALL && ceiling > floor + 2 {
            let least = node.waste_limit(floor);
            let sharpest = self.sweeper.sharpest(node, least, node.waste_limit(ceiling), clock)?;
            self.try_each(node, sharpest.as_slice(), &contest)?;
        }
        let limit = contest.waste_limit(node).min(if self.needs_perfect_split(node) {
            2
        } else {
            Waste::MAX
        });
        if limit > 0 {
            let candidates = self.sweeper.all(node, limit, clock)?;
            self.choose(node, &candidates, limit, &contest)?;
        }
        Ok(contest.winner())
    }

    /// `candidates` are all the guesses that waste less than `listed`, the least first.
    pub fn choose(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        listed: Waste,
        contest: &Contest,
    ) -> Result<(), Stopped> {
        let width = self.shared.pass.width;
        let shortlist = self.shortlist(node, &contest.hopeful(node, candidates));
        let (first, rest) = shortlist.split_at(shortlist.len().min(1));
        // The first guess sets the ceiling for the others, so it is worth all threads.
        self.try_each(node, first, contest)?;
        let hopeful = contest.hopeful(node, candidates);
        if let Some(width) = width.filter(|&width| width < hopeful.len()) {
            self.shared.note_cut();
            return self.try_together(node, &rest[..rest.len().min(width - 1)], contest);
        }
        let bytes = node.set.len() * node.table.blocks() * LANES * size_of::<T>();
        if hopeful.len() * node.set.len() < NARROW_WORK || bytes > NARROW_BYTES {
            return self.try_in_order(node, &hopeful, contest);
        }
        // The sets below may need guesses that are hopeless here.
        let (clock, useless) = (self.shared.clock, node.waste_limit(NEVER));
        let useful =
            if listed < useless { &self.sweeper.all(node, useless, clock)? } else { candidates };
        let (table, candidates) = narrow(self.shared.problem, node, useful, clock)?;
        let set: Vec<_> = (0..node.set.len() as Answer).collect();
        let node = Node { table: &table, set: &set, ..*node };
        self.try_in_order(&node, &contest.hopeful(&node, &candidates), contest)
    }

    /// The likeliest guesses, the best first.
    pub fn shortlist(&mut self, node: &Node<T>, candidates: &[Candidate]) -> Vec<Candidate> {
        let length = SHORTLIST.saturating_add(
            self.shared.pass.width.unwrap_or(0).saturating_mul(SHORTLIST_PER_WIDTH),
        );
        let estimate =
            |&candidate: &Candidate| (self.splitter.estimate(node, candidate.column), candidate);
        let mut shortlist: Vec<_> = candidates.iter().take(length).map(estimate).collect();
        shortlist.sort_by(|a, b| a.0.total_cmp(&b.0));
        shortlist.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn try_in_order(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        contest: &Contest,
    ) -> Result<(), Stopped> {
        let mut order = self.shortlist(node, candidates);
        order.extend(&candidates[order.len()..]);
        self.try_together(node, &order, contest)
    }

    fn try_together(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        contest: &Contest,
    ) -> Result<(), Stopped> {
        if self.threads == 1
            || candidates.len() < 2
            || candidates.len() * node.set.len() < THREAD_WORK
        {
            return self.try_each(node, candidates, contest);
        }
        let (shared, next) = (self.shared, AtomicUsize::new(0));
        let work = || Worker::new(shared, 1).take_turns(node, candidates, &next, contest);
        let outcomes = on_threads(self.threads.min(candidates.len()), work);
        outcomes.into_iter().try_for_each(|outcome| outcome.unwrap_or(Err(Stopped)))
    }

    fn try_each(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        contest: &Contest,
    ) -> Result<(), Stopped> {
        self.take_turns(node, candidates, &AtomicUsize::new(0), contest)
    }

    fn take_turns(
        &mut self,
        node: &Node<T>,
        candidates: &[Candidate],
        next: &AtomicUsize,
        contest: &Contest,
    ) -> Result<(), Stopped> {
        loop {
            let turn = next.fetch_add(1, Ordering::Relaxed);
            let Some(candidate) = candidates.get(turn) else { return Ok(()) };
            let ceiling = contest.ceiling();
            if node.floor(candidate.waste).max(contest.floor) < ceiling {
                self.shared.clock.check_if_large(node.set.len())?;
                let plan = self.attempt(node, candidate.column, ceiling, Step::Search, &|_| ())?;
                contest.enter(plan, turn, candidates.len());
            }
        }
    }
}
