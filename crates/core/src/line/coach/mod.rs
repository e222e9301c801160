//! Hints, analysis and review, as plain data from which true sentences can be made.
//!
//! The solver supplies everything that is called proven, and the engine every estimate. The reasons are read off
//! the board. An [`Assessment`] ranks the moves of one position and gives [`Advice`] on each. A [`review`](review())
//! does so for a whole game and gives each move a [`Grade`], and a side's [`Performance`] is what those come to.
//! A grade holds what differs from the better move and how hard its faults are to see, whoever the player is.

mod advice;
mod assessment;
mod candidate;
mod difference;
mod fault;
mod grade;
mod ranking;
mod reason;
mod review;
mod searches;
pub mod shapes;
mod summary;

pub use advice::{Advice, Value};
pub use assessment::Assessment;
pub use difference::{Crossing, Difference};
pub use fault::{Fault, Topic};
pub use grade::{Grade, Miss, Verdict, turning_point};
pub use reason::Reason;
pub use review::{retry, review};
pub use searches::Calibration;
pub use summary::{Lapse, Performance, Practice};
