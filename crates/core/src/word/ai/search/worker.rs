//! The value of a set and the value of a guess, each in terms of the other.
//!
//! Both work under a ceiling: they return the exact total if it is below, and otherwise any floor that reaches it.
//! A set's floor is raised in three steps of growing cost: a glance at its own words, a sweep of all guesses for the
//! sharpest, and a full search. A guess takes all its groups through each step before any goes on to the next.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::choice::SMALL;
use super::instance::{Instance, WordId};
use super::lanes::Lane;
use super::node::{Node, Waste, perfect};
use super::patterns::Column;
use super::split::{Split, Splitter};
use super::sweep::{Candidate, Sweeper};
use super::transpositions::TranspositionTable;
use super::tree::{NEVER, Total, Tree, Value};
use super::{Goal, Pass};
use crate::deadline::{Deadline, Spent};
use crate::threads::on_threads;

/// What all threads of one pass share.
pub struct Shared<'a> {
    pub instance: &'a Instance,
    pub deadline: &'a Deadline,
    pub pass: Pass<'a>,
    pub transpositions: TranspositionTable,
    /// Whether the width left out some guess that might have been better.
    pub was_cut: AtomicBool,
}

pub struct Worker<'a, T> {
    pub shared: &'a Shared<'a>,
    /// How many threads this one may become.
    pub threads: usize,
    pub sweeper: Sweeper<T>,
    pub splitter: Splitter,
}

/// How far to go in valuing a set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Glance,
    Sweep,
    Search,
}

impl Step {
    /// Each step up to the last, with each of so many groups. Large groups raise a floor most and come first, but
    /// are searched last, when the room under the ceiling is least.
    fn schedule(last: Self, groups: usize) -> impl Iterator<Item = (Self, usize)> {
        let steps = [Self::Glance, Self::Sweep, Self::Search].into_iter();
        steps.filter(move |&step| step <= last).flat_map(move |step| {
            let index = move |turn| if step == Self::Search { groups - 1 - turn } else { turn };
            (0..groups).map(move |turn| (step, index(turn)))
        })
    }
}

impl<'a> Shared<'a> {
    pub fn new(instance: &'a Instance, pass: Pass<'a>, deadline: &'a Deadline) -> Self {
        let transpositions = TranspositionTable::new(deadline.budget().memory);
        Self { instance, deadline, pass, transpositions, was_cut: false.into() }
    }

    /// So many threads take the guesses in turn, each with a worker of its own. `work` is told the guess's index.
    pub fn share<T: Lane>(
        &'a self,
        threads: usize,
        guesses: &[Candidate],
        work: impl Fn(&mut Worker<'a, T>, usize, &Candidate) -> Result<(), Spent> + Sync,
    ) -> Result<(), Spent> {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let mut worker = Worker::new(self, 1);
            loop {
                let turn = next.fetch_add(1, Ordering::Relaxed);
                let Some(guess) = guesses.get(turn) else { return Ok(()) };
                work(&mut worker, turn, guess)?;
            }
        };
        on_threads(threads.min(guesses.len()), take_turns).into_iter().collect()
    }
}

impl<'a, T: Lane> Worker<'a, T> {
    pub fn new(shared: &'a Shared<'a>, threads: usize) -> Self {
        let patterns = shared.instance.patterns();
        Self { shared, threads, sweeper: Sweeper::new(patterns), splitter: Splitter::new(patterns) }
    }

    /// The tree that starts with this guess, if steps up to `last` find one with a total under the ceiling.
    /// `on_left` hears how many answers are in the groups that still have to be searched.
    pub fn attempt(
        &mut self,
        node: &Node<T>,
        column: Column,
        ceiling: Total,
        last: Step,
        on_left: &dyn Fn(usize),
    ) -> Result<Option<Tree>, Spent> {
        let guess = node.table.word(column);
        let split = self.splitter.split(node, column, self.shared.instance.spelling(guess));
        if node.rows <= 2 {
            let total = self.last_rows(node, column, &split);
            return Ok((total < ceiling).then(|| Tree::leaf(guess, total)));
        }
        let mut values: Vec<_> = split.sizes().map(|size| Value::Rough(perfect(size))).collect();
        let mut total = split.floor;
        for (step, index) in Step::schedule(last, values.len()) {
            if total >= ceiling {
                break;
            } else if step == Step::Search {
                on_left(split.sizes().take(index + 1).sum());
            }
            if !matches!(values[index], Value::Exact(_)) {
                let others = total - values[index].floor();
                let room = if ceiling == NEVER { NEVER } else { ceiling - others };
                values[index] = self.raise(&split.group(index), &values[index], step, room)?;
                total = others.saturating_add(values[index].floor());
            }
        }
        Ok(if total < ceiling { assemble(guess, total, &split, values) } else { None })
    }

    /// A guess's total on one of the last two rows, where there is nothing left to search.
    fn last_rows(&self, node: &Node<T>, column: Column, split: &Split<T>) -> Total {
        let answers = node.set.len() as Total;
        let (total, is_sure) = match node.rows {
            2 => (split.floor, split.sizes().len() == 0),
            _ if node.may_win(column) => (perfect(node.set.len()), answers == 1),
            _ => (2 * answers, false),
        };
        if is_sure || self.shared.pass.goal == Goal::CountMisses { total } else { NEVER }
    }

    fn raise(
        &mut self,
        node: &Node<T>,
        value: &Value,
        step: Step,
        ceiling: Total,
    ) -> Result<Value, Spent> {
        // A sweep of a large set settles nothing, so it pays only if it may spare a long search.
        let is_long = ceiling != NEVER && self.shared.pass.width.is_none();
        let value = match (step, value) {
            (Step::Glance, _) => return Ok(self.glance(node)),
            (Step::Sweep, &Value::Rough(floor)) if is_long || node.set.len() <= SMALL => {
                self.sweep(node, floor, ceiling)?
            }
            (Step::Sweep, _) => return Ok(value.clone()),
            (Step::Search, _) => {
                let tree = self.best_tree(node, value.floor(), ceiling)?;
                tree.map_or(Value::AtLeast(ceiling), Value::Exact)
            }
        };
        self.shared.transpositions.put(node.key(), &value);
        Ok(value)
    }

    /// The value of a set of three or more with two or more rows, as far as it can be had for next to nothing.
    fn glance(&mut self, node: &Node<T>) -> Value {
        match self.sweeper.glance(node) {
            Some(Candidate { column, waste }) if self.settles(node, column, waste) => {
                Value::Exact(Tree::leaf(node.table.word(column), node.floor(waste)))
            }
            _ => {
                let unseen = || Value::Rough(node.floor(Sweeper::<T>::least_unseen(node)));
                self.shared.transpositions.get(node.key()).unwrap_or_else(unseen)
            }
        }
    }

    /// Whether a guess that wastes at most 1 reaches its floor. It leaves one pair, if it may win.
    fn settles(&self, node: &Node<T>, column: Column, waste: Waste) -> bool {
        waste == 0 || !self.needs_perfect_split(node) || !node.may_win(column)
    }

    pub fn needs_perfect_split(&self, node: &Node<T>) -> bool {
        node.rows == 2 && self.shared.pass.goal == Goal::FindAll
    }

    /// Raises the floor to that of the sharpest guess, which often turns out to reach it.
    fn sweep(&mut self, node: &Node<T>, floor: Total, ceiling: Total) -> Result<Value, Spent> {
        let least = (floor - perfect(node.set.len())) as Waste;
        let limit = if self.needs_perfect_split(node) { 2 } else { node.waste_limit(ceiling) };
        Ok(match self.sweeper.sharpest(node, least, limit, self.shared.deadline)? {
            None if self.needs_perfect_split(node) => Value::AtLeast(NEVER),
            None => Value::Rough(node.floor(limit)),
            Some(Candidate { column, waste }) => {
                let floor = node.floor(waste);
                let tree = self.attempt(node, column, floor + 1, Step::Glance, &|_| ())?;
                tree.map_or(Value::AtLeast(floor), Value::Exact)
            }
        })
    }
}

/// The tree, if every group has one.
fn assemble<T: Lane>(
    guess: WordId,
    total: Total,
    split: &Split<T>,
    values: Vec<Value>,
) -> Option<Tree> {
    let branches = values.into_iter().enumerate().map(|(index, value)| {
        let (Value::Exact(tree), group) = (value, split.group(index)) else { return None };
        Some((group.table.word(group.set[0]), tree))
    });
    let branches: Vec<_> = branches.collect::<Option<_>>()?;
    Some(Tree { guess, total, branches: (!branches.is_empty()).then(|| branches.into()) })
}
