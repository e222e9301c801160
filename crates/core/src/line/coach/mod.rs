//! Hints, analysis and review, as plain data from which true sentences can be made.
//!
//! The solver supplies everything that is called proven, and the engine every estimate. The reasons are read off
//! the board.

mod advice;
mod assessment;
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

pub use advice::{Advice, Value};
pub use assessment::Assessment;
pub use calibration::Calibration;
pub use grade::{Grade, Miss, Verdict, turning_point};
pub use reason::Reason;
pub use review::{retry, review};
pub use summary::{Performance, Practice, Summary, Topic};

use super::Position;
use crate::Budget;

/// The best move found; none if the game is over.
pub fn hint(position: &Position, budget: &Budget) -> Option<Advice> {
    Assessment::of_best_move(position, budget).advice.pop()
}

/// The moves, best first: all of them where there are few, else the likeliest. Reports them each time it has looked
/// deeper, and goes on until the budget ends or there is nothing left to prove.
pub fn analyse(
    position: &Position,
    budget: &Budget,
    mut report: impl FnMut(&[Advice]),
) -> Vec<Advice> {
    Assessment::of_moves(position, budget, |assessment| report(&assessment.advice)).advice
}
