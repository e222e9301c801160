//! The search for the strategy with the fewest guesses: branch and bound over sets of answers.
//!
//! An `instance` is the words as numbers, and `patterns` the marks of every guess against every answer. A [`Pass`]
//! searches them once. Its `worker`s value a set by the best of its guesses (`choice`), and a guess by the groups that
//! it makes (`split`). A `sweep` gives every guess a floor, which rules most of them out unsearched.
//!
//! n answers cost at least 2n - 1, plus a guess's *waste*: 1 for each answer whose marks repeat another's, and 1 if it
//! cannot win. A ceiling is passed down, and a guess's groups are searched only while it can still get under that. The
//! likeliest guess goes first and sets the ceiling; threads then share the others.

mod choice;
mod constraint;
mod instance;
mod lanes;
mod narrow;
mod node;
mod openers;
mod patterns;
mod rollout;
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
use patterns::{Answer, PatternTable};
pub use rollout::{Estimator, Weighted, estimator};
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
pub struct Pass<'a> {
    pub goal: Goal,
    /// How many guesses are tried at each step, at least one; all if none.
    pub width: Option<usize>,
    pub opener: Option<WordId>,
    /// Only a lower total is of interest.
    pub ceiling: Option<Total>,
    /// Makes it a proof of the best opener, which leaves out these openers and adds each that it settles. Only for
    /// a pass of full width that finds every answer.
    pub settled: Option<&'a Settled>,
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
    /// The best tree found under the ceiling, and how the pass ended.
    fn run(&mut self, pass: Pass, deadline: &Deadline, listener: Listener) -> (Option<Tree>, End);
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
        let set = (0..instance.answers as Answer).collect();
        Ok(Self { instance, table, set, candidates: Vec::new() })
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

    fn search(&mut self, shared: &Shared, incumbent: &Incumbent) -> Result<(), Spent> {
        let (instance, deadline) = (self.instance, shared.deadline);
        let mut worker = Worker::new(shared, deadline.budget().threads);
        if let Some(opener) = shared.pass.opener.or_else(|| self.forced_opener()) {
            let on_left = |left| incumbent.report(instance.answers - left, instance.answers);
            let (root, ceiling) = (&self.node(), incumbent.ceiling());
            incumbent.offer(worker.attempt(root, opener, ceiling, Step::Search, &on_left)?);
            return Ok(());
        }
        let useless = self.node().waste_limit(NEVER);
        if self.candidates.is_empty() {
            self.candidates = worker.sweeper.all(&self.node(), useless, deadline)?;
        }
        let root = &self.node();
        match shared.pass.settled {
            Some(settled) => worker.settle(root, &self.candidates, settled, incumbent),
            None => worker.choose(root, &self.candidates, useless, incumbent),
        }
    }

    /// With one row left, or one answer, nothing beats naming an answer.
    fn forced_opener(&self) -> Option<WordId> {
        let is_forced = self.instance.rows == 1 || self.instance.answers == 1;
        if is_forced { (0..).find(|&column| !self.node().bars(column)) } else { None }
    }
}

impl<T: Lane> Search for Root<'_, T> {
    fn run(&mut self, pass: Pass, deadline: &Deadline, listener: Listener) -> (Option<Tree>, End) {
        let shared = Shared::new(self.instance, pass, deadline);
        let incumbent =
            Incumbent::new(self.node().floor(0), pass.ceiling.unwrap_or(NEVER), listener);
        let end = match self.search(&shared, &incumbent) {
            Err(Spent) => End::Stopped,
            Ok(()) if shared.was_cut.into_inner() => End::Cut,
            Ok(()) => End::Proven,
        };
        (incumbent.winner(), end)
    }
}
