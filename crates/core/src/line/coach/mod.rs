//! Hints, analysis and review, as plain data from which true sentences can be made.
//!
//! The solver supplies everything that is called proven, and the engine every estimate. The reasons are read off
//! the board.

mod advice;
mod calibration;
mod candidate;
mod grade;
mod reason;
mod review;
pub mod shapes;
mod study;
mod summary;
mod tactics;
mod tools;

use std::time::Duration;

pub use advice::{Advice, Value};
pub use calibration::Calibration;
pub use grade::{Grade, Miss, Verdict, turning_point};
pub use reason::Reason;
pub use review::{retry, review};
pub use summary::{Performance, Practice, Summary, Topic};

use super::Position;
use super::ai::solver::Inquiry;
use crate::Budget;
use study::{Scope, Study};
use tools::Tools;

/// What a hint takes if its budget has no limit.
const HINT_TIME: Duration = Duration::from_millis(150);

/// The best move found; none if the game is over.
pub fn hint(position: &Position, budget: &Budget) -> Option<Advice> {
    let time = budget.time.or(budget.nodes.is_none().then_some(HINT_TIME));
    let mut tools = Tools::new(position, &Budget { time, ..budget.clone() });
    let mut study = Study::new(Inquiry::new(position.clone()), Scope::Best);
    while study.deepen(&mut tools) {}
    study.advice(&mut tools, 1).pop()
}

/// The moves, best first: all of them where there are few, else the likeliest. Reports them each time it has looked
/// deeper, and goes on until the budget ends or there is nothing left to prove.
pub fn analyse(
    position: &Position,
    budget: &Budget,
    mut report: impl FnMut(&[Advice]),
) -> Vec<Advice> {
    let mut tools = Tools::new(position, budget);
    let scope = Scope::of_analysis(position);
    let mut study = Study::new(Inquiry::new(position.clone()), scope);
    loop {
        let goes_on = study.deepen(&mut tools);
        let advice = study.advice(&mut tools, scope.width());
        report(&advice);
        if !goes_on {
            return advice;
        }
    }
}
