//! K in a row: tic-tac-toe, gomoku, renju and every board between.
//!
//! [`Rules`] are a board's [`Shape`] and a [`Rule`], and a [`Position`] applies them plainly, move by move. All else
//! stands on that: [`ai`] chooses moves and proves results, [`coach`] explains them, [`puzzle`] judges a player's
//! tries, and [`notation`] and [`record`] read and write them.

pub mod ai;
pub mod coach;
mod named_openings;
pub mod notation;
mod position;
pub mod puzzle;
#[allow(missing_docs, reason = "the variants of its reports explain their fields")]
pub mod record;
mod renju;
mod rules;
mod setup;
mod stones;
#[doc(hidden)]
pub mod swap2;
mod symmetry;
mod tactics;

pub use named_openings::NamedOpening;
pub use position::{Ending, PASS, Position, Reason, Refusal};
pub use renju::Ban;
pub use rules::{Rule, Rules, RulesError, Shape, Side};
pub use setup::{Setup, SetupError};
pub use symmetry::Symmetry;
