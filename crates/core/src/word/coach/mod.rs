//! Wordie's coach: everyday advice for a game in progress, and the review of one that is over.
//!
//! The [`Candidates`] are the words that still fit, each with its odds. A [`hint`](hint()) picks among the words that
//! people know, by playing each to the end. [`review`](review()) gives the scores and remarks that a person can use,
//! and [`figures`](figures()) the exact costs for a program.

mod candidates;
mod everyday;
mod figures;
mod hint;
mod remark;
mod review;
mod scores;

pub use candidates::{Candidates, Count, Prior};
pub use everyday::{Adviser, opener_total};
pub use figures::{Figures, RowFigures, figures};
pub use hint::{Hint, LetterHint, Optimum, hint};
pub use remark::Remark;
pub use review::{Played, Review, ReviewError, RowReview, Summary, review};
