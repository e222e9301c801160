//! Hints, analysis and review, as plain data from which true sentences can be made.
//!
//! The solver supplies everything that is called proven, and the engine every estimate. The reasons are read off
//! the board. An [`Assessment`] ranks the moves of one position and gives [`Advice`] on each. A [`review`](review())
//! does so for a whole game and gives each move a [`Grade`], and a side's [`Performance`] is what those come to.

mod advice;
mod assessment;
mod candidate;
mod grade;
mod ranking;
mod reason;
mod review;
mod searches;
pub mod shapes;
mod summary;

pub use advice::{Advice, Value};
pub use assessment::Assessment;
pub use grade::{Grade, Miss, Verdict, turning_point};
pub use reason::Reason;
pub use review::{retry, review};
pub use searches::Calibration;
pub use summary::{Performance, Practice, Topic};
