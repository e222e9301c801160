//! The search for the strategy with the fewest guesses: branch and bound over sets of answers.

mod cache;
mod choice;
mod clock;
mod demand;
mod lanes;
mod narrow;
mod node;
mod plan;
mod problem;
mod split;
mod sweep;
mod table;
mod worker;

use std::sync::atomic::AtomicBool;

use cache::Cache;
use choice::Contest;
pub use clock::{Clock, Stopped};
use demand::Demand;
use lanes::Lane;
use node::Node;
use plan::NEVER;
pub use plan::{Plan, Total};
pub use problem::{Problem, WordId};
use sweep::Candidate;
use table::{Answer, Table};
use worker::{Shared, Step, Worker};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every answer must be found within the rows.
    FindAll,
    /// An answer that is not found counts as one guess more than there are rows.
    CountMisses,
}

/// One search of a problem. A narrow one is quick, and its total is the ceiling for a wider one.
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
    /// The best plan found under the ceiling.
    pub plan: Option<Plan>,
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

/// Hears how much of a pass is done, of how much, and its best plan so far.
pub type Listener<'a> = &'a (dyn Fn(usize, usize, Option<&Plan>) + Sync);

/// A problem with all its marks worked out.
pub trait Search {
    fn run(&mut self, pass: Pass, clock: &Clock, listener: Listener) -> Outcome;
}

pub fn prepare<'a>(problem: &'a Problem, clock: &Clock) -> Result<Box<dyn Search + 'a>, Stopped> {
    Ok(if problem.fits_bytes() {
        Box::new(Root::<u8>::new(problem, clock)?)
    } else {
        Box::new(Root::<u16>::new(problem, clock)?)
    })
}

struct Root<'a, T> {
    problem: &'a Problem,
    table: Table<T>,
    set: Vec<Answer>,
    /// Every useful first guess, the sharpest first, once some pass has needed them.
    candidates: Vec<Candidate>,
}

impl<'a, T: Lane> Root<'a, T> {
    fn new(problem: &'a Problem, clock: &Clock) -> Result<Self, Stopped> {
        let words = (0..problem.words.len() as WordId).collect();
        let table = Table::new(problem, words, problem.answers, clock)?;
        Ok(Self {
            problem,
            table,
            set: (0..problem.answers as Answer).collect(),
            candidates: Vec::new(),
        })
    }

    fn search(
        &mut self,
        shared: &Shared,
        listener: Listener,
    ) -> (Option<Plan>, Result<(), Stopped>) {
        let (problem, ceiling) = (self.problem, shared.pass.ceiling.unwrap_or(NEVER));
        let demand = problem.hard.then(Demand::default);
        let node = Node {
            table: &self.table,
            set: &self.set,
            rows: problem.rows,
            demand,
            barred: &problem.barred,
        };
        let mut worker = Worker::new(shared, shared.clock.budget().threads.max(1));
        // With one row left, or one answer, nothing beats naming an answer.
        let is_forced = problem.rows == 1 || problem.answers == 1;
        let forced = (0..).find(|&column| !node.bars(column)).filter(|_| is_forced);
        if let Some(opener) = shared.pass.opener.or(forced) {
            let on_left = |left| listener(problem.answers - left, problem.answers, None);
            return match worker.attempt(&node, opener, ceiling, Step::Search, &on_left) {
                Ok(plan) => (plan, Ok(())),
                Err(stopped) => (None, Err(stopped)),
            };
        }
        let useless = node.waste_limit(NEVER);
        if self.candidates.is_empty() {
            match worker.sweeper.all(&node, useless, shared.clock) {
                Ok(candidates) => self.candidates = candidates,
                Err(stopped) => return (None, Err(stopped)),
            }
        }
        let contest = Contest::new(node.floor(0), ceiling, listener);
        let end = worker.choose(&node, &self.candidates, useless, &contest);
        (contest.winner(), end)
    }
}

impl<T: Lane> Search for Root<'_, T> {
    fn run(&mut self, pass: Pass, clock: &Clock, listener: Listener) -> Outcome {
        let cache = Cache::new(clock.budget().memory);
        let shared =
            Shared { problem: self.problem, clock, pass, cache, was_cut: AtomicBool::new(false) };
        let (plan, end) = self.search(&shared, listener);
        let end = match end {
            Err(Stopped) => End::Stopped,
            Ok(()) if shared.was_cut.into_inner() => End::Cut,
            Ok(()) => End::Proven,
        };
        Outcome { plan, end }
    }
}
