//! Keeps a series of questions within one budget.

use std::time::Instant;

use crate::{Budget, Stop};

/// The slowest nodes take a tenth of a millisecond.
const NODES_BETWEEN_LOOKS: u64 = 16;

/// The budget, or the share of it that a question was given, has run out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spent;

pub(crate) struct Deadline {
    budget: Budget,
    started: Instant,
    nodes: u64,
    /// Where the present question's share ends.
    share_end: u64,
    /// For one of several threads: raised when any has ended.
    recall: Option<Stop>,
}

impl Deadline {
    pub fn new(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            started: Instant::now(),
            nodes: 0,
            share_end: 0,
            recall: None,
        }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_spent(&self) -> bool {
        self.budget.nodes.is_some_and(|most| self.nodes >= most)
            || self.budget.is_over(self.started)
    }

    /// What is left of the budget, up to so many nodes, for another kind of search. [`Deadline::charge`] pays for it.
    pub fn lend(&self, nodes: u64) -> Budget {
        let nodes =
            self.budget.nodes.map_or(nodes, |most| most.saturating_sub(self.nodes).min(nodes));
        let time = self.budget.time.map(|time| time.saturating_sub(self.started.elapsed()));
        Budget { nodes: Some(nodes), time, ..self.budget.clone() }
    }

    pub fn charge(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    pub(super) fn allow(&mut self, nodes: u64) {
        self.share_end =
            self.nodes.saturating_add(nodes).min(self.budget.nodes.unwrap_or(u64::MAX));
    }

    /// The nodes that are left of the present question's share.
    pub(super) fn share(&self) -> u64 {
        self.share_end.saturating_sub(self.nodes)
    }

    /// For one of so many threads, which divide the share. [`Deadline::charge`] pays for its nodes.
    pub(super) fn fork(&self, threads: usize, recall: &Stop) -> Self {
        let (share_end, recall) = (self.share() / threads as u64, Some(recall.clone()));
        Self { budget: self.budget.clone(), started: self.started, nodes: 0, share_end, recall }
    }

    pub(super) fn check(&self) -> Result<(), Spent> {
        let is_recalled = self.recall.as_ref().is_some_and(Stop::is_raised);
        if self.nodes >= self.share_end || is_recalled || self.is_spent() {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    pub(super) fn count_node(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.share_end || self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }
}
