//! The engine and the solver, on one budget. The engine's scores become chances that come true as often as they say.

use crate::Budget;
use crate::deadline::Deadline;
use crate::line::ai::solver::Prover;
use crate::line::ai::{Analysis, Engine, Estimate, Query};
use crate::line::{Position, Rule, Side};

/// A few milliseconds' worth.
const GLANCE_NODES: u64 = 2_000;

/// The searches, with what they remember from one position to the next and the budget that they share.
pub(super) struct Searches {
    engine: Engine,
    pub prover: Prover,
}

impl Searches {
    pub fn new(position: &Position, budget: &Budget) -> Self {
        let prover = Prover::new(position.rules().shape(), &with_half_the_memory(budget));
        Self { engine: Engine::default(), prover }
    }

    pub fn set_budget(&mut self, budget: &Budget) {
        self.prover.deadline = Deadline::start(&with_half_the_memory(budget));
    }

    /// The engine's answer within what is left of the budget, with its estimates calibrated.
    pub fn ask_engine(&mut self, position: &Position, query: &Query, nodes: u64) -> Analysis {
        self.search(position, query, &self.prover.deadline.remaining(nodes))
    }

    /// The same from a very short search, which takes place even if nothing is left.
    pub fn glance(&mut self, position: &Position, query: &Query) -> Analysis {
        let memory = self.prover.deadline.budget().memory;
        self.search(position, query, &Budget { memory, ..Budget::nodes(GLANCE_NODES) })
    }

    fn search(&mut self, position: &Position, query: &Query, budget: &Budget) -> Analysis {
        let mut analysis = self.engine.analyse(position, query, budget);
        self.prover.deadline.charge(analysis.nodes);
        let calibration = Calibration::of(position.rules().rule());
        for line in &mut analysis.lines {
            if let Some(Estimate::Open { log_odds }) = &mut line.estimate {
                *log_odds = calibration.apply(*log_odds, position.turn());
            }
        }
        analysis
    }
}

fn with_half_the_memory(budget: &Budget) -> Budget {
    Budget { memory: budget.memory / 2, ..budget.clone() }
}

/// A straight line from the engine's log-odds to those of real results. The `coach-fit` tool of `lab` finds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// Below 1 if the engine is too sure of itself.
    pub slope: f32,
    /// The log-odds that X has beyond what the engine thinks.
    pub lead_of_x: f32,
}

impl Calibration {
    /// The one that the coach uses under this rule.
    pub fn of(rule: Rule) -> Self {
        match rule {
            Rule::Freestyle => Self { slope: 0.55, lead_of_x: 0.0 },
            Rule::Exact => Self { slope: 0.5, lead_of_x: 0.0 },
            Rule::Renju => Self { slope: 0.65, lead_of_x: -0.25 },
        }
    }

    /// The true log-odds of `side`, given the engine's.
    pub fn apply(self, log_odds: f32, side: Side) -> f32 {
        let lead = if side == Side::X { self.lead_of_x } else { -self.lead_of_x };
        self.slope * log_odds + lead
    }
}
