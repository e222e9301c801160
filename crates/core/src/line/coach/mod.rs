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
mod tools;

pub use advice::{Advice, Value};
pub use assessment::Assessment;
pub use calibration::Calibration;
pub use grade::{Grade, Miss, Verdict, turning_point};
pub use reason::Reason;
pub use review::{retry, review};
pub use summary::{Performance, Practice, Summary, Topic};
