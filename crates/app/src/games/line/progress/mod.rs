//! How the player is doing.
//!
//! Results, ratings on the ladder and accuracy are derived from the stored games, so there is nothing to keep in step.
//! Training has a file of its own, which the [`Ledger`] changes step by step.

pub mod accuracy;
pub mod adaptive;
mod ledger;
mod lessons;
mod mistakes;
mod rating;
mod repertoire;
mod schedule;
pub mod statistics;
mod themes;
mod training;
mod units;

pub use ledger::{Ledger, import, progress};
pub use lessons::{Lesson, Step, lessons};
pub use mistakes::{MistakeId, OwnMistake};
pub use rating::Score;
pub use repertoire::{MOST_LINES, Origin, Repertoire, RepertoireId};
pub use themes::Weakness;
pub use training::Progress;
pub use units::{Unit, units};
