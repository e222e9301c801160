//! Wordie's coach: everyday advice for a game in progress, and the review of one that is over.
//!
//! [`review`] gives the exact figures. [`report`] turns them into what a person can use.

mod candidates;
mod everyday;
mod hint;
mod letter;
mod remark;
mod report;
mod review;
mod scores;
mod turn;

pub use candidates::{Candidates, Count, Prior};
pub use everyday::{Adviser, opener_total};
pub use hint::{Hint, Optimum, hint};
pub use letter::LetterHint;
pub use remark::Remark;
pub use report::{Played, Report, RowReport, Summary, report};
pub use review::{Grade, Guess, Review, ReviewError, RowReview, review};

pub use super::ai::position::TABLE_BYTES;
