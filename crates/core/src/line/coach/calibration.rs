//! Turns the engine's scores into chances that come true as often as they say.

use crate::line::{Rule, Side};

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
            Rule::Freestyle => Self { slope: 0.6, lead_of_x: 0.2 },
            Rule::Exact => Self { slope: 0.5, lead_of_x: 0.0 },
            Rule::Renju => Self { slope: 0.6, lead_of_x: -0.35 },
        }
    }

    /// The true log-odds of `side`, given the engine's.
    pub fn apply(self, log_odds: f32, side: Side) -> f32 {
        let lead = if side == Side::X { self.lead_of_x } else { -self.lead_of_x };
        self.slope * log_odds + lead
    }
}
