//! The search for the strategy with the fewest guesses: branch and bound over sets of answers.

mod choice;
mod constraint;
mod cost;
mod instance;
mod lanes;
mod narrow;
mod node;
mod openers;
mod patterns;
mod rollout;
mod sliced;
mod split;
mod sweep;
mod transpositions;
mod tree;
mod worker;

use choice::Incumbent;
use constraint::Constraint;
pub use instance::{Instance, WordId};
use lanes::Lane;
use node::Node;
pub use openers::Settled;
use openers::{Proof, screening_bytes};
use patterns::{Answer, PatternTable};
pub use rollout::{MISS, Weighted, estimator};
use sweep::Candidate;
use tree::NEVER;
pub use tree::{Total, Tree};
use worker::{Shared, Step, Worker};

use crate::deadline::{Deadline, Spent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every answer must be found within the rows.
    FindAll,
    /// An answer that is not found counts as one guess more than there are rows.
    CountMisses,
}

/// One search of an instance. A narrow one is quick, and its total is the ceiling for a wider one.
#[derive(Clone, Copy)]
pub struct Pass {
    pub goal: Goal,
    /// How many guesses are tried at each step, at least one; all if none.
    pub width: Option<usize>,
    pub opener: Option<WordId>,
    /// Only a lower total is of interest.
    pub ceiling: Option<Total>,
}

pub struct Outcome {
    /// The best tree found under the ceiling.
    pub tree: Option<Tree>,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// Nothing better exists.
    Proven,
    /// The width left guesses untried.
    Cut,
    Stopped,
}

/// Hears how much of a pass is done, of how much, and its best tree so far.
pub type Listener<'a> = &'a (dyn Fn(usize, usize, Option<&Tree>) + Sync);

/// An instance with all its marks worked out.
pub trait Search {
    fn run(&mut self, pass: Pass, deadline: &Deadline, listener: Listener) -> Outcome;

    /// A pass of full width for the best opener, that finds every answer. It leaves out the openers that are
    /// `settled`, and adds each that it settles.
    fn prove(
        &mut self,
        ceiling: Option<Total>,
        settled: &Settled,
        deadline: &Deadline,
        listener: Listener,
    ) -> Outcome;
}

pub fn prepare<'a>(
    instance: &'a Instance,
    deadline: &Deadline,
) -> Result<Box<dyn Search + 'a>, Spent> {
    Ok(if instance.fits_bytes() {
        Box::new(Root::<u8>::new(instance, deadline)?)
    } else {
        Box::new(Root::<u16>::new(instance, deadline)?)
    })
}

struct Root<'a, T> {
    instance: &'a Instance,
    table: PatternTable<T>,
    set: Vec<Answer>,
    /// Every useful first guess, the sharpest first, once some pass has needed them.
    candidates: Vec<Candidate>,
}

impl<'a, T: Lane> Root<'a, T> {
    fn new(instance: &'a Instance, deadline: &Deadline) -> Result<Self, Spent> {
        let words = (0..instance.words.len() as WordId).collect();
        let table = PatternTable::new(instance, words, instance.answers, deadline)?;
        Ok(Self {
            instance,
            table,
            set: (0..instance.answers as Answer).collect(),
            candidates: Vec::new(),
        })
    }

    fn node(&self) -> Node<'_, T> {
        Node {
            table: &self.table,
            set: &self.set,
            rows: self.instance.rows,
            constraint: Constraint::at_root(self.instance.rules),
            barred: &self.instance.barred,
        }
    }

    fn list_candidates(&mut self, worker: &mut Worker<T>) -> Result<(), Spent> {
        if self.candidates.is_empty() {
            let node = self.node();
            let useless = node.waste_limit(NEVER);
            self.candidates = worker.sweeper.all(&node, useless, worker.shared.deadline)?;
        }
        Ok(())
    }

    fn search(&mut self, shared: &Shared, listener: Listener) -> (Option<Tree>, Result<(), Spent>) {
        let (instance, ceiling) = (self.instance, shared.pass.ceiling.unwrap_or(NEVER));
        let mut worker = Worker::new(shared, shared.deadline.budget().threads.max(1));
        // With one row left, or one answer, nothing beats naming an answer.
        let is_forced = instance.rows == 1 || instance.answers == 1;
        let forced = (0..).find(|&column| !self.node().bars(column)).filter(|_| is_forced);
        if let Some(opener) = shared.pass.opener.or(forced) {
            let on_left = |left| listener(instance.answers - left, instance.answers, None);
            return match worker.attempt(&self.node(), opener, ceiling, Step::Search, &on_left) {
                Ok(tree) => (tree, Ok(())),
                Err(stopped) => (None, Err(stopped)),
            };
        }
        if let Err(stopped) = self.list_candidates(&mut worker) {
            return (None, Err(stopped));
        }
        let node = self.node();
        let incumbent = Incumbent::new(node.floor(0), ceiling, listener);
        let end = worker.choose(&node, &self.candidates, node.waste_limit(NEVER), &incumbent);
        (incumbent.winner(), end)
    }
}

impl<T: Lane> Search for Root<'_, T> {
    fn run(&mut self, pass: Pass, deadline: &Deadline, listener: Listener) -> Outcome {
        let shared = Shared::new(self.instance, pass, deadline, 0);
        let (tree, end) = self.search(&shared, listener);
        Outcome { tree, end: shared.end(end) }
    }

    fn prove(
        &mut self,
        ceiling: Option<Total>,
        settled: &Settled,
        deadline: &Deadline,
        listener: Listener,
    ) -> Outcome {
        let pass = Pass { goal: Goal::FindAll, width: None, opener: None, ceiling };
        let reserved = screening_bytes(self.instance, deadline).unwrap_or(0);
        let shared = &Shared::new(self.instance, pass, deadline, reserved);
        let mut worker = Worker::new(shared, 1);
        let listed = self.list_candidates(&mut worker);
        let root = &self.node();
        let incumbent = Incumbent::new(root.floor(0), ceiling.unwrap_or(NEVER), listener);
        let end =
            listed.and_then(|()| worker.by_estimate(root, &self.candidates)).and_then(|openers| {
                let openers: Vec<_> = openers.iter().map(|candidate| candidate.column).collect();
                Proof { shared, root, incumbent: &incumbent, settled }.run(&openers)
            });
        Outcome { tree: incumbent.winner(), end: shared.end(end) }
    }
}
