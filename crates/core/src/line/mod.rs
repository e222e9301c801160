//! K in a row: tic-tac-toe, gomoku, renju and every board between.
//!
//! [`Rules`] are a board's [`Shape`] and a [`Rule`], and a [`Position`] applies them plainly, move by move. All else
//! stands on that: [`ai`] chooses moves and proves results, [`coach`] explains them, [`puzzle`] judges a player's
//! tries, [`notation`] and [`record`] read and write them, and the [`explorer`] finds them in books and collections.

pub mod ai;
mod clock;
pub mod coach;
pub mod explorer;
mod fingerprint;
mod named_openings;
pub mod notation;
pub mod opening;
mod position;
pub mod puzzle;
#[allow(missing_docs, reason = "the variants of its reports explain their fields")]
pub mod record;
mod referee;
mod renju;
mod rules;
mod setup;
mod stones;
mod symmetry;
mod tactics;

pub use clock::{Clocks, TimeControl};
pub use fingerprint::{Fingerprint, PositionKey};
pub use named_openings::NamedOpening;
pub use position::{Ending, PASS, Position, Reason, Refusal};
pub use referee::{End, Progress, Referee};
pub use renju::Ban;
pub use rules::{Rule, Rules, RulesError, Shape, Side};
pub use setup::{Setup, SetupError};
pub use symmetry::Symmetry;
