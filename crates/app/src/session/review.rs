//! The review of one line, by any game's coach: its grades as they come, and which of them is being spoken of.

use std::rc::Rc;

use gridwise_core::History;
use gridwise_core::history::NodeId;
use serde::{Deserialize, Serialize};

use super::{Kind, Move};
use crate::Result;
use crate::platform::{Job, Poll, Workload};

/// A game's coach, as far as reviews go. It finds facts; they are worded when they are shown.
pub trait Reviewer<K: Kind> {
    fn review(
        &self,
        start: K::Game,
        line: &[Move<K>],
    ) -> Result<Job<Finding<K::Grade, K::Summary>>>;

    fn outline(&self, _grade: &K::Grade) -> Outline<Move<K>> {
        Outline { is_mistake: false, line: Vec::new(), replaces_move: false }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Finding<Grade, Summary> {
    /// Each move's comes with its index, in order, and again if it changes.
    Grade(usize, Grade),
    /// The last.
    Summary(Summary),
}

/// What a session needs to know of a grade.
pub struct Outline<M> {
    pub is_mistake: bool,
    /// The play that the coach expects after the move; after a bad one, its refutation.
    pub line: Vec<M>,
    /// The line starts in place of the move instead: it is the win that was missed.
    pub replaces_move: bool,
}

/// How a coach leads its player through a finished review.
pub struct Guide {
    /// The step of the mistake that the summary leads to.
    pub lead: Option<usize>,
    /// The steps that are not worth going to, even if they are mistakes.
    pub skipped: Vec<usize>,
}

pub struct Review<K: Kind> {
    /// From the first move on, as far as the coach has come.
    pub grades: Vec<K::Grade>,
    /// Once the coach is done.
    pub summary: Option<K::Summary>,
    /// The node after each move of the reviewed line.
    pub(super) nodes: Vec<NodeId>,
    reviewer: Rc<dyn Reviewer<K>>,
    pub(super) job: Job<Finding<K::Grade, K::Summary>>,
    /// The last step of the reviewed line that the player stood on.
    pub(super) step: usize,
    /// A review opens with its summary, which stays until the player leaves that step. If it is guided, the summary
    /// comes back at the last step, unless that is a mistake.
    pub(super) shows_summary: bool,
    /// The step of the mistake that the player is trying again.
    pub retried: Option<usize>,
    pub(super) guide: Option<Guide>,
}

impl<K: Kind> Review<K> {
    /// Of the whole current line, with nothing found yet.
    pub(super) fn new(history: &History<K::Game>, reviewer: Rc<dyn Reviewer<K>>) -> Self {
        Self {
            grades: Vec::new(),
            summary: None,
            nodes: history.line_nodes().collect(),
            reviewer,
            job: Job::default(),
            step: history.step(),
            shows_summary: true,
            retried: None,
            guide: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// How many moves are under review.
    pub fn length(&self) -> usize {
        self.nodes.len()
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// The grade of the move that the player has gone to, unless the summary is showing.
    pub fn selected(&self) -> Option<&K::Grade> {
        if self.shows_summary { None } else { self.grades.get(self.step.checked_sub(1)?) }
    }

    pub fn lead(&self) -> Option<usize> {
        self.guide.as_ref()?.lead
    }

    pub(super) fn follow(&mut self, history: &History<K::Game>) {
        self.shows_summary &= history.step() == self.step;
        self.retried.take_if(|step| history.step() + 1 != *step);
        if self.covers(history) {
            let is_arrival = history.step() != self.step && history.step() == self.length();
            self.shows_summary |=
                is_arrival && self.guide.is_some() && !self.is_mistake_at(&history.step());
            self.step = history.step();
        }
    }

    /// Whether `history` stands on the reviewed line.
    pub(super) fn covers(&self, history: &History<K::Game>) -> bool {
        history.step() <= self.length()
            && history.line_nodes().take(self.length()).eq(self.nodes.iter().copied())
    }

    pub(super) fn outline_at(&self, step: usize) -> Option<Outline<Move<K>>> {
        Some(self.reviewer.outline(self.grades.get(step.checked_sub(1)?)?))
    }

    pub fn is_mistake_at(&self, step: &usize) -> bool {
        let is_skipped = self.guide.as_ref().is_some_and(|guide| guide.skipped.contains(step));
        !is_skipped && self.outline_at(*step).is_some_and(|outline| outline.is_mistake)
    }

    /// The step that is being spoken of, which under the summary is the one that it leads to.
    pub(super) fn subject(&self) -> Option<usize> {
        if self.shows_summary { self.lead() } else { Some(self.step) }
    }

    /// True if that has finished it.
    pub(super) fn receive(&mut self, poll: &mut Poll) -> Result<bool> {
        for finding in self.job.answers(poll, Workload::Awaited)? {
            match finding {
                Finding::Grade(index, grade) => match self.grades.get_mut(index) {
                    Some(earlier) => *earlier = grade,
                    None => self.grades.push(grade),
                },
                Finding::Summary(summary) => {
                    self.summary = Some(summary);
                    self.job.cancel();
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
