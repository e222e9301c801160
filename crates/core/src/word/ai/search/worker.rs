//! The value of a set and the value of a guess, each in terms of the other.
//!
//! Both work under a ceiling: they return the exact total if it is below, and otherwise any floor that reaches it.
//! A set's floor is raised in three steps of growing cost: a glance at its own words, a sweep of all guesses for the
//! sharpest, and a full search. A guess takes all its groups through each step before any goes on to the next.

use std::sync::atomic::{AtomicBool, Ordering};

use super::cache::Cache;
use super::clock::{Clock, Stopped};
use super::demand::Demand;
use super::lanes::Lane;
use super::node::{Node, Waste};
use super::plan::{NEVER, Plan, Total, Value};
use super::problem::Problem;
use super::split::{Group, Splitter};
use super::sweep::{Candidate, Sweeper};
use super::table::Column;
use super::{Goal, Pass};

/// What all threads of one pass share.
pub struct Shared<'a> {
    pub problem: &'a Problem,
    pub clock: &'a Clock,
    pub pass: Pass,
    pub cache: Cache,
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Glance,
    Sweep,
    Search,
}

impl Shared<'_> {
    pub fn note_cut(&self) {
        self.was_cut.store(true, Ordering::Relaxed);
    }
}

impl<'a, T: Lane> Worker<'a, T> {
    pub fn new(shared: &'a Shared<'a>, threads: usize) -> Self {
        let patterns = shared.problem.patterns();
        Self { shared, threads, sweeper: Sweeper::new(patterns), splitter: Splitter::new(patterns) }
    }

    /// The plan that starts with this guess, if steps up to `last` find one with a total under the ceiling.
    /// `on_solved` hears how many answers are in the groups that still have to be searched.
    pub fn attempt(
        &mut self,
        node: &Node<T>,
        column: Column,
        ceiling: Total,
        last: Step,
        on_solved: &dyn Fn(usize),
    ) -> Result<Option<Plan>, Stopped> {
        // One answer, or two with two rows for them, always cost what the floor has counted.
        let smallest = if node.rows > 2 { 3 } else { 2 };
        let (groups, answers) = self.splitter.split(node, column, smallest);
        let mut total = self.splitter.floor(node, column);
        if node.rows <= 2 {
            let is_sure = groups.is_empty() || self.shared.pass.goal == Goal::CountMisses;
            return Ok(self
                .last_rows(node, column, total, is_sure)
                .filter(|plan| plan.total < ceiling));
        }
        let guess = node.table.word(column);
        let spelling = self.shared.problem.spelling(guess);
        let child = |index: usize| Node {
            table: node.table,
            set: &answers[groups[index].members.clone()],
            rows: node.rows - 1,
            demand: node.demand.map(|_| Demand::after(spelling, groups[index].marks)),
            barred: &[],
        };
        let perfect = |group: &Group| Value::Rough(2 * group.members.len() as Total - 1);
        let mut values: Vec<_> = groups.iter().map(perfect).collect();
        for step in [Step::Glance, Step::Sweep, Step::Search] {
            for turn in 0..groups.len() {
                if total >= ceiling {
                    return Ok(None);
                }
                // Large groups raise the floor most, but are searched last, when the ceiling is lowest.
                let index = if step == Step::Search { groups.len() - 1 - turn } else { turn };
                let others = total - values[index].floor();
                let room = if ceiling == NEVER { NEVER } else { ceiling - others };
                values[index] = match (step, &values[index]) {
                    (Step::Glance, _) => self.glance(&child(index)),
                    (Step::Sweep, &Value::Rough(floor)) => {
                        self.sweep(&child(index), floor, room)?
                    }
                    (Step::Search, Value::Rough(floor) | Value::AtLeast(floor)) => {
                        on_solved(groups[..=index].iter().map(|group| group.members.len()).sum());
                        self.search(&child(index), *floor, room)?
                    }
                    _ => continue,
                };
                total = others.saturating_add(values[index].floor());
            }
            if step == last {
                break;
            }
        }
        if total >= ceiling {
            return Ok(None);
        }
        let branches = groups.iter().zip(values).map(|(group, value)| match value {
            Value::Exact(plan) => Some((node.table.word(answers[group.members.start]), plan)),
            _ => None,
        });
        let branches: Option<Vec<_>> = branches.collect();
        Ok(branches.map(|all| Plan {
            guess,
            total,
            branches: (!all.is_empty()).then(|| all.into()),
        }))
    }

    /// With two rows left the floor is the total, if the goal is met at all. With one, only a hit counts.
    fn last_rows(
        &self,
        node: &Node<T>,
        column: Column,
        floor: Total,
        is_sure: bool,
    ) -> Option<Plan> {
        let (guess, answers) = (node.table.word(column), node.set.len() as Total);
        if node.rows == 2 {
            return is_sure.then(|| Plan::leaf(guess, floor));
        }
        let total = 2 * answers - Total::from(node.may_win(column));
        (total == 1 || self.shared.pass.goal == Goal::CountMisses).then(|| Plan::leaf(guess, total))
    }

    /// The value of a set of three or more with two or more rows, as far as it can be had for next to nothing.
    fn glance(&mut self, node: &Node<T>) -> Value {
        match self.sweeper.glance(node) {
            Some(Candidate { column, waste }) if self.settles(node, column, waste) => {
                Value::Exact(Plan::leaf(node.table.word(column), node.floor(waste)))
            }
            _ => {
                let unseen = || Value::Rough(node.floor(Sweeper::<T>::least_unseen(node)));
                self.shared.cache.get(node.key()).unwrap_or_else(unseen)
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
    fn sweep(&mut self, node: &Node<T>, floor: Total, ceiling: Total) -> Result<Value, Stopped> {
        let least = (floor - node.perfect()) as Waste;
        let limit = if self.needs_perfect_split(node) { 2 } else { node.waste_limit(ceiling) };
        let value = match self.sweeper.sharpest(node, least, limit, self.shared.clock)? {
            None if self.needs_perfect_split(node) => Value::AtLeast(NEVER),
            None => Value::Rough(node.floor(limit)),
            Some(Candidate { column, waste }) => {
                let floor = node.floor(waste);
                let plan = self.attempt(node, column, floor + 1, Step::Glance, &|_| ())?;
                plan.map_or(Value::AtLeast(floor), Value::Exact)
            }
        };
        self.shared.cache.put(node.key(), &value);
        Ok(value)
    }

    fn search(&mut self, node: &Node<T>, floor: Total, ceiling: Total) -> Result<Value, Stopped> {
        let plan = self.best_plan(node, floor, ceiling)?;
        let value = plan.map_or(Value::AtLeast(ceiling), Value::Exact);
        self.shared.cache.put(node.key(), &value);
        Ok(value)
    }
}
